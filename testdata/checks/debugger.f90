! RUN: mkdir -p %t.d
! RUN: flang-22 -fc1 -emit-fir -mmlir --mlir-print-debuginfo -module-dir %t.d %s -o %t.fir && %memlower -g %t.fir -o %t.ll
! RUN: for version in 14 22; do clang-$version -w -c %t.ll -o %t.o && flang-22 %t.o -o %t && \
! RUN:   gdb -nx -batch -ex 'break debugger.f90:15' -ex 'break report' -ex run -ex backtrace -ex continue %t \
! RUN:   | FileCheck %s || exit; done
! CHECK: Breakpoint 1, smooth () at {{.*}}debugger.f90:15
! CHECK-NEXT: a(2) = (a(1) + a(3)) / 2
! CHECK: #1 {{.*}} in weather () at {{.*}}debugger.f90:22
! CHECK: Breakpoint 2, report () at {{.*}}debugger.f90:{{2[56]}}
module filters
contains
  subroutine smooth(a)
    real :: a(:)
    a(1) = 0
    a(2) = (a(1) + a(3)) / 2
  end subroutine
end module

program weather
  use filters
  real :: a(3) = 1
  call smooth(a)
  call report()
contains
  subroutine report()
    print *, a
  end subroutine
end program
