# Many updates of few rows.
data: {kind: spiral, samples: 500, noise: 0.2, seed: 42}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [8, 8, 8], activation: tanh, seed: 42}
train: {optimizer: sgd, learning_rate: 0.03, epochs: 300, batch: 10}
