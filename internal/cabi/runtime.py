# The first part of this file is the same in every module that memlower writes. The functions that follow it may have
# any name, even `len` or `np`, so all names here start with an underscore.

import ctypes as _ctypes
import numbers as _numbers
import operator as _operator
import os as _os
import struct as _struct
import typing as _t
from builtins import (
    BufferError as _BufferError, FloatingPointError as _FloatingPointError, ImportError as _ImportError,
    OSError as _OSError, OverflowError as _OverflowError, TypeError as _TypeError, ValueError as _ValueError,
    abs as _abs, any as _any, bool as _bool, bytes as _bytes,
    complex as _complex, enumerate as _enumerate, float as _float, hasattr as _hasattr, int as _int,
    isinstance as _isinstance, len as _len, object as _object, reversed as _reversed, sorted as _sorted, str as _str,
    sum as _sum, tuple as _tuple, type as _type, zip as _zip,
)

import numpy as _np
from numpy.typing import NDArray as _NDArray


class _DLPack(_t.Protocol):
    def __dlpack__(self) -> _object: ...


_Element = _t.TypeVar("_Element", bound=_np.generic)
_Result = _t.TypeVar("_Result")
_Array = _t.Union[_NDArray[_Element], _DLPack]
_AnyArray = _NDArray[_t.Any]
_Numbers = _t.Sequence[_int]
_Known = _t.Optional[_t.Sequence[_t.Optional[_int]]]  # None is a number, or a rank, that a type leaves open


class _Library:
    """The compiled functions. ctypes releases the GIL while one runs."""

    def __init__(self, name: _str) -> None:
        path = _os.path.join(_os.path.dirname(_os.path.realpath(__file__)), name)
        try:
            self.symbols = _ctypes.CDLL(path)
        except _OSError as error:
            why = _str(error)
            if not _os.path.exists(path):
                why = "it is missing; keep it beside the module, or build again"
            elif why.startswith(path + ": cannot open") and _os.access(path, _os.R_OK):  # glibc says "No such file"
                why = "it is for another machine; build again without --target"
            raise _ImportError(f"{__name__} cannot load its library {path}: {why}", name=__name__) from None
        self.free = self.symbols["_mlir_python.free"]
        self.free.argtypes, self.free.restype = [_ctypes.c_void_p], None

    def is_global(self, address: _int) -> _bool:
        """Tells whether an address lies in this library or another, and so not on the heap."""
        found = (_ctypes.c_void_p * 4)()
        if _os.name == "nt":
            from_address, keep_count = 4, 2
            system = _t.cast(_t.Any, _ctypes).windll.kernel32
            return _bool(system.GetModuleHandleExW(from_address | keep_count, _ctypes.c_void_p(address), found))
        return _bool(_ctypes.pythonapi.dladdr(_ctypes.c_void_p(address), found))


class _Allocation:
    """A block from malloc, which goes with the last array that uses it."""

    __slots__ = ("address", "free")

    def __init__(self, address: _int, library: _Library) -> None:
        self.address, self.free = address, library.free

    def __del__(self) -> None:
        self.free(self.address)


class _Memory:
    """The base of an array whose elements NumPy did not allocate. It keeps their owner alive."""

    __slots__ = ("__array_interface__", "owner")

    def __init__(self, first: _int, dtype: "_np.dtype[_t.Any]", sizes: _Numbers, strides: _t.Optional[_Numbers],
                 owner: _object, read_only: _bool = False) -> None:
        self.owner = owner
        self.__array_interface__ = {
            "version": 3, "data": (first, read_only), "typestr": dtype.str, "shape": _tuple(sizes),
            "strides": None if strides is None else _tuple([stride * dtype.itemsize for stride in strides]),
        }


class _DLTensor(_ctypes.Structure):
    _fields_ = [
        ("data", _ctypes.c_size_t), ("device", _ctypes.c_int32), ("device_id", _ctypes.c_int32),
        ("rank", _ctypes.c_int32), ("code", _ctypes.c_uint8), ("bits", _ctypes.c_uint8), ("lanes", _ctypes.c_uint16),
        ("sizes", _ctypes.POINTER(_ctypes.c_int64)), ("strides", _ctypes.POINTER(_ctypes.c_int64)),
        ("byte_offset", _ctypes.c_uint64),
    ]


class _DLVersioned(_ctypes.Structure):
    _fields_ = [
        ("major", _ctypes.c_uint32), ("minor", _ctypes.c_uint32), ("context", _ctypes.c_void_p),
        ("deleter", _ctypes.c_void_p), ("flags", _ctypes.c_uint64), ("tensor", _DLTensor),
    ]


def _from_dlpack(value: _t.Any) -> _AnyArray:
    """Does the work of numpy.from_dlpack, whose older versions make every array read-only and know no bool."""
    on_cpu, read_only_or_copied = (1, 3, 11), 3  # pinned memory counts
    if _hasattr(value, "__dlpack_device__") and value.__dlpack_device__()[0] not in on_cpu:
        raise _ValueError("is not on the CPU")
    try:
        try:
            capsule = value.__dlpack__(max_version=(1, 0))
        except _TypeError:
            capsule = value.__dlpack__()
    except _BufferError as error:
        raise _ValueError(f"cannot be exported through DLPack: {error}") from None
    name = _capsule_name(capsule)
    address = _capsule_pointer(capsule, name)
    if name == b"dltensor":
        tensor, read_only = _DLTensor.from_address(address), False
    elif name == b"dltensor_versioned" and _DLVersioned.from_address(address).major == 1:
        versioned = _DLVersioned.from_address(address)
        tensor, read_only = versioned.tensor, versioned.flags & read_only_or_copied != 0
    else:
        raise _ValueError("gives an unknown kind of DLPack capsule")
    if tensor.device not in on_cpu:
        raise _ValueError("is not on the CPU")
    kind = {0: "i", 1: "u", 2: "f", 5: "c", 6: "b"}.get(tensor.code, "") + _str(tensor.bits // 8)
    if tensor.lanes != 1 or tensor.bits % 8 or kind not in "b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 c8 c16".split():
        raise _TypeError("has elements of a type that NumPy lacks")
    sizes = tensor.sizes[:tensor.rank] if tensor.rank else []
    strides = tensor.strides[:tensor.rank] if tensor.strides else None
    # A capsule that has not been renamed releases the tensor when it goes.
    return _np.asarray(_Memory(tensor.data + tensor.byte_offset, _np.dtype(kind), sizes, strides, capsule, read_only))


_capsule_name = _ctypes.PYFUNCTYPE(_ctypes.c_char_p, _ctypes.py_object)(("PyCapsule_GetName", _ctypes.pythonapi))
_capsule_pointer = _ctypes.PYFUNCTYPE(_ctypes.c_size_t, _ctypes.py_object, _ctypes.c_char_p)(
    ("PyCapsule_GetPointer", _ctypes.pythonapi))


class _Call:
    """The memory that one call deals with."""

    __slots__ = ("library", "arguments", "addresses", "held", "allocations")

    def __init__(self, library: _Library) -> None:
        self.library = library
        self.arguments: _t.List[_AnyArray] = []
        self.addresses: _t.List[_int] = []
        self.held: _t.List[_object] = []
        self.allocations: _t.Dict[_int, _Allocation] = {}


class _Scalar:
    """A number, as an argument or a result."""

    written = False

    def __init__(self, element: _t.Type[_np.generic]) -> None:
        self.dtype = _np.dtype(element)
        self.size = self.dtype.itemsize
        self.kind = self.dtype.kind
        self.least: _t.Any = 0
        self.most: _t.Any = 1
        if self.kind in "iu":
            limits = _np.iinfo(_t.cast(_t.Any, element))
            self.least, self.most = limits.min, limits.max
        elif self.kind in "fc":
            self.most = _float(_np.finfo(_t.cast(_t.Any, element)).max)

    def accept(self, value: _t.Any) -> _t.Any:
        if _isinstance(value, _np.ndarray) and value.ndim == 0:
            value = value[()]
        if self.kind in "fc":
            return self.accept_float(value)
        try:
            number = _int(value) if _isinstance(value, _np.bool_) else _operator.index(value)
        except _TypeError:
            wanted = "a bool" if self.kind == "b" else "an integer"
            raise _TypeError(f"must be {wanted}, not {_type(value).__name__}") from None
        if not self.least <= number <= self.most:
            raise _ValueError(f"is out of range for {self.dtype}, which is {self.least} to {self.most}")
        return self.dtype.type(number)

    def accept_float(self, value: _t.Any) -> _t.Any:
        if not _isinstance(value, (_float, _numbers.Real if self.kind == "f" else _numbers.Complex)):
            wanted = "a real number" if self.kind == "f" else "a number"
            raise _TypeError(f"must be {wanted}, not {_type(value).__name__}")
        if _type(value) is _float and _abs(value) <= self.most:
            return self.dtype.type(value)
        try:
            with _np.errstate(over="raise"):
                return self.dtype.type(value)
        except (_OverflowError, _FloatingPointError):
            raise _ValueError(f"is out of range for {self.dtype}") from None

    def pack(self, number: _t.Any, call: _Call) -> _bytes:
        return _bytes(number.data)

    def unpack(self, results: _t.Any, at: _int, call: _Call) -> _object:
        return _np.frombuffer(results, self.dtype, 1, at).item()


class _MemRef:
    """An array in the caller's own memory, as an argument or a result.

    A dense layout has `order`, its dimensions from the slowest to the fastest. `index` is a format of module struct.
    `kept` says that the library may still hold a result.
    """

    def __init__(self, element: _t.Type[_np.generic], sizes: _Known, *, order: _t.Optional[_Numbers] = None,
                 strides: _Known = None, offset: _int = 0, index: _str = "q", written: _bool = False,
                 kept: _bool = False) -> None:
        self.dtype = _np.dtype(element)
        self.sizes, self.order, self.strides, self.offset = sizes, order, strides, offset
        self.index, self.written, self.kept = index, written, kept
        self.fields = _struct.Struct(f"{index}P") if sizes is None else self.descriptor(_len(sizes))
        self.size = self.fields.size

    def descriptor(self, rank: _int) -> _struct.Struct:
        return _struct.Struct(f"PP{1 + 2 * rank}{self.index}0P")

    def accept(self, value: _t.Any) -> _t.Any:
        array = self.as_array(value)
        if not array.flags.aligned:
            raise _ValueError(f"is not aligned to {self.dtype.alignment} bytes; pass a copy")
        return array

    def as_array(self, value: _t.Any) -> _AnyArray:
        """Checks all but the layout."""
        if _isinstance(value, _np.ndarray):
            array = _np.asarray(value)
        elif _hasattr(value, "__dlpack__"):
            array = _from_dlpack(value)
        else:
            found = "a NumPy scalar" if _isinstance(value, _np.generic) else _type(value).__name__
            raise _TypeError(f"must be an array of {self.dtype}, not {found}")
        if array.dtype != self.dtype:
            swapped = "" if array.dtype.isnative else ", whose bytes are swapped"
            raise _TypeError(f"must have dtype {self.dtype}, not {array.dtype}{swapped}")
        if self.sizes is not None and self.sizes != array.shape:
            if array.ndim != _len(self.sizes):
                raise _ValueError(f"has rank {array.ndim}, but needs {_len(self.sizes)}")
            for dim, size in _enumerate(array.shape):
                if self.sizes[dim] not in (None, size):
                    raise _ValueError(f"has size {size} in dimension {dim}, but needs {self.sizes[dim]}")
        if self.written and not array.flags.writeable:
            raise _ValueError("is read-only, but the function may write it")
        return array

    def strides_of(self, array: _AnyArray) -> _t.List[_int]:
        """Checks the strides, and counts them in elements. One that leads to no element may be anything."""
        sizes, width = array.shape, array.itemsize
        needs = self.strides if self.order is None else _dense_strides(sizes, self.order)
        strides = []
        for dim, stride in _enumerate(array.strides):
            needed = needs[dim] if needs else None
            strides.append(stride // width if needed is None else needed)
            if strides[dim] * width == stride or sizes[dim] == 1 or array.size == 0:
                continue
            wanted = f"a multiple of {width}" if needed is None else needed * width
            advice = "; pass a copy, or give the memref a layout" if self.order else ""
            raise _ValueError(f"has a stride of {stride} bytes in dimension {dim}, but needs {wanted}{advice}")
        return strides

    def pack(self, array: _AnyArray, call: _Call) -> _bytes:
        sizes, strides = array.shape, self.strides_of(array)
        if self.index == "i":
            reach = _sum([_abs(stride) * (size - 1) for size, stride in _zip(sizes, strides) if size])
            if _any([_abs(number) >> 31 for number in (reach + _abs(self.offset), *sizes, *strides)]):
                raise _ValueError("is too large for an index of 32 bits")
        aligned = (array.ctypes.data - self.offset * array.itemsize) % _ADDRESSES
        call.arguments.append(array)
        call.addresses.append(aligned)
        allocated = 0  # so that a function which frees its argument does no harm
        if self.sizes is not None:
            return self.fields.pack(allocated, aligned, self.offset, *sizes, *strides)
        ranked = _ctypes.create_string_buffer(self.descriptor(array.ndim).pack(allocated, aligned, 0, *sizes, *strides))
        call.held.append(ranked)
        return self.fields.pack(array.ndim, _ctypes.addressof(ranked))

    def unpack(self, results: _t.Any, at: _int, call: _Call) -> _object:
        fields = self.fields.unpack_from(results, at)
        if self.sizes is None:
            rank, address = fields
            ranked = self.descriptor(rank)
            fields = ranked.unpack(_ctypes.string_at(address, ranked.size))
            call.library.free(address)
        allocated, aligned, offset = fields[:3]
        rank = (_len(fields) - 3) // 2
        first = (aligned + offset * self.dtype.itemsize) % _ADDRESSES
        return self.adopt(allocated, (first, self.dtype, fields[3:3 + rank], fields[3 + rank:]), call)

    def adopt(self, allocated: _int, view: _t.Tuple[_int, _t.Any, _Numbers, _Numbers], call: _Call) -> _AnyArray:
        """Returns a result as an array that keeps its memory alive."""
        array = _np.asarray(_Memory(*view, owner=None))
        parents = [parent for parent in call.arguments if _np.may_share_memory(array, parent)]
        if parents or allocated == 0 or allocated in call.addresses:  # C gives one pointer for both
            parents = parents or call.arguments
            read_only = _any([not parent.flags.writeable for parent in parents])
            return _np.asarray(_Memory(*view, owner=parents, read_only=read_only))
        if call.library.is_global(allocated):
            return _np.asarray(_Memory(*view, owner=None, read_only=True))
        if not self.kept and allocated not in call.allocations:
            call.allocations[allocated] = _Allocation(allocated, call.library)
        return _np.asarray(_Memory(*view, owner=call.allocations.get(allocated)))


_ADDRESSES = 1 << 8 * _struct.calcsize("P")


def _dense_strides(sizes: _Numbers, order: _Numbers) -> _t.List[_int]:
    strides, stride = [0] * _len(sizes), 1
    for dim in _reversed(order):
        strides[dim] = stride
        stride *= sizes[dim]
    return strides


class _Tensor(_MemRef):
    """A value. As an argument it is copied if no descriptor can lead to it; as a result it is a new buffer."""

    def accept(self, value: _t.Any) -> _t.Any:
        if not self.sizes and _isinstance(value, _np.generic):
            value = _np.array(value)
        elif self.sizes == () and _isinstance(value, (_int, _float, _complex)):
            value = _np.array(_Scalar(self.dtype.type).accept(value))
        array = self.as_array(value)
        flags = array.flags
        if flags.aligned and flags.c_contiguous:
            return array
        has_odd_stride = _any([stride % array.itemsize for stride in array.strides])
        if not flags.aligned or has_odd_stride or self.written and _may_repeat(array):
            return array.copy()
        return array

    def adopt(self, allocated: _int, view: _t.Tuple[_int, _t.Any, _Numbers, _Numbers], call: _Call) -> _AnyArray:
        return _np.asarray(_Memory(*view, _Allocation(allocated, call.library)))


def _may_repeat(array: _AnyArray) -> _bool:
    """Tells whether two indices may lead to the same element."""
    reach = array.itemsize
    for stride, size in _sorted([(_abs(stride), size) for stride, size in _zip(array.strides, array.shape)]):
        if size > 1 and stride < reach:
            return True
        reach += stride * (size - 1)
    return False


_Kind = _t.Union[_Scalar, _MemRef]


class _Function(_t.Generic[_Result]):
    """A compiled function. Its wrapper takes the arguments end to end, and room for the results."""

    def __init__(self, library: _Library, symbol: _str, name: _str, arguments: _t.Dict[_str, _Kind],
                 results: _t.List[_Kind]) -> None:
        self.library, self.name, self.arguments, self.results = library, name, arguments, results
        self.wrapper = library.symbols[symbol]
        self.wrapper.restype = None
        self.room = _ctypes.c_char * _sum([kind.size for kind in results])
        arrays = [(place, kind) for place, kind in _enumerate(arguments.values()) if _isinstance(kind, _MemRef)]
        written = [(place, kind) for place, kind in arrays if kind.written]
        # A tensor is a value, so it must not change with another argument, nor change one.
        self.rivals = [
            (place, other) for place, kind in arrays if _isinstance(kind, _Tensor)
            for other, _ in (arrays if kind.written else written) if other != place
        ]

    def __call__(self, *values: _object) -> _Result:
        call, packed, name = _Call(self.library), [], ""
        accepted: _t.List[_t.Any] = []
        try:
            for (name, kind), value in _zip(self.arguments.items(), values):
                accepted.append(kind.accept(value))
            for tensor, other in self.rivals:
                if _np.may_share_memory(accepted[tensor], accepted[other]):
                    accepted[tensor] = accepted[tensor].copy()
            for (name, kind), checked in _zip(self.arguments.items(), accepted):
                packed.append(kind.pack(checked, call))
        except (_TypeError, _ValueError) as error:
            category = _TypeError if _isinstance(error, _TypeError) else _ValueError
            raise category(f"{self.name}(): argument '{name}' {error}") from None
        room = self.room()
        self.wrapper(b"".join(packed), room)
        results, at = [], 0
        for kind in self.results:
            results.append(kind.unpack(room, at, call))
            at += kind.size
        return _t.cast(_Result, results[0] if _len(results) == 1 else _tuple(results) or None)
