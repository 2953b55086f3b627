# No line separates XOR, but with the product as a third feature a perceptron solves it.
data: {kind: xor, features: [x1, x2, x1*x2]}
model: {kind: perceptron}
