# More rows than the nearest caches hold.
data: {kind: moons, samples: 100000, noise: 0.2, seed: 0}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [32, 16], activation: tanh, seed: 42}
train: {optimizer: adam, learning_rate: 0.001, epochs: 10, batch: 256}
