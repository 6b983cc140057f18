"""Refusing work that cannot fit in memory, before it starts."""

import psutil

from cuelex.errors import UserError


def require_memory(n_bytes: float, what: str, advice: str) -> None:
    """Refuse at once if `what` would take more memory than this machine has."""
    installed = psutil.virtual_memory().total
    if n_bytes > installed:
        raise UserError(
            f"{what} would take {n_bytes / 1e9:,.1f} GB of memory and this machine has "
            f"{installed / 1e9:,.1f} GB: {advice}"
        )
