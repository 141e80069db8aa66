! RUN: %fortran %s | diff - %S/element_types.out
! The runtime reads the size and type code of every intrinsic type from a box, directly and through class(*).
! The lines for `wide` follow from its values: flang's own code gives it 32 bytes where it has 48, and prints garbage.
program element_types
  implicit none
  type wide
    integer(1) :: a
    integer(8) :: b
    real(10) :: c
    logical(2) :: d
  end type
  type(wide) :: w(3) = wide(1, -2_8**40, 0.5, .true.)
  call show([1_1, -2_1]);  call show([1_2, -2_2]);  call show([1_4, -2_4]);  call show([1_8, -2_8])
  call show([1_16, -2_16]);  call show([1.5_4, 2._4]);  call show([1.5_8, 2._8]);  call show([1.5_10, 2._10])
  call show([(1._4, 2._4)]);  call show([(1._8, 2._8)]);  call show([(1._10, 2._10)])
  call show([.true._1]);  call show([.true._2]);  call show([.false._4]);  call show([.true._8])
  call show(['abc', 'def']);  call show([2_'ab', 2_'cd']);  call show([4_'abc', 4_'def'])
  call show(w);  call show(w(::2)%b);  call show(w(3:1:-1)%c);  call show(w%d)
  print *, [1.5_2, 2._2], [1.5_3, 2._3], [(1._2, 2._2)], [(1._3, 2._3)]
contains
  subroutine show(x)
    class(*), intent(in) :: x(:)
    write (*, '(i0,1x,i0,1x)', advance='no') size(x), storage_size(x)
    select type (x)
    type is (integer(1));  print *, 'i1', x
    type is (integer(2));  print *, 'i2', x
    type is (integer(4));  print *, 'i4', x
    type is (integer(8));  print *, 'i8', x
    type is (integer(16));  print *, 'i16', x
    type is (real(4));  print *, 'r4', x
    type is (real(8));  print *, 'r8', x
    type is (real(10));  print *, 'r10', x
    type is (complex(4));  print *, 'z4', x
    type is (complex(8));  print *, 'z8', x
    type is (complex(10));  print *, 'z10', x
    type is (logical(1));  print *, 'l1', x
    type is (logical(2));  print *, 'l2', x
    type is (logical(4));  print *, 'l4', x
    type is (logical(8));  print *, 'l8', x
    type is (character(*, 1));  print *, 'c1', len(x), x
    type is (character(*, 2));  print *, 'c2', len(x), x
    type is (character(*, 4));  print *, 'c4', len(x), x
    type is (wide);  print *, 'wide', x(2)
    end select
  end subroutine
end program
