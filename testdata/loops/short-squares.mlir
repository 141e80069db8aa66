// A transposed loop that is a little shorter than a square gets squares cut to fit, which touch nothing beyond it.
// RUN: %memlower --cpu=x86-64-v3 %s | FileCheck %s --check-prefix=IR
// RUN: %memlower run --cc=clang-22 --cpu=native %s | FileCheck %s --match-full-lines
// RUN: %memlower run --cc=clang-14 --cpu=native --fast-math %s | FileCheck %s --match-full-lines

// IR-DAG: load <7 x float>
// IR-DAG: store <7 x float>
!wide = memref<7x203xf32, strided<[210, 1]>>
!tall = memref<203x7xf32, strided<[9, 1]>>

func.func @main() {
  %zero = arith.constant 0.0 : f32
  %first = memref.alloc() : memref<8x210xf32>
  %second = memref.alloc() : memref<204x9xf32>
  %third = memref.alloc() : memref<8x210xf32>
  affine.parallel (%i, %j) = (0, 0) to (8, 210) {
    %number = affine.apply affine_map<(i, j) -> (1000 * i + j + 1)>(%i, %j)
    %integer = arith.index_cast %number : index to i32
    %float = arith.sitofp %integer : i32 to f32
    affine.store %float, %first[%i, %j] : memref<8x210xf32>
  }
  linalg.fill ins(%zero : f32) outs(%second : memref<204x9xf32>)
  linalg.fill ins(%zero : f32) outs(%third : memref<8x210xf32>)
  %a = memref.subview %first[0, 0] [7, 203] [1, 1] : memref<8x210xf32> to !wide
  %b = memref.subview %second[0, 0] [203, 7] [1, 1] : memref<204x9xf32> to !tall
  %c = memref.subview %third[0, 0] [7, 203] [1, 1] : memref<8x210xf32> to !wide

  // The functions run on vectors of seven lanes too.
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]} ins(%a : !wide) outs(%b : !tall) {
  ^bb0(%x: f32, %old: f32):
    %log = math.log %x : f32
    %about = math.exp %log : f32
    %sine = math.sin %old : f32
    %same = arith.addf %about, %sine : f32
    %whole = math.roundeven %same : f32
    linalg.yield %whole : f32
  }
  // CHECK: ( 6001, 0, 0 )
  // CHECK-NEXT: ( 3203, 4203, 5203, 6203, 0 )
  %top = affine.vector_load %second[0, 6] : memref<204x9xf32>, vector<3xf32>
  vector.print %top : vector<3xf32>
  %bottom = affine.vector_load %second[202, 3] : memref<204x9xf32>, vector<5xf32>
  vector.print %bottom : vector<5xf32>

  linalg.transpose ins(%b : !tall) outs(%c : !wide) permutation = [1, 0]
  // CHECK-NEXT: ( 6199, 6200, 6201, 6202, 6203, 0 )
  // CHECK-NEXT: ( 0, 0 )
  %last = affine.vector_load %third[6, 198] : memref<8x210xf32>, vector<6xf32>
  vector.print %last : vector<6xf32>
  %beyond = affine.vector_load %third[7, 0] : memref<8x210xf32>, vector<2xf32>
  vector.print %beyond : vector<2xf32>
  return
}
