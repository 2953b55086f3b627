# Layers wide enough for a matrix library to be at its best.
data: {kind: digits}
split: {seed: 42}
scale: {divide: 16}
model: {kind: mlp, hidden: [256, 128], activation: relu, seed: 42}
train: {optimizer: adam, learning_rate: 0.001, epochs: 60, batch: 128}
