# The kernels for one row, in layers of more than one vector.
data: {kind: scattered_xor, samples: 100, noise: 0.1, seed: 3}
model: {kind: mlp, hidden: [35, 18], activation: tanh, seed: 5}
train: {optimizer: sgd, learning_rate: 0.02, epochs: 3, batch: 1}
