"""Prints functions that each apply one reduction or product to memrefs. usage: folds.py SEED COUNT

Some fixed cases, which reach each way of lowering, are followed by COUNT random contractions and as many reductions.
"""
import random
import sys
from collections.abc import Sequence

Shape = Sequence[int]


def shaped(keyword: str, shape: Shape, elem: str) -> str:
    return f"{keyword}<{''.join(f'{size}x' for size in shape)}{elem}>"


def value(shape: Shape, elem: str) -> str:
    return shaped("vector", shape, elem) if shape else elem


def function(name: str, op: str, shapes: list[Shape], elem: str, mask: Shape) -> None:
    """The op reads %v0, %v1 and so on, of these shapes, and its result replaces the last. An empty mask is none."""
    result, last = shapes[-1], len(shapes) - 1
    operands = [(shape, elem) for shape in shapes] + [(mask, "i32")] * bool(mask)
    params = ", ".join(f"%m{n}: {shaped('memref', *operand)}" for n, operand in enumerate(operands))
    print(f"func.func @{name}({params}) {{\n%c0 = arith.constant 0 : index")
    places = [f"%m{n}[{', '.join(['%c0'] * len(shape))}]" for n, (shape, _) in enumerate(operands)]
    for n, (shape, t) in enumerate(operands):
        if shape:
            print(f"%pad{n} = ub.poison : {t}")
            types = f"{shaped('memref', shape, t)}, {value(shape, t)}"
            print(f"%v{n} = vector.transfer_read {places[n]}, %pad{n} : {types}")
        else:
            print(f"%v{n} = memref.load {places[n]} : memref<{t}>")
    if mask:
        print(f"%mask = arith.trunci %v{last + 1} : {value(mask, 'i32')} to {value(mask, 'i1')}")
        op = f"vector.mask %mask {{ {op} }} : {value(mask, 'i1')} -> {value(result, elem)}"
    print(f"%r = {op}")
    if result:
        print(f"vector.transfer_write %r, {places[last]} : {value(result, elem)}, {shaped('memref', result, elem)}")
    else:
        print(f"memref.store %r, {places[last]} : memref<{elem}>")
    print("return\n}")


def contract(name: str, maps: str, sizes: dict[str, int], elem: str = "f32", masked: bool = False) -> None:
    """maps is as in "mk,kn,mn". The loops are in the order of sizes."""
    indices = maps.split(",")
    shapes: list[Shape] = [[sizes[loop] for loop in index] for index in indices]
    spelled = ", ".join(f"affine_map<({', '.join(sizes)}) -> ({', '.join(index)})>" for index in indices)
    iterators = ", ".join('"parallel"' if loop in indices[2] else '"reduction"' for loop in sizes)
    op = f"vector.contract {{indexing_maps = [{spelled}], iterator_types = [{iterators}]}} %v0, %v1, %v2"
    types = "{}, {} into {}".format(*(value(shape, elem) for shape in shapes))
    function(name, f"{op} : {types}", shapes, elem, [*sizes.values()] * masked)


def reduce(name: str, kind: str, shape: Shape, dims: list[int], elem: str = "f32", masked: bool = False) -> None:
    kept = [size for dim, size in enumerate(shape) if dim not in dims]
    op = f"vector.multi_reduction <{kind}>, %v0, %v1 {dims} : {value(shape, elem)} to {value(kept, elem)}"
    if len(shape) == 1:
        op = f"vector.reduction <{kind}>, %v0, %v1 : {value(shape, elem)} into {elem}"
    function(name, op, [shape, kept], elem, [*shape] * masked)


def fixed_cases() -> None:
    contract("matmul", "mk,kn,mn", dict(m=2, n=3, k=4))
    contract("reduction_outside", "mk,kn,mn", dict(k=4, m=2, n=3))
    contract("reduction_between", "nk,km,mn", dict(m=2, k=4, n=3))
    contract("masked_matmul", "mk,kn,mn", dict(m=2, n=3, k=4), masked=True)
    contract("batch_only", "bk,bk,b", dict(b=3, k=5))
    contract("long_reduction", "k,kn,n", dict(n=2, k=260))
    contract("large_result", "mk,nk,mn", dict(m=17, n=16, k=2))
    contract("integer_matvec", "mk,k,m", dict(m=3, k=6), "i8", masked=True)
    contract("halves", "mk,kn,mn", dict(m=2, n=2, k=3), "f16")
    reduce("long_sum", "add", [300], [0], masked=True)
    reduce("large_integer_rows", "maxsi", [3, 90], [1], "i32")
    outer = "vector.outerproduct %v0, %v1, %v2 : vector<2xf32>, vector<3xf32>"
    function("outer", outer, [[2], [3], [2, 3]], "f32", [2, 3])
    function("fma", "vector.fma %v0, %v1, %v2 : vector<2x3xf64>", [[2, 3]] * 3, "f64", [])


def random_cases(rng: random.Random, n: int) -> None:
    def shuffled(loops: str) -> str:
        return "".join(rng.sample(loops, len(loops)))

    batch, left, right = rng.choice(["", "", "b"]), rng.choice(["", "m", "mp"]), rng.choice(["", "n", "nq"])
    reduced = rng.choice(["k", "k", "kl"])
    maps = ",".join(shuffled(batch + loops) for loops in (left + reduced, right + reduced, left + right))
    order = shuffled(batch + left + right + reduced)
    sizes = {loop: rng.randint(2, 3) if loop in reduced else rng.randint(1, 2) for loop in order}
    contract(f"contract{n}", maps, sizes, rng.choice(["f32", "f32", "f64", "i16"]), rng.random() < 0.2)

    shape = [rng.randint(1, 5) for _ in range(rng.randint(1, 3))]
    dims = rng.sample(range(len(shape)), rng.randint(1, len(shape)))
    kind, elem = rng.choice(["add f32", "add f64", "mul f32", "minnumf f32", "xor i8", "minui i64"]).split()
    reduce(f"reduce{n}", kind, shape, dims, elem, rng.random() < 0.3)


def main() -> None:
    seed, count = map(int, sys.argv[1:])
    rng = random.Random(seed)
    fixed_cases()
    for n in range(count):
        random_cases(rng, n)


main()
