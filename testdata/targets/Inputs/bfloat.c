// The C half of ../bfloat.mlir.
#include <stdint.h>
#include <stdio.h>

struct results {
  uint16_t first;
  int64_t number;
  uint16_t re, im;
};

__bf16 last(__bf16, float, int, __bf16, __bf16, __bf16, __bf16, __bf16, __bf16, __bf16, __bf16, __bf16);
__bf16 _mlir_ciface_through_c(__bf16, __bf16);
void _mlir_ciface_several(struct results *, __bf16, __bf16, __bf16);

#define BF16(n) __builtin_bit_cast(__bf16, (uint16_t)(n))
#define BITS(x) __builtin_bit_cast(uint16_t, x)

__bf16 second(__bf16 a, __bf16 b) { return b; }

void _mlir_ciface_from_c(struct results *out, __bf16 re, __bf16 im) {
  *out = (struct results){0x7C03, 0x100000002, BITS(im), BITS(re)};
}

int main(void) {
  printf("%x\n", BITS(last(BF16(1), 2, 3, BF16(4), BF16(5), BF16(6), BF16(7), BF16(8), BF16(9), BF16(10), BF16(11),
                           BF16(0xFC01))));
  printf("%x\n", BITS(_mlir_ciface_through_c(BF16(1), BF16(0x7C01))));
  struct results r;
  _mlir_ciface_several(&r, BF16(0x3F80), BF16(0x4000), BF16(0xC040));
  printf("%x %llx %x %x\n", r.first, (long long)r.number, r.re, r.im);
}
