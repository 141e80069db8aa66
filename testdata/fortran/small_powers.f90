! Small constant powers need no call, and have the bits that flang -O2 gives them.
! RUN: flang-22 -O2 %s -o %t && %t >%t.expected
! RUN: %fortran %s | diff - %t.expected
! RUN: flang-22 -fc1 -emit-fir %s -o - | %memlower | not grep -E 'pow[ik]|llvm.pow'
program small_powers
  implicit none
  integer, parameter :: minus1 = -1, minus3 = -3, minus8 = -8
  real, volatile :: r
  real(8), volatile :: d
  complex, volatile :: c
  complex(8), volatile :: z
  integer :: i
  do i = 1, 40
    r = 0.37 * i - 5
    d = 0.37d0 * i - 5
    c = cmplx(r, 1.1 - 0.13 * i)
    z = cmplx(d, 1.1d0 - 0.13d0 * i, 8)
    print '(*(z9))', r**0, r**1, r**2, r**3, r**4, r**5_8, r**7, r**8, r**minus1, r**minus3, r**minus8, r**3.0
    print '(*(z17))', d**2, d**4, d**6, d**minus3, d**2d0, d**3d0
    print '(*(z9))', c**0, c**1, c**2, c**3, c**5_8, c**8, c**minus1, c**minus3
    print '(*(z17))', z**2, z**4, z**7, z**minus1, z**minus8
  end do
end program
