! Powers have the very bits that flang gives them.
! RUN: flang %s -o %t && %t > %t.expected
! RUN: %fortran %s | diff - %t.expected
program powers
  complex :: a = (1.1, -2.3)
  complex(8) :: b = (1.1d0, -2.3d0)
  real :: x = 1.1
  integer :: i = -7
  integer(8) :: k = 13
  print *, a**a, a**i, a**k
  print *, b**b, b**i, b**k
  print *, x**i, x**k, i**3, k**i
end program
