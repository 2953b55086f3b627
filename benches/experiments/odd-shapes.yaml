# No width, batch or row count that fills a vector.
data: {kind: quantiles, samples: 777, classes: 3, seed: 1}
split: {seed: 42}
scale: standard
model: {kind: mlp, hidden: [13, 7], activation: relu, seed: 42}
train: {optimizer: adam, learning_rate: 0.003, epochs: 400, batch: 37}
