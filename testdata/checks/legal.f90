! What Fortran allows raises no alarm.
! RUN: %fortran %s --runtime-checks | FileCheck %s --match-full-lines
! RUN: flang-22 -fc1 -emit-fir -O2 %s -o %t.fir && %fortran %t.fir --runtime-checks | FileCheck %s --match-full-lines
program legal
  implicit none
  type holder
    integer :: none(0), last(2:3)
  end type
  integer, target, save :: grid(3, 4) = 1
  integer, pointer :: initial(:) => grid(3:1:-2, 2)
  integer, allocatable :: empty(:), row(:, :)
  integer :: flat(1, 4) = 2, n, filled, nothing(0)
  common /ending/ filled, nothing
  type(holder) :: h(2)
  character(4) :: word = 'abcd', words(2) = 'wxyz'
  n = command_argument_count() + 9
  allocate (empty(5:4), row(1, 3))

  ! CHECK: 0 0 0 0 0 0
  print 1, size(grid(n:1, 1) + 1), sum(grid(9:8, 1)), sum(grid(:, n:n - 1)), sum(empty(n:1)), sum(empty), sum(nothing)
  ! CHECK: 3 2 6 2
  print 1, sum(grid(3:1:-1, 4)), sum(grid(1:4:2, 1)), sum(flat(1, 2:4)), sum(initial)
  h(1:0)%last(2) = 0
  h%last(3) = 5
  row(1, 1:3) = 4
  ! CHECK: 10 0 12
  print 1, sum(h%last(3)), sum(h(1)%none), sum(row)
  ! CHECK: [||d|]
  print '(*(a))', '[', word(n:1), '|', word(9:8), '|', word(n - 5:), '|', word(n - 4:), words(:)(n:2), ']'
  ! CHECK: 6
  call across_columns(grid(2, 1))
  ! CHECK: 1 4
  call open_ended(grid)
1 format (*(i0, :, ' '))
contains
  subroutine across_columns(list)
    integer :: list(6)
    print '(i0)', sum(list)
  end subroutine
  subroutine open_ended(a, b, c)
    integer :: a(2, *)
    integer, optional :: b(:), c
    if (present(b)) print *, b(1), c
    print '(i0, 1x, i0)', a(2, 6), sum(either(a(:, 5:6), c))
  end subroutine
  elemental integer function either(x, y)
    integer, intent(in) :: x
    integer, intent(in), optional :: y
    either = x
    if (present(y)) either = y
  end function
end program
