"""The project: settings, the server, the command line, and what spans the apps."""
