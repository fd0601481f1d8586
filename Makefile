PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --no-compile --editable

# Modules are compiled when they are first used, and the tests start the command hundreds of times.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo tools test lint

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(BIN)/icdl: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	@touch $@

$(BIN)/pytest: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[test,lint]'
	@touch $@

node_modules/.bin/tsc: package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@

demo: $(BIN)/icdl
	@PATH="$(abspath $(BIN)):$$PATH" sh examples/demo.sh

tools: $(BIN)/pytest

test: tools
	$(BIN)/pytest --numprocesses auto --dist worksteal

lint: tools node_modules/.bin/tsc
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
