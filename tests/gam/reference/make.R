# Simulates the data in this folder and records mgcv's and qgam's answers for models.tsv.
# Run from this folder: Rscript make.R [first letters of the models to redo]
suppressMessages({
  library(mgcv)
  library(qgam)
  library(jsonlite)
})

simulate <- function(seed, readers, items, skewed) {
  set.seed(seed)
  n <- readers * items
  reader <- rep(seq_len(readers), each = items)
  item <- as.vector(replicate(readers, sample(items)))
  trial <- rep(seq_len(items), readers)
  x <- if (skewed) rbeta(n, 1.5, 4) else runif(n)
  z <- if (skewed) rgamma(n, 3) / 2 - 1.5 + x else rnorm(n)
  v <- runif(n, -2, 2)
  f <- sample(c("a", "b", "c"), n, TRUE)
  drift <- rnorm(readers, 0, 0.4)[reader] * sin(trial / items * 4 + runif(readers, 0, 6)[reader])
  eta <- (if (skewed) 1.5 * exp(-30 * (x - 0.3)^2) else sin(5 * x)) + 0.12 * z^2 + 0.4 * x * z +
    0.15 * (f == "b") + 0.25 * (f == "c") * cos(1.5 * v) + 0.06 * v + drift +
    rnorm(readers, 0, 0.4)[reader] + rnorm(items, 0, 0.2)[item] + rnorm(readers, 0, 0.12)[reader] * v
  error <- if (skewed) rgamma(n, 4) / 3 else as.vector(arima.sim(list(ar = 0.3), n)) * 0.6
  trials <- sample(3:12, n, TRUE)
  hits <- rbinom(n, trials, plogis(eta - 0.5))
  exposure <- runif(n, 0.5, 3)
  numbers <- data.frame(
    y = eta + error, rt = 600 * exp((eta + error) / 6), x, z, v, u = runif(n), w = runif(n, 0.3, 3),
    exposure, trial, id = reader, hits, misses = trials - hits,
    correct = rbinom(n, 1, plogis(eta)), count = rpois(n, exposure * exp(eta / 2))
  )
  cbind(round(numbers, 3), f,
    g = sample(c("old", "young"), n, TRUE), reader = sprintf("r%02d", reader),
    item = sprintf("i%02d", item), first = trial == 1
  )
}
write.csv(simulate(1, 20, 25, FALSE), "plain.csv", row.names = FALSE, quote = FALSE)
write.csv(simulate(2, 15, 44, TRUE), "skewed.csv", row.names = FALSE, quote = FALSE)

answer <- function(model) {
  data <- read.csv(paste0(model$data, ".csv"), stringsAsFactors = TRUE)
  formula <- as.formula(sub("^(.*) ~", "I(\\1) ~", model$formula))
  if (model$family != "gaussian") formula <- as.formula(model$formula)
  data$prior <- if (model$weights == "") 1 else data[[model$weights]]
  tight <- gam.control(epsilon = 1e-10, newton = list(conv.tol = 1e-9))
  fit <- if (!is.na(model$quantile)) {
    qgam(as.formula(model$formula), data, model$quantile, control = list(progress = FALSE))
  } else if (model$rho != 0) {
    bam(formula, gaussian, data, prior,
      method = "fREML", rho = model$rho, AR.start = first, control = tight
    )
  } else {
    gam(formula, model$family, data, prior,
      method = model$method, select = model$select, control = tight
    )
  }
  # bam leaves the weights' constant out of its score, and gam does not.
  if (model$rho != 0) fit$gcv.ubre <- fit$gcv.ubre - sum(log(data$prior)) / 2
  s <- summary(fit)
  rows <- round(seq(1, nrow(data), length.out = 60))
  new <- transform(data[rows[1:12], ], x = x * 1.2 - 0.05, z = z + 0.3)
  predicted <- predict(fit, new, se.fit = TRUE)
  invisible(capture.output(components <- gam.vcomp(fit)))
  if (is.list(components)) components <- components$vc
  table <- function(x) if (length(x)) list(names = I(rownames(x)), values = unname(x))
  list(
    score = unname(fit$gcv.ubre), aic = AIC(fit), r2_adj = s$r.sq, explained = s$dev.expl,
    scale = fit$sig2, sp = I(unname(fit$sp)), rows = rows - 1, fitted = as.vector(fitted(fit))[rows],
    predicted = as.vector(predicted$fit), predicted_se = as.vector(predicted$se.fit),
    parametric = table(s$p.table), smooths = table(s$s.table),
    components = if (is.matrix(components)) table(components),
    sigma = if (!is.na(model$quantile)) exp(fit$family$getTheta()),
    bandwidth = if (!is.na(model$quantile)) fit$family$getCo()[1]
  )
}

models <- read.delim("models.tsv", quote = "", colClasses = c(weights = "character"))
answers <- if (file.exists("answers.jsonl")) readLines("answers.jsonl")
only <- c(commandArgs(TRUE), "")[1]
for (i in which(startsWith(models$name, only))) {
  result <- c(name = models$name[i], answer(models[i, ]))
  answers[i] <- toJSON(result, digits = I(7), auto_unbox = TRUE, null = "null", na = "null")
}
writeLines(answers, "answers.jsonl")

# Above 2,000 distinct points mgcv draws its knots at random. The test makes the same data.
i <- 1:2200
many <- data.frame(x = (i * 0.6180339887) %% 1, z = sin(i * 0.7))
many$y <- sin(9 * many$x) * (1 + many$z) + cos(i^2)
score <- function(formula) unname(gam(formula, data = many, method = "REML")$gcv.ubre)
scores <- list("y ~ s(x)" = score(y ~ s(x)), "y ~ s(x, z)" = score(y ~ s(x, z)))
write_json(scores, "many_knots.json", digits = 6, auto_unbox = TRUE)
