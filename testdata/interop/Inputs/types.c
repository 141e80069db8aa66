#include <assert.h>
#include <complex.h>
#include <stdio.h>
#include <stdlib.h>

#include "types.h"

int64_t _mlir_ciface_widened(bool bit, int8_t byte, uint16_t half, int32_t word) { return (int64_t)bit + byte + half + word; }

int main(void) {
  assert(_mlir_ciface_low_bit(0x7e) + 1 == 1 && _mlir_ciface_low_bit(0x7f) + 1 == 2);
  assert(_mlir_ciface_low_byte(0x1ff) == -1);
  assert(_mlir_ciface_low_word(0x5fffffffe) == -2);
  assert(_mlir_ciface_narrow_and_call(0x5fffff0fe, 0xffff) == 0 - 2 + 0xffff - 0xf02);

  results_of_several r;
  _mlir_ciface_several(&r, -3, 0.5, 1, 2, -4, &r);
  assert(r.r0 == -3 && r.r1 == 0.5 && r.r2 == 1 + 2 * I && r.r3 == -4 && r.r4 && r.r5 == &r);

  double complex z = 1 + 2 * I, squared;
  memref_0d_complex_f64 scalar = memref_0d_complex_f64_wrap(&z);
  _mlir_ciface_square(&squared, &scalar);
  assert(squared == -3 + 4 * I);

  int64_t numbers[2][3];
  memref_2d_i64 matrix = memref_2d_i64_wrap(numbers[0], 2, 3);
  memref_1d_i64 column;
  _mlir_ciface_column(&column, &matrix);
  assert(column.sizes[0] == 2 && memref_1d_i64_at(&column, 1) == &numbers[1][2]);

  float block[2][3][4];
  memref_3d_f32 ranked = memref_3d_f32_wrap(block[0][0], 2, 3, 4);
  memref_unranked unranked = {3, &ranked};
  results_of_pass_on passed;
  _mlir_ciface_pass_on(&passed, &unranked);
  assert(passed.r0 == 4 && passed.r1.rank == 3 && memref_3d_f32_at(passed.r1.descriptor, 1, 2, 3) == &block[1][2][3]);
  free(passed.r1.descriptor);

  uint16_t bits[5];
  memref_1d_f16 rows[] = {memref_1d_f16_wrap(bits, 2), memref_1d_f16_wrap(bits + 2, 3)}, row;
  memref_1d_memref_1d_f16 table = memref_1d_memref_1d_f16_wrap(rows, 2);
  memref_1d_void odd = memref_1d_void_wrap(NULL, 0);
  _mlir_ciface_nested(&row, &table, 1, &odd);
  assert(row.aligned == bits + 2 && row.sizes[0] == 3);
  puts("all agree");
}
