id: xor
title: {en: What a line cannot do, es: Donde no llega una recta}
summary:
  en: Four rows defeat the perceptron. We prove why, and then find a way round.
  es: Cuatro filas derrotan al perceptrón. Demostramos por qué y buscamos una salida.

runs:
  net:
    data: {kind: xor}
    split: none
    scale: none
    model: {kind: perceptron}
    train: {learning_rate: 0.1, epochs: 100}
  easy: {like: net, data: {kind: or}, train: {epochs: 10}}
  helped: {like: net, data: {features: [x1, x2, x1*x2]}}
  hand:
    data: {kind: xor}
    split: none
    scale: none
    model: {kind: neuron, weights: "=[w1, w2]", bias: =b}

values: {w1: 1, w2: 1, b: -1.5}

define:
  right(run): run.train.n - run.train.errors
  corners: net.train.x
  ends_of_zeros: hand.logits([[0, 0], [1, 1]])
  ends_of_ones: hand.logits([[0, 1], [1, 0]])
  centre: hand.logits([0.5, 0.5])

steps:
  - id: stairs
    title: {en: One or the other, es: Una u otra}
    text:
      en: |
        A staircase light has a switch at each end. It is on when *exactly one* of them is up. This gate is **XOR**,
        "exclusive or". It differs from OR only in the last row.

        The rows that share a label form a **class**. Here each class has two opposite corners of the square.
      es: |
        La luz de una escalera tiene un interruptor en cada extremo. Se enciende si *exactamente uno* está subido. Es
        la puerta **XOR**, el «o exclusivo». Solo se distingue de OR en la última fila.

        Las filas con la misma etiqueta forman una **clase**. Aquí cada clase ocupa dos esquinas opuestas del cuadrado.
    show:
      - scatter: {run: net, title: XOR}
      - table:
          each: corners
          columns: [x₁, x₂, {title: OR, value: "easy.train.y[i]"}, {title: XOR, value: "net.train.y[i]"}]
          highlight: 3
    claims: ["differ(net.train.y, easy.train.y) == [0, 0, 0, 1]"]

  - id: by-hand
    title: {en: Try it by hand, es: Inténtalo a mano}
    text:
      en: |
        You have set a neuron by hand before: the weights turn the line and the bias slides it.

        Rows right: **{{ right(hand) }} of {{ hand.train.n }}**.
      es: |
        Ya has ajustado una neurona a mano: los pesos giran la recta y el sesgo la desplaza.

        Filas acertadas: **{{ right(hand) }} de {{ hand.train.n }}**.
    show:
      - boundary: {run: hand, errors: true}
    knobs: &line
      - {set: b, label: {en: bias b, es: sesgo b}, range: [-2, 2, 0.25]}
      - {set: w1, label: {en: weight w₁, es: peso w₁}, range: [-2, 2, 0.25]}
      - {set: w2, label: {en: weight w₂, es: peso w₂}, range: [-2, 2, 0.25]}
    goal:
      ask: {en: Get three rows right., es: Acierta tres filas.}
      when: right(hand) >= 3
      done:
        en: Three. Spend a minute on the fourth, and watch what happens to the others.
        es: Tres. Dedica un minuto a la cuarta y fíjate en lo que pasa con las demás.
      solution: {b: -0.5}

  - id: train
    title: {en: Let the perceptron try, es: Que pruebe el perceptrón}
    text:
      en: |
        It learned OR in {{ easy.epochs_run }} epochs. For XOR we allow it {{ net.experiment.train.epochs }}.
      es: |
        Aprendió OR en {{ easy.epochs_run }} épocas. Para XOR le damos {{ net.experiment.train.epochs }}.
    show:
      - scatter: {run: net, title: XOR}
    question:
      predict: true
      ask: {en: "How many rows will it end up getting right?", es: "¿Cuántas filas acabará acertando?"}
      choices:
        - text: {en: "Four, given so much time", es: "Cuatro, con tanto tiempo"}
          feedback:
            en: Time is not what it lacks, as we shall see.
            es: No es tiempo lo que le falta, como veremos.
        - text: {en: "Three, as we did by hand", es: "Tres, como logramos a mano"}
          feedback:
            en: The rule keeps no record of its best line. It only reacts to the latest row.
            es: La regla no recuerda su mejor recta. Solo reacciona a la última fila.
        - text: {en: "Just two, as it never settles", es: "Solo dos, pues nunca se asienta"}
          right: true
    reveal:
      text:
        en: |
          After {{ net.epochs_run }} epochs:

              answers   {{ net.train.predicted }}
              labels    {{ net.train.y }}

          That is {{ net.train.errors }} errors, no better than always giving the same answer.
        es: |
          Tras {{ net.epochs_run }} épocas:

              respuestas   {{ net.train.predicted }}
              etiquetas    {{ net.train.y }}

          Son {{ net.train.errors }} errores, igual que si respondiera siempre lo mismo.
      show:
        - boundary: {run: net, errors: true}
    claims: [net.train.errors == 2]

  - id: circles
    title: {en: Going round in circles, es: Dando vueltas}
    set: {net.train.epochs: 6}
    text:
      en: |
        Press **Space** to watch its first {{ net.epochs_run }} epochs, row by row. Each correction spoils another row.

            x = ({{ net.step.x }})   e = {{ net.step.error }}
            w = ({{ net.step.after.weights }})   b = {{ net.step.after.bias }}

        From epoch 3 on, it gets *every* row wrong as it comes to it. The four updates cancel, and each epoch ends
        exactly where it began.
      es: |
        Pulsa **Espacio** para ver sus {{ net.epochs_run }} primeras épocas, fila a fila. Cada corrección estropea
        otra fila.

            x = ({{ net.step.x }})   e = {{ net.step.error }}
            w = ({{ net.step.after.weights }})   b = {{ net.step.after.bias }}

        Desde la época 3 falla *todas* las filas según le llegan. Las cuatro actualizaciones se anulan, y cada época
        acaba justo donde empezó.
    show:
      - boundary: {run: net, errors: true}
    play: {runs: [net], by: row, seconds: 18}
    claims:
      - min(net.history[2:], 'updates') == 4
      - net.at(2).weights == net.at(3).weights and net.at(2).bias == net.at(3).bias

  - id: errors
    title: {en: "Errors, epoch by epoch", es: "Errores, época a época"}
    set: {net.train.epochs: 20}
    text:
      en: |
        One training from start to finish is a **run**. The run on OR reaches 0 errors and stops. The run on XOR
        stays at {{ net.train.errors }}.
      es: |
        Un entrenamiento completo es una **ejecución**. La de OR llega a 0 errores y para. La de XOR se queda en
        {{ net.train.errors }}.
    show:
      - curves: {run: [easy, net], labels: [OR, XOR], y: {from: 0, to: 4}}
    question:
      ask: {en: "What does this chart prove?", es: "¿Qué demuestra este gráfico?"}
      choices:
        - text: {en: That no line can solve XOR, es: Que ninguna recta resuelve XOR}
          feedback:
            en: The run tried a handful of lines, out of infinitely many.
            es: La ejecución probó un puñado de rectas, y hay infinitas.
        - text: {en: That every epoch's line failed, es: Que falló la recta de cada época}
          right: true
        - text: {en: Only that XOR needs more epochs, es: Solo que XOR necesita más épocas}
          feedback:
            en: Nothing here hints at progress. Every epoch repeats the last.
            es: "Nada apunta a una mejora: cada época repite la anterior."
      explain:
        en: |
          A search can fail when there is something to find. To say that no line exists, we need an argument that
          covers all of them at once.
        es: |
          Una búsqueda puede fracasar aunque haya algo que encontrar. Para afirmar que no existe tal recta hace falta
          un argumento que las abarque todas.
    knobs:
      - {set: net.train.epochs, values: [10, 20, 100, 1000]}
    claims: [easy.train.errors == 0, "min(net.history, 'errors') == max(net.history, 'errors')"]

  - id: halfway
    title: {en: Halfway between, es: A medio camino}
    set: {w1: 1, w2: -0.5, b: 1}
    text:
      en: |
        The argument needs one fact. Walk in a straight line, and z changes at a steady pace, as it only multiplies
        and adds.

        This neuron has z = {{ ends_of_ones[0] }} at (0, 1) and z = {{ ends_of_ones[1] }} at (1, 0).
      es: |
        El argumento se apoya en un hecho: si avanzas en línea recta, z cambia a ritmo constante, pues solo multiplica
        y suma.

        Esta neurona da z = {{ ends_of_ones[0] }} en (0, 1) y z = {{ ends_of_ones[1] }} en (1, 0).
    show:
      - scatter:
          run: hand
          title: {en: From one corner to the other, es: De una esquina a la otra}
          segments: [&ones {from: [0, 1], to: [1, 0], class: 1}]
          marks: [{at: [0.5, 0.5], label: "z = ?"}]
    question:
      ask: {en: "What is z halfway between them?", es: "¿Cuánto vale z a medio camino?"}
      number:
        answer: centre
        decimals: 2
        slips:
          - value: sum(ends_of_ones)
            feedback: {en: That is their sum. Halve it., es: Esa es la suma. Divídela entre dos.}
          - value: (ends_of_ones[1] - ends_of_ones[0]) / 2
            feedback:
              en: That is how much z has risen. Add what it started at.
              es: Eso es lo que ha subido z. Suma el valor de partida.
        hint:
          en: Find the number halfway between the two.
          es: Busca el número que queda justo entre los dos.
    reveal:
      text:
        en: |
          Halfway along, z is halfway between its two end values. So if a neuron fires at both ends of a segment, it
          fires in the middle. And if it is silent at both ends, it is silent in the middle.
        es: |
          A medio camino, z es la media de sus dos valores extremos. Así que, si una neurona se activa en los dos
          extremos de un segmento, se activa en el centro. Y si calla en ambos, calla en el centro.
      show:
        - scatter:
            run: hand
            title: {en: From one corner to the other, es: De una esquina a la otra}
            segments: [*ones]
            marks: [{at: [0.5, 0.5], label: "z = {{ centre }}"}]
    claims: [centre == mean(ends_of_ones)]

  - id: proof
    title: {en: The segments cross, es: Los segmentos se cruzan}
    set: {b: -0.5}
    text:
      en: |
        Join the two points of each class. The segments cross at the centre.

        To get both ▲ right, a neuron must fire there. To get both ● right, it must be silent there. It cannot do
        both, whatever its weights.

        That is a proof: XOR is not **linearly separable**. Any line cuts a segment, or leaves both on one side.
      es: |
        Une los dos puntos de cada clase. Los segmentos se cruzan en el centro.

        Para acertar los dos ▲, la neurona debe activarse ahí. Para acertar los dos ●, debe callar ahí. Ningún peso
        logra ambas cosas.

        Queda demostrado: XOR no es **linealmente separable**. Toda recta corta un segmento o deja los dos al mismo
        lado.
    show:
      - boundary:
          run: hand
          errors: true
          segments: [*ones, {from: [0, 0], to: [1, 1], class: 0}]
          marks: [{at: [0.5, 0.5]}]
    knobs: *line
    claims: [hand.train.errors > 0, centre == mean(ends_of_ones), centre == mean(ends_of_zeros)]

  - id: feature
    title: {en: A third input, es: Una tercera entrada}
    set: {helped.data.features: [x1, x2]}
    text:
      en: |
        The proof is about a neuron fed x₁ and x₂. We could feed it more. Any number that describes a row is a
        **feature**, even one that we work out from the others.

        Errors after {{ helped.epochs_run }} epochs: **{{ helped.train.errors }}**.
      es: |
        La demostración habla de una neurona que recibe x₁ y x₂. Podemos darle más. Todo número que describe una fila
        es una **característica**, aunque salga de las otras.

        Errores tras {{ helped.epochs_run }} épocas: **{{ helped.train.errors }}**.
    show:
      - boundary: {run: helped, errors: true}
    knobs:
      - set: helped.data.features
        label: {en: third input, es: tercera entrada}
        values: [[x1, x2], [x1, x2, x1^2], [x1, x2, x2^2], [x1, x2, x1*x2]]
        captions: [{en: none, es: ninguna}, x₁², x₂², x₁ × x₂]
    goal:
      ask:
        en: Find a third input with which the same perceptron learns XOR.
        es: Busca una tercera entrada con la que el mismo perceptrón aprenda XOR.
      when: helped.train.errors == 0
      done:
        en: Squaring 0 or 1 changes nothing. The product is new, as it depends on both inputs.
        es: "Elevar 0 o 1 al cuadrado no cambia nada. El producto sí es nuevo: depende de las dos entradas."
      solution: {helped.data.features: [x1, x2, x1*x2]}

  - id: product
    title: {en: Why the product works, es: Por qué sirve el producto}
    text:
      en: |
        The product x₁x₂ is 1 only in the last row, the very row where XOR differs from OR. The perceptron ends with

            z = {{ helped.kept.weights[0] }}x₁ + {{ helped.kept.weights[1] }}x₂
                − {{ -helped.kept.weights[2] }}x₁x₂ − {{ -helped.kept.bias }}

        That is its old OR, with a penalty when both inputs are 1.

        It is still a weighted sum and a step. The boundary bends because of the feature that we gave it.
      es: |
        El producto x₁x₂ solo vale 1 en la última fila, justo donde XOR difiere de OR. El perceptrón acaba con

            z = {{ helped.kept.weights[0] }}x₁ + {{ helped.kept.weights[1] }}x₂
                − {{ -helped.kept.weights[2] }}x₁x₂ − {{ -helped.kept.bias }}

        Es su OR de antes, con un castigo si ambas entradas son 1.

        Sigue siendo una suma y un escalón. La frontera se curva por la característica que le dimos.
    show:
      - boundary: {run: helped, errors: true}
      - table:
          each: corners
          columns:
            - x₁
            - x₂
            - {title: x₁x₂, value: "row[0] * row[1]"}
            - {title: z, value: helped.logits(row), decimals: 1}
            - {title: ŷ, value: helped.predict(row)}
            - {title: "y", value: "helped.train.y[i]"}
    play: helped
    claims:
      - helped.weights[:2] == easy.weights and helped.bias == easy.bias
      - helped.weights[2] < 0 and helped.bias < 0
      - helped.train.errors == 0

  - id: generalise
    title: {en: Four out of four, es: Cuatro de cuatro}
    text:
      en: |
        Anything that we train to give answers is a **model**. It **generalises** if it does well on rows that it was
        not trained on.
      es: |
        Lo que entrenamos para dar respuestas es un **modelo**. **Generaliza** si acierta con filas que no vio al
        entrenar.
    show:
      - boundary:
          run: helped
          note:
            en: Both ▲ lie exactly on the boundary, where the neuron fires.
            es: Los dos ▲ caen justo en la frontera, donde la neurona se activa.
    question:
      ask:
        en: This one gets all four rows right. Why does that not show that it generalises?
        es: Este acierta las cuatro filas. ¿Por qué eso no demuestra que generalice?
      choices:
        - text: {en: It trained on all four, es: Entrenó con las cuatro}
          right: true
        - text: {en: Two lie on the boundary, es: Dos están en la frontera}
          feedback:
            en: A wide margin would show no more. A list of the four answers would score as well.
            es: Un margen amplio no diría más. Una lista de las cuatro respuestas acertaría igual.
        - text: {en: We chose its features, es: Elegimos sus entradas}
          feedback:
            en: Chosen features can generalise too. What counts is which rows we try it on.
            es: Con entradas elegidas también se generaliza. Importa con qué filas se comprueba.
      explain:
        en: |
          A full truth table leaves no new row to try. The colours between the corners answer questions that have no
          label.
        es: |
          Una tabla de verdad completa no deja filas nuevas que probar. Los colores entre las esquinas responden a
          preguntas sin etiqueta.
    claims: [helped.train.errors == 0, "helped.train.logits[1:3] == [0, 0]"]

  - id: limits
    title: {en: What this shows, es: Qué demuestra esto}
    text:
      en: |
        One neuron on x₁ and x₂ cannot do XOR. We know that from the crossing segments, and not from the failed run.

        With the right feature it can, but *we* had to think of it. For a photograph, nobody knows which products to
        try. Later, networks will learn their own features.

        First we need data with rows to spare, so that we can see whether a model generalises.
      es: |
        Una neurona con x₁ y x₂ no puede hacer XOR. Lo sabemos por los segmentos que se cruzan, no por la ejecución
        fallida.

        Con la característica adecuada sí puede, pero tuvimos que idearla. En una foto, nadie sabe qué productos
        probar. Más adelante, las redes aprenderán las suyas.

        Antes necesitamos datos con filas de sobra, para ver si un modelo generaliza.
    show:
      - curves:
          run: [net, helped]
          labels: ["x₁, x₂", {en: with x₁x₂, es: con x₁x₂}]
          x: {to: 20}
          y: {from: 0, to: 4}
    claims: [net.train.errors > 0, helped.train.errors == 0]
