"""Cases for the sweep that need no framework. NumPy in float32 plays the card."""

import os
import signal
import time

import numpy
from outcomes import AGREES, Outcome, excused
from values import difference, difference_beyond_rounding, value_of, witnessed

X = numpy.linspace(0.1, 3, 2000)
loaded = []


def sine(card=lambda y: y, cpu=lambda y: y):
    def run(where):
        return [value_of((cpu if where == "cpu" else card)(numpy.sin(X.astype("float32"))))]

    return lambda: witnessed(run, "card", [value_of(numpy.sin(X))])


def with_last(value):
    return lambda y: numpy.append(y[:-1], y.dtype.type(value))


def steep(factor):
    """Rounding the input to float32 alone moves these results by far more than the tolerance."""
    actual = [value_of(numpy.sin((X * 1e4).astype("float32")) * factor)]
    precise, *shaken = ([value_of(numpy.sin(X * 1e4 * (1 + shake)))] for shake in (0, 1.2e-7, -1.2e-7))
    problem = difference_beyond_rounding(actual, None, precise, shaken, 0)
    return Outcome("wrong", problem) if problem else AGREES


def refuse(message):
    raise RuntimeError(message)


def load_library(name):
    """The card has room for one."""
    loaded.append(name)
    return AGREES if len(loaded) == 1 else refuse("CUDA out of memory")


def linspace(detail):
    return excused("operators: linspace int64", Outcome("wrong", detail), (1, 13))


def no_number(case):
    return excused(case, Outcome("wrong", difference([value_of([numpy.nan])], [value_of([1.0])])), (1, 13))


def off_in_2_6(case, found, right):
    return excused(case, Outcome("wrong", difference([value_of(found)], [value_of(right)])), (2, 6))


def steps_off_by(amount):
    return difference([value_of(numpy.arange(50) - amount)], [value_of(numpy.arange(50))])


class Cases:
    def __init__(self, flags):
        self.usable = True
        self.all = {
            "values: right": sine(),
            "values: slightly off": sine(card=lambda y: y * 1.002),
            "values: last one off": sine(card=with_last(0)),
            "values: no number": sine(card=with_last("nan")),
            "values: too short": sine(card=lambda y: y[1:]),
            "values: the CPU is off": sine(cpu=lambda y: y * 0),
            "values: steep": lambda: steep(1),
            "values: steep and off": lambda: steep(1.5),
            "crashes: signal": lambda: os.kill(os.getpid(), signal.SIGFPE),
            "crashes: illegal address": self.spoil_card,
            "crashes: afterwards": lambda: AGREES if self.usable else refuse("CUDA error"),
            "hangs: asleep": lambda: time.sleep(600),
            "gaps: first library": lambda: load_library("first"),
            "gaps: second library": lambda: load_library("second"),
            "gaps: too large": lambda: refuse("CUDA out of memory"),
            "gaps: lean": lambda: refuse("\"sin_cuda\" not implemented for 'BFloat16'"),
            "gaps: no MAGMA": lambda: refuse("MAGMA library not found in compilation"),
            "gaps: Kepler": lambda: refuse("CUDA error: CUBLAS_STATUS_ARCH_MISMATCH"),
            "gaps: known": lambda: linspace("3 of 50 values of result 0 are off"),
            "faults: worse than known": lambda: linspace("49 of 50 values of result 0 are off"),
            "gaps: each one short": lambda: linspace(steps_off_by(1)),
            "faults: each two short": lambda: linspace(steps_off_by(2)),
            "gaps: a slope overflows": lambda: no_number("gradients: pow float16"),
            "gaps: a power one short": lambda: off_in_2_6("operators: logspace int64", [99, 1], [100, 1]),
            "faults: a power two short": lambda: off_in_2_6("operators: logspace int64", [98, 1], [100, 1]),
            "faults: no power": lambda: no_number("operators: pow float16"),
            "faults: no float32": lambda: refuse("\"sin_cuda\" not implemented for 'Float'"),
            "faults: no kernel": lambda: refuse("CUDA error: no kernel image is available"),
        }

    def spoil_card(self):
        self.usable = False
        refuse("CUDA error: an illegal memory access was encountered")

    def peak_mib(self):
        return 0

    def is_full(self):
        # As PyTorch 1.10 does, which reads no free memory from a card that has stopped answering.
        return not self.usable

    def is_alive(self):
        return self.usable

    def is_usable(self):
        return self.usable
