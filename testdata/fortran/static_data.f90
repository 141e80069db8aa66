! RUN: %fortran %s | diff - %S/static_data.out
! BLOCK DATA, large and sparse initial values, every kind of constant, and volatile variables.
block data
  integer :: n(4)
  real(8) :: x
  character(3) :: tag
  complex :: z
  common /mixed/ n, x, z, /text/ tag
  data n(2:3)/2*7/, z/(1, -1)/, tag/'abc'/
end block data

program static_data
  use iso_c_binding
  implicit none
  type cell
    logical(1) :: on = .true.
    integer(16) :: wide = -2_16**100
    complex(10) :: z = (0.5_10, 2.0_10)
    character(2, 4) :: glyphs(2) = [4_'ab', char(955, 4) // 4_'c']
    real, pointer :: p(:) => null()
    type(c_ptr) :: address = c_null_ptr
  end type
  integer :: n(4), i, blank, hollow(0)
  real(8) :: x
  character(3) :: tag
  complex :: z
  common /mixed/ n, x, z, /text/ tag, // blank, /void/ hollow
  integer :: zeros(1000, 1000) = 0, sparse(50000), bits
  real :: overlay(2), negative_zeros(3) = -0.0
  equivalence (overlay(2), bits)
  data sparse(2), sparse(49999)/1, 2/, (sparse(i), i=100, 20000)/19901*3/, bits/z'40000000'/
  type(cell) :: cells(3)
  logical(2), parameter :: flags(3) = [.true., .false., .true.]
  logical :: odd = transfer(2, .true.)
  complex(8), parameter :: roots(2) = [(0, 1), (0, -1)]
  real(2) :: halves(2) = [1.5_2, -2.0_2]
  real(3) :: brain(2) = [1.5_3, -2.0_3]
  real(10) :: tenth = 0.1_10, thirds(2) = [1, 2] / 3.0_10
  character(0) :: nothing(2) = ''
  character(2, 2) :: ucs = 2_'hi'
  integer :: none(0) = 0
  integer, volatile :: ticks(3) = 1
  type(cell), volatile :: watched
  character(:), allocatable, volatile :: note
  blank = 1
  i = 2
  ticks(i:) = ticks(:2) + 1
  watched = cells(2)
  note = tag // tag
  print *, n, x, z, tag, blank, sum(zeros), sum(sparse), overlay(2), negative_zeros
  print *, watched%on, watched%wide, watched%z, ichar(cells(3)%glyphs(2)(1:1)), associated(cells(1)%p)
  print *, flags(i:), transfer(odd, 0), roots(i), halves, brain, thirds, len(nothing), ichar(ucs(2:2)), none, ticks, note
  print '(f20.15)', tenth
end program
