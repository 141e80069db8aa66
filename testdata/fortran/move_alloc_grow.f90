! RUN: %fortran %s | diff - %S/move_alloc_grow.out
! A growing stack of records; move_alloc and deep copies of allocatable components.
program move_alloc_grow
  implicit none
  type item
    character(:), allocatable :: name
    integer, allocatable :: v(:)
  end type
  type(item), allocatable :: stack(:), bigger(:)
  type(item) :: copy
  integer :: n, i
  allocate(stack(0:0))
  do n = 0, 4
    if (n > ubound(stack, 1)) then
      allocate(bigger(0:2*n-1))
      bigger(:n-1) = stack
      call move_alloc(bigger, stack)
      print '(a,2(1x,i0),l2)', 'grown', lbound(stack), ubound(stack), allocated(bigger)
    end if
    stack(n)%name = repeat(achar(97 + n), n + 1)
    allocate(stack(n)%v(-n:0), source=[(i, i = 0, n)])
  end do
  copy = stack(3)
  stack(3)%v = 0
  call move_alloc(stack(4)%v, stack(0)%v)
  print '(a,*(1x,i0))', copy%name, lbound(copy%v), copy%v
  print '(a,*(1x,i0))', stack(0)%name, lbound(stack(0)%v), stack(0)%v
  print '(*(l2))', (allocated(stack(i)%v), i = 0, 7)
end program
