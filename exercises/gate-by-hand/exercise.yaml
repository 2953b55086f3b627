id: gate-by-hand
title: {en: A gate by hand, es: Una puerta a mano}
summary:
  en: Choose a neuron's weights yourself, then scale them all.
  es: Elige tú los pesos de una neurona y luego escálalos todos.
after: neuron
intro:
  en: |
    A neuron adds up z = w₁x₁ + w₂x₂ + b, and gives 1 when z ≥ 0. Nothing is trained here: you are the one who picks the three numbers.

    Your gate is **{{ gate.name }}**, and the table says what it has to give. Many choices work, and any of them will do.

    Then we multiply all three of your numbers by {{ factor }}, and see what becomes of the gate.
  es: |
    Una neurona suma z = w₁x₁ + w₂x₂ + b y da 1 cuando z ≥ 0. Aquí no se entrena nada: los tres números los eliges tú.

    Tu puerta es **{{ gate.name }}**, y la tabla dice qué tiene que dar. Hay muchas elecciones válidas y sirve cualquiera.

    Después multiplicaremos tus tres números por {{ factor }} para ver qué le pasa a la puerta.
show:
  - table:
      title: "{{ gate.name }}"
      each: corners
      columns: [x₁, x₂, {title: {en: wanted, es: pedido}, value: "gate.table[i]"}]

variants:
  count: 32
  pick:
    gate:
      - {name: NAND, table: [1, 1, 1, 0]}
      - {name: NOR, table: [1, 0, 0, 0]}
      - {name: x₁ AND (NOT x₂), table: [0, 0, 1, 0]}
      - {name: (NOT x₁) OR x₂, table: [1, 1, 0, 1]}
      - {name: OR, table: [0, 1, 1, 1]}
      - {name: (NOT x₁) AND x₂, table: [0, 1, 0, 0]}
      - {name: x₁ OR (NOT x₂), table: [1, 0, 1, 1]}
      - {name: NOT x₂, table: [1, 0, 1, 0]}
    # Powers of two, so that rounding cannot push a z of exactly 0 across the threshold.
    factor: [2, 4, 8, 0.5]

define:
  corners: [[0, 0], [0, 1], [1, 0], [1, 1]]
  flipped: sum(differ(mine.train.predicted, scaled.train.predicted))

base:
  data: {kind: table, x: [[0, 0], [0, 1], [1, 0], [1, 1]]}
  split: none
  scale: none
  model: {kind: neuron, weights: [0, 0], bias: 0}

hypothesis:
  negative_bias:
    ask:
      en: Look at the row where both inputs are 0. Will your bias have to be negative?
      es: Mira la fila en la que las dos entradas valen 0. ¿Tendrá que ser negativo tu sesgo?
    answer: yes_no
    outcome: gate.table[0] == 0
  scaling:
    ask:
      en: What will multiplying w₁, w₂ and b by {{ factor }} do to the four outputs?
      es: ¿Qué les pasará a las cuatro salidas al multiplicar w₁, w₂ y b por {{ factor }}?
    choices:
      a: {text: {en: Some of them will flip., es: Alguna cambiará de valor.}}
      b: {text: {en: "Each 1 will become {{ factor }}.", es: "Cada 1 pasará a ser {{ factor }}."}}
      c: {text: {en: All four will stay as they were., es: Las cuatro se quedarán igual.}}
    outcome: "'c' if flipped == 0 else 'a'"

experiments:
  text:
    en: |
      Pick w₁, w₂ and b for **{{ gate.name }}**. For the inputs 00, 01, 10 and 11 it must give {{ gate.table }}.

      `z = w₁x₁ + w₂x₂ + b` gives 1 when z ≥ 0.

      If a row comes out wrong, come back, change a number and run again. That costs nothing.
    es: |
      Elige w₁, w₂ y b para **{{ gate.name }}**. Para las entradas 00, 01, 10 y 11 debe dar {{ gate.table }}.

      `z = w₁x₁ + w₂x₂ + b` da 1 cuando z ≥ 0.

      Si una fila sale mal, vuelve, cambia un número y ejecuta otra vez. No resta.
  runs:
    mine:
      title: {en: Your neuron, es: Tu neurona}
      compute: {data.y: gate.table}
      may_set:
        - {set: model.weights.0, label: w₁, range: [-20, 20, 0.5]}
        - {set: model.weights.1, label: w₂, range: [-20, 20, 0.5]}
        - {set: model.bias, label: b, range: [-20, 20, 0.5]}
    scaled:
      like: mine
      compute:
        model.weights: multiply(like.model.weights, factor)
        model.bias: like.model.bias * factor
  show:
    - table:
        title: {en: Your neuron, es: Tu neurona}
        each: corners
        columns:
          - x₁
          - x₂
          - {title: z, value: "mine.train.logits[i]", decimals: 2}
          - {title: ŷ, value: "mine.train.predicted[i]"}
          - {title: {en: wanted, es: pedido}, value: "gate.table[i]"}
          - {text: "{{ '✓' if mine.train.predicted[i] == gate.table[i] else '✗' }}"}
    - table:
        title: {en: "All three times {{ factor }}", es: "Los tres por {{ factor }}"}
        each: corners
        columns:
          - x₁
          - x₂
          - {title: z, value: "scaled.train.logits[i]", decimals: 2}
          - {title: ŷ, value: "scaled.train.predicted[i]"}
    - boundary: {run: mine, errors: true, title: {en: Your line, es: Tu recta}}
    - boundary: {run: scaled, title: {en: Scaled, es: Escalada}}

method:
  table:
    title: {en: Your neuron gives all four rows of the table, es: Tu neurona da las cuatro filas de la tabla}
    holds: mine.train.errors == 0
    points: 3
    feedback:
      en: Find a row marked ✗. If it should give 1, its z has to rise to 0 or more; if it should give 0, its z has to drop below 0.
      es: Busca una fila con ✗. Si debe dar 1, su z tiene que subir hasta 0 o más; si debe dar 0, tiene que bajar de 0.

results:
  scaled_z:
    ask:
      en: What is z on each row, after multiplying by {{ factor }}?
      es: ¿Cuánto vale z en cada fila tras multiplicar por {{ factor }}?
    entries: ["z(0, 0)", "z(0, 1)", "z(1, 0)", "z(1, 1)"]
    # The blank neuron has nothing to scale, and four zeros earn nothing.
    measured: scaled.train.logits if max(abs(mine.train.logits)) > 0 else none
    points: 2
    feedback:
      en: Read the z column of the second table, signs included.
      es: Lee la columna z de la segunda tabla, con sus signos.
  flipped:
    ask:
      en: How many of the four outputs ŷ changed?
      es: ¿Cuántas de las cuatro salidas ŷ han cambiado?
    answer: integer
    measured: flipped
    feedback:
      en: Compare the ŷ columns of the two tables, not the z columns.
      es: Compara las columnas ŷ de las dos tablas, no las de z.

conclusion:
  reason:
    ask:
      en: What explains the effect that scaling had on the outputs?
      es: ¿Qué explica el efecto que tuvo el escalado sobre las salidas?
    points: 2
    choices:
      a:
        text:
          en: The factor was too mild. A large enough one would have flipped a row.
          es: El factor era demasiado suave. Uno lo bastante grande habría cambiado alguna fila.
        feedback:
          en: Multiply any of your z values by a million. Has its sign changed?
          es: Multiplica cualquiera de tus z por un millón. ¿Ha cambiado de signo?
      b:
        text:
          en: The step looks only at the sign of z, and a positive factor keeps every sign. The line z = 0 has not moved.
          es: El escalón solo mira el signo de z, y un factor positivo conserva todos los signos. La recta z = 0 no se ha movido.
        right: true
      c:
        text:
          en: The line moved, but happened not to cross any of the four points.
          es: La recta se movió, pero dio la casualidad de que no cruzó ninguno de los cuatro puntos.
        feedback:
          en: The line is made of the points where z = 0. What is z at those same points after scaling?
          es: La recta está hecha de los puntos donde z = 0. ¿Cuánto vale z en esos mismos puntos tras escalar?
      d:
        text:
          en: The neuron's probability of 1 changed, and rounding the output hides it.
          es: La probabilidad de dar 1 cambió, y el redondeo de la salida lo oculta.
        feedback:
          en: There is no probability in this neuron. Its step gives exactly 0 or 1, however far z is from 0.
          es: En esta neurona no hay ninguna probabilidad. Su escalón da exactamente 0 o 1, por lejos que esté z de 0.

hints:
  hypothesis:
    - en: With both inputs at 0 the weights drop out, and z is just b.
      es: Con las dos entradas a 0 los pesos desaparecen, y z es simplemente b.
    - en: Take a z such as −0.5 and multiply it by {{ factor }}. What does the step give before, and after?
      es: Toma un z como −0.5 y multiplícalo por {{ factor }}. ¿Qué da el escalón antes y después?
  experiments:
    - en: The four rows have z = b, then w₂ + b, then w₁ + b, then w₁ + w₂ + b. Settle b first.
      es: Las cuatro filas tienen z = b, luego w₂ + b, luego w₁ + b y luego w₁ + w₂ + b. Decide primero b.
    - en: If switching an input on can turn the output on, give it the weight 1. If it can turn it off, give it −1. If it never matters, 0.
      es: Si encender una entrada puede encender la salida, dale peso 1. Si puede apagarla, dale −1. Si nunca influye, 0.
    - en: With those weights, one of −1.5, −0.5, 0.5 and 1.5 works as the bias. Run it, and read which rows are wrong.
      es: Con esos pesos, uno de −1.5, −0.5, 0.5 y 1.5 sirve como sesgo. Ejecuta y mira qué filas fallan.
  conclusion:
    - en: Put the two z columns side by side. What changed in every row, and what changed in none?
      es: Pon juntas las dos columnas de z. ¿Qué ha cambiado en todas las filas, y qué en ninguna?
