! One procedure for each rule of flang's calling convention, and data that both halves of a program share.
module library
  implicit none
  type, abstract :: shape
    character(4) :: name = 'none'
  contains
    procedure(measure), deferred :: area
    procedure :: label
  end type
  abstract interface
    complex function measure(self, scale)
      import :: shape
      class(shape), intent(in) :: self
      complex, value :: scale
    end function
  end interface
  type mixed
    integer(1) :: tag
    complex(8) :: z
    integer(16) :: wide
    integer, allocatable :: list(:)
  end type
  type(mixed) :: shared = mixed(1, (2, 3), 4)
  integer, target :: table(0:5) = [0, 1, 2, 3, 4, 5]
  integer, pointer :: odd(:) => table(1:5:2)
contains
  function label(self, suffix)
    class(shape), intent(in) :: self
    character(*), intent(in) :: suffix
    character(:), allocatable :: label
    label = self%name // suffix
  end function
  subroutine survey(shapes, anything)
    class(shape), intent(in) :: shapes(2:)
    class(*), intent(in) :: anything(..)
    print *, shapes(3)%area((0.0, 1.0)), shapes(2)%label('!'), rank(anything), storage_size(anything)
  end subroutine
  complex(8) function crowded(a, b, c, d, e, f, g)
    complex(8), value :: a, b, c, e
    real(8), value :: d
    complex(10), value :: f
    complex, value :: g
    crowded = a + 10 * b + 100 * c + 1000 * d + 10000 * e + 100000 * f + 1000000 * g
  end function
  complex(10) function extended(small, flag, letter, half)
    integer(1), value :: small
    logical(1), value :: flag
    character, value :: letter
    real(2), value :: half
    extended = cmplx(merge(small, -small, flag), ichar(letter) + half, 10)
  end function
  type(mixed) function grown(m, maybe)
    type(mixed), value :: m
    integer, value, optional :: maybe
    grown = mixed(m%tag + 1, m%z * 2, -m%wide, [7, 8])
    if (present(maybe)) grown%list = [maybe]
  end function
  function squares(n)
    integer, intent(in) :: n
    integer :: squares(n), i
    squares = [(i * i, i = 1, n)]
  end function
  function every_other(a) result(p)
    integer, target :: a(:)
    integer, pointer :: p(:)
    p(5:) => a(::2)
  end function
  function joined(first, n, make, last)
    character(*), intent(in) :: first, last
    character(*), external :: make
    integer, intent(in) :: n
    character(len(first) + len(last) + n) :: joined
    joined = first // make() // last
  end function
end module

subroutine old_style(n, *)
  integer :: n, count
  real(8) :: total
  common /tally/ count, total
  count = count + n
  total = total * 2
  if (n < 0) return 1
end subroutine
