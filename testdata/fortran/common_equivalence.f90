! RUN: %fortran %s | diff - %S/common_equivalence.out
! Storage association, with external procedures and a computed go to.
program common_equivalence
  implicit none
  integer :: grid(2,3), total, flat(6), tail(2), spare(3), k
  common /board/ grid, total
  common spare
  equivalence (grid, flat), (flat(5), tail(1))
  external :: step
  print '(*(1x,i0))', flat, total
  spare = [100, 200, 300]
  do k = 0, 4
    call step(k)
    print '(*(1x,i0))', grid(2,:), tail, total
  end do
end program
subroutine step(k)
  implicit none
  integer :: k, cells(0:6), a, b(2)
  common /board/ cells
  common a, b
  go to (10, 20, 30), k
  cells(6) = cells(6) + 1
  return
10 cells(1) = a
  return
20 cells(5:3:-2) = b
30 cells(6) = cells(6) + sum(cells(:5))
end subroutine
block data board_values
  implicit none
  integer :: v(7)
  common /board/ v
  data v /3*1, 3*2, 0/
end block data
