! Conversions to REAL(2) and REAL(3) obey the rounding mode and raise the flags. Each line has the bits of the result
! to nearest, up, down and toward zero, and then the inexact, underflow and overflow flags of the first.
! RUN: %fortran %s | FileCheck %s --match-full-lines
program narrow_rounding
  use ieee_arithmetic
  implicit none
  type(ieee_round_type), parameter :: modes(4) = [ieee_nearest, ieee_up, ieee_down, ieee_to_zero]
  call show(2, 1d0)                      ! CHECK: 3C00 3C00 3C00 3C00 F F F
  call show(2, 0d0)                      ! CHECK-NEXT: 0000 0000 0000 0000 F F F
  call show(2, sign(0d0, -1d0))          ! CHECK-NEXT: 8000 8000 8000 8000 F F F
  call show(2, 1.0001d0)                 ! CHECK-NEXT: 3C00 3C01 3C00 3C00 T F F
  call show(2, -1.0009d0)                ! CHECK-NEXT: BC01 BC00 BC01 BC00 T F F
  call show(2, 1 + 3 * 2d0**(-11))       ! CHECK-NEXT: 3C02 3C02 3C01 3C01 T F F
  call show(2, 65504d0)                  ! CHECK-NEXT: 7BFF 7BFF 7BFF 7BFF F F F
  call show(2, 65519d0)                  ! CHECK-NEXT: 7BFF 7C00 7BFF 7BFF T F F
  call show(2, 65520d0)                  ! CHECK-NEXT: 7C00 7C00 7BFF 7BFF T F T
  call show(2, -1d10)                    ! CHECK-NEXT: FC00 FBFF FC00 FBFF T F T
  call show(2, 2d0**(-24))               ! CHECK-NEXT: 0001 0001 0001 0001 F F F
  call show(2, 2.5d0 * 2d0**(-24))       ! CHECK-NEXT: 0002 0003 0002 0002 T T F
  call show(2, -1d-30)                   ! CHECK-NEXT: 8000 8000 8001 8000 T T F
  call show(2, ieee_value(1d0, ieee_positive_inf))  ! CHECK-NEXT: 7C00 7C00 7C00 7C00 F F F
  call show(3, 1.0001d0)                 ! CHECK-NEXT: 3F80 3F81 3F80 3F80 T F F
  call show(3, -3.4d38)                  ! CHECK-NEXT: FF80 FF7F FF80 FF7F T F T
  call show(3, 1.5d0 * 2d0**(-133))      ! CHECK-NEXT: 0002 0002 0001 0001 T T F
contains
  ! Converts from each kind that holds the number, as near as it matters here.
  subroutine show(kind, number)
    integer :: kind, mode, source
    real(8) :: number
    real(4), volatile :: x4
    real(8), volatile :: x8
    real(10), volatile :: x10
    real(2), volatile :: half
    real(3), volatile :: brain
    integer(2) :: bits(4, 3)
    logical :: flags(3, 4, 3)
    x4 = real(number)
    x8 = number
    x10 = number
    do source = 1, 3
      do mode = 1, 4
        call ieee_set_rounding_mode(modes(mode))
        call ieee_set_flag(ieee_all, .false.)
        if (kind == 2 .and. source == 1) half = x4
        if (kind == 2 .and. source == 2) half = x8
        if (kind == 2 .and. source == 3) half = x10
        if (kind == 3 .and. source == 1) brain = x4
        if (kind == 3 .and. source == 2) brain = x8
        if (kind == 3 .and. source == 3) brain = x10
        call ieee_get_flag([ieee_inexact, ieee_underflow, ieee_overflow], flags(:, mode, source))
        if (kind == 2) bits(mode, source) = transfer(half, 0_2)
        if (kind == 3) bits(mode, source) = transfer(brain, 0_2)
      end do
      if (any(bits(:, source) /= bits(:, 1)) .or. any(flags(:, :, source) .neqv. flags(:, :, 1))) error stop
    end do
    call ieee_set_rounding_mode(ieee_nearest)
    call ieee_set_flag(ieee_all, .false.)
    print '(4(z4.4, 1x), 3l2)', bits(:, 1), flags(:, 1, 1)
  end subroutine
end program
