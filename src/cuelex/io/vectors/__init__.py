"""Word vectors from the formats in which they are published, reading only the words asked for."""

from cuelex.io.vectors.loading import Vectors, load_vectors
from cuelex.io.vectors.word2vec import write_vectors

__all__ = ["Vectors", "load_vectors", "write_vectors"]
