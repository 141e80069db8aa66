! What LLVM is told of aliasing holds after it has optimised everything.
! RUN: %fortran %s | FileCheck %s
! RUN: rm -rf %t && mkdir %t && flang-22 -fc1 -emit-fir -module-dir %t %s -o - | %memlower --opaque-pointers - \
! RUN:   | FileCheck %s --check-prefix=IR
module aliasing_m
  use iso_c_binding
  implicit none
  type bag
    integer, allocatable :: own(:)
    integer, pointer :: borrowed(:)
  end type
  integer, target :: aimed(2)
contains
  ! IR-LABEL: define void @_QMaliasing_mPshift(ptr noalias %arg0, ptr noalias %arg1) noinline
  ! IR: call void @llvm.experimental.noalias.scope.decl
  ! IR: load i64, {{.*}}, !tbaa [[DESCRIPTOR:![0-9]+]]
  ! IR: load i32, {{.*}}, !tbaa [[DATA:![0-9]+]], !alias.scope
  ! IR: store i32 {{.*}}, !tbaa [[DATA]], !alias.scope {{.*}}, !noalias
  ! IR-DAG: [[DESCRIPTOR]] = {{.*}}"descriptor"
  ! IR-DAG: [[DATA]] = {{.*}}"data"
  subroutine shift(from, to)
    integer :: from(:), to(:), i
    do i = 1, size(from)
      to(i) = from(i) + 1
    end do
    include 'Inputs/ballast.inc'
  end subroutine
  ! IR-LABEL: define void @_QMaliasing_mPtargets(ptr %arg0, ptr %arg1, ptr noalias %arg2)
  subroutine targets(a, p, b)
    integer, target :: a(:)
    integer, pointer :: p(:)
    type(bag) :: b
    integer :: i
    do i = 1, 2
      a(i) = 1
      aimed(i) = aimed(i) + 10
      p(i) = p(i) + 100
      b%borrowed(i) = b%borrowed(i) + 1000
      b%own(i) = a(i)
    end do
    include 'Inputs/ballast.inc'
  end subroutine
  ! IR-LABEL: define i32 @_QMaliasing_mPthrough(ptr %arg0, ptr noalias %arg1)
  integer function through(place, number)
    type(c_ptr), value :: place
    integer(8) :: number
    integer, pointer :: p
    aimed(2) = 1
    call c_f_pointer(place, p)
    p = int(number)
    through = aimed(2)
    include 'Inputs/ballast.inc'
  end function
  function ramp() result(r)
    integer :: r(2), i
    do i = 1, 2
      r(i) = i
    end do
  end function
end module

program aliasing
  use aliasing_m
  implicit none
  integer :: x(2), y(2), first(2), second(2), seen(2), i
  integer, pointer :: p(:)
  integer, allocatable :: old(:), new(:)
  type(bag) :: b
  equivalence (first(2), second(1))
  pointer (address, seen)

  x = ramp()
  call shift(x, y)
  call shift(y, x)
  print *, x  ! CHECK: 3 4

  p => aimed
  b = bag([0, 0], aimed)
  call targets(aimed, p, b)
  print *, b%own  ! CHECK-NEXT: 1111 1111
  print *, through(c_loc(aimed(2)), 14_8)  ! CHECK-NEXT: 14

  address = loc(x)
  allocate (old(1))
  do i = 1, 2
    first(2) = i
    second(1) = second(1) * 10
    x(i) = first(2)
    seen(i) = seen(i) + 1
    old(1) = x(i)
    call move_alloc(old, new)
    y(i) = new(1)
    call move_alloc(new, old)
  end do
  print *, y  ! CHECK-NEXT: 11 21
end program
