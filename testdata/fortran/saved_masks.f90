! RUN: flang-22 -fc1 -emit-fir %s -o %t.fir && grep -q 'box<!fir.array<.*xi1>>' %t.fir && %fortran %t.fir | FileCheck %s
! The mask of a FORALL that changes it is saved first, in a box of i1.
program saved_masks
  integer :: a(4) = [1, -2, 3, 4], n = 4
  forall (i=1:n, a(i) > 0) a(5 - i) = -a(i)
  print *, a  ! CHECK: -4 -3 3 -1
end program
