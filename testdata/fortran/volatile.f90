! The descriptor of a VOLATILE pointer is read and written as often as the source says, and a VOLATILE argument may
! change by other means.
! RUN: rm -rf %t && mkdir %t && flang-22 -fc1 -emit-fir -module-dir %t %s -o - | %memlower --opaque-pointers \
! RUN:   | FileCheck %s

! CHECK-LABEL: define void @await_(
! CHECK: call void @llvm.memcpy{{.*}}, ptr %arg0, i64 24, i1 true)
! CHECK: call void @llvm.memcpy{{.*}}(ptr %arg0, {{.*}}, i64 24, i1 true)
subroutine await(p)
  integer, pointer, volatile :: p
  do while (.not. associated(p))
  end do
  p => null()
end subroutine

! CHECK-LABEL: define void @component_(
! CHECK: call void @llvm.memcpy{{.*}}, i64 48, i1 true)
subroutine component(record, n)
  type holder
    integer, allocatable :: list(:)
  end type
  type(holder), volatile :: record
  n = size(record%list)
end subroutine

! CHECK-LABEL: define void @dummies_(ptr %arg0, ptr %arg1, ptr %arg2, ptr %arg3, ptr noalias %arg4) noinline
! CHECK-NOT: load volatile {{.*}} !alias.scope
! CHECK: ret void
subroutine dummies(scalar, shaped, heap, pending, plain)
  integer, volatile :: scalar, shaped(:)
  integer, allocatable, volatile :: heap(:)
  integer, asynchronous :: pending
  integer :: plain(100), i
  do i = 1, 100
    plain(i) = scalar + shaped(i) + heap(i) + pending
  end do
  include 'Inputs/ballast.inc'
end subroutine

! CHECK-LABEL: define void @in_block_(ptr %arg0, ptr noalias %arg1) noinline
! CHECK-NOT: load volatile {{.*}} !alias.scope
! CHECK: ret void
subroutine in_block(flags, plain)
  integer :: flags(2), plain(100), i
  do i = 1, 100
    block
      volatile :: flags
      plain(i) = flags(1) * i + flags(2)
    end block
  end do
  include 'Inputs/ballast.inc'
end subroutine
