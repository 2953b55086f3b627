id: loss-race
title: {en: A race between losses, es: Una carrera entre pérdidas}
summary:
  en: MSE against cross-entropy, from a confidently wrong start.
  es: ECM contra entropía cruzada, desde un error muy confiado.
after: losses
intro:
  en: |
    Here is the smallest learner there is: one example, whose label is y = 1, and one number to learn, the logit z.

    It starts at z = {{ start }}, so it is wrong and very sure of itself. Each step moves z against the slope of the loss:

    `z ← z − rate × ∂L/∂z`

    One copy learns with MSE and one with cross-entropy. The finish line is z ≥ 0, where the prediction turns right.
  es: |
    Este es el aprendiz más pequeño que existe: un ejemplo, con etiqueta y = 1, y un solo número que aprender, el logit z.

    Empieza en z = {{ start }}: se equivoca y está muy seguro. Cada paso mueve z contra la pendiente de la pérdida:

    `z ← z − tasa × ∂L/∂z`

    Una copia aprende con ECM y otra con entropía cruzada. La meta es z ≥ 0, donde la predicción pasa a ser correcta.
show:
  - table:
      title: {en: At the start, es: Al empezar}
      columns: ["", ""]
      rows:
        - [y, 1]
        - [z, "{{ start }}"]
        - [ŷ = σ(z), "{{ sigmoid(start) | fixed(6) }}"]
        - [{en: "∂L/∂z, MSE", es: "∂L/∂z, ECM"}, 2(ŷ − y)ŷ(1 − ŷ)]
        - [{en: "∂L/∂z, cross-ent.", es: "∂L/∂z, e. cruzada"}, ŷ − y]

variants:
  count: 32
  pick:
    start: [-6, -4.1, -5.3, -6.5, -4.6, -5.8, -7, -4.3, -5.5, -6.7, -4.8, -6.1, -4, -5.2, -6.4, -4.5, -5.7, -6.9, -4.2, -5.4, -6.6, -4.7, -5.9, -7.1, -5, -6.2, -4.4, -5.6, -6.8, -4.9, -6.3, -5.1]

define:
  steps(run): run.history | selectattr('train_accuracy') | map(attribute='epoch') | first | default(none)

base:
  # With x = 0 the weight has no part to play, and z is the bias.
  data: {kind: table, x: [[0]], y: [1]}
  split: none
  scale: none
  model: {kind: mlp, hidden: []}
  train: {optimizer: sgd, learning_rate: 0.5, epochs: 100, batch: full}

hypothesis:
  winner:
    ask:
      en: With the same learning rate, which copy reaches z ≥ 0 in fewer steps?
      es: Con la misma tasa de aprendizaje, ¿qué copia llega a z ≥ 0 en menos pasos?
    choices:
      a: {text: {en: The one with MSE., es: La del ECM.}}
      b: {text: {en: The one with cross-entropy., es: La de la entropía cruzada.}}
      c: {text: {en: They tie., es: Empatan.}}
    outcome: "'a' if steps(squared) < steps(crossed) else 'b' if steps(crossed) < steps(squared) else 'c'"
  times:
    ask:
      en: How many times as many steps will the slower one take?
      es: ¿Cuántas veces más pasos necesitará la más lenta?
    answer: range
    widest: 40
    outcome: max(steps(squared), steps(crossed)) / min(steps(squared), steps(crossed))

experiments:
  text:
    en: |
      Give each copy a learning rate and a budget of steps. Make it a fair race, and long enough for both to finish.

      If one has not arrived, come back and allow more steps.
    es: |
      Da a cada copia una tasa de aprendizaje y un presupuesto de pasos. Que la carrera sea justa y dure lo bastante para que terminen las dos.

      Si una no ha llegado, vuelve y concede más pasos.
  runs:
    squared:
      title: {en: MSE, es: ECM}
      set: {train.loss: mse}
      compute: &start
        model.init: "{'given': [{'weights': [[0]], 'biases': [start]}]}"
      may_set: &budget
        - {set: train.learning_rate, range: [0.1, 2, 0.1]}
        - {set: train.epochs, label: {en: steps, es: pasos}}
    crossed:
      title: {en: Cross-entropy, es: Entropía cruzada}
      set: {train.loss: cross_entropy}
      compute: *start
      may_set: *budget
  show:
    - table:
        title: {en: The race, es: La carrera}
        each: [squared, crossed]
        columns:
          - {text: {en: "{{ ['MSE', 'cross-entropy'][i] }}", es: "{{ ['ECM', 'e. cruzada'][i] }}"}}
          - {title: {en: to z ≥ 0, es: a z ≥ 0}, text: {en: "{{ steps(row) or 'not yet' }}", es: "{{ steps(row) or 'aún no' }}"}}
          - {title: {en: last z, es: z final}, value: "row.train.logits[0]", decimals: 2}
    - plot:
        title: {en: "ŷ at each step; the finish is at 0.5", es: "ŷ en cada paso; la meta está en 0.5"}
        x: {name: {en: step, es: paso}}
        y: {from: 0, to: 1}
        series:
          - {x: "pluck(squared.history, 'epoch')", y: "subtract(1, sqrt(pluck(squared.history, 'train_loss')))", label: {en: MSE, es: ECM}}
          - {x: "pluck(crossed.history, 'epoch')", y: "exp(multiply(-1, pluck(crossed.history, 'train_loss')))", label: {en: cross-entropy, es: e. cruzada}}

method:
  rates:
    title: {en: Both copies have the same learning rate, es: Las dos copias tienen la misma tasa}
    equal: [train.learning_rate]
    feedback:
      en: With different rates you cannot tell whether the loss or the rate won the race.
      es: Con tasas distintas no puedes saber si la carrera la ganó la pérdida o la tasa.
  budgets:
    title: {en: Both have the same budget of steps, es: Las dos tienen el mismo presupuesto de pasos}
    equal: [train.epochs]
    feedback:
      en: Give the faster copy as many steps as the slower one needs.
      es: Da a la copia rápida tantos pasos como necesite la lenta.
  finished:
    title: {en: Both reach z ≥ 0, es: Las dos llegan a z ≥ 0}
    holds: steps(squared) and steps(crossed)
    feedback:
      en: One copy ran out of steps. Allow both more, or raise both rates, and run again.
      es: Una copia se quedó sin pasos. Concede más a las dos, o sube las dos tasas, y ejecuta de nuevo.

results:
  steps:
    ask:
      en: How many steps did each copy take to reach z ≥ 0?
      es: ¿Cuántos pasos necesitó cada copia para llegar a z ≥ 0?
    answer: integer
    entries: [{en: MSE, es: ECM}, {en: cross-entropy, es: e. cruzada}]
    measured: [steps(squared), steps(crossed)]
    points: 2
    feedback:
      en: Report the step at which each arrived, not its budget.
      es: Anota el paso en el que llegó cada una, no su presupuesto.
  slopes:
    ask:
      en: Work out the slope ∂L/∂z of each loss at the start, with its sign.
      es: Calcula la pendiente ∂L/∂z de cada pérdida al empezar, con su signo.
    entries: [{en: MSE, es: ECM}, {en: cross-entropy, es: e. cruzada}]
    decimals: 3
    worked: ["mse_slope(start, 1)", "cross_entropy_slope(start, 1)"]
    snapshot: true
    points: 2
    feedback:
      en: Put ŷ and y = 1 into the two formulas. Since ŷ is below y, both slopes are negative.
      es: Sustituye ŷ e y = 1 en las dos fórmulas. Como ŷ es menor que y, las dos pendientes son negativas.

conclusion:
  reason:
    ask:
      en: Why is the slower copy so slow to get going?
      es: ¿Por qué le cuesta tanto arrancar a la copia lenta?
    points: 2
    choices:
      a:
        text:
          en: Its slope carries the factor ŷ(1 − ŷ), which is nearly 0 whenever the prediction is confident, right or wrong.
          es: Su pendiente lleva el factor ŷ(1 − ŷ), que es casi 0 siempre que la predicción es confiada, acierte o no.
        right: true
      b:
        text:
          en: Its loss is small at the start, so it has little to correct.
          es: Su pérdida es pequeña al empezar, así que tiene poco que corregir.
        feedback:
          en: At the start (ŷ − y)² is almost 1, the worst that it can be. A step follows the slope of the loss, not its height.
          es: Al empezar, (ŷ − y)² vale casi 1, lo peor posible. Un paso sigue la pendiente de la pérdida, no su altura.
      c:
        text:
          en: It starts in a local minimum, and has to climb out.
          es: Empieza en un mínimo local y tiene que salir de él.
        feedback:
          en: Its loss falls at every step, so there is nothing to climb. The ground is nearly flat, but it does lead down.
          es: Su pérdida baja en cada paso, así que no hay nada que subir. El terreno es casi llano, pero va cuesta abajo.
  batch:
    ask:
      en: On this lone example, a far higher rate would rescue MSE. Why would that not work on a batch of examples?
      es: Con este único ejemplo, una tasa mucho mayor rescataría al ECM. ¿Por qué no serviría con un lote de ejemplos?
    points: 2
    choices:
      a:
        text:
          en: Averaging over the batch divides the slope, and no rate can make up for that.
          es: Promediar sobre el lote divide la pendiente, y ninguna tasa puede compensarlo.
        feedback:
          en: Dividing every slope by the same number is just what a higher rate can undo. Think of examples whose slopes differ from each other.
          es: Dividir todas las pendientes por el mismo número es justo lo que una tasa mayor sí deshace. Piensa en ejemplos con pendientes distintas entre sí.
      b:
        text:
          en: It would work. The two losses differ only by a constant factor.
          es: Sí serviría. Las dos pérdidas solo se diferencian en un factor constante.
        feedback:
          en: The ratio of the two slopes is 2 at z = 0. Compare that with the ratio of the two that you worked out.
          es: El cociente entre las dos pendientes es 2 en z = 0. Compáralo con el de las dos que has calculado.
      c:
        text:
          en: The rate multiplies every example's slope alike. Near misses would still outweigh gross errors, and would now overshoot.
          es: La tasa multiplica por igual la pendiente de cada ejemplo. Los fallos leves seguirían pesando más que los graves, y ahora se pasarían de largo.
        right: true

hints:
  hypothesis:
    - en: The two slopes differ by the factor 2ŷ(1 − ŷ). About how large is it at the start, and at ŷ = 0.5?
      es: Las dos pendientes se diferencian en el factor 2ŷ(1 − ŷ). ¿Cuánto vale más o menos al empezar, y en ŷ = 0.5?
    - en: The gap between them narrows as z rises, so the ratio of steps is several times smaller than the ratio of the first slopes.
      es: La diferencia se acorta a medida que z sube, así que el cociente de pasos es varias veces menor que el de las pendientes iniciales.
  experiments:
    - en: A rate of 0.5 and 2000 steps for each are enough from any start that this exercise gives.
      es: Una tasa de 0.5 y 2000 pasos para cada una bastan desde cualquier inicio de este ejercicio.
  results:
    - en: ŷ − y is ŷ − 1. For MSE, multiply that by 2ŷ(1 − ŷ), which is very nearly 2ŷ.
      es: ŷ − y es ŷ − 1. Para el ECM, multiplícalo por 2ŷ(1 − ŷ), que es casi igual a 2ŷ.
  conclusion:
    - en: Picture a batch of two, one at z = {{ start }} and one at z = −1. Under MSE, which pulls harder? Does any rate change that?
      es: Imagina un lote de dos, uno en z = {{ start }} y otro en z = −1. Con ECM, ¿cuál tira más fuerte? ¿Lo cambia alguna tasa?
