format: 2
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
skills:
  neuron: [neuron-sum, neuron-boundary]
  perceptron: [perceptron-update]
  xor: [product-feature]
  iris: [scale-feature, spot-leak]
  slopes: [descent-step, chain-rule]
  mlp: [parameter-count, layer-shapes, forward-pass]
  losses: [squared-error, cross-entropy]
  softmax: [stable-softmax, softmax-loss]
  gradient:
    [output-delta, weight-slope, hidden-delta, delta-paths, finite-difference, sgd-step, batch-updates, adam-step,
     update-order]
  validation: [early-stopping, read-curves]
  spiral: [study-order]
  moons: [precision-recall]
  digits: [class-scores]
  gallery: [choose-output]
