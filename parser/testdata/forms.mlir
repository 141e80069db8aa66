// Every op of the core dialects, in custom syntax that mlir-opt accepts. Each paragraph needs only this one.
!view = memref<?x?xf32, strided<[?, ?], offset: ?>>
!m = memref<4x6xf32>
#shift = affine_map<(i)[n] -> (i * 2 + n)>

memref.global "private" constant @grid : memref<2x2xi8> = dense<[[1, -2], [255, 0x10]]> {alignment = 8}
memref.global @bits : memref<9xi1> = dense<[true, false, true, 1, 0, false, false, true, true]>
memref.global @odd : memref<2xi5> = dense<[-1, 3]>
memref.global @wide : memref<2xi128> = dense<[-1, 170141183460469231731687303715884105727]>
memref.global @same : memref<3xf16> = dense<[0.1, 0.1, 0.1]>
memref.global @pairs : memref<2xcomplex<f32>> = dense<[(1.0, -2.5e3), (0x7FC00000, 0.)]>
memref.global @empty : memref<0x2xindex> = dense<>
memref.global @"a b" : memref<f64> = uninitialized
memref.global @outside : memref<2xbf16, 1>

module @inner attributes {t.list = [1, 2.5, "a\0A\"}", @x::@"y z", unit, (i1) -> (() -> ())], t.dict = {index = tuple<>, "q r"}} {
  func.func nested @declared(memref<*xsi8, 2> {t.a = array<f32: 1.5>}, memref<4xf32, #shift>) -> (ui8 {t.b = array<i1: true>}, none)
}

func.func @calls(%a: i32 loc("a.c":1:2)) -> i32 attributes {llvm.emit_c_interface} {
  %f = constant @calls : (i32) -> i32 loc(callsite("f" at "a.c":3:4 to :9))
  %r = call_indirect %f(%a) : (i32) -> i32 loc(fused<"why">[unknown, "b.c":1:1])
  %s = func.call @calls(%r) {no_inline} : (i32) -> i32 loc(#later)
  %p:2, %q = builtin.unrealized_conversion_cast %s, %f : i32, (i32) -> i32 to i8, i32, f32
  return %p#1 : i32
} loc(unknown)
#later = loc("c.c":5:6)

func.func @regular(%a: i32, %b: i32, %x: f32, %y: f32) {
  arith.addi %a, %b : i32
  arith.subi %a, %b : i32
  arith.muli %a, %b : i32
  arith.shli %a, %b : i32
  arith.divsi %a, %b : i32
  arith.divui %a, %b : i32
  arith.shrsi %a, %b : i32
  arith.shrui %a, %b : i32
  arith.ceildivsi %a, %b : i32
  arith.ceildivui %a, %b : i32
  arith.floordivsi %a, %b : i32
  arith.remsi %a, %b : i32
  arith.remui %a, %b : i32
  arith.andi %a, %b : i32
  arith.ori %a, %b : i32
  arith.xori %a, %b : i32
  arith.maxsi %a, %b : i32
  arith.maxui %a, %b : i32
  arith.minsi %a, %b : i32
  arith.minui %a, %b : i32
  arith.mulsi_extended %a, %b : i32
  arith.mului_extended %a, %b : i32
  arith.addf %x, %y : f32
  arith.subf %x, %y : f32
  arith.mulf %x, %y : f32
  arith.divf %x, %y : f32
  arith.remf %x, %y : f32
  arith.maximumf %x, %y : f32
  arith.minimumf %x, %y : f32
  arith.maxnumf %x, %y : f32
  arith.minnumf %x, %y : f32
  arith.extsi %a : i32 to i64
  arith.extui %a : i32 to i64
  arith.sitofp %a : i32 to f32
  arith.uitofp %a : i32 to f32
  arith.index_cast %a : i32 to index
  arith.index_castui %a : i32 to index
  arith.bitcast %a : i32 to f32
  return
}

func.func @irregular(%a: i32, %b: i32, %x: f32, %y: f32, %c: i1, %e: f8E8M0FNU) {
  arith.constant {t.note} -128 : i8
  arith.constant true
  arith.constant 18446744073709551615 : i64
  arith.constant 1.00000005960464477539062500001 : f32
  arith.constant -0.0 : f80
  arith.addi %a, %b overflow<nuw, nsw> : i32
  arith.divsi %a, %b exact : i32
  arith.addui_extended %a, %b : i32, i1
  arith.negf %x fastmath<ninf, nnan> : f32
  arith.mulf %x, %y fastmath<fast> {t.note} : f32
  arith.fptosi %x : f32 to i8
  arith.fptoui %x : f32 to i8
  arith.trunci %a overflow<nsw> : i32 to i8
  arith.extf %x fastmath<contract> : f32 to f64
  %h = arith.truncf %x toward_zero : f32 to f16
  arith.scaling_extf %h, %e : f16, f8E8M0FNU to f32
  arith.scaling_truncf %x, %e upward : f32, f8E8M0FNU to f16
  arith.cmpi uge, %a, %b : i32
  arith.cmpf "true", %x, %y fastmath<none> : f32
  arith.select %c, %x, %y : f32
  vector.print %a : i32 punctuation <comma>
  vector.print str "text"
  return
}

func.func @branches(%a: i32, %c: i1) {
  cf.assert %c, "message"
  cf.br ^define
^use(%u: i32, %v: i1):
  cf.switch %pair#1 : i32, [default: ^end, -1: ^use(%u, %v : i32, i1), 7: ^last]
^define:
  %pair:2 = arith.mulsi_extended %a, %a : i32
  cf.cond_br %c weights([1, 3]), ^end, ^use(%a, %c : i32, i1)
^last:
  cf.switch %a : i32, [default: ^use(%a, %c : i32, i1)]
^end:
  return
}

func.func @loops(%a: i32, %c: i1, %m: index, %n: index) {
  scf.for unsigned %i = %a to %a step %a : i32 {
  } {t.note}
  scf.for %i = %m to %n step %m iter_args(%p = %a, %q = %c) -> (i32, i1) {
    scf.yield %p, %q : i32, i1
  }
  scf.if %c {}
  scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %a : i32 }
  scf.while (%p = %a) : (i32) -> i1 {
    scf.condition(%c) %c : i1
  } do {
  ^body(%q: i1):
    scf.yield %a : i32
  } attributes {t.note}
  scf.execute_region -> i32 no_inline { scf.yield %a : i32 }
  scf.index_switch %n -> index case -2 { scf.yield %m : index } default { scf.yield %n : index }
  return
}

func.func @parallel(%a: i32, %m: index, %n: index) {
  scf.parallel (%i, %j) = (%m, %m) to (%n, %n) step (%m, %n) {}
  scf.parallel (%i) = (%m) to (%n) step (%m) init (%a, %m) -> (i32, index) {
    scf.reduce(%a, %i : i32, index) {
    ^first(%p: i32, %q: i32):
      scf.reduce.return %p : i32
    }, {
    ^second(%p: index, %q: index):
      scf.reduce.return %q : index
    }
  }
  scf.forall (%i, %j) in (%n, 4) {}
  scf.forall (%i) = (%m) to (9) step (%n) { scf.forall.in_parallel {} }
  return
}

func.func @memory(%m: !m, %i: index, %j: index, %x: f32) {
  %heap = memref.alloc(%i) {alignment = 64} : memref<?xf32>
  memref.realloc %heap(%j) : memref<?xf32> to memref<?xf32>
  memref.dealloc %heap : memref<?xf32>
  memref.alloca_scope { memref.alloca(%i)[%j] : memref<?xf32, #shift> }
  memref.alloca_scope -> (f32) { memref.alloca_scope.return %x : f32 }
  memref.get_global @"a b" : memref<f64>
  memref.load %m[%i, %j] {nontemporal = true} : !m
  memref.store %x, %m[%i, %j] : !m
  memref.copy %m, %m : !m to !m
  memref.prefetch %m[%i, %j], write, locality<2>, instr : !m
  memref.atomic_rmw mulf %x, %m[%i, %j] : (f32, !m) -> f32
  memref.generic_atomic_rmw %m[%i, %j] : !m {
  ^update(%old: f32):
    memref.atomic_yield %old : f32
  }
  memref.assume_alignment %m, 16 : !m
  memref.distinct_objects %m, %heap : !m, memref<?xf32>
  return
}

func.func @views(%m: !m, %i: index, %j: index, %bytes: memref<?xi8>, %shape: memref<1xi32>) {
  memref.dim %m, %i : !m
  memref.rank %m : !m
  memref.extract_strided_metadata %m : !m -> memref<f32>, index, index, index, index, index
  memref.extract_aligned_pointer_as_index %m : !m -> index
  %v = memref.cast %m : !m to !view
  memref.memory_space_cast %m : !m to memref<4x6xf32, 1>
  memref.reinterpret_cast %m to offset: [%i], sizes: [2, %j], strides: [%i, -1] : !m to memref<2x?xf32, strided<[?, -1], offset: ?>>
  memref.subview %v[1, %i] [%j, %i] [-1, %j] : !view to !view
  memref.view %bytes[%i][%j] : memref<?xi8> to memref<?xf32>
  memref.transpose %v (i0, i1) -> (i1, i0) : !view to !view
  %flat = memref.reshape %m(%shape) : (!m, memref<1xi32>) -> memref<?xf32>
  memref.collapse_shape %m [[0, 1]] : !m into memref<24xf32>
  memref.expand_shape %flat [[0, 1]] output_shape [2, %i] : memref<?xf32> into memref<2x?xf32>
  return
}

!t = tensor<2x?xf32>
ml_program.global private mutable @state(dense<1> : tensor<2xi32>) : tensor<2xi32>
ml_program.global public @external(#ml_program.extern : i32) : i32

func.func @tensors(%t: !t, %i: index, %x: f32, %c: tensor<1x1xi32>, %shape: tensor<1xi32>, %m: memref<2x?xf32>) {
  tensor.empty(%i) : tensor<?xf32, "encoding">
  tensor.from_elements %x, %x : tensor<2xf32>
  tensor.splat %x[%i] : !t
  tensor.generate %i { ^bb0(%j: index): tensor.yield %x : f32 } : tensor<?xf32>
  tensor.dim %t, %i : !t
  tensor.rank %t : !t
  tensor.cast %t : !t to tensor<*xf32>
  tensor.bitcast %t : !t to tensor<2x?xui32>
  tensor.extract %t[%i, %i] : !t
  tensor.insert %x into %t[%i, %i] : !t
  %row = tensor.extract_slice %t[1, 0] [1, %i] [1, 1] : !t to tensor<?xf32>
  tensor.insert_slice %row into %t[0, 0] [1, %i] [1, 1] : tensor<?xf32> into !t
  scf.forall (%j) in (2) shared_outs(%all = %t) -> !t {
    scf.forall.in_parallel { tensor.parallel_insert_slice %row into %all[%j, 0] [1, %i] [1, 1] : tensor<?xf32> into !t }
  }
  tensor.collapse_shape %t [[0, 1]] : !t into tensor<?xf32>
  tensor.expand_shape %row [[0, 1]] output_shape [2, %i] : tensor<?xf32> into !t
  tensor.reshape %t(%shape) : (!t, tensor<1xi32>) -> tensor<?xf32>
  tensor.concat dim(1) %t, %t : (!t, !t) -> !t
  tensor.pad %row nofold low[%i] high[1] { ^bb0(%j: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<?xf32>
  %picked = tensor.gather %t[%c] gather_dims([0]) : (!t, tensor<1x1xi32>) -> tensor<1x?xf32>
  tensor.scatter %picked into %t[%c] scatter_dims([0]) unique : (tensor<1x?xf32>, !t, tensor<1x1xi32>) -> !t

  bufferization.alloc_tensor(%i) size_hint = %i {memory_space = 1} : !t
  bufferization.alloc_tensor() copy(%t) : !t
  bufferization.dealloc_tensor %t : !t
  bufferization.to_tensor %m restrict writable : memref<2x?xf32> to !t
  bufferization.to_buffer %t read_only : !t to memref<2x?xf32>
  bufferization.materialize_in_destination %t in restrict writable %m : (!t, memref<2x?xf32>) -> ()
  %state = ml_program.global_load @state : tensor<2xi32>
  ml_program.global_load_const @external : i32
  ml_program.global_store @state = %state : tensor<2xi32>
  return
}

func.func @lanes(%v: vector<4xf32>, %w: vector<2x4xf32>, %x: f32, %i: index) {
  vector.broadcast %x : f32 to vector<2x4xf32>
  vector.from_elements %x, %x : vector<2xf32>
  vector.to_elements %v : vector<4xf32>
  vector.extract %w[1, %i] : f32 from vector<2x4xf32>
  vector.insert %v, %w[%i] : vector<4xf32> into vector<2x4xf32>
  vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  vector.insert_strided_slice %v, %w {offsets = [1, 0], strides = [1]} : vector<4xf32> into vector<2x4xf32>
  vector.shuffle %v, %v [7, -1, 0] : vector<4xf32>, vector<4xf32>
  vector.interleave %v, %v : vector<4xf32> -> vector<8xf32>
  vector.deinterleave %v : vector<4xf32> -> vector<2xf32>
  vector.transpose %w, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  vector.shape_cast %w : vector<2x4xf32> to vector<8xf32>
  vector.bitcast %v : vector<4xf32> to vector<2xi64>
  vector.step : vector<4xindex>
  return
}

func.func @folds(%v: vector<4xf32>, %w: vector<2x4xf32>, %pair: vector<2xf32>, %x: f32, %i: index) {
  %mask = vector.create_mask %i : vector<4xi1>
  vector.constant_mask [1, 3] : vector<2x4xi1>
  vector.fma %v, %v, %v : vector<4xf32>
  vector.reduction <add>, %v, %x fastmath<reassoc> : vector<4xf32> into f32
  vector.mask %mask { vector.reduction <mul>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  vector.multi_reduction <maxnumf>, %w, %v [0] : vector<2x4xf32> to vector<4xf32>
  vector.scan <add>, %w, %v {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  vector.outerproduct %pair, %v, %w : vector<2xf32>, vector<4xf32>
  vector.contract {
    indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
    iterator_types = ["reduction"]
  } %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @transfers(%m: memref<8xf32>, %v: vector<4xf32>, %k: vector<4xi1>, %n: vector<4xi32>, %x: f32, %i: index) {
  vector.load %m[%i] : memref<8xf32>, vector<4xf32>
  vector.store %v, %m[%i] {nontemporal = true} : memref<8xf32>, vector<4xf32>
  vector.maskedload %m[%i], %k, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i], %k, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  vector.expandload %m[%i], %k, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i], %k, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  vector.gather %m[%i][%n], %k, %v : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i][%n], %k, %v : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  vector.transfer_read %m[%i], %x, %k : memref<8xf32>, vector<4xf32>
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  vector.type_cast %m : memref<8xf32> to memref<vector<8xf32>>
  return
}
