! RUN: %fortran %s | diff - %S/transpose_reshape.out
! Transformational intrinsics applied to strided operands.
program transpose_reshape
  implicit none
  integer :: a(4,6), i
  a = reshape([(i, i = 1, 24)], [4, 6])
  call show(transpose(a(1:3:2, 6:1:-2)))
  call show(reshape(a(2,:), [2, 4], pad=[0, -1], order=[2, 1]))
  call show(matmul(transpose(a(:, 1:2)), a(4:1:-1, 4:6)))
  call show(cshift(a(1:2, 1:3), [1, -1], dim=2))
  call show(eoshift(a(3:4, ::2), 1, boundary=99, dim=1))
  a(1:3, 1:3) = transpose(a(1:3, 1:3))
  call show(a(:, :3))
  print '(*(1x,i0))', sum(a(::3, :), dim=1), maxloc(a(4:1:-1, 2:5))
contains
  subroutine show(x)
    integer, intent(in) :: x(:,:)
    integer :: r
    print '(i0,a,i0)', size(x, 1), ' by ', size(x, 2)
    do r = 1, size(x, 1)
      print '(*(i5))', x(r,:)
    end do
  end subroutine
end program
