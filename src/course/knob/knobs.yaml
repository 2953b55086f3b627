# Every setting of an experiment, as lessons, exercises and the lab show it. table.rs explains the fields.
# The lab lists its knobs in this order. A key that starts with `lab.` stands for a part of a setting.

data.label:
  label: {en: label, es: etiqueta}
  # The lab adds the table's columns.
  values: [null]
  group: table
  about:
    en: The column that the model learns to predict. Enter lists them all.
    es: La columna que el modelo aprende a predecir. Intro las enumera.
data.task:
  label: {en: task, es: tarea}
  values: [null, classification, regression]
  captions: [auto, {en: classes, es: clases}, {en: quantity, es: cantidad}]
  group: table
  when: file_table
  about:
    en: Whether the label is a class or a quantity. On auto, its values decide.
    es: Si la etiqueta es una clase o una cantidad. En auto, deciden sus valores.
data.missing:
  label: {en: gaps, es: huecos}
  values: [null, drop]
  captions: [{en: fill, es: llenar}, {en: drop rows, es: quitar filas}]
  group: table
  about:
    en: Fill each gap from the training rows, or drop every row that has one.
    es: Llena cada hueco según las filas de entrenamiento, o quita esas filas.
data.header:
  label: {en: header, es: cabecera}
  values: [null, true, false]
  captions: [auto, {en: "yes", es: sí}, "no"]
  group: table
  about:
    en: Whether the file's first row holds the names of the columns.
    es: Si la primera fila del archivo contiene los nombres de las columnas.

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
  group: data
  about:
    en: Each set brings its own settings, but keeps yours. Enter lists them all.
    es: Cada conjunto trae sus ajustes, pero respeta los tuyos. Intro los enumera.
data.samples:
  label: {en: rows, es: filas}
  values: [30, 50, 100, 200, 300, 500, 1000, 2000, 5000]
  group: data
  about:
    en: How many rows to generate. With few, a network can learn them by heart.
    es: Cuántas filas se generan. Si son pocas, la red puede memorizarlas.
data.noise:
  label: {en: noise, es: ruido}
  values: [0, 0.01, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.8, 1]
  group: data
  about:
    en: How far rows stray from the pattern. No model can predict noise.
    es: Cuánto se apartan las filas del patrón. Ningún modelo predice el ruido.
data.classes:
  label: {en: classes, es: clases}
  range: [2, 8, 1]
  group: data
  when: generated_classes
  about:
    en: How many classes, or labels, the rows have.
    es: Cuántas clases, o etiquetas, tienen las filas.
data.positive:
  label: {en: species, es: especie}
  values: [null, setosa, versicolor, virginica]
  captions: [{en: all, es: todas}, setosa, versicolor, virginica]
  group: data
  about:
    en: Tell all the species apart, or one from the rest.
    es: Distingue todas las especies, o una frente a las demás.
data.factor:
  label: {en: inner ring, es: anillo interior}
  range: [0.1, 0.9, 0.1]
  group: data
  about:
    en: The size of the inner ring, against the outer one.
    es: El tamaño del anillo interior respecto al exterior.
data.size:
  label: {en: picture size, es: tamaño}
  values: [8, 12, 16, 20, 28, 32, 48, 64]
  group: data
  about:
    en: The side, in pixels, that every picture is resized to.
    es: El lado, en píxeles, al que se ajusta cada imagen.
data.colour:
  label: {en: colour, es: color}
  values: [null, true]
  captions: [{en: grey, es: gris}, RGB]
  group: data
  when: own_pictures
  about:
    en: Keep red, green and blue apart, which gives three inputs for each pixel.
    es: Conserva el rojo, el verde y el azul, lo que da tres entradas por píxel.
data.seed:
  label: {en: data seed, es: semilla datos}
  range: [0, 99, 1]
  group: data
  about:
    en: Another seed draws new rows from the same pattern, with a fresh test.
    es: Otra semilla genera filas nuevas del mismo patrón, con una prueba nueva.
split.validation:
  label: {en: validation, es: validación}
  values: [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
  captions: [{en: none, es: sin}, 10 %, 20 %, 30 %, 40 %, 50 %, 60 %, 70 %]
  percent: true
  group: data
  when: no_folds
  about:
    en: Rows kept out of training, to choose the epoch and the settings by.
    es: Filas apartadas del entrenamiento para elegir la época y los ajustes.
split.test:
  label: {en: test, es: prueba}
  values: [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
  captions: [{en: none, es: sin}, 10 %, 20 %, 30 %, 40 %, 50 %, 60 %, 70 %]
  percent: true
  group: data
  when: splittable
  about:
    en: Rows sealed until every choice is made. The key t opens them.
    es: Filas selladas hasta que todo esté decidido. La tecla t las abre.
split.seed:
  label: {en: split seed, es: semilla reparto}
  range: [0, 99, 1]
  group: data
  about:
    en: Decides which rows go to training, validation and test.
    es: Decide qué filas van a entrenamiento, a validación y a prueba.
split.folds:
  label: {en: folds, es: pliegues}
  values: [null, 2, 3, 5, 10]
  captions: [{en: none, es: sin}, 2, 3, 5, 10]
  group: data
  when: splittable
  about:
    en: Cut the rows outside the test into folds. The key c validates on each one.
    es: Divide en pliegues las filas que no son de prueba. c valida con cada uno.
split.fold:
  label: {en: validate on, es: validar con}
  range: [1, 20, 1]
  group: data
  when: folds
  about:
    en: The fold that validates the run on screen. The others train it.
    es: El pliegue que valida la ejecución en pantalla. Los demás la entrenan.
split.group:
  label: {en: group by, es: agrupar por}
  # The lab adds the table's columns.
  values: [null]
  captions: [{en: none, es: nada}]
  group: data
  when: file_table
  about:
    en: Rows that agree on this column, such as one patient's, stay in one part.
    es: Las filas con igual valor aquí, como las de un paciente, van a una parte.
split.time:
  label: {en: time order, es: orden temporal}
  values: [null]
  captions: [{en: none, es: "no"}]
  group: data
  when: file_table
  about:
    en: Train on the earliest rows by this column, and test on the latest.
    es: Entrena con las filas más antiguas según esta columna, y prueba con el final.

lab.feature:
  values: [false, true]
  captions: [{en: "off", es: "no"}, {en: "on", es: sí}]
  group: features
  when: always
  about:
    en: An input computed from the columns. The right one can do a layer's work.
    es: Una entrada calculada con las columnas. La adecuada ahorra una capa.
scale:
  label: {en: scaling, es: escalado}
  values: [none, standard, {divide: 16.0}, {divide: 255.0}]
  captions: [{en: none, es: ninguno}, {en: standard, es: estándar}, ÷ 16, ÷ 255]
  group: features
  about:
    en: Standard gives each input mean 0 and spread 1, from training rows alone.
    es: El estándar deja cada entrada con media 0 y desviación 1 en entrenamiento.

model.kind:
  label: {en: model, es: modelo}
  values: [neuron, perceptron, mlp]
  captions: [{en: neuron, es: neurona}, {en: perceptron, es: perceptrón}, {en: network, es: red}]
  group: network
  when: choice_of_model
  about:
    en: A neuron that you set by hand, a perceptron, or a network of layers.
    es: Una neurona que ajustas a mano, un perceptrón o una red de capas.
lab.layers:
  label: {en: hidden layers, es: capas ocultas}
  range: [0, 8, 1]
  group: network
  when: network
  about:
    en: Add or remove a hidden layer. With none, the model is linear in its inputs.
    es: Añade o quita una capa oculta. Sin ninguna, el modelo es lineal.
lab.units:
  values: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 48, 64, 128]
  group: network
  when: always
  about:
    en: Add or remove units in this hidden layer. Each can add one bend.
    es: Añade o quita unidades en esta capa oculta. Cada una aporta un pliegue.
lab.neuron_weight:
  range: [-10, 10, 0.1]
  group: network
  when: always
  about:
    en: How much this input counts in the neuron's sum.
    es: Cuánto cuenta esta entrada en la suma de la neurona.
model.activation:
  label: {en: activation, es: activación}
  values: [identity, sigmoid, tanh, relu]
  captions: [{en: identity, es: identidad}, {en: sigmoid, es: sigmoide}, tanh, ReLU]
  group: network
  when: hidden_layer
  about:
    en: The bend that each hidden unit puts in its sum.
    es: La curva que cada unidad oculta aplica a su suma.
model.init:
  label: {en: start from, es: inicio}
  values: [seeded, zeros, {equal: 0.5}]
  captions: [{en: random, es: al azar}, {en: zeros, es: ceros}, {en: all 0.5, es: todos 0.5}]
  group: network
  about:
    en: The weights before training. Units that start equal stay equal.
    es: Los pesos antes de entrenar. Las unidades que empiezan iguales siguen así.
model.seed:
  label: {en: model seed, es: semilla modelo}
  range: [0, 99, 1]
  group: network
  about:
    en: Decides the random starting weights and the order of the batches.
    es: Decide los pesos iniciales al azar y el orden de los lotes.
model.bias:
  label: {en: bias, es: sesgo}
  range: [-5, 5, 0.1]
  group: network
  when: number
  about:
    en: Added to the neuron's sum, which fires at 0 or more.
    es: Se añade a la suma de la neurona, que se activa a partir de 0.
model.threshold:
  label: {en: threshold, es: umbral}
  range: [-5, 5, 0.1]
  group: network
  when: number
  about:
    en: What the neuron's sum must reach for it to fire.
    es: Lo que debe alcanzar la suma para que la neurona se active.

train.learning_rate:
  label: {en: learning rate, es: tasa de aprend.}
  values: [0.00001, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.02, 0.03, 0.1, 0.3, 0.5, 1, 3, 10]
  group: training
  about:
    en: "The size of each step: too small crawls, too large overshoots."
    es: "El tamaño de cada paso: si es pequeño no avanza, y si es grande se pasa."
train.optimizer:
  label: {en: optimiser, es: optimizador}
  values: [sgd, adam]
  captions: [SGD, Adam]
  group: training
  about:
    en: SGD steps along the slope. Adam fits the step to each weight.
    es: SGD sigue la pendiente. Adam adapta el paso a cada peso.
train.batch:
  label: {en: batch, es: lote}
  values: [1, 2, 4, 10, 16, 32, 64, 128, 200, full]
  captions: [1, 2, 4, 10, 16, 32, 64, 128, 200, {en: all rows, es: completo}]
  group: training
  about:
    en: Rows for each update. Small batches take more steps, and noisier ones.
    es: Filas por actualización. Un lote pequeño da más pasos, y más ruidosos.
train.epochs:
  label: {en: epochs, es: épocas}
  values: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 3000, 5000]
  group: training
  about:
    en: The most passes that training makes over its rows.
    es: El máximo de pasadas por las filas de entrenamiento.
train.patience:
  label: {en: patience, es: paciencia}
  values: [1, 2, 5, 10, 20, 40, 80, 100, 150, 300, null]
  group: training
  when: validation
  about:
    en: Stop early, after this many epochs without a lower validation loss.
    es: Para antes, tras tantas épocas sin que baje la pérdida de validación.
train.loss:
  label: {en: loss, es: pérdida}
  values: [cross_entropy, mse]
  captions: [{en: cross-entropy, es: entropía cruzada}, {en: MSE, es: ECM}]
  group: training
  when: classification
  about:
    en: What training lowers. MSE barely corrects a confident mistake.
    es: Lo que el entrenamiento reduce. El ECM apenas corrige un error muy seguro.
train.l1:
  label: L1
  values: [0, 0.00001, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1]
  group: training
  about:
    en: A penalty on each weight's size, which drives many of them to zero.
    es: Penaliza el tamaño de cada peso, y lleva muchos a cero.
train.l2:
  label: L2
  values: [0, 0.00001, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1]
  group: training
  about:
    en: A penalty on each weight's square, which keeps the map smooth.
    es: Penaliza el cuadrado de cada peso, y suaviza el mapa.
train.class_weights:
  label: {en: class weights, es: peso clases}
  values: [null, balanced]
  captions: [{en: equal, es: igual}, {en: balanced, es: compensado}]
  group: training
  when: single_label
  about:
    en: Balanced makes a rare class count as much in the loss as a common one.
    es: Si compensas, una clase rara pesa en la pérdida tanto como una común.
train.augment.shift:
  label: {en: shifted copies, es: copias movidas}
  values: [0, 1, 2]
  captions: ["no", 1 px, 2 px]
  group: training
  about:
    en: Also train on copies of each picture, moved up, down, left and right.
    es: Entrena también con copias de cada imagen movidas hacia los cuatro lados.

# Knobs outside the groups.
model.hidden:
  label: {en: hidden units, es: unidades ocultas}
  values: [[], [1], [2], [3], [4], [8], [16], [4, 2], [8, 4], [10, 5], [16, 8], [32, 16], [64, 32]]
lab.weight:
  label: {en: weight, es: peso}
  range: [-10, 10, 0.1]
  about:
    en: Set this weight by hand. Training then starts from the weights that you see.
    es: Pon este peso a mano. El entrenamiento partirá de los pesos que ves.

# Settings with no usual stops. Comparisons and feedback still name them.
data.features: {label: {en: features, es: características}}
data.path: {label: {en: file, es: archivo}}
data.columns: {label: {en: columns, es: columnas}}
data.ignore: {label: {en: columns left out, es: columnas excluidas}}
version: {label: {en: format version, es: versión del formato}}
data.test_path: {label: {en: test file, es: archivo de prueba}}
data.min_per_class: {label: {en: fewest pictures in a class, es: mínimo de imágenes por clase}}
data.x: {label: {en: given rows, es: filas dadas}}
data.y: {label: {en: given labels, es: etiquetas dadas}}
split: {label: {en: split, es: reparto}}
split.stratify_test: {label: {en: stratified test, es: prueba estratificada}}
model.weights: {label: {en: weights, es: pesos}}
model.overrides: {label: {en: weights set by hand, es: pesos puestos a mano}}
train.augment: {label: {en: augmentation, es: aumento de datos}}
train.augment.classes: {label: {en: classes to copy, es: clases a copiar}}
