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
data.kind:
  label: {en: data set, es: conjunto}
  values:
    [moons, circles, scattered_xor, spiral, line, classification, blobs, quantiles, multilabel, plane, bumps,
     iris, digits, and, or, xor, nand, nor]
  captions:
    - {en: moons, es: lunas}
    - {en: circles, es: círculos}
    - {en: scattered XOR, es: XOR disperso}
    - {en: spiral, es: espiral}
    - {en: line, es: recta}
    - {en: clusters, es: cúmulos}
    - {en: blobs, es: manchas}
    - {en: quantiles, es: cuantiles}
    - {en: multilabel, es: multietiqueta}
    - {en: ramp, es: rampa}
    - {en: bumps, es: colinas}
    - Iris
    - {en: digits, es: dígitos}
    - AND
    - OR
    - XOR
    - NAND
    - NOR
data.classes:
  label: {en: classes, es: clases}
  range: [2, 8, 1]
data.factor:
  label: {en: inner ring, es: anillo interior}
  range: [0.1, 0.9, 0.1]
data.positive:
  label: {en: species, es: especie}
  values: [null, setosa, versicolor, virginica]
  captions: [{en: all, es: todas}, setosa, versicolor, virginica]
data.size:
  label: {en: picture size, es: tamaño}
  values: [8, 12, 16, 20, 28, 32, 48, 64]
split.validation:
  label: {en: validation, es: validación}
  values: [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
  captions: [{en: none, es: sin}, 10 %, 20 %, 30 %, 40 %, 50 %, 60 %, 70 %]
split.test:
  label: {en: test, es: prueba}
  values: [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
  captions: [{en: none, es: sin}, 10 %, 20 %, 30 %, 40 %, 50 %, 60 %, 70 %]
scale:
  label: {en: scaling, es: escalado}
  values: [none, standard, {divide: 16.0}, {divide: 255.0}]
  captions: [{en: none, es: ninguno}, {en: standard, es: estándar}, ÷ 16, ÷ 255]
model.kind:
  label: {en: model, es: modelo}
  values: [neuron, perceptron, mlp]
  captions: [{en: neuron, es: neurona}, {en: perceptron, es: perceptrón}, {en: network, es: red}]
model.init:
  label: {en: start from, es: inicio}
  values: [seeded, zeros, {equal: 0.5}]
  captions: [{en: random, es: al azar}, {en: zeros, es: ceros}, {en: all 0.5, es: todos 0.5}]
model.bias:
  label: {en: bias, es: sesgo}
  range: [-5, 5, 0.1]
model.threshold:
  label: {en: threshold, es: umbral}
  range: [-5, 5, 0.1]
train.class_weights:
  label: {en: class weights, es: peso clases}
  values: [null, balanced]
  captions: [{en: equal, es: igual}, {en: balanced, es: compensado}]
train.augment.shift:
  label: {en: shifted copies, es: copias movidas}
  values: [0, 1, 2]
  captions: ["no", 1 px, 2 px]

# The lab's knobs for a part of a setting.
lab.feature:
  values: [false, true]
  captions: [{en: "off", es: "no"}, {en: "on", es: sí}]
lab.layers:
  label: {en: hidden layers, es: capas ocultas}
  range: [0, 8, 1]
lab.units:
  values: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 48, 64, 128]
lab.weight:
  label: {en: weight, es: peso}
  range: [-10, 10, 0.1]
