# Every target sets up what it needs in .venv. It takes Python 3.11 to 3.14: name one with PYTHON=...
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
DEV_READY := .venv/dev-ready

.PHONY: demo sandbox run test lint docs lock faults bench outside

demo: $(READY)
	$(BIN)/understudy demo

sandbox: $(READY)
	$(BIN)/understudy demo --web

run: $(READY)
	$(BIN)/understudy run

test: $(DEV_READY)
	$(BIN)/pytest -n auto --dist worksteal

lint: $(DEV_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(DEV_READY)
	$(BIN)/python -m tools.reference

faults: $(DEV_READY)
	KILLS=200 $(BIN)/pytest -s tests/faults

bench: $(DEV_READY)
	$(BIN)/python -m tests.benchmarks.rush

# Needs Node.js.
outside: $(DEV_READY)
	npm install --silent --no-save --ignore-scripts --prefix .venv/outside telegram-test-api@4.2.1
	NODE_PATH=.venv/outside/node_modules $(BIN)/pytest tests/outside/story.py

# Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate pyproject.toml -o requirements.lock

$(READY): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "Understudy needs Python 3.11 to 3.14: try make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.lock --editable .
	touch $@

$(DEV_READY): $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.lock --editable '.[dev]'
	touch $@
