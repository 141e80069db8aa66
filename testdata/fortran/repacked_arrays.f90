! RUN: flang-22 -fc1 -emit-fir -frepack-arrays %s -o %t.fir && %fortran %t.fir | diff - %S/repacked_arrays.out
! RUN: flang-22 -fc1 -emit-fir -frepack-arrays -fstack-repack-arrays %s -o %t.fir
! RUN: %fortran %t.fir | diff - %S/repacked_arrays.out
program repacked_arrays
  implicit none
  integer :: a(4, 3), i
  character(3) :: s(4) = ['abc', 'def', 'ghi', 'jkl']
  a = reshape([(i, i = 1, 12)], shape(a))
  call twice(a(4:1:-2, :), s(::2)(2:))
  call twice(a(:, 2:2))
  print *, a, s
contains
  subroutine twice(x, t)
    integer :: x(0:, :)
    character(*), optional :: t(:)
    x(0, :) = 2 * x(1, :)
    if (present(t)) t(2) = t(1)
  end subroutine
end program
