! RUN: %fortran %s | diff - %S/copy_in_out.out
! Strided actual arguments passed to dummies that need contiguous storage,
! once through an internal procedure that is itself passed as an argument.
subroutine each_row(x, visit)
  implicit none
  integer, intent(inout) :: x(4,4)
  external :: visit
  integer :: r
  do r = 4, 1, -2
    call visit(x(r,:))
  end do
end subroutine
subroutine add_weights(x, w)
  implicit none
  integer, intent(inout) :: x(4,4)
  integer, intent(in) :: w(4)
  external :: each_row
  call each_row(x, add)
contains
  subroutine add(row)
    integer, intent(inout) :: row(4)
    row = row + w(4:1:-1)
  end subroutine
end subroutine
program copy_in_out
  implicit none
  integer, target :: a(4,4)
  integer, pointer :: p(:,:)
  integer :: i
  external :: add_weights
  a = reshape([(i, i = 1, 16)], [4, 4])
  call explicit(a(2,:), 4)
  call dense(a(4:1:-3, ::2))
  p => a(:, 2:3)
  call relay(p)
  p => a(3:4, 3:4)
  call relay(p)
  call explicit(a(3:2, 1), 0)
  call add_weights(a, [1000, 2000, 3000, 4000])
  print '(4i6)', a
contains
  subroutine relay(x)
    integer, intent(inout) :: x(:,:)
    call explicit(x, size(x))
  end subroutine
  subroutine explicit(x, n)
    integer, intent(in) :: n
    integer, intent(inout) :: x(n)
    integer :: j
    do j = 1, n
      x(j) = x(j) + 100*j
    end do
  end subroutine
  subroutine dense(x)
    integer, contiguous, intent(inout) :: x(:,:)
    print '(l1,*(1x,i0))', is_contiguous(x), x
    x(1,:) = -x(2,:)
  end subroutine
end program
