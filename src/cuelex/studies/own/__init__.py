"""A study that is declared in the config alone, as users' own and `example` are."""
