! RUN: %fortran %s | diff - %S/select_type_dispatch.out
! Type-bound calls and select type on polymorphic scalars and sections.
module select_type_dispatch_m
  implicit none
  type figure
    integer :: w = 1
  contains
    procedure :: area => figure_area
  end type
  type, extends(figure) :: rect
    integer :: h = 2
  contains
    procedure :: area => rect_area
  end type
  type, extends(rect) :: brick
    real(8) :: depth = 3
  end type
contains
  integer function figure_area(s)
    class(figure), intent(in) :: s
    figure_area = s%w**2
  end function
  integer function rect_area(s)
    class(rect), intent(in) :: s
    rect_area = s%w*s%h
  end function
  subroutine report(x)
    class(figure), intent(in) :: x(:)
    integer :: i
    print '(a,*(1x,i0))', 'areas', (x(i)%area(), i = 1, size(x))
    select type (x)
    class is (rect)
      print '(a,*(1x,i0))', 'some rect', (x(i)%h, i = 1, size(x))
    type is (brick)
      print '(a,*(f5.1))', 'brick', (x(i)%depth, i = 1, size(x))
    class default
      print '(a)', 'figure'
    end select
  end subroutine
end module
program select_type_dispatch
  use select_type_dispatch_m
  implicit none
  class(figure), allocatable :: s(:)
  call report([figure(3), figure(4)])
  allocate(s, source=[rect(1, 5), rect(2, 6), rect(3, 7)])
  call report(s(3:1:-2))
  deallocate(s)
  allocate(brick :: s(2))
  call report(s)
end program
