# Two noisy half circles, with early stopping: it keeps epoch 2033 of 2133.
data: {kind: moons, samples: 500, noise: 0.2, seed: 0}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [10, 5], activation: relu, seed: 42}
train: {optimizer: adam, learning_rate: 0.001, epochs: 3000, batch: 200, patience: 100}
