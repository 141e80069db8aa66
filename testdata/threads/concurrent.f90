! DO CONCURRENT on threads. Each line ends with the number of teams that its loop started.
! RUN: clang-22 -c %S/Inputs/team.c -o %t.o && %fortran %s --threads %t.o | FileCheck %s
! RUN: mkdir -p %t && flang-22 -fc1 -emit-fir -module-dir %t %s -o %t.fir
! RUN: %memlower --threads --opaque-pointers %t.fir -o %t.ll
! RUN: %S/Inputs/race-check %t.ll -lflang_rt.runtime | FileCheck %s
module helpers
  implicit none
  integer :: seen = 0, global
  interface
    integer function teams_started() bind(c)
    end function
  end interface
contains
  subroutine report(name, ok)
    character(*) :: name
    logical :: ok
    print '(a, l2, i2)', name, ok, teams_started() - seen
    seen = teams_started()
  end subroutine
  pure integer function read_global()
    read_global = global
  end function
  pure subroutine scale(column, by)
    integer, intent(inout) :: column(:)
    integer, intent(in) :: by(:)
    column = column * by
  end subroutine
  subroutine small(c, n)
    integer :: n, c(n, n), i, k
    do concurrent (i = 1:n)
      do k = 1, n
        c(k, i) = k
      end do
    end do
  end subroutine
end module

program main
  use helpers
  implicit none
  integer, parameter :: n = 60000, m = 100
  integer :: i, j, k, t, found, w(2), total, top, bottom, all_bits, any_bits, odd_bits, histogram(0:1)
  integer :: a(n), b(n), work(m), x(m, m), y(m, m), z(m, m)
  integer, allocatable :: c(:)
  integer, pointer :: p(:), q(:)
  logical :: every, some, same, differ
  real :: least
  complex :: turn
  a = [(i, i = 1, n)]

  ! CHECK: scalars T 1
  found = -1
  do concurrent (i = n:1:-1)
    t = 0
    do k = 1, 3
      t = t + a(i)
    end do
    b(i) = t
    if (i == 40000) found = t
  end do
  call report('scalars', all(b == 3 * a) .and. found == 120000)

  ! Each element, and each half of a complex number, has a trip of its own.
  ! CHECK-NEXT: parts T 1
  histogram = 0
  turn = 0
  do concurrent (i = 1:n)
    if (mod(i, n - 1) == 1) histogram(i / n) = i
    if (i == 2) turn%re = 3
    if (i == n - 2) turn%im = 4
  end do
  call report('parts', all(histogram == [1, n]) .and. turn == (3, 4))

  ! CHECK-NEXT: locals T 1
  t = 5
  w = [7, 8]
  allocate(c(n))
  do concurrent (i = 1:n) local(t) local_init(w) shared(c)
    t = i
    w(1) = w(1) + t
    c(i) = w(1)
    c(i) = c(i) + w(2)
  end do
  call report('locals', all(c == a + 15) .and. t == 5 .and. w(1) == 7)

  ! CHECK-NEXT: reductions T 1
  total = 7; top = 0; bottom = n; least = 9; turn = (2, 0)
  all_bits = -1; any_bits = 0; odd_bits = 1
  every = .true.; some = .false.; same = .true.; differ = .true.
  do concurrent (j = 1:2, i = 2:n, j == 2) reduce(+:total) reduce(max:top) reduce(min:bottom, least) reduce(*:turn) &
      reduce(iand:all_bits) reduce(ior:any_bits) reduce(ieor:odd_bits) &
      reduce(.and.:every) reduce(.or.:some) reduce(.eqv.:same) reduce(.neqv.:differ)
    total = total + i
    top = max(top, i)
    bottom = min(bottom, i)
    least = min(least, real(i))
    turn = turn * (0, 1)
    all_bits = iand(all_bits, ior(i, 64))
    any_bits = ior(any_bits, i)
    odd_bits = ieor(odd_bits, i)
    every = every .and. i /= 50000
    some = some .or. i == 50000
    same = same .eqv. i /= 50000
    differ = differ .neqv. i == 50000
  end do
  call report('reductions', total == 1800030006 .and. top == n .and. bottom == 2 .and. least == 2 .and. &
      turn == (0, -2) .and. all_bits == 64 .and. any_bits == 65535 .and. odd_bits == n .and. &
      some .and. .not. (every .or. same .or. differ))

  ! CHECK-NEXT: columns T 1
  x = reshape(a(:m * m), [m, m])
  y = mod(x, 7)
  do concurrent (j = 1:m)
    z(:, j) = 0
    do k = 1, m
      do i = 1, m
        z(i, j) = z(i, j) + x(i, k) * y(k, j)
      end do
    end do
    call scale(z(:, j), b(:m))
  end do
  call report('columns', all(z == matmul(x, y) * spread(b(:m), 2, m)))

  ! CHECK-NEXT: small T 0
  call small(z, 4)
  call report('small', z(8, 1) == 4)

  ! Fortran allows each of these, and threads would race in them.
  ! CHECK-NEXT: work array T 0
  do concurrent (i = 1:n)
    work(mod(i, m) + 1) = i
    b(i) = work(mod(i, m) + 1)
  end do
  call report('work array', all(b == a))

  ! CHECK-NEXT: neighbours T 0
  do concurrent (i = 1:n - 1)
    c(i) = 1
    c(i + 1) = i
    b(i) = c(i) + c(i + 1)
  end do
  call report('neighbours', all(b(:n - 1) == a(2:)))

  ! CHECK-NEXT: window T 0
  do concurrent (i = 1:n - 1)
    b(i:i + 1) = i
    c(i) = b(i) + b(i + 1)
  end do
  call report('window', all(c(:n - 1) == 2 * a(:n - 1)))

  ! CHECK-NEXT: pointers T 0
  allocate(p(n + 1))
  q => p(2:)
  do concurrent (i = 1:n)
    p(i) = 1
    q(i) = i
    b(i) = p(i) + q(i)
  end do
  call report('pointers', all(b == a + 1))

  ! CHECK-NEXT: module variable T 0
  do concurrent (i = 1:n)
    global = i
    b(i) = read_global()
  end do
  call report('module variable', all(b == a))

  ! CHECK-NEXT: array reduction T 0
  histogram = 0
  do concurrent (i = 1:n) reduce(+:histogram)
    histogram(mod(i, 2)) = histogram(mod(i, 2)) + 1
  end do
  call report('array reduction', all(histogram == n / 2))
end program
