# One row to an update, in wide layers.
data: {kind: digits}
split: {seed: 42}
scale: {divide: 16}
model: {kind: mlp, hidden: [64, 32], activation: relu, seed: 42}
train: {optimizer: sgd, learning_rate: 0.01, epochs: 8, batch: 1}
