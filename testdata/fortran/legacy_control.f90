! RUN: %fortran %s | diff - %S/legacy_control.out
! ENTRY, alternate returns, assigned and computed GO TO, arithmetic IF, statement functions and real DO variables.
subroutine pick(n, *, *)
  integer :: n, m
  character(*) :: text
  if (n == 1) return 1
  return n
entry shout(text, m, *)
  print *, text, len(text), m
  if (m > 0) return 1
end subroutine

function half(x)
  real :: half, x
  integer :: twice, n
  complex :: turned
  half = x / 2
  return
entry twice(n)
  twice = 2 * n
  return
entry turned(x)
  turned = cmplx(0, x)
end function

character(*) function padded(c)
  character :: c
  character(*) :: doubled
  padded = c
  return
entry doubled(c)
  doubled = c // c
end function

program legacy_control
  integer :: twice, label, form, i
  complex :: turned
  character(4) :: padded, doubled
  area(r) = 3 * r * r
  do 30 i = 1, 3
    call pick(i, *10, *20)
    print *, 'fell through'
    go to 30
10  print *, 'first'
    go to 30
20  print *, 'second'
30 continue
  call shout('hello', 1, *40)
  print *, 'not reached'
40 print *, half(3.0), twice(4), turned(2.0), padded('a'), doubled('b'), area(2.0)
  assign 50 to label
  assign 90 to form
  go to label, (60, 50)
60 print *, 'not reached'
50 print form, 7
  do i = 0, 3
    go to (61, 62) i
    print *, 'neither'
    cycle
61  print *, 'one'
62  print *, 'one or two'
  end do
  do x = -1.0, 1.0, 1.0
    if (x) 71, 72, 73
71  print *, 'negative'
72  print *, 'not positive'
73 end do
90 format ('assigned ', i0)
end program
