! RUN: %fortran %s | diff - %S/derived_types.out
! Finalisation, defined assignment and I/O, kind parameters, recursive and empty types, and namelists.
module derived_types_m
  implicit none
  type empty
  end type
  type resource
    integer :: id = 0
  contains
    final :: release, release_all
    procedure :: copy, show
    generic :: assignment(=) => copy
    generic :: write(formatted) => show
  end type
  type, extends(resource) :: named
    character(:), allocatable :: name
    type(empty) :: nothing
    class(*), allocatable :: extra(:)
  end type
  type tree
    integer :: key
    type(tree), allocatable :: left, right
  end type
  type vector(k, n)
    integer, kind :: k = 4, n = -2
    real(k) :: x(n:0) = 1
  end type
contains
  subroutine release(r)
    type(resource), intent(inout) :: r
    print *, 'release', r%id
  end subroutine
  subroutine release_all(r)
    type(resource), intent(inout) :: r(:)
    print *, 'release all', r%id
  end subroutine
  elemental subroutine copy(to, from)
    class(resource), intent(inout) :: to
    integer, intent(in) :: from
    to%id = from
  end subroutine
  subroutine show(r, unit, kind, sizes, status, message)
    class(resource), intent(in) :: r
    integer, intent(in) :: unit, sizes(:)
    character(*), intent(in) :: kind
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, '(a, i0)', iostat=status) '#', r%id
  end subroutine
  function made(id) result(r)
    integer, intent(in) :: id
    class(resource), allocatable :: r
    allocate (named :: r)
    r%id = id
  end function
  recursive subroutine insert(t, key)
    type(tree), allocatable :: t
    integer, value :: key
    if (.not. allocated(t)) then
      t = tree(key)
    else if (key < t%key) then
      call insert(t%left, key)
    else
      call insert(t%right, key)
    end if
  end subroutine
  type(empty) function void()
  end function
end module

program derived_types
  use derived_types_m
  implicit none
  type(tree), allocatable :: root, other
  type(vector) :: v
  type(vector(8, -1)), allocatable :: w(:)
  type(empty) :: none(3)
  integer :: counts(0:2), id
  integer, pointer :: aim(:)
  character(5) :: word
  character(80) :: line = '&settings counts(1) = 5, word = "abc", v%x(-1) = 3, aim(2) = 9 /'
  namelist /settings/ counts, word, v, aim
  block
    type(resource) :: several(2)
    type(named) :: one
    several = [1, 2]
    one = 3
    one%name = 'three'
    one%extra = [1.5, 2.5]
    print *, several, one%resource, one%name, size(one%extra)
  end block
  associate (r => made(4))
    id = r%id
  end associate
  call insert(root, 5)
  call insert(root, 2)
  call insert(root, id)
  other = root
  deallocate (root)
  allocate (w(2), aim(2))
  none = void()
  print *, other%left%right%key, w, w%k, lbound(v%x), storage_size(none), size(none)
  counts = 0
  aim = 0
  read (line, settings)
  write (*, settings)
end program
