id: neuron
title: {en: One neuron, es: Una neurona}
summary:
  en: Weights, a bias and a step are enough to make a decision. You set them by hand.
  es: Unos pesos, un sesgo y un escalón bastan para decidir. Aquí los ajustas a mano.

runs:
  alarm:
    data: {kind: and}
    split: none
    scale: none
    model: {kind: neuron, weights: [0.5, 0.5], threshold: 1}
  gate:
    data: {kind: and}
    split: none
    scale: none
    model: {kind: neuron, weights: "=[w1, w2]", bias: =b}

values: {door: 0, night: 0, w1: 0.5, w2: 0.5, b: -1}

define:
  readings: [[0, 0], [1, 0.98], [1, 1]]
  total(x): dot(alarm.weights, x)
  sum_now: total([door, night])
  z_now: alarm.logits([door, night])
  verdict(run, i): "'✓' if run.train.predicted[i] == run.train.y[i] else '✗'"

steps:
  - id: decision
    title: {en: A small decision, es: Una decisión pequeña}
    text:
      en: |
        A neural network is made of **neurons**, and each does one small job: it turns a few numbers into an answer.

        Ours will run a shop's alarm, which should ring when the door is open *and* it is night. With 1 for yes and
        0 for no, this **truth table** lists every case.

        Press **→** to go on. **←** brings you back.
      es: |
        Una red neuronal está hecha de **neuronas**, y cada una hace algo muy simple: convierte unos números en una
        respuesta.

        La nuestra llevará la alarma de una tienda, que debe sonar si la puerta está abierta *y* es de noche. Con 1
        para sí y 0 para no, esta **tabla de verdad** recoge todos los casos.

        Pulsa **→** para seguir y **←** para volver.
    show:
      - table:
          title: {en: "When should it ring?", es: "¿Cuándo debe sonar?"}
          each: alarm.train.x
          columns:
            - title: {en: Door open, es: Abierta}
            - title: {en: Night, es: De noche}
            - {title: {en: Ring, es: Sonar}, value: "alarm.train.y[i]"}
          note:
            en: "This rule is called AND: 1 only when both are 1."
            es: "Esta regla se llama AND («y»): da 1 solo si ambas son 1."
    claims: ["alarm.train.y == [0, 0, 0, 1]"]

  - id: weights
    title: {en: Weigh and add, es: Pesar y sumar}
    set: {door: 1}
    text:
      en: |
        The two facts are the neuron's **inputs**, x₁ and x₂. It multiplies each by a **weight**, which says how much
        that input counts, and adds them up. Both our weights are {{ alarm.weights[0] }}:

            {{ alarm.weights[0] }} × {{ door }} + {{ alarm.weights[1] }} × {{ night }} = {{ sum_now }}
      es: |
        Esos dos datos son las **entradas**, x₁ y x₂. La neurona multiplica cada una por un **peso**, que dice cuánto
        cuenta, y las suma. Aquí ambos pesos valen {{ alarm.weights[0] }}:

            {{ alarm.weights[0] }} × {{ door }} + {{ alarm.weights[1] }} × {{ night }} = {{ sum_now }}
    show:
      - bars:
          title: {en: What each input adds, es: Lo que aporta cada entrada}
          values: "multiply(alarm.weights, [door, night]) + [sum_now]"
          labels: [{en: door, es: puerta}, {en: night, es: noche}, {en: sum, es: suma}]
          decimals: 1
          highlight: 2
    knobs: &inputs
      - {set: door, label: {en: x₁ door open, es: x₁ puerta abierta}, values: [0, 1]}
      - {set: night, label: {en: x₂ night, es: x₂ de noche}, values: [0, 1]}
    goal:
      ask:
        en: Make the sum reach 1. Press **Tab** to take the knobs below. **↑ ↓** pick one and **← →** turn it.
        es: Haz que la suma llegue a 1. Pulsa **Tab** para tomar los controles. **↑ ↓** eligen uno y **← →** lo giran.
      when: sum_now >= 1
      done:
        en: It took both inputs. Press **Tab** again to let go of the knobs, then **→**.
        es: Han hecho falta las dos. Pulsa **Tab** otra vez para soltar los controles, y luego **→**.
      solution: {night: 1}
    claims: ["alarm.weights[0] == alarm.weights[1]"]

  - id: threshold
    title: {en: A threshold, es: Un umbral}
    text:
      en: |
        The neuron **fires**, which means it answers 1, when its sum reaches a **threshold**. Ours is
        {{ -alarm.bias }}.

        Choose with **↑ ↓** and **Enter**. A wrong prediction costs nothing.
      es: |
        La neurona **se activa**, es decir, responde 1, cuando la suma alcanza un **umbral**. El nuestro es
        {{ -alarm.bias }}.

        Elige con **↑ ↓** e **Intro**. Fallar una predicción no resta nada.
    show:
      - table:
          each: alarm.train.x
          columns:
            - x₁
            - x₂
            - &sum {title: {en: Sum, es: Suma}, value: total(row), decimals: 1}
            - {title: {en: Answer, es: Respuesta}, text: "?"}
      - bars: &sums
          title:
            en: "Each row's sum. The threshold is {{ -alarm.bias }}"
            es: "La suma de cada fila. El umbral es {{ -alarm.bias }}"
          values: each(total, alarm.train.x)
          labels: ["0, 0", "0, 1", "1, 0", "1, 1"]
          decimals: 1
    question:
      predict: true
      ask: {en: "In which rows will it fire?", es: "¿En qué filas se activará?"}
      choices:
        - text: {en: "None: no sum passes 1", es: "En ninguna: nada supera el 1"}
          feedback:
            en: Reaching the threshold is enough. The sum need not pass it.
            es: Basta con alcanzar el umbral; no hace falta superarlo.
        - text: {en: "The last: its sum is 1", es: "En la última: su suma es 1"}
          right: true
        - text: {en: "Three: one input is enough", es: "En tres: basta una entrada"}
          feedback:
            en: One input alone gets only halfway to the threshold.
            es: Una entrada sola se queda a medio camino del umbral.
    reveal:
      text:
        en: |
          Only the last row fires: the alarm we wanted. Warren McCulloch and Walter Pitts described neurons like this
          in 1943. Nothing here was learned: we *designed* it, by choosing three numbers.
        es: |
          Solo se activa la última: la alarma que queríamos. Warren McCulloch y Walter Pitts describieron neuronas así
          en 1943. Aquí nada se ha aprendido: la hemos *diseñado* eligiendo tres números.
      show:
        - table:
            each: alarm.train.x
            columns: [x₁, x₂, *sum, {title: {en: Answer, es: Respuesta}, value: "alarm.predict(row)"}]
            highlight: 3
        - bars: *sums
    claims: ["alarm.train.predicted == [0, 0, 0, 1]"]

  - id: bias
    title: {en: The bias and the step, es: El sesgo y el escalón}
    text:
      en: |
        Asking whether the sum reaches {{ -alarm.bias }} is the same as adding {{ alarm.bias }} and asking whether it
        reaches 0. That added number is the **bias**, b. With weights w₁ and w₂, the total is

            z = w₁x₁ + w₂x₂ + b

        or w·x + b for short. A **step** then gives 1 when z ≥ 0, and 0 otherwise.
      es: |
        Ver si la suma llega a {{ -alarm.bias }} es lo mismo que añadirle {{ alarm.bias }} y ver si llega a 0. Ese
        número añadido es el **sesgo**, b. Con pesos w₁ y w₂, el total es

            z = w₁x₁ + w₂x₂ + b

        o, abreviado, w·x + b. Después, un **escalón** da 1 si z ≥ 0, y 0 si no.
    show:
      - plot:
          title: "z = {{ sum_now }} + {{ alarm.bias | term }} = {{ z_now }}"
          variable: z
          x: {from: -1.5, to: 1.5}
          y: {from: 0, to: 1}
          curves: [{y: step(z), label: {en: step, es: escalón}}]
          cursor: z_now
          decimals: 0
    knobs: *inputs

  - id: by-hand
    title: {en: Your turn, es: Te toca}
    set: {w1: 2, w2: -1, b: -0.5}
    text:
      en: |
        Here is another neuron. Its second weight is negative, so that input counts *against* firing. In the
        drawing, ŷ ("y hat") stands for its answer.

        Type a number and press **Enter**. You can skip any question with **s**.
      es: |
        Esta es otra neurona. Su segundo peso es negativo: esa entrada cuenta *en contra*. En el dibujo, ŷ («y gorro»)
        es su respuesta.

        Escribe un número y pulsa **Intro**. Con **s** puedes saltarte cualquier pregunta.
    show:
      - network:
          title: &drawing {en: "Inputs, weights and bias", es: "Entradas, pesos y sesgo"}
          run: gate
          stage: weights
          row: 3
          decimals: 1
    question:
      ask:
        en: With weights {{ w1 }} and {{ w2 }} and bias {{ b }}, what is z when both inputs are 1?
        es: Con pesos {{ w1 }} y {{ w2 }} y sesgo {{ b }}, ¿cuánto vale z si ambas entradas son 1?
      number:
        answer: gate.logits([1, 1])
        decimals: 1
        slips:
          - value: w1 + w2
            feedback: {en: The bias is still to be added., es: Falta sumar el sesgo.}
          - value: w1 + w2 - b
            feedback:
              en: The bias is added, and this one is negative.
              es: El sesgo se suma, y este es negativo.
          - value: w1 - w2 + b
            feedback:
              en: The second weight is negative, so it lowers z.
              es: El segundo peso es negativo, así que resta.
        hint:
          en: Multiply each input by its weight, then add the bias.
          es: Multiplica cada entrada por su peso y suma el sesgo.
    reveal:
      text:
        en: |
          Two products and the bias:

              {{ w1 }} × 1 + {{ w2 | term }} × 1 + {{ b | term }} = {{ gate.logits([1, 1]) }}

          That is at least 0, so the neuron fires. Every neuron in this course starts with this same sum.
        es: |
          Dos productos y el sesgo:

              {{ w1 }} × 1 + {{ w2 | term }} × 1 + {{ b | term }} = {{ gate.logits([1, 1]) }}

          No es menor que 0, así que la neurona se activa. Todas las neuronas del curso empiezan por esta misma suma.
      show:
        - network: {title: *drawing, run: gate, stage: forward, row: 3, decimals: 1}
    claims: ["gate.predict([1, 1]) == 1"]

  - id: boundary
    title: {en: A neuron draws a line, es: Una neurona traza una recta}
    text:
      en: |
        Back to the alarm. Take x₁ and x₂ as coordinates, and each row of the table is a point. Its shape shows the
        answer we want, its **label**. The background takes the colour of the neuron's own answer
        there.

        The answer changes where z = 0. That straight line is the **boundary**. Ours runs right through (1, 1), and a
        point on the line fires.

        Press **z** to enlarge any chart.
      es: |
        Volvamos a la alarma. Con x₁ y x₂ como coordenadas, cada fila es un punto. Su forma indica la respuesta que
        queremos, su **etiqueta**. El fondo toma el color de lo que responde allí
        la neurona.

        La respuesta cambia donde z = 0. Esa recta es la **frontera**. La nuestra pasa por (1, 1), y justo en la recta
        la neurona se activa.

        Pulsa **z** para ampliar un gráfico.
    show: [{boundary: alarm}]
    claims: ["alarm.logits([1, 1]) == 0"]

  - id: slide
    title: {en: What the bias does, es: Qué hace el sesgo}
    text:
      en: The weights stay as they are, and we raise the bias from {{ b }} towards 0.
      es: Dejamos los pesos como están y subimos el sesgo desde {{ b }} hacia 0.
    show: [{boundary: gate}]
    question:
      predict: true
      ask: {en: "What will the line do?", es: "¿Qué hará la recta?"}
      choices:
        - text: {en: "Turn around (1, 1)", es: "Girar en torno a (1, 1)"}
          feedback:
            en: The bias adds the same amount to z everywhere, so it cannot tilt the line.
            es: El sesgo suma lo mismo a z en todas partes, así que no puede inclinarla.
        - text: {en: "Slide away from (0, 0)", es: "Alejarse de (0, 0)"}
          feedback:
            en: A higher bias raises every z, so the side that fires grows.
            es: Con más sesgo sube z en todas partes, y crece el lado que se activa.
        - text: {en: "Slide towards (0, 0)", es: "Acercarse a (0, 0)"}
          right: true
        - text: {en: Stay where it is now, es: Quedarse donde está}
          feedback:
            en: The line lies where z = 0, and the bias is part of z.
            es: La recta está donde z = 0, y el sesgo forma parte de z.
    reveal:
      text:
        en: |
          Try it with the knob. The line slides and never turns. The higher the bias, the less the inputs have to
          add for the neuron to fire.
        es: |
          Pruébalo con el control. La recta se desplaza sin girar. Cuanto mayor es el sesgo, menos tienen que aportar
          las entradas para activar la neurona.
    knobs:
      - &bias {set: b, label: {en: bias b, es: sesgo b}, range: [-2, 2, 0.25]}

  - id: or
    title: {en: From AND to OR, es: De AND a OR}
    set: {gate.data.kind: or}
    text:
      en: |
        A new rule, **OR**: answer 1 when *at least one* input is 1. Rules like AND and OR are called **gates**.

        In the table, y is the label and ŷ is the neuron's answer. The chart rings any point where they
        differ.
      es: |
        Otra regla, **OR** («o»): responde 1 si *al menos una* entrada es 1. Las reglas como AND y OR se llaman
        **puertas lógicas**.

        En la tabla, la columna y es la etiqueta; ŷ, la respuesta de la neurona. El gráfico rodea los puntos donde
        no coinciden.
    show: &workbench
      - boundary: {run: gate, errors: true}
      - table:
          each: gate.train.x
          columns:
            - x₁
            - x₂
            - {title: z, value: gate.logits(row), decimals: 2}
            - {title: ŷ, value: gate.predict(row)}
            - {title: "y", value: "gate.train.y[i]"}
            - {title: "", text: "{{ verdict(gate, i) }}"}
    knobs: [*bias]
    goal:
      ask:
        en: Slide the line until all four rows are right.
        es: Desplaza la recta hasta acertar las cuatro filas.
      when: gate.train.errors == 0
      done:
        en: The same weights, and another gate. One input is now enough to fire.
        es: "Los mismos pesos y otra puerta: ahora basta una entrada."
      solution: {b: -0.5}

  - id: turn
    title: {en: What the weights do, es: Qué hacen los pesos}
    set:
      gate.data: {kind: table, x: [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [0, 0, 1, 0]}
      w1: 1
      b: -0.75
    text:
      en: |
        Changing a weight *turns* the line. With w₂ at 0 it stands upright, as x₂ no longer matters.

        The shop wants a doorbell too. It should ring when the door is open, x₁, but not at night, x₂.
      es: |
        Cambiar un peso *gira* la recta. Con w₂ a 0 queda vertical, porque x₂ deja de importar.

        La tienda quiere también un timbre que suene con la puerta abierta, x₁, pero no de noche, x₂.
    show: *workbench
    knobs:
      - &first {set: w1, label: {en: weight w₁, es: peso w₁}, range: [-2, 2, 0.25]}
      - &second {set: w2, label: {en: weight w₂, es: peso w₂}, range: [-2, 2, 0.25]}
    goal:
      ask: {en: Turn the line until the table is right., es: Gira la recta hasta acertar toda la tabla.}
      when: gate.train.errors == 0
      done:
        en: Night now counts against ringing, as its weight is negative.
        es: "Ahora la noche cuenta en contra: su peso es negativo."
      solution: {w2: -0.5}

  - id: nor
    title: {en: Design one yourself, es: Diseña una tú}
    set: {gate.data.kind: nor}
    text:
      en: |
        **NOR** is the opposite of OR: it answers 1 only when both inputs are 0.

        Start with that row. When both inputs are 0, which of the three numbers decides z? If you get lost, **r** puts
        the knobs back.
      es: |
        **NOR** es lo contrario de OR: responde 1 solo si ambas entradas son 0.

        Empieza por esa fila. Con las dos entradas a 0, ¿cuál de los tres números decide z? Si te pierdes, **r**
        restaura los controles.
    show: *workbench
    knobs: [*first, *second, *bias]
    goal:
      ask: {en: Get all four rows right., es: Acierta las cuatro filas.}
      when: gate.train.errors == 0
      done:
        en: It fires by itself, and either input silences it. Many other settings work too.
        es: Se activa sola, y cualquier entrada la apaga. Valen muchos otros ajustes.
      solution: {w1: -0.5, w2: -0.5, b: 0.25}

  - id: not-a-probability
    title: {en: "How sure is it?", es: "¿Está segura?"}
    text:
      en: Suppose the alarm's sensors could give any reading from 0 to 1. Here are three.
      es: Supón que los sensores de la alarma dan cualquier lectura entre 0 y 1. Aquí tienes tres.
    show:
      - table:
          each: readings
          columns:
            - {title: x₁, decimals: 2}
            - {title: x₂, decimals: 2}
            - {title: z, value: alarm.logits(row), decimals: 2}
            - {title: ŷ, value: alarm.predict(row)}
          highlight: 1
      - plot:
          title: {en: The three on the step, es: Las tres en el escalón}
          variable: z
          x: {from: -1.5, to: 1.5}
          curves: [{y: step(z), label: ŷ}]
          series:
            - x: alarm.logits(readings)
              y: alarm.predict(readings)
              label: {en: readings, es: lecturas}
              points: true
              line: false
    question:
      ask:
        en: What does ŷ = 0 tell you in the middle row?
        es: ¿Qué te dice ŷ = 0 en la fila central?
      choices:
        - text: {en: That its z is less than zero, es: Que su z es menor que cero}
          right: true
        - text: {en: That a 1 is very unlikely, es: Que un 1 es poco probable}
          feedback:
            en: The step has only two answers. It measures no chance of anything.
            es: El escalón solo tiene dos respuestas. No mide ninguna probabilidad.
        - text: {en: That it is far from the line, es: Que está lejos de la recta}
          feedback:
            en: "Look at its z: it all but touches the line."
            es: "Mira su z: casi toca la recta."
      explain:
        en: |
          A near miss and a clear no get the same 0. The answer names a side of the line. It is not a **probability**,
          a number from 0 to 1 for how likely something is.
        es: |
          Un «casi» y un no rotundo reciben el mismo 0. La respuesta indica un lado de la recta. No es una
          **probabilidad**, un número entre 0 y 1 que dice cuánto cabe esperar algo.
    claims: ["alarm.predict(readings) == [0, 0, 1]", "alarm.logits(readings[1]) > -0.02"]

  - id: limits
    title: {en: What we have so far, es: Lo que tenemos}
    set: {b: -0.75}
    text:
      en: |
        A neuron works out z = w·x + b and answers 1 when z ≥ 0. The weights turn its boundary and the bias slides it.

        That shows three numbers can hold a rule. It shows no learning: *you* found the numbers. In the next lesson
        the neuron finds them itself.

        Press **g** whenever a word escapes you.
      es: |
        Una neurona calcula z = w·x + b y responde 1 si z ≥ 0. Los pesos giran su frontera y el sesgo la desplaza.

        Tres números pueden guardar una regla. Pero no ha habido aprendizaje: los encontraste *tú*. En la próxima
        lección los buscará la neurona.

        Pulsa **g** si olvidas una palabra.
    show:
      - boundary:
          run: gate
          vector: true
          note:
            en: The weights, as an arrow, point to the side that fires.
            es: Los pesos, como flecha, apuntan al lado que se activa.
    knobs: [*first, *second, *bias]
