PYTHON ?= python3
BIN := .venv/bin
ROLLBOOK := $(BIN)/rollbook
PRETTIER := .venv/node/node_modules/.bin/prettier --ignore-unknown --log-level warn
# Without worksteal, one worker is left with the slow tests while the other is idle.
PYTEST := $(BIN)/pytest -n 2 --dist worksteal
PLAIN_SITE := $(CURDIR)/.venv/plain-site
WEB_FILES = $(shell find templates src tests/toy_game -type f | grep -E '\.(j2|html|css|js|mjs)$$')

.PHONY: demo site test test-browser test-all plain-site lint format bench stress mutants pictures

demo: .venv/ready
	$(ROLLBOOK) roll traveler
	$(ROLLBOOK) roll timeline
	$(ROLLBOOK) roll encounter -n 3
	$(ROLLBOOK) roll 4d6kh3
	$(ROLLBOOK) roll loot --with fantasy,generic
	$(ROLLBOOK) print kit ripple -o build/ripple-kit.pdf
	$(ROLLBOOK) print kit d20 -o build/d20-kit.pdf
	@# In a home of its own, so that your notebooks are left alone.
	rm -rf build/demo-home
	ROLLBOOK_HOME=build/demo-home $(ROLLBOOK) roll traveler -n 4 --keep
	ROLLBOOK_HOME=build/demo-home $(ROLLBOOK) roll timeline -n 4 --keep
	ROLLBOOK_HOME=build/demo-home $(ROLLBOOK) print map dungeon -o build/dungeon.pdf
	ROLLBOOK_HOME=build/demo-home $(ROLLBOOK) roll region --keep
	ROLLBOOK_HOME=build/demo-home $(ROLLBOOK) print notebook -o build/notebook.pdf

site: .venv/ready
	$(ROLLBOOK) publish -o build/site

test: .venv/ready-dev .venv/node/ready
	$(PYTEST) -m 'not browser and not site'

test-browser: .venv/ready-dev .venv/node/ready plain-site
	ROLLBOOK_PLAIN_SITE='$(PLAIN_SITE)' $(PYTEST) -m 'browser or site'

test-all: .venv/ready-dev .venv/node/ready plain-site
	ROLLBOOK_PLAIN_SITE='$(PLAIN_SITE)' $(PYTEST) -m 'not again'

# The site that most browser tests visit. If it cannot be published, they say why, or are skipped for want of Node.
plain-site: .venv/ready-dev
	rm -rf '$(PLAIN_SITE)'
	-ROLLBOOK_HOME=.venv/site-home $(ROLLBOOK) publish -o '$(PLAIN_SITE)'

lint: .venv/ready-dev .venv/node/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@$(PRETTIER) --check $(WEB_FILES) || { echo "Run 'make format'. Prettier needs Node and npm."; exit 1; }
	@# Prettier leaves a line long where it cannot break it, as inside a Jinja tag. grep gives 1 for no match.
	@LC_ALL=C.UTF-8 grep -nE '.{121}' $(WEB_FILES); [ $$? = 1 ] || { echo "Keep lines to 120 characters."; exit 1; }
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/ready-dev .venv/node/ready
	$(BIN)/ruff format .
	@$(PRETTIER) --write $(WEB_FILES)

bench: .venv/ready-dev
	$(BIN)/python benchmarks/run.py

stress: .venv/ready-dev
	$(BIN)/python benchmarks/stress.py

SEED ?= 1
SIZE ?= 200
mutants: .venv/ready-mutants
	$(BIN)/python benchmarks/mutants/run.py --seed '$(SEED)' --size $(SIZE) $(if $(AREA),--area $(AREA))

pictures: .venv/ready-dev
	$(BIN)/python docs/pictures/make.py

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

# Prettier, and other tools for the tests that compare us with them. Without npm those tests are skipped.
.venv/node/ready: tests/node/package.json .venv/ready
	mkdir -p .venv/node && cp $< .venv/node
	-cd .venv/node && npm install --silent --ignore-scripts --no-package-lock && touch ready

.venv/ready-dev: .venv/ready
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@

.venv/ready-mutants: .venv/ready-dev
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[mutants]'
	touch $@
