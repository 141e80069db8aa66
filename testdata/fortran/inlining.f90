! A procedure is kept out of line, for the sake of noalias, by the work of a call and not by the length of its text.
! RUN: rm -rf %t && mkdir %t && for level in 0 2; do flang-22 -fc1 -emit-fir -O$level -module-dir %t %s -o - \
! RUN:   | %memlower --opaque-pointers | FileCheck %s || exit; done

! CHECK: define void @flux_(ptr %arg0, ptr %arg1) {
subroutine flux(q, f)
  real(8) :: q(4), f(4), u, p
  integer :: k
  u = q(2)*q(1)
  p = 0.4d0*(q(4) - 0.5d0*(q(2)*q(2) + q(3)*q(3))*q(1))
  f(1) = q(2) + 0.1d0*(q(1) - q(2))
  f(2) = q(2)*u + p + 0.1d0*(q(2) - q(3))
  f(3) = q(3)*u + 0.1d0*(q(3) - q(4))
  f(4) = (q(4) + p)*u + 0.1d0*(q(4) - q(1))
  do k = 1, 4
    f(k) = f(k)*(q(k) + p*2) + f(k)*q(1) - f(k)*q(2) + f(k)*q(3)
  end do
end subroutine

! CHECK: define void @relax_(ptr noalias %arg0, ptr noalias %arg1, ptr noalias %arg2) noinline
subroutine relax(n, old, new)
  integer :: n, i, j
  real :: old(n, n), new(n, n)
  do j = 2, n - 1
    do i = 2, n - 1
      new(i, j) = old(i - 1, j) + old(i + 1, j) + old(i, j - 1) + old(i, j + 1) + old(i - 1, j - 1) &
        + old(i + 1, j - 1) + old(i - 1, j + 1) + old(i + 1, j + 1)
      new(i, j) = (new(i, j) - 8*old(i, j))*old(j, i) + new(i, j)*old(j, i)*old(i, j) + old(j, j)*old(i, i)
    end do
  end do
end subroutine
