"""Calls the functions of network.mlir."""
import numpy as np

import network

random = np.random.default_rng(1)
x, w1, b1, w2 = (random.standard_normal(shape, np.float32) / 4 for shape in [(5, 64), (64, 32), (32,), (32, 10)])

y = network.forward(x, w1, b1, w2)

expected = np.exp(np.maximum(x @ w1 + b1, 0) @ w2)
np.testing.assert_allclose(y, expected / expected.sum(axis=1, keepdims=True), rtol=1e-5)
print(f"{y.shape[0]} rows of {y.shape[1]} probabilities, which match NumPy's")

a = np.arange(6, dtype=np.float32).reshape(2, 3)
network.scale(a[:, 1:2].T, 2.0)  # the middle column, where it lies
print(a)
