! Matrix products and column sums on assumed-shape and allocatable arguments.
module algebra
  implicit none
contains
  subroutine multiply(a, b, c)
    real(8), intent(in) :: a(:, :), b(:, :)
    real(8), intent(out) :: c(:, :)
    integer :: i, j, k
    do j = 1, size(c, 2)
      do i = 1, size(c, 1)
        c(i, j) = 0
        do k = 1, size(a, 2)
          c(i, j) = c(i, j) + a(i, k) * b(k, j)
        end do
      end do
    end do
  end subroutine
  subroutine count_above(a, limits, counts)
    real(8), allocatable, intent(in) :: a(:, :), limits(:)
    integer, allocatable, intent(inout) :: counts(:)
    integer :: i, j
    do j = 1, size(a, 2)
      do i = 1, size(a, 1)
        counts(j) = counts(j) + merge(1, 0, a(i, j) > limits(j))
      end do
    end do
  end subroutine
end module

program products
  use algebra
  implicit none
  real(8), allocatable :: a(:, :), c(:, :), limits(:)
  integer, allocatable :: counts(:)
  integer :: n, i, round
  n = 60 + command_argument_count()
  a = reshape([(1d0 / i, i = 1, n * n)], [n, n])
  limits = [(1d-3 / i, i = 1, n)]
  allocate (c, source=a)
  allocate (counts(n), source=0)
  do round = 1, 300
    call multiply(a(n:1:-1, :), a, c)
    call multiply(a(::2, :), a(:, ::2), c(:n / 2, :n / 2))
    do i = 1, 30
      call count_above(c, limits, counts)
    end do
  end do
  print '(f12.6, i12)', sum(c), sum(counts)
end program
