! RUN: %fortran %s | diff - %S/substring_arrays.out
! Substrings of every element of character arrays of kind 1 and kind 4.
program substring_arrays
  implicit none
  character(6), target :: s(4) = ['abcdef', 'ghijkl', 'mnopqr', 'stuvwx']
  character(5, kind=4), target :: u(3)
  character(:), pointer :: p(:)
  character(2, kind=4), pointer :: q(:)
  integer :: i, j
  print '(*(a,1x))', s(:)(2:4), '|'
  print '(*(a,1x))', s(4:1:-2)(5:), '|'
  call narrow(s(2:), 3, 5)
  call narrow(s(::3), 4, 3)
  p => s(2:3)(3:4)
  p(2) = '**'
  print '(i0,*(1x,a))', len(p), s
  do i = 1, 3
    do j = 1, 5
      u(i)(j:j) = char(1000*i + j, kind=4)
    end do
  end do
  q => u(3:1:-1)(2:3)
  print '(*(1x,i0))', (ichar(q(i)(1:1)), ichar(q(i)(2:2)), i = 1, 3)
  call wide(u(::2)(3:5))
  u(1) = s(4)
  s(1) = u(1)(2:)
  print '(2a)', s(1), '|'
contains
  subroutine narrow(x, a, b)
    character(*), intent(in) :: x(:)
    integer, intent(in) :: a, b
    print '(i0,*(a))', len(x(:)(a:b)), ' [', x(:)(a:b), ']'
  end subroutine
  subroutine wide(x)
    character(*, kind=4), intent(in) :: x(:)
    print '(*(1x,i0))', len(x), size(x), storage_size(x), ichar(x(1)(1:1)), ichar(x(2)(3:3))
  end subroutine
end program
