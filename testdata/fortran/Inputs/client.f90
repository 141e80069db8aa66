module squares_m
  use library
  implicit none
  type, extends(shape) :: square
    real :: side
  contains
    procedure :: area
  end type
contains
  complex function area(self, scale)
    class(square), intent(in) :: self
    complex, value :: scale
    area = self%side**2 * scale
  end function
end module

program client
  use squares_m
  implicit none
  type(square) :: shapes(3)
  type(mixed) :: m
  integer, pointer :: p(:)
  integer :: count
  real(8) :: total
  character(2) :: dashes
  common /tally/ count, total
  shapes = [square('one', 1), square('two', 2), square('tri', 3)]
  call survey(shapes(3:1:-2), reshape([1d0], [1, 1]))
  print *, shapes(2)%label('?')
  print *, crowded((1d0, 7d0), (2d0, 6d0), (3d0, 5d0), 4d0, (5d0, 3d0), (6.0_10, 2.0_10), (7.0, 1.0))
  print *, extended(-3_1, .true._1, 'A', 0.5_2)
  m = grown(shared)
  print *, m%tag, m%z, m%wide, m%list
  m = grown(m, 9)
  p => every_other(table)
  dashes = '--'
  print *, m%list, squares(3), odd, p, lbound(p), joined('<', 2, filler, '>>>')
  count = 5
  total = 1.5
  call old_style(-2, *10)
  print *, 'not reached'
10 print *, count, total
contains
  character(2) function filler()
    filler = dashes
  end function
end program
