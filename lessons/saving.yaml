id: saving
title: {en: Saving a model, es: Guardar un modelo}
summary:
  en: What has to travel with the weights, how to prove that it arrived, and what lets someone check your results.
  es: Qué tiene que viajar con los pesos, cómo comprobar que llegó y qué permite a otros revisar tus resultados.

runs:
  digits:
    data: {kind: digits}
    split: {seed: 42, stratify_test: false}
    scale: {divide: 16}
    model: {kind: mlp, hidden: [64, 32], activation: tanh, seed: 42}
    train: {optimizer: adam, learning_rate: 0.001, epochs: 500, batch: 200, patience: 40}
  line:
    data: {kind: line, samples: 100, seed: 42}
    model: {kind: mlp, hidden: [], seed: 42}
    train: {optimizer: sgd, learning_rate: 0.1, epochs: 1000, batch: full, patience: 80}
  spiral:
    data: {kind: spiral, samples: 200, noise: 0.2, seed: 42}
    model: {kind: mlp, hidden: [16, 8], activation: relu, seed: 42}
    train: {optimizer: adam, learning_rate: 0.01, epochs: 3000, batch: full, patience: 150}
  moons:
    data: {kind: moons, samples: 500, noise: 0.2, seed: 0}
    model: {kind: mlp, hidden: [10, 5], activation: relu, seed: 42}
    train: {optimizer: adam, learning_rate: 0.001, epochs: 3000, batch: 200, patience: 100}

values: {picture: 0, scale: none}

define:
  sample: digits.validation.x[:16]
  before: digits.logits(sample)
  after: digits.reloaded.logits(sample)
  difference: max(abs(subtract(before, after)))
  served: moons.rescaled(scale)
  four: "[line, spiral, moons, digits]"

steps:
  - id: weights
    title: {en: Only numbers, es: Solo números}
    text:
      en: You send a friend the {{ digits.parameters | thousands }} numbers of your digits network, in these tables.
      es: Le envías a una amiga los {{ digits.parameters | thousands }} números de tu red de dígitos, en estas tablas.
    show:
      - table:
          title: {en: What you send, es: Lo que envías}
          each: digits.layers
          columns:
            - {title: {en: layer, es: capa}, value: i + 1}
            - {title: {en: weights, es: pesos}, text: "{{ row.weights | length }} × {{ row.weights[0] | length }}"}
            - {title: {en: biases, es: sesgos}, value: row.biases | length}
      - images: {run: digits, count: 8, title: {en: What she wants to read, es: Lo que quiere leer}}
    question:
      ask:
        en: What else does she need?
        es: ¿Qué más necesita?
      several: true
      choices:
        - text: {en: The activation you used, es: La activación que usaste}
          right: true
        - text: {en: The order of the pixels, es: El orden de los píxeles}
          right: true
        - text: {en: The training pictures, es: Las imágenes de entrenamiento}
          feedback: {en: All that they taught is in the weights., es: Todo lo que enseñaron está en los pesos.}
        - text: {en: The scale of the pixels, es: La escala de los píxeles}
          right: true
        - text: {en: The learning rate you used, es: La tasa de aprendizaje}
          feedback: {en: It plays no part in predicting., es: No interviene al predecir.}
        - text: {en: The digit of each output, es: El dígito de cada salida}
          right: true
      explain:
        en: If any of those is missing, her program still runs. It just computes another function.
        es: Si falta algo de eso, su programa funciona igual. Solo que calcula otra función.

  - id: predictor
    title: {en: The four parts of a predictor, es: Las cuatro partes de un predictor}
    text:
      en: |
        A **predictor** is the weights and three more things.

        The **architecture** says how the weights are wired. The **input contract** says what a row must be: its shape,
        its type of number and its scale. The **class names** say what each output means.

        Using it on new rows is called **inference**.
      es: |
        Un **predictor** son los pesos y tres cosas más.

        La **arquitectura** dice cómo se conectan los pesos. El **contrato de entrada** dice cómo debe ser una fila: su
        forma, su tipo de número y su escala. Los **nombres de las clases** dicen qué significa cada salida.

        Usarlo con filas nuevas es hacer **inferencia**.
    show:
      - table:
          title: {en: The digits predictor, es: El predictor de dígitos}
          rows:
            - [{en: weights, es: pesos}, {en: "those of epoch {{ digits.best_epoch }}", es: "los de la época {{ digits.best_epoch }}"}]
            - [{en: architecture, es: arquitectura}, "64→64→32→10, {{ digits.experiment.model.activation }}"]
            - [{en: "input: shape", es: "entrada: forma"}, {en: "8×8, row by row", es: "8×8, fila a fila"}]
            - [{en: "input: type", es: "entrada: tipo"}, {en: 32-bit decimals, es: decimales de 32 bits}]
            - [{en: "input: scale", es: "entrada: escala"}, "÷ {{ digits.experiment.scale.divide }}"]
            - [{en: classes, es: clases}, "{{ digits.classes | join(' ') }}"]
      - images: {run: digits, count: 4, title: ""}

  - id: reload
    title: {en: There and back, es: Ida y vuelta}
    text:
      en: |
        We write that predictor out as a file, and read it into a new network. Both then see the same
        {{ sample | length }} validation pictures.
      es: |
        Escribimos ese predictor como un archivo y lo leemos en una red nueva. Las dos ven luego las mismas
        {{ sample | length }} imágenes de validación.
    show: [{bars: {values: "before[picture]", from: -10, to: 10, decimals: 2, title: {en: Logits before saving, es: Logits antes de guardar}}}]
    knobs: [{set: picture, label: {en: picture, es: imagen}, range: [0, 15, 1]}]
    question:
      predict: true
      ask:
        en: How much will their logits differ?
        es: ¿Cuánto diferirán sus logits?
      choices:
        - text: {en: Not even in the last decimal, es: Ni en el último decimal}
          right: true
        - text: {en: Only in the last few decimals, es: Solo en los últimos decimales}
          feedback:
            en: "Nothing is rounded: the file holds every bit of every weight."
            es: "Nada se redondea: el archivo guarda cada bit de cada peso."
        - text: {en: As much as two seeds would, es: Tanto como con dos semillas}
          feedback: {en: Inference draws nothing at random., es: La inferencia no sortea nada.}
    reveal:
      text:
        en: |
          The largest difference is **{{ difference }}**. Compare logits, not accuracy: two different functions can
          have the same accuracy.
        es: |
          La mayor diferencia es **{{ difference }}**. Compara logits y no exactitudes: dos funciones distintas pueden
          tener la misma exactitud.
      show:
        - table:
            title: {en: "Logits of picture {{ picture }}", es: "Logits de la imagen {{ picture }}"}
            each: digits.classes
            highlight: argmax(before[picture])
            columns:
              - {title: "", value: row}
              - {title: {en: saved, es: guardada}, value: "before[picture][i]", decimals: 6}
              - {title: {en: reloaded, es: recargada}, value: "after[picture][i]", decimals: 6}
    claims: [difference == 0]

  - id: scaler
    title: {en: Something was left behind, es: Algo se quedó atrás}
    text:
      en: |
        This is the moons network, reloaded without its scaler. No error appeared, and yet it gets
        **{{ served.validation.errors }}** of {{ served.validation.n }} validation rows wrong.
      es: |
        Esta es la red de las lunas, recargada sin su escalador. No apareció ningún error, y aun así falla
        **{{ served.validation.errors }}** de {{ served.validation.n }} filas de validación.
    show: [{boundary: {run: served, parts: validation}}]
    knobs:
      - set: scale
        label: {en: scale, es: escala}
        values: [none, {divide: 2}, {divide: 0.5}, standard]
        captions: [{en: none, es: ninguna}, ÷ 2, × 2, {en: as trained, es: la original}]
    goal:
      ask: {en: Mend it without training., es: Arréglala sin entrenar.}
      when: served.validation.errors == moons.validation.errors
      done:
        en: The weights were fine all along. They were being fed numbers in other units.
        es: Los pesos siempre estuvieron bien. Recibían números en otras unidades.
      solution: {scale: standard}

  - id: fitted
    title: {en: A scaler is learned too, es: El escalador también se aprende}
    text:
      en: Unlike ÷16, these four numbers were fitted to the training rows.
      es: A diferencia del ÷16, estos cuatro números se ajustaron con las filas de entrenamiento.
    show:
      - scatter: moons
      - table:
          each: moons.inputs
          columns:
            - {title: "", value: row}
            - {title: {en: mean, es: media}, value: "moons.scaler.centre[i]", decimals: 3}
            - {title: {en: deviation, es: desviación}, value: "moons.scaler.spread[i]", decimals: 3}
    question:
      ask:
        en: Ten new rows arrive. How do you scale them?
        es: Llegan diez filas nuevas. ¿Cómo las escalas?
      choices:
        - text: {en: Fit a new scaler to those ten, es: Ajusto un escalador a esas diez}
          feedback:
            en: Then a row's answer would depend on the nine that came with it.
            es: Entonces la respuesta de una fila dependería de las otras nueve.
        - text: {en: Just apply the old scaler, es: Aplico el escalador de antes}
          right: true
        - text: {en: Refit it to old and new rows, es: Lo reajusto con viejas y nuevas}
          feedback:
            en: The weights were trained for the old numbers, and nobody has told them.
            es: Los pesos se entrenaron para los números de antes, y nadie les avisó.
      explain:
        en: A fitted scaler is part of the model, and is saved with it.
        es: Un escalador ajustado es parte del modelo y se guarda con él.

  - id: resuming
    title: {en: Predicting is not resuming, es: Predecir no es reanudar}
    text:
      en: Suppose you want to go on training from the file, exactly as if you had never stopped.
      es: Supón que quieres seguir entrenando desde el archivo, igual que si nunca hubieras parado.
    show: [{curves: {run: digits, log: true}}]
    question:
      ask:
        en: What is missing?
        es: ¿Qué falta?
      several: true
      choices:
        - text: {en: Adam's running averages, es: Los promedios de Adam}
          right: true
        - text: {en: The biases of each layer, es: Los sesgos de cada capa}
          feedback: {en: They are saved with the weights., es: Se guardan con los pesos.}
        - text: {en: The starting weights, es: Los pesos iniciales}
          feedback: {en: The next update never looks at them., es: La siguiente actualización no los usa.}
        - text: {en: The state of the shuffling, es: El estado del barajado}
          right: true
        - text: {en: The last batch's gradient, es: El gradiente del último lote}
          feedback:
            en: Each update works out a new gradient from its own batch.
            es: Cada actualización calcula un gradiente nuevo con su lote.
      explain:
        en: Our file serves inference. Resuming also needs the optimiser's state and the random generator's.
        es: Nuestro archivo sirve para inferencia. Reanudar pide además el estado del optimizador y el del azar.

  - id: commands
    title: {en: Doing it yourself, es: Hazlo tú}
    text:
      en: |
        An experiment is a few lines in a file. The lab can save one for you, and this one line is enough:

            data: {kind: digits}

        With that in `digits.yaml`, your shell can train it, save the predictor and use it:

            neurona run digits.yaml --save digits.safetensors
            neurona data digits.yaml > rows.csv
            neurona predict digits.safetensors rows.csv

        `predict` applies the contract, and refuses rows that do not fit it. PyTorch can read the same file.
      es: |
        Un experimento son unas líneas en un archivo. El laboratorio puede guardarte uno, y basta con esta:

            data: {kind: digits}

        Con eso en `digits.yaml`, desde la consola puedes entrenarlo, guardar el predictor y usarlo:

            neurona run digits.yaml --save digits.safetensors
            neurona data digits.yaml > rows.csv
            neurona predict digits.safetensors rows.csv

        `predict` aplica el contrato y rechaza las filas que no lo cumplen. PyTorch puede leer el mismo archivo.

  - id: table
    title: {en: Four experiments, es: Cuatro experimentos}
    text:
      en: One protocol gave all four of these results.
      es: Un mismo protocolo dio estos cuatro resultados.
    show:
      - table:
          each: four
          columns:
            - title: ""
              text:
                en: "{{ ['line', 'spiral', 'moons', 'digits'][i] }}"
                es: "{{ ['recta', 'espiral', 'lunas', 'dígitos'][i] }}"
            - {title: {en: parameters, es: parámetros}, value: row.parameters}
            - {title: {en: epochs, es: épocas}, value: row.epochs_run}
            - {title: {en: training, es: entren.}, value: row.train.accuracy, decimals: 3}
            - {title: {en: validation, es: validación}, value: row.validation.accuracy, decimals: 3}
            - {title: {en: test, es: prueba}, value: row.test.accuracy, decimals: 3}
            - {title: {en: test errors, es: errores}, text: "{{ row.test.errors }}/{{ row.test.n }}"}
    open_test: [line, spiral, moons, digits]
    question:
      ask:
        en: What would it take to say which network is the best?
        es: ¿Qué haría falta para decir cuál es la mejor red?
      choices:
        - text: {en: The same task for all four, es: La misma tarea para las cuatro}
          right: true
        - text: {en: The same test size for all four, es: Pruebas del mismo tamaño}
          feedback:
            en: The spiral's has no error in 40 rows, but 40 digits would still be a different exam.
            es: La espiral no falla en 40 filas, pero 40 dígitos seguirían siendo otro examen.
        - text: {en: The same number of parameters, es: El mismo número de parámetros}
          feedback:
            en: Size is a cost. At any size, an easier problem gives a higher score.
            es: El tamaño es un costo. Con cualquier tamaño, un problema más fácil da mejor cifra.
      explain:
        en: Scores can be compared only on the same data and the same split.
        es: Las cifras solo se comparan con los mismos datos y el mismo reparto.
    claims: [spiral.test.errors == 0 and spiral.test.n == 40]

  - id: audit
    title: {en: So that others can check, es: Para que otros lo revisen}
    text:
      en: |
        A table asks for trust. An **audit record** lets someone redo it: which row went to which partition, every
        epoch's losses, the seeds, the **budget** of epochs allowed, and the program's version.

        `neurona run FILE --record DIR` writes one.

        It shows that a result can be repeated. It cannot show what else you tried and left out. That part is up to
        you.
      es: |
        Una tabla pide confianza. Un **registro de auditoría** permite rehacerla: a qué partición fue cada fila, las
        pérdidas de cada época, las semillas, el **presupuesto** de épocas y la versión del programa.

        `neurona run FILE --record DIR` escribe uno.

        Demuestra que el resultado se repite. No muestra qué más probaste y callaste. Eso depende de ti.
    show:
      - table:
          title: {en: From the record of the moons, es: Del registro de las lunas}
          rows:
            - [{en: partitions, es: particiones}, "{{ moons.sizes.train }}/{{ moons.sizes.validation }}/{{ moons.sizes.test }}"]
            - [{en: data seed, es: semilla de datos}, "{{ moons.experiment.data.seed }}"]
            - [{en: split seed, es: semilla del reparto}, "{{ moons.experiment.split.seed }}"]
            - [{en: model seed, es: semilla del modelo}, "{{ moons.experiment.model.seed }}"]
            - [{en: budget, es: presupuesto}, "{{ moons.experiment.train.epochs }}"]
            - [{en: checkpoint, es: punto de control}, "{{ moons.best_epoch }}"]
      - curves: moons
