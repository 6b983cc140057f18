"""The discriminative lexicon model: mappings between form and meaning."""
