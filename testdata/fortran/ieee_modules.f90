! RUN: %fortran %s | diff - %S/ieee_modules.out
! The IEEE modules reach the floating-point environment through libm and LLVM's intrinsics.
program ieee_modules
  use ieee_arithmetic
  implicit none
  real, volatile :: x, zero
  real(8) :: d
  real(10) :: e
  logical :: flag
  type(ieee_round_type) :: mode
  type(ieee_status_type) :: status
  type(ieee_modes_type) :: modes
  x = 2.5
  zero = 0
  d = ieee_value(d, ieee_quiet_nan)
  e = ieee_value(e, ieee_negative_inf)
  print *, ieee_is_nan(d), ieee_is_finite(e), ieee_is_negative(e), ieee_is_normal(x), ieee_unordered(x, d)
  print *, ieee_class(e) == ieee_negative_inf, ieee_class(-zero) == ieee_negative_zero, ieee_signbit(e)
  print *, ieee_copy_sign(x, e), ieee_logb(x), ieee_scalb(x, 3), ieee_rem(7.0, x), ieee_next_after(x, 9.0)
  print *, ieee_next_up(x), ieee_next_down(1.0_10 * x), ieee_fma(x, x, x), ieee_max_num(1d0, d), ieee_min_mag(x, -3.0)
  print *, ieee_quiet_lt(d, 1d0), ieee_signaling_eq(x, x), ieee_real(3, 8)
  call ieee_get_status(status)
  call ieee_get_modes(modes)
  call ieee_set_rounding_mode(ieee_up)
  call ieee_get_rounding_mode(mode)
  print *, mode == ieee_up, ieee_rint(x), ieee_rint(x, ieee_down), ieee_int(x, ieee_to_zero)
  call ieee_set_modes(modes)
  call ieee_get_rounding_mode(mode)
  print *, mode == ieee_nearest
  call ieee_set_flag(ieee_all, .false.)
  x = x / zero
  call ieee_get_flag(ieee_divide_by_zero, flag)
  print *, x, flag, ieee_support_halting(ieee_overflow), ieee_support_rounding(ieee_up, x)
  call ieee_get_halting_mode(ieee_overflow, flag)
  print *, flag
  call ieee_get_underflow_mode(flag)
  print *, flag
  call ieee_set_status(status)
  call rounds_down()
contains
  subroutine rounds_down()
    use ieee_arithmetic
    call ieee_set_rounding_mode(ieee_down)
  end subroutine
end program
