// Tensors through loops, choices, branches and calls, with old values read afterwards.
// RUN: %run %s | FileCheck %s --match-full-lines

func.func private @show(%t: tensor<4xi32>) {
  affine.for %i = 0 to 4 {
    %e = tensor.extract %t[%i] : tensor<4xi32>
    vector.print %e : i32 punctuation <comma>
  }
  vector.print punctuation <newline>
  return
}

func.func private @set(%t: tensor<4xi32>, %i: index, %x: i32) -> tensor<4xi32> {
  %u = tensor.insert %x into %t[%i] : tensor<4xi32>
  return %u : tensor<4xi32>
}

// Doubles %t until its first element passes 20, and adds the original.
func.func private @grow(%t: tensor<4xi32>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %limit = arith.constant 20 : i32
  cf.br ^test(%t : tensor<4xi32>)
^test(%now: tensor<4xi32>):
  %first = tensor.extract %now[%c0] : tensor<4xi32>
  %small = arith.cmpi sle, %first, %limit : i32
  cf.cond_br %small, ^double, ^done
^double:
  %twice = arith.addi %now, %now : tensor<4xi32>
  cf.br ^test(%twice : tensor<4xi32>)
^done:
  %sum = arith.addi %now, %t : tensor<4xi32>
  return %sum : tensor<4xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %b = func.call @set(%a, %c0, %nine) : (tensor<4xi32>, index, i32) -> tensor<4xi32>
  %c = func.call @set(%b, %c1, %nine) : (tensor<4xi32>, index, i32) -> tensor<4xi32>
  func.call @show(%b) : (tensor<4xi32>) -> ()  // CHECK: 9, 2, 3, 4,{{ *}}
  func.call @show(%c) : (tensor<4xi32>) -> ()  // CHECK-NEXT: 9, 9, 3, 4,{{ *}}

  %tiled = scf.for %i = %c0 to %c4 step %c2 iter_args(%t = %c) -> tensor<4xi32> {
    %tile = tensor.extract_slice %t[%i] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %late = arith.cmpi ne, %i, %c0 : index
    %new = scf.if %late -> tensor<2xi32> {
      %set = tensor.insert %nine into %tile[%c1] : tensor<2xi32>
      scf.yield %set : tensor<2xi32>
    } else {
      scf.yield %tile : tensor<2xi32>
    }
    %whole = tensor.insert_slice %new into %t[%i] [2] [1] : tensor<2xi32> into tensor<4xi32>
    scf.yield %whole : tensor<4xi32>
  }
  func.call @show(%tiled) : (tensor<4xi32>) -> ()  // CHECK-NEXT: 9, 9, 3, 9,{{ *}}

  %x, %y = scf.for %i = %c0 to %c4 step %c1 iter_args(%p = %a, %q = %tiled) -> (tensor<4xi32>, tensor<4xi32>) {
    %sum = arith.addi %p, %q : tensor<4xi32>
    scf.yield %q, %sum : tensor<4xi32>, tensor<4xi32>
  }
  %more = arith.cmpi ult, %c0, %c1 : index
  %chosen = arith.select %more, %x, %y : tensor<4xi32>
  func.call @show(%chosen) : (tensor<4xi32>) -> ()  // CHECK-NEXT: 29, 31, 15, 35,{{ *}}

  %swapped = scf.forall (%i) in (1) shared_outs(%shared = %chosen) -> tensor<4xi32> {
    %low = tensor.extract_slice %shared[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %high = tensor.extract_slice %shared[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %low into %shared[2] [2] [1] : tensor<2xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %high into %shared[0] [2] [1] : tensor<2xi32> into tensor<4xi32>
    }
  }
  %grown = func.call @grow(%swapped) : (tensor<4xi32>) -> tensor<4xi32>
  func.call @show(%grown) : (tensor<4xi32>) -> ()  // CHECK-NEXT: 45, 105, 87, 93,{{ *}}
  return
}
