// RUN: not %run %s
func.func @main() {
  llvm.intr.trap
  return
}
