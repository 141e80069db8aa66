! Particles in a record with allocatable components, and a histogram in a module.
module swarm
  implicit none
  type particle
    real :: position(3), velocity(3)
  end type
  type cloud
    type(particle), allocatable :: members(:)
    real, allocatable :: mass(:), pull(:, :)
    real :: step
  contains
    procedure :: attract, advance
  end type
  integer, allocatable :: histogram(:)
contains
  subroutine attract(c)
    class(cloud), intent(inout) :: c
    real :: gap(3)
    integer :: i, j
    c%pull = 0
    do i = 1, size(c%members)
      do j = 1, size(c%members)
        gap = c%members(j)%position - c%members(i)%position
        c%pull(:, i) = c%pull(:, i) + gap * (c%mass(j) / (1 + sum(gap**2)))
      end do
    end do
  end subroutine
  subroutine advance(c)
    class(cloud), intent(inout) :: c
    integer :: i, axis, bin
    do axis = 1, 3
      do i = 1, size(c%members)
        c%members(i)%velocity(axis) = c%members(i)%velocity(axis) + c%step * c%pull(axis, i)
        c%members(i)%position(axis) = c%members(i)%position(axis) + c%step * c%members(i)%velocity(axis)
        bin = max(-8, min(8, int(c%members(i)%position(axis))))
        histogram(bin) = histogram(bin) + 1
      end do
    end do
  end subroutine
end module

program particles
  use swarm
  implicit none
  class(cloud), allocatable :: c
  integer :: n, i
  n = 60 + command_argument_count()
  allocate (c)
  allocate (c%members(n), c%mass(n), c%pull(3, n), histogram(-8:8))
  histogram = 0
  c%step = 1e-5
  do i = 1, n
    c%members(i) = particle([mod(i, 7), mod(i, 5), mod(i, 3)] + 0.5, 0)
    c%mass(i) = 1 + mod(i, 4)
  end do
  do i = 1, 1000
    call c%attract()
    call c%advance()
  end do
  print '(f12.2, i10)', sum(c%members%position(1)), histogram(0)
end program
