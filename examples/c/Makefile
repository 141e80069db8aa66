# `make` builds and runs the example.
MEMLOWER = memlower

.PHONY: run
run: main
	./main

main: main.c kernels.mlir kernels.h
	$(MEMLOWER) build --c-interface kernels.mlir main.c -o $@

kernels.h: kernels.mlir
	$(MEMLOWER) header --c-interface $< -o $@
