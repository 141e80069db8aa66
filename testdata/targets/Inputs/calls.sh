#!/bin/bash
# Writes a program that passes bit patterns of each narrow float type through every kind of call, and prints how many
# came back changed.
set -euo pipefail

types=(bf16:16 f16:16 tf32:19 f8E5M2:8 f8E4M3:8 f8E3M4:8 f8E4M3FN:8 f8E5M2FNUZ:8 f8E4M3FNUZ:8 f8E4M3B11FNUZ:8
  f8E8M0FNU:8 f6E2M3FN:6 f6E3M2FN:6 f4E2M1FN:4)

for entry in "${types[@]}"; do
  t=${entry%:*} bits=i${entry#*:}
  # A target may quiet a signalling NaN that it takes for one. No bf16 may be taken for an f16's.
  quiet=0
  if [[ $t == f16 ]]; then quiet=512; fi
  cat <<END
func.func @pick_$t(%c: i1, %a: $t, %b: $t) -> $t {
  %r = arith.select %c, %a, %b : $t
  return %r : $t
}
func.func @turn_$t(%z: complex<$t>) -> complex<$t> {
  %re = complex.re %z : complex<$t>
  %im = complex.im %z : complex<$t>
  %r = complex.create %im, %re : complex<$t>
  return %r : complex<$t>
}
func.func @several_$t(%a: $t, %z: complex<$t>, %n: i64) -> ($t, i64, complex<$t>, $t)
    attributes {llvm.emit_c_interface} {
  return %a, %n, %z, %a : $t, i64, complex<$t>, $t
}
func.func @check_$t(%n: i64) -> i64 {
  %quiet = arith.constant $quiet : i64
  %pattern = arith.ori %n, %quiet : i64
  %bits = arith.trunci %pattern : i64 to $bits
  %x = arith.bitcast %bits : $bits to $t
  %other = arith.constant 1.0 : $t
  %sure = arith.cmpi uge, %pattern, %n : i64
  %pick = func.constant @pick_$t : (i1, $t, $t) -> $t
  %picked = func.call_indirect %pick(%sure, %x, %other) : (i1, $t, $t) -> $t
  %z = complex.create %picked, %other : complex<$t>
  %turned = func.call @turn_$t(%z) : (complex<$t>) -> complex<$t>
  %r:4 = func.call @several_$t(%other, %turned, %n) : ($t, complex<$t>, i64) -> ($t, i64, complex<$t>, $t)
  %im = complex.im %r#2 : complex<$t>
  %s:4 = func.call @several_$t(%im, %z, %r#1) : ($t, complex<$t>, i64) -> ($t, i64, complex<$t>, $t)
  %back = arith.bitcast %s#3 : $t to $bits
  %changed = arith.cmpi ne, %back, %bits : $bits
  %count = arith.extui %changed : i1 to i64
  return %count : i64
}
END
done

cat <<END
func.func @main() {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
END
for entry in "${types[@]}"; do
  t=${entry%:*}
  cat <<END
  %end_$t = arith.constant $((1 << ${entry#*:})) : i64
  %changed_$t = scf.for %n = %zero to %end_$t step %one iter_args(%sum = %zero) -> i64 : i64 {
    %count = func.call @check_$t(%n) : (i64) -> i64
    %next = arith.addi %sum, %count : i64
    scf.yield %next : i64
  }
  vector.print %changed_$t : i64
END
done
echo "  return"
echo "}"
