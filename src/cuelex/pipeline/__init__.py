"""What the Snakemake rules stand on: config, steps and the shared stages."""
