"""Linear mappings from inputs to targets: solved by least squares, or learned event by event."""

from cuelex.linear.incremental import widrow_hoff
from cuelex.linear.least_squares import Matrix, dense, solve

__all__ = ["Matrix", "dense", "solve", "widrow_hoff"]
