! RUN: %fortran %s | diff - %S/concurrent_locality.out
! Locality of every kind of variable in DO CONCURRENT, and reductions.
program concurrent_locality
  implicit none
  type point
    integer :: x = 7
    integer, allocatable :: list(:)
  end type
  type plain
    integer :: x = 7
  end type
  integer, target :: results(4)
  integer :: i, j, scalar, fixed(2), total, top, sums(2)
  integer, pointer :: p, q(:)
  logical :: all_small
  complex :: z
  character(3) :: word
  type(plain) :: record
  scalar = 5
  fixed = [10, 20]
  word = 'abc'
  q => results
  do concurrent(i=1:4) local(p, record) local_init(scalar, fixed, word, q) shared(results)
    p => q(i)
    scalar = scalar + i
    fixed(1) = fixed(2) + scalar
    word(2:2) = achar(48 + i)
    record%x = i
    p = fixed(1) + index(word, '3') + record%x
  end do
  print *, results, scalar, fixed, word
  total = 0
  top = -1
  all_small = .true.
  z = 1
  sums = 0
  do concurrent(i=1:4, j=3:1:-2, i /= j) reduce(+:total, sums) reduce(max:top) reduce(.and.:all_small) reduce(*:z)
    total = total + i * j
    sums = sums + [i, j]
    top = max(top, results(i))
    all_small = all_small .and. i < 4
    z = z * (0, 1)
  end do
  print *, total, sums, top, all_small, z
  call sized(3, 'hello')
contains
  subroutine sized(n, text)
    integer :: n, work(n), k
    character(*) :: text
    character(n) :: copy
    work = 1
    copy = text
    do concurrent(k=1:n) local_init(work) local(copy)
      work(k) = k
      copy = text(k:)
      results(k) = sum(work) + iachar(copy(1:1))
    end do
    print *, results, work, copy
    do concurrent(k=1:n)
      block
        integer :: inner(k)
        inner = k
        if (k == 2) cycle
        results(k) = sum(inner)
      end block
    end do
    print *, results
  end subroutine
end program
