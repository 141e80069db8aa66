! RUN: %fortran %s | diff - %S/directives.out
! Directives become attributes of loops, calls and arguments. None of them changes a result.
program directives
  implicit none
  interface
    subroutine first_word(x)
      integer :: x(*)
      !dir$ ignore_tkr x
    end subroutine
  end interface
  integer :: a(8), i, j
  a = 0
  !dir$ unroll 2
  do i = 1, 8
    a(i) = i
  end do
  !dir$ ivdep
  !dir$ vector always
  do i = 1, 4
    !dir$ prefetch a(i + 4)
    a(i) = a(i + 4) + twice(i)
  end do
  !dir$ novector
  !dir$ nounroll
  do i = 1, 8
    if (a(i) > 12) exit
  end do
  !dir$ unroll_and_jam 2
  do concurrent(j=1:2)
    a(j) = -a(j)
  end do
  !dir$ forceinline
  j = twice(i)
  !dir$ noinline
  call first_word(1.0)
  print *, a, i, j
contains
  integer function twice(n)
    integer, intent(in) :: n
    twice = 2 * n
  end function
end program

subroutine first_word(x)
  integer :: x(*)
  print '(z8)', x(1)
end subroutine
