program caller
  use kernels, kernel_matmul => matmul
  implicit none
  real :: a(0:7, 4), b(8, 8), s(8, 8), want(8, 8)
  integer :: i, agreed = 0

  a = reshape([(real(i * i), i = 1, 32)], shape(a))
  s = reshape([(real(mod(i * 7, 11)), i = 1, 64)], shape(s))
  b = -s
  want = b

  want(2:6:2, 8:5:-1) = want(2:6:2, 8:5:-1) + a(5:0:-2, :) / 2
  call axpy_by_rows(a(5:0:-2, :), b(2:6:2, 8:5:-1))
  call check
  call axpy_by_rows(a(5:0, :), b(8:1, 1:4))
  call check
  want(8:1:-1, 2:8:2) = a
  call copy_any_strides(a, b(8:1:-1, 2:8:2))
  call check
  want(1:4, :) = transpose(a)
  call copy_any_strides(transpose(a), b(1:4, :))
  call check
  want(2:7, 2:7) = (s(1:6, 2:7) + s(3:8, 2:7) + s(2:7, 1:6) + s(2:7, 3:8)) / 4
  call stencil_any_strides(s, b)
  call check

  ! These take contiguous arrays, so the compiler copies a section in and out.
  want(5:8, :) = transpose(a)
  call copy_transposed(a, b(5:8, :))
  call check
  want(2:7, 2:3) = a(1:6, 2:3)
  call copy_interior(a, b(:, 1:4))
  call check
  want(:, 1:8:2) = want(:, 1:8:2) + a(7:0:-1, :)
  call add_transposed(a(7:0:-1, :), b(:, 1:8:2))
  call check
  want = want + 2 * s
  call add_transposed(2 * s, b)
  call check
  want = want + matmul(s, s)
  call kernel_matmul(s, b)
  call check
  print '(i0, a)', agreed, ' calls agree'
contains
  subroutine check
    if (any(b /= want)) error stop
    agreed = agreed + 1
  end subroutine
end program
