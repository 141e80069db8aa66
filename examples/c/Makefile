# `make` builds and runs the example.
MEMLOWER = memlower
CLANG = clang

.PHONY: run
run: main
	./main

main: main.c kernels.h kernels.ll
	$(CLANG) -O2 -Wall -Wno-override-module main.c kernels.ll -o $@

kernels.h: kernels.mlir
	$(MEMLOWER) header --c-interface $< -o $@

kernels.ll: kernels.mlir
	$(MEMLOWER) --c-interface $< -o $@
