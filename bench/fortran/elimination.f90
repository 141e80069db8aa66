! LU factorisation and a matrix product in the style of LINPACK: explicit shapes, and scalars by reference.
subroutine axpy(n, factor, x, y)
  implicit none
  integer :: n, i
  real(8) :: factor, x(*), y(*)
  do i = 1, n
    y(i) = y(i) + factor * x(i)
  end do
end subroutine

subroutine factorise(a, lda, n)
  implicit none
  integer :: lda, n, i, j, k
  real(8) :: a(lda, *)
  do k = 1, n - 1
    do i = k + 1, n
      a(i, k) = a(i, k) / a(k, k)
    end do
    do j = k + 1, n
      call axpy(n - k, -a(k, j), a(k + 1, k), a(k + 1, j))
    end do
  end do
end subroutine

subroutine multiply(n, a, b, c)
  implicit none
  integer :: n, i, j, k
  real(8) :: a(n, n), b(n, n), c(n, n)
  do j = 1, n
    do i = 1, n
      c(i, j) = 0
    end do
    do k = 1, n
      do i = 1, n
        c(i, j) = c(i, j) + a(i, k) * b(k, j)
      end do
    end do
  end do
end subroutine

program elimination
  implicit none
  real(8), allocatable :: a(:, :), c(:, :)
  integer :: n, i, j, round
  n = 150 + command_argument_count()
  allocate (a(n, n), c(n, n))
  do round = 1, 40
    do concurrent(j=1:n, i=1:n)
      a(i, j) = merge(2d0, 1d0 / (i + j + round), i == j)
    end do
    call multiply(n, a, a, c)
    call factorise(c, n, n)
  end do
  print '(f16.6)', sum(c)
end program
