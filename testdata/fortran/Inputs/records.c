#include <ISO_Fortran_binding.h>
#include <stdint.h>

#define RELAY(name, ...)                                                                    \
  struct name { __VA_ARGS__ };                                                              \
  struct name f_##name(struct name, int, int, int, int, struct name, int);                  \
  struct name c_##name(struct name r, int i, int j, int k, int l, struct name s, int last) { \
    struct name result = f_##name(r, i, j, k, l, s, last);                                  \
    result.a += 1;                                                                          \
    return result;                                                                          \
  }

RELAY(bytes, int8_t a, b, c;)
RELAY(floats, float a, b, c;)
RELAY(single, float a;)
RELAY(blend, float a; int16_t b; double c;)
RELAY(longs, int64_t a; int32_t b;)
RELAY(doubles, double a, b;)
RELAY(extended, long double a;)
RELAY(large, double a, b; int c;)

void f_allocate(CFI_cdesc_t *);

static int *element(CFI_cdesc_t *a, CFI_index_t i, CFI_index_t j) { return CFI_address(a, (CFI_index_t[]){i, j}); }

void c_section(CFI_cdesc_t *a, CFI_cdesc_t *text) {
  CFI_CDESC_T(1) storage;
  CFI_cdesc_t *list = (CFI_cdesc_t *)&storage;
  CFI_establish(list, 0, CFI_attribute_allocatable, CFI_type_int32_t, 0, 1, 0);
  f_allocate(list);
  *element(a, 0, 0) = list->dim[0].lower_bound;
  *element(a, 1, 0) = text->elem_len;
  *element(a, 0, 1) = a->dim[1].extent;
  *element(a, 1, 1) = *element(list, 1, 0);
  CFI_deallocate(list);
}
