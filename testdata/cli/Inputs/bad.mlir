func.func @f() -> i32 {
  return %missing : i32
}
