"""Tests that a smooth is zero: Wood (2013a) for smooths with an unpenalised part, Wood (2013b) for
random terms and other fully penalised ones."""

from dataclasses import dataclass

import numpy as np

from cuelex.gam.algebra import Gram, Inverse
from cuelex.gam.chisquare import mixture_tail
from cuelex.gam.random_terms import added_rank, null_distribution
from cuelex.gam.terms import Term


@dataclass
class Tests:
    """`unwhitened` is X'WX without AR(1) errors. `residual_df` is None if the scale is known."""

    terms: list[Term]
    beta: np.ndarray
    gram: Gram
    unwhitened: Gram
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
            df, statistic, p = self._random(term)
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

    def _random(self, term: Term) -> tuple[float, float, float]:
        error = np.zeros(len(self.beta), dtype=bool)
        for other in self.terms:
            error[other.span] = other.kind == "re" and other is not term
        statistic, weights, df = null_distribution(
            term, self.beta, self.gram, self.inverse, self.penalty + self.aliased, error
        )
        rank = added_rank(
            term, self.unwhitened, np.flatnonzero((self.penalty == 0) & ~self.aliased)
        )
        statistic /= self.scale
        return rank, statistic, mixture_tail(statistic, weights, self.residual_df, df)
