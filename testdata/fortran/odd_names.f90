! RUN: %fortran %s | diff - %S/odd_names.out
! Components that are named like MLIR's types and keywords, and DEC structures, whose names keep their slashes.
program odd_names
  type tuple
    integer :: i32 = 1, index = 2, loc = 3, f64(2) = 4, none = 5, vector = 6, to = 7, true = 8, dense = 9, x3 = 10
    integer :: a$b = 11, _under = 12, path = 13, complex = 14, unit = 15, i1 = 16, memref = 17, bf16 = 18
  end type
  structure /outer/
    integer count /3/
    structure /inner/ named
      real x(2)
    end structure
    structure nameless
      integer y
    end structure
  end structure
  record /outer/ one, several(2)
  type(tuple) :: t(2)
  t(1)%loc = t(2)%i32 + t(2)%index + t(2)%f64(2) + t(2)%none + t(2)%vector + t(2)%to + t(2)%true + t(2)%dense
  t%x3 = t%a$b + t%_under + t%path + t%complex + t%unit + t%i1 + t%memref + t%bf16 + t%loc
  one.named.x = 2
  one.nameless.y = 5
  several(2) = one
  print *, t(1), several(2)
end program
