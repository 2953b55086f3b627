id: spiral
title: {en: The spiral, es: La espiral}
summary:
  en: A boundary that winds, one error that nothing can mend, two seeds, and how a test gets spent.
  es: Una frontera que se enrosca, un error que nada arregla, dos semillas y cómo se gasta una prueba.

runs:
  net:
    data: {kind: spiral, samples: 200, noise: 0.2, seed: 42}
    split: {seed: 42}
    scale: standard
    model: {kind: mlp, hidden: [16, 8], activation: relu, seed: 42}
    train: {optimizer: adam, learning_rate: 0.01, epochs: 3000, batch: full, patience: 150}
  straight: {like: net, model: {hidden: []}}
  other: {like: net, data: {seed: 3}}

values: {layer: 1}

define:
  wrong_row: net.train.x[net.train.mistakes[0]]

steps:
  - id: arms
    title: {en: Two arms, es: Dos brazos}
    text:
      en: Each class is an arm that starts at the centre and curls around the other. First we try a logistic unit.
      es: Cada clase es un brazo que sale del centro y se enrosca en el otro. Primero probamos una unidad logística.
    show: [{scatter: net}]
    question:
      predict: true
      ask:
        en: How many training rows will a line get right?
        es: ¿Cuántas filas de entrenamiento acertará una recta?
      choices:
        - text: {en: About 50%, es: Cerca del 50 %}
          feedback:
            en: Each arm lies mostly on one side, and a line can use that.
            es: Cada brazo está sobre todo a un lado, y una recta lo aprovecha.
        - text: {en: About 75%, es: Cerca del 75 %}
          right: true
        - text: {en: About 95%, es: Cerca del 95 %}
          feedback: {en: Every line cuts through both arms., es: Toda recta corta los dos brazos.}
    reveal:
      text:
        en: It gets {{ straight.train.accuracy | percent }}. That is the figure that a larger model has to beat.
        es: Acierta el {{ straight.train.accuracy | percent }}. Esa es la cifra que un modelo mayor tiene que superar.
      show: [{boundary: straight}]
    claims: [0.65 < straight.train.accuracy < 0.85]

  - id: size
    title: {en: A deeper network, es: Una red más profunda}
    text:
      en: We use 2→16→8→1, with ReLU. Every unit has a weight for each unit before it, and a bias.
      es: Usamos 2→16→8→1, con ReLU. Cada unidad tiene un peso por cada unidad anterior, y un sesgo.
    show: [{network: {run: net.at(0), maps: false}}]
    question:
      ask:
        en: How many parameters is that?
        es: ¿Cuántos parámetros son?
      number:
        answer: net.parameters
        slips:
          - value: 2 * 16 + 16 * 8 + 8
            feedback: {en: Those are the weights. Add the biases., es: Esos son los pesos. Suma los sesgos.}
          - value: 16 + 8 + 1
            feedback:
              en: Those are the units. Each has several parameters.
              es: Esas son las unidades. Cada una tiene varios.
        hint: {en: The first layer has 16 × (2 + 1)., es: La primera capa tiene 16 × (2 + 1).}
      explain:
        en: 16×3 + 8×17 + 1×9. That is more parameters than our {{ net.sizes.train }} training rows.
        es: 16×3 + 8×17 + 1×9. Son más parámetros que nuestras {{ net.sizes.train }} filas de entrenamiento.
    claims: [net.parameters == 16 * 3 + 8 * 17 + 9, net.parameters > net.sizes.train]

  - id: train
    title: {en: Watch it wind, es: Mira cómo se enrosca}
    text:
      en: |
        It finds the straight line first, and then folds it. A ReLU network's boundary is made of straight pieces,
        with a corner wherever a unit switches on.

            training    {{ net.train.accuracy | fixed(3) }}
            validation  {{ net.validation.accuracy | fixed(3) }}

        The shape is there early. The rest of the run only makes the network surer of it.
      es: |
        Primero encuentra la recta y luego la pliega. La frontera de una red ReLU está hecha de tramos rectos, con una
        esquina donde se enciende una unidad.

            entrenamiento  {{ net.train.accuracy | fixed(3) }}
            validación     {{ net.validation.accuracy | fixed(3) }}

        La forma aparece pronto. El resto solo hace que la red esté más segura.
    show: [{boundary: net}]
    play: {runs: [net], seconds: 12}
    claims: [net.at(300).validation.accuracy == net.validation.accuracy, net.validation.accuracy == 1]

  - id: pieces
    title: {en: What the layers see, es: Qué ve cada capa}
    text:
      en: |
        Each small map is one hidden unit's output over the plane.

        A unit of the first layer is a ramp that starts at a straight line. A unit of the second adds several ramps, so
        its edge can already bend. The output adds those.

        Nobody designed these pieces. Descent found them.
      es: |
        Cada mapa pequeño es la salida de una unidad oculta sobre el plano.

        Una unidad de la primera capa es una rampa que nace en una recta. Una de la segunda suma varias rampas, y su
        borde ya puede doblarse. La salida suma estas últimas.

        Nadie diseñó estas piezas. Las encontró el descenso.
    show: [{units: {run: net, layer: layer}}]
    knobs: [{set: layer, label: {en: hidden layer, es: capa oculta}, values: [1, 2]}]

  - id: origin
    title: {en: The last error, es: El último error}
    text:
      en: |
        Training accuracy stops at {{ net.train.accuracy | fixed(3) }}: one row of {{ net.train.n }} is wrong.
      es: |
        La exactitud de entrenamiento se queda en {{ net.train.accuracy | fixed(3) }}: falla una fila de
        {{ net.train.n }}.
    show: [{boundary: {run: net, errors: true}}]
    question:
      predict: true
      ask:
        en: Why is that one still wrong?
        es: ¿Por qué sigue fallando esa fila?
      choices:
        - text: {en: Training stopped too soon, es: Dejó de entrenar muy pronto}
          feedback:
            en: "More epochs would not help: no weights get all these rows right."
            es: "Más épocas no servirían: no hay pesos que acierten todas estas filas."
        - text: {en: The network is too small, es: La red es demasiado pequeña}
          feedback:
            en: A network of any size would miss a row there.
            es: Una red de cualquier tamaño fallaría una fila ahí.
        - text: {en: Another row contradicts it, es: Otra fila la contradice}
          right: true
    reveal:
      text:
        en: |
          Both arms start at ({{ wrong_row }}), so two rows have the same inputs and opposite labels. A model gives one
          answer there. It says {{ net.probabilities([0, 0]) | fixed(2) }}, and the truth is one in two.
        es: |
          Los dos brazos nacen en ({{ wrong_row }}): hay dos filas con las mismas entradas y etiquetas opuestas. Un
          modelo da ahí una sola respuesta. Dice {{ net.probabilities([0, 0]) | fixed(2) }}, y la verdad es una de cada dos.
      show:
        - boundary: {run: net, errors: true, x: {from: -0.2, to: 0.2}, y: {from: -0.2, to: 0.2}}
    claims:
      - net.train.errors == 1
      - net.train.x | select('eq', [0, 0]) | list | length == 2
      - wrong_row == [0, 0] and abs(net.probabilities([0, 0]) - 0.5) < 0.1

  - id: smaller
    title:
      en: How small can it be?
      es: ¿Qué tan pequeña puede ser?
    set: {net.model.hidden: [2]}
    text:
      en: |
        The test is still sealed, so this is the time to try things. Validation is the judge.

        With {{ net.parameters }} parameters it gets {{ net.validation.errors }} of {{ net.validation.n }} wrong.
      es: |
        La prueba sigue sellada, así que es el momento de probar cosas. La validación hace de juez.

        Con {{ net.parameters }} parámetros falla {{ net.validation.errors }} de {{ net.validation.n }}.
    show: [{boundary: {run: net, parts: [train, validation], errors: validation}}]
    knobs:
      - {set: net.model.hidden, values: [[2], [4], [8], [16], [4, 4], [8, 4], [8, 8], [16, 8]]}
      - {set: net.model.activation, values: [relu, tanh], captions: [ReLU, tanh]}
    goal:
      ask:
        en: Make no validation error with under 100 parameters.
        es: Consigue cero errores de validación con menos de 100 parámetros.
      when: net.validation.errors == 0 and net.parameters < 100
      done:
        en: Smaller can do. But each try leans on the same 40 rows, which is why a test is kept aside.
        es: Basta con menos. Pero cada intento se apoya en las mismas 40 filas, y por eso se reserva una prueba.
      solution: {net.model.hidden: [8, 4], net.model.activation: tanh}

  - id: seeds
    title: {en: Two kinds of chance, es: Dos clases de azar}
    text:
      en: One seed draws the points. Another draws the starting weights. Try each.
      es: Una semilla sortea los puntos. Otra, los pesos iniciales. Prueba las dos.
    show: [{boundary: net}]
    knobs: [net.data.seed, net.model.seed]
    question:
      ask:
        en: What does a new *model* seed change?
        es: ¿Qué cambia con otra semilla del *modelo*?
      several: true
      choices:
        - text: {en: Where the points lie, es: Dónde caen los puntos}
          feedback: {en: Those come from the data seed., es: Esos salen de la semilla de los datos.}
        - text: {en: Which rows are test, es: Qué filas son de prueba}
          feedback: {en: The split has a seed of its own., es: El reparto tiene su propia semilla.}
        - text: {en: Where the boundary runs, es: Por dónde va la frontera}
          right: true
        - text: {en: Which epoch is kept, es: Qué época se guarda}
          right: true
      explain:
        en: On this spiral even a computer's rounding moves the best epoch, so do not read much into it.
        es: En esta espiral, hasta el redondeo de la computadora mueve la mejor época. No le des importancia.

  - id: test
    title: {en: The test, es: La prueba}
    text:
      en: |
        We settle on 2→16→8→1 and open the test. Any error would be ringed. There is none.

        Accuracy is {{ net.train.accuracy | fixed(3) }} on training, {{ net.validation.accuracy | fixed(1) }} on
        validation and {{ net.test.accuracy | fixed(1) }} on test.

        Test beats training only because both rows at the centre fell in training.
      es: |
        Nos quedamos con 2→16→8→1 y abrimos la prueba. Cualquier error iría marcado. No hay ninguno.

        La exactitud es {{ net.train.accuracy | fixed(3) }} en entrenamiento, {{ net.validation.accuracy | fixed(1) }}
        en validación y {{ net.test.accuracy | fixed(1) }} en prueba.

        La prueba sale mejor solo porque las dos filas del centro cayeron en entrenamiento.
    show: [{boundary: {run: net, parts: test, errors: true}}]
    open_test: [net]
    claims: [net.test.errors == 0]

  - id: errors
    title: {en: Another draw, es: Otro sorteo}
    text:
      en: The same recipe on new points makes {{ other.test.errors }} test errors, ringed here.
      es: La misma receta con puntos nuevos comete {{ other.test.errors }} errores de prueba, aquí marcados.
    show: [{boundary: {run: other, parts: [train, test], errors: test}}]
    open_test: [other]
    question:
      ask:
        en: Is the network too small? How would you find out?
        es: ¿Es demasiado pequeña la red? ¿Cómo lo averiguarías?
      choices:
        - text: {en: Look at where those errors lie, es: Mirando dónde caen los errores}
          feedback:
            en: Noise, or few training rows nearby, would look the same.
            es: El ruido, o tener pocas filas cerca, se verían igual.
        - text: {en: Add units and check validation, es: Ampliándola y mirando la validación}
          right: true
        - text: {en: Add units and recount those errors, es: Ampliándola y recontando esos errores}
          feedback:
            en: Those are test rows, which must not help to choose a size.
            es: Son filas de prueba, y no deben ayudar a elegir el tamaño.
      explain:
        en: A picture suggests causes and proves none. For proof, change one thing and measure on validation.
        es: Un dibujo sugiere causas y no demuestra ninguna. Para eso, cambia una cosa y mide en validación.
    claims: [other.test.errors > 1]

  - id: spent
    title: {en: Spending a test, es: Gastar una prueba}
    text:
      en: |
        It is tempting to turn a knob until those errors go. Try, and watch the top right corner.

        Once a test has shaped a choice, it is one more validation set. It is **spent**, and doing well on it proves
        little. Only new rows make a new test.

        Test errors: {{ other.test.errors }}
      es: |
        Tienta girar un control hasta que esos errores se vayan. Hazlo y mira la esquina superior derecha.

        Una prueba que ha influido en una decisión es otra validación más. Está **gastada**, y lucirse en ella
        demuestra poco. Solo filas nuevas dan otra prueba.

        Errores de prueba: {{ other.test.errors }}
    show: [{boundary: {run: other, parts: test, errors: true}}]
    knobs: [other.model.seed]
    open_test: [other]
