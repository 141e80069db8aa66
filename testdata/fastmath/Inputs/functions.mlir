// The functions that accuracy.c measures.

func.func @exp_f32(%x: memref<?xf32>, %y: memref<?xf32>, %z: memref<?xf32>) {
  linalg.map { math.exp } ins(%x : memref<?xf32>) outs(%z : memref<?xf32>)
  return
}

func.func @log_f32(%x: memref<?xf32>, %y: memref<?xf32>, %z: memref<?xf32>) {
  linalg.map { math.log } ins(%x : memref<?xf32>) outs(%z : memref<?xf32>)
  return
}

func.func @tanh_f32(%x: memref<?xf32>, %y: memref<?xf32>, %z: memref<?xf32>) {
  linalg.map { math.tanh } ins(%x : memref<?xf32>) outs(%z : memref<?xf32>)
  return
}

func.func @erf_f32(%x: memref<?xf32>, %y: memref<?xf32>, %z: memref<?xf32>) {
  linalg.map { math.erf } ins(%x : memref<?xf32>) outs(%z : memref<?xf32>)
  return
}

func.func @sin_f32(%x: memref<?xf32>, %y: memref<?xf32>, %z: memref<?xf32>) {
  linalg.map { math.sin } ins(%x : memref<?xf32>) outs(%z : memref<?xf32>)
  return
}

func.func @cos_f32(%x: memref<?xf32>, %y: memref<?xf32>, %z: memref<?xf32>) {
  linalg.map { math.cos } ins(%x : memref<?xf32>) outs(%z : memref<?xf32>)
  return
}

func.func @pow_f32(%x: memref<?xf32>, %y: memref<?xf32>, %z: memref<?xf32>) {
  linalg.map { math.powf } ins(%x, %y : memref<?xf32>, memref<?xf32>) outs(%z : memref<?xf32>)
  return
}

func.func @exp_f64(%x: memref<?xf64>, %y: memref<?xf64>, %z: memref<?xf64>) {
  linalg.map { math.exp } ins(%x : memref<?xf64>) outs(%z : memref<?xf64>)
  return
}

func.func @log_f64(%x: memref<?xf64>, %y: memref<?xf64>, %z: memref<?xf64>) {
  linalg.map { math.log } ins(%x : memref<?xf64>) outs(%z : memref<?xf64>)
  return
}

func.func @tanh_f64(%x: memref<?xf64>, %y: memref<?xf64>, %z: memref<?xf64>) {
  linalg.map { math.tanh } ins(%x : memref<?xf64>) outs(%z : memref<?xf64>)
  return
}

func.func @erf_f64(%x: memref<?xf64>, %y: memref<?xf64>, %z: memref<?xf64>) {
  linalg.map { math.erf } ins(%x : memref<?xf64>) outs(%z : memref<?xf64>)
  return
}

func.func @sin_f64(%x: memref<?xf64>, %y: memref<?xf64>, %z: memref<?xf64>) {
  linalg.map { math.sin } ins(%x : memref<?xf64>) outs(%z : memref<?xf64>)
  return
}

func.func @cos_f64(%x: memref<?xf64>, %y: memref<?xf64>, %z: memref<?xf64>) {
  linalg.map { math.cos } ins(%x : memref<?xf64>) outs(%z : memref<?xf64>)
  return
}

func.func @pow_f64(%x: memref<?xf64>, %y: memref<?xf64>, %z: memref<?xf64>) {
  linalg.map { math.powf } ins(%x, %y : memref<?xf64>, memref<?xf64>) outs(%z : memref<?xf64>)
  return
}
