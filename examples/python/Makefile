# `make` builds and runs the example.
MEMLOWER = memlower
PYTHON = python3

.PHONY: run
run: network.py
	$(PYTHON) main.py

network.py: network.mlir
	$(MEMLOWER) build $< -o $@
