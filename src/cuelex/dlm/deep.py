"""A deep mapping: one hidden layer of rectified linear units, trained by Adam.

Form vectors stay sparse, as inputs and as targets, which scikit-learn's networks do not allow.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse, special
from threadpoolctl import threadpool_limits

from cuelex.errors import UserError
from cuelex.limits import require_memory
from cuelex.linear import Matrix

BATCH = 256
LOGIT_LIMIT = 30.0  # beyond it, gradients become denormal numbers, on which processors crawl


@dataclass
class DeepMapping:
    """Call it on inputs to predict. Sparse targets are cues, predicted as probabilities."""

    parameters: list[np.ndarray]  # weights and biases of the hidden layer, then of the output
    input_shift: np.ndarray | float
    input_scale: float
    target_scale: float
    logistic: bool
    losses: list[float]  # on the validation words, after each epoch

    def __call__(self, inputs: Matrix) -> np.ndarray:
        output = self.forward(self.prepare(inputs))[1].astype(np.float64)
        return special.expit(output) if self.logistic else output * self.target_scale

    def prepare(self, inputs: Matrix) -> Matrix:
        if isinstance(inputs, np.ndarray):
            return ((inputs - self.input_shift) / self.input_scale).astype(np.float32)
        return sparse.csr_array(inputs, dtype=np.float32)

    def forward(self, inputs: Matrix) -> tuple[np.ndarray, np.ndarray]:
        into, hidden_bias, out_of, output_bias = self.parameters
        hidden = np.maximum(inputs @ into + hidden_bias, 0)
        return hidden, hidden @ out_of + output_bias

    def loss(self, inputs: Matrix, targets: Matrix) -> float:
        """Cross-entropy or half the squared error, summed over outputs, per word."""
        output = self.forward(inputs)[1]
        if self.logistic:
            return float(np.logaddexp(0, output).sum() - (targets * output).sum()) / len(output)
        return float(np.square(output - targets).sum()) / 2 / len(output)

    def gradients(self, inputs: Matrix, targets: Matrix) -> list[np.ndarray]:
        hidden, error = self.forward(inputs)
        if self.logistic:
            error = 1 / (1 + np.exp(-error.clip(-LOGIT_LIMIT, LOGIT_LIMIT)))
        error = (error - targets) / len(error)
        back = (error @ self.parameters[2].T) * (hidden > 0)
        return [inputs.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0)]


def learn_deep(
    inputs: Matrix,
    targets: Matrix,
    *,
    hidden: int = 1000,
    rate: float = 0.003,
    epochs: int = 100,
    patience: int = 3,
    validation: float = 0.05,
    seed: int = 1,
) -> DeepMapping:
    """Train until the loss on a `validation` share of the words has not fallen for `patience`
    epochs, and return the best epoch's network. With `validation=0` the loss is that of the
    training words themselves. One thread is used, so that runs repeat."""
    from cuelex.dlm.adam import Adam  # numba is slow to import

    n_words = inputs.shape[0]
    if n_words < 2 or min(hidden, epochs, patience) < 1 or not (rate > 0 and 0 <= validation < 1):
        raise UserError("a deep mapping needs two words or more, and positive settings")
    size = hidden * (inputs.shape[1] + targets.shape[1])
    require_memory(24 * size, f"a network of {size:,} weights", "use fewer cues or hidden units")
    rng = np.random.default_rng(seed)
    network = _untrained(inputs, targets, hidden, rng)
    inputs, targets = network.prepare(inputs), (targets / network.target_scale).astype(np.float32)
    check = train = rng.permutation(n_words)
    if validation:
        check, train = np.split(train, [max(1, int(n_words * validation))])
    optimiser, best = Adam(network.parameters, rate), network.parameters
    with threadpool_limits(1):
        for epoch in range(epochs):
            for rows in np.array_split(rng.permutation(train), -(-len(train) // BATCH)):
                optimiser.step(network.gradients(inputs[rows], targets[rows]))
            network.losses.append(network.loss(inputs[check], targets[check]))
            if not np.isfinite(network.losses[-1]):
                raise UserError(f"a learning rate of {rate:g} makes the deep mapping diverge")
            since_best = epoch - int(np.argmin(network.losses))
            if since_best == 0:
                best = [array.copy() for array in network.parameters]
            elif since_best >= patience:
                break
    network.parameters = best
    return network


def _untrained(
    inputs: Matrix, targets: Matrix, hidden: int, rng: np.random.Generator
) -> DeepMapping:
    """It starts by predicting each output's mean, which for rare cues saves many epochs."""
    logistic, (n_words, n_targets) = sparse.issparse(targets), targets.shape
    shift, scale = 0.0, 1.0
    if isinstance(inputs, np.ndarray):
        shift = inputs.mean(axis=0)
        scale = float(np.sqrt(inputs.var(axis=0).sum())) or 1.0
    target_scale = 1.0 if logistic else float(targets.std()) or 1.0
    means = np.asarray(targets.mean(axis=0)).ravel() / target_scale
    parameters = [
        rng.normal(0, 0.1, (inputs.shape[1], hidden)),
        np.zeros(hidden),
        rng.normal(0, hidden**-0.5, (hidden, n_targets)),
        special.logit((means * n_words + 0.5) / (n_words + 1)) if logistic else means,
    ]
    parameters = [array.astype(np.float32) for array in parameters]
    return DeepMapping(parameters, shift, scale, target_scale, logistic, [])
