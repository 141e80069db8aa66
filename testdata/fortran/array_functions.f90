! RUN: %fortran %s | diff - %S/array_functions.out
! Functions returning explicit-shape, allocatable, pointer and derived-type results.
module array_functions_m
  implicit none
  type span
    integer :: lo, hi
    real(8) :: mean
  end type
contains
  pure function outer(x, y) result(r)
    integer, intent(in) :: x(:), y(:)
    integer :: r(size(x), size(y)), j
    do j = 1, size(y)
      r(:,j) = x*y(j)
    end do
  end function
  recursive function digits_of(n) result(r)
    integer, intent(in) :: n
    integer, allocatable :: r(:)
    if (n < 10) then
      r = [n]
    else
      r = [digits_of(n/10), mod(n, 10)]
    end if
  end function
  function odd(x) result(p)
    integer, target, intent(in) :: x(:)
    integer, pointer :: p(:)
    p(0:) => x(::2)
  end function
  type(span) function summary(x)
    integer, intent(in) :: x(:)
    summary = span(minval(x), maxval(x), sum(x)/real(size(x), 8))
  end function
end module
program array_functions
  use array_functions_m
  implicit none
  integer, target :: v(5) = [3, 1, 4, 1, 5]
  integer, pointer :: p(:)
  print '(*(1x,i0))', outer(v(5:1:-2), digits_of(27))
  print '(*(1x,i0))', digits_of(90210), shape(outer(v(2:1), v))
  p => odd(v)
  print '(*(1x,i0))', lbound(p), p(2), p
  print '(2i3,f6.2)', summary(odd(v) + 1)
end program
