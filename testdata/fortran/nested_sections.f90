! RUN: %fortran %s | diff - %S/nested_sections.out
! Sections of sections, losing a dimension at each step.
program nested_sections
  implicit none
  integer :: a(0:5, 7, -1:3), i, j, k
  do k = -1, 3
    do j = 1, 7
      do i = 0, 5
        a(i,j,k) = 100*(k+2) + 10*j + i
      end do
    end do
  end do
  call three(a(5:0:-1, 1:7:2, 0:))
  print '(a,*(1x,i0))', 'zeroed', count(a == 0), findloc(a, 0), findloc(a, 0, back=.true.)
contains
  subroutine three(x)
    integer, intent(inout) :: x(:, 2:, :)
    print '(a,*(1x,i0))', 'three', shape(x), x(1,2,1), x(6,5,4)
    call two(x(2::2, 4, 4:1:-1))
  end subroutine
  subroutine two(x)
    integer, intent(inout) :: x(0:, :)
    print '(a,*(1x,i0))', 'two', shape(x), x
    call one(x(1, ::3))
  end subroutine
  subroutine one(x)
    integer, intent(inout) :: x(:)
    print '(a,*(1x,i0))', 'one', size(x), x(size(x):1:-1)
    x = 0
  end subroutine
end program
