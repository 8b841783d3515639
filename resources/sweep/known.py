"""What a card or a build is known to lack, and where PyTorch's own releases differ between the card and the CPU."""

from typing import List, NamedTuple, Tuple

NEWER_CARD = "it needs a newer card"
MORE_MEMORY = "it needs more video memory"
OVERFLOW = "a step on the way passes 65,504, the largest number in float16"
# A pattern for an error, and what it means. A refusal is honest: only a wrong value misleads.
KNOWN_GAPS = [
    (r"(?i)MAGMA library not found|(without|with) MAGMA", "the build has no MAGMA"),
    (r"(?i)LAPACK library not found|(without|not compiled with|built with) MKL", "the build has no such library"),
    (r"requires compiling PyTorch with cuSOLVER", "it needs a newer CUDA"),
    (r"not implemented for '(BFloat16|Complex\w+)'", "the build leaves out this type"),
    (r"_STATUS_ARCH_MISMATCH|(?i:compute capability|on sm_?\d\d|requires? (sm_?\d\d|Ampere))", NEWER_CARD),
    (r"CUBLAS_STATUS_NOT_SUPPORTED.*CUDA_R_16B?F", NEWER_CARD),
    (r"out of memory|_STATUS_ALLOC_FAILED", MORE_MEMORY),
]


class Difference(NamedTuple):
    """It excuses one sample at a time, and only where both patterns match, so that another fault still shows."""

    cases: str
    detail: str
    reason: str
    # The last release that may have it.
    until: Tuple[int, int] = (99, 0)


KNOWN_DIFFERENCES: List[Difference] = [
    Difference(
        r": l(in|og)space\S* u?int",
        r"^\d of \d\d+ values",
        "the card takes its steps in float32 and the CPU in float64, so a few fall short of a whole number",
    ),
    Difference(
        r": l(in|og)space\S* u?int",
        r" by at most 1;",
        "each side cuts off fractions at another point: the card after its step, and the CPU also before it",
        until=(2, 4),
    ),
    Difference(
        r"^operators: logspace\S* int",
        r"^1 of \d values .* by at most 1;",
        "a power in float32 falls just short of a whole number on the card, and its fraction is cut off",
    ),
    Difference(
        r": aminmax ",
        r"^the shapes are .*\[\(1,\), \(1,\)\].*tensor\[\]",
        "with keepdim the CPU gives a scalar a dimension",
        until=(2, 4),
    ),
    Difference(
        r"^gradients: \S*grid_sample\S* float16",
        r"^\d\d? of \d{3,} values of result 1",
        "the slope jumps at a pixel's edge, and float16 puts a few points on the other side of it",
    ),
    Difference(
        r"^operators: \S*grid_sample\S* float16",
        r"^\d of \d{3,} values .* by at most 0\.0.*'bicubic'",
        "the card works out its cubic weights in float16",
        until=(2, 4),
    ),
    Difference(
        r"^gradients: cov (float32|complex64)",
        r"^[12] of 2 values of result 1 are off by at most 0\.00.*, not \(?-?(0\.0\b|[\d.]+e-1\d)",
        "with two observations their weights have no slope, which it finds as the difference of large terms",
    ),
    Difference(
        r"^gradients: logcumsumexp (float32|complex64)",
        r"^\d of \d{3,} values",
        "it subtracts logarithms near 10,000, of which float32 keeps three decimals",
    ),
    Difference(
        r"^gradients: linalg.householder_product (float32|complex64)",
        r"^[123] of \d\d+ values|^1 of \d values .* by at most 0\.",
        "its formula inverts each reflection, which costs single precision half of its digits",
    ),
    Difference(
        r"^(operators|strides): as_strided_scatter ",
        r"\(2, 2, 2, 2\), \(1, 1, 1, 1\)|\(2, 1, 1, 2\), \(1, 7, 7, 1\)",
        "the strides overlap, and which write wins is left open",
    ),
    Difference(
        r"^gradients: as_strided_scatter ",
        r"values of result 0",
        "a fault of PyTorch's: it leaves a part of the gradient unset",
        until=(2, 4),
    ),
    Difference(
        r"^gradients: (renorm|norm.inf) complex",
        r"is \(nan\+nanj\), not .*, -?inf[],]",
        "for the maximum norm the CPU gives no number, while the card agrees with complex128",
    ),
    Difference(
        r"^strides: nn.functional.embedding",
        r"'max_norm': \d",
        "a fault of PyTorch's: for max_norm its kernel takes the stride of a row for its length",
    ),
    Difference(
        r": (index_add|put|scatter_add) bool",
        r"is False, not True",
        "a fault of PyTorch's: on the card it adds truth values with 'and'",
        until=(1, 12),
    ),
    Difference(
        r"^gradients: layer.multi_margin_loss ",
        r"^[12] of \d+ values",
        "a fault of PyTorch's: its kernel lacks a barrier, so a target's slope beyond class 31 may stay unscaled",
        until=(2, 8),
    ),
    Difference(
        r"^strides: isin ",
        r"values of result 0",
        "a fault of PyTorch's: the CPU overlooks the gaps between the values to look for",
        until=(1, 12),
    ),
    Difference(
        r": \S*(matrix_exp|cosine_similarity|normalize|softplus|polygamma_n_\d) float16",
        r"is (nan|-?inf|-?0\.0), not",
        OVERFLOW,
        until=(1, 12),
    ),
    Difference(
        r": \S*(matrix_exp|soft_margin_loss) float16"
        r"|^gradients: (\S*(normalize|polygamma_n_\d)|pow|__rpow__|masked\.prod) float16",
        r"is (nan|-?inf|-?0\.0), not",
        OVERFLOW,
        until=(2, 4),
    ),
    Difference(r"^strides: \S*batch_norm", r"Expected contiguous tensor", "cuDNN refuses weights with gaps"),
    Difference(r": sparse.mm.reduce ", r"Could not run .*SparseCsrCUDA", "PyTorch has it for the CPU alone"),
]
