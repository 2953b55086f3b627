# Softmax under the squared error, class weights, and a batch of more than one sheet.
data: {kind: blobs, samples: 900, noise: 2.0, classes: 4, seed: 3}
model: {kind: mlp, hidden: [9], activation: relu, seed: 5}
train: {optimizer: adam, learning_rate: 0.02, epochs: 20, batch: 300, loss: mse, class_weights: [1, 3, 0.5, 1]}
