! RUN: %fortran %s | diff - %S/select_rank.out
! Assumed-rank dummies given scalars, arrays, sections and an assumed-size array.
program select_rank
  implicit none
  integer :: a(2,3,4), i
  a = reshape([(i, i = 1, 24)], shape(a))
  call look(42)
  call look(a(2,3,4:1:-1))
  call look(a(:,2,::2))
  call look(a)
  call sized(a)
contains
  subroutine sized(x)
    integer, intent(in) :: x(4,*)
    call look(x)
  end subroutine
  subroutine look(x)
    integer, intent(in) :: x(..)
    select rank (x)
    rank (0)
      print '(a,1x,i0)', 'scalar', x
    rank (1)
      print '(a,*(1x,i0))', 'vector', x
    rank (2)
      print '(a,*(1x,i0))', 'matrix', shape(x), x(2,:)
    rank (*)
      print '(a,*(1x,i0))', 'assumed size', x(1), x(7)
    rank default
      print '(a,*(1x,i0))', 'other', rank(x), size(x), size(x, 2), shape(x)
    end select
  end subroutine
end program
