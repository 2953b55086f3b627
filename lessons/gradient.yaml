id: gradient
title: {en: "One update, by hand", es: "Una actualización, a mano"}
summary:
  en: Follow one example through a tiny network and back, with every number in sight. Then batches, epochs and Adam.
  es: Sigue un ejemplo por una red diminuta, de ida y de vuelta, con cada número a la vista. Luego, lotes, épocas y Adam.

runs:
  tiny:
    data: {kind: table, x: [[1, 2]], y: [1]}
    model:
      hidden: [2]
      activation: relu
      init:
        given:
          - {weights: [[0.5, 0.25], [-0.5, 0.5]], biases: [0, 0]}
          - {weights: [[-1, 0.8]], biases: [0]}
    train: {optimizer: sgd, learning_rate: 0.1, epochs: 1, batch: full}
  sgd:
    data: {kind: circles, samples: 200, factor: 0.5, noise: 0.1}
    model: {hidden: [8], activation: tanh}
    train: {optimizer: sgd, learning_rate: 0.1, epochs: 100, batch: full}
  adam: {like: sgd, train: {optimizer: adam}}

values: {unit: 1, input: 2, stage: 1, h: 1}

define:
  start: tiny.at(0)
  x: tiny.train.x[0]
  hidden: start.forward(x)[0].a
  v: start.layers[1].weights[0]
  logit: start.logits(x)
  said: start.probabilities(x)
  delta: said - 1
  slopes: start.gradients[0].weights
  nudged(h): start.nudged_loss(0, 0, 1, h)
  measured(h): (nudged(h) - nudged(-h)) / (2 * h)
  batch_of(run): run.sizes.train if run.experiment.train.batch == 'full' else run.experiment.train.batch
  updates(run): -(-run.sizes.train // batch_of(run))

steps:
  - id: network
    title: {en: A network small enough to read, es: Una red que se puede leer}
    text:
      en: |
        Two inputs, two ReLU units and one output: {{ tiny.parameters }} parameters. We chose round weights, and every
        bias is 0.

        We will train it on one example:

            x = ({{ x }})   y = 1

        An update has four stages: forward, loss, backward and step. Each line of the diagram carries its weight.
      es: |
        Dos entradas, dos unidades ReLU y una salida: {{ tiny.parameters }} parámetros. Elegimos pesos redondos, y
        todos los sesgos son 0.

        La entrenaremos con un ejemplo:

            x = ({{ x }})   y = 1

        Una actualización tiene cuatro etapas: ida, pérdida, vuelta y paso. Cada línea del diagrama lleva su peso.
    show: [{network: {run: start, stage: weights}}]

  - id: forward
    title: {en: "1. Forward", es: "1. Ida"}
    text:
      en: |
        In the **forward pass** each unit weighs its inputs, adds its bias and applies its activation. The hidden
        units give {{ hidden[0] }} and {{ hidden[1] }}.
      es: |
        En la **pasada hacia delante** cada unidad pondera sus entradas, suma su sesgo y aplica su activación. Las
        ocultas dan {{ hidden[0] }} y {{ hidden[1] }}.
    show: [{network: {run: start, stage: weights}}]
    question:
      ask:
        en: What is the output's logit z?
        es: ¿Cuál es el logit z de la salida?
      number:
        answer: logit
        decimals: 1
        slips:
          - value: dot(v, x)
            feedback:
              en: The output sees the hidden units, not the inputs x.
              es: La salida ve las unidades ocultas, no las entradas x.
          - value: said
            feedback: {en: "That is σ(z), one stage later.", es: "Eso es σ(z), que viene después."}
        hint:
          en: Multiply each hidden output by the weight on its line, and add.
          es: Multiplica cada salida oculta por el peso de su línea, y suma.
    reveal:
      text:
        en: |2
              z = {{ v[0] }}×{{ hidden[0] }} + {{ v[1] }}×{{ hidden[1] }} = {{ logit }}
              ŷ = σ(z) = {{ said | fixed(2) }}

          The network keeps all these numbers, because it will need them on the way back.
        es: |2
              z = {{ v[0] }}×{{ hidden[0] }} + {{ v[1] }}×{{ hidden[1] }} = {{ logit }}
              ŷ = σ(z) = {{ said | fixed(2) }}

          La red guarda todos estos números, porque le harán falta a la vuelta.
      show: [{network: {run: start, stage: forward}}]

  - id: loss
    title: {en: "2. Loss", es: "2. Pérdida"}
    text:
      en: |
        The label is 1 and the network said {{ said | fixed(2) }}. Its cross-entropy is

            L = −ln {{ said | fixed(3) }} = {{ start.train.loss | fixed(2) }}

        You already know how the loss changes with the logit. We call that slope δ (delta):

            δ = ŷ − y = {{ delta | fixed(2) }}

        It is negative: a larger z would lower the loss.
      es: |
        La etiqueta es 1 y la red dijo {{ said | fixed(2) }}. Su entropía cruzada es

            L = −ln {{ said | fixed(3) }} = {{ start.train.loss | fixed(2) }}

        Ya sabes cómo cambia la pérdida con el logit. A esa pendiente la llamamos δ (delta):

            δ = ŷ − y = {{ delta | fixed(2) }}

        Es negativa: con un z mayor bajaría la pérdida.
    show: [{network: {run: start, stage: loss}}]
    claims: [delta < 0]

  - id: backward
    title: {en: "3. Backward", es: "3. Vuelta"}
    text:
      en: |
        Nudge a weight, and z moves by that much times the weight's input. Slopes along a chain multiply, so

            ∂L/∂w = δ × its input

        The lines now show these slopes. Of the two weights into the output, the one with twice the input has twice
        the slope.
      es: |
        Si mueves un peso, z cambia eso mismo por la entrada del peso. Las pendientes de una cadena se multiplican:

            ∂L/∂w = δ × su entrada

        Las líneas muestran ahora esas pendientes. De los dos pesos de la salida, el que recibe el doble tiene el doble
        de pendiente.
    show: [{network: {run: start, stage: backward, select: {layer: 2, unit: 1, input: input}}}]
    knobs: [&input {set: input, label: {en: weight, es: peso}, values: [1, 2]}]
    claims: ["abs(start.gradients[1].weights[0][0] - 2 * start.gradients[1].weights[0][1]) < 0.00001"]

  - id: hidden
    title: {en: One layer further back, es: Una capa más atrás}
    text:
      en: |
        A hidden unit gets its own δ from the output's, through the weight that joins them and its activation's slope:

            δ₁ = {{ delta | term(2) }} × {{ v[0] | term }} × 1 = {{ (delta * v[0]) | fixed(2) }}

        Then the same rule gives its weights' slopes. This is **backpropagation**, and all the slopes together are the
        **gradient**.
      es: |
        Una unidad oculta recibe su δ del de la salida, por el peso que las une y la pendiente de su activación:

            δ₁ = {{ delta | term(2) }} × {{ v[0] | term }} × 1 = {{ (delta * v[0]) | fixed(2) }}

        La misma regla da luego las pendientes de sus pesos. Es la **retropropagación**, y todas juntas forman el
        **gradiente**.
    show: [{network: {run: start, stage: backward, select: {layer: 1, unit: unit, input: input}}}]
    knobs: [{set: unit, label: {en: hidden unit, es: unidad oculta}, values: [1, 2]}, *input]
    claims: ["abs(slopes[0][0] - delta * v[0] * x[0]) < 0.00001"]

  - id: step
    title: {en: "4. Step", es: "4. Paso"}
    text:
      en: The marked weight is {{ start.layers[0].weights[0][1] }}, and its slope is {{ slopes[0][1] | signed(2) }}.
      es: El peso marcado vale {{ start.layers[0].weights[0][1] }} y su pendiente es {{ slopes[0][1] | signed(2) }}.
    show: [{network: {run: start, stage: backward, select: &marked {layer: 1, unit: 1, input: 2}}}]
    knobs: [{set: tiny.train.learning_rate, label: η, values: [0.01, 0.03, 0.1, 0.3, 1]}]
    question:
      predict: true
      ask:
        en: What will the update do to it?
        es: ¿Qué le hará la actualización?
      choices:
        - text: {en: "Raise it: ŷ is too low", es: "Subirlo: ŷ se queda corta"}
          feedback:
            en: Its unit pushes the output *down*, so raising it would lower ŷ.
            es: "Su unidad empuja la salida *hacia abajo*: subirlo bajaría ŷ."
        - text: {en: "Lower it: positive slope", es: "Bajarlo: pendiente positiva"}
          right: true
        - text: {en: "Raise it: positive slope", es: "Subirlo: pendiente positiva"}
          feedback:
            en: That way the loss rises. A step goes against the slope.
            es: Así sube la pérdida. El paso va contra la pendiente.
    reveal:
      text:
        en: |
          Every parameter steps against its slope at once, w ← w − η ∂L/∂w. The loss goes from
          {{ start.train.loss | fixed(2) }} to **{{ tiny.train.loss | fixed(2) }}**.
        es: |
          Todos los parámetros van a la vez contra su pendiente, w ← w − η ∂L/∂w. La pérdida pasa de
          {{ start.train.loss | fixed(2) }} a **{{ tiny.train.loss | fixed(2) }}**.
      show: [{network: {run: start, stage: update, select: *marked}}]
    claims: ["tiny.layers[0].weights[0][1] < start.layers[0].weights[0][1]"]

  - id: check
    title: {en: "Trust, but check", es: "Confía, pero comprueba"}
    text:
      en: |
        A slope can also be measured. Move that weight up by h, then down by h, and compare the losses:

            (L₊ − L₋) / 2h

        This **finite difference** is slow, but hard to get wrong.
      es: |
        Una pendiente también se puede medir. Sube ese peso en h, bájalo en h y compara las pérdidas:

            (L₊ − L₋) / 2h

        Esta **diferencia finita** es lenta, pero muy fiable.
    show:
      - plot:
          title: {en: The loss as that weight moves, es: La pérdida al mover ese peso}
          x: {name: {en: change, es: cambio}, from: -1, to: 1}
          y: {from: 0, to: 3}
          series:
            - {x: "divide(range(-20, 21), 20)", y: "each(nudged, divide(range(-20, 21), 20))", label: L}
            - {x: [-h, h], y: [nudged(-h), nudged(h)], label: ±h, points: true}
      - table:
          rows:
            - [{en: backpropagation, es: retropropagación}, "{{ slopes[0][1] | fixed(4) }}"]
            - [{en: finite difference, es: diferencia finita}, "{{ measured(h) | fixed(4) }}"]
    knobs: [{set: h, label: h, values: [0.003, 0.01, 0.03, 0.1, 0.3, 0.5, 1]}]
    goal:
      ask: {en: Make them agree to 0.001., es: Haz que coincidan hasta 0.001.}
      when: abs(measured(h) - slopes[0][1]) < 0.001
      done: {en: "They agree. Close up, the curve is straight.", es: "Coinciden. De cerca, la curva es recta."}
      solution: {h: 0.01}

  - id: batches
    title: {en: Batches and epochs, es: Lotes y épocas}
    set: {sgd.train.batch: 32}
    text:
      en: |
        With many rows, an update follows the mean gradient of a **batch** of them. An epoch shuffles the rows and
        uses each once.
      es: |
        Con muchas filas, cada actualización sigue el gradiente medio de un **lote**. Una época baraja las filas y usa
        cada una una vez.
    show: [{scatter: {run: sgd, title: {en: "{{ sgd.sizes.train }} training rows", es: "{{ sgd.sizes.train }} filas de entrenamiento"}}}]
    question:
      ask:
        en: In batches of {{ batch_of(sgd) }}, how many updates does one epoch make?
        es: Con lotes de {{ batch_of(sgd) }}, ¿cuántas actualizaciones hace una época?
      number:
        answer: updates(sgd)
        slips:
          - value: sgd.sizes.train // batch_of(sgd)
            feedback:
              en: The rows left over make one more, smaller batch.
              es: Las filas que sobran forman otro lote, más pequeño.
          - value: 1
            feedback: {en: Each batch makes its own update., es: Cada lote hace su propia actualización.}
        hint:
          en: Count the batches needed to cover all the rows.
          es: Cuenta los lotes necesarios para cubrir todas las filas.

  - id: sgd
    title: {en: Many rough steps, es: Muchos pasos aproximados}
    text:
      en: |
        Descent on random batches is **stochastic gradient descent**, or SGD. A small batch gives a rougher gradient,
        but more updates.

        Updates in each epoch: {{ updates(sgd) }}
      es: |
        El descenso con lotes al azar es el **descenso de gradiente estocástico**, o SGD. Un lote pequeño da un
        gradiente más tosco, pero más actualizaciones.

        Por época: {{ updates(sgd) }}
    show: [{boundary: sgd}, {curves: {run: sgd, parts: train, checkpoint: false, y: {from: 0, to: 0.8}}}]
    play: {runs: [sgd], seconds: 3}
    knobs: [sgd.train.batch]
    goal:
      ask: {en: Get the loss under 0.1 in the same 100 epochs., es: Baja la pérdida de 0.1 en las mismas 100 épocas.}
      when: sgd.kept.train.loss < 0.1
      done: {en: Many rough steps beat a few exact ones., es: Muchos pasos toscos ganan a unos pocos exactos.}
      solution: {sgd.train.batch: 4}

  - id: adam
    title: Adam
    set: {sgd.train.learning_rate: 0.03}
    text:
      en: |
        The rule for the step is the **optimiser**. SGD multiplies every slope by the same rate.

        **Adam** averages each parameter's recent slopes, and divides by their usual size. So it keeps moving where the
        loss is nearly flat.

        The gradient is the same for both. Neither wins at every rate.
      es: |
        La regla del paso es el **optimizador**. SGD multiplica cada pendiente por la misma tasa.

        **Adam** promedia las pendientes recientes de cada parámetro y divide entre su tamaño habitual. Así avanza
        aunque la pérdida sea casi plana.

        El gradiente es el mismo para los dos. Ninguno gana con todas las tasas.
    show: [{curves: {run: [sgd, adam], labels: [SGD, Adam], parts: train, checkpoint: false, y: {from: 0, to: 1}}}]
    play: {runs: [sgd, adam], seconds: 3}
    knobs: [{set: sgd.train.learning_rate, values: [0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10]}]

  - id: pytorch
    title: {en: The same in PyTorch, es: Lo mismo en PyTorch}
    text:
      en: |
        **PyTorch** is a widely used library for networks. Its training loop is these stages, a line each. It adds new
        slopes to old ones, so they are cleared first.
      es: |
        **PyTorch** es una biblioteca de redes muy usada. Su bucle son estas etapas, una por línea. Suma las pendientes
        nuevas a las viejas, así que antes se borran.
    show:
      - table:
          title: {en: For each batch, es: Para cada lote}
          rows:
            - [{en: clear, es: borrar}, optimizer.zero_grad()]
            - [{en: forward, es: ida}, z = model(x)]
            - [{en: loss, es: pérdida}, {en: "loss = loss_fn(z, y)", es: "loss = loss_fn(z, y)"}]
            - [{en: backward, es: vuelta}, loss.backward()]
            - [{en: step, es: paso}, optimizer.step()]
      - boundary: {run: adam, title: {en: What that loop learns, es: Lo que aprende ese bucle}}
    question:
      ask:
        en: Which line changes the weights?
        es: ¿Qué línea cambia los pesos?
      choices:
        - text: "`loss.backward()`"
          feedback: {en: It only works the slopes out., es: Solo calcula las pendientes.}
        - text: "`optimizer.step()`"
          right: true
        - text: "`optimizer.zero_grad()`"
          feedback: {en: "It clears the slopes, not the weights.", es: "Borra las pendientes, no los pesos."}

  - id: limits
    title: {en: What a gradient cannot tell, es: Lo que un gradiente no dice}
    text:
      en: |
        Go through the stages once more. A network of a billion weights learns in just this way.

        The gradient says how *this batch's* loss changes *right here*. It does not say where the lowest loss is, nor
        how the network will do on rows it has not seen. That is the next lesson.
      es: |
        Recorre las etapas una vez más. Una red de mil millones de pesos aprende justo así.

        El gradiente dice cómo cambia la pérdida de *este lote* en *este punto*. No dice dónde está la menor pérdida,
        ni cómo le irá a la red con filas que no ha visto. De eso trata la lección siguiente.
    show: [{network: {run: start, stage: stage}}]
    knobs:
      - set: stage
        label: {en: stage, es: etapa}
        values: [1, 2, 3, 4]
        captions: [{en: forward, es: ida}, {en: loss, es: pérdida}, {en: backward, es: vuelta}, {en: step, es: paso}]
