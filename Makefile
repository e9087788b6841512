PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

.PHONY: play test browser-test soak floors bench figures picture check wheel-check lock

play: .venv/.play
	@$(BIN)/bulkhead $(ARGS)

test: .venv/.test
	$(BIN)/pytest -q -n auto $(ARGS)

browser-test: .venv/.browser .venv/.test
	$(BIN)/pytest -q tests/browser $(ARGS)

soak: .venv/.test
	$(BIN)/pytest -q -n auto -m soak $(ARGS)
	$(if $(ARGS),,$(MAKE) floors)

floors: | $(BIN)/python
	$(BIN)/python -m tests.floors -n auto $(ARGS)

bench: .venv/.bench .venv/.test
	$(BIN)/python -m tests.bench $(ARGS)

figures: .venv/.test
	$(BIN)/python -m tests.bench.fairness $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m tests.bench.narration)
	$(if $(ARGS),,$(BIN)/python -m tests.bench.routes)
	$(if $(ARGS),,$(BIN)/python -m tests.bench.derelicts --ships 200 --first-seed 60000)
	$(if $(ARGS),,$(BIN)/bulkhead sim arrears --games 200 --seed 40000 --ruleset year-zero)
	$(if $(ARGS),,$(BIN)/bulkhead sim arrears --games 200 --seed 40000 --ruleset 2d20)
	$(BIN)/python -m tests.bench.nouns
	$(BIN)/python -m tests.bench.inputs

picture: .venv/.test
	$(BIN)/python -m tests.ui.tui.recording

check: .venv/.check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-check: .venv/.play
	$(BIN)/python .ci/check_wheel.py

lock:
	uv pip compile pyproject.toml --universal --all-extras --python-version 3.11 --no-header --no-annotate -o requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Bulkhead needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Setting up Bulkhead in .venv (once)..."
	@$(INSTALL) --editable .
	@touch $@

.venv/.test .venv/.check .venv/.bench .venv/.browser: .venv/.%: .venv/.play
	$(INSTALL) --editable '.[$*]'
	@touch $@
