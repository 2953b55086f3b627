# A small network on full batches.
data: {kind: spiral, samples: 200, noise: 0.2, seed: 42}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [16, 8], activation: relu, seed: 42}
train: {optimizer: adam, learning_rate: 0.01, epochs: 3000, batch: full, patience: 150}
