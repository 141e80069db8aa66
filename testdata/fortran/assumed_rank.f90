! RUN: %fortran %s | diff - %S/assumed_rank.out
! Assumed rank and assumed type: queries, forwarding, and changes of attribute and dynamic type.
module assumed_rank_m
  use iso_c_binding
  implicit none
  type base
    integer :: n = 1
  end type
  type, extends(base) :: child
    real(8) :: x = 2
  end type
contains
  subroutine describe(a)
    type(*), dimension(..), optional :: a
    if (.not. present(a)) then
      print *, 'absent'
    else
      print *, rank(a), size(a), shape(a), lbound(a), ubound(a), is_contiguous(a)
    end if
  end subroutine
  subroutine owned(a)
    integer, allocatable :: a(..)
    print *, allocated(a), lbound(a), ubound(a, 1)
    call describe(a)
    call packed(a)
    select rank (a)
    rank (2)
      deallocate (a)
      allocate (a(5:6, 1), source=8)
    end select
  end subroutine
  subroutine packed(a)
    integer, contiguous, target :: a(..)
    integer, pointer :: flat(:)
    call c_f_pointer(c_loc(a), flat, [size(a)])
    print *, flat, sizeof(a)
  end subroutine
  subroutine aimed(p)
    class(base), pointer, intent(in) :: p(..)
    print *, associated(p), storage_size(p), lbound(p)
    call exact(p)
    call anything(p)
  end subroutine
  subroutine exact(a)
    type(base) :: a(..)
    print *, storage_size(a), shape(a)
  end subroutine
  subroutine anything(a)
    class(*) :: a(..)
    select rank (a)
    rank (0)
      print *, 'scalar', storage_size(a)
    rank (1)
      select type (a)
      type is (child)
        print *, a%x
      type is (character(*))
        print *, len(a), a
      end select
    end select
  end subroutine
  subroutine strings(a)
    character(*) :: a(..)
    print *, len(a), rank(a)
    call anything(a)
  end subroutine
  subroutine open_ended(a)
    integer :: a(2, *)
    call describe(a)
    call unbounded(a)
  end subroutine
  subroutine unbounded(a)
    integer :: a(..)
    select rank (a)
    rank (*)
      print *, 'assumed size', a(3)
    rank (2)
      print *, 'matrix'
    end select
  end subroutine
end module

program assumed_rank
  use assumed_rank_m
  implicit none
  integer, allocatable :: grid(:, :)
  type(child), target :: children(0:2)
  class(base), pointer :: p(:)
  allocate (grid(-1:0, 3), source=reshape([1, 2, 3, 4, 5, 6], [2, 3]))
  call describe()
  call describe(1.5)
  call describe(grid(:, ::2))
  call describe(children)
  call packed(grid(0, :))
  call open_ended(grid)
  call owned(grid)
  print *, lbound(grid), grid
  p => children
  call aimed(p)
  call anything((1d0, 2d0))
  call strings(['abc', 'def'])
end program
