PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test test-postgres lint bench ranks

demo: .venv/has-demo
	$(BIN)/roundkeeper demo $(ARGS)

run: .venv/has-postgres
	$(BIN)/roundkeeper run $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest -n auto $(ARGS)

test-postgres: .venv/has-dev
	.ci/with-postgres $(BIN)/pytest -n auto -m postgres $(ARGS)

bench: .venv/has-dev
	$(BIN)/python -m benchmarks $(ARGS)

ranks: .venv/has-dev
	$(BIN)/python -m benchmarks.ranks $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# One stamp for each extra, so that a target installs only what it needs, and only once.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[$*]'
	touch $@
