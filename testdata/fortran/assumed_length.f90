! RUN: %fortran %s | diff - %S/assumed_length.out
! Character lengths known only at run time: dummies, automatics, results, deferred lengths.
program assumed_length
  implicit none
  character(3) :: g(2,3) = reshape(['one', 'two', 'six', 'ten', 'red', 'tan'], [2, 3])
  character(:), allocatable :: d, list(:)
  call grid(g, 2, 'end')
  print '(a)', mirror('stressed') // '/' // mirror('') // '/' // mirror(g(2,2))
  d = 'ab'
  d = d // mirror(d) // d
  print '(i0,1x,a)', len(d), d
  list = [d(1:4), d(3:6)]
  print '(2(i0,1x),a,1x,a)', len(list), size(list), list
  list = g(1,3:1:-1)
  print '(2(i0,1x),*(a))', len(list), size(list), list
contains
  subroutine grid(x, n, tail)
    integer, intent(in) :: n
    character(*), intent(in) :: x(n,*), tail
    character(len(x) + len(tail)) :: t(0:n)
    integer :: i
    do i = 0, n
      t(i) = x(n, i+1) // tail
    end do
    print '(i0,*(1x,a))', len(t), t
  end subroutine
  function mirror(s) result(r)
    character(*), intent(in) :: s
    character(len(s)) :: r
    integer :: i
    do i = 1, len(s)
      r(i:i) = s(len(s)+1-i:len(s)+1-i)
    end do
  end function
end program
