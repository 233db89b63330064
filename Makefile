PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint skeletons

demo: .venv/installed
	$(BIN)/skeletrans translate repos/lending-library -o out/lending-library $$($(BIN)/skeletrans doctor --sandbox-flag)

test: .venv/installed
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[dev]"
	touch $@

skeletons: .venv/installed
	rm -rf skeletons
	for name in $$(ls repos); do \
		$(BIN)/skeletrans skeleton repos/$$name -o skeletons/$$name --to csharp || exit 1; \
		rm -rf skeletons/$$name/.skeletrans skeletons/$$name/Local.props; \
	done
