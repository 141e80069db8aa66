! RUN: %fortran %s | diff - %S/bind_c_calls.out
! Interoperable procedures: C library calls, structs by value, and C pointers.
module bind_c_calls_m
  use iso_c_binding
  implicit none
  type, bind(c) :: quot_rem
    integer(c_int) :: quot, rem
  end type
  type, bind(c) :: point
    real(c_double) :: x
    integer(c_int) :: id
  end type
  integer(c_int), bind(c, name='call_count') :: calls = 0
  interface
    type(quot_rem) function c_div(a, b) bind(c, name='div')
      import
      integer(c_int), value :: a, b
    end function
    integer(c_size_t) function strlen(s) bind(c)
      import
      character(kind=c_char), intent(in) :: s(*)
    end function
  end interface
contains
  type(point) function moved(p, by) bind(c, name='Point_Moved')
    type(point), value :: p
    real(c_double), intent(in) :: by(:)
    calls = calls + 1
    moved = point(p%x + sum(by), p%id + size(by))
  end function
end module
program bind_c_calls
  use bind_c_calls_m
  implicit none
  real(c_double), target :: v(6) = [1, 2, 3, 4, 5, 6]
  real(c_double), pointer :: m(:,:)
  print '(*(1x,i0))', c_div(47, 5), strlen('seven..' // c_null_char)
  call c_f_pointer(c_loc(v), m, [2, 3])
  print '(f6.1,i3)', moved(point(0.5d0, 10), m(2,:))
  print '(i0,2l2)', calls, c_associated(c_loc(v(3)), c_loc(m(1,2))), c_associated(c_null_ptr)
end program
