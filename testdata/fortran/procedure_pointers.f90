! RUN: %fortran %s | diff - %S/procedure_pointers.out
! Procedures as values: pointers, components, results, and internal procedures that carry their host.
module procedure_pointers_m
  use iso_c_binding
  implicit none
  abstract interface
    integer function unary(n)
      integer, intent(in) :: n
    end function
  end interface
  type holder
    integer :: base = 100
    procedure(unary), pointer, nopass :: plain => square
    procedure(offset), pointer :: bound => null()
    procedure(spin), pointer, nopass :: turn => null()
  end type
  procedure(unary), pointer :: initial => square
contains
  integer function square(n)
    integer, intent(in) :: n
    square = n * n
  end function
  integer function offset(self, n)
    class(holder), intent(in) :: self
    integer, intent(in) :: n
    offset = self%base + n
  end function
  complex function spin(z)
    complex, value :: z
    spin = z * (0, 1)
  end function
  function chosen() result(p)
    procedure(unary), pointer :: p
    p => square
  end function
  function count_to(n) result(list)
    integer, intent(in) :: n
    integer, allocatable :: list(:)
    integer :: i
    list = [(i, i = 1, n)]
  end function
  subroutine apply(f, g)
    procedure(unary) :: f
    procedure(unary), optional :: g
    print *, f(3), present(g)
    if (present(g)) print *, g(4)
  end subroutine
  subroutine greet(before, f, after, g)
    character(*) :: before, after
    character(*), external :: f
    character(3), external, optional :: g
    print *, before, f(2), after, present(g)
  end subroutine
  integer(c_int) function negated(n) bind(c)
    integer(c_int), value :: n
    negated = -n
  end function
end module

program procedure_pointers
  use procedure_pointers_m
  implicit none
  intrinsic :: sqrt
  procedure(unary), pointer :: p => null()
  procedure(count_to), pointer :: lister
  procedure(negated), pointer :: from_c
  procedure(real), pointer :: root
  procedure(stars), pointer :: text
  type(holder) :: h
  integer :: calls
  calls = 0
  print *, associated(p), associated(initial, square), initial(5), h%plain(6)
  p => chosen()
  h%bound => offset
  h%turn => spin
  lister => count_to
  root => sqrt
  text => stars
  call c_f_procpointer(c_funloc(negated), from_c)
  print *, p(7), h%bound(1), h%turn((1.0, 2.0)), lister(3), root(16.0), from_c(9), text(1)
  call apply(counted)
  p => counted
  call apply(square, p)
  call greet('<', stars, '>>')
  call greet('[', stars, ']', stars)
  print *, calls
contains
  integer function counted(n)
    integer, intent(in) :: n
    calls = calls + n
    counted = calls
  end function
  character(3) function stars(n)
    integer :: n
    stars = repeat('*', n + calls / 7)
  end function
end program
