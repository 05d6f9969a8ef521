from encounters.api import play, sessions, staging
from encounters.forecast import api as forecast

urls = [*sessions.routes.urls, *staging.routes.urls, *play.routes.urls, *forecast.routes.urls]
