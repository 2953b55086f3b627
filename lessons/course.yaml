format: 1
id: neurona
title: {en: Neural networks from the first neuron, es: Redes neuronales desde la primera neurona}
languages: [en, es]
lessons:
  - neuron
  - perceptron
  - xor
  - iris
  - slopes
  - mlp
  - losses
  - softmax
  - gradient
  - validation
  - spiral
  - moons
  - digits
  - saving
  - gallery
exercises:
  - gate-by-hand
  - xor-identity
  - loss-race
  - output-layer
  - moons-noise
  - three-seeds
  - weakest-digit
  - input-contract
