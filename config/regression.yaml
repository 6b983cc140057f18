# Models by name. The target `models` fits them all, to results/models/NAME.gam and NAME.txt.
#
#   models:
#     frequency:
#       table: my_rts       # the name of an input, or a table's path under the results folder
#       formula: I(-1000/rt) ~ s(log(frequency)) + s(word, bs="re")
#       method: ML          # optional, as are family, select, weights, rho, ar_start and quantile
models: {}
