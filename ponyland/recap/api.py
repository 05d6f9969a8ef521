from groundwork.routes import Routes

routes = Routes("Recap")
