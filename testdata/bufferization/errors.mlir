// RUN: %errors %s
func.func @f(%m: memref<2xi32>, %c: i1) {
  %0 = bufferization.clone %m : memref<2xi32> to memref<3xi32>  // error: ... differ in shape
  %1 = bufferization.clone %m : memref<2xi32> to memref<2xf32>  // error: ... cannot copy elements of i32 to elements of f32
  bufferization.dealloc (%m : memref<2xi32>) if (%c, %c)  // error: ... it has 1 memref but 2 conditions
  // error: ... it retains 1 memref but has 0 results
  "bufferization.dealloc"(%m) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (memref<2xi32>) -> ()
  return
}
