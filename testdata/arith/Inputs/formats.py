"""Float formats in exact arithmetic. A value is a sign, 0 or 1, and a magnitude: a Fraction, INF or NAN."""

from fractions import Fraction
from functools import cache

INF, NAN = float("inf"), None


class Format:
    """The magnitudes of a format are numbered in order, from 0 to last."""

    def __init__(self, name, exponent, fraction, bias=None):
        self.name, self.fraction = name, fraction
        self.bias = bias or 2 ** (exponent - 1) - 1
        self.signed = not name.endswith("FNU")
        self.width = self.signed + exponent + fraction + (name == "f80")
        self.count = 2 ** (exponent + fraction)
        self.has_inf, self.has_nan = "FN" not in name, self.width >= 8
        self.one_zero = name.endswith("UZ")
        nans_on_top = self.has_nan and not self.one_zero
        self.last = self.count - 1 - (2**fraction if self.has_inf else nans_on_top)

    @cache
    def magnitude(self, n):
        exponent, fraction = divmod(n, 2**self.fraction)
        if exponent == 0 and self.signed:
            return fraction * Fraction(2) ** (1 - self.bias - self.fraction)
        return (2**self.fraction + fraction) * Fraction(2) ** (exponent - self.bias - self.fraction)

    def bits(self, sign, n):
        if self.name == "f80":
            exponent, fraction = divmod(n, 2**63)
            n = exponent << 64 | (exponent > 0) << 63 | fraction
        return (sign and self.signed) << (self.width - 1) | n

    def decode(self, bits):
        sign, n = divmod(bits, 2 ** (self.width - self.signed))
        if self.name == "f80":
            n = n >> 64 << 63 | n % 2**63
        if n > self.last:
            return sign, INF if self.has_inf and n == self.last + 1 else NAN
        return sign, NAN if self.one_zero and sign and n == 0 else self.magnitude(n)

    def floor(self, x):
        """The number of the greatest magnitude that is at most x, counting one beyond the last."""
        scale = x.numerator.bit_length() - x.denominator.bit_length() + self.bias
        low, high = (min(max(scale + step, step, 0) << self.fraction, self.last + 1) for step in (-1, 1))
        while x and low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self.magnitude(middle) <= x else (low, middle - 1)
        return low if x else 0

    def round(self, sign, x, mode="to_nearest_even"):
        if x is NAN:
            return sign, NAN
        n = self.last + 1
        if x != INF:
            n = min(self.floor(Fraction(x)), self.last)
            below, above = x - self.magnitude(n), self.magnitude(n + 1) - x
            odd = n % 2 or self.fraction == 0
            n += below > 0 and {
                "to_nearest_even": below > above or below == above and odd,
                "to_nearest_away": below >= above,
                "toward_zero": False,
                "upward": not sign,
                "downward": sign,
            }[mode]
        if n > self.last and self.has_nan:
            return sign, INF if self.has_inf else NAN
        return int(sign and self.signed and not (self.one_zero and n == 0)), self.magnitude(min(n, self.last))


FORMATS = {
    row[0]: Format(*row)
    for row in [
        ("f4E2M1FN", 2, 1), ("f6E2M3FN", 2, 3), ("f6E3M2FN", 3, 2), ("f8E5M2", 5, 2), ("f8E4M3", 4, 3),
        ("f8E3M4", 3, 4), ("f8E4M3FN", 4, 3), ("f8E5M2FNUZ", 5, 2, 16), ("f8E4M3FNUZ", 4, 3, 8),
        ("f8E4M3B11FNUZ", 4, 3, 11), ("f8E8M0FNU", 8, 0), ("f16", 5, 10), ("bf16", 8, 7), ("tf32", 8, 10),
        ("f32", 8, 23), ("f64", 11, 52), ("f80", 15, 63), ("f128", 15, 112),
    ]
}
