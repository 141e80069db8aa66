! RUN: %fortran %s | diff - %S/cray_pointers.out
! A Cray pointer is an integer, and its pointee takes its bounds from its own declaration.
program cray_pointers
  implicit none
  type pair
    sequence
    integer :: a, b
  end type
  integer :: store(6) = [1, 2, 3, 4, 5, 6], grid(2, 0:2), rest(*), one
  character(8) :: text = 'abcdefgh'
  character(2) :: twos(4)
  type(pair) :: pairs(3)
  pointer (p, grid), (q, rest), (r, one), (s, twos), (t, pairs)
  p = loc(store)
  q = p + 8
  r = loc(store(6))
  s = loc(text)
  t = p
  grid(2, 1) = 40
  one = -one
  print *, store, grid(:, 2), rest(1:3), twos(3), pairs%b
  call sized(2)
contains
  subroutine sized(n)
    integer :: n, window(n, n)
    pointer (w, window)
    w = loc(store(2))
    print *, window(:, 2), shape(window), grid(1, 0)
  end subroutine
end program
