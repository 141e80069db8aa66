! RUN: %fortran %s | diff - %S/data_ranges.out
! Static initialisers with runs of equal values that cross column boundaries.
program data_ranges
  implicit none
  type cell
    integer :: k = 7
    real :: w(3) = 0.5
  end type
  integer :: m(4,3), part(10), i
  character(2) :: names(5)
  logical :: flags(2,3)
  complex :: z(4) = (1.0, -1.0)
  type(cell), save :: cells(3)
  type(cell) :: mixed(4) = [cell(1, 1.0), cell(2, 2.0), cell(2, 2.0), cell(2, 2.0)]
  real(8) :: big(1000) = 0.25d0
  data m /2*1, 7*5, 3*9/
  data (part(i), i = 3, 7) /5*4/
  data names /3*'ab', 2*'cd'/
  data flags /.true., 4*.false., .true./
  print '(4i3)', m
  print '(*(i3))', part(3:7)
  print '(*(1x,a))', names
  print '(*(l2))', flags
  print '(*(f5.1))', z
  print '(i2,3f5.1)', cells, mixed
  print '(f8.2)', sum(big)
end program
