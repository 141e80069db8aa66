! RUN: %fortran %s | diff - %S/component_sections.out
! Arrays formed by one component of every element; the stride is not the element size.
program component_sections
  implicit none
  type inner
    integer(1) :: tag
    real(8) :: c
  end type
  type outer
    integer(2) :: x
    type(inner) :: b(3)
    integer :: w(0:2)
  end type
  type(outer), target :: a(5)
  real(8), pointer :: p(:)
  integer :: i, j
  do i = 1, 5
    a(i)%x = int(i, 2)
    a(i)%w = [i, 10*i, 100*i]
    do j = 1, 3
      a(i)%b(j) = inner(int(j, 1), i + 0.25d0*j)
    end do
  end do
  print '(*(1x,i0))', a%x
  print '(*(1x,i0))', a(5:1:-2)%w(1)
  print '(*(f7.2))', a%b(2)%c
  print '(*(f7.2))', a(4)%b(3:1:-1)%c
  p => a(2:4)%b(3)%c
  p = -p
  a(1) = a(4)
  call through(a(::2))
contains
  subroutine through(t)
    type(outer), intent(in) :: t(0:)
    print '(*(f7.2))', t%b(3)%c, sum(t(1:)%b(1)%c)
    print '(*(1x,i0))', t(2)%w(2), t(2:0:-1)%w(0), t(1)%b%tag
  end subroutine
end program
