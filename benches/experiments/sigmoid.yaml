# A sigmoid layer of odd width.
data: {kind: circles, samples: 600, noise: 0.1, factor: 0.5, seed: 1}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [11], activation: sigmoid, seed: 42}
train: {optimizer: adam, learning_rate: 0.01, epochs: 600, batch: 50}
