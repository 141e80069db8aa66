! RUN: %fortran %s | diff - %S/realloc_assign.out
! Allocation, reallocation on assignment, and the bounds that result.
program realloc_assign
  implicit none
  integer, allocatable :: a(:), m(:,:), s
  integer :: fixed(-1:1) = [4, 5, 6], i, stat
  allocate(a(0))
  do i = 1, 4
    a = [a, i*i]
  end do
  call show()
  a = fixed
  call show()
  a = [7, 8, 9]
  call show()
  a = a(1:-1:-2)
  call show()
  a = pack(a, a > 100)
  call show()
  allocate(a(3), stat=stat)
  print '(l1)', stat /= 0
  m = spread(fixed, 1, 2)
  m = m(:, 2:) + 1
  s = sum(m)
  print '(*(1x,i0))', shape(m), m, s
  deallocate(a, m)
  print '(3l2)', allocated(a), allocated(m), allocated(s)
contains
  subroutine show()
    print '(i0,a,i0,a,*(1x,i0))', lbound(a), ':', ubound(a), ' =', a
  end subroutine
end program
