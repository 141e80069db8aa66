! RUN: %fortran %s | diff - %S/initial_targets.out
! Pointers whose boxes are constants.
module targets
  implicit none
  type item
    complex :: z = (5, 6)
    character(4) :: name = 'wxyz'
  end type
  integer :: i
  integer, target :: grid(-1:2, 0:2) = reshape([(i, i = 1, 12)], [4, 3])
  type(item), target :: items(0:3)
  character(5), target :: words(3) = ['alpha', 'bravo', 'delta']
  integer, pointer :: whole(:, :) => grid, back(:) => grid(2:-1:-2, 1), one => grid(0, 2)
  character(2), pointer :: middles(:) => words(3:1:-1)(2:3)
  character(:), pointer :: word => words(2)
  type(item), pointer :: rest(:) => items(1:3)
  class(item), pointer :: first => items(0)
  class(*), pointer :: nothing(:) => null()
  type holder
    integer, pointer :: row(:) => grid(1, 0:2)
    class(item), allocatable :: spare(:)
  end type
end module
program initial_targets
  use targets
  implicit none
  type(holder) :: h
  print *, lbound(whole), ubound(whole), whole(2, 2), back, one
  print *, middles, word, len(word)
  print *, lbound(rest), size(rest), rest(3)%name, first%z, associated(nothing)
  print *, h%row, allocated(h%spare)
end program
