version: 1
data: {kind: csv, path: course/data/plants.csv, label: yield}
split: {seed: 2, validation: 0.2, test: 0.2, stratify_test: true}
scale: standard
model: {kind: mlp, hidden: [4], activation: relu, seed: 42, init: seeded, overrides: []}
train: {optimizer: adam, learning_rate: 0.05, epochs: 5, batch: 32, l1: 0, l2: 0}
