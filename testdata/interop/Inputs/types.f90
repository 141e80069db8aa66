program caller
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: compiler_version
  use fortran_types
  implicit none
  integer(c_intptr_t), parameter :: one = 1
  integer, target :: a(4, 5)
  logical(c_bool) :: flag, flags(9)
  integer(c_int8_t) :: byte
  integer(c_intptr_t) :: n
  real(c_double) :: x
  complex :: z
  complex(c_double) :: cell = (1, 2), old
  type(c_ptr) :: p
  character(8) :: fault
  type entry
    complex :: z
    real :: weight
  end type
  type(entry) :: entries(3)
  integer, allocatable :: none(:, :)
  integer :: i

  a = reshape([(i, i = 1, 20)], shape(a))
  call get_command_argument(1, fault)
  print '(a)', 'printed before'
  if (fault == 'size') print *, corner(a(1:2, 1:3))
  if (fault == 'stride') print *, last(a(:, 1))
  if (fault == 'assumed') call forget_size(a)
  if (fault == 'bytes') call pairs(entries%z)

  call scalars(.true._c_bool, -3_c_int8_t, -one, 0.5d0, (1.0, 2.0), c_loc(a), flag, byte, n, x, z, p)
  if (.not. flag .or. byte /= -3 .or. n /= -1 .or. x /= 0.5 .or. z /= (1, 2) .or. .not. c_associated(p, c_loc(a))) error stop 1
  if (is_odd(6) .or. .not. is_odd(7)) error stop 2
  call exchange(cell, (3d0, 4d0), old)
  if (cell /= (3, 4) .or. old /= (1, 2)) error stop 3
  if (corner(a(2:4, 1:5:4)) /= a(4, 5)) error stop 4
  if (last(a(4:1:-2, 3)) /= a(2, 3)) error stop 5
  if (element(a(4:1:-1, 1:5:2), 2 * one, one) /= a(3, 5)) error stop 6
  if (elements(a(1:4:2, :)) /= 10 .or. elements(a(1, 1)) /= 1) error stop 7

  ! A stride that is never taken may be anything, and so may the bounds of an empty section.
  if (last(a(2, 3:3)) /= a(2, 3)) error stop 8
  do i = -3, 2
    if (length(flags(3:i:2)) /= 0 .or. elements(a(3:i, :)) /= 0) error stop 9
    ! gfortran gives 3:1 the extent -1, which in the last dimension is the mark of an assumed size.
    if (i == 1 .and. index(compiler_version(), 'GCC') > 0) cycle
    if (elements(a(:, 3:i)) /= 0) error stop 10
    allocate(none(2, 3:i))
    if (elements(none) /= 0) error stop 11
    deallocate(none)
  end do
  print '(a)', 'all agree'
contains
  subroutine forget_size(b)
    integer :: b(4, *)
    print *, elements(b)
  end subroutine
end program
