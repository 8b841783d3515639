"""Decides whether computed values are right, given values that are taken to be. It knows arrays, and no framework."""

from typing import Any, Callable, List, NamedTuple, Optional, Sequence

import numpy
from outcomes import AGREES, Outcome

# Of 1 + the value's size. Two libraries' special functions differ by much more than the last digit.
TOLERANCES = {"float64": 1e-6, "complex128": 1e-6, "float32": 2e-4, "complex64": 2e-4}
TOLERANCES.update({"float16": 1e-2, "complex32": 1e-2, "bfloat16": 6e-2})


class Value(NamedTuple):
    array: Any
    # The type that it was computed in, which NumPy may lack.
    type_name: str


def value_of(array: Any) -> Value:
    array = numpy.asarray(array)
    return Value(array, array.dtype.name)


def as_numbers(value: Value) -> Any:
    return value.array.astype(complex if value.array.dtype.kind == "c" else float)


def matches(actual: Value, expected: Value, tolerance: float, noise: Any = 0) -> Any:
    """For each element. Whole numbers must be equal, unless noise moves them."""
    same = actual.array == expected.array
    one, other = as_numbers(actual), as_numbers(expected)
    if actual.type_name not in TOLERANCES:
        return same | ((abs(one - other) <= noise) & (noise > 0))
    tolerance = max(tolerance, TOLERANCES[actual.type_name])
    with numpy.errstate(all="ignore"):
        near = numpy.isfinite(other) & (abs(one - other) <= tolerance * (1 + abs(other)) + noise)
    if "complex" in actual.type_name:
        # The libraries do not agree on which part of an overflowed result is infinite, and which no number.
        return near | (~numpy.isfinite(one) & ~numpy.isfinite(other))
    return same | near | (numpy.isnan(one) & numpy.isnan(other))


def noise_of(expected: Value, shaken: Sequence[Value]) -> Any:
    """How far each element may move for rounding alone, from results for inputs that are a last digit off."""
    with numpy.errstate(all="ignore"):
        exact = as_numbers(expected)
        moves = [numpy.where(each.array == expected.array, 0, abs(as_numbers(each) - exact)) for each in shaken]
        move = numpy.max(moves, axis=0)
        move = numpy.where(numpy.isnan(move), numpy.inf, move)
        finite = move[numpy.isfinite(move)]
        # Three tries may all miss an element by chance.
        return 8 * numpy.maximum(move, numpy.median(finite) if finite.size else 0)


def shapes_of(values: Sequence[Value]) -> List[Any]:
    return [value.array.shape for value in values]


def describe(actual: Sequence[Value], expected: Sequence[Value], right: Sequence[Any]) -> str:
    """Empty when all is right."""
    for index, (one, other, mask) in enumerate(zip(actual, expected, right)):
        wrong = numpy.flatnonzero(~numpy.asarray(mask))
        if wrong.size:
            with numpy.errstate(all="ignore"):
                furthest = abs(as_numbers(one).flat[wrong] - as_numbers(other).flat[wrong]).max()
            return (
                f"{wrong.size} of {one.array.size} values of result {index} are off by at most {furthest:.3g}; "
                f"number {wrong[0]} is {one.array.flat[wrong[0]]}, not {other.array.flat[wrong[0]]}"
            )
    return ""


def difference(actual: Sequence[Value], expected: Sequence[Value], tolerance: float = 0) -> str:
    if shapes_of(actual) != shapes_of(expected):
        return f"the shapes are {shapes_of(actual)}, not {shapes_of(expected)}"
    return describe(actual, expected, [matches(one, other, tolerance) for one, other in zip(actual, expected)])


def difference_beyond_rounding(
    actual: Sequence[Value],
    plain: Optional[Sequence[Value]],
    precise: Sequence[Value],
    shaken: Sequence[Sequence[Value]],
    tolerance: float,
    share_of_largest: float = 0,
) -> str:
    """An element is right if it is the CPU's in the same type, or as near the CPU's in float64 as rounding allows."""
    if shapes_of(actual) != shapes_of(precise):
        return difference(actual, precise)
    shaken = [results for results in shaken if shapes_of(results) == shapes_of(precise)] or [precise]
    right = []
    for index, (one, other) in enumerate(zip(actual, precise)):
        sizes = abs(as_numbers(other))
        noise = share_of_largest * numpy.max(sizes[numpy.isfinite(sizes)], initial=0)
        mask = matches(one, other, tolerance, noise + noise_of(other, [results[index] for results in shaken]))
        if one.type_name == "float16":
            mask |= numpy.isinf(one.array) & (one.array == other.array.astype("float16"))
        if plain is not None and shapes_of(plain) == shapes_of(actual):
            mask |= matches(one, plain[index], tolerance)
        right.append(mask)
    return describe(actual, precise, right)


def witnessed(
    run: Callable[[str], List[Value]], device: str, expected: Sequence[Value], tolerance: float = 0
) -> Outcome:
    """Holds both the card and the CPU to values that neither made."""
    for where in dict.fromkeys([device, "cpu"]):
        problem = difference(run(where), expected, tolerance)
        if problem:
            return Outcome("cpu-wrong" if where == "cpu" else "wrong", problem)
    return AGREES
