// RUN: %errors %s
!grid = !fir.ref<!fir.array<4x3xi32>>
!open = !fir.ref<!fir.array<?x?xi32>>
!plane = !fir.box<!fir.array<?x?xi32>>
!any = !fir.box<!fir.array<*:i32>>
!rec = !fir.type<_QTrec{a:i32}>
!words = !fir.ref<!fir.array<?x!fir.char<1,?>>>
func.func @shapes(%i: index) {
  %0 = fir.shape %i : (index) -> !fir.shape<2>  // error: fir.shape: the result type must be !fir.shape<1>, not !fir.shape<2>
  %1 = fir.shape_shift %i : (index) -> !fir.shapeshift<1>  // error: ... expected 2 operands for each dimension, found 1 in all
  %2 = fir.field_index b, !rec  // error: ... !fir.type<_QTrec> has no field 'b'
  return
}
func.func @boxes(%i: index, %g: !grid, %o: !open, %p: !plane, %any: !any, %r: !fir.ref<!rec>, %w: !words, %bit: !fir.ref<i24>) {
  %one = fir.shape %i : (index) -> !fir.shape<1>
  %cut = fir.slice %i, %i, %i : (index, index, index) -> !fir.slice<1>
  %sub = fir.slice %i, %i, %i substr %i, %i : (index, index, index, index, index) -> !fir.slice<1>
  %half = fir.slice %i, %i, %i substr %i : (index, index, index, index) -> !fir.slice<1>
  %true = arith.constant true
  %chosen = arith.select %true, %one, %one : !fir.shape<1>
  %0 = fir.embox %g : (!grid) -> !fir.box<!fir.ptr<i32>>  // error: ... must be !fir.box<!fir.ptr<!fir.array<?x?xi32>>>, not !fir.box<!fir.ptr<i32>>
  %1 = fir.rebox %p : (!plane) -> !fir.box<!fir.array<?x?xf32>>  // error: ... must be !fir.box<!fir.array<?x?xi32>>, not ...
  %2 = fir.embox %o : (!open) -> !plane  // error: ... the extents of !fir.array<?x?xi32> must be given with a shape
  %3 = fir.rebox %p [%cut] : (!plane, !fir.slice<1>) -> !plane  // error: ... the array has rank 2, but the slice has rank 1
  %4 = fir.rebox %p [%sub] : (!plane, !fir.slice<1>) -> !plane  // error: ... a substring needs characters, not i32
  %5 = fir.rebox %p [%half] : (!plane, !fir.slice<1>) -> !plane  // error: ... a substring is an offset and a length, not 1 operand
  %6 = fir.rebox %any : (!any) -> !any  // error: ... the rank of !fir.box<!fir.array<*:i32>> is not known
  %7 = fir.rebox %p(%chosen) : (!plane, !fir.shape<1>) -> !plane  // error: ... %chosen must come straight from a fir.shape, ...
  %8 = fir.embox %r : (!fir.ref<!rec>) -> !fir.box<!rec>  // error: ... needs a type descriptor, but @_QE.dt.rec is not defined in this module
  %9 = fir.embox %w(%one) : (!words, !fir.shape<1>) -> !fir.box<!fir.array<?x!fir.char<1,?>>>  // error: ... the length of !fir.char<1,?> must be given with 'typeparams'
  %10 = fir.embox %bit : (!fir.ref<i24>) -> !fir.box<i24>  // error: ... a box cannot describe elements of type i24
  %11 = fir.embox %g {allocator_idx = 2 : i32} : (!grid) -> !plane  // error: ... CUDA Fortran's allocators are not supported
  %12 = fircg.ext_rebox %p[%i] : (!plane, index) -> !plane  // error: ... a slice needs 3 operands for each dimension
  %13 = fir.rebox_assumed_rank %p lbs ones : (!plane) -> !any  // error: ... both boxes must be of assumed rank, ...
  %14 = fir.rebox_assumed_rank %any lbs ones : (!any) -> !fir.box<!fir.array<*:f32>>  // error: ... must have elements of type i32, not f32
  %15 = fir.box_offset %g base_addr : (!grid) -> !grid  // error: ... is not the address of a box or a boxchar
  %v = fir.alloca !plane
  %16 = fir.box_offset %v derived_type : (!fir.ref<!plane>) -> !grid  // error: ... has no type descriptor
  return
}
// -----
!grid = !fir.ref<!fir.array<4x3xi32>>
!open = !fir.ref<!fir.array<?x?xi32>>
!plane = !fir.box<!fir.array<?x?xi32>>
!rec = !fir.type<_QTrec{a:i32}>
!words = !fir.ref<!fir.array<?x!fir.char<1,?>>>
func.func @coordinates(%i: index, %g: !grid, %o: !open, %p: !plane, %r: !fir.ref<!rec>, %w: !words) {
  %one = fir.shape %i : (index) -> !fir.shape<1>
  %sub = fir.slice %i, %i, %i substr %i, %i : (index, index, index, index, index) -> !fir.slice<1>
  %20 = fir.array_coor %g %i : (!grid, index) -> !fir.ref<i32>  // error: ... needs 2 indices, not 1
  %21 = fir.array_coor %g %i, %i : (!grid, index, index) -> !fir.ref<f32>  // error: ... must be !fir.ref<i32>, not !fir.ref<f32>
  %22 = fir.array_coor %o %i, %i : (!open, index, index) -> !fir.ref<i32>  // error: ... are not known; use fir.array_coor with a shape
  %23 = fir.array_coor %r %i : (!fir.ref<!rec>, index) -> !fir.ref<i32>  // error: ... does not lead to an array
  %24 = fir.array_coor %w(%one) [%sub] %i : (!words, !fir.shape<1>, !fir.slice<1>, index) -> !fir.ref<i8>  // error: ... the slice cannot have a substring
  %25 = fir.coordinate_of %r, %i : (!fir.ref<!rec>, index) -> !fir.ref<i32>  // error: ... must be one of its fields, or a constant below 1
  %26 = fir.coordinate_of %r, a, %i : (!fir.ref<!rec>, index) -> !fir.ref<i32>  // error: ... too many coordinates: i32 has no parts
  %27 = fir.coordinate_of %p, %i : (!plane, index) -> !fir.ref<i32>  // error: ... needs 2 indices, not 1
  %28 = fir.coordinate_of %w, %i : (!words, index) -> !fir.ref<i8>  // error: ... are not known; use fir.array_coor
  %29 = fir.coordinate_of %g, %i {field_indices = array<i32: 0>} : (!grid, index) -> !grid  // error: ... must have a place for each coordinate that is an operand
  return
}
// -----
!grid = !fir.ref<!fir.array<4x3xi32>>
!open = !fir.ref<!fir.array<?x?xi32>>
!plane = !fir.box<!fir.array<?x?xi32>>
func.func @memory(%i: index, %g: !grid, %o: !open, %x: f32) {
  %0 = fir.alloca !fir.array<?x?xi32>, %i  // error: ... needs 2 extents, not 1
  %1 = fir.allocmem !fir.char<1,?>  // error: ... needs one length, in parentheses after the type
  %2 = fir.alloca !fir.array<*:i32>  // error: ... the rank of !fir.array<*:i32> is not known
  %3 = fir.load %o : !open  // error: ... the size of !fir.array<?x?xi32> is not known
  "fir.store"(%x, %g) : (f32, !grid) -> ()  // error: ... a value of type f32 cannot be stored to a ...
  fir.copy %g to %o : !grid, !open  // error: ... the source holds ..., but the destination holds ...
  fir.freemem %g : !grid  // error: ... must be a !fir.heap, not ...
  %4 = fir.convert %x : (f32) -> !grid  // error: ... f32 cannot be converted to ...
  %5 = fir.volatile_cast %g : (!grid) -> !open  // error: ... differ in more than 'volatile'
  %6 = fir.declare %g {uniq_name = "g"} : (!grid) -> !plane  // error: ... the result type must be !fir.ref<!fir.array<4x3xi32>>, not ...
  %7 = fir.alloca !fir.type<self{s:!fir.type<self>}>  // error: ... holds a record that holds itself, ...
  %8 = fir.alloca !fir.type<pdt(n:i32){a:i32}>  // error: ... has length parameters, ...
  %9 = fir.alloca !fir.array<4000000000x4000000000xi8>  // error: ... is too large to be in memory
  %10 = fir.absent !fir.box<!fir.array<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xi8>>  // error: ... has rank 16, but a box has at most 15 dimensions
  return
}
// -----
func.func @f(%r: !fir.ref<!fir.type<t{a:i32}>>) {
  %0 = fir.coordinate_of %r, b : (!fir.ref<!fir.type<t>>) -> !fir.ref<i32>  // error: !fir.type<t> has no field 'b'
}
// -----
func.func @f(%r: !fir.ref<i32>) {
  %0 = fir.coordinate_of %r, b : (!fir.ref<i32>) -> !fir.ref<i32>  // error: 'b' names a field, but ...
}
// -----
!a = !fir.type<t{a:i32}>
!b = !fir.type<t{a:i64}>  // error: the record 't' has other fields where it is first spelled out
// -----
!a = !fir.ref<!fir.shape<1>>  // error: a value of type '!fir.shape<1>' cannot be in memory
// -----
!a = !fir.heap<i32, volatile>  // error: '!fir.heap' cannot be marked 'volatile'
// -----
!a = !fir.box<!fir.box<i32>>  // error: a box cannot describe another box
// -----
!a = !fir.array<2x!fir.array<2xi32>>  // error: an array cannot hold arrays; give it more dimensions
// -----
!a = !fir.char<3>  // error: the kind of a character must be ...
// -----
!a = !fir.char<1,-2>  // error: a length cannot be negative
// -----
!a = !fir.shape<-1>  // error: -1 cannot be a rank
// -----
func.func @f(%a: !fir.ref<i32>) {
  %0:2 = hlfir.declare %a {uniq_name = "a"}  // error: 'hlfir.declare' is not supported: ...flang...-emit-fir...
}
// -----
func.func @f() {
  omp.barrier  // error: 'omp.barrier' is not supported: ... without OpenMP and OpenACC
}
// -----
func.func @f() {
  acc.wait  // error: 'acc.wait' is not supported: ... without OpenMP and OpenACC
}
// -----
func.func @f() {
  %0 = cuf.alloc i32  // error: 'cuf.alloc' is not supported: ... CUDA Fortran
}
