! RUN: %fortran %s | diff - %S/optional_args.out
! Present and absent optional arguments of each passing convention.
program optional_args
  implicit none
  integer :: v(5) = [1, 2, 3, 4, 5]
  integer, allocatable :: h(:)
  integer, pointer :: p => null()
  call outer()
  call outer(n=3, s='text')
  call outer(a=v(5:1:-2), r=1.5)
  call outer(n=p, a=h)
  h = [7, 8]
  allocate(p, source=9)
  call outer(n=p, a=h, s='')
  deallocate(p)
  call by_value()
  call by_value(6)
contains
  subroutine by_value(k)
    integer, optional, value :: k
    print '(l2)', present(k)
    if (present(k)) print '(a,i0)', 'k=', k
  end subroutine
  subroutine outer(n, a, s, r)
    integer, optional, intent(in) :: n, a(:)
    character(*), optional, intent(in) :: s
    real, optional, intent(in) :: r
    print '(4l2)', present(n), present(a), present(s), present(r)
    if (present(r)) print '(f5.1)', r
    call inner(n, a, s)
  end subroutine
  subroutine inner(n, a, s)
    integer, optional, intent(in) :: n, a(0:)
    character(*), optional, intent(in) :: s
    if (present(n)) print '(a,i0)', 'n=', n
    if (present(a)) print '(a,*(1x,i0))', 'a=', ubound(a), a(0), a
    if (present(s)) print '(a,i0,3a)', 's=', len(s), '[', s, ']'
  end subroutine
end program
