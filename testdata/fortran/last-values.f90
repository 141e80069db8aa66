! Counters and scalars that are read after raised loops stay in registers: no kernel gets their addresses.
! RUN: rm -rf %t && mkdir %t && flang-22 -fc1 -emit-fir -O2 -module-dir %t %s -o - \
! RUN:   | %memlower --opaque-pointers | FileCheck %s --implicit-check-not='@memlower.nest{{.*}}ptr %{{[ijks][,)]}}'

! CHECK: define void @product_(
! CHECK-DAG: %j = alloca i32
! CHECK-DAG: %s = alloca float
! CHECK: call void @memlower.nest
subroutine product(a, b, c, n, last)
  integer :: n, i, j, k
  real :: a(n, n), b(n, n), c(n, n), s, last
  do i = 1, n
    do j = 1, n
      s = 0
      do k = 1, n
        s = s + a(i, k)*b(k, j)
      end do
      c(i, j) = s
    end do
  end do
  last = s + i + j + k
end subroutine
