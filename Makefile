PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo test lint

$(BIN)/icdl: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(BIN)/pytest: $(BIN)/icdl
	$(BIN)/python -m pip install --quiet --editable '.[test]'
	@touch $@

$(BIN)/mypy: $(BIN)/pytest
	$(BIN)/python -m pip install --quiet --editable '.[lint]'
	@touch $@

demo: $(BIN)/icdl
	@PATH="$(abspath $(BIN)):$$PATH" sh examples/demo.sh

test: $(BIN)/pytest
	@$(BIN)/python -m compileall -q pml patterning icdl registry  # many tests start the command
	$(BIN)/pytest --numprocesses auto --dist worksteal

lint: $(BIN)/mypy
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
