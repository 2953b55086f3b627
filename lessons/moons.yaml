id: moons
title: {en: Two moons, es: Dos medias lunas}
summary:
  en: The whole protocol from start to finish, on classes that overlap, and what accuracy leaves out.
  es: El protocolo entero, de principio a fin, con clases que se solapan, y lo que la exactitud se calla.

runs:
  net:
    data: {kind: moons, samples: 500, noise: 0.2, seed: 0}
    split: {seed: 42}
    scale: standard
    model: {kind: mlp, hidden: [10, 5], activation: relu, seed: 42}
    train: {optimizer: adam, learning_rate: 0.001, epochs: 3000, batch: 200, patience: 100}
  trial: {like: net}

values: {threshold: 0.5}

define:
  gap(run): run.train.accuracy - run.validation.accuracy
  alarms: step(subtract(net.validation.probabilities, threshold))
  false_alarms: dot(alarms, subtract(1, net.validation.y))
  misses: dot(subtract(1, alarms), net.validation.y)
  false_positives: net.test.confusion[0][1]
  false_negatives: net.test.confusion[1][0]

steps:
  - id: protocol
    title: {en: The plan comes first, es: "Primero, el plan"}
    text:
      en: |
        A **protocol** is everything we decide before we look at results.

        1. Split {{ net.sizes.train }}/{{ net.sizes.validation }}/{{ net.sizes.test }}.
        2. Fit the scaler on training.
        3. Train 2→10→5→1 with Adam.
        4. Keep the lowest validation loss, with patience {{ net.experiment.train.patience }}.
        5. Say class 1 when p ≥ 0.5.
        6. Open the test once.

        The moons overlap, so expect some errors.
      es: |
        Un **protocolo** es todo lo que decidimos antes de ver resultados.

        1. Repartir {{ net.sizes.train }}/{{ net.sizes.validation }}/{{ net.sizes.test }}.
        2. Escalar según el entrenamiento.
        3. Entrenar 2→10→5→1 con Adam.
        4. Guardar la menor pérdida de validación, con paciencia {{ net.experiment.train.patience }}.
        5. Decir clase 1 si p ≥ 0.5.
        6. Abrir la prueba una vez.

        Las lunas se solapan, así que habrá errores.
    show: [{scatter: net}]

  - id: train
    title: {en: Training, es: El entrenamiento}
    text:
      en: |
        The loss falls in stages. First the network finds a good straight line, and rests there. Then it discovers the
        tips of the moons, and bends.

            training    {{ net.train.accuracy | fixed(3) }}
            validation  {{ net.validation.accuracy | fixed(3) }}

        Strong colour means a probability near 0 or 1. The pale band is where the classes mix.
      es: |
        La pérdida baja por etapas. Primero la red encuentra una buena recta y descansa ahí. Luego descubre las puntas
        de las lunas y se dobla.

            entrenamiento  {{ net.train.accuracy | fixed(3) }}
            validación     {{ net.validation.accuracy | fixed(3) }}

        El color intenso es una probabilidad cercana a 0 o a 1. En la franja pálida se mezclan las clases.
    show: [{boundary: net}, {curves: net}]
    play: {runs: [net], seconds: 9}

  - id: checkpoint
    title:
      en: Which epoch do we keep?
      es: ¿Qué época guardamos?
    text:
      en: |
        We allowed {{ net.experiment.train.epochs }} epochs, with patience {{ net.experiment.train.patience }}. The run
        stopped by itself at epoch {{ net.epochs_run }}.
      es: |
        Dimos {{ net.experiment.train.epochs }} épocas, con paciencia {{ net.experiment.train.patience }}. La ejecución
        paró sola en la época {{ net.epochs_run }}.
    show: [{curves: {run: net, log: true, checkpoint: false}}]
    question:
      ask:
        en: Which epoch's weights does it keep?
        es: ¿De qué época son los pesos que guarda?
      number:
        answer: net.best_epoch
        slips:
          - value: net.epochs_run
            feedback:
              en: That is the last epoch. It stopped because the last ones brought nothing.
              es: Esa es la última. Paró porque las últimas no aportaban nada.
        hint: {en: Count back by the patience., es: Cuenta hacia atrás tanto como la paciencia.}
    reveal:
      text:
        en: |
          The checkpoint is epoch {{ net.best_epoch }} of {{ net.epochs_run }}. The curve is almost flat there, so its
          neighbours are nearly as good. What matters is that the rule was fixed beforehand.
        es: |
          El punto de control es la época {{ net.best_epoch }} de {{ net.epochs_run }}. Ahí la curva es casi plana, y
          sus vecinas son casi igual de buenas. Lo importante es que la regla se fijó de antemano.
      show: [{curves: {run: net, log: true}}]
    claims: [net.epochs_run - net.best_epoch == net.experiment.train.patience]

  - id: gap
    title: {en: The gap, es: La brecha}
    text:
      en: The **gap** is training accuracy minus validation accuracy. Only the training rows moved the weights.
      es: La **brecha** es la exactitud de entrenamiento menos la de validación. Solo las primeras filas movieron los pesos.
    show: [{boundary: {run: net, parts: [train, validation]}}]
    question:
      predict: true
      ask:
        en: Can the gap be negative?
        es: ¿Puede ser negativa la brecha?
      choices:
        - text: {en: "No: it knows its rows", es: "No: conoce sus filas"}
          feedback: {en: Validation may just draw easier rows., es: A la validación pueden tocarle filas fáciles.}
        - text: {en: "Yes, but only if rows leak", es: "Sí, pero solo con una fuga"}
          feedback: {en: Nothing leaked here. Luck is enough., es: Aquí no hubo fuga. Basta la suerte.}
        - text: {en: "Yes, by luck alone", es: "Sí, por puro azar"}
          right: true
    reveal:
      text:
        en: |
          Here it is **{{ gap(net) | fixed(3) }}**. One validation row is worth {{ 1 / net.validation.n }}, three times
          as much. A single point on the other side of the boundary would have turned the sign.
        es: |
          Aquí es **{{ gap(net) | fixed(3) }}**. Una sola fila de validación vale {{ 1 / net.validation.n }}, el
          triple. Un solo punto al otro lado de la frontera habría cambiado el signo.
      show: [{boundary: {run: net, parts: validation, errors: true}}, {scores: net}]
    claims: [gap(net) < 0, abs(-3 * gap(net) - 1 / net.validation.n) < 0.001]

  - id: sign
    title: {en: Its sign diagnoses nothing, es: Su signo no diagnostica nada}
    text:
      en: |
        Keep the protocol, and draw new points from the same moons. The gap is now
        **{{ gap(trial) | signed(3) }}**.
      es: |
        Conserva el protocolo y sortea puntos nuevos de las mismas lunas. La brecha es ahora
        **{{ gap(trial) | signed(3) }}**.
    show: [{boundary: {run: trial, parts: validation, errors: true}}, {scores: trial}]
    knobs: [trial.data.seed]
    goal:
      ask: {en: Find a draw that makes it positive., es: Busca un sorteo que la haga positiva.}
      when: gap(trial) > 0
      done:
        en: |
          Only the luck of the draw has changed. Overfitting is a gap that is large and grows with training, not a
          small one of either sign.
        es: |
          Solo cambió la suerte del sorteo. El sobreajuste es una brecha grande que crece al entrenar, no una pequeña
          de cualquier signo.
      solution: {trial.data.seed: 3}

  - id: one-thing
    title: {en: One thing at a time, es: Una cosa cada vez}
    text:
      en: |
        The network's size and the learning rate are **hyperparameters**: we choose them, and descent does not.

        Change one, and you know what caused the difference. Change two, and you cannot tell which helped, or whether
        one hid the other's harm.
      es: |
        El tamaño de la red y la tasa son **hiperparámetros**: los elegimos nosotros, no el descenso.

        Si cambias uno, sabes qué causó la diferencia. Si cambias dos, no sabes cuál ayudó, ni si uno tapó el daño del
        otro.
    show:
      - boundary: trial
      - table:
          each: "[net, trial]"
          columns:
            - {title: {en: validation, es: validación}, text: {en: "{{ ['planned', 'yours'][i] }}", es: "{{ ['el plan', 'la tuya'][i] }}"}}
            - {title: {en: loss, es: pérdida}, value: row.validation.loss, decimals: 3}
            - {title: {en: errors, es: errores}, value: row.validation.errors}
    knobs:
      - {set: trial.model.hidden, values: [[], [2], [4], [10], [10, 5], [16, 8]]}
      - {set: trial.train.learning_rate, values: [0.0001, 0.001, 0.01, 0.1, 1]}

  - id: threshold
    title: {en: Two ways to be wrong, es: Dos maneras de fallar}
    text:
      en: |
        Say class 1 means "ill". A **false positive** alarms a healthy person. A **false negative** sends an ill one
        home. The threshold on p trades one for the other.
      es: |
        Digamos que la clase 1 es «enfermo». Un **falso positivo** alarma a un sano. Un **falso negativo** manda a casa
        a un enfermo. El umbral de p cambia unos por otros.
    show:
      - plot:
          title: {en: Validation rows by p, es: Filas de validación según p}
          x: {name: p, from: 0, to: 1}
          y: {name: {en: label, es: etiqueta}, from: -0.5, to: 1.5}
          series: [{x: net.validation.probabilities, y: net.validation.y, points: true, line: false}]
          segments: [{from: [threshold, -0.5], to: [threshold, 1.5], label: {en: threshold, es: umbral}}]
      - bars:
          title: ""
          values: [false_alarms, misses]
          labels: [{en: false positives, es: falsos positivos}, {en: false negatives, es: falsos negativos}]
          from: 0
          to: 10
          decimals: 0
    knobs:
      - set: threshold
        label: {en: threshold, es: umbral}
        values: [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99]
    goal:
      ask: {en: Miss nobody who is ill., es: Que no se te escape ningún enfermo.}
      when: misses == 0
      done:
        en: That choice belongs on validation. Our protocol fixed 0.5, and we keep to it.
        es: Esa decisión se toma en validación. Nuestro protocolo fijó 0.5, y lo cumplimos.
      solution: {threshold: 0.01}

  - id: test
    title: {en: The test, es: La prueba}
    text:
      en: |
        We open the test for the planned model. Accuracy is **{{ net.test.accuracy | fixed(2) }}**, beside
        {{ net.train.accuracy | fixed(3) }} on training and {{ net.validation.accuracy | fixed(2) }} on validation.

        The {{ net.test.errors }} ringed rows lie where the moons mix. A boundary that reached them would be chasing
        noise.
      es: |
        Abrimos la prueba con el modelo del plan. La exactitud es **{{ net.test.accuracy | fixed(2) }}**, frente a
        {{ net.train.accuracy | fixed(3) }} en entrenamiento y {{ net.validation.accuracy | fixed(2) }} en validación.

        Las {{ net.test.errors }} filas marcadas están donde las lunas se mezclan. Una frontera que las alcanzara
        perseguiría el ruido.
    show: [{boundary: {run: net, parts: test, errors: true}}, {scores: net}]
    open_test: [net]

  - id: costs
    title: {en: What accuracy ignores, es: Lo que la exactitud ignora}
    text:
      en: |
        A **confusion matrix** has a row for each true class and a column for each answer. Off its diagonal are
        {{ false_positives }} false positive and {{ false_negatives }} false negatives.
      es: |
        Una **matriz de confusión** tiene una fila por clase verdadera y una columna por respuesta. Fuera de la diagonal
        hay {{ false_positives }} falso positivo y {{ false_negatives }} falsos negativos.
    show: [{confusion: {run: net, part: test}}, {boundary: {run: net, parts: test, errors: true}}]
    open_test: [net]
    question:
      ask:
        en: A false positive costs 1, and a false negative 10. What do these errors cost?
        es: Un falso positivo cuesta 1, y un falso negativo, 10. ¿Cuánto cuestan estos errores?
      number:
        answer: false_positives + 10 * false_negatives
        slips:
          - value: 10 * false_positives + false_negatives
            feedback: {en: You have the two kinds swapped., es: Tienes los dos tipos al revés.}
          - value: net.test.errors
            feedback:
              en: That counts them alike, as accuracy does.
              es: Así cuentan igual, como en la exactitud.
        hint: {en: Multiply each kind by its cost., es: Multiplica cada tipo por su costo.}
      explain:
        en: Swap the two counts and it is {{ 10 * false_positives + false_negatives }}, at the same accuracy.
        es: Con las cuentas al revés sería {{ 10 * false_positives + false_negatives }}, con la misma exactitud.
    claims: [false_positives == 1, false_negatives == 2]

  - id: limits
    title: {en: What we have shown, es: Qué hemos demostrado}
    text:
      en: We followed one protocol, with one model, on one draw of the moons. Now we write it up.
      es: Seguimos un protocolo, con un modelo y un sorteo de las lunas. Ahora toca contarlo.
    show: [{scores: net}, {confusion: {run: net, part: test}}]
    open_test: [net]
    question:
      ask:
        en: What may our report say?
        es: ¿Qué puede decir nuestro informe?
      several: true
      choices:
        - text: {en: 2→10→5→1 is a better size than most, es: 2→10→5→1 supera a otros tamaños}
          feedback:
            en: We tested one model, and that ranks nothing.
            es: Probamos un solo modelo, y eso no lo compara con ningún otro.
        - text: {en: It should do about as well with more noise, es: Con más ruido debería irle casi igual}
          feedback: {en: The test speaks only of rows like these., es: La prueba solo habla de filas como estas.}
        - text:
            en: It got {{ net.test.n - net.test.errors }} of {{ net.test.n }} unseen rows right
            es: Acertó {{ net.test.n - net.test.errors }} de {{ net.test.n }} filas nuevas
          right: true
        - text: {en: A new test would give this score, es: Otra prueba daría esta cifra}
          feedback:
            en: Another test could differ by a few rows, through luck alone.
            es: Otra prueba podría variar en unas filas, por pura suerte.
      explain:
        en: A result is a figure together with the protocol that gave it.
        es: Un resultado es una cifra junto con el protocolo que la produjo.
