package memlower_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/memlower/memlower"
)

func ExampleLower() {
	const source = `
func.func @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}`
	llvmIR, err := memlower.Lower("twice.mlir", []byte(source), memlower.Options{OpaquePointers: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", llvmIR)
	// Output:
	// define i32 @twice(i32 %x) {
	// entry:
	// 	%sum = add i32 %x, %x
	// 	ret i32 %sum
	// }
}

func ExampleError() {
	const source = `func.func private @f()
func.func private @f()`
	_, err := memlower.Lower("twice.mlir", []byte(source), memlower.Options{})
	var invalid *memlower.Error
	if errors.As(err, &invalid) {
		for _, d := range invalid.Diagnostics {
			fmt.Println(d.Line, d.Column, d.Message)
			for _, note := range d.Notes {
				fmt.Println(note.Line, note.Column, note.Message)
			}
		}
	}
	// Output:
	// 2 1 func.func: @f is defined twice
	// 1 1 first defined here
}
