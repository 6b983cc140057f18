# Generates data and mgcv's answers on them: Rscript make.R, in this folder.
library(mgcv)
set.seed(11)
n <- 360
d <- data.frame(x = runif(n), w = runif(n), g = gl(3, 1, n, labels = c("a", "b", "c")),
                subject = gl(12, 30, labels = paste0("s", 1:12)))
d$z <- d$x^2 + rnorm(n, sd = 0.15)
d$y <- with(d, sin(5 * x) * (1 + (g == "b")) + z * w + 0.2 * (g == "c") + rnorm(12)[subject] / 2) +
  as.numeric(arima.sim(list(ar = 0.3), n, sd = 0.3))
numeric <- sapply(d, is.numeric)
d[numeric] <- round(d[numeric], 4)
write.csv(d, "data.csv", row.names = FALSE, quote = FALSE)

fit <- function(f, method = "REML") gam(as.formula(f), data = d, method = method)
rows <- function(m) lapply(setNames(rownames(m), rownames(m)), function(r) as.list(m[r, ]))
size <- function(m) length(m$sp) + m$nsdf + sum(sapply(m$smooth, function(s) s$null.space.dim))
formulas <- list(additive = "y ~ g + s(x) + te(z, w)", small = "y ~ s(x, k=3) + s(z)",
                 mixed = 'y ~ g + s(x, by=g) + s(subject, bs="re")')
additive <- fit(formulas$additive)
small <- fit(formulas$small)
mixed <- fit(formulas$mixed)
ml <- lapply(formulas[c("additive", "mixed")], fit, method = "ML")

grid <- data.frame(x = seq(min(d$x), max(d$x), length = 100), subject = "s1")
lp <- function(level) predict(mixed, cbind(grid, g = level), "lpmatrix", exclude = "s(subject)")
gap <- (lp("b") - lp("a"))[c(1, 30, 60, 100), ]
contrast <- (names(coef(mixed)) == "gb") - (names(coef(mixed)) == "gc")

jsonlite::write_json(list(
  formulas = formulas,
  concurvity = rows(t(concurvity(additive))[-1, ]),
  k_check = rows(k.check(small)),
  acf = as.numeric(acf(resid(additive), 5, plot = FALSE)$acf)[-1],
  ml = lapply(ml, function(m) list(score = unname(m$gcv.ubre), df = size(m))),
  wald_term = unname(prod(anova(mixed)$pTerms.table["g", c("df", "F")])),
  wald_contrast = drop((contrast %*% coef(mixed))^2 / (contrast %*% vcov(mixed) %*% contrast)),
  difference = unname(drop(gap %*% coef(mixed))),
  difference_se = unname(sqrt(rowSums((gap %*% vcov(mixed)) * gap)))
), "answers.json", auto_unbox = TRUE, digits = 8, pretty = TRUE)
