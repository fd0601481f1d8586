"""Defaults that the calls and their commands share."""

PROJECT_FOLDER = "icdl-registry"
FIXTURES_FOLDER = "fixtures"
PATIENCE_SECONDS = 300.0
MAX_PAGES = 10_000
MAX_DEPTH = 20
MAX_NEXT = 1000
CONCURRENCY, CONNECTIONS = 4, 256
SAMPLE, MAX_SAMPLE = 60, 500
