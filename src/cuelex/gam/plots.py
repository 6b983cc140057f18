"""Figures of a fitted model. Each function returns a matplotlib Figure and needs no display."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import NormalDist

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy.spatial import KDTree

from cuelex.errors import UserError
from cuelex.gam import Gam, Term
from cuelex.gam.diagnostics import autocorrelation
from cuelex.gam.grids import Z_95, covariates, partial_effect, rows_of, smooth_term, smooth_terms
from cuelex.report.figures import new_figure

Panel = Callable[[Axes], object]

PANEL_SIZE = (3.5, 3.0)
LEFT, RIGHT, BOTTOM, TOP = 0.23, 0.04, 0.17, 0.14  # margins, as shares of a panel
SLICES = (0.1, 0.5, 0.9)
TOO_FAR = 0.15  # a surface is blank this far from any data, as a share of the axes
MOST_CURVES, MOST_POINTS = 200, 5000


def _figure(panels: Sequence[Panel], columns: int = 3) -> Figure:
    columns = min(columns, len(panels))
    rows = -(-len(panels) // columns)
    size = (PANEL_SIZE[0] * columns, PANEL_SIZE[1] * rows)
    figure, grid = new_figure(rows, columns, size, squeeze=False)
    # Fixed margins: an automatic layout would take longer than fitting most models.
    figure.set_layout_engine(None)
    figure.subplots_adjust(
        LEFT / columns,
        BOTTOM / rows,
        1 - RIGHT / columns,
        1 - TOP / rows,
        wspace=(LEFT + RIGHT) / (1 - LEFT - RIGHT),
        hspace=(BOTTOM + TOP) / (1 - BOTTOM - TOP),
    )
    for panel, axes in zip(panels, grid.flat, strict=False):
        axes.locator_params(nbins=5)
        panel(axes)
        # A placed title spares a search for room; a long one is made to fit.
        widest = max(map(len, axes.get_title().split("\n")))
        axes.set_title(axes.get_title(), y=1, fontsize=min(9, 360 / max(widest, 1)))
    for spare in grid.flat[len(panels) :]:
        spare.remove()
    return figure


def plot_terms(
    model: Gam, labels: Sequence[str] | None = None, slices: Sequence[float] = SLICES
) -> Figure:
    """Partial effects: curves with 95% bands, contours, slices through three-way surfaces, a
    curve for each level of a factor smooth, and normal quantiles of random effects.

    `slices` are the quantiles of a surface's third variable at which it is cut.
    """
    terms = [smooth_term(model, label) for label in labels] if labels else smooth_terms(model)
    if not terms:
        raise UserError("the model has no smooth term to plot")
    if not labels:  # slices come first, so that each set fills one row
        terms.sort(key=lambda term: (term.random, len(term.variables) < 3))
    panels = [panel for term in terms for panel in _panels(model, term, slices)]
    sliced = any(len(term.variables) > 2 for term in terms)
    return _figure(panels, 2 if len(panels) == 4 and not sliced else 3)


def _panels(model: Gam, term: Term, slices: Sequence[float] = SLICES) -> list[Panel]:
    if term.kind == "re":
        effects = model.coefficients.to_numpy()[term.span]
        return [partial(_normal_quantiles, values=effects, title=term.label, name="effect")]
    if term.kind == "fs":
        return [partial(_level_curves, model=model, term=term)]
    observed = covariates(model, term).iloc[rows_of(model, term)]
    if observed.shape[1] == 1:
        return [partial(_curve, model=model, term=term, observed=observed.iloc[:, 0])]
    sliced = observed.columns[2:]
    values = observed[sliced].quantile(list(slices)).drop_duplicates()
    cuts = [row.to_dict() for _, row in values.iterrows()] if len(sliced) else [{}]
    plane = observed.iloc[:, :2].drop_duplicates()
    surfaces = [_near(partial_effect(model, term.label, at, points=60), plane) for at in cuts]
    heights = pd.concat(surfaces)["fit"]
    levels = MaxNLocator(12).tick_values(heights.min(), heights.max())
    titles = [term.label + "".join(f"\n{k} = {v:.3g}" for k, v in at.items()) for at in cuts]
    return [
        partial(_contours, surface=surface, observed=plane, levels=levels, title=title)
        for surface, title in zip(surfaces, titles, strict=True)
    ]


def _near(surface: pd.DataFrame, observed: pd.DataFrame) -> pd.DataFrame:
    """Blank the surface far from the data, unless a covariate has only a few values."""
    extent = (observed.max() - observed.min()).to_numpy(float)
    if observed.nunique().min() < 1 / TOO_FAR:
        return surface
    distance, _ = KDTree(observed / extent).query(surface[observed.columns] / extent)
    return surface.assign(fit=surface["fit"].where(distance <= TOO_FAR))


def _band(axes: Axes, x: pd.Series, fit: pd.Series, se: pd.Series, **style: object) -> None:
    (line,) = axes.plot(x, fit, **style)  # type: ignore[arg-type]
    axes.fill_between(x, fit - Z_95 * se, fit + Z_95 * se, color=line.get_color(), alpha=0.2, lw=0)
    axes.axhline(0, color="0.6", lw=0.6)


def _curve(axes: Axes, model: Gam, term: Term, observed: pd.Series) -> None:
    effect = partial_effect(model, term.label)
    _band(axes, effect[observed.name], effect["fit"], effect["se"])
    rug = np.quantile(observed, np.linspace(0, 1, min(len(observed), 200)), method="nearest")
    axes.plot(rug, np.zeros_like(rug), "|", color="0.3", transform=axes.get_xaxis_transform())
    axes.set(xlabel=observed.name, ylabel="partial effect", title=term.label)


def _contours(
    axes: Axes, surface: pd.DataFrame, observed: pd.DataFrame, levels: Sequence[float], title: str
) -> None:
    x, y = observed.columns
    grid = surface.pivot(index=y, columns=x, values="fit")
    axes.contourf(grid.columns, grid.index, grid, levels=levels, cmap="viridis", alpha=0.8)
    lines = axes.contour(grid.columns, grid.index, grid, levels=levels, colors="k", linewidths=0.5)
    axes.clabel(lines, fontsize=7)
    axes.plot(observed[x], observed[y], ".", color="w", ms=1.5, alpha=0.6)
    axes.set(xlabel=x, ylabel=y, title=title)


def _level_curves(axes: Axes, model: Gam, term: Term) -> None:
    (x, *others), factor = covariates(model, term), term.variables[-1]
    levels = model.levels[factor]
    at = covariates(model, term)[others].median().to_dict() | {factor: levels[:MOST_CURVES]}
    effect = partial_effect(model, term.label, at, points=30)
    curves = effect.pivot_table(index=x, columns=factor, values="fit")
    axes.plot(curves.index, curves.to_numpy(), lw=0.6)
    shown = f" (first {MOST_CURVES} levels)" if len(levels) > MOST_CURVES else ""
    axes.set(xlabel=x, ylabel="partial effect", title=term.label + shown)


def _normal_quantiles(axes: Axes, values: np.ndarray, title: str, name: str) -> None:
    n = len(values)
    ranks = np.linspace(0, n - 1, min(n, MOST_POINTS)).round().astype(int)
    expected = np.array([NormalDist().inv_cdf((rank + 0.5) / n) for rank in ranks])
    axes.plot(expected, values.mean() + values.std() * expected, color="0.6", lw=0.8)
    axes.plot(expected, np.sort(values)[ranks], ".", ms=3)
    axes.set(xlabel="normal quantile", ylabel=name, title=title)


def plot_residuals(model: Gam) -> Figure:
    """Normal quantiles, residuals against the linear predictor, and their autocorrelation."""
    residuals = model.residuals()

    def spread(axes: Axes) -> None:
        shown = slice(None, None, -(-model.n // MOST_POINTS))
        points = model.linear_predictor[shown], residuals[shown]
        axes.plot(*points, ".", ms=2, alpha=0.4)
        axes.axhline(0, color="0.4", lw=0.6)
        axes.set(xlabel="linear predictor", ylabel="residual", title="Spread")

    def memory(axes: Axes) -> None:
        correlations = autocorrelation(model)
        axes.bar(correlations.index, correlations, width=0.4)
        axes.axhspan(*(Z_95 / np.sqrt(model.n) * np.array([-1, 1])), color="0.5", alpha=0.2, lw=0)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set(xlabel="lag, in row order", ylabel="correlation", title="Autocorrelation")

    shape = partial(_normal_quantiles, values=residuals, title="Shape", name="residual")
    return _figure([shape, spread, memory])


def plot_difference(curve: pd.DataFrame, title: str = "") -> Figure:
    """A `difference_curve`, marked where its pointwise interval excludes zero."""

    def panel(axes: Axes) -> None:
        x = curve.iloc[:, 0]
        _band(axes, x, curve["difference"], curve["se"])
        reliable = (curve["low"] > 0) | (curve["high"] < 0)
        axes.plot(x, np.where(reliable, 0, np.nan), color="C1", lw=3)
        axes.set(xlabel=x.name, ylabel="difference", title=title)

    return _figure([panel])


def plot_quantile_coefficients(
    models: Mapping[float, Gam], names: Sequence[str] | None = None
) -> Figure:
    """Parametric coefficients across quantiles, with 95% intervals."""
    tables = pd.concat({q: models[q].parametric_table() for q in sorted(models)}).swaplevel()

    def panel(axes: Axes, name: str) -> None:
        rows = tables.loc[name]
        axes.errorbar(rows.index, rows["estimate"], Z_95 * rows["se"], marker="o", ms=3, capsize=2)
        if name != "(Intercept)":
            axes.axhline(0, color="0.6", lw=0.6)
        axes.set(xlabel="quantile", ylabel="coefficient", title=name)

    return _figure([partial(panel, name=name) for name in names or tables.index.unique(0)])


def plot_quantile_curves(models: Mapping[float, Gam], label: str) -> Figure:
    """One smooth at each quantile: curves in one panel, surfaces in a panel each."""
    first = next(iter(models.values()))
    term = smooth_term(first, label)

    def titled(axes: Axes, panel: Panel, quantile: float) -> None:
        panel(axes)
        axes.set_title(f"{axes.get_title()}, quantile {quantile:g}")

    def curves(axes: Axes) -> None:
        for quantile in sorted(models):
            effect = partial_effect(models[quantile], label)
            colour = matplotlib.colormaps["viridis"](quantile)
            axes.plot(effect[term.variables[0]], effect["fit"], color=colour, label=f"{quantile:g}")
        axes.legend(title="quantile", fontsize=7, title_fontsize=7, ncols=2)
        axes.set(xlabel=term.variables[0], ylabel="partial effect", title=label)

    if len(term.variables) == 1 and not term.random:
        return _figure([curves])
    return _figure(
        [
            partial(titled, panel=panel, quantile=quantile)
            for quantile in sorted(models)
            for panel in _panels(models[quantile], term)
        ]
    )
