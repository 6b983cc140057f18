"""Reading and writing files: tables, corpora, events, weights, vectors and sources."""
