# Processors differ most over infinities and NaNs.
data: {kind: plane, samples: 100, noise: 0.1, seed: 3}
model: {kind: mlp, hidden: [6], activation: tanh, seed: 5}
train: {optimizer: sgd, learning_rate: 10, epochs: 100, batch: full}
