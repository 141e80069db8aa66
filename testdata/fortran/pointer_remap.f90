! RUN: %fortran %s | diff - %S/pointer_remap.out
! Pointer assignment with new lower bounds and with a new rank.
program pointer_remap
  implicit none
  integer, target :: v(24)
  integer, pointer :: m(:,:), c(:,:,:), d(:), q(:)
  integer :: i
  v = [(i, i = 1, 24)]
  m(0:3, -1:2) => v
  print '(*(1x,i0))', lbound(m), ubound(m), m(0,-1), m(3,2), m(2,:)
  d(1:4) => v(1:16:5)
  d = -d
  print '(*(1x,i0))', (m(i,i-1), i = 0, 3)
  c(1:2, 1:3, 2:3) => v(24:1:-2)
  print '(*(1x,i0))', shape(c), c(2,3,2), c(1,:,3)
  q(-5:) => m(1,:)
  print '(*(1x,i0))', lbound(q), ubound(q), q(-4), q
  print '(*(1x,l1))', associated(q, v(2:14:4)), associated(q, v(2:5)), is_contiguous(m), is_contiguous(q)
  q => d(4:1:-1)
  print '(*(1x,i0))', lbound(q), q
  nullify(q)
  print '(1x,l1)', associated(q)
end program
