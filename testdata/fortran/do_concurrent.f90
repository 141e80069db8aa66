! RUN: %fortran %s | diff - %S/do_concurrent.out
! Concurrent loops, and the trip counts and final values of ordinary loops.
program do_concurrent
  implicit none
  integer :: a(0:4, 3), i, j
  a = 0
  do concurrent (i = 0:4:2, j = 3:1:-1, i + j /= 3)
    a(i,j) = 10*i + j
  end do
  call fill(a(3:1:-2, :))
  print '(5i4)', a
  call trips(1, 10, 4)
  call trips(10, 1, -4)
  call trips(5, 4, 1)
  call trips(5, 4, 3)
  call trips(-3, -3, -7)
contains
  subroutine fill(x)
    integer, intent(inout) :: x(:,:)
    integer :: c
    do concurrent (c = 1:size(x, 2))
      block
        integer :: t(c)
        t = c
        x(:,c) = [sum(t), -c]
      end block
    end do
  end subroutine
  subroutine trips(lo, hi, by)
    integer, intent(in) :: lo, hi, by
    integer :: k, n
    n = 0
    do k = lo, hi, by
      n = n + 1
    end do
    print '(a,i0,a,i0)', 'trips ', n, ' final ', k
  end subroutine
end program
