title: Worked examples of naive discriminative learning
paper: "Milin et al. (2017), section 2; Baayen & Smolka (2020), section 3.2."
about: >-
  The small networks with which the two papers explain the model, recomputed to the printed digit,
  and a check that learning event by event ends where Danks's equilibrium equations say.
differences:
  - The ring of Milin et al.'s Figure 1 is not printed as data. Ours is simulated, with their grid and their number of points, so its claims are demonstrations.
  - Their classifiers are R's glm, glmnet, h2o, xgboost and e1071. Ours are those of statsmodels and scikit-learn, at default settings where the paper gives none.
  - The network drawing has two layers, where Baayen & Smolka's is a star.
slips: []
