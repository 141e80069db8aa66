// A trip's stack memory is released unless an address of it may get out. A million trips overflow the stack otherwise.
// RUN: %run %s | FileCheck %s --match-full-lines
!buffer = memref<16xindex>
memref.global "private" @shelf : memref<!buffer> = uninitialized

func.func @add(%from: !buffer, %ones: memref<?xindex>, %to: !buffer) -> index {
  %c0 = arith.constant 0 : index
  %a = memref.load %from[%c0] : !buffer
  %b = memref.load %ones[%c0] : memref<?xindex>
  %sum = arith.addi %a, %b : index
  memref.store %sum, %to[%c0] : !buffer
  return %sum : index
}

func.func @released(%trips: index, %size: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc() : !buffer
  %b = memref.alloc() : !buffer
  linalg.fill ins(%c0 : index) outs(%a : !buffer)

  // Two buffers swap, and a callee borrows the scratch.
  %swapped:3 = scf.for %t = %c0 to %trips step %c1 iter_args(%from = %a, %to = %b, %last = %c0)
      -> (!buffer, !buffer, index) {
    %ones = memref.alloca(%size) : memref<?xindex>
    %length = memref.dim %ones, %c0 : memref<?xindex>
    scf.for %i = %c0 to %length step %c1 {
      memref.store %c1, %ones[%i] : memref<?xindex>
    }
    %sum = func.call @add(%from, %ones, %to) : (!buffer, memref<?xindex>, !buffer) -> index
    scf.yield %to, %from, %sum : !buffer, !buffer, index
  }
  vector.print %swapped#2 : index  // CHECK: 1000000

  // The loop carries a buffer that the trip took from the heap.
  %newest = affine.for %t = 0 to %trips iter_args(%old = %swapped#0) -> !buffer {
    %scratch = memref.alloca() : !buffer
    memref.copy %old, %scratch : !buffer to !buffer
    memref.dealloc %old : !buffer
    %new = memref.alloc() : !buffer
    linalg.copy ins(%scratch : !buffer) outs(%new : !buffer)
    affine.yield %new : !buffer
  }
  %copied = memref.load %newest[%c0] : !buffer
  vector.print %copied : index  // CHECK-NEXT: 1000000

  %counted = scf.while (%i = %c0) : (index) -> index {
    %before = memref.alloca(%size) : memref<?xindex>
    memref.store %i, %before[%c1] : memref<?xindex>
    %same = memref.load %before[%c1] : memref<?xindex>
    %more = arith.cmpi slt, %same, %trips : index
    scf.condition(%more) %same : index
  } do {
  ^bb0(%i: index):
    %after = memref.alloca(%size) : memref<?xindex>
    linalg.fill ins(%c1 : index) outs(%after : memref<?xindex>)
    %one = memref.load %after[%c1] : memref<?xindex>
    %next = arith.addi %i, %one : index
    scf.yield %next : index
  }
  vector.print %counted : index  // CHECK-NEXT: 1000000

  cf.br ^head(%c0 : index)
^head(%i: index):
  %cell = memref.alloca() : !buffer
  memref.store %i, %cell[%c1] : !buffer
  %more = arith.cmpi slt, %i, %trips : index
  cf.cond_br %more, ^body, ^end
^body:
  %same = memref.load %cell[%c1] : !buffer
  %next = arith.addi %same, %c1 : index
  cf.br ^head(%next : index)
^end:
  %final = memref.load %cell[%c1] : !buffer
  vector.print %final : index  // CHECK-NEXT: 1000000
  return
}

func.func @identity(%m: !buffer) -> !buffer {
  return %m : !buffer
}

func.func @put(%m: !buffer) {
  %shelf = memref.get_global @shelf : memref<!buffer>
  memref.store %m, %shelf[] : memref<!buffer>
  return
}

func.func @get() -> !buffer {
  %shelf = memref.get_global @shelf : memref<!buffer>
  %m = memref.load %shelf[] : memref<!buffer>
  return %m : !buffer
}

// Makes new one more than old. The result is 101 if they are the same memory.
func.func @count(%old: !buffer, %new: !buffer) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  memref.store %c100, %new[%c0] : !buffer
  %n = memref.load %old[%c0] : !buffer
  %next = arith.addi %n, %c1 : index
  memref.store %next, %new[%c0] : !buffer
  return
}

func.func @show(%m: !buffer) {
  %c0 = arith.constant 0 : index
  %n = memref.load %m[%c0] : !buffer
  vector.print %n : index
  return
}

func.func @kept(%true: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %start = memref.alloca() : !buffer
  memref.store %c0, %start[%c0] : !buffer

  %chosen = scf.for %t = %c0 to %c3 step %c1 iter_args(%old = %start) -> !buffer {
    %new = memref.alloca() : !buffer
    func.call @count(%old, %new) : (!buffer, !buffer) -> ()
    %view = memref.subview %new[0] [16] [1] : !buffer to !buffer
    %picked = arith.select %true, %view, %old : !buffer
    %inner = scf.for %u = %c0 to %c1 step %c1 iter_args(%m = %picked) -> !buffer {
      %either = scf.if %true -> !buffer {
        scf.yield %m : !buffer
      } else {
        scf.yield %old : !buffer
      }
      scf.yield %either : !buffer
    }
    %passed = scf.execute_region -> !buffer {
      cf.br ^next(%inner : !buffer)
    ^next(%m: !buffer):
      scf.yield %m : !buffer
    }
    scf.yield %passed : !buffer
  }
  call @show(%chosen) : (!buffer) -> ()  // CHECK-NEXT: 3

  %returned = scf.for %t = %c0 to %c3 step %c1 iter_args(%old = %start) -> !buffer {
    %new = memref.alloca() : !buffer
    func.call @count(%old, %new) : (!buffer, !buffer) -> ()
    %same = func.call @identity(%new) : (!buffer) -> !buffer
    scf.yield %same : !buffer
  }
  call @show(%returned) : (!buffer) -> ()  // CHECK-NEXT: 3

  %fetched = scf.for %t = %c0 to %c3 step %c1 iter_args(%old = %start) -> !buffer {
    %new = memref.alloca() : !buffer
    func.call @count(%old, %new) : (!buffer, !buffer) -> ()
    func.call @put(%new) : (!buffer) -> ()
    %same = func.call @get() : () -> !buffer
    scf.yield %same : !buffer
  }
  call @show(%fetched) : (!buffer) -> ()  // CHECK-NEXT: 3

  %place = memref.alloca() : memref<!buffer>
  memref.store %start, %place[] : memref<!buffer>
  %unchanged = scf.for %t = %c0 to %c3 step %c1 iter_args(%m = %start) -> !buffer {
    %old = memref.load %place[] : memref<!buffer>
    %new = memref.alloca() : !buffer
    func.call @count(%old, %new) : (!buffer, !buffer) -> ()
    memref.store %new, %place[] : memref<!buffer>
    scf.yield %m : !buffer
  }
  %stored = memref.load %place[] : memref<!buffer>
  call @show(%stored) : (!buffer) -> ()  // CHECK-NEXT: 3

  // scf.while ends the life of nothing, so a callee may keep what it is given.
  call @put(%start) : (!buffer) -> ()
  %trips = scf.while (%t = %c0) : (index) -> index {
    %more = arith.cmpi slt, %t, %c3 : index
    scf.condition(%more) %t : index
  } do {
  ^bb0(%t: index):
    %old = func.call @get() : () -> !buffer
    %new = memref.alloca() : !buffer
    func.call @count(%old, %new) : (!buffer, !buffer) -> ()
    func.call @put(%new) : (!buffer) -> ()
    %next = arith.addi %t, %c1 : index
    scf.yield %next : index
  }
  %shelved = call @get() : () -> !buffer
  call @show(%shelved) : (!buffer) -> ()  // CHECK-NEXT: 3

  // Each trip has its own address, even if only a number tells.
  %addresses:3 = scf.while (%t = %c0, %a = %c0, %b = %c0) : (index, index, index) -> (index, index, index) {
    %more = arith.cmpi slt, %t, %c3 : index
    scf.condition(%more) %t, %a, %b : index, index, index
  } do {
  ^bb0(%t: index, %a: index, %b: index):
    %new = memref.alloca() : !buffer
    %address = memref.extract_aligned_pointer_as_index %new : !buffer -> index
    %next = arith.addi %t, %c1 : index
    scf.yield %next, %b, %address : index, index, index
  }
  %differ = arith.cmpi ne, %addresses#1, %addresses#2 : index
  vector.print %differ : i1  // CHECK-NEXT: 1

  cf.br ^loop(%c1, %start : index, !buffer)
^loop(%t: index, %old: !buffer):
  %new = memref.alloca() : !buffer
  memref.store %t, %new[%c0] : !buffer
  %next = arith.addi %t, %c1 : index
  %more = arith.cmpi slt, %t, %c3 : index
  cf.cond_br %more, ^loop(%next, %new : index, !buffer), ^end
^end:
  call @show(%old) : (!buffer) -> ()  // CHECK-NEXT: 2
  return
}

// Each node points to the one before.
func.func @list() {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c3 = arith.constant 3 : i64
  %head = llvm.alloca %c1 x !llvm.ptr : (i64) -> !llvm.ptr
  llvm.store %head, %head : !llvm.ptr, !llvm.ptr
  cf.br ^loop(%c1 : i64)
^loop(%t: i64):
  %node = llvm.alloca %c3 x i64 : (i64) -> !llvm.ptr
  %previous = llvm.load %head : !llvm.ptr -> !llvm.ptr
  llvm.store %previous, %node : !llvm.ptr, !llvm.ptr
  %number = llvm.getelementptr %node[1] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.store %t, %number : i64, !llvm.ptr
  llvm.store %node, %head : !llvm.ptr, !llvm.ptr
  %next = arith.addi %t, %c1 : i64
  %more = arith.cmpi slt, %t, %c3 : i64
  cf.cond_br %more, ^loop(%next : i64), ^end
^end:
  %earlier = llvm.getelementptr %previous[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %n = llvm.load %earlier : !llvm.ptr -> i64
  vector.print %n : i64  // CHECK-NEXT: 2
  return
}

func.func @main() {
  %million = arith.constant 1000000 : index
  %size = arith.constant 8 : index
  %true = arith.constant true
  call @released(%million, %size) : (index, index) -> ()
  call @kept(%true) : (i1) -> ()
  call @list() : () -> ()
  return
}
