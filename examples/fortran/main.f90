program main
  use kernels
  implicit none
  integer :: a(3, 4), b(4, 3), i

  a = reshape([(i, i = 1, 12)], shape(a))
  b = 0
  call accumulate(a(3:2:-1, 2:4:2), b(1:3:2, 1:3:2))
  print '(4i3)', b
end program
