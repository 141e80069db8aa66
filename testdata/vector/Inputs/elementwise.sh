#!/bin/bash
# Prints a program that applies each elementwise op to vectors and to their lanes, and names those that differ.
# usage: elementwise.sh ROWS INTEGER-TYPE FLOAT-TYPE
set -euo pipefail

rows=$1 int=$2 float=$3
functions=()

# The inputs are public globals, so that LLVM cannot fold the ops. No divisor is 0, and no shift is too long.
declare -A type_of=([i]=$int [j]=$int [x]=$float [y]=$float [c]=i1 [n]=index [d]=f64 [s]=f8E8M0FNU [q]=f8E4M3FN)
declare -A lanes_of=(
  [i]='0, 1, -1, 127, -127, 100, -77, 6' [j]='1, 2, 3, 7, 5, 4, 6, 3'
  [x]='0.0, -0.0, 0.5, -2.5, 1.5, 3.0, -0.75, 5.0' [y]='2.0, 0.0, 0.25, 3.0, 1.5, 7.0, 0.5, 6.0'
  [c]='true, false, false, true, true, true, false, false' [n]='0, 1, -1, 300, -300, 70000, 5, 6'
  [d]='0.1, -0.0, 1.0e300, 1.0e-300, 0x7FF8000000000000, 0xFFF0000000000000, 1.00000001, 65519.0'
  [s]='1.0, 2.0, 0.5, 4.0, 8.0, 0.25, 1.0, 2.0' [q]='1.0, -2.0, 0.5, 448.0, 0.0, 0.25, -1.5, 3.0'
)
for name in "${!type_of[@]}"; do
  echo "memref.global @$name : memref<8x${type_of[$name]}> = dense<[${lanes_of[$name]}]>"
done

# check OP OPERANDS RESULT-TYPES [ATTRIBUTES]
check() {
  local op=$1 operands=() results=() attributes=${4:-} name n t
  local vectors='' lanes='' vector_types='' lane_types='' vector_results='' lane_results=''
  read -ra operands <<<"$2"
  read -ra results <<<"$3"
  functions+=("f${#functions[@]}")
  echo "func.func @${functions[-1]}() {"
  echo "  %first = arith.constant 0 : index"
  for n in "${!operands[@]}"; do
    name=${operands[n]} t=${type_of[${operands[n]}]}
    echo "  %g$n = memref.get_global @$name : memref<8x$t>"
    echo "  %v$n = vector.load %g${n}[%first] : memref<8x$t>, vector<8x$t>"
    echo "  %a$n = vector.broadcast %v$n : vector<8x$t> to vector<${rows}x8x$t>"
    vectors+=", %a$n" lanes+=", %l$n" vector_types+=", vector<${rows}x8x$t>" lane_types+=", $t"
  done
  for t in "${results[@]}"; do
    vector_results+=", vector<${rows}x8x$t>" lane_results+=", $t"
  done
  echo "  %all:${#results[@]} = \"$op\"(${vectors#, }) {$attributes} : (${vector_types#, }) -> (${vector_results#, })"
  echo "  affine.for %lane = 0 to 8 {"
  for n in "${!operands[@]}"; do
    echo "    %l$n = memref.load %g${n}[%lane] : memref<8x${type_of[${operands[n]}]}>"
  done
  echo "    %one:${#results[@]} = \"$op\"(${lanes#, }) {$attributes} : (${lane_types#, }) -> (${lane_results#, })"
  for n in "${!results[@]}"; do
    t=${results[n]}
    echo "    %got$n = vector.extract %all#${n}[$((rows - 1)), %lane] : $t from vector<${rows}x8x$t>"
    echo "    %same$n = func.call @same_$t(%got$n, %one#$n) : ($t, $t) -> i1"
    echo "    scf.if %same$n {} else { vector.print str \"$op differs\\n\" }"
  done
  echo "  }"
  echo "  return"
  echo "}"
}

for t in $(printf '%s\n' "$int" i1 i3 i64 i200 index | sort -u); do
  echo "func.func private @same_$t(%a: $t, %b: $t) -> i1 { %same = arith.cmpi eq, %a, %b : $t return %same : i1 }"
done
for t in $(printf '%s\n' "$float" f32 f64 f8E4M3FN | sort -u); do
  bits=i$(grep -Eo '[0-9]+' <<<"$t" | head -1)
  cat <<END
func.func private @same_$t(%a: $t, %b: $t) -> i1 {
  %x = arith.bitcast %a : $t to $bits
  %y = arith.bitcast %b : $t to $bits
  %equal = arith.cmpi eq, %x, %y : $bits
  %a_is_nan = math.isnan %a : $t
  %b_is_nan = math.isnan %b : $t
  %same = arith.select %a_is_nan, %b_is_nan, %equal : i1
  return %same : i1
}
END
done

for op in arith.{addi,subi,muli,andi,ori,xori,shli,shrsi,shrui,floordivsi} \
  arith.{div,ceildiv,rem,min,max}{si,ui} math.ipowi; do
  check "$op" "i j" "$int"
done
for op in math.{absi,ctlz,cttz,ctpop}; do check "$op" i "$int"; done
for op in arith.{mulsi,mului}_extended; do check "$op" "i i" "$int $int"; done
check arith.addui_extended "i j" "$int i1"
for op in arith.{add,sub,mul,div,rem,maximum,minimum,maxnum,minnum}f math.{atan2,copysign,powf}; do
  check "$op" "x y" "$float"
done
for op in arith.{maximum,minimum,maxnum,minnum}f; do check "$op" "d d" f64; done
for op in arith.negf math.{absf,{,a}{sin,cos,tan}{,h},cbrt,sqrt,rsqrt,ceil,floor,round,roundeven,trunc} \
  math.{erf,erfc,exp,exp2,expm1,log,log10,log1p,log2}; do
  check "$op" x "$float"
done
for op in math.is{finite,inf,nan,normal}; do check "$op" d i1; done
check math.sincos x "$float $float"
check math.fma "x y x" "$float"
check math.clampf "x x y" "$float"
check math.fpowi "x j" "$float"
check arith.cmpi "i j" i1 "predicate = 6"
check arith.cmpf "x y" i1 "predicate = 11"
check arith.select "c x y" "$float"
for op in arith.ext{si,ui}; do check "$op" i i200; done
check arith.trunci i i3
for op in arith.{si,ui}tofp; do check "$op" i "$float"; done
check arith.fptosi x "$int"
check arith.fptoui y "$int"
for op in arith.index_cast{,ui}; do
  check "$op" i index
  check "$op" n "$int"
done
check arith.bitcast d i64
check arith.extf q f32
check arith.truncf d f32
check arith.truncf d f32 "roundingmode = 3 : i32"
check arith.truncf d f8E4M3FN
check arith.scaling_extf "q s" f32
check arith.scaling_truncf "d s" f8E4M3FN

echo "func.func @main() {"
printf '  call @%s() : () -> ()\n' "${functions[@]}"
echo "  vector.print str \"compared ${#functions[@]}\\n\""
echo "  return"
echo "}"
