"""Linear algebra on one thread.

A fit makes thousands of small calls, in turn to NumPy's and SciPy's own copies of OpenBLAS. Their
waiting threads take the cores from each other, so more threads are up to ten times slower.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import scipy.linalg  # noqa: F401 (the controller sees only libraries that are loaded)
from threadpoolctl import ThreadpoolController

_LIBRARIES = ThreadpoolController()


@contextmanager
def one_thread() -> Iterator[None]:
    with _LIBRARIES.limit(limits=1, user_api="blas"):
        yield
