# conda env create --file envs/environment.yaml && conda activate cuelex
# The pins are those of requirements.txt; pip reads these paths from this file's folder.
name: cuelex
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - pip:
      - -r requirements.txt
      - -e ..
