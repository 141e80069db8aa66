# `make` builds and runs the example. `make FC=flang-22` uses the other compiler.
MEMLOWER = memlower
FC = gfortran

.PHONY: run
run: main
	./main

main: interface.f90 main.f90 kernels.o
	$(FC) -O2 $^ -o $@

interface.f90: kernels.mlir
	$(MEMLOWER) header --lang fortran $< -o $@

kernels.o: kernels.mlir
	$(MEMLOWER) build --fortran-interface $< -o $@
