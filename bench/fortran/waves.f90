! A wave equation on allocatable arrays in a module, and a game of life through pointers to sections.
module fields
  implicit none
  real, allocatable :: height(:, :, :), speed(:, :, :), damping(:)
  real :: dt = 0.1
  integer :: n
contains
  subroutine propagate()
    integer :: i, j, k
    do k = 2, n - 1
      do j = 2, n - 1
        do i = 2, n - 1
          speed(i, j, k) = damping(k) * speed(i, j, k) + dt * (height(i - 1, j, k) + height(i + 1, j, k) + &
            height(i, j - 1, k) + height(i, j + 1, k) + height(i, j, k - 1) + height(i, j, k + 1) - 6 * height(i, j, k))
        end do
      end do
    end do
    height = height + dt * speed
  end subroutine
  subroutine live(now, next)
    integer, pointer, intent(in) :: now(:, :), next(:, :)
    integer :: i, j, around
    do j = lbound(now, 2) + 1, ubound(now, 2) - 1
      do i = lbound(now, 1) + 1, ubound(now, 1) - 1
        around = sum(now(i - 1:i + 1, j - 1:j + 1))
        next(i, j) = merge(1, 0, around == 3 .or. around - now(i, j) == 3)
      end do
    end do
  end subroutine
end module

program waves
  use fields
  implicit none
  integer, allocatable, target :: boards(:, :, :)
  integer, pointer :: even(:, :), odd(:, :)
  integer :: step
  n = 40 + command_argument_count()
  allocate (height(n, n, n), speed(n, n, n), source=1.0)
  allocate (damping(n), source=0.99)
  allocate (boards(2, n, n), source=0)
  height(n / 2, :, :) = 2
  boards(1, 2:n - 1:3, 2:n - 1) = 1
  even => boards(1, :, :)
  odd => boards(2, :, :)
  do step = 1, 300
    call propagate()
    call live(even, odd)
    call live(odd, even)
  end do
  print '(es12.3, i8)', sum(height), sum(boards)
end program
