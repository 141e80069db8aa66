! RUN: %fortran %s | FileCheck %s
! RUN: %fortran %s --runtime-checks | FileCheck %s
! An automatic array that is only asked for its size takes no stack.
program unused_storage
  call measure(10_8**12)  ! CHECK: 1000000000000
contains
  subroutine measure(n)
    integer(8) :: n, vast(n)
    print *, size(vast, kind=8)
  end subroutine
end program
