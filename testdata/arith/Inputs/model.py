"""Compares arith, index and math.fma with a model in exact arithmetic.

`model.py write SUITE` prints a program that applies ops to tables of operands and prints the bits of each result.
`model.py check SUITE` reads what that program printed.
"""

import itertools
import operator
import random
import sys
from collections import namedtuple
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

sys.dont_write_bytecode = True
from formats import FORMATS, INF, NAN, Format

# code computes %r from %x, %y and %z. model takes the operands' bits, and returns the result or UNDEFINED.
Case = namedtuple("Case", "code operand result rows model")
UNDEFINED = object()
MODES = ["to_nearest_even", "to_nearest_away", "toward_zero", "upward", "downward"]
rng = random.Random(1)


def width(t):
    return FORMATS[t].width if t in FORMATS else 64 if t == "index" else int(t[1:])


def signed(x, bits):
    return x - (x >> (bits - 1) << bits)


def integers(bits):
    edges = [0, 1, 2, 7, -1, -2, -7, 2 ** (bits - 1), 2 ** (bits - 1) - 1, bits - 1]
    return sorted({n % 2**bits for n in edges + [rng.getrandbits(bits), rng.getrandbits(bits // 2)]})


def integer_models(bits):
    def reading_signed(model):
        return lambda x, y: model(signed(x, bits), signed(y, bits))

    def division(model):
        return lambda x, y: UNDEFINED if y == 0 or (x, y) == (-(2 ** (bits - 1)), -1) else model(x, y)

    ceil, floor = division(lambda x, y: -(-x // y)), division(operator.floordiv)
    rem = lambda x, y: x - int(Fraction(x, y)) * y if y else UNDEFINED
    return {
        "addi": operator.add, "subi": operator.sub, "muli": operator.mul,
        "andi": operator.and_, "ori": operator.or_, "xori": operator.xor,
        "divsi": reading_signed(division(lambda x, y: int(Fraction(x, y)))), "divui": floor,
        "ceildivsi": reading_signed(ceil), "ceildivui": ceil, "floordivsi": reading_signed(floor),
        "remsi": reading_signed(rem), "remui": rem,
        "maxsi": reading_signed(max), "maxui": max, "minsi": reading_signed(min), "minui": min,
        "shli": lambda x, y: x << y if y < bits else UNDEFINED,
        "shrui": lambda x, y: x >> y if y < bits else UNDEFINED,
        "shrsi": lambda x, y: signed(x, bits) >> y if y < bits else UNDEFINED,
    }, {
        "eq": operator.eq, "ne": operator.ne,
        **{"u" + order: getattr(operator, order) for order in ("lt", "le", "gt", "ge")},
        **{"s" + order: reading_signed(getattr(operator, order)) for order in ("lt", "le", "gt", "ge")},
    }


def integer_arithmetic():
    for t in "i1", "i7", "i32", "index", "i128", "i129", "i256":
        bits = width(t)
        rows = list(itertools.product(integers(bits), repeat=2))
        binary, predicates = integer_models(bits)
        for name, model in binary.items():
            yield Case(f"%r = arith.{name} %x, %y : {t}", t, t, rows, model)
            if t == "index":
                yield Case(f"%r = index.{name[:-1]} %x, %y", t, t, rows, model)
        for name, model in predicates.items():
            yield Case(f"%r = arith.cmpi {name}, %x, %y : {t}", t, "i1", rows, model)
            if t == "index":
                yield Case(f"%r = index.cmp {name}(%x, %y)", t, "i1", rows, model)
        yield Case(f"%s, %r = arith.addui_extended %x, %y : {t}, i1", t, "i1", rows, lambda x, y: x + y >> bits)
        yield Case(f"%s, %r = arith.mului_extended %x, %y : {t}", t, t, rows, lambda x, y: x * y >> bits)
        yield Case(f"%s, %r = arith.mulsi_extended %x, %y : {t}", t, t, rows, lambda x, y: signed(x, bits) * signed(y, bits) >> bits)


def floats(f, count):
    """Bits: the edges of the format, and count more values."""
    edges = [0, 1, 2**f.fraction - 1, 2**f.fraction, f.bias << f.fraction, f.last, min(f.last + 1, f.count - 1), f.count - 1]
    near_one = [((f.bias + rng.randint(-1, 2)) << f.fraction) + rng.getrandbits(f.fraction) for _ in range(count)]
    return [f.bits(sign, n) for n in edges + near_one for sign in (0, 1)]


def boundaries(f):
    """The points at which rounding to f changes its result."""
    for n in [0, 1, 2**f.fraction - 1, f.last - 1, f.last] + [rng.randrange(f.last) for _ in range(4)]:
        yield from (f.magnitude(n), (f.magnitude(n) + f.magnitude(n + 1)) / 2)


def around(f, points):
    return [f.bits(sign, min(max(f.floor(x) + step, 0), f.last)) for x in points for step in (-1, 0, 1) for sign in (0, 1)]


def rounded(f, value, mode=MODES[0]):
    return UNDEFINED if value[1] is NAN and not f.has_nan else f.round(*value, mode)


def float_conversions():
    for a, b in itertools.permutations(FORMATS.values(), 2):
        if a.width < b.width:
            rows = range(2**a.width) if a.width <= 8 else floats(a, 8) + [a.bits(0, rng.randrange(a.count)) for _ in range(20)]
            if b.width >= 16 or a.width == 6 and b.signed:
                yield Case(f"%r = arith.extf %x : {a.name} to {b.name}", a.name, b.name, zip(rows), lambda x: rounded(b, a.decode(x)))
        elif a.width > b.width:
            rows = floats(a, 2) + around(a, boundaries(b))
            for mode in [""] + MODES * (a.name == "f32" or a.width > 32 and b.width >= 16):
                default = MODES[0] if b.signed else "toward_zero"
                code = f"%r = arith.truncf %x {mode} : {a.name} to {b.name}"
                yield Case(code, a.name, b.name, zip(rows), lambda x: rounded(b, a.decode(x), mode or default))


def number(value):
    return -value[1] if value[0] else value[1]


def integer_conversions():
    for name, bits in itertools.product(["f8E4M3FN", "f16", "bf16", "f32", "f64", "f80", "f128"], [1, 8, 32, 64, 128, 130, 256]):
        f, t = FORMATS[name], f"i{bits}"
        ties = [(2 ** (f.fraction + 1) + odd) << max(bits - f.fraction - spare, 0) for odd in (1, 3) for spare in (2, 3, 9)]
        rows = integers(bits) + [sign * (n + step) % 2**bits for n in ties for step in (-1, 0, 1) for sign in (1, -1)]
        values = floats(f, 4) + around(f, [Fraction(n) for n in integers(bits)])
        for kind, read in ("si", lambda n: signed(n, bits)), ("ui", lambda n: n):

            def to_integer(x):
                if f.decode(x)[1] in (NAN, INF):
                    return UNDEFINED
                n = int(number(f.decode(x)))
                return n if read(n % 2**bits) == n else UNDEFINED

            yield Case(f"%r = arith.{kind}tofp %x : {t} to {name}", t, name, zip(rows), lambda x: f.round(read(x) < 0, abs(read(x))))
            yield Case(f"%r = arith.fpto{kind} %x : {name} to {t}", name, t, zip(values), to_integer)


def float_binary(f, name, x, y):
    nans = [v[1] is NAN for v in (x, y)]
    if name[:3] in ("max", "min"):
        if any(nans):
            return (y if nans[0] else x) if "num" in name else (0, NAN)
        if "num" in name and x[1] == y[1] == 0:
            return UNDEFINED
        return (max if "max" in name else min)(x, y, key=lambda v: (number(v), -v[0]))
    if any(nans):
        return 0, NAN
    if name == "subf":
        name, y = "addf", (1 - y[0], y[1])
    (p, a), (q, b) = x, y
    if name == "addf":
        if INF in (a, b):
            return (0, NAN) if a == b and p != q else x if a == INF else y
        total = number(x) + number(y)
        return f.round(total < 0 or p and q, abs(total))
    if name == "remf":
        return (0, NAN) if a == INF or b == 0 else x if b == INF else f.round(p, a % b)
    if name == "divf":
        b = INF if b == 0 else 0 if b == INF else 1 / b
    return f.round(p ^ q, a * b if INF not in (a, b) else NAN if 0 in (a, b) else INF)


def float_compare(name, x, y):
    if name in ("true", "false"):
        return name == "true"
    if x[1] is NAN or y[1] is NAN:
        return name[0] == "u"
    return name == "ord" or name != "uno" and getattr(operator, name[1:])(number(x), number(y))


def float_arithmetic():
    for t in "f8E4M3FN", "f8E5M2FNUZ", "f16", "bf16", "f32", "f64", "f80", "f128":
        f = FORMATS[t]
        values = floats(f, 2)
        rows = list(itertools.product(values, repeat=2))
        for name in "addf subf mulf divf remf maximumf minimumf maxnumf minnumf".split():
            yield Case(f"%r = arith.{name} %x, %y : {t}", t, t, rows, lambda x, y: float_binary(f, name, f.decode(x), f.decode(y)))
        for name in "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split():
            yield Case(f"%r = arith.cmpf {name}, %x, %y : {t}", t, "i1", rows, lambda x, y: float_compare(name, f.decode(x), f.decode(y)))
        yield Case(f"%r = arith.negf %x : {t}", t, t, zip(values), lambda x: f.round(1 - f.decode(x)[0], f.decode(x)[1]))


def fused(f: Format, *operands: int) -> object:
    (p, a), (q, b), z = map(f.decode, operands)
    product = NAN if NAN in (a, b) or INF in (a, b) and 0 in (a, b) else INF if INF in (a, b) else a * b
    return float_binary(f, "addf", (p ^ q, product), z)


def narrow_fma() -> Iterator[Case]:
    """A short factor makes many products ties, which the least addend has to break. Others nearly cancel."""
    for f in (f for f in FORMATS.values() if f.width < 32):
        edges = floats(f, 0)
        rows = [tuple(rng.choices(edges, k=3)) for _ in range(150)]
        for _ in range(60):
            x, y = (f.bits(rng.getrandbits(1), rng.randint(1, f.last)) for _ in range(2))
            short = f.bits(0, f.floor(Fraction(3, 2)))
            addends = [f.bits(sign, n) for sign in (0, 1) for n in (0, 1, rng.randrange(f.last))]
            rows += [(x, short, z) for z in addends]
            rows += [(x, y, z) for z in around(f, [f.decode(x)[1] * f.decode(y)[1]])]
        yield Case(f"%r = math.fma %x, %y, %z : {f.name}", f.name, f.name, rows, partial(fused, f))


def evaluated(suite):
    """Each case, with those of its rows that have a defined result, and that result."""
    for case in suite():
        rows = [(row, want) for row in case.rows if (want := case.model(*row)) is not UNDEFINED]
        if rows:
            yield case, rows


def cast(name, source, a, b):
    op = "index_castui" if "index" in (a, b) else "bitcast"
    return f"%{name} = arith.{op} %{source} : {a} to {b}"


def write(cases):
    calls = []
    for n, (case, rows) in enumerate(cases):
        bits, printed, arity = f"i{width(case.operand)}", f"i{width(case.result)}", len(rows[0][0])
        table = f"memref<{len(rows)}x{arity}x{bits}>"
        data = ", ".join("[" + ", ".join(map(hex, row)) + "]" for row, _ in rows)
        print(f"memref.global @table{n} : {table} = dense<[{data}]>")
        print(f"func.func @case{n}() {{\n%table = memref.get_global @table{n} : {table}")
        print(f"%c0 = index.constant 0\n%c1 = index.constant 1\n%c2 = index.constant 2\n%end = index.constant {len(rows)}")
        print("scf.for %i = %c0 to %end step %c1 {")
        for place, name in enumerate("xyz"[:arity]):
            print(f"%{name}.bits = memref.load %table[%i, %c{place}] : {table}")
            print(cast(name, name + ".bits", bits, case.operand))
        print(case.code, cast("bits", "r", case.result, printed), sep="\n")
        shown = "%bits"
        if f := FORMATS.get(case.result):
            # The sign and payload of a NaN are left to LLVM, so all are printed alike.
            print(f"%is_nan = arith.cmpf uno, %r, %r : {f.name}")
            print(f"%nan = arith.constant {f.bits(1, 0) if f.one_zero else f.bits(0, f.count - 1)} : {printed}")
            print(f"{(shown := '%plain')} = arith.select %is_nan, %nan, %bits : {printed}")
        print(f"vector.print {shown} : {printed}\n}}\nreturn\n}}")
        calls.append(f"call @case{n}() : () -> ()")
    print("func.func @main() {", *calls, "return\n}", sep="\n")


def check(cases):
    faults = []
    for case, rows in cases:
        modulus = 2 ** width(case.result)
        for row, want in rows:
            got = int(input()) % modulus
            if case.result in FORMATS:
                value = FORMATS[case.result].decode(got)
                right = value == want or value[1] is NAN and want[1] is NAN
            else:
                right = got == want % modulus
            if not right:
                faults.append(f"{case.code} gives {got:#x} for {', '.join(map(hex, row))}")
    if faults:
        sys.exit("\n".join(faults[:: len(faults) // 30 + 1] + [f"{len(faults)} results are wrong"]))


SUITES = {
    suite.__name__: suite
    for suite in (integer_arithmetic, float_arithmetic, float_conversions, integer_conversions, narrow_fma)
}
{"write": write, "check": check}[sys.argv[1]](evaluated(SUITES[sys.argv[2]]))
