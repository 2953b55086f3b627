# One row to an update.
data: {kind: moons, samples: 300, noise: 0.2, seed: 1}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [9, 6], activation: tanh, seed: 42}
train: {optimizer: sgd, learning_rate: 0.01, epochs: 100, batch: 1}
