"""The server, measured over real HTTP: `python -m benchmarks.serving [MEASURE...]`."""
