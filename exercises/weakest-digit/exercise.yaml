id: weakest-digit
title: {en: The weakest digit, es: El dígito más débil}
summary:
  en: Find the digit that the network misses most, and try one thing to help it.
  es: Encuentra el dígito que más falla la red y prueba una forma de ayudarlo.
after: digits
intro:
  en: |
    A good overall accuracy can hide one digit that is often missed. A digit's *recall* is the share of its pictures that the network recognises.

    You will find the digit with the lowest validation recall, and try one way of helping it:

    - **a class weight**, so that its mistakes count for more;
    - **shifted copies** of training pictures, moved by a pixel;
    - **other hidden layers**, in place of 64 and 32 units.

    It may not work. An idea that fails, honestly reported, earns full marks. The test set stays sealed throughout.
  es: |
    Una buena exactitud puede esconder un dígito que se falla mucho. El *recall* de un dígito es la fracción de sus imágenes que la red reconoce.

    Busca el de menor recall de validación y prueba una ayuda:

    - **un peso de clase**, para que sus errores cuenten más;
    - **copias desplazadas** un píxel de las imágenes de entrenamiento;
    - **otras capas ocultas**, en lugar de 64 y 32 unidades.

    Una idea fallida, contada con honradez, saca la nota máxima. La prueba sigue sellada.
preview:
  set: {train.epochs: 1}
  show:
    - images: {run: preview, count: 10}

variants: {count: 32, vary: [split.seed]}

define:
  before: baseline.validation.recall
  after: changed.validation.recall
  is_weakest(digit): digit in range(10) and before[digit] == min(before)
  weight(digit): (changed.experiment.train.class_weights or {})[digit | string] | default(1)
  copies: changed.experiment.train.augment
  is_copied(digit): copies.shift > 0 and (not copies.classes or digit in copies.classes)
  is_helped(digit): 1 if is_weakest(digit) and (weight(digit) > min(each(weight, range(10))) or is_copied(digit)) else 0
  # Among tied digits, the one that the student names.
  weakest: results.weakest if results.weakest is defined and is_weakest(results.weakest) else argmin(before)

base:
  data: {kind: digits}
  split: {seed: 42, stratify_test: false}
  scale: {divide: 16}
  model: {kind: mlp, hidden: [64, 32], activation: tanh, seed: 42}
  train: {optimizer: adam, learning_rate: 0.001, epochs: 500, batch: 200, patience: 40}

hypothesis:
  lowest:
    ask:
      en: The network gets from 94 to 99 pictures in 100 right. How low will its worst digit's recall be, from 0 to 1?
      es: La red acierta entre 94 y 99 imágenes de cada 100. ¿Hasta dónde bajará el recall de su peor dígito, entre 0 y 1?
    answer: range
    widest: 0.1
    outcome: min(before)
  effect:
    ask:
      en: Decide which of the three ways you will try. With it, that digit's validation recall will be…
      es: Decide cuál de las tres formas vas a probar. Con ella, el recall de validación de ese dígito será…
    answer: comparison
    outcome: after[weakest] - before[weakest]

experiments:
  text:
    en: |
      Run once with nothing changed, to find the weakest digit. Then make your one change.

      To weigh the digit 4 three times as much, write `{4: 3}`. For shifted copies of it, set the shift to 1 and the digits to `[4]`.
    es: |
      Ejecuta una vez sin cambiar nada, para encontrar el dígito más débil. Luego haz tu único cambio.

      Para que el 4 pese el triple, escribe `{4: 3}`. Para copiarlo desplazado, pon el desplazamiento a 1 y los dígitos a `[4]`.
  runs:
    baseline: {title: {en: The lesson's network, es: La red de la lección}}
    changed:
      title: {en: Your change, es: Tu cambio}
      may_set:
        - {set: train.class_weights, label: {en: class weights, es: pesos de clase}, values: [null, {"4": 3}]}
        - {set: train.augment.shift, label: {en: shift, es: desplazamiento}, values: [0, 1]}
        - {set: train.augment.classes, label: {en: digits to copy, es: dígitos a copiar}, values: [[], [4]]}
        - model.hidden
  budget: {epochs: 500, parameters: 20000}
  show:
    - table:
        title: {en: Validation recall, es: Recall de validación}
        each: range(10)
        columns:
          - {title: {en: digit, es: dígito}}
          - {title: {en: rows, es: filas}, value: "baseline.validation.support[i]"}
          - {title: {en: before, es: antes}, value: "before[i]", decimals: 3}
          - {title: {en: after, es: después}, value: "after[i]", decimals: 3}
        rows:
          - [{en: errors, es: errores}, "", "{{ baseline.validation.errors }}", "{{ changed.validation.errors }}"]
    - confusion: {run: baseline, highlight: argmin(before), title: {en: Before, es: Antes}}
    - confusion: {run: changed, highlight: argmin(before), title: {en: After, es: Después}}

method:
  one_factor:
    title: {en: You try one way at a time, es: Pruebas una sola forma cada vez}
    varies: [train.class_weights, train.augment, model.hidden]
    feedback:
      en: Use class weights, shifted copies or other layers, and leave the other two as they were.
      es: Usa pesos de clase, copias desplazadas u otras capas, y deja las otras dos cosas como estaban.
  takes_effect:
    title: {en: Your change really alters the training, es: Tu cambio altera de verdad el entrenamiento}
    holds: abs(changed.validation.loss - baseline.validation.loss) > 0.000001
    feedback:
      en: Both runs came out the same. A weight of 1 changes nothing, and nor do copies with a shift of 0.
      es: Las dos ejecuciones han salido iguales. Un peso de 1 no cambia nada, ni tampoco las copias con desplazamiento 0.
  aimed:
    title: {en: A weight or a copy goes to the weakest digit, es: El peso o las copias van al dígito más débil}
    holds: changed.experiment.model != baseline.experiment.model or sum(each(is_helped, range(10))) > 0
    feedback:
      en: Look for the smallest recall in the column “before”, and give that digit the larger weight or the copies.
      es: Busca el menor recall de la columna «antes», y dale a ese dígito el peso mayor o las copias.

results:
  weakest:
    ask:
      en: Which digit had the lowest validation recall before your change? If several tie, name any of them.
      es: ¿Qué dígito tenía el menor recall de validación antes de tu cambio? Si empatan varios, di cualquiera.
    answer: integer
    measured: argmin(before)
    accept: is_weakest(answer)
    snapshot: true
    feedback:
      en: Look for the smallest number in the column “before”.
      es: Busca el número más pequeño de la columna «antes».
  recall:
    ask:
      en: What is that digit's recall, before and after?
      es: ¿Cuál es el recall de ese dígito, antes y después?
    answer: proportion
    decimals: 3
    entries: &both [{en: before, es: antes}, {en: after, es: después}]
    measured: ["before[weakest]", "after[weakest]"]
    points: 2
    feedback:
      en: Read both from the same row, even if another digit is now the weakest.
      es: Lee los dos en la misma fila, aunque ahora el más débil sea otro dígito.
  errors:
    ask:
      en: Helping one digit can cost the others. How many validation errors were there in all?
      es: Ayudar a un dígito puede perjudicar a los demás. ¿Cuántos errores de validación hubo en total?
    answer: integer
    entries: *both
    measured: [baseline.validation.errors, changed.validation.errors]
    feedback:
      en: They are on the table's last line.
      es: Están en la última línea de la tabla.

conclusion:
  reason:
    ask:
      en: The lesson showed you the test set's errors as pictures. Why may those not guide a change like yours?
      es: La lección te enseñó los errores de prueba como imágenes. ¿Por qué no deben guiar un cambio como el tuyo?
    points: 2
    choices:
      a:
        text:
          en: The test set is too small to say which digit is weak.
          es: La prueba es demasiado pequeña para decir qué dígito es débil.
        feedback:
          en: It has 360 rows, just as many as the validation set that you did use. The difference lies in the job that each one has.
          es: Tiene 360 filas, tantas como la validación que sí has usado. La diferencia está en el papel de cada una.
      b:
        text:
          en: A change chosen to fix those rows would be scored on those same rows, so the test would flatter it.
          es: Un cambio elegido para arreglar esas filas se mediría con esas mismas filas, así que la prueba lo favorecería.
        right: true
      c:
        text:
          en: They may, as long as no test row is ever trained on.
          es: Sí pueden, siempre que no se entrene con ninguna fila de prueba.
        feedback:
          en: Gradients are not the only way into a model. What you learn from those pictures gets in through your decisions.
          es: Los gradientes no son la única vía de entrada a un modelo. Lo que aprendes de esas imágenes entra a través de tus decisiones.
      d:
        text:
          en: Test pictures are harder than the others, so their errors are not typical.
          es: Las imágenes de prueba son más difíciles que las demás, así que sus errores no son típicos.
        feedback:
          en: The rows were dealt out at random, so no part is harder by design.
          es: Las filas se repartieron al azar, así que ninguna parte es más difícil a propósito.

hints:
  hypothesis:
    - en: Each digit has about 36 validation pictures, so one miss costs it about 0.03 of recall. The errors will not be spread evenly.
      es: Cada dígito tiene unas 36 imágenes de validación, así que un fallo le cuesta unos 0.03 de recall. Los errores no se repartirán por igual.
  experiments:
    - en: In a first run with nothing changed, the columns “before” and “after” are the same. Note the digit with the smallest number.
      es: En una primera ejecución sin cambios, las columnas «antes» y «después» son iguales. Fíjate en el dígito con el número más pequeño.
    - en: The simplest change is a class weight. In place of `none`, write that digit and a weight of 3, in braces.
      es: El cambio más sencillo es un peso de clase. En lugar de `none`, escribe ese dígito y un peso de 3, entre llaves.
  conclusion:
    - en: Suppose that you tuned the network until every test error was gone. What would a test accuracy of 100% then tell you?
      es: Supón que retocas la red hasta que desaparecen todos los errores de prueba. ¿Qué te diría entonces una exactitud de prueba del 100 %?
