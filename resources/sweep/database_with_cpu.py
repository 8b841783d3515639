"""Runs the samples of PyTorch's operator database on the card and on the CPU: forward, backward, and with gaps."""

import functools
import itertools
import re
from typing import Any, Callable, Iterator, List, Optional, Tuple

import numpy
import torch
from database import Arguments, DatabaseCase, arguments_of, offered_types, summary
from database_with_numpy import numpy_values
from outcomes import AGREES, Outcome, outcome_of_error
from tensors import copy_on_cpu, is_inexact, leaves, shaken, values_in, widened, with_gaps, with_tensors
from values import TOLERANCES, Value, difference, difference_beyond_rounding, shapes_of

TYPES = ["float32", "float64", "float16", "bfloat16", "complex64", "int64", "int32", "uint8", "bool"]
GRADIENT_TYPES = ["float32", "float64", "float16", "complex64"]

# Random or unset values, of which only the shapes can be compared. numpy_cases.py checks the distributions.
UNREPEATABLE = re.compile(
    r"empty|^rand|dropout|rrelu|^(bernoulli|cauchy|exponential|geometric|log_normal|multinomial|normal|uniform)\b"
    r"|_lowrank|fractional_max_pool|^resize_|attention"
)
# They read the storage around their tensor, which a copy leaves behind.
READS_OUTSIDE = re.compile(r"partial_views")
# Which of two writes to one place wins is left open. numpy_cases.py checks them with no repeated index.
WRITES_BY_INDEX = re.compile(r"^(index_put|scatter|put|index_copy)$|max_unpool")
# Each result mixes all inputs, so its rounding error goes by the largest one.
MIXES_ALL = re.compile(r"^(fft|linalg)\.|stft$")
# Which of several equal values they point to is left open.
CHOOSES_AMONG_EQUALS = re.compile(r"(^|\.)(sort|argsort|topk|kthvalue|mode|(nan)?median|max|min|cummax|cummin|msort)\b")
# Vectors are unique only up to their signs and order, and factors up to their pivots, so these are judged by
# the part that is unique.
UNIQUE_PARTS: List[Tuple[str, Callable[[Any], Any]]] = [
    (r"^(linalg\.)?svd$", lambda result: result[1]),
    (r"^(linalg\.eigh|symeig)$", lambda result: result[0]),
    (r"^linalg\.eig$", lambda result: result[0].abs().sort()[0]),
    (r"^linalg\.eigvals$", lambda result: result.abs().sort()[0]),
    (r"^eig$", lambda result: result[0].norm(dim=-1).sort()[0]),
    (r"^(linalg\.)?qr$", lambda result: result[1].abs()),
    (r"^linalg\.lstsq", lambda result: result[0]),
    (r"^(lu|linalg\.lu_factor(_ex)?)$", lambda result: product(*torch.lu_unpack(result[0], result[1]))),
    (r"^linalg\.lu$", lambda result: product(*result) if result[0].numel() else result[1] @ result[2]),
    # Outside training the CPU leaves the saved statistics empty, and the card does not.
    (r"native_batch_norm", lambda result: result[0]),
]

Function = Callable[[Arguments], Any]


def product(first: Any, second: Any, third: Any) -> Any:
    return first @ second @ third


def frequency_of_mode(results: Any, tensor: Any, dim: int = -1, keepdim: bool = False) -> Any:
    """Of several values that are as frequent, any may be the mode."""
    return (tensor == (results[0] if keepdim else results[0].unsqueeze(dim))).sum(dim)


def has_equal_values(tensor: Any) -> bool:
    values = values_in(tensor)[0].array
    return bool(numpy.unique(values).size < values.size)


def repeats_an_index(arguments: Arguments) -> bool:
    tensors = filter(torch.is_tensor, leaves(arguments)[1:])
    return any(tensor.dtype == torch.int64 and has_equal_values(tensor) for tensor in tensors)


def gradients(results: Any, arguments: Arguments) -> Any:
    inputs = [leaf for leaf in leaves(arguments) if torch.is_tensor(leaf) and leaf.requires_grad]
    outputs = [leaf for leaf in leaves(results) if torch.is_tensor(leaf) and leaf.requires_grad]
    outputs = [each if each.layout == torch.strided else each.to_dense() for each in outputs]
    if not outputs:
        return []
    # Eighths are exact in every type, so that each side gets the same weights.
    weights = [
        ((torch.arange(each.numel()) * 5 % 13 - 5).double() / 8).to(each.dtype).view(each.shape).to(each.device)
        for each in outputs
    ]
    found = torch.autograd.grad(outputs, inputs, weights, allow_unused=True)
    return [torch.zeros(each.shape) if slope is None else slope for each, slope in zip(inputs, found)]


def attempt(function: Function, arguments: Arguments) -> Optional[List[Value]]:
    try:
        return values_in(function(arguments))
    except Exception:
        return None


class WithCpu(DatabaseCase):
    @property
    def tolerance(self) -> float:
        return TOLERANCES.get(self.type_name, 0)

    def compute(self, sample: Any, has_ties: bool, arguments: Arguments) -> Any:
        if self.group == "strides":
            arguments = with_tensors(arguments, with_gaps)
        if self.name == "unique":
            # Otherwise the order is left open.
            arguments = arguments[0], {**arguments[1], "sorted": True}
        results = self.operator.op(*arguments[0], **arguments[1])
        unique_part = next((part for pattern, part in UNIQUE_PARTS if re.search(pattern, self.name)), None)
        if unique_part:
            results = unique_part(results)
        elif has_ties:
            is_mode = self.name == "mode"
            results = frequency_of_mode(results, *arguments[0], **arguments[1]) if is_mode else leaves(results)[0]
        if self.group != "gradients":
            return results
        prepare = None if unique_part else getattr(sample, "output_process_fn_grad", None)
        return gradients(prepare(results) if prepare else results, arguments)

    def judge(self, sample: Any) -> Outcome:
        if READS_OUTSIDE.search(self.name):
            return Outcome("unchecked", "it reads outside its tensor")
        # Samples may be views of each other.
        on_card = with_tensors(arguments_of(sample), lambda tensor: tensor)
        has_ties = bool(CHOOSES_AMONG_EQUALS.search(self.name)) and has_equal_values(sample.input)
        if has_ties and (self.group == "gradients" or "argsort" in self.name):
            return Outcome("unchecked", "its samples hold equal values")
        function = functools.partial(self.compute, sample, has_ties)
        # Taken first, and copied for each run, since an operator may change its arguments.
        original = copy_on_cpu(on_card)
        plain = attempt(function, copy_on_cpu(original))
        precise = attempt(function, widened(original)) if plain is None else None
        if plain is None and precise is None:
            return Outcome("unchecked", "the CPU refuses its samples")
        try:
            results = function(on_card)
            if self.device != "cpu":
                torch.cuda.synchronize()
            actual = values_in(results)
        except Exception as error:
            outcome = outcome_of_error(error)
            return outcome._replace(detail=f"{outcome.detail}; for {summary(original)}")

        expected = plain or precise or []
        if UNREPEATABLE.search(self.name) and shapes_of(actual) == shapes_of(expected):
            return Outcome("unchecked", "its values are random or unset")
        if not difference(actual, expected, self.tolerance):
            return AGREES if actual else Outcome("unchecked", "it has no result")
        problem = self.beyond_rounding(function, original, actual, plain, precise)
        if not problem:
            return self.judge_cpu(function, original, plain)
        if WRITES_BY_INDEX.search(self.name) and repeats_an_index(original):
            return Outcome("known", f"an index is repeated, and which write wins is left open: {problem}")
        witness = None if self.group == "gradients" else numpy_values(self.operator, original)
        card_is_right = witness is not None and not difference(actual, witness, self.tolerance)
        return Outcome("cpu-wrong" if card_is_right else "wrong", f"{problem}; for {summary(original)}")

    def beyond_rounding(
        self,
        function: Function,
        original: Arguments,
        actual: List[Value],
        plain: Optional[List[Value]],
        precise: Optional[List[Value]],
    ) -> str:
        precise = precise or attempt(function, widened(original)) or plain or []
        dtype = getattr(torch, self.type_name)
        last_digit = torch.finfo(dtype).eps if is_inexact(dtype) else 0
        tries = [attempt(function, shaken(original, last_digit)) for _ in range(3)]
        share = 8 * last_digit if MIXES_ALL.search(self.name) else 0
        return difference_beyond_rounding(actual, plain, precise, list(filter(None, tries)), self.tolerance, share)

    def judge_cpu(self, function: Function, original: Arguments, plain: Optional[List[Value]]) -> Outcome:
        """The card is right, and the CPU differs. In the 16-bit types it often adds up less precisely by design."""
        if plain is None or "float16" in self.type_name:
            return AGREES
        problem = self.beyond_rounding(function, original, plain, None, None)
        return Outcome("cpu-wrong", f"{problem}; for {summary(original)}") if problem else AGREES


def types_for(operator: Any, group: str, device: str) -> List[str]:
    if group != "gradients":
        return offered_types(operator, TYPES, device)[: 1 if group == "strides" else None]
    if not getattr(operator, "supports_autograd", False):
        return []
    return offered_types(operator, offered_types(operator, GRADIENT_TYPES, device), device, "supported_backward_dtypes")


def with_cpu(operators: List[Any], device: str) -> Iterator[DatabaseCase]:
    for group, operator in itertools.product(["operators", "gradients", "strides"], operators):
        for name in types_for(operator, group, device):
            yield WithCpu(operator, group, name, device)
