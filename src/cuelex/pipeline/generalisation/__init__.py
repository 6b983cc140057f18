"""How well a lexicon model understands words that it never met: the stages that studies share."""
