"""What the tests of generated modules share."""
from typing import Any, Callable, Type

import numpy as np


def same(got: Any, want: Any) -> None:
    """Requires an array with the shape, the type and the elements of another."""
    assert isinstance(got, np.ndarray), type(got)
    assert (got.shape, got.dtype) == (want.shape, want.dtype), (got.shape, got.dtype, want.shape, want.dtype)
    assert np.array_equal(got, want), (got, want)


def refuses(error: Type[Exception], message: str, function: Callable[..., Any], *arguments: Any) -> None:
    """Requires a call to fail with a message that holds this text."""
    try:
        function(*arguments)
    except error as raised:
        assert message in str(raised), raised
    else:
        raise AssertionError(f"accepted, but should say: {message}")


def frozen(array: Any) -> Any:
    array = array.copy()
    array.flags.writeable = False
    return array


def resident_bytes() -> int:
    with open("/proc/self/statm") as status:
        return 4096 * int(status.read().split()[1])
