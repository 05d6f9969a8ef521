from characters.api import campaign, cast, points

urls = [*campaign.routes.urls, *cast.routes.urls, *points.routes.urls]
