# Defaults. Override any of them in cuelex.yaml or with --configfile; see README.md beside this file.

results: results

# The studies that run when no target is named.
run: [elp, masked_priming, german, order, finnish, morfessor, malay, compounds, lexicon, mann, example]

# Whether a source that cannot be reached ends the run, rather than marking its analyses `not run`.
require_all: false

toy: false

# Studies of your own: see docs/own-data.md.
studies: {}
