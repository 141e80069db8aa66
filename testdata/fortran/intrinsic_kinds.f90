! RUN: %fortran %s | diff - %S/intrinsic_kinds.out
! The numeric and bit intrinsics, on each kind that the runtime can print.
program intrinsic_kinds
  implicit none
  call real4(0.625_4, -2.5_4, (0.5_4, -1.25_4), 3)
  call real8(0.625_8, -2.5_8, (0.5_8, -1.25_8), 3)
  call real10(0.625_10, -2.5_10, (0.5_10, -1.25_10), 3)
  call integer1(37_1, -5_1, 3)
  call integer2(37_2, -5_2, 3)
  call integer8(37_8, -5_8, 3)
  call integer16(37_16, -5_16, 3)
contains
  subroutine real4(x, y, z, n)
    real(4) :: x, y
    complex(4) :: z
    integer :: n
    print 1, aint(y), anint(y), mod(y, x), modulo(y, 2 * x + 1), sign(x, y), dim(x, y), max(x, y), fraction(y), scale(x, n)
    print *, nint(y), nint(y, 8), nint(y, 1), floor(y), ceiling(y, 8), int(y, 16), exponent(y), nearest(x, y) > x
    print 1, x**n, x**int(n, 8), x**int(n, 1), x**y, hypot(x, y), atan2(x, y), erf(x), erfc_scaled(x), gamma(x), log_gamma(x)
    print 1, tan(x), acos(x), sinh(x), atanh(x), log10(x), sind(x), cospi(x), rrspacing(x) / 2.0_4**digits(x)
    print 1, z * z, z / (z + 1), z**n, z**int(n, 8), z**z, abs(z), sqrt(z), exp(z), log(z), cos(z), tanh(z), asin(z), conjg(-z)
1   format (8f10.4)
  end subroutine
  subroutine real8(x, y, z, n)
    real(8) :: x, y
    complex(8) :: z
    integer :: n
    print 1, aint(y), anint(y), mod(y, x), modulo(y, 2 * x + 1), sign(x, y), dim(x, y), max(x, y), fraction(y), scale(x, n)
    print *, nint(y), nint(y, 8), nint(y, 1), floor(y), ceiling(y, 8), int(y, 16), exponent(y), nearest(x, y) > x
    print 1, x**n, x**int(n, 8), x**int(n, 1), x**y, hypot(x, y), atan2(x, y), erf(x), erfc_scaled(x), gamma(x), log_gamma(x)
    print 1, tan(x), acos(x), sinh(x), atanh(x), log10(x), sind(x), cospi(x), rrspacing(x) / 2.0_8**digits(x)
    print 1, z * z, z / (z + 1), z**n, z**int(n, 8), z**z, abs(z), sqrt(z), exp(z), log(z), cos(z), tanh(z), asin(z), conjg(-z)
1   format (8f10.4)
  end subroutine
  subroutine real10(x, y, z, n)
    real(10) :: x, y
    complex(10) :: z
    integer :: n
    print 1, aint(y), anint(y), mod(y, x), modulo(y, 2 * x + 1), sign(x, y), dim(x, y), max(x, y), fraction(y), scale(x, n)
    print 1, x**n, x**int(n, 8), abs(y), z * z, z / (z + 1), conjg(-z)
1   format (8f10.4)
  end subroutine
  subroutine integer1(i, j, n)
    integer(1) :: i, j
    integer :: n
    print *, i / j, mod(i, j), modulo(i, j), j**n, i**j, sign(i, j), abs(j), dim(i, j), real(j), real(j, 10)
    print *, ishft(j, -n), ishftc(i, n, 6), shifta(j, 1), dshiftl(i, j, n), ibits(i, 2, n), ibclr(j, n), maskr(n, 1)
    print *, leadz(i), trailz(i + 3), popcnt(j), poppar(i), btest(i, 2), bge(i, j), merge_bits(i, j, 15_1)
  end subroutine
  subroutine integer2(i, j, n)
    integer(2) :: i, j
    integer :: n
    print *, i / j, mod(i, j), modulo(i, j), j**n, i**j, sign(i, j), abs(j), dim(i, j), real(j), real(j, 10)
    print *, ishft(j, -n), ishftc(i, n, 6), shifta(j, 1), dshiftl(i, j, n), ibits(i, 2, n), ibclr(j, n), maskr(n, 2)
    print *, leadz(i), trailz(i + 3), popcnt(j), poppar(i), btest(i, 2), bge(i, j), merge_bits(i, j, 15_2)
  end subroutine
  subroutine integer8(i, j, n)
    integer(8) :: i, j
    integer :: n
    print *, i / j, mod(i, j), modulo(i, j), j**n, i**j, sign(i, j), abs(j), dim(i, j), real(j), real(j, 10)
    print *, ishft(j, -n), ishftc(i, n, 6), shifta(j, 1), dshiftl(i, j, n), ibits(i, 2, n), ibclr(j, n), maskr(n, 8)
    print *, leadz(i), trailz(i + 3), popcnt(j), poppar(i), btest(i, 2), bge(i, j), merge_bits(i, j, 15_8)
  end subroutine
  subroutine integer16(i, j, n)
    integer(16) :: i, j
    integer :: n
    print *, i / j, mod(i, j), modulo(i, j), sign(i, j), abs(j), dim(i, j), real(j), real(j, 10)
    print *, ishft(j, -n), ishftc(i, n, 6), shifta(j, 1), dshiftl(i, j, n), ibits(i, 2, n), ibclr(j, n), maskr(n, 16)
    print *, leadz(i), trailz(i + 3), popcnt(j), poppar(i), btest(i, 2), bge(i, j), merge_bits(i, j, 15_16)
  end subroutine
end program
