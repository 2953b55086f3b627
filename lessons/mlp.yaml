id: mlp
title: {en: A network of neurons, es: Una red de neuronas}
summary:
  en: Hidden layers learn their own features, and XOR gives way.
  es: Las capas ocultas aprenden sus propias características, y XOR se rinde.

runs:
  net:
    data: {kind: xor}
    split: none
    scale: none
    model: {kind: mlp, hidden: [8, 4], activation: tanh, seed: 42}
    train: {optimizer: adam, learning_rate: 0.02, epochs: 2000, batch: full}
  twins: {like: net, model: {init: {equal: 0.5}}}
  small: {like: net, model: {hidden: [1]}}
  reseeded: {like: net, model: {seed: 3}}
  stuck: {like: net, model: {hidden: [2], seed: 1}}

values: {z: 1, shape: 0, bend: 0, layer: 1}

define:
  hidden: net.experiment.model.hidden
  widths: "[2] + hidden + [1]"
  layer_parameters(i): (widths[i] + 1) * widths[i + 1]
  activate(z): "[sigmoid(z), tanh(z), relu(z)][shape]"
  activation_slope(z): "[sigmoid_slope(z), tanh_slope(z), relu_slope(z)][shape]"
  # Two hidden units on one input, and an output unit that adds them up.
  between(z): "[z, tanh(z), relu(z)][bend]"
  stack(x): 2 * between(x + 1) - 3 * between(x - 1)
  solved_at: (net.history | selectattr('train_accuracy', 'lt', 1) | last).epoch + 1
  middle: net.probabilities([0.5, 0.5])
  distinct_units(run): run.layers[0].weights | unique | list | length

steps:
  - id: layers
    title: {en: Neurons in layers, es: Neuronas en capas}
    text:
      en: |
        XOR needed a feature that we invented. Now other neurons, or **units**, will invent features for us.

        A **dense layer** is a column of units that all read the same inputs. What they give feeds the next layer.
        Layers before the output are **hidden**, as no label says what they should give.

        The whole is a **multilayer perceptron**, or MLP.
      es: |
        XOR pedía una característica que inventamos nosotros. Ahora las inventarán otras neuronas, o **unidades**.

        En una **capa densa**, varias unidades leen las mismas entradas, y lo que dan alimenta a la capa siguiente. Las
        anteriores a la salida son **ocultas**: ninguna etiqueta dice qué deben dar.

        El conjunto es un **perceptrón multicapa**, o MLP.
    show:
      - network: {run: net.at(0), maps: false}

  - id: parameters
    title: {en: Shapes and sizes, es: Formas y tamaños}
    text:
      en: |
        A layer of H units turns N rows of D numbers into N rows of H:

            (N, D) → (N, H)

        Each unit has D weights and a bias. These are the **parameters**.
      es: |
        Una capa de H unidades convierte N filas de D números en N filas de H:

            (N, D) → (N, H)

        Cada unidad tiene D pesos y un sesgo. Son los **parámetros**.
    show:
      - table:
          title: &architecture "{{ widths | join(' → ') }}"
          each: range(widths | length - 1)
          columns:
            - &in {title: {en: In, es: Entra}, text: "({{ net.train.n }}, {{ widths[i] }})"}
            - &out {title: {en: Out, es: Sale}, text: "({{ net.train.n }}, {{ widths[i + 1] }})"}
            - title: {en: Parameters, es: Parámetros}
              text: "{{ '?' if i else layer_parameters(i) }}"
          note:
            en: "XOR has N = {{ net.train.n }} rows."
            es: "XOR tiene N = {{ net.train.n }} filas."
    question:
      ask: {en: "How many has this whole network?", es: "¿Cuántos tiene toda esta red?"}
      number:
        answer: net.parameters
        decimals: 0
        slips:
          - value: net.parameters - sum(widths[1:])
            feedback:
              en: Those are the weights. Add a bias per unit.
              es: Esos son los pesos. Suma un sesgo por unidad.
          - value: net.parameters - sum(widths[2:])
            feedback: {en: The later units have biases too., es: Las demás unidades también tienen sesgo.}
          - value: net.parameters - layer_parameters(2)
            feedback: {en: The output unit counts too., es: La unidad de salida también cuenta.}
        hint:
          en: A layer has (D + 1) × H. Add up all three.
          es: Una capa tiene (D + 1) × H. Suma las tres.
    reveal:
      text:
        en: |
          Each layer has (D + 1) × H, which makes {{ net.parameters }} in all. N plays no part: the same weights serve
          every row.

          Nobody could set so many by hand. We will use gradient descent, which nudges each one against the slope of
          the loss, a number for how wrong the network is.
        es: |
          Cada capa tiene (D + 1) × H: en total, {{ net.parameters }}. N no influye, pues los mismos pesos sirven para
          todas las filas.

          Nadie ajustaría tantos a mano. Usaremos el descenso de gradiente, que mueve cada uno contra la pendiente de la
          pérdida, la medida de cuánto falla la red.
      show:
        - table:
            title: *architecture
            each: range(widths | length - 1)
            columns: [*in, *out, {title: {en: Parameters, es: Parámetros}, value: layer_parameters(i)}]
            rows: [[Total, "", "{{ net.parameters }}"]]
    claims: ["net.parameters == sum(each(layer_parameters, range(3)))"]

  - id: flat-step
    title: {en: The step has to go, es: Adiós al escalón}
    text:
      en: |
        What a unit does to its z is its **activation**. Ours has been the step. Move along it and watch its slope,
        which is how fast it changes.
      es: |
        Lo que una unidad hace con su z es su **activación**. La nuestra era el escalón. Recórrelo y mira su
        pendiente: a qué ritmo cambia.
    show:
      - plot:
          title: {en: The step, es: El escalón}
          variable: z
          x: &range {from: -5, to: 5}
          y: {from: -0.5, to: 1.5}
          curves: [{y: step(z), label: {en: step, es: escalón}}]
          cursor: z
          tangent: true
          decimals: 0
    knobs:
      - {set: z, values: [-4, -3, -2, -1, -0.25, 0.25, 1, 2, 3, 4]}
    question:
      ask: {en: "Why can descent not train it?", es: "¿Por qué no sirve para el descenso?"}
      choices:
        - text: {en: Its output is never negative, es: Su salida nunca es negativa}
          feedback:
            en: That does no harm. Look at what a nudge to z changes.
            es: Eso no estorba. Mira qué cambia al empujar un poco z.
        - text: {en: It rises far too steeply, es: Sube demasiado deprisa}
          feedback:
            en: It is steep only at z = 0. What about everywhere else?
            es: Solo es empinado en z = 0. ¿Y en todo lo demás?
        - text: {en: It is flat almost everywhere, es: Es plano en casi todas partes}
          right: true
      explain:
        en: |
          Its slope is 0 everywhere but at the jump. Slopes multiply along a chain, so every weight behind a step gets
          a slope of 0, and no hint of which way to move.
        es: |
          Su pendiente es 0 salvo en el salto. En una cadena las pendientes se multiplican, así que los pesos anteriores
          reciben 0 y no saben hacia dónde ir.

  - id: activations
    title: {en: Activations with a slope, es: Activaciones con pendiente}
    text:
      en: |
        The **sigmoid**, σ, is a smooth step from 0 to 1. **tanh** has that shape from −1 to 1. **ReLU** keeps a
        positive z and turns the rest to 0.

            {{ ['σ(z) = 1 / (1 + exp(−z))', 'tanh(z) = 2σ(2z) − 1', 'ReLU(z) = max(0, z)'][shape] }}
      es: |
        La **sigmoide**, σ, es un escalón suave de 0 a 1. **tanh** tiene esa forma, de −1 a 1. **ReLU** conserva un z
        positivo y anula el resto.

            {{ ['σ(z) = 1 / (1 + exp(−z))', 'tanh(z) = 2σ(2z) − 1', 'ReLU(z) = max(0, z)'][shape] }}
    show:
      - plot:
          title: "{{ ['σ', 'tanh', 'ReLU'][shape] }}"
          variable: z
          x: *range
          y: {from: "[0, -1, 0][shape]", to: "[1, 1, 5][shape]"}
          curves:
            - {y: activate(z), label: {en: value, es: valor}}
            - {y: activation_slope(z), label: {en: slope, es: pendiente}}
          cursor: z
          note:
            en: "{{ 'exp(z) is 2.718… to the power z.' if shape == 0 else '' }}"
            es: "{{ 'exp(z) es 2.718… elevado a z.' if shape == 0 else '' }}"
    knobs:
      - set: shape
        label: {en: activation, es: activación}
        values: [0, 1, 2]
        captions: [{en: sigmoid, es: sigmoide}, tanh, ReLU]
      - &z {set: z, range: [-5, 5, 0.5]}
    goal:
      ask:
        en: Find a place where the slope is under 0.02.
        es: Busca un lugar con pendiente menor que 0.02.
      when: activation_slope(z) < 0.02
      done:
        en: All three have flat stretches, where a unit learns little or nothing.
        es: Las tres tienen tramos llanos, donde una unidad aprende poco o nada.
      solution: {shape: 1, z: 3}

  - id: affine
    title: {en: "Why bend at all?", es: "¿Hace falta doblar?"}
    text:
      en: |
        Why not pass each sum on unchanged? That "activation" is the **identity**. Try it with one input and two hidden
        units:

            h₁ = x + 1    h₂ = x − 1
            z = 2h₁ − 3h₂
      es: |
        ¿Y si pasamos cada suma tal cual? Esa «activación» es la **identidad**. Probemos con una entrada y dos unidades
        ocultas:

            h₁ = x + 1    h₂ = x − 1
            z = 2h₁ − 3h₂
    show:
      - plot:
          title: {en: The two hidden units, es: Las dos unidades ocultas}
          x: &inputs {from: -4, to: 4}
          curves: [{y: x + 1, label: h₁}, {y: x - 1, label: h₂}]
    question:
      predict: true
      ask: {en: "What shape is z against x?", es: "¿Qué forma tiene z frente a x?"}
      choices:
        - text: {en: A line with two corners, es: Una línea con dos codos}
          feedback:
            en: A corner has to come from somewhere, and nothing here has one.
            es: Un codo tiene que salir de algún sitio, y aquí nada lo tiene.
        - text: {en: A line with a single slope, es: Una línea de pendiente fija}
          right: true
        - text: {en: "A curve, like a parabola", es: "Una curva, como una parábola"}
          feedback:
            en: x is only ever multiplied by weights, never by itself.
            es: x solo se multiplica por pesos, nunca por sí misma.
    reveal:
      text:
        en: |
          With the identity, z is just −x + 5. Anything of the form w·x + b is **affine**, and a stack of affine
          layers does no more than one, however deep. Now give the units an activation that bends.
        es: |
          Con la identidad, z se queda en −x + 5. Lo que tiene la forma w·x + b es **afín**, y muchas capas afines
          equivalen a una sola. Prueba ahora una activación que doble la recta.
      show:
        - plot:
            title: z = 2h₁ − 3h₂
            x: *inputs
            y: {from: -2, to: 10}
            curves: [{y: stack(x), label: z}]
    knobs:
      - set: bend
        label: {en: activation, es: activación}
        values: [0, 1, 2]
        captions: [{en: identity, es: identidad}, tanh, ReLU]
    claims: ["bend > 0 or each(stack, [-4, 0, 4]) == [9, 5, 1]"]

  - id: logit
    title: {en: "Logit, probability, label", es: "Logit, probabilidad, etiqueta"}
    set: {z: -2}
    text:
      en: |
        The output unit's z is the **logit**. A sigmoid turns it into p, the probability of class 1. We answer 1 if
        p ≥ 0.5.

            z = {{ z }} → p = {{ sigmoid(z) | fixed(3) }} → {{ step(z) }}

        Losses are worked out from the logit, as p can round to exactly 0 or 1.
      es: |
        El z de la salida es el **logit**. Una sigmoide lo convierte en p, la probabilidad de la clase 1. Respondemos 1
        si p ≥ 0.5.

            z = {{ z }} → p = {{ sigmoid(z) | fixed(3) }} → {{ step(z) }}

        La pérdida se calcula con el logit, pues p puede redondearse a 0 o 1.
    show:
      - plot:
          title: p = σ(z)
          variable: z
          x: *range
          y: {from: 0, to: 1}
          curves: [{y: sigmoid(z), label: p}]
          segments: [{from: [-5, 0.5], to: [5, 0.5], stroke: dotted}]
          cursor: z
    knobs: [*z]
    goal:
      ask: {en: Find the lowest logit that answers 1., es: Busca el menor logit que responde 1.}
      when: z == 0
      done:
        en: "So p ≥ 0.5 is just z ≥ 0: our old step."
        es: "Así que p ≥ 0.5 es z ≥ 0: el escalón de siempre."
      solution: {z: 0}

  - id: train
    title: {en: XOR at last, es: "Por fin, XOR"}
    text:
      en: |
        Here is our {{ widths | join('→') }} network with tanh, fed only x₁ and x₂. It starts from random weights. Each
        epoch makes one update from all four rows, with a form of gradient descent called Adam.

        Watch the boundary bend. Stronger colour means p is nearer 0 or 1. After {{ net.epochs_run }} updates, every
        row is right.

        Press **x** to take this run to the lab, where you can change anything.
      es: |
        Esta es la red {{ widths | join('→') }} con tanh, que solo recibe x₁ y x₂. Parte de pesos al azar. Cada época
        hace una actualización con las cuatro filas, mediante un descenso de gradiente llamado Adam.

        Mira cómo se curva la frontera. A más color, más cerca está p de 0 o de 1. Tras {{ net.epochs_run }}
        actualizaciones, acierta todo.

        Con **x** te la llevas al laboratorio, donde puedes cambiarlo todo.
    show:
      - boundary: {run: net, errors: true}
      - table:
          each: net.train.x
          columns:
            - x₁
            - x₂
            - {title: logit, value: net.logits(row), decimals: 2}
            - {title: p, value: net.probabilities(row), decimals: 4}
            - {title: "y", value: "net.train.y[i]"}
    play: {runs: [net], seconds: 30}
    claims: [net.train.errors == 0]

  - id: units
    title: {en: What the hidden units do, es: Qué hacen las unidades ocultas}
    text:
      en: |
        Each small map is one hidden unit's output, over the same square.

        A unit of layer 1 is a single neuron, so it can only draw a straight edge. None of them solves XOR.

        Turn to layer 2. Its units weigh those edges together, and make bands and corners. These are the features that
        the network found for itself.
      es: |
        Cada mapa es la salida de una unidad oculta sobre el mismo cuadrado.

        Una unidad de la capa 1 es una sola neurona: solo traza un borde recto. Ninguna resuelve XOR.

        Pasa a la capa 2. Sus unidades combinan esos bordes en franjas y esquinas. Son las características que la red
        ha encontrado sola.
    show:
      - units: {run: net, layer: layer}
    play: {runs: [net], seconds: 12}
    knobs:
      - {set: layer, label: {en: hidden layer, es: capa oculta}, values: [1, 2]}

  - id: keeps-falling
    title: {en: After the last mistake, es: Tras el último fallo}
    text:
      en: |
        From epoch {{ solved_at }} on, accuracy is 100%. A perceptron would stop there, but this run has
        {{ net.epochs_run - solved_at }} epochs to go.
      es: |
        Desde la época {{ solved_at }}, la exactitud es del 100 %. Un perceptrón pararía ahí, pero aún quedan
        {{ net.epochs_run - solved_at }} épocas.
    show:
      - curves: {run: net, of: accuracy, x: {to: 100}}
    question:
      predict: true
      ask: {en: "What does the loss do in them?", es: "¿Qué hace la pérdida en ellas?"}
      choices:
        - text: {en: It keeps on going down, es: Sigue bajando más y más}
          right: true
        - text: {en: It stays at zero, es: Se queda en cero}
          feedback:
            en: A p of 0.51 for a 1 counts as right, and is still far from 1.
            es: Dar p = 0.51 a un 1 es acertar, pero queda lejos de 1.
        - text: {en: It stalls where it is, es: Se estanca donde está}
          feedback:
            en: Updates follow the slope, whether or not there are mistakes.
            es: Las actualizaciones siguen la pendiente, haya fallos o no.
    reveal:
      text:
        en: |
          The loss falls from {{ net.history[solved_at - 1].train_loss | fixed }} to {{ net.train.loss | fixed(4) }}.
          Accuracy asks only which side p is on, and the loss asks how close it is.

          On this **log axis**, equal distances divide by the same factor, so small values stay visible.
        es: |
          La pérdida baja de {{ net.history[solved_at - 1].train_loss | fixed }} a {{ net.train.loss | fixed(4) }}. La
          exactitud mira de qué lado cae p; la pérdida, cuánto se acerca.

          En este **eje logarítmico**, distancias iguales dividen por lo mismo, y así se ven los valores pequeños.
      show:
        - curves: {run: net, log: true, checkpoint: false}
    claims: ["net.train.loss < net.history[999].train_loss < net.history[solved_at - 1].train_loss / 100"]

  - id: invention
    title: {en: Between the corners, es: Entre las esquinas}
    text:
      en: |
        The star marks the centre, where this network's p is **{{ middle | fixed(4) }}**. The seed picks its starting
        weights. Try a few.
      es: |
        La estrella marca el centro, donde esta red da una p de **{{ middle | fixed(4) }}**. La semilla sortea sus pesos
        iniciales. Prueba varias.
    show:
      - boundary: {run: net, marks: [{at: [0.5, 0.5]}]}
    knobs:
      - {set: net.model.seed, values: [42, 3, 10, 1, 4, 12]}
    question:
      ask: {en: "What does that p tell you?", es: "¿Qué te dice esa p?"}
      choices:
        - text: {en: What this run made up, es: Lo que esta red se inventó}
          right: true
        - text: {en: How often the centre is a 1, es: Cuántas veces el centro es 1}
          feedback:
            en: No row lies there, and another seed gives another p.
            es: Ahí no hay ninguna fila, y otra semilla da otra p.
        - text: {en: What XOR is at the centre, es: Cuánto vale XOR en el centro}
          feedback:
            en: XOR has four rows. It says nothing about the centre.
            es: XOR tiene cuatro filas. No dice nada del centro.
      explain:
        en: |
          The data pins down four corners, and the rest is invention. A number between 0 and 1 need not be
          **calibrated**, which would mean that 0.8 comes true 80% of the time.
        es: |
          Los datos fijan cuatro esquinas; el resto es invención. Un número entre 0 y 1 no tiene por qué estar
          **calibrado**: que un 0.8 se cumpla el 80 % de las veces.
    claims: [net.train.errors == 0, "reseeded.probabilities([0.5, 0.5]) > 0.99"]

  - id: twins
    title: {en: "Why start at random?", es: "¿Por qué empezar al azar?"}
    text:
      en: |
        It would be tidier to start every parameter at {{ twins.experiment.model.init.equal }}. Then all the units of a
        layer begin alike.
      es: |
        Sería más ordenado empezar con todos los parámetros en {{ twins.experiment.model.init.equal }}. Así, las
        unidades de cada capa nacen iguales.
    show:
      - units: twins
    play: {runs: [twins], seconds: 10}
    question:
      predict: true
      ask: {en: "What will training do to them?", es: "¿Qué les hará el entrenamiento?"}
      choices:
        - text: {en: Slowly set them apart, es: Diferenciarlas poco a poco}
          feedback:
            en: Nothing in the update can tell one from another.
            es: Nada en la actualización distingue una de otra.
        - text: {en: Leave them where they are, es: Dejarlas como están}
          feedback:
            en: They do have slopes, so they move.
            es: Sí tienen pendiente, así que se mueven.
        - text: {en: Move them all alike, es: Moverlas todas igual}
          right: true
    reveal:
      text:
        en: |
          Equal units have equal slopes, get equal updates, and stay equal. These {{ hidden[0] }} do the work of one,
          and the run ends with {{ twins.kept.train.errors }} row wrong. A random start gives each unit a job of its
          own.
        es: |
          Unidades iguales tienen pendientes iguales, se corrigen igual y siguen iguales. Estas {{ hidden[0] }} valen
          por una, y la red acaba fallando {{ twins.kept.train.errors }} fila. El azar da a cada unidad su tarea.
    claims: [distinct_units(twins) == 1, twins.train.errors == 1, "twins.layers[0] != twins.at(0).layers[0]"]

  - id: limits
    title: {en: What this shows, es: Qué demuestra esto}
    text:
      en: |
        Hidden layers with an activation can learn a boundary that no single neuron can draw. That does not show that
        the network generalises, or that it needed {{ net.parameters }} parameters.
      es: |
        Unas capas ocultas con activación aprenden una frontera imposible para una sola neurona. Eso no demuestra que
        la red generalice, ni que necesitara {{ net.parameters }} parámetros.
    show:
      - boundary: {run: small, errors: true}
    knobs:
      - {set: small.model.hidden, values: [[1], [2], [3], [4], [8]]}
      - {set: small.model.seed, values: [42, 1, 2, 3, 4, 5, 6, 7]}
    goal:
      ask: {en: Solve XOR with as few units as you can., es: Resuelve XOR con el mínimo de unidades.}
      when: small.train.errors == 0 and small.experiment.model.hidden == [2]
      done:
        en: |
          Two units and {{ small.parameters }} parameters. Now try other seeds: some get stuck. Spare units make a
          solution easier to find.
        es: |
          Dos unidades y {{ small.parameters }} parámetros. Prueba otras semillas: algunas se atascan. Con unidades de
          sobra es más fácil acertar.
      solution: {small.model.hidden: [2]}
    claims: [stuck.train.errors > 0]
