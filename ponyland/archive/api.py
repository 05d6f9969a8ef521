from groundwork.routes import Routes

routes = Routes("Archive")
