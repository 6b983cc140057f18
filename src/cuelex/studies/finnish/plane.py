"""The meanings of inflected forms in a t-SNE plane."""

from pathlib import Path

from sklearn.decomposition import PCA
from sklearn.manifold import TSNE
from sklearn.neighbors import NearestNeighbors
from threadpoolctl import threadpool_limits

from cuelex.io.inputs import Input
from cuelex.io.tables import read_table
from cuelex.io.vectors import load_vectors
from cuelex.report.findings import Findings
from cuelex.studies.finnish import figures
from cuelex.studies.finnish.paradigms import plain_cells

NEIGHBOURS = 10


def map_meanings(findings: Findings, words: Path, vectors: Input, sample: int, seed: int) -> None:
    """Map a random sample of the plain forms."""
    table = read_table(words).query("plain == 1").sample(frac=1, random_state=seed)[:sample]
    loaded = load_vectors(vectors, table["word"])
    table = table[loaded.found].assign(cell=plain_cells)
    with threadpool_limits(1):
        reduced = PCA(min(50, *loaded.matrix.shape), svd_solver="full").fit_transform(loaded.matrix)
        plane = TSNE(perplexity=min(30, len(table) / 4), random_state=seed).fit_transform(reduced)
    nearest = NearestNeighbors(n_neighbors=NEIGHBOURS).fit(plane).kneighbors()[1]
    cases = table["case"].to_numpy()
    same = (cases[nearest] == cases[:, None]).mean()
    chance = (table["case"].value_counts(normalize=True) ** 2).sum()
    findings.value("same_case_neighbours", same)
    findings.figure(
        "plane",
        figures.plane(table.assign(x=plane[:, 0], y=plane[:, 1])),
        f"Figure 3. t-SNE of {len(table):,} forms without clitics, drawn at random; the black dots "
        f"are the two cells' centres. Of a form's {NEIGHBOURS} nearest neighbours in the plane, "
        f"{same:.0%} have its case ({chance:.0%} by chance). A sample holds few forms of each "
        "noun, which favours clusters by case over clusters by noun.",
    )
