! RUN: %fortran %s | diff - %S/section_strides.out
! Sections whose stride is negative, does not divide the range, or selects nothing.
program section_strides
  implicit none
  integer :: a(11), i, k
  integer, parameter :: lo(8) = [1, 11, 2, 10, 5, 5, 4, 7]
  integer, parameter :: hi(8) = [11, 1, 11, 2, 4, 6, 4, 6]
  integer, parameter :: st(8) = [3, -1, 4, -3, 1, -2, 9, 5]
  a = [(i*i, i = 1, 11)]
  do k = 1, 8
    call show(a(lo(k):hi(k):st(k)))
  end do
  call negate(a(10:1:-4))
  call show(a)
  a(1:9:2) = a(11:3:-2)
  call show(a)
contains
  subroutine show(x)
    integer, intent(in) :: x(:)
    print '(a,4(1x,i0),a,*(1x,i0))', 'n lb ub sum', size(x), lbound(x), ubound(x), sum(x), ' :', x
  end subroutine
  subroutine negate(x)
    integer, intent(inout) :: x(:)
    integer :: j
    do j = 1, size(x)
      x(j) = -x(j) - j
    end do
  end subroutine
end program
