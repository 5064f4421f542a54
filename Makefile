# Each target makes its own environment. Choose the interpreter with PYTHON=python3.12.
PYTHON ?= python3
RULES ?= house.yaml
BIN := .venv/bin
# pip's output is shown only when it fails.
pip = $(BIN)/python -m pip install --disable-pip-version-check $(1) >.venv/pip.log 2>&1 \
	|| { cat .venv/pip.log; exit 1; }

# mypy cannot follow a default editable install. A strict one links each file, so it is done again
# whenever a source folder gains or loses one.
SOURCES := core variants configs evening lab cli web
LINKED := $(shell find $(SOURCES) -name __pycache__ -prune -o -type d -print)

.PHONY: play serve test test-browser lint recipes hooks mutants bench bench-evening bench-web

play: .venv/installed
	@$(BIN)/squares play --rules "$(RULES)" $(ARGS)

serve: .venv/installed .venv/web
	@$(BIN)/squares serve --rules "$(RULES)" $(ARGS)

test: .venv/installed .venv/web .venv/group-test
	$(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal $(ARGS)

lint: .venv/installed .venv/web .venv/group-test .venv/group-lint node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	sed -n '/^```python/,/^```$$/{/^```/!p;}' docs/tutorial.md >.venv/tutorial.py
	sed -n '/^```python title="plain.py"/,/^```$$/{/^```/!p;}' docs/api.md >.venv/front_end.py
	$(BIN)/mypy .venv/tutorial.py .venv/front_end.py tests/lab/wrong_hooks.py \
		docs/examples/cookbook/squares_cookbook docs/examples/vierkanten/*.py
	$(BIN)/lint-imports
	npm run --silent lint

test-browser: .venv/installed .venv/web .venv/group-test .venv/group-browser node_modules
	sh tests/browser/install-browsers.sh
	$(BIN)/pytest tests/browser $(ARGS)

recipes: .venv/installed
	$(BIN)/python tests/docs/recipes_page.py >docs/recipes.md

hooks: .venv/installed
	$(BIN)/python tests/docs/hooks_page.py >docs/hooks.md

mutants: .venv/installed .venv/group-test .venv/group-mutation
	nice -n 19 $(BIN)/python tests/mutation/run.py $(ARGS)

bench: .venv/installed
	$(BIN)/python tests/benchmarks/engine.py $(ARGS)

bench-evening: .venv/installed
	$(BIN)/python tests/benchmarks/evening.py

bench-web: .venv/installed .venv/web
	$(BIN)/python tests/benchmarks/serving.py

-include web/site/site.mk

node_modules: package-lock.json
	npm ci --silent --no-fund --no-audit
	@touch $@

.venv/created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Squares needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	@echo "Setting up in .venv, once."
	@$(PYTHON) -m venv .venv
	@$(call pip,'pip>=25.1')
	@touch $@

.venv/installed: .venv/created pyproject.toml $(LINKED)
	@$(call pip,--config-settings editable_mode=strict --editable .)
	@$(BIN)/python -m compileall -q build/__editable__*
	@touch $@

.venv/web: .venv/created pyproject.toml | .venv/installed
	@$(call pip,--config-settings editable_mode=strict --editable '.[web]')
	@$(BIN)/python -m compileall -q build/__editable__*
	@touch $@

.venv/group-%: .venv/created pyproject.toml
	@echo "Installing the $* tools."
	@$(call pip,--group $*)
	@touch $@
