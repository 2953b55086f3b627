# The largest run of the course.
data: {kind: digits}
split: {seed: 42, stratify_test: false}
scale: {divide: 16}
model: {kind: mlp, hidden: [64, 32], activation: tanh, seed: 42}
train: {optimizer: adam, learning_rate: 0.001, epochs: 500, batch: 200, patience: 40}
