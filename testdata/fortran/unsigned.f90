! RUN: flang-22 -fc1 -emit-fir -funsigned %s -o %t.fir && %fortran %t.fir | diff - %S/unsigned.out
program unsigned_integers
  implicit none
  type counter
    unsigned(1) :: small = 200u_1
    unsigned(8) :: large = 18446744073709551615u_8
  end type
  unsigned :: a(3) = [1u, 4000000000u, 7u], b
  unsigned(2), parameter :: table(2, 2) = reshape([1u_2, 65535u_2, 3u_2, 4u_2], [2, 2])
  unsigned(16) :: wide
  type(counter) :: c
  class(*), allocatable :: any
  b = a(2)
  wide = uint(c%large, 16) * 3u_16
  print *, b / 3u, mod(b, 7u), b > 5u, -b, b + b, int(b, 8), wide, c
  print *, shiftr(b, 4), shifta(b, 4), iand(b, 65535u), not(b), ishftc(b, 3), table(2, :)
  print *, sum(a), maxval(a), maxloc(a), cshift(a, 1), a(3:1:-1), merge(a, 0u, a > 5u), halved(c%small)
  select case (b)
  case (1u:5u)
    print *, 'small'
  case (4000000000u)
    print *, 'exact'
  case default
    print *, 'other'
  end select
  any = b
  select type (any)
  type is (integer)
    print *, 'signed'
  type is (unsigned)
    print *, 'unsigned', any
  end select
contains
  unsigned(1) function halved(n)
    unsigned(1), value :: n
    halved = n / 2u_1
  end function
end program
