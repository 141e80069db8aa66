// This program writes an MLIR kernel, lowers it with memlower's Go API, and calls it on a Go slice with no copy.
//
//	go run ./examples/go -cc clang
package main

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

// A memref is passed as its fields: two pointers, the offset, the sizes and the strides.
static void call(void *kernel, double *data, int64_t rows, int64_t columns, int64_t column) {
  typedef void Kernel(double *, double *, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t);
  ((Kernel *)kernel)(data, data, 0, rows, columns, columns, 1, column);
}
*/
import "C"

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"unsafe"

	"github.com/memlower/memlower"
)

// scaleColumn returns a kernel that multiplies one column of a matrix by a constant.
func scaleColumn(factor float64) []byte {
	return fmt.Appendf(nil, `
!column = memref<?xf64, strided<[?], offset: ?>>
func.func @scale(%%matrix: memref<?x?xf64>, %%j: index) {
  %%zero = arith.constant 0 : index
  %%rows = memref.dim %%matrix, %%zero : memref<?x?xf64>
  %%column = memref.subview %%matrix[0, %%j] [%%rows, 1] [1, 1] : memref<?x?xf64> to !column
  %%factor = arith.constant %.17e : f64
  affine.for %%i = 0 to %%rows {
    %%x = memref.load %%column[%%i] : !column
    %%y = arith.mulf %%x, %%factor : f64
    memref.store %%y, %%column[%%i] : !column
  }
  return
}`, factor)
}

// load builds LLVM IR into a shared library, and returns the address of one of its functions.
func load(compiler string, llvmIR []byte, function string) (unsafe.Pointer, error) {
	folder, err := os.MkdirTemp("", "kernel-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	library := filepath.Join(folder, "kernel.so")
	build := exec.Command(compiler, "-O2", "-shared", "-fPIC", "-Wno-override-module", "-x", "ir", "-", "-o", library)
	build.Stdin, build.Stderr = bytes.NewReader(llvmIR), os.Stderr
	if err := build.Run(); err != nil {
		return nil, err
	}
	path, name := C.CString(library), C.CString(function)
	defer C.free(unsafe.Pointer(path))
	defer C.free(unsafe.Pointer(name))
	if handle := C.dlopen(path, C.RTLD_NOW); handle != nil {
		if address := C.dlsym(handle, name); address != nil {
			return address, nil
		}
	}
	return nil, errors.New("cannot load " + function)
}

func main() {
	compiler := flag.String("cc", "clang", "the command that compiles LLVM IR")
	flag.Parse()

	llvmIR, err := memlower.Lower("scale.mlir", scaleColumn(10), memlower.Options{})
	if err != nil {
		log.Fatal(err)
	}
	kernel, err := load(*compiler, llvmIR, "scale")
	if err != nil {
		log.Fatal(err)
	}

	const rows, columns = 2, 3
	matrix := []float64{1, 2, 3, 4, 5, 6}
	C.call(kernel, (*C.double)(&matrix[0]), rows, columns, 1)
	for row := range slices.Chunk(matrix, columns) {
		fmt.Println(row)
	}
}
