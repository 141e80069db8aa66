! FIR keeps the target that flang gave it, and is refused for another.
! RUN: flang -fc1 -emit-fir %s -o %t.fir
! RUN: %memlower %t.fir | FileCheck %s
! CHECK: target triple = "x86_64-{{.*}}linux-gnu"
! RUN: %fortran %s --target=x86_64-linux-gnu | grep -x hello
! RUN: not %memlower --target aarch64-linux-gnu %t.fir 2>&1 | FileCheck %s --check-prefix OPTION
! OPTION: error: {{.*}} only for x86-64 Linux with a 64-bit index, not for aarch64-linux-gnu
! RUN: flang -fc1 -emit-fir -triple aarch64-linux-gnu %s -o - | not %memlower --target x86_64-linux-gnu 2>&1 | FileCheck %s --check-prefix MODULE
! MODULE: error: {{.*}} this FIR is for aarch64
print '(a)', 'hello'
end
