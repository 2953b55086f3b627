id: digits
title: {en: Handwritten digits, es: Dígitos escritos a mano}
summary:
  en: Ten classes and 64 inputs. Find out which digits the network confuses, then draw one yourself.
  es: Diez clases y 64 entradas. Averigua qué dígitos confunde la red y luego dibuja uno tú.

runs:
  net:
    data: {kind: digits}
    split: {seed: 42, stratify_test: false}
    scale: {divide: 16}
    model: {kind: mlp, hidden: [64, 32], activation: tanh, seed: 42}
    train: {optimizer: adam, learning_rate: 0.001, epochs: 500, batch: 200, patience: 40}

values: {picture: 0, digit: 0}

define:
  rows: net.sizes.train + net.sizes.validation + net.sizes.test
  matrix: net.test.confusion
  called(digit): sum(matrix | map(attribute=digit) | list)
  weighted_f1: dot(net.test.f1, net.test.support) / net.test.n

steps:
  - id: pictures
    title: {en: Real handwriting, es: Escritura de verdad}
    text:
      en: |
        These are {{ rows | thousands }} digits that people wrote on forms, shrunk to 8×8 **pixels**. The set is called
        Digits. It is not MNIST, a larger and better-known set of 28×28 pictures.

        We split it {{ net.sizes.train }}/{{ net.sizes.validation }}/{{ net.sizes.test }}.

        *Data: E. Alpaydin and C. Kaynak, 1998, UCI Machine Learning Repository.*
      es: |
        Son {{ rows | thousands }} dígitos que varias personas escribieron en formularios, reducidos a 8×8 **píxeles**.
        El conjunto se llama Digits. No es MNIST, otro más grande y conocido, de 28×28.

        Lo repartimos {{ net.sizes.train }}/{{ net.sizes.validation }}/{{ net.sizes.test }}.

        *Datos: E. Alpaydin y C. Kaynak, 1998, UCI Machine Learning Repository.*
    show: [{images: {run: net, count: 16}}]

  - id: numbers
    title: {en: A picture is a row, es: Una imagen es una fila}
    text:
      en: |
        Each pixel is an amount of ink from 0 to 16. The network gets the 64 numbers as one long row, and is never told
        which are neighbours.

        We divide them by 16. That limit is in the data's documentation, so there is no scaler to fit and nothing can
        leak.
      es: |
        Cada píxel es una cantidad de tinta de 0 a 16. La red recibe los 64 números en una sola fila, y nadie le dice
        cuáles son vecinos.

        Los dividimos entre 16. Ese tope viene en la documentación de los datos: no hay escalador que ajustar ni fuga
        posible.
    show:
      - images: {run: net, part: validation, rows: [picture], title: ""}
      - table:
          each: net.validation.x[picture] | batch(8)
          columns: ["", "", "", "", "", "", "", ""]
    knobs: [{set: picture, label: {en: picture, es: imagen}, range: [0, 99, 1]}]
    claims: [max(net.validation.x) == 16]

  - id: size
    title: {en: The network, es: La red}
    text:
      en: We use 64→64→32→10, with tanh inside and softmax at the end.
      es: Usamos 64→64→32→10, con tanh por dentro y softmax al final.
    show: [{network: net.at(0)}]
    question:
      ask:
        en: How many parameters does the last layer have?
        es: ¿Cuántos parámetros tiene la última capa?
      number:
        answer: 32 * 10 + 10
        slips:
          - {value: 32 * 10, feedback: {en: Each output has a bias too., es: Cada salida tiene además un sesgo.}}
        hint:
          en: Ten units, each with a weight for every unit before it.
          es: Diez unidades, cada una con un peso por unidad anterior.
      explain:
        en: The whole network has {{ net.parameters | thousands }}, about six for every training picture.
        es: La red entera tiene {{ net.parameters | thousands }}, unos seis por imagen de entrenamiento.
    claims: [net.parameters // net.sizes.train == 6]

  - id: train
    title: {en: Training, es: El entrenamiento}
    text:
      en: With so many parameters it could learn the training pictures by heart.
      es: Con tantos parámetros podría aprenderse de memoria las imágenes de entrenamiento.
    show: [{images: {run: net, part: validation, count: 12}}]
    play: net
    question:
      predict: true
      ask:
        en: How will it do on validation?
        es: ¿Cómo le irá en validación?
      choices:
        - text: {en: Far worse than on training, es: Mucho peor que al entrenar}
          feedback:
            en: The easiest way to fit the pictures is to learn shapes, which new ones share.
            es: Lo más fácil para ajustar es aprender formas, que se repiten en las nuevas.
        - text: {en: A bit worse than on training, es: Algo peor que al entrenar}
          right: true
        - text: {en: The same as on training, es: Igual que al entrenar}
          feedback:
            en: Some of what it learns is only true of its rows.
            es: Parte de lo que aprende solo vale para sus filas.
        - text: {en: A bit better than on training, es: Algo mejor que al entrenar}
          feedback:
            en: That is hard when it gets almost every training picture right.
            es: Es difícil, porque acierta casi todas las de entrenamiento.
    reveal:
      text:
        en: |
          It keeps epoch {{ net.best_epoch }} of {{ net.epochs_run }}, with accuracy
          {{ net.kept.train.accuracy | fixed(3) }} on training and {{ net.kept.validation.accuracy | fixed(3) }} on
          validation. The curves part, and patience ends the run.
        es: |
          Guarda la época {{ net.best_epoch }} de {{ net.epochs_run }}, con exactitud
          {{ net.kept.train.accuracy | fixed(3) }} en entrenamiento y {{ net.kept.validation.accuracy | fixed(3) }} en
          validación. Las curvas se separan y la paciencia lo detiene.
      show: [{curves: {run: net, log: true}}]
    claims: [0.9 < net.validation.accuracy < net.train.accuracy, net.stop == 'patience']

  - id: matrix
    title:
      en: Which digits get confused?
      es: ¿Qué dígitos se confunden?
    text:
      en: |
        The model is final, so we open the test. Accuracy is **{{ net.test.accuracy | fixed(3) }}**:
        {{ net.test.errors }} errors in {{ net.test.n }}.

        The matrix shows where they went. Read along a row to see what that true digit was called. Everything off the
        diagonal is an error.
      es: |
        El modelo es definitivo, así que abrimos la prueba. La exactitud es **{{ net.test.accuracy | fixed(3) }}**:
        {{ net.test.errors }} errores en {{ net.test.n }}.

        La matriz muestra adónde fueron. Recorre una fila para ver cómo se llamó a ese dígito. Todo lo que queda fuera
        de la diagonal es un error.
    show: [{confusion: {run: net, part: test}}, {scores: net}]
    open_test: [net]

  - id: fractions
    title: {en: Rows as fractions, es: Las filas como fracciones}
    text:
      en: |
        The rows differ in size, so divide each by its total. The diagonal is then each digit's **recall**: the share
        of it that was found.

            {{ digit }}:  {{ matrix[digit][digit] }} / {{ net.test.support[digit] }} = {{ net.test.recall[digit] | fixed(3) }}
      es: |
        Las filas tienen distinto tamaño, así que divide cada una entre su total. La diagonal es entonces el **recall**
        de cada dígito: qué parte se encontró.

            {{ digit }}:  {{ matrix[digit][digit] }} / {{ net.test.support[digit] }} = {{ net.test.recall[digit] | fixed(3) }}
    show: [{confusion: {run: net, part: test, fractions: true, highlight: digit}}]
    knobs: [&digit {set: digit, label: {en: digit, es: dígito}, range: [0, 9, 1]}]
    open_test: [net]
    goal:
      ask: {en: Find the lowest recall., es: Busca el recall más bajo.}
      when: net.test.recall[digit] == min(net.test.recall)
      done:
        en: Lowest on this test, by a picture or two. Another split may pick another digit.
        es: El más bajo en esta prueba, por una o dos imágenes. Otro reparto puede dar otro dígito.
      solution: {digit: 5}

  - id: precision
    title: {en: Down a column, es: Bajando por una columna}
    text:
      en: |
        **Precision** reads a column instead: of the pictures that were *called* a digit, the share that were.
      es: |
        La **precisión** lee una columna: de las imágenes a las que *se llamó* un dígito, qué parte lo era.
    show: [{confusion: {run: net, part: test}}]
    open_test: [net]
    question:
      ask:
        en: What is the precision of 1?
        es: ¿Cuál es la precisión del 1?
      number:
        answer: net.test.precision[1]
        decimals: 2
        slips:
          - value: net.test.recall[1]
            feedback: {en: Its row gives recall. Read its column., es: Su fila da el recall. Lee su columna.}
        hint:
          en: Divide its diagonal cell by its column's total. You can type the fraction.
          es: Divide su celda diagonal entre el total de su columna. Puedes escribir la fracción.
      explain:
        en: "{{ matrix[1][1] }}/{{ called(1) }}. Every 1 was found, but a 2 was called 1 as well."
        es: "{{ matrix[1][1] }}/{{ called(1) }}. Se encontraron todos los 1, pero también se llamó 1 a un 2."
    claims: ["net.test.recall[1] == 1 and called(1) == matrix[1][1] + matrix[2][1]"]

  - id: report
    title: {en: The class report, es: El informe por clase}
    text:
      en: |
        F1 joins precision and recall. **Support** is how many rows a class has.

        The **macro** mean counts each class the same: F1 {{ net.test.f1_macro | fixed(3) }}. The **weighted** mean
        counts each by its support: {{ weighted_f1 | fixed(3) }}.

        They are close because these classes are of similar size. With a rare class, only macro would notice it
        failing.
      es: |
        F1 une precisión y recall. El **soporte** es cuántas filas tiene una clase.

        La media **macro** cuenta igual cada clase: F1 {{ net.test.f1_macro | fixed(3) }}. La **ponderada** cuenta cada
        una según su soporte: {{ weighted_f1 | fixed(3) }}.

        Se parecen porque las clases son de tamaño similar. Si fallara una clase rara, solo la macro lo notaría.
    show: [{report: {run: net, part: test, highlight: digit}}]
    knobs: [*digit]
    open_test: [net]

  - id: mistakes
    title: {en: Wrong and sure of it, es: Equivocada y convencida}
    text:
      en: These are the eight errors that the network was surest of.
      es: Estos son los ocho errores de los que la red estaba más segura.
    show: [{mistakes: {run: net, part: test, count: 8}}]
    open_test: [net]
    question:
      ask:
        en: What are they good for?
        es: ¿Para qué sirven?
      choices:
        - text: {en: Estimating how often it errs, es: Para estimar cuánto falla}
          feedback:
            en: We picked the worst on purpose. They are no sample.
            es: Elegimos los peores a propósito. No son una muestra.
        - text: {en: Training it on its weak spots, es: Para entrenar sus puntos débiles}
          feedback: {en: They are test rows. That would spend the test., es: Son filas de prueba. Eso la gastaría.}
        - text: {en: Seeing what kind of error it makes, es: Para ver de qué maneras falla}
          right: true
      explain:
        en: They are a diagnosis. Some would puzzle you too, and a high probability was no guarantee.
        es: Son un diagnóstico. Algunos te harían dudar a ti, y una probabilidad alta no fue garantía.

  - id: draw
    title: {en: Your own hand, es: Con tu propia mano}
    text:
      en: |
        Press `d` to draw with the arrows, or use the mouse. Space lifts or lowers the pen, and `c` clears.

        Your drawing is centred and shrunk to 8×8, as theirs were.

        Try a 7, then turn it into a 9. Try a scribble too.
      es: |
        Pulsa `d` para dibujar con las flechas, o usa el ratón. Espacio sube o baja el lápiz y `c` borra.

        Tu dibujo se centra y se reduce a 8×8, como los suyos.

        Prueba un 7 y conviértelo en un 9. Prueba también un garabato.
    show: [{pad: net}]

  - id: limits
    title: {en: What the figure covers, es: Qué abarca la cifra}
    text:
      en: The test said {{ net.test.accuracy | percent }}. Your drawings may well have done worse.
      es: La prueba dio un {{ net.test.accuracy | percent }}. Puede que a tus dibujos les fuera peor.
    show: [{images: {run: net, class: digit, count: 16}}]
    knobs: [*digit]
    open_test: [net]
    question:
      ask:
        en: Why would that be?
        es: ¿A qué se debería?
      choices:
        - text: {en: My strokes are a little unlike theirs, es: Mis trazos son algo distintos}
          right: true
        - text: {en: The test score was a fluke, es: La prueba tuvo mucha suerte}
          feedback:
            en: Luck moves a test of {{ net.sizes.test }} pictures by a point or two. It was honest, about pictures like these.
            es: Con {{ net.sizes.test }} imágenes, la suerte mueve uno o dos puntos. Fue honesta, para imágenes como estas.
        - text: {en: It stopped training too soon, es: Dejó de entrenar muy pronto}
          feedback: {en: Validation had stopped improving., es: La validación ya no mejoraba.}
      explain:
        en: Training and test share the same writers and pens. A figure holds for rows from the same source.
        es: Entrenamiento y prueba comparten manos y plumas. Una cifra vale para filas del mismo origen.
