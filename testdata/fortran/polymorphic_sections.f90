! RUN: %fortran %s | diff - %S/polymorphic_sections.out
! Sections, parents and components of arrays whose element size is known only at run time, also at assumed rank.
module kinds
  implicit none
  type base
    integer :: id
    character(3) :: tag
  end type
  type, extends(base) :: child
    real(8) :: weight(3)
  end type
  type empty
  end type
contains
  subroutine any_rank(x)
    class(base) :: x(..)
    print *, rank(x), shape(x), lbound(x), storage_size(x), is_contiguous(x)
    call as_base(x)
    select rank (x)
    rank (0);  print *, x%id
    rank (1);  print *, x%id, x(size(x):1:-1)%tag(2:)
    rank (2);  print *, x(:, 1)%id
    end select
  end subroutine
  subroutine as_base(x)
    type(base) :: x(..)
    print *, storage_size(x), size(x)
  end subroutine
  subroutine any_type(x)
    type(*), optional :: x(..)
    if (present(x)) print *, rank(x), size(x)
  end subroutine
  subroutine explicit(x, n)
    integer :: n
    class(base) :: x(2, n)
    print *, x(2, n)%id, x(1, :)%id
    call any_rank(x(2, :))
  end subroutine
  subroutine bounds(p, a)
    class(base), pointer :: p(..)
    character(:), allocatable :: a(..)
    print *, lbound(p), ubound(p), lbound(a), len(a)
    call any_type(a)
    call any_rank(p)
  end subroutine
  subroutine starred(x)
    class(base) :: x(*)
    print *, x(3)%id, x(2:4:2)%id
  end subroutine
end module
program polymorphic_sections
  use kinds
  implicit none
  class(base), allocatable, target :: a(:)
  class(base), pointer :: p(:), m(:, :)
  class(*), pointer :: u(:)
  type(base), pointer :: parents(:)
  type(empty) :: e(4)
  character(:), allocatable :: s(:)
  integer :: i
  allocate (a(-2:5), source=[(child(i, 'n' // achar(48 + i) // 'x', i * [1, 2, 3]), i = 1, 8)])
  p => a(5:-2:-3)
  m(0:1, 3:6) => a
  parents => a(::2)
  u => p%tag
  call any_rank(p);  call any_rank(m);  call any_rank(a(0));  call any_rank(parents);  call any_rank(a(3:2))
  call explicit(a, 4);  call starred(a)
  call any_type();  call any_type(m(1, :));  call any_type(e(::2))
  allocate (character(4) :: s(7:8))
  call bounds(m, s)
  select type (u)
  type is (character(*));  print *, len(u), u
  end select
  select type (q => m(1, 6:3:-2))
  type is (child);  print *, q%weight(2), q%base
  end select
  p(2:3)%id = a([0, -1])%id
  print *, a%id
end program
