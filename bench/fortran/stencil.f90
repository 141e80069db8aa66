! Heat diffusion on assumed-shape arrays, as loops and as sections.
module heat
  implicit none
contains
  subroutine relax(old, new, rate)
    real(8), intent(in) :: old(0:, 0:), rate
    real(8), intent(inout) :: new(0:, 0:)
    integer :: i, j
    do j = 1, size(old, 2) - 2
      do i = 1, size(old, 1) - 2
        new(i, j) = old(i, j) + rate * (old(i - 1, j) + old(i + 1, j) + old(i, j - 1) + old(i, j + 1) - 4 * old(i, j))
      end do
    end do
  end subroutine
  subroutine average(old, new)
    real(8), intent(in) :: old(:, :)
    real(8), intent(inout) :: new(:, :)
    integer :: m, n
    m = size(old, 1)
    n = size(old, 2)
    new(2:m - 1, 2:n - 1) = (old(:m - 2, 2:n - 1) + old(3:, 2:n - 1) + old(2:m - 1, :n - 2) + old(2:m - 1, 3:)) / 4
  end subroutine
end module

program stencil
  use heat
  implicit none
  real(8), allocatable :: a(:, :), b(:, :)
  integer :: n, step
  n = 120 + command_argument_count()
  allocate (a(n, n), b(n, n), source=0d0)
  a(1, :) = 100
  b = a
  do step = 1, 2000
    call relax(a, b, 0.2d0)
    call average(b, a)
    call relax(a(::2, ::2), b(::2, ::2), 0.1d0)
  end do
  print '(f16.4)', sum(a)
end program
