! RUN: flang-22 -fc1 -emit-fir -funsigned %s -o %t.fir && %fortran %t.fir | FileCheck %s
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

! CHECK: 1333333333 3 T 294967296 3705032704 4000000000 55340232221128654845 200
! CHECK-NEXT: 18446744073709551615
! CHECK-NEXT: 250000000 4276531840 10240 294967295 1935228935 65535 4
! CHECK-NEXT: 4000000008 4000000000 2 4000000000 7 1 7 4000000000 1 0 4000000000 7 100
! CHECK-NEXT: exact
! CHECK-NEXT: unsigned 4000000000
