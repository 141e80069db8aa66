! Gives a procedure enough work for its arguments to be noalias. LLVM removes all of it.
block
  integer :: s, pass
  s = 0
  do pass = 1, 2
    s = s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s
    s = s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s
    s = s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s
    s = s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s
  end do
end block
