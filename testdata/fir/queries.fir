// RUN: %fortran %s | FileCheck %s --match-full-lines
!grid = !fir.array<4x3xi32>
!plane = !fir.box<!fir.array<?x?xi32>>
!pointer = !fir.box<!fir.ptr<!fir.array<?x?xi32>>>
!any = !fir.box<!fir.array<*:i32>>
!rec = !fir.type<_QTkKN3{a:i32}>
fir.global @"_QE.dt.k.-3" constant : i8 {
  %mark = arith.constant 77 : i8
  fir.has_value %mark : i8
}

func.func @arrays(%c0: index, %c1: index, %c2: index, %c3: index, %c4: index) {
  %a = fir.alloca !grid
  %shape = fir.shape %c4, %c3 : (index, index) -> !fir.shape<2>
  %columns = fir.slice %c1, %c4, %c1, %c1, %c3, %c2 : (index, index, index, index, index, index) -> !fir.slice<2>
  %p = fir.embox %a(%shape) [%columns] : (!fir.ref<!grid>, !fir.shape<2>, !fir.slice<2>) -> !pointer
  %0 = fir.box_isptr %p : (!pointer) -> i1
  vector.print %0 : i1  // CHECK: 1
  %1 = fir.box_isalloc %p : (!pointer) -> i1
  vector.print %1 : i1  // CHECK-NEXT: 0
  %2 = fir.box_isarray %p : (!pointer) -> i1
  vector.print %2 : i1  // CHECK-NEXT: 1
  %3 = fir.is_contiguous_box %p whole : (!pointer) -> i1
  vector.print %3 : i1  // CHECK-NEXT: 0
  %4 = fir.is_contiguous_box %p innermost : (!pointer) -> i1
  vector.print %4 : i1  // CHECK-NEXT: 1
  %5 = fir.box_total_elements %p : (!pointer) -> i32
  vector.print %5 : i32  // CHECK-NEXT: 8

  // A value stored to the packed copy reaches the array when that is unpacked.
  %gaps = fir.rebox %p : (!pointer) -> !plane
  %corner = fir.array_coor %gaps %c4, %c2 : (!plane, index, index) -> !fir.ref<i32>
  fir.store %5 to %corner : !fir.ref<i32>
  %packed = fir.pack_array %gaps heap whole : (!plane) -> !plane
  %dim:3 = fir.box_dims %packed, %c1 : (!plane, index) -> (index, index, index)
  vector.print %dim#2 : index  // CHECK-NEXT: 16
  %copy = fir.array_coor %packed %c4, %c2 : (!plane, index, index) -> !fir.ref<i32>
  %old = fir.load %copy : !fir.ref<i32>
  %new = arith.addi %old, %old : i32
  fir.store %new to %copy : !fir.ref<i32>
  fir.unpack_array %packed to %gaps heap : !plane
  %6 = fir.load %corner : !fir.ref<i32>
  vector.print %6 : i32  // CHECK-NEXT: 16
  %absent = fir.absent !plane
  %still = fir.pack_array %absent stack innermost no_copy : (!plane) -> !plane
  fir.unpack_array %still to %absent stack no_copy : !plane
  %7 = fir.is_present %still : (!plane) -> i1
  vector.print %7 : i1  // CHECK-NEXT: 0

  %star = fir.assumed_size_extent : index
  %8 = fir.is_assumed_size_extent %star : (index) -> i1
  vector.print %8 : i1  // CHECK-NEXT: 1
  %endless = fir.shape %c4, %star : (index, index) -> !fir.shape<2>
  %unsized = fir.embox %a(%endless) : (!fir.ref<!grid>, !fir.shape<2>) -> !plane
  %rankless = fir.convert %unsized : (!plane) -> !any
  %zeroed = fir.rebox_assumed_rank %rankless lbs zeroes : (!any) -> !any
  %9 = fir.is_assumed_size %zeroed : (!any) -> i1
  vector.print %9 : i1  // CHECK-NEXT: 1
  %first:3 = fir.box_dims %zeroed, %c0 : (!any, index) -> (index, index, index)
  vector.print %first#0 : index  // CHECK-NEXT: 0
  return
}

func.func @records() {
  %r = fir.alloca !rec
  %box = fir.embox %r : (!fir.ref<!rec>) -> !fir.class<!rec>
  %type = fir.box_tdesc %box : (!fir.class<!rec>) -> !fir.tdesc<!rec>
  %mark = fir.convert %type : (!fir.tdesc<!rec>) -> !fir.ref<i8>
  %0 = fir.load %mark : !fir.ref<i8>
  vector.print %0 : i8  // CHECK-NEXT: 77
  %variable = fir.alloca !fir.class<!rec>
  fir.store %box to %variable : !fir.ref<!fir.class<!rec>>
  %field = fir.box_offset %variable derived_type : (!fir.ref<!fir.class<!rec>>) -> !fir.llvm_ptr<!fir.tdesc<!rec>>
  %stored = fir.load %field : !fir.llvm_ptr<!fir.tdesc<!rec>>
  %again = fir.convert %stored : (!fir.tdesc<!rec>) -> !fir.ref<i8>
  %1 = fir.load %again : !fir.ref<i8>
  vector.print %1 : i8  // CHECK-NEXT: 77
  %base = fir.box_offset %variable base_addr : (!fir.ref<!fir.class<!rec>>) -> !fir.llvm_ptr<!fir.ref<!rec>>
  %null = fir.absent !fir.ref<!rec>
  fir.store %null to %base : !fir.llvm_ptr<!fir.ref<!rec>>
  %emptied = fir.load %variable : !fir.ref<!fir.class<!rec>>
  %address = fir.box_addr %emptied : (!fir.class<!rec>) -> !fir.ref<!rec>
  %2 = fir.is_present %address : (!fir.ref<!rec>) -> i1
  vector.print %2 : i1  // CHECK-NEXT: 0
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  call @arrays(%c0, %c1, %c2, %c3, %c4) : (index, index, index, index, index) -> ()
  call @records() : () -> ()
  return
}
