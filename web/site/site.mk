.PHONY: site bench-site

# PACKAGES are folders, wheels or requirements, as pip takes them. They go through the
# environment, so that the shell does not read the > of "name>=0.2" as a redirection.
export PACKAGES
site: .venv/created node_modules
	@$(BIN)/python web/site/build.py --packages "$$PACKAGES"

bench-site: site .venv/installed .venv/group-browser
	sh tests/browser/install-browsers.sh
	PYTHONPATH=tests $(BIN)/python tests/benchmarks/site_start.py site
