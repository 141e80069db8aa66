! What repeats in a large initial value is stored by loops, even where flang lists each member, and the rest is copied.
! RUN: %fortran %s | FileCheck %s
! RUN: flang-22 -fc1 -emit-fir %s -o - | %memlower | grep -E '^\s(store|call void @llvm.memcpy)' >%t
! RUN: test $(wc -l <%t) -lt 200
program repeated_members
  implicit none
  integer :: i
  type record
    real :: v(30000) = 2
    character(8) :: names(500) = 'abc'
    integer :: ramp(300) = [(i, i = 1, 300)]
    integer :: gap(5000) = 0
    complex :: z(2, 400) = (1, -1)
  end type
  type(record), save :: x(4)
  character(4), save :: words(30000)
  data words(1:3), words(4:29000), words(30000) /'a', 'b', 'c', 28997*'same', 'last'/
  print *, (all(x(i)%v == 2), all(x(i)%names == 'abc'), i = 1, 4)  ! CHECK: T T T T T T T T
  print *, (all(x(i)%gap == 0), all(x(i)%z == (1, -1)), i = 1, 4)  ! CHECK-NEXT: T T T T T T T T
  print *, (sum(x(i)%ramp), x(i)%ramp(7), i = 1, 4, 3)  ! CHECK-NEXT: 45150 7 45150 7
  print *, words(1:4), count(words == 'same'), words(30000)  ! CHECK-NEXT: a b c same 28997 last
end program
