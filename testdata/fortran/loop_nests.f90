! DO loops that become nests leave every array, counter and scalar as flang's own code does.
! RUN: %fortran %s | diff - %S/loop_nests.out
! RUN: %fortran %s --runtime-checks | diff - %S/loop_nests.out
module kernels
  implicit none
  integer :: i, j, k ! so that the caller sees what the loops leave
  real :: s
  type cell
    complex :: z
    real :: r
  end type
  type grid
    real, allocatable :: values(:, :)
    integer :: n
  end type
contains
  subroutine product(a, lda, b, c, n, m)
    integer :: lda, n, m
    real :: a(lda, *), b(:, :), c(0:, :)
    do i = 1, n
      do j = 1, m
        s = 0
        do k = 1, m
          s = s + a(i, k) * b(k + 1, j)
        end do
        c(i, j) = s
      end do
    end do
  end subroutine

  ! The last rows of the triangle are empty, so k and s are those of an earlier one.
  subroutine triangle(a, c, n)
    integer :: n
    real :: a(:, :), c(:, :)
    do i = 1, n
      do j = i + 2, n
        s = i
        do k = n, 1, -2
          s = s + a(k, i) * a(k, j)
        end do
        c(i, j) = 2 * c(i, j) + s
      end do
    end do
  end subroutine

  subroutine through_pointers(a, c, scale)
    real, pointer :: a(:, :), c(:, :), scale
    do i = 1, 20
      do j = 1, 20
        c(i, j) = 1
        do k = 1, 20
          c(i, j) = c(i, j) + mod(scale * a(i, k) + a(k, j), 3.0)
        end do
      end do
    end do
  end subroutine

  subroutine turn(from, to)
    complex :: from(:, :), to(:, :)
    do i = 1, size(to, 1)
      do j = 1, size(to, 2)
        to(i, j) = from(j, i)
      end do
    end do
  end subroutine

  subroutine row_sums(g, sums, rows, weight)
    type(grid) :: g
    real :: sums(*)
    integer :: rows
    real, optional :: weight
    do i = 1, rows
      sums(i) = 0
      do j = lbound(g%values, 2), g%n
        sums(i) = sums(i) + weight * g%values(i, j)
      end do
    end do
  end subroutine

  subroutine report(x)
    real :: x(:, :)
    integer :: n
    print '(5i12)', i, j, k, nint(s), sum(nint(x) * reshape([(mod(n, 13), n = 1, size(x))], shape(x)))
    i = -1; j = -1; k = -1; s = -1
  end subroutine
end module

program main
  use kernels
  implicit none
  real, target :: a(48, 48), b(48, 48), c(48, 48), two
  real, pointer :: p(:, :), q(:, :), scale
  type(cell) :: cells(24, 24)
  complex :: turned(24, 24)
  type(grid) :: g
  integer :: n

  a = reshape([(mod(7 * n, 11) - 5, n = 1, size(a))], shape(a))
  b = reshape([(mod(5 * n, 7) - 3, n = 1, size(b))], shape(b))
  c = 0
  two = 2
  call product(a, 48, b, c, 40, 33)
  call report(c)
  call product(a, 48, b(48:1:-2, :), c(:, 2::2), 31, 20)
  call report(c)
  call product(a, 48, b, c, 40, 0)
  call report(c)
  call product(a, 48, b, c, -3, 40)
  call report(c)
  call triangle(a, c, 37)
  call report(c)

  p => a; q => c; scale => two
  call through_pointers(p, q, scale)
  call report(c)
  scale => c(7, 9)
  call through_pointers(p, q, scale)
  call report(c)
  p => c(3:, 2:); scale => two
  call through_pointers(p, q, scale)
  call report(c)

  cells%z = cmplx(a(:24, :24), b(:24, :24))
  call turn(cells%z, turned) ! the stride is an element and a half
  call report(real(turned) + 2 * aimag(turned))

  call row_sums(g, c, 0) ! with no rows, neither the values nor the weight are needed
  call report(c)
  allocate(g%values(48, -3:44), source=a)
  g%n = 40
  call row_sums(g, c, 48, two)
  call report(c)
end program
