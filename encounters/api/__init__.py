from encounters.api import play, sessions, staging

urls = [*sessions.routes.urls, *staging.routes.urls, *play.routes.urls]
