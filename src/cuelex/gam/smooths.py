"""Building a formula's smooths: bases, penalties, centring and side conditions, as mgcv has them.

Each smooth ends in coordinates where all its penalties are diagonal, which keeps the fit simple,
fast and stable however far apart the smoothing parameters move.
"""

import math
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np
from scipy import linalg

from cuelex.errors import UserError
from cuelex.gam.formula import Margin, Smooth
from cuelex.gam.splines import PenalisedSpline, Spline, cubic, thin_plate
from cuelex.gam.terms import Term
from cuelex.gam.variables import Variables
from cuelex.limits import require_memory


@dataclass
class _Draft:
    """A smooth in mgcv's coordinates, with its block of the model matrix."""

    term: Term
    block: np.ndarray
    penalties: list[np.ndarray]

    def transform(self, matrix: np.ndarray) -> None:
        self.term.transform = self.term.transform @ matrix
        self.term.width = matrix.shape[1]
        self.block = self.block @ matrix
        self.penalties = [matrix.T @ penalty @ matrix for penalty in self.penalties]


def smooth_terms(
    smooths: tuple[Smooth, ...], data: Variables, parametric: np.ndarray, select: bool
) -> list[Term]:
    drafts: list[_Draft] = []
    for smooth in smooths:
        build = {"re": _random_effect, "fs": _factor_smooth}.get(smooth.kind, _fixed_smooth)
        drafts += _split_by(build(smooth, data), smooth, data)
    labels = [draft.term.label for draft in drafts]
    if repeated := [label for label in labels if labels.count(label) > 1]:
        raise UserError(f"{repeated[0]} is in the formula twice")
    fixed = [draft for draft in drafts if not draft.term.random]
    if not select:
        _impose_side_conditions(fixed, parametric)
    for draft in drafts:
        if draft.term.random:
            draft.term.penalties = np.array([np.diag(penalty) for penalty in draft.penalties])
            draft.term.standard = np.eye(draft.term.width)
        else:
            _diagonalise(draft, select)
    return [draft.term for draft in drafts]


def _draft(term: Term, data: Variables, penalties: list[np.ndarray]) -> _Draft:
    """Scale the penalties to the size of the basis, so that smoothing parameters compare."""
    block = term.primitives(data)
    term.width, term.transform = block.shape[1], np.eye(block.shape[1])
    size = np.linalg.norm(block, np.inf) ** 2
    if size == 0:
        raise UserError(f"{term.label} is zero in every row")
    term.penalty_scales = [float(np.linalg.norm(penalty, 1) / size) for penalty in penalties]
    return _Draft(term, block, [s / c for s, c in zip(penalties, term.penalty_scales, strict=True)])


def _term(smooth: Smooth, splines: list[Spline], groups: int = 1) -> Term:
    variables = [str(node) for node in smooth.variables]
    return Term(smooth.label, smooth.kind, variables, groups=groups, splines=splines)


def _covariates(margin: Margin, data: Variables, label: str) -> np.ndarray:
    try:
        return np.column_stack([data.numbers(node) for node in margin.variables])
    except UserError as error:
        raise UserError(f"{label}: {error}") from None


def _spline(margin: Margin, x: np.ndarray, label: str) -> PenalisedSpline:
    if margin.basis == "cr":
        return cubic(x, margin.k, label)
    return thin_plate(x, margin.k, margin.m, label)


def _centring(block: np.ndarray) -> np.ndarray:
    """The coefficients for which the smooth sums to zero over the data."""
    return np.linalg.qr(block.mean(axis=0)[:, None], mode="complete")[0][:, 1:]


def _fixed_smooth(smooth: Smooth, data: Variables) -> _Draft:
    size = math.prod(margin.k or 10 for margin in smooth.margins)
    require_memory(24.0 * size * (data.n + 4 * size), smooth.label, "lower its k")
    margins = []
    for margin in smooth.margins:
        x = _covariates(margin, data, smooth.label)
        basis = _spline(margin, x, smooth.label)
        if margin.centred:
            basis = basis.transformed(_centring(basis.spline(x)), basis.null_dim - 1)
        if smooth.kind != "s":
            basis = _as_tensor_margin(basis, x)
        margins.append(basis)
    eyes = [np.eye(len(margin.penalty)) for margin in margins]
    penalties = [
        reduce(np.kron, [*eyes[:i], margin.penalty, *eyes[i + 1 :]])
        for i, margin in enumerate(margins)
    ]
    term = _term(smooth, splines=[margin.spline for margin in margins])
    term.null_dim = math.prod(margin.null_dim for margin in margins)
    draft = _draft(term, data, penalties if smooth.penalised else [])
    varying = smooth.by and not data.is_factor(smooth.by) and np.ptp(data.numbers(smooth.by)) > 0
    if smooth.kind != "ti" and not varying:
        draft.transform(_centring(draft.block))
        term.null_dim -= 1
    return draft


def _as_tensor_margin(basis: PenalisedSpline, x: np.ndarray) -> PenalisedSpline:
    """Coefficients become function values at even steps, as they already are for cubic splines."""
    if basis.spline.order and x.shape[1] == 1:
        at_steps = basis.spline(np.linspace(x.min(), x.max(), len(basis.penalty))[:, None])
        if np.linalg.cond(at_steps) < np.finfo(float).eps ** -0.66:
            basis = basis.transformed(np.linalg.inv(at_steps), basis.null_dim)
    return replace(basis, penalty=basis.penalty / np.linalg.eigvalsh(basis.penalty)[-1])


def _random_effect(smooth: Smooth, data: Variables) -> _Draft:
    factors = [node for node in smooth.variables if data.is_factor(node)]
    if not factors:
        last = smooth.variables[-1]
        raise UserError(f'{smooth.label}: bs="re" needs a factor; write factor({last}) for {last}')
    groups = math.prod(len(data.levels(node)) for node in factors)
    if groups < 2:
        raise UserError(f"{smooth.label}: {factors[0]} has only one level")
    return _draft(_term(smooth, [], groups), data, [np.eye(1)])


def _factor_smooth(smooth: Smooth, data: Variables) -> _Draft:
    factors = [node for node in smooth.variables if data.is_factor(node)]
    numeric = tuple(node for node in smooth.variables if node not in factors)
    if len(factors) != 1 or not numeric:
        raise UserError(
            f'{smooth.label}: bs="fs" needs a numeric variable and exactly one factor; '
            "write factor(id) for a numeric id"
        )
    margin = replace(smooth.margins[0], variables=numeric)
    x = _covariates(margin, data, smooth.label)
    basis = _spline(margin, x, smooth.label)
    block, null_dim = basis.spline(x), basis.null_dim
    rank = block.shape[1] - null_dim

    # Columns orthogonal over the data. The null space is split into the constant and the trends,
    # each with a variance of its own.
    gram = block.T @ block / data.n
    values, vectors = linalg.eigh(basis.penalty, gram)
    wiggly = vectors[:, : null_dim - 1 : -1] / np.sqrt(values[: null_dim - 1 : -1])
    size = np.sqrt(np.trace(wiggly.T @ gram @ wiggly) / rank)
    null = vectors[:, :null_dim]
    trends = np.column_stack([np.ones(data.n), x]).T @ block @ null
    null = null @ np.linalg.qr(trends.T, mode="complete")[0]
    spline = basis.transformed(np.hstack([wiggly / size, null]), 0).spline

    diagonals = [np.repeat([size**-2, 0], [rank, null_dim]), *np.eye(rank + null_dim)[rank:]]
    term = _term(smooth, splines=[spline], groups=len(data.levels(factors[0])))
    term.variables = [str(node) for node in (*numeric, *factors)]
    return _draft(term, data, [np.diag(diagonal) for diagonal in diagonals])


def _split_by(draft: _Draft, smooth: Smooth, data: Variables) -> list[_Draft]:
    """One smooth per level of a `by` factor; an ordered factor's first level gets none."""
    if smooth.by is None:
        return [draft]
    by = str(smooth.by)
    levels: list[str | None] = [None]
    if data.is_factor(smooth.by):
        levels = [*data.levels(smooth.by)[by in data.coding.ordered :]]
    require_memory(3.0 * draft.block.nbytes * len(levels), smooth.label, 'use bs="fs", not by=')
    terms = [
        replace(draft.term, label=f"{smooth.label}:{by}{level or ''}", by=by, level=level)
        for level in levels
    ]
    return [_Draft(term, draft.block * term.multiplier(data), draft.penalties) for term in terms]


def _impose_side_conditions(drafts: list[_Draft], parametric: np.ndarray) -> None:
    """Remove from each smooth the unpenalised functions that smooths before it already have."""
    ordered = sorted(drafts, key=lambda draft: len(draft.term.variables))
    for index, draft in enumerate(ordered):
        term = draft.term
        nested = [
            other
            for other in ordered[:index]
            if (other.term.by, other.term.level) == (term.by, term.level)
            and set(other.term.variables) & set(term.variables)
        ]
        if not nested:
            continue
        members = [*nested, draft]
        roots = linalg.block_diag(*map(_penalty_root, members))
        stacked = np.vstack([np.hstack([member.block for member in members]), roots])
        ones = np.ones(len(parametric))
        if np.allclose(parametric @ np.linalg.lstsq(parametric, ones)[0], ones):
            stacked = np.column_stack([np.pad(ones, (0, len(roots))), stacked])
        known, own = np.hsplit(np.linalg.qr(stacked, mode="r"), [-term.width])
        r, pivots = linalg.qr(own - known @ np.linalg.lstsq(known, own)[0], mode="r", pivoting=True)
        rank = int(np.sum(np.abs(np.diag(r)) > 1.5e-8 * np.linalg.norm(known, axis=0).max()))
        if rank == 0:
            raise UserError(f"{term.label} repeats what other smooths of its variables express")
        term.null_dim = max(term.null_dim - (term.width - rank), 0)
        draft.transform(np.eye(term.width)[:, np.sort(pivots[:rank])])


def _penalty_root(draft: _Draft) -> np.ndarray:
    """A square root of the smooth's penalties, each scaled to the size of its columns."""
    total = np.zeros((draft.term.width,) * 2)
    for penalty in draft.penalties:
        used = penalty.any(axis=0)
        size = np.abs(draft.block[:, used]).mean() ** 2
        total += penalty * size / np.abs(penalty[np.ix_(used, used)]).mean()
    values, vectors = np.linalg.eigh(total)
    return (vectors * np.sqrt(np.maximum(values, 0))).T[draft.term.null_dim :]


def _diagonalise(draft: _Draft, select: bool) -> None:
    """Make the penalties diagonal. The null space stays orthonormal and orthogonal to the rest,
    which leaves the REML and ML scores as they are in mgcv's coordinates."""
    term = draft.term
    if not draft.penalties or term.null_dim == term.width:
        term.standard, term.penalty_scales, term.null_dim = np.eye(term.width), [], term.width
        return
    values, vectors = np.linalg.eigh(sum(draft.penalties))
    null, values = vectors[:, : term.null_dim], values[term.null_dim :]
    values = np.maximum(values, 1e-16 * values[-1])
    wiggly, diagonals = vectors[:, term.null_dim :], values[None, :]
    if len(draft.penalties) > 1:
        wiggly = wiggly / np.sqrt(values)
        shares = np.array([wiggly.T @ penalty @ wiggly for penalty in draft.penalties])
        # The shares commute, so the eigenvectors of a generic mixture diagonalise each of them.
        mixture = np.tensordot(np.sqrt(np.arange(len(shares))), shares, 1)
        rotation = _eigenvectors(mixture, wiggly.T @ (draft.block.T @ draft.block) @ wiggly)
        shares, wiggly = rotation.T @ shares @ rotation, wiggly @ rotation
        diagonals = np.diagonal(shares, axis1=1, axis2=2)
        lengths = np.linalg.norm(wiggly, axis=0)
        noise = 1e-14 * values[-1] * lengths**2
        wiggly, diagonals = wiggly / lengths, np.where(diagonals > noise, diagonals, 0) / lengths**2
    term.standard = np.hstack([wiggly, null])
    term.transform = term.transform @ term.standard
    term.penalties = np.pad(diagonals, ((0, 0), (0, term.null_dim)))
    if select and term.null_dim:
        term.penalties = np.vstack([term.penalties, ~term.penalties.any(axis=0)])
        term.penalty_scales, term.null_dim = [*term.penalty_scales, 1.0], 0


def _eigenvectors(matrix: np.ndarray, tie_break: np.ndarray) -> np.ndarray:
    """Among equal eigenvalues, those of `tie_break`. Rounding would choose otherwise, and with it
    the start of the search, so that two machines could end in different minima."""
    values, vectors = np.linalg.eigh(matrix)
    for tied in np.split(vectors, np.flatnonzero(np.diff(values) > 1e-7) + 1, axis=1):
        tied[:] = tied @ np.linalg.eigh(tied.T @ tie_break @ tied)[1]
    return vectors
