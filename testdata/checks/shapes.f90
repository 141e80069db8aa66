! The number of arguments picks a fault. With none the program is correct, also when its FIR is optimised.
! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: for level in 2 0; do flang-22 -fc1 -emit-fir -O$level -mmlir --mlir-print-debuginfo %s -o - \
! RUN:   | %memlower --runtime-checks -o shapes.ll && clang-14 -w -c shapes.ll && flang-22 shapes.o -o shapes && \
! RUN:   ./shapes | FileCheck %s --check-prefix=LEGAL || exit; done
! RUN: for n in $(seq 13); do not ./shapes $(seq $n) || exit; done 2>&1 | FileCheck %s
module shapes_m
  implicit none
  type base
  contains
    procedure :: greet
  end type
contains
  subroutine greet(self)
    class(base) :: self
  end subroutine
  elemental integer function plus(x, y)
    integer, intent(in) :: x
    integer, intent(in), optional :: y
    plus = x
    if (present(y)) plus = x + y
  end function
  integer function length(list)
    integer, optional :: list(:)
    length = -1
    if (present(list)) length = size(list)
  end function
  subroutine run(fault, n, three, five, wide, tall)
    integer :: fault, three(:), five(0:), wide(:, :), tall(:, :), x
    integer(8) :: n, i
    integer, allocatable, target :: heap(:), never(:), grown(:)
    integer, pointer :: nowhere(:), table(:, :)
    class(base), allocatable :: nobody
    allocate (heap(2:6), source=1)
    nowhere => null()
    select case (fault)
    case (0)
      three = reshape(five, [3]) + five(1:3) + heap(2:6:2)
      three = [(five(i), i = 1, n)] + [(tall(i, 1), i = 1, n)] + [(heap(i + (n - 2)), i = 1, n)]
      three(1:2) = [(three(i), i = 1, n - 1)] + three([(i, i = 1, n - 1)])
      wide(1:1, 1:2) = tall(1:1, [(i, i = 1, n - 1)]) + tall(1:1, [2, 1])
      tall(1:2, [(i, i = 1, n - 2)]) = 1
      five = five + plus(heap, never)
      three = cshift(three, 2) + eoshift(three, 1)
      wide = transpose(tall) + spread(three, 1, 2)
      forall (i = 1:n) five(i) = heap(i + 1)
      where (three > 0) three = five(:2)
      grown = three
      table(1:2, 1:2) => heap
      table(1:0, 1:9) => heap
      print *, length(never), length(nowhere), size(grown), size(table)  ! LEGAL: -1 -1 3 0
    case (1)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} dimension 1 of 'five' has extent 5, but the expression has 3
      three = three + five
    case (2)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} dimension 1 of 'heap' has extent 5, but the expression has 3
      x = sum(three * heap)
    case (3)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} dimension 1 of 'tall' has extent 3, but the expression has 2
      print *, wide + tall
    case (4)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} dimension 1 of the variable has extent 2, but the expression has 3
      wide = tall
    case (5)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} dimension 1 of 'five' has extent 5, but the expression has 3
      print *, plus(three, five)
    case (6)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} dimension 1 of the variable has extent 4, but the expression has 3
      three = three + five(0:n)
    case (7)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} 'never' is not allocated or associated
      print *, size(never)
    case (8)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} 'nowhere' is not allocated or associated
      print *, ubound(nowhere)
    case (9)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} 'never' is not allocated or associated
      print *, size(never, n - 2)
    case (10)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} fir.dispatch: 'nobody' is not allocated or associated
      call nobody%greet()
    case (11)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} fir.rebox: the pointer is given 6 elements, but 'heap' has 5
      table(1:2, 1:n) => heap
    case (12)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} fir.rebox: the pointer is given 3 elements, but the variable has 2
      nowhere(1:n) => heap(2:3)
    case (13)
      ! CHECK: shapes.f90:[[@LINE+1]]:{{.*}} 'never' is not allocated or associated
      print *, shape(never)
    end select
  end subroutine
end module

program shapes
  use shapes_m
  integer :: three(3) = 1, five(5) = 1, wide(2, 3) = 1, tall(3, 2) = 1
  call run(command_argument_count(), 3_8, three, five, wide, tall)
end program
