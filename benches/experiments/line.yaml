# The smallest run of the course: one unit, where overhead is everything.
data: {kind: line, samples: 100, seed: 42}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [], activation: relu, seed: 42}
train: {optimizer: sgd, learning_rate: 0.1, epochs: 1000, batch: full, patience: 80}
