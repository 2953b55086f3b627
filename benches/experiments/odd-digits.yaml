# Wide layers and batches of odd sizes, with sigmoids.
data: {kind: digits}
split: {seed: 42}
scale: {divide: 16}
model: {kind: mlp, hidden: [75, 41], activation: sigmoid, seed: 42}
train: {optimizer: adam, learning_rate: 0.003, epochs: 60, batch: 53}
