# Every study on small generated data, with no downloads. `toy` loads the files of config/toy/.
toy: true
results: results/toy
