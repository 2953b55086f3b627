# The usual knob for each setting of an experiment.
data.noise:
  label: {en: noise, es: ruido}
  values: [0, 0.01, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.8, 1]
data.samples:
  label: {en: rows, es: filas}
  values: [30, 50, 100, 200, 300, 500, 1000, 2000, 5000]
data.seed:
  label: {en: data seed, es: semilla datos}
  range: [0, 99, 1]
split.seed:
  label: {en: split seed, es: semilla reparto}
  range: [0, 99, 1]
model.seed:
  label: {en: model seed, es: semilla modelo}
  range: [0, 99, 1]
model.hidden:
  label: {en: hidden units, es: unidades ocultas}
  values: [[], [1], [2], [3], [4], [8], [16], [4, 2], [8, 4], [10, 5], [16, 8], [32, 16], [64, 32]]
model.activation:
  label: {en: activation, es: activación}
  values: [identity, sigmoid, tanh, relu]
  captions: [{en: identity, es: identidad}, {en: sigmoid, es: sigmoide}, tanh, ReLU]
train.optimizer:
  label: {en: optimiser, es: optimizador}
  values: [sgd, adam]
  captions: [SGD, Adam]
train.loss:
  label: {en: loss, es: pérdida}
  values: [cross_entropy, mse]
  captions: [{en: cross-entropy, es: entropía cruzada}, {en: MSE, es: ECM}]
train.learning_rate:
  label: {en: learning rate, es: tasa de aprend.}
  values: [0.00001, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.02, 0.03, 0.1, 0.3, 0.5, 1, 3, 10]
train.epochs:
  label: {en: epochs, es: épocas}
  values: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 3000, 5000]
train.batch:
  label: {en: batch, es: lote}
  values: [1, 2, 4, 10, 16, 32, 64, 128, 200, full]
  captions: [1, 2, 4, 10, 16, 32, 64, 128, 200, {en: all rows, es: completo}]
train.patience:
  label: {en: patience, es: paciencia}
  values: [1, 2, 5, 10, 20, 40, 80, 100, 150, 300, null]
train.l1:
  label: L1
  values: [0, 0.00001, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1]
train.l2:
  label: L2
  values: [0, 0.00001, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1]
