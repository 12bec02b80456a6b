"""Random numbers whose sums name sets in a memo."""

import random

import numpy as np
from numpy.typing import NDArray


def random_keys(count: int) -> NDArray[np.int64]:
    """So many keys of 128 bits, each as two numbers, and the same in every run."""
    # NumPy's own generators take longer to import than a small search takes.
    drawn = bytearray(random.Random(0).randbytes(16 * count))
    return np.frombuffer(drawn, np.int64).reshape(count, 2)
