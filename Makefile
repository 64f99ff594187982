PYTHON ?= python3
BIN := .venv/bin
ROLLBOOK := $(BIN)/rollbook

.PHONY: demo site test test-site lint bench stress mutants pictures

demo: .venv/ready
	$(ROLLBOOK) roll traveler
	$(ROLLBOOK) roll timeline
	$(ROLLBOOK) roll encounter -n 3
	$(ROLLBOOK) roll 4d6kh3
	$(ROLLBOOK) roll loot --with fantasy,generic
	$(ROLLBOOK) print kit ripple -o build/ripple-kit.pdf
	$(ROLLBOOK) print kit d20 -o build/d20-kit.pdf

site: .venv/ready
	$(ROLLBOOK) publish -o build/site

test: .venv/ready-dev .venv/node/ready
	$(BIN)/pytest -n 2 -m 'not site'

test-site: .venv/ready-dev .venv/node/ready
	$(BIN)/pytest -n 2 -m site

lint: .venv/ready-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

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

# Other tools, for the tests that compare us with them. Without npm those tests are skipped.
.venv/node/ready: tests/node/package.json .venv/ready
	mkdir -p .venv/node && cp $< .venv/node
	-cd .venv/node && npm install --silent --ignore-scripts --no-package-lock && touch ready

.venv/ready-dev: .venv/ready
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@

.venv/ready-mutants: .venv/ready-dev
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[mutants]'
	touch $@
