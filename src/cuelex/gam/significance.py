"""Tests that a smooth is zero: Wood (2013a) for smooths with an unpenalised part, Wood (2013b) for
random terms and other fully penalised ones."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg

from cuelex.gam.algebra import Gram, Inverse, cholesky
from cuelex.gam.chisquare import mixture_tail
from cuelex.gam.terms import Term


@dataclass
class Tests:
    """`residual_df` is None where the scale is known."""

    terms: list[Term]
    beta: np.ndarray
    gram: Gram
    inverse: Inverse
    penalty: np.ndarray
    aliased: np.ndarray
    scale: float
    residual_df: float | None

    def run(self, term: Term, upper_edf: float) -> tuple[float, float, float]:
        """Reference degrees of freedom, statistic (F, or chi-squared if the scale is known), p."""
        columns = np.arange(term.start, term.span.stop)
        if term.null_dim:
            df, statistic, p = self._wald(term, columns, upper_edf)
        else:
            df, statistic, p = self._random(term, columns)
        if df == 0:
            return 0.0, np.nan, np.nan
        return df, statistic if self.residual_df is None else statistic / df, p

    def _wald(self, term: Term, columns: np.ndarray, rank: float) -> tuple[float, float, float]:
        gram = self.gram.submatrix(columns, columns)
        values, vectors = np.linalg.eigh(gram)
        root = (vectors * np.sqrt(np.maximum(values, 0))).T
        covariance = self.scale * self.inverse.submatrix(columns, columns)
        values, vectors = np.linalg.eigh(root @ covariance @ root.T)
        values, vectors = values[::-1], vectors[:, ::-1]
        # Signs follow the first of mgcv's basis functions, so that the statistic is the same.
        first = root @ np.linalg.inv(term.standard)[:, 0]
        vectors = vectors * np.where(first @ vectors < 0, -1, 1)
        rank = min(round(rank, 9), int(np.sum(values > max(values[0], 0) * 1e-14)))
        if rank <= 0:
            return 0.0, np.nan, np.nan
        whole, fraction = int(rank), rank % 1
        count = whole + (fraction > 0)
        scores = vectors[:, :count].T @ root @ self.beta[columns]
        weights = np.ones(count)
        if not (whole and fraction):
            statistic = float(np.sum(scores**2 / values[:count]))
            return max(rank, 1), statistic, mixture_tail(statistic, weights, self.residual_df)

        # The last two components are mixed so that the statistic has the fractional rank's mean
        # and variance. The mixture's sign is arbitrary, so p is the mean over both signs.
        scores /= np.sqrt(values[:count])
        plain = np.sum(scores[:-1] ** 2) + fraction * scores[-1] ** 2
        mixed = np.sqrt(2 * fraction * (1 - fraction)) * scores[-2] * scores[-1]
        weights[-2:] = (1 + fraction + np.array([1, -1]) * np.sqrt(1 - fraction**2)) / 2
        tails = [mixture_tail(plain + sign * mixed, weights, self.residual_df) for sign in (1, -1)]
        return rank, float(plain + mixed), float(np.mean(tails))

    def _random(self, term: Term, columns: np.ndarray) -> tuple[float, float, float]:
        """Other random effects count as part of the error; smooths count as fixed."""
        error = np.zeros(len(self.beta), dtype=bool)
        for other in self.terms:
            error[other.span] = other.kind == "re" and other is not term
        fixed = ~error & ~self.aliased
        fixed[columns] = False
        order = np.concatenate([np.flatnonzero(fixed), columns])
        noise = np.flatnonzero(error)
        loadings = self.gram.submatrix(order, noise) / np.sqrt(self.penalty[noise])
        precision = self.gram.submatrix(order, order) + loadings @ loadings.T
        precision[np.diag_indices(len(order))] += self.penalty[order]
        root = cholesky(precision)[-len(columns) :, -len(columns) :]
        statistic = float(np.sum((self.beta[columns] @ root) ** 2) / self.scale)

        shrunk = order[self.penalty[order] > 0]
        spread = self.inverse.submatrix(columns, shrunk)
        own = spread[:, -len(columns) :].copy()
        spread *= np.sqrt(self.penalty[shrunk])
        covariance = own - spread @ spread.T
        reduced = linalg.lapack.dsygst(covariance, root, itype=2, lower=1)[0]
        weights = linalg.eigvalsh(reduced, lower=True, driver="ev", check_finite=False)
        return (
            self._rank(term, columns),
            statistic,
            mixture_tail(statistic, weights, self.residual_df),
        )

    def _rank(self, term: Term, columns: np.ndarray) -> float:
        """How many directions the term adds to those of the unpenalised columns."""
        levels = columns.reshape(term.groups, term.width)
        blocks = np.array([self.gram.submatrix(level, level) for level in levels])
        values, vectors = np.linalg.eigh(blocks)
        kept = values > 1e-11 * values.max(axis=1, keepdims=True)
        free = np.flatnonzero((self.penalty == 0) & ~self.aliased)
        if not len(free):
            return float(kept.sum())
        cross = self.gram.submatrix(columns, free).reshape(*levels.shape, -1)
        explained = (vectors.mT @ cross)[kept] / np.sqrt(values[kept])[:, None]
        shares = linalg.eigvalsh(explained.T @ explained, self.gram.submatrix(free, free))
        return float(kept.sum() - np.sum(shares > 1 - 1e-9))
