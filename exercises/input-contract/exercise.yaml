id: input-contract
title: {en: The input contract, es: El contrato de entrada}
summary:
  en: Reload a saved model, forget to scale its pixels, and see what accuracy hides.
  es: Recarga un modelo, olvida escalar sus píxeles y mira qué esconde la exactitud.
after: saving
intro:
  en: |
    The digits network was trained on pixels divided by 16, so every input that it has met lies between 0 and 1.

    You save it and send it to a colleague. They load the weights correctly, but feed it raw pixels, from 0 to 16. Nothing crashes: the shapes all fit.

    We will do both things, a faithful reload and one that leaves out ÷16, and compare each with the original on the validation rows. This is debugging, so the test set stays sealed.
  es: |
    La red de dígitos se entrenó con píxeles divididos entre 16, así que todas las entradas que ha visto están entre 0 y 1.

    La guardas y se la envías a otra persona. Carga bien los pesos, pero le da píxeles sin escalar, de 0 a 16. No salta ningún error: todas las formas encajan.

    Haremos las dos cosas, una recarga fiel y otra que omite el ÷16, y compararemos cada una con la original en las filas de validación. Esto es depurar, así que la prueba sigue sellada.
preview:
  set: {train.epochs: 1}
  show:
    - images: {run: preview, count: 10}

variants: {count: 32, vary: [split.seed]}

define:
  faithful: net.reloaded
  raw: faithful.rescaled('none')
  changed(other): sum(differ(other.validation.predicted, net.validation.predicted))
  moved(other): max(abs(subtract(other.validation.logits, net.validation.logits)))

base:
  data: {kind: digits}
  split: {seed: 42, stratify_test: false}
  scale: {divide: 16}
  model: {kind: mlp, hidden: [64, 32], activation: tanh, seed: 42}
  train: {optimizer: adam, learning_rate: 0.001, epochs: 500, batch: 200, patience: 40}

hypothesis:
  identical:
    ask:
      en: After a faithful save and reload, will every logit be exactly the same as before?
      es: Tras guardar y recargar fielmente, ¿serán todos los logits exactamente iguales que antes?
    answer: yes_no
    outcome: moved(faithful) == 0
  accuracy:
    ask:
      en: The original's validation accuracy is between 0.94 and 0.99. What will it be without ÷16, from 0 to 1?
      es: La exactitud de validación de la original está entre 0.94 y 0.99. ¿Cuál será sin el ÷16, entre 0 y 1?
    answer: range
    widest: 0.2
    outcome: raw.validation.accuracy

experiments:
  text:
    en: |
      The network trains once. It is then written out as a model file and read back, and the copy is given the validation rows twice: divided by 16, and raw. There is nothing for you to set.
    es: |
      La red se entrena una vez. Después se escribe como archivo de modelo y se vuelve a leer, y la copia recibe las filas de validación dos veces: divididas entre 16 y sin escalar. No tienes que ajustar nada.
  runs:
    net: {title: {en: The original, es: La original}}
  show:
    - table:
        title: {en: On the validation rows, es: En las filas de validación}
        each: [net, faithful, raw]
        columns:
          - &which {text: {en: "{{ ['original', 'reloaded', 'without ÷16'][i] }}", es: "{{ ['original', 'recargada', 'sin ÷16'][i] }}"}}
          - {title: {en: accuracy, es: exactitud}, value: row.validation.accuracy, decimals: 3}
          - {title: {en: loss, es: pérdida}, value: row.validation.loss, decimals: 3}
    - table:
        title: {en: Against the original, es: Frente a la original}
        each: [net, faithful, raw]
        columns:
          - *which
          - {title: {en: labels, es: etiquetas}, value: changed(row)}
          - {title: logit, value: moved(row), decimals: 2}
        note:
          en: "Labels: how many of {{ net.validation.n }} predictions changed. Logit: the largest change in any."
          es: "Etiquetas: cuántas de {{ net.validation.n }} predicciones cambian. Logit: el mayor cambio en uno."
    - plot:
        title: {en: The logit of the digit 3 in each row, es: El logit del dígito 3 en cada fila}
        x: {name: original}
        y: {name: {en: without ÷16, es: sin ÷16}}
        series:
          - {x: "net.validation.logits | map(attribute='3')", y: "raw.validation.logits | map(attribute='3')", line: false, points: true}
        note: {en: The same function would give a straight line., es: La misma función daría una línea recta.}

results:
  accuracy:
    ask:
      en: What is the validation accuracy of the original, and without ÷16?
      es: ¿Cuál es la exactitud de validación de la original, y sin el ÷16?
    answer: proportion
    decimals: 3
    entries: [original, {en: without ÷16, es: sin ÷16}]
    measured: [net.validation.accuracy, raw.validation.accuracy]
    snapshot: true
    points: 2
    feedback:
      en: Both are in the first table.
      es: Las dos están en la primera tabla.
  changed:
    ask:
      en: How many predictions change without ÷16?
      es: ¿Cuántas predicciones cambian sin el ÷16?
    answer: integer
    measured: changed(raw)
    snapshot: true
    feedback:
      en: This is not the change in the number of errors. Look in the second table.
      es: No es el cambio en el número de errores. Mira la segunda tabla.
  moved:
    ask:
      en: What is the largest change in a logit, for each copy?
      es: ¿Cuál es el mayor cambio de un logit en cada copia?
    entries: [{en: reloaded, es: recargada}, {en: without ÷16, es: sin ÷16}]
    measured: [moved(faithful), moved(raw)]
    snapshot: true
    points: 2
    feedback:
      en: Read the last column of the second table.
      es: Lee la última columna de la segunda tabla.

conclusion:
  reason:
    ask:
      en: Your colleague measures the accuracy, finds it close to yours, and says that all is well. What do you answer?
      es: La otra persona mide la exactitud, la ve parecida a la tuya y dice que todo va bien. ¿Qué le respondes?
    points: 2
    choices:
      a:
        text:
          en: They are right. If the accuracy is about the same, so is the model.
          es: Tiene razón. Si la exactitud es casi la misma, el modelo también.
        feedback:
          en: Accuracy counts the hits, and not which ones they are. Look at how many predictions changed, and at the logits.
          es: La exactitud cuenta los aciertos, no cuáles son. Mira cuántas predicciones han cambiado, y los logits.
      b:
        text:
          en: They are right. Multiplying every pixel by 16 multiplies every logit by 16, so the largest stays the largest.
          es: Tiene razón. Multiplicar cada píxel por 16 multiplica cada logit por 16, así que el mayor sigue siendo el mayor.
        feedback:
          en: Then no prediction would have changed. The biases are not multiplied, and tanh flattens large inputs.
          es: Entonces no habría cambiado ninguna predicción. Los sesgos no se multiplican, y tanh aplana las entradas grandes.
      c:
        text:
          en: Saving lost some precision in the weights, and that is what changed the predictions.
          es: Al guardar se perdió precisión en los pesos, y eso cambió las predicciones.
        feedback:
          en: The faithful reload read the same file. How far did its logits move?
          es: La recarga fiel leyó el mismo archivo. ¿Cuánto se movieron sus logits?
      d:
        text:
          en: It is a different function, whatever its accuracy. The scale is part of the model, and comparing logits shows when it is missing.
          es: Es otra función, tenga la exactitud que tenga. La escala forma parte del modelo, y comparar logits delata cuándo falta.
        right: true

hints:
  hypothesis:
    - en: A model file keeps every bit of every weight. As for raw pixels, what does tanh give for 0.5 and for 8? Does the sign survive?
      es: Un archivo de modelo conserva cada bit de cada peso. Y con píxeles sin escalar, ¿qué da tanh para 0.5 y para 8? ¿Se conserva el signo?
  results:
    - en: The first table scores each version against the labels. The second compares each with the original, and uses no labels at all.
      es: La primera tabla puntúa cada versión frente a las etiquetas. La segunda compara cada una con la original, sin usar las etiquetas reales.
  conclusion:
    - en: If five hits turn into misses and five misses into hits, what happens to the accuracy?
      es: Si cinco aciertos pasan a ser fallos y cinco fallos pasan a ser aciertos, ¿qué le ocurre a la exactitud?
