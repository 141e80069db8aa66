// RUN: %run %s | diff -u %S/contract-widens-first.out -
// A contraction into a wider type sign-extends its operands before it multiplies, so no product wraps at 8 bits.
func.func private @show2(%v: vector<2xi32>) {
  affine.for %i = 0 to 2 {
    %e = vector.extract %v[%i] : i32 from vector<2xi32>
    vector.print %e : i32
  }
  return
}
func.func private @matvec(%a: vector<2x3xi8>, %x: vector<3xi8>, %acc: vector<2xi32>) -> vector<2xi32> {
  %r = vector.contract {indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>],
                        iterator_types = ["parallel", "reduction"]}
       %a, %x, %acc : vector<2x3xi8>, vector<3xi8> into vector<2xi32>
  return %r : vector<2xi32>
}
func.func @main() -> i32 {
  %a = arith.constant dense<[[100, -128, 7], [-90, 127, 50]]> : vector<2x3xi8>
  %x = arith.constant dense<[100, -128, -3]> : vector<3xi8>
  %acc = arith.constant dense<[1, 2]> : vector<2xi32>
  %r = call @matvec(%a, %x, %acc) : (vector<2x3xi8>, vector<3xi8>, vector<2xi32>) -> vector<2xi32>
  call @show2(%r) : (vector<2xi32>) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
