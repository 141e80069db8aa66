// What the loops of each function become, for TestRaising. A nest is given as its loops, its inputs and its outputs,
// and is followed by a < for each constraint. A test of the size adds a second if around them, and an empty one after.
!m = memref<100x100xf64>
!v = memref<100xf64>
#same = affine_map<(i) -> (i)>
#next = affine_map<(i) -> (i + 1)>

// becomes: 3:2:1
func.func @product(%a: !m, %b: !m, %c: !m) {
  affine.for %i = 0 to 100 {
    affine.for %j = 0 to 100 {
      affine.for %k = 0 to 100 {
        %x = affine.load %a[%i, %k] : !m
        %y = affine.load %b[%k, %j] : !m
        %z = affine.load %c[%i, %j] : !m
        %p = arith.mulf %x, %y : f64
        %s = arith.addf %z, %p : f64
        affine.store %s, %c[%i, %j] : !m
      }
    }
  }
  return
}

// becomes: if(2:0:1< 3:2:1<)
func.func @scaled_triangle(%a: !m, %c: !m, %alpha: f64, %beta: f64) {
  affine.for %i = 0 to 100 {
    affine.for %j = 0 to #next(%i) {
      %z = affine.load %c[%i, %j] : !m
      %s = arith.mulf %z, %beta : f64
      affine.store %s, %c[%i, %j] : !m
    }
    affine.for %k = 0 to 100 {
      %x = affine.load %a[%i, %k] : !m
      %t = arith.mulf %alpha, %x : f64
      affine.for %j = 0 to #next(%i) {
        %y = affine.load %a[%j, %k] : !m
        %z = affine.load %c[%i, %j] : !m
        %p = arith.mulf %t, %y : f64
        %s = arith.addf %z, %p : f64
        affine.store %s, %c[%i, %j] : !m
      }
    }
  }
  return
}

// The sum is kept in the result.
// becomes: if(if(2:0:1 3:2:1)) if()
func.func @carried_sum(%a: !m, %b: !m, %c: !m, %n: index, %zero: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.forall (%i, %j) in (%n, %n) {
    %sum = scf.for %k = %c0 to %n step %c1 iter_args(%z = %zero) -> f64 {
      %x = memref.load %a[%i, %k] : !m
      %y = memref.load %b[%k, %j] : !m
      %s = math.fma %x, %y, %z : f64
      scf.yield %s : f64
    }
    memref.store %sum, %c[%i, %j] : !m
  }
  return
}

// The old element is needed at the end, so the sum is not.
// becomes: if(alloc 2:0:1 3:2:1 2:1:1)
func.func @sum_in_a_scalar(%a: !m, %b: !m, %c: !m, %zero: f64) {
  %sum = memref.alloca() : memref<f64>
  affine.parallel (%i, %j) = (0, 0) to (100, 100) {
    affine.store %zero, %sum[] : memref<f64>
    affine.for %k = 0 to 100 {
      %x = affine.load %a[%i, %k] : !m
      %y = affine.load %b[%k, %j] : !m
      %z = affine.load %sum[] : memref<f64>
      %s = math.fma %x, %y, %z : f64
      affine.store %s, %sum[] : memref<f64>
    }
    %total = affine.load %sum[] : memref<f64>
    %old = affine.load %c[%i, %j] : !m
    %new = arith.addf %old, %total : f64
    affine.store %new, %c[%i, %j] : !m
  }
  return
}

// becomes: if(2:2:1 2:2:1)
func.func @two_products_in_one_body(%a: !m, %p: !v, %q: !v, %r: !v, %s: !v) {
  affine.for %i = 0 to 100 {
    affine.for %j = 0 to 100 {
      %x = affine.load %a[%i, %j] : !m
      %ri = affine.load %r[%i] : !v
      %sj = affine.load %s[%j] : !v
      %u = math.fma %ri, %x, %sj : f64
      affine.store %u, %s[%j] : !v
      %y = affine.load %a[%i, %j] : !m
      %pj = affine.load %p[%j] : !v
      %qi = affine.load %q[%i] : !v
      %w = math.fma %y, %pj, %qi : f64
      affine.store %w, %q[%i] : !v
    }
  }
  return
}

// becomes: 2:0:2
func.func @swap(%a: !m, %b: !m) {
  affine.parallel (%i, %j) = (0, 0) to (100, 100) {
    %x = affine.load %a[%i, %j] : !m
    %y = affine.load %b[%i, %j] : !m
    affine.store %y, %a[%i, %j] : !m
    affine.store %x, %b[%i, %j] : !m
  }
  return
}

// becomes: loop(2:2:1 2:1:1)
func.func @time_steps(%a: !m, %b: !m, %steps: index) {
  affine.for %t = 0 to %steps {
    affine.parallel (%i, %j) = (1, 1) to (99, 99) {
      %x = affine.load %a[%i - 1, %j] : !m
      %y = affine.load %a[%i, %j + 1] : !m
      %s = arith.addf %x, %y : f64
      affine.store %s, %b[%i, %j] : !m
    }
    affine.parallel (%i, %j) = (1, 1) to (99, 99) {
      %x = affine.load %b[%i, %j] : !m
      affine.store %x, %a[%i, %j] : !m
    }
  }
  return
}

// becomes: loop(if(2:2:1))
func.func @elimination(%a: !m) {
  affine.for %k = 0 to 100 {
    affine.for %i = #next(%k) to 100 {
      affine.for %j = #next(%k) to 100 {
        %x = affine.load %a[%i, %k] : !m
        %y = affine.load %a[%k, %j] : !m
        %z = affine.load %a[%i, %j] : !m
        %p = arith.mulf %x, %y : f64
        %s = arith.subf %z, %p : f64
        affine.store %s, %a[%i, %j] : !m
      }
    }
  }
  return
}

// Each row is made from later ones, so the rows stay in order.
// becomes: loop(if(if(2:2:1 1:0:1)) if())
func.func @triangular_product_in_place(%a: !m, %b: !m, %alpha: f64) {
  affine.for %i = 0 to 100 {
    affine.for %j = 0 to 100 {
      %start = affine.load %b[%i, %j] : !m
      %sum = affine.for %k = #next(%i) to 100 iter_args(%z = %start) -> f64 {
        %x = affine.load %a[%k, %i] : !m
        %y = affine.load %b[%k, %j] : !m
        %s = math.fma %x, %y, %z : f64
        affine.yield %s : f64
      }
      %scaled = arith.mulf %sum, %alpha : f64
      affine.store %scaled, %b[%i, %j] : !m
    }
  }
  return
}

// Each row reuses the vector.
// becomes: loop(if(1:0:1 2:2:1) loop())
func.func @rows_through_a_vector(%a: !m, %b: !m, %t: !v, %zero: f64) {
  affine.for %i = 0 to 100 {
    affine.for %j = 0 to 100 {
      affine.store %zero, %t[%j] : !v
      affine.for %k = 0 to 100 {
        %x = affine.load %a[%i, %k] : !m
        %y = affine.load %b[%k, %j] : !m
        %z = affine.load %t[%j] : !v
        %s = math.fma %x, %y, %z : f64
        affine.store %s, %t[%j] : !v
      }
    }
    affine.for %j = 0 to 100 {
      %z = affine.load %t[%j] : !v
      affine.store %z, %a[%i, %j] : !m
    }
  }
  return
}

// The mirror image lies outside the triangle, but for the diagonal.
// becomes: if(2:0:1< 3:2:1< 2:0:2<)
func.func @mirrored(%a: !m, %c: !m, %zero: f64, %count: f64) {
  affine.for %i = 0 to 100 {
    affine.for %j = #same(%i) to 100 {
      affine.store %zero, %c[%i, %j] : !m
      affine.for %k = 0 to 100 {
        %x = affine.load %a[%k, %i] : !m
        %y = affine.load %a[%k, %j] : !m
        %z = affine.load %c[%i, %j] : !m
        %s = math.fma %x, %y, %z : f64
        affine.store %s, %c[%i, %j] : !m
      }
      %sum = affine.load %c[%i, %j] : !m
      %mean = arith.divf %sum, %count : f64
      affine.store %mean, %c[%i, %j] : !m
      %again = affine.load %c[%i, %j] : !m
      affine.store %again, %c[%j, %i] : !m
    }
  }
  return
}

// becomes: loop(loop())
func.func @recurrence(%a: !m) {
  affine.for %i = 0 to 100 {
    affine.for %j = 1 to 100 {
      %x = affine.load %a[%i, %j - 1] : !m
      %y = affine.load %a[%i, %j] : !m
      %s = arith.addf %x, %y : f64
      affine.store %s, %a[%i, %j] : !m
    }
  }
  return
}

// The element that is loaded before the inner loop changes in it.
// becomes: loop(loop())
func.func @stale_load(%a: !m) {
  affine.for %i = 0 to 100 {
    %pivot = affine.load %a[%i, %i] : !m
    affine.for %j = 0 to 100 {
      %x = affine.load %a[%i, %j] : !m
      %s = arith.divf %x, %pivot : f64
      affine.store %s, %a[%i, %j] : !m
    }
  }
  return
}

// becomes: loop(loop() loop())
func.func @offset_from_memory(%a: !m, %b: !m, %offsets: memref<100xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 100 {
    %shift = scf.for %k = %c0 to %c1 step %c1 iter_args(%z = %c0) -> index {
      %x = memref.load %offsets[%c0] : memref<100xindex>
      scf.yield %x : index
    }
    affine.for %j = 0 to 50 {
      %x = affine.load %a[%j + symbol(%shift), %i] : !m
      affine.store %x, %b[%i, %j] : !m
    }
  }
  return
}

// becomes: loop() loop()
func.func @too_little(%a: !m, %b: !m) {
  affine.parallel (%i, %j) = (0, 0) to (4, 4) {
    %x = affine.load %a[%j, %i] : !m
    affine.store %x, %b[%i, %j] : !m
  }
  affine.for %i = 0 to 100 {
    %x = affine.load %a[0, %i] : !m
    affine.store %x, %b[0, %i] : !m
  }
  return
}

// The next step reads what the scalar ends with, so that is stored.
// becomes: loop(2:2:1 2:1:1 2:1:1)
func.func @scalar_for_the_next_step(%a: !m, %steps: index) {
  %last = memref.alloca() : memref<f64>
  %b = memref.alloca() : !m
  affine.for %t = 0 to %steps {
    affine.parallel (%i, %j) = (0, 0) to (100, 100) {
      %x = affine.load %a[%i, %j] : !m
      %y = affine.load %last[] : memref<f64>
      %p = arith.mulf %x, %y : f64
      affine.store %p, %b[%i, %j] : !m
    }
    affine.parallel (%i, %j) = (0, 0) to (100, 100) {
      %x = affine.load %b[%j, %i] : !m
      affine.store %x, %last[] : memref<f64>
      affine.store %x, %a[%i, %j] : !m
    }
  }
  return
}

// The last tile is cut short, so each is a nest of its own.
// becomes: loop(if(2:2:1))
func.func @tiles(%a: !m, %x: !v, %y: !v) {
  affine.for %tile = 0 to 100 step 32 {
    affine.for %i = #same(%tile) to min affine_map<(t) -> (t + 32, 100)>(%tile) {
      affine.for %j = 0 to 100 {
        %u = affine.load %a[%i, %j] : !m
        %v = affine.load %x[%j] : !v
        %w = affine.load %y[%i] : !v
        %s = math.fma %u, %v, %w : f64
        affine.store %s, %y[%i] : !v
      }
    }
  }
  return
}

// becomes: loop(loop())
func.func @short_sums(%a: !m, %y: !v, %zero: f64) {
  affine.for %i = 0 to 100 {
    %sum = affine.for %k = 0 to 3 iter_args(%z = %zero) -> f64 {
      %x = affine.load %a[%k, %i] : !m
      %s = arith.addf %x, %z : f64
      affine.yield %s : f64
    }
    affine.store %sum, %y[%i] : !v
  }
  return
}
