// Printing and verifying, for each type of element.
// DEFINE: %{compare} = %s > %t.mlir && %S/Inputs/compare %t.mlir %run
// RUN: sed 's/NAME/I8/; s/TYPE/i8/; s/FIRST/65/g; s/SECOND/66/g' %{compare}
// RUN: sed 's/NAME/I16/; s/TYPE/i16/; s/FIRST/-300/g; s/SECOND/7/g' %{compare}
// RUN: sed 's/NAME/I32/; s/TYPE/i32/; s/FIRST/-70000/g; s/SECOND/7/g' %{compare}
// RUN: sed 's/NAME/I64/; s/TYPE/i64/; s/FIRST/-5000000000/g; s/SECOND/7/g' %{compare}
// RUN: sed 's/NAME/Ind/; s/TYPE/index/; s/FIRST/-1/g; s/SECOND/7/g' %{compare}
// RUN: sed 's/NAME/F16/; s/TYPE/f16/; s/FIRST/0.1/g; s/SECOND/-2.0/g' %{compare}
// RUN: sed 's/NAME/BF16/; s/TYPE/bf16/; s/FIRST/0.1/g; s/SECOND/-2.0/g' %{compare}
// RUN: sed 's/NAME/F32/; s/TYPE/f32/; s/FIRST/0.1/g; s/SECOND/1.0e10/g' %{compare}
// RUN: sed 's/NAME/F64/; s/TYPE/f64/; s/FIRST/0.1/g; s/SECOND/1.0e100/g' %{compare}
// RUN: sed 's/NAME/C32/; s/TYPE/complex<f32>/; s/FIRST/(0.1, 2.0)/g; s/SECOND/(0.1, -3.0)/g' %{compare}
// RUN: sed 's/NAME/C64/; s/TYPE/complex<f64>/; s/FIRST/(0.1, 2.0)/g; s/SECOND/(1.0, 2.0)/g' %{compare}
!t = TYPE
func.func private @printMemrefNAME(memref<*x!t>) attributes {llvm.emit_c_interface}
func.func private @verifyMemRefNAME(memref<*x!t>, memref<*x!t>) -> i64 attributes {llvm.emit_c_interface}
memref.global @a : memref<3x!t> = dense<[FIRST, SECOND, FIRST]>
memref.global @b : memref<3x!t> = dense<[FIRST, FIRST, SECOND]>

func.func @main() {
  %a = memref.get_global @a : memref<3x!t>
  %b = memref.get_global @b : memref<3x!t>
  %x = memref.cast %a : memref<3x!t> to memref<*x!t>
  %y = memref.cast %b : memref<3x!t> to memref<*x!t>
  call @printMemrefNAME(%x) : (memref<*x!t>) -> ()
  %mismatches = call @verifyMemRefNAME(%x, %y) : (memref<*x!t>, memref<*x!t>) -> i64
  vector.print %mismatches : i64
  return
}
