! RUN: %fortran %s | diff - %S/high_rank.out
! Arrays of rank 7 and rank 9, sliced in several dimensions at once.
program high_rank
  implicit none
  integer :: a(2, 0:2, 2, -1:0, 3, 2, 2), i
  integer(2), allocatable :: b(:,:,:,:,:,:,:,:,:)
  a = reshape([(i, i = 1, size(a))], shape(a))
  print '(*(1x,i0))', a(2,1,1,0,3,1,2), a(1,:,2,-1,2,2,1)
  call seven(a(2:1:-1, ::2, :, :, 3:1:-2, :, 2:2))
  allocate(b(2, 1, 0:1, 2, 1, 3, 1, -2:-1, 2))
  b = reshape([(int(i, 2), i = 1, size(b))], shape(b))
  print '(*(1x,i0))', lbound(b), ubound(b)
  print '(*(1x,i0))', b(2,1,1,1,1,3,1,-1,2), b(1,1,:,2,1,3:1:-2,1,-2,:)
contains
  subroutine seven(x)
    integer, intent(in) :: x(:,:,:,:,:,:,:)
    print '(*(1x,i0))', shape(x), sum(x), x(1,2,1,2,1,2,1)
    print '(*(1x,i0))', x(:,1,2,1,:,2,1)
  end subroutine
end program
