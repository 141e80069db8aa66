! RUN: %fortran %s | diff - %S/complex_parts.out
! Real and imaginary parts as arrays, and complex values as arguments and results.
program complex_parts
  implicit none
  complex :: z(6)
  complex(8), allocatable :: w(:,:)
  integer :: i
  z = [(cmplx(i, -2*i), i = 1, 6)]
  print '(*(f7.1))', z%re
  print '(*(f7.1))', z(6:1:-2)%im
  z(2:4)%im = z(4:6)%re
  print '(*(f7.1))', z
  allocate(w(0:1, 3))
  w = reshape(z, [2, 3])
  w(1,:)%re = 0.5d0
  call parts(w(:, 3:1:-2))
  print '(*(f7.1))', turn4(z(1)), turn8(w(0,2), (2d0, 0d0)), z(2)*conjg(z(1))/(0.0, 2.0)
  print '(*(f7.1))', z(1:2) + z(6:5:-1), z(3) - z(1), abs(z(5:6)%im - z(1:2)%re)
  print '(*(l2))', z(::2) == (1.0, -2.0), z(:3)%im > 0.0
contains
  subroutine parts(x)
    complex(8), intent(in) :: x(:,:)
    print '(*(f7.1))', x%re, x(2,:)%im
  end subroutine
  complex function turn4(x)
    complex, value :: x
    turn4 = x*(0.0, 1.0)
  end function
  complex(8) function turn8(x, s)
    complex(8), value :: x, s
    turn8 = -x*s
  end function
end program
