# snakemake --profile workflow/profiles/slurm; see docs/cluster.md.
executor: slurm
jobs: 100
local-cores: 2
latency-wait: 60
slurm-init-seconds-before-status-checks: 10
default-resources:
  runtime: 120  # minutes
  # slurm_account: my_account
  # slurm_partition: my_partition
