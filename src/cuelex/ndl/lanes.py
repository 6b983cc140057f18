"""Arithmetic on whole rows of a tile, as explicit vectors for numba.

LLVM splits a vector into the registers that the processor has (SSE, AVX2, AVX-512 or NEON) and
keeps a running sum in them, which it does not manage for a loop over an array. Every lane gets
the same operations, so a result never depends on the lane, tile or thread that computed it.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending
from numba.core import cgutils, types
from numba.extending import models, register_model

ROW_BYTES = 256  # a power of two: eight of the sixteen AVX2 registers, or four with AVX-512

Typed = tuple[Any, Callable[..., Any]]
intrinsic: Any = extending.intrinsic  # its own type wrongly has callers pass `typing`


class _Row(types.Type):
    def __init__(self, dtype: types.Float) -> None:
        self.dtype = dtype
        super().__init__(name=f"Row({dtype})")


@register_model(_Row)
class _RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, row: _Row) -> None:
        scalar = manager.lookup(row.dtype).get_value_type()
        super().__init__(manager, row, ir.VectorType(scalar, 8 * ROW_BYTES // row.dtype.bitwidth))


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    tile, index = signature.args[:2]
    data = context.make_array(tile)(context, builder, args[0]).data
    rows = builder.bitcast(data, context.get_value_type(_Row(tile.dtype)).as_pointer())
    return builder.gep(rows, [context.cast(builder, args[1], index, types.intp)])


@intrinsic
def load(typing: Any, tile: Any, index: Any) -> Typed:
    """`tile[index]`"""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=64)

    return _Row(tile.dtype)(tile, index), emit


@intrinsic
def store(typing: Any, tile: Any, index: Any, row: Any) -> Typed:
    """`tile[index] = row`"""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=64)

    return types.void(tile, index, row), emit


@intrinsic
def prefetch(typing: Any, tile: Any, index: Any) -> Typed:
    """Start bringing `tile[index]` into the cache."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        start = builder.bitcast(_address(context, builder, signature, args), cgutils.voidptr_t)
        int32 = cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, int32, int32, int32])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for line in range(0, ROW_BYTES, 64):
            builder.call(hint, [builder.gep(start, [int32(line)]), int32(0), int32(3), int32(1)])

    return types.void(tile, index), emit


@intrinsic
def add(typing: Any, left: Any, right: Any) -> Typed:
    """`left + right`"""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.fadd(*args)

    return left(left, right), emit


@intrinsic
def scale(typing: Any, row: Any, factor: Any) -> Typed:
    """`row * factor`"""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector, int32 = args[0].type, cgutils.int32_t
        scalar = context.cast(builder, args[1], factor, row.dtype)
        first = builder.insert_element(vector(ir.Undefined), scalar, int32(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(int32, vector.count)(None))
        return builder.fmul(args[0], spread)

    return row(row, factor), emit
