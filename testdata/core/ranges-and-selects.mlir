// RUN: %run %s | diff -u %S/ranges-and-selects.out -
// fir.insert_on_range fills in storage order; the select terminators hand each successor its own operands.
!table = !fir.array<3x2xi64>

func.func private @printI64(i64)
func.func private @printNewline()

func.func @say(%x: i64) {
  fir.call @printI64(%x) : (i64) -> ()
  fir.call @printNewline() : () -> ()
  return
}

fir.global internal @table : !table {
  %one = arith.constant 1 : i64
  %seven = arith.constant 7 : i64
  %0 = fir.undefined !table
  %1 = fir.insert_on_range %0, %one from (0, 0) to (2, 1) : (!table, i64) -> !table
  %2 = fir.insert_on_range %1, %seven from (2, 0) to (1, 1) : (!table, i64) -> !table
  fir.has_value %2 : !table
}

func.func @by_case(%x: i64) -> i64 {
  %c1 = arith.constant 1 : i64
  %c2 = arith.constant 2 : i64
  %c4 = arith.constant 4 : i64
  %c100 = arith.constant 100 : i64
  fir.select_case %x : i64 [#fir.upper, %c1, ^done(%c100 : i64), #fir.interval, %c2, %c4, ^sum(%x, %c100 : i64, i64), unit, ^done(%x : i64)]
^sum(%a: i64, %b: i64):
  %s = arith.addi %a, %b : i64
  return %s : i64
^done(%r: i64):
  return %r : i64
}

func.func @by_value(%x: i64) -> i64 {
  %c20 = arith.constant 20 : i64
  %c30 = arith.constant 30 : i64
  fir.select %x : i64 [0, ^done(%c20 : i64), 3, ^done(%c30 : i64), unit, ^rank]
^rank:
  %c50 = arith.constant 50 : i64
  fir.select_rank %x : i64 [5, ^done(%c50 : i64), unit, ^done(%x : i64)]
^done(%r: i64):
  return %r : i64
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %table = fir.address_of(@table) : !fir.ref<!table>
  %flat = fir.convert %table : (!fir.ref<!table>) -> !fir.ref<!fir.array<6xi64>>
  fir.do_loop %i = %c0 to %c5 step %c1 {
    %p = fir.coordinate_of %flat, %i : (!fir.ref<!fir.array<6xi64>>, index) -> !fir.ref<i64>
    %x = fir.load %p : !fir.ref<i64>
    fir.call @say(%x) : (i64) -> ()
    %n = fir.convert %i : (index) -> i64
    %case = fir.call @by_case(%n) : (i64) -> i64
    fir.call @say(%case) : (i64) -> ()
    %value = fir.call @by_value(%n) : (i64) -> i64
    fir.call @say(%value) : (i64) -> ()
  }
  %ok = arith.constant 0 : i32
  return %ok : i32
}
