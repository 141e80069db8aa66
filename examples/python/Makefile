# `make` builds and runs the example. Debian's NumPy may need `make PYTHON=/usr/bin/python3`.
MEMLOWER = memlower
PYTHON = python3

.PHONY: run
run: network.py
	$(PYTHON) main.py

network.py: network.mlir
	$(MEMLOWER) build $< -o $@
