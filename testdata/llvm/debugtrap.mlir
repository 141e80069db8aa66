// RUN: not %run %s
func.func @main() {
  llvm.intr.debugtrap
  return
}
