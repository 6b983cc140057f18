cores: all
rerun-incomplete: true
# cuelex locks the results folder itself, with a lock that a killed run does not leave behind.
nolock: true
scheduler: greedy
