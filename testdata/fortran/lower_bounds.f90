! RUN: %fortran %s | diff - %S/lower_bounds.out
! Lower bounds other than 1 through each kind of dummy argument.
program lower_bounds
  implicit none
  integer, allocatable :: h(:,:)
  integer :: a(-2:1, 0:2), i, j
  do j = 0, 2
    do i = -2, 1
      a(i,j) = 10*i + j
    end do
  end do
  call plain(a)
  call shifted(a, 5)
  call shifted(a(1:-2:-2, 1:), -7)
  call explicit(a, -1, 4)
  allocate(h, source=a)
  call kept(h)
  deallocate(h)
  allocate(h(3:2, -4:-3))
  call kept(h)
contains
  subroutine plain(x)
    integer, intent(in) :: x(:,:)
    print '(a,*(1x,i0))', 'plain', lbound(x), ubound(x), x(1,1), x(4,3)
  end subroutine
  subroutine shifted(x, l)
    integer, intent(in) :: l, x(l:, 0:)
    print '(a,*(1x,i0))', 'shifted', lbound(x), ubound(x), x(l,0), x(l+1,1)
  end subroutine
  subroutine explicit(x, l, u)
    integer, intent(in) :: l, u, x(l:u, 2:*)
    print '(a,*(1x,i0))', 'explicit', lbound(x), x(l,2), x(u,3), x(0:2,3)
  end subroutine
  subroutine kept(x)
    integer, allocatable, intent(in) :: x(:,:)
    print '(a,*(1x,i0))', 'kept', lbound(x), ubound(x), size(x)
    if (size(x) > 0) print '(*(1x,i0))', x(-2,0), x(1,:)
  end subroutine
end program
