id: validation
title: {en: Knowing when to stop, es: Saber cuándo parar}
summary:
  en: Training fits, validation chooses, and the test is read once. How to read loss curves, and which weights to keep.
  es: El entrenamiento ajusta, la validación elige y la prueba se lee una vez. Cómo leer las curvas y qué pesos guardar.

runs:
  net:
    data: {kind: line, samples: 100, seed: 42}
    split: {seed: 42}
    scale: standard
    model: {kind: mlp, hidden: [], seed: 42}
    train: {optimizer: sgd, learning_rate: 0.1, epochs: 1000, batch: full, patience: 80}
  big:
    data: {kind: moons, samples: 100, noise: 0.35, seed: 0}
    model: {hidden: [32, 16]}
    train: {optimizer: adam, learning_rate: 0.01, epochs: 400, batch: full}
  patient: {like: big, train: {patience: 300}}
  small:
    data: {kind: circles, samples: 200, factor: 0.5, noise: 0.1}
    model: {hidden: [1], activation: tanh}
    train: {optimizer: adam, learning_rate: 0.03, epochs: 200, batch: full}

define:
  last: big.at(big.epochs_run)
  batch_rows: "[50, 10]"
  batch_losses: "[0.2, 0.8]"

steps:
  - id: three-jobs
    title: {en: "Three sets, three jobs", es: "Tres conjuntos, tres tareas"}
    text:
      en: |
        These points are of class 1 when x₁ + x₂ > 0. For once we know the true rule, so we can check what is learned.

        As with Iris, we split them. **Training** rows move the weights. **Validation** rows choose among the weights
        that training passes through. The **test** is read once, when nothing is left to choose.
      es: |
        Estos puntos son de la clase 1 si x₁ + x₂ > 0. Por una vez conocemos la regla, y podremos comprobar lo
        aprendido.

        Como con Iris, los repartimos. El **entrenamiento** mueve los pesos. La **validación** elige entre los pesos
        por los que pasa. La **prueba** se lee una vez, cuando ya no queda nada que elegir.
    show:
      - scatter: {run: net, parts: [train, validation]}
      - table:
          rows:
            - [{en: training, es: entrenamiento}, "{{ net.sizes.train }}", {en: fits, es: ajusta}]
            - [{en: validation, es: validación}, "{{ net.sizes.validation }}", {en: chooses, es: elige}]
            - [{en: test, es: prueba}, "{{ net.sizes.test }}", {en: reports, es: informa}]

  - id: logistic
    title: {en: A logistic unit, es: Una unidad logística}
    text:
      en: |
        One neuron with a sigmoid is a **logistic unit**. Its boundary is a straight line, like the perceptron's. Its
        rule differs: it descends the cross-entropy, so rows that are already right still pull on it.

        The learned line comes close to the true one. It need not match, since many lines part these
        {{ net.sizes.train }} points.
      es: |
        Una neurona con sigmoide es una **unidad logística**. Su frontera es recta, como la del perceptrón. Su regla es
        otra: desciende por la entropía cruzada, y hasta las filas acertadas tiran de ella.

        La recta aprendida se acerca a la verdadera. No tiene por qué coincidir: muchas rectas separan estos
        {{ net.sizes.train }} puntos.
    show: [{boundary: {run: net, truth: x1 + x2}}]
    play: net
    knobs: [{set: net.data.samples, values: [30, 50, 100, 300, 1000]}]

  - id: curves
    title: {en: What a curve measures, es: Qué mide una curva}
    text:
      en: |
        At the end of each epoch we hold the weights still and measure the mean loss of each set. Every *row* must
        count the same.
      es: |
        Al final de cada época dejamos quietos los pesos y medimos la pérdida media de cada conjunto. Cada *fila* debe
        contar igual.
    show: [{curves: net}]
    question:
      ask:
        en: |
          A batch of {{ batch_rows[0] }} has mean loss {{ batch_losses[0] }}, and one of {{ batch_rows[1] }} has
          {{ batch_losses[1] }}. What is the loss of all {{ sum(batch_rows) }} rows?
        es: |
          Un lote de {{ batch_rows[0] }} tiene pérdida media {{ batch_losses[0] }}, y uno de {{ batch_rows[1] }},
          {{ batch_losses[1] }}. ¿Cuál es la de las {{ sum(batch_rows) }} filas?
      number:
        answer: dot(batch_rows, batch_losses) / sum(batch_rows)
        decimals: 1
        slips:
          - value: mean(batch_losses)
            feedback:
              en: That lets 10 rows count as much as 50. Weigh each batch by its size.
              es: Así 10 filas cuentan tanto como 50. Pondera cada lote por su tamaño.
        hint:
          en: Add up the loss of every row, then divide.
          es: Suma la pérdida de todas las filas y luego divide.

  - id: overfit
    title: {en: When the curves part, es: Cuando las curvas se separan}
    text:
      en: |
        Now a harder case: {{ big.sizes.train }} noisy rows, and a network with {{ big.parameters }} parameters. We
        train it for a long time.
      es: |
        Ahora un caso difícil: {{ big.sizes.train }} filas con ruido y una red de {{ big.parameters }} parámetros. La
        entrenamos mucho tiempo.
    show: [{scatter: big}]
    play: big
    question:
      predict: true
      ask:
        en: What will the validation loss do?
        es: ¿Qué hará la pérdida de validación?
      choices:
        - text: {en: Fall until the end, es: Bajar hasta el final}
          feedback: {en: Descent only lowers the *training* loss., es: El descenso solo baja la de *entrenamiento*.}
        - text: {en: "Fall, then climb again", es: Bajar y luego subir}
          right: true
        - text: {en: "Fall, then level off", es: Bajar y estancarse}
          feedback:
            en: The network goes on to fit the noise, and that does harm on new rows.
            es: La red acaba ajustando el ruido, y eso la perjudica con filas nuevas.
    reveal:
      text:
        en: |
          It is lowest at epoch {{ big.best_epoch }}. After that the network gets better at its own rows and worse at
          new ones. This is **overfitting**.
        es: |
          Toca fondo en la época {{ big.best_epoch }}. Después, la red mejora con sus filas y empeora con las nuevas.
          Es el **sobreajuste**.
      show: [{curves: big}]
    claims: [last.validation.loss > 2 * big.validation.loss, last.train.loss < big.train.loss]

  - id: memorising
    title: {en: What overfitting looks like, es: Cómo se ve el sobreajuste}
    text:
      en: |
        Noise puts some points on the wrong side. The network bends its boundary to reach each of them, and grows sure
        of those bends. New rows fall in the wrong places.

            epoch       {{ big.epoch }}
            training    {{ big.train.accuracy | percent }} right
            validation  {{ big.validation.accuracy | percent }} right

        Press `<` and `]` to go through it slowly. It ends by going back to epoch {{ big.best_epoch }}.
      es: |
        El ruido deja algunos puntos en el lado equivocado. La red dobla su frontera para alcanzarlos, y se convence de
        esos pliegues. Las filas nuevas caen mal.

            época          {{ big.epoch }}
            entrenamiento  {{ big.train.accuracy | percent }}
            validación     {{ big.validation.accuracy | percent }}

        Pulsa `<` y `]` para verlo despacio. Al terminar vuelve a la época {{ big.best_epoch }}.
    show: [{boundary: {run: big, parts: [train, validation], errors: validation}}]
    play: {runs: [big], seconds: 8}
    claims: [last.validation.accuracy < big.validation.accuracy]

  - id: checkpoint
    title: {en: The checkpoint, es: El punto de control}
    text:
      en: |
        Each time the validation loss sets a new low, we save the weights. That **checkpoint** is restored at the end.
      es: |
        Cada vez que la pérdida de validación marca un mínimo, guardamos los pesos. Ese **punto de control** se
        restaura al final.
    show:
      - grid:
          - boundary: {run: big, parts: [], title: {en: "Epoch {{ big.best_epoch }}", es: "Época {{ big.best_epoch }}"}}
          - boundary: {run: last, parts: [], title: {en: "Epoch {{ big.epochs_run }}", es: "Época {{ big.epochs_run }}"}}
    question:
      ask:
        en: Why must it be a *copy* of the weights?
        es: ¿Por qué tiene que ser una *copia* de los pesos?
      choices:
        - text: {en: Validating changes them, es: Validar los modifica}
          feedback:
            en: Validation only measures. It makes no update.
            es: La validación solo mide. No actualiza nada.
        - text: {en: A crash might lose them, es: Un apagón podría borrarlos}
          feedback:
            en: A copy is needed even when nothing goes wrong. What does the next epoch do?
            es: La copia hace falta aunque nada falle. ¿Qué hace la época siguiente?
        - text: {en: Training changes them, es: Entrenar los modifica}
          right: true
      explain:
        en: A program that only points at the live weights "restores" the last epoch, with no error to warn you.
        es: Un programa que solo apunta a los pesos en uso «restaura» la última época, sin ningún error que te avise.

  - id: patience
    title: {en: Patience, es: La paciencia}
    text:
      en: |
        Why train on past the best epoch? Because we cannot know it was the best. So we wait: **patience** is how many
        epochs without a new low we allow.

        Stopped at {{ patient.epochs_run }}, kept {{ patient.best_epoch }}.
      es: |
        ¿Por qué seguir tras la mejor época? Porque no sabemos que lo es. Así que esperamos: la **paciencia** es
        cuántas épocas sin un nuevo mínimo toleramos.

        Paró en la {{ patient.epochs_run }} y guardó la {{ patient.best_epoch }}.
    show: [{curves: {run: patient, x: {from: 0, to: 400}, y: {from: 0, to: 1.5}}}]
    knobs: [{set: patient.train.patience, values: [1, 2, 5, 10, 20, 40, 80, 150, 300]}]
    goal:
      ask:
        en: Stop before epoch 200, and keep the same checkpoint.
        es: Para antes de la época 200 con el mismo punto de control.
      when: patient.epochs_run < 200 and patient.best_epoch == big.best_epoch
      done:
        en: The same weights for half the work. Too little patience stops at the first bump.
        es: Los mismos pesos con la mitad de trabajo. Con muy poca, para en el primer bache.
      solution: {patient.train.patience: 80}

  - id: underfit
    title: {en: When both stay high, es: Cuando las dos se quedan altas}
    text:
      en: These curves stay together, and neither gets far.
      es: Estas curvas van juntas, y ninguna llega lejos.
    show: [{boundary: small}, {curves: {run: small, y: {from: 0, to: 0.8}}}]
    knobs: [{set: small.model.hidden, values: [[1], [2], [3], [4], [8]]}]
    question:
      ask:
        en: What is most likely to help?
        es: ¿Qué es más probable que ayude?
      choices:
        - text: {en: Adding a few hidden units, es: Añadir algunas unidades ocultas}
          right: true
        - text: {en: Stopping training sooner, es: Dejar de entrenar antes}
          feedback:
            en: That is for curves that part. This network has not fitted even its own rows.
            es: Eso es para curvas que se separan. Esta red no ajusta ni sus propias filas.
        - text: {en: Collecting many more rows, es: Conseguir muchas más filas}
          feedback:
            en: It cannot fit the rows it has. More would not bend its line.
            es: No puede con las que tiene. Más filas no doblarían su recta.
      explain:
        en: This is **underfitting**. The model is too simple, or has trained too little. Try the knob.
        es: Es el **subajuste**. El modelo es demasiado simple o entrenó muy poco. Prueba el control.

  - id: test
    title: {en: Opening the test, es: Abrir la prueba}
    text:
      en: |
        Back to the line. Its accuracy is {{ net.train.accuracy | fixed(2) }} on training and
        {{ net.validation.accuracy | fixed(2) }} on validation. Nothing is left to choose.
      es: |
        Volvamos a la recta. Su exactitud es {{ net.train.accuracy | fixed(2) }} en entrenamiento y
        {{ net.validation.accuracy | fixed(2) }} en validación. No queda nada que elegir.
    show: [{boundary: {run: net, parts: validation, truth: x1 + x2}}]
    open_test: [net]
    question:
      predict: true
      ask:
        en: Must the test be perfect too?
        es: ¿Tiene que ser perfecta también la prueba?
      choices:
        - text: {en: "Yes: the rule has no noise", es: "Sí: la regla no tiene ruido"}
          feedback: {en: Our line is not quite the rule., es: Nuestra recta no es del todo la regla.}
        - text: {en: "No: our line is not the rule", es: "No: la recta no es la regla"}
          right: true
        - text: {en: "Yes: validation was perfect", es: "Sí: la validación fue perfecta"}
          feedback:
            en: That was only {{ net.validation.n }} rows. New ones can fall where none of those did.
            es: Eran solo {{ net.validation.n }} filas. Las nuevas pueden caer donde no cayó ninguna.
        - text: {en: "No: test rows are harder", es: "No: sus filas son más difíciles"}
          feedback:
            en: They were dealt at random from the same points as the rest.
            es: Se sortearon entre los mismos puntos que las demás.
    reveal:
      text:
        en: |
          Test accuracy is **{{ net.test.accuracy | fixed(2) }}**. The ringed row fell in the sliver between the
          learned line and the true one, where no earlier row had.
        es: |
          La exactitud en prueba es **{{ net.test.accuracy | fixed(2) }}**. La fila marcada cayó en la rendija entre la
          recta aprendida y la verdadera, donde no había ninguna.
      show: [{boundary: {run: net, parts: test, errors: true, truth: x1 + x2}}]
    claims: [net.train.errors == 0, net.validation.errors == 0, net.test.errors == 1]

  - id: report
    title: {en: "What we can report", es: Qué podemos informar}
    text:
      en: |
        A large class can hide a small one's errors. **Balanced accuracy** is the mean of the classes' recalls:
        {{ net.test.balanced_accuracy | fixed(3) }}. **Macro F1** is the mean of their F1s:
        {{ net.test.f1_macro | fixed(3) }}.

        These figures are honest because the test chose nothing. They are also rough: with {{ net.test.n }} rows, one
        error is {{ 100 / net.test.n }} points. And they speak only of rows drawn like these.
      es: |
        Una clase grande puede tapar los errores de una pequeña. La **exactitud equilibrada** es la media de los
        recalls: {{ net.test.balanced_accuracy | fixed(3) }}. El **F1 macro** es la media de los F1:
        {{ net.test.f1_macro | fixed(3) }}.

        Son cifras honestas, porque la prueba no eligió nada. También son toscas: con {{ net.test.n }} filas, un error
        son {{ 100 / net.test.n }} puntos. Y solo hablan de filas como estas.
    show: [{scores: net}, {report: {run: net, part: test}}]
    open_test: [net]
