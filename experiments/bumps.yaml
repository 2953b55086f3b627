# Regression on hills and hollows, with a light L2 penalty.
data: {kind: bumps, samples: 1000}
model: {hidden: [32, 16], activation: tanh}
train: {l2: 0.00001, epochs: 400, patience: 50}
