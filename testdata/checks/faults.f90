! The number of arguments picks a fault. Each run prints that number, then stops with status 1.
! RUN: flang-22 -fc1 -emit-fir -mmlir --mlir-print-debuginfo %s -o %t.fir
! RUN: %memlower --runtime-checks %t.fir -o %t.ll && clang-14 -w -c %t.ll -o %t.o && flang-22 %t.o -o %t
! RUN: for n in $(seq 36); do timeout 60 not %t $(seq $n) || exit; done 2>&1 | FileCheck %s
program faults
  implicit none
  integer :: store(4) = 0
  print '(i0)', command_argument_count()
  call fault(0, 6, store(::2), store, '2 3 4')
contains
  subroutine fault(i, n, shaped, sized, word, absent, omitted)
    type record
      integer :: count, list(-1:3)
    end type
    integer, value :: i, n
    integer :: shaped(0:), sized(2, *), grid(-1:1, 4), x
    character(*) :: word
    character(3) :: words(2)
    integer, optional :: absent(:), omitted
    integer, allocatable :: heap(:), never(:)
    integer, pointer :: nowhere(:) => null()
    type(record) :: records(2)
    type(record), pointer :: nobody => null()
    allocate (heap(2:5), source=0)
    select case (command_argument_count())
    case (1)  ! CHECK: {{^1$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: index -2 is out of bounds for dimension 1 of 'grid', whose bounds are -1:1
      grid(i - 2, 1) = 0
    case (2)  ! CHECK: {{^2$}}
      ! CHECK: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: index 6 is out of bounds for dimension 2 of 'grid', whose bounds are 1:4
      print *, 'unfinished', grid(0, n)
    case (3)  ! CHECK: {{^3$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: index 6 is out of bounds for dimension 1 of 'heap', whose bounds are 2:5
      x = heap(n)
    case (4)  ! CHECK: {{^4$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: index 6 is out of bounds for dimension 1 of 'shaped', whose bounds are 0:1
      x = shaped(n)
    case (5)  ! CHECK: {{^5$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: index 6 is out of bounds for dimension 1 of 'sized', whose bounds are 1:2
      x = sized(n, n)
    case (6)  ! CHECK: {{^6$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: index 0 is out of bounds for dimension 2 of 'sized', whose bounds are 1:*
      x = sized(1, i)
    case (7)  ! CHECK: {{^7$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: index 6 is out of bounds for dimension 1 of 'records%list', whose bounds are -1:3
      x = records(1)%list(n)
    case (8)  ! CHECK: {{^8$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.embox: index 6 is out of bounds for dimension 1 of 'records%list', whose bounds are -1:3
      records%list(n) = 0
    case (9)  ! CHECK: {{^9$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: index 6 is out of bounds for dimension 1 of 'heap', whose bounds are 2:5
      print *, heap([2, n])
    case (10)  ! CHECK: {{^10$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.embox: first index 0 is out of bounds for dimension 1 of 'heap', whose bounds are 2:5
      heap(i:3) = 0
    case (11)  ! CHECK: {{^11$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.rebox: last index 4 is out of bounds for dimension 1 of 'shaped', whose bounds are 0:1
      shaped(0:n:4) = 0
    case (12)  ! CHECK: {{^12$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.embox: last index 0 is out of bounds for dimension 2 of 'grid', whose bounds are 1:4
      grid(1, 4:i:-2) = 0
    case (13)  ! CHECK: {{^13$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.embox: index 6 is out of bounds for dimension 1 of 'grid', whose bounds are -1:1
      grid(n, :) = 0
    case (14)  ! CHECK: {{^14$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: last index 6 is out of bounds for dimension 1 of 'heap', whose bounds are 2:5
      heap(3:6) = 0
    case (15)  ! CHECK: {{^15$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.embox: the step of dimension 1 of 'heap' is zero
      heap(2:n:i) = 0
    case (16)  ! CHECK: {{^16$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.embox: the step of dimension 1 of 'heap' is zero
      read (word, *) heap(2:n:i)
    case (17)  ! CHECK: {{^17$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.do_loop: the step of the loop is zero
      do x = 1, n, i; print *, x; end do
    case (18)  ! CHECK: {{^18$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.do_concurrent.loop: the step of the loop is zero
      do concurrent (x = 1:n:i); heap(2) = 0; end do
    case (19)  ! CHECK: {{^19$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.iterate_while: the step of the loop is zero
      read (word, *, iostat=n) (heap(x), x = 2, 3, i)
    case (20)  ! CHECK: {{^20$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: 'never' is not allocated or associated
      x = never(1)
    case (21)  ! CHECK: {{^21$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: 'nowhere' is not allocated or associated
      x = nowhere(1)
    case (22)  ! CHECK: {{^22$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.rebox: 'nowhere' is not allocated or associated
      nowhere(1:n) = 0
    case (23)  ! CHECK: {{^23$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.store: 'nobody' is not allocated or associated
      nobody%count = 1
    case (24)  ! CHECK: {{^24$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.array_coor: 'absent' is not present
      x = absent(1)
    case (25)  ! CHECK: {{^25$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.load: 'omitted' is not present
      x = omitted
    case (26)  ! CHECK: {{^26$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.emboxchar: the substring 6:6 is out of bounds for 'word', whose length is 5
      word(n:n) = 'x'
    case (27)  ! CHECK: {{^27$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.emboxchar: the substring 0:2 is out of bounds for 'word', whose length is 5
      print *, word(i:2)
    case (28)  ! CHECK: {{^28$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.coordinate_of: the substring 4:7 is out of bounds for 'word', whose length is 5
      word(4:7) = 'x'
    case (29)  ! CHECK: {{^29$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.embox: the substring 2:6 is out of bounds for 'words', whose length is 3
      words(:)(2:n) = 'x'
    case (30)  ! CHECK: {{^30$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.allocmem: the size in bytes overflows
      allocate (never(2_8**62 + i))
    case (31)  ! CHECK: {{^31$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.allocmem: there is no memory for 4611686018427387904 bytes
      allocate (never(2_8**60 + i))
    case (32)  ! CHECK: {{^32$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: arith.divsi: division by zero
      x = n / i
    case (33)  ! CHECK: {{^33$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: arith.remsi: division by zero
      x = mod(n, i)
    case (34)  ! CHECK: {{^34$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.rebox: the step of dimension 1 of 'shaped' is zero
      print *, shaped(::i)
    case (35)  ! CHECK: {{^35$}}
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: fir.embox: the step of dimension 2 of 'grid' is zero
      print *, grid(::n, ::i)
    case (36)  ! CHECK: {{^36$}}
      store(:3) = [i**i, i**n, n**(-n)]
      ! CHECK-NEXT: faults.f90:[[@LINE+1]]:{{[0-9]+}}: runtime error: math.ipowi: division by zero: 0 is raised to a negative power
      store(4) = i**(-n)
    end select
  end subroutine
end program
