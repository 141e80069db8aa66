! Arguments that are apart in one call may meet in the next, in small procedures and in large ones.
! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang-22 -fc1 -emit-fir %s -o - | %memlower -o large.ll
! RUN: grep -v ballast %s >small.f90 && flang-22 -fc1 -emit-fir small.f90 -o - | %memlower -o small.ll
! RUN: for size in small large; do for version in 14 22; do \
! RUN:   clang-$version -w -O2 -c $size.ll -o program.o && flang-22 program.o -o program && \
! RUN:   ./program | FileCheck %s || exit; done; done
! RUN: not grep -E 'noinline|noalias %%arg' small.ll
! RUN: grep -E '^define.*noalias %%arg0.*noinline' large.ll | count 3
module across_calls_m
  implicit none
  integer :: shared(3)
contains
  subroutine step(old, new)
    integer :: old(4), new(4), j
    do j = 1, 4
      new(j) = old(j) + old(5 - j)
    end do
    include 'Inputs/ballast.inc'
  end subroutine
  subroutine march(buffers, current)
    integer :: buffers(4, 2), current, trip
    do trip = 1, 6
      call step(buffers(:, current), buffers(:, 3 - current))
      current = 3 - current
    end do
  end subroutine
  subroutine add(to, from)
    integer :: to(2), from(2), j
    do j = 1, 2
      to(j) = to(j) + from(j)
    end do
    include 'Inputs/ballast.inc'
  end subroutine
  subroutine bump_or_sum(x, trip)
    integer :: x, trip
    if (mod(trip, 2) == 1) x = x + 1
    if (mod(trip, 2) == 0) x = shared(1) + shared(2)
    include 'Inputs/ballast.inc'
  end subroutine
end module

program across_calls
  use across_calls_m
  implicit none
  integer :: buffers(4, 2), sums(2, 100), one, current, i
  one = 1 + command_argument_count()

  buffers = 1
  current = one
  call march(buffers, current)
  print *, buffers  ! CHECK: 64 64 64 64 32 32 32 32

  sums = 1
  do i = 2, 100 * one
    call add(sums(:, i), sums(:, i - 1))
  end do
  print *, sums(:, 100), sum(sums)  ! CHECK-NEXT: 100 100 10100

  shared = 1
  do i = 1, 6
    call bump_or_sum(shared(merge(one, one + 2, mod(i, 2) == 1)), i)
  end do
  print *, shared  ! CHECK-NEXT: 4 1 5
end program
