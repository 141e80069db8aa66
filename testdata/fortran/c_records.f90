! RUN: clang-22 -O2 -c -I"$(llvm-config --includedir)/flang" %S/Inputs/records.c -o %t.o
! RUN: %fortran %s %t.o | FileCheck %s
! Records of each System V class go by value from Fortran to C, on to Fortran and back, with registers left and without.
! What comes back is the second record, with a first member of 1 + 10 + (1 + 2 + 3 + 4 + 5) and 1 more from C.
module records
  use iso_c_binding
  implicit none
  type, bind(c) :: bytes
    integer(c_int8_t) :: a, b, c
  end type
  type, bind(c) :: floats
    real(c_float) :: a, b, c
  end type
  type, bind(c) :: single
    real(c_float) :: a
  end type
  type, bind(c) :: blend
    real(c_float) :: a
    integer(c_int16_t) :: b
    real(c_double) :: c
  end type
  type, bind(c) :: longs
    integer(c_int64_t) :: a
    integer(c_int32_t) :: b
  end type
  type, bind(c) :: doubles
    real(c_double) :: a, b
  end type
  type, bind(c) :: extended
    real(c_long_double) :: a
  end type
  type, bind(c) :: large
    real(c_double) :: a, b
    integer(c_int) :: c
  end type
  interface
    type(bytes) function c_bytes(r, i, j, k, l, s, last) bind(c)
      import
      type(bytes), value :: r, s
      integer(c_int), value :: i, j, k, l, last
    end function
    type(floats) function c_floats(r, i, j, k, l, s, last) bind(c)
      import
      type(floats), value :: r, s
      integer(c_int), value :: i, j, k, l, last
    end function
    type(single) function c_single(r, i, j, k, l, s, last) bind(c)
      import
      type(single), value :: r, s
      integer(c_int), value :: i, j, k, l, last
    end function
    type(blend) function c_blend(r, i, j, k, l, s, last) bind(c)
      import
      type(blend), value :: r, s
      integer(c_int), value :: i, j, k, l, last
    end function
    type(longs) function c_longs(r, i, j, k, l, s, last) bind(c)
      import
      type(longs), value :: r, s
      integer(c_int), value :: i, j, k, l, last
    end function
    type(doubles) function c_doubles(r, i, j, k, l, s, last) bind(c)
      import
      type(doubles), value :: r, s
      integer(c_int), value :: i, j, k, l, last
    end function
    type(extended) function c_extended(r, i, j, k, l, s, last) bind(c)
      import
      type(extended), value :: r, s
      integer(c_int), value :: i, j, k, l, last
    end function
    type(large) function c_large(r, i, j, k, l, s, last) bind(c)
      import
      type(large), value :: r, s
      integer(c_int), value :: i, j, k, l, last
    end function
    subroutine c_section(a, text) bind(c)
      import
      integer(c_int) :: a(:, :)
      character(*, c_char) :: text
    end subroutine
  end interface
contains
  type(bytes) function f_bytes(r, i, j, k, l, s, last) bind(c)
    type(bytes), value :: r, s
    integer(c_int), value :: i, j, k, l, last
    f_bytes = s
    f_bytes%a = r%a + s%a + i + j + k + l + last
  end function
  type(floats) function f_floats(r, i, j, k, l, s, last) bind(c)
    type(floats), value :: r, s
    integer(c_int), value :: i, j, k, l, last
    f_floats = s
    f_floats%a = r%a + s%a + i + j + k + l + last
  end function
  type(single) function f_single(r, i, j, k, l, s, last) bind(c)
    type(single), value :: r, s
    integer(c_int), value :: i, j, k, l, last
    f_single = s
    f_single%a = r%a + s%a + i + j + k + l + last
  end function
  type(blend) function f_blend(r, i, j, k, l, s, last) bind(c)
    type(blend), value :: r, s
    integer(c_int), value :: i, j, k, l, last
    f_blend = s
    f_blend%a = r%a + s%a + i + j + k + l + last
  end function
  type(longs) function f_longs(r, i, j, k, l, s, last) bind(c)
    type(longs), value :: r, s
    integer(c_int), value :: i, j, k, l, last
    f_longs = s
    f_longs%a = r%a + s%a + i + j + k + l + last
  end function
  type(doubles) function f_doubles(r, i, j, k, l, s, last) bind(c)
    type(doubles), value :: r, s
    integer(c_int), value :: i, j, k, l, last
    f_doubles = s
    f_doubles%a = r%a + s%a + i + j + k + l + last
  end function
  type(extended) function f_extended(r, i, j, k, l, s, last) bind(c)
    type(extended), value :: r, s
    integer(c_int), value :: i, j, k, l, last
    f_extended = s
    f_extended%a = r%a + s%a + i + j + k + l + last
  end function
  type(large) function f_large(r, i, j, k, l, s, last) bind(c)
    type(large), value :: r, s
    integer(c_int), value :: i, j, k, l, last
    f_large = s
    f_large%a = r%a + s%a + i + j + k + l + last
  end function
  subroutine f_allocate(a) bind(c)
    integer(c_int), allocatable :: a(:)
    allocate (a(-1:1), source=[70, 80, 90])
  end subroutine
end module

program c_records
  use records
  implicit none
  integer(c_int) :: grid(3, 4) = 0
  ! CHECK: bytes 27 20 30
  print *, 'bytes', c_bytes(bytes(1, 2, 3), 1, 2, 3, 4, bytes(10, 20, 30), 5)
  ! CHECK: floats 27. 20. 30.
  print *, 'floats', c_floats(floats(1, 2, 3), 1, 2, 3, 4, floats(10, 20, 30), 5)
  ! CHECK: single 27.
  print *, 'single', c_single(single(1), 1, 2, 3, 4, single(10), 5)
  ! CHECK: blend 27. 20 30.
  print *, 'blend', c_blend(blend(1, 2, 3), 1, 2, 3, 4, blend(10, 20, 30), 5)
  ! CHECK: longs 27 20
  print *, 'longs', c_longs(longs(1, 2), 1, 2, 3, 4, longs(10, 20), 5)
  ! CHECK: doubles 27. 20.
  print *, 'doubles', c_doubles(doubles(1, 2), 1, 2, 3, 4, doubles(10, 20), 5)
  ! CHECK: extended 27.
  print *, 'extended', c_extended(extended(1), 1, 2, 3, 4, extended(10), 5)
  ! CHECK: large 27. 20. 30
  print *, 'large', c_large(large(1, 2, 3), 1, 2, 3, 4, large(10, 20, 30), 5)
  call c_section(grid(3:1:-2, 2::2), 'hello')
  ! CHECK: 0 0 0 5 0 -1 0 0 0 90 0 2
  print *, grid
end program
