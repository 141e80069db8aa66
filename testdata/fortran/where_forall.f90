! RUN: %fortran %s | diff - %S/where_forall.out
! Masked and indexed assignment where the two sides overlap.
program where_forall
  implicit none
  integer :: a(0:7), m(4,4), i, j
  a = [5, -3, 0, 8, -1, 2, 0, 9]
  where (a > 4)
    a = a(7:0:-1)
  elsewhere (a < 0)
    a = -10*a
  elsewhere
    a = a + 100
  end where
  print '(*(1x,i0))', a
  forall (i = 1:7) a(i) = a(i-1)
  print '(*(1x,i0))', a
  m = reshape([(i, i = 1, 16)], [4, 4])
  forall (i = 1:4, j = 1:4, i /= j) m(i,j) = m(j,i)
  forall (j = 4:1:-2)
    where (mod(m(:,j), 2) == 0) m(:,j) = -m(4:1:-1, j)
  end forall
  print '(4i4)', m
end program
