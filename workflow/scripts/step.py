from cuelex.pipeline.step import run_step

run_step(snakemake)
