! Makes a procedure large enough for its arguments to be noalias. LLVM removes all of it.
block
  integer :: s
  s = 0
  s = s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s
  s = s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s
  s = s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s
  s = s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s + s*s
end block
