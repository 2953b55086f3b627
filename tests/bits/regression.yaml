# A linear output, both penalties, and features that call for a sine.
data: {kind: bumps, samples: 200, noise: 0.1, seed: 3, features: [x1, x2, x1*x2, sin(x1)]}
model: {kind: mlp, hidden: [13, 7], activation: sigmoid, seed: 5}
train: {optimizer: adam, learning_rate: 0.01, epochs: 30, batch: 37, l1: 0.0001, l2: 0.001}
