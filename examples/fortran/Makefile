# `make` builds and runs the example. `make FC=flang` uses the other compiler.
MEMLOWER = memlower
CLANG = clang
FC = gfortran

.PHONY: run
run: main
	./main

main: interface.f90 main.f90 kernels.o
	$(FC) -O2 $^ -o $@

interface.f90: kernels.mlir
	$(MEMLOWER) header --lang fortran $< -o $@

kernels.ll: kernels.mlir
	$(MEMLOWER) --fortran-interface $< -o $@

kernels.o: kernels.ll
	$(CLANG) -O2 -Wno-override-module -c $<
