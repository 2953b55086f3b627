# Handwritten digits of 8×8 pixels. Add `augment: {shift: 1}` to `train` for shifted copies.
data: {kind: digits}
split: {seed: 42, stratify_test: false}
scale: {divide: 16}
model: {hidden: [64, 32], activation: tanh}
train: {learning_rate: 0.001, epochs: 500, batch: 200, patience: 40}
