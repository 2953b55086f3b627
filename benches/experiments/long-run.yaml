# Units die and losses vanish, so values head for the subnormal range.
data: {kind: moons, samples: 200, noise: 0.02, seed: 1}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [12, 12], activation: relu, seed: 42}
train: {optimizer: adam, learning_rate: 0.05, epochs: 20000, batch: full}
