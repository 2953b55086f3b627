# McCulloch and Pitts's AND: the weights are designed, and nothing is trained.
data: {kind: and}
model: {kind: neuron, weights: [0.5, 0.5], threshold: 1}
