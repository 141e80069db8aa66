! RUN: %fortran %s | diff - %S/vector_subscripts.out
! Gathers, scatters and input through vector subscripts.
program vector_subscripts
  implicit none
  integer :: a(-1:6), m(3,4), b(5) = 0, i, ios
  integer :: pick(4) = [6, -1, 3, 0]
  integer(1) :: rows(2) = [3_1, 1_1]
  character(16) :: line = '71 72 73 74'
  a = [(10*i, i = -1, 6)]
  m = reshape([(i, i = 1, 12)], [3, 4])
  print '(*(1x,i0))', a(pick), a(pick(4:1:-2)), a([2, 2, 2])
  a(pick) = a(pick(4:1:-1)) + 1
  print '(*(1x,i0))', a
  print '(*(1x,i0))', m(rows, 4:1:-3), m(2, [4, 1])
  m(rows, [2, 3]) = -m(1:2, 1:2)
  print '(*(1x,i0))', m
  read (line, *, iostat=ios) b(rows + 2), b([4, 1])
  if (ios /= 0) error stop 'read failed'
  call show(b)
  call show(a(pick(2:)))
  call show(a(pick(3:2)))
contains
  subroutine show(x)
    integer, intent(in) :: x(:)
    print '(i0,a,*(1x,i0))', size(x), ':', x
  end subroutine
end program
