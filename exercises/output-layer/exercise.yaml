id: output-layer
title: {en: The output layer by hand, es: La capa de salida a mano}
summary:
  en: Softmax, cross-entropy and their gradient, on logits too large for a computer.
  es: Softmax, entropía cruzada y su gradiente, con logits enormes.
after: softmax
intro:
  en: |
    A network has given these logits for three examples and three classes. You are its output layer.

    `pₖ = exp(zₖ) / Σ exp(zⱼ)`

    `L = −ln p(true class)`

    Some logits are huge. A 32-bit float overflows just short of exp(89), so the formulas cannot be used as they stand.

    Have some paper or a calculator at hand.
  es: |
    Una red ha dado estos logits para tres ejemplos y tres clases. Tú eres su capa de salida.

    `pₖ = exp(zₖ) / Σ exp(zⱼ)`

    `L = −ln p(clase verdadera)`

    Algunos logits son enormes. Un número de 32 bits se desborda antes de exp(89), así que las fórmulas no sirven tal cual.

    Ten a mano papel o una calculadora.
show:
  - table:
      title: Logits
      each: logits
      columns:
        - {title: {en: row, es: fila}, value: i + 1}
        - {title: A, value: "row[0]"}
        - {title: B, value: "row[1]"}
        - {title: C, value: "row[2]"}
        - {title: {en: true, es: real}, value: "'ABC'[labels[i]]"}

variants:
  count: 32
  pick:
    lead: [2, 3, 4, -1]
    gap: [1, 2, 3, -2]
    label: [0, 2]

define:
  logits: [[lead, 0, 1], [1000, 1000 + gap, 999], [600, 0, 599 + gap]]
  labels: [label, 0, 1]
  shifted(z): subtract(z, max(z))
  total(z): sum(exp(shifted(z)))

hypothesis:
  shift:
    ask:
      en: Subtract row 2's largest logit from all three. What happens to that row's probabilities?
      es: Resta a los tres logits de la fila 2 el mayor de ellos. ¿Qué les pasa a sus probabilidades?
    choices:
      a: {text: {en: They stay exactly the same., es: Se quedan exactamente igual.}}
      b: {text: {en: "They keep their order, but even out.", es: "Conservan el orden, pero se igualan un poco."}}
      c: {text: {en: The largest one drops to 0., es: La mayor baja a 0.}}
    outcome: "'a'"
  worst:
    ask:
      en: In row 3 the true class is far behind. About how large is that row's loss?
      es: En la fila 3 la clase verdadera va muy por detrás. ¿Cuánto vale más o menos la pérdida de esa fila?
    choices:
      a: {text: {en: "1, the most that a loss can be.", es: "1, lo máximo que puede valer una pérdida."}}
      b: {text: {en: Some hundreds., es: Unos cientos.}}
      c: {text: {en: Infinite., es: Es infinita.}}
    outcome: "'b'"

experiments:
  text:
    en: |
      Nothing is trained here. The next page does the tedious part: it subtracts each row's largest logit m, takes the exponentials, and adds them up into S.

      The rest is yours:

      `pₖ = exp(zₖ − m) / S`

      `L = ln S − (z(true) − m)`
    es: |
      Aquí no se entrena nada. La página siguiente hace lo tedioso: resta a cada fila su mayor logit m, calcula las exponenciales y las suma en S.

      El resto es cosa tuya:

      `pₖ = exp(zₖ − m) / S`

      `L = ln S − (z(real) − m)`
  show:
    - table:
        title: exp(z − m)
        each: logits
        columns:
          - {title: {en: row, es: fila}, value: i + 1}
          - {title: A, value: "exp(shifted(row))[0]", decimals: 4}
          - {title: B, value: "exp(shifted(row))[1]", decimals: 4}
          - {title: C, value: "exp(shifted(row))[2]", decimals: 4}
    - table:
        title: {en: Their sum, es: Su suma}
        each: logits
        columns:
          - {title: {en: row, es: fila}, value: i + 1}
          - {title: m, value: max(row)}
          - {title: S, value: total(row), decimals: 4}
          - {title: ln S, value: ln(total(row)), decimals: 4}

results:
  small:
    ask:
      en: What are row 1's probabilities? Each is exp(z − m) / S.
      es: ¿Cuáles son las probabilidades de la fila 1? Cada una es exp(z − m) / S.
    answer: proportion
    entries: &classes [A, B, C]
    worked: softmax(logits[0])
    snapshot: true
    feedback: &divide
      en: Divide each of the row's exponentials by its S. The three should add up to 1.
      es: Divide cada exponencial de la fila por su S. Las tres deben sumar 1.
  huge:
    ask:
      en: And those of row 2, with its huge logits?
      es: ¿Y las de la fila 2, con sus logits enormes?
    answer: proportion
    entries: *classes
    worked: softmax(logits[1])
    snapshot: true
    feedback: *divide
  losses:
    ask:
      en: What is each row's loss? Use L = ln S − (z − m), with the z of the true class.
      es: ¿Cuál es la pérdida de cada fila? Usa L = ln S − (z − m), con el z de la clase real.
    entries: [{en: row 1, es: fila 1}, {en: row 2, es: fila 2}, {en: row 3, es: fila 3}]
    worked:
      - ln(total(logits[0])) - shifted(logits[0])[labels[0]]
      - ln(total(logits[1])) - shifted(logits[1])[labels[1]]
      - ln(total(logits[2])) - shifted(logits[2])[labels[2]]
    snapshot: true
    points: 2
    feedback:
      en: Take the logit of the true class, which need not be the largest. z − m is never positive, so no loss is below ln S.
      es: Toma el logit de la clase real, que no tiene por qué ser el mayor. z − m nunca es positivo, así que ninguna pérdida baja de ln S.
  mean_loss:
    ask:
      en: What is the cross-entropy of the whole batch?
      es: ¿Cuál es la entropía cruzada del lote entero?
    decimals: 1
    recalls: [losses]
    worked: mean(ln(each(total, logits))) - mean(shifted(logits[0])[labels[0]], shifted(logits[1])[labels[1]], shifted(logits[2])[labels[2]])
    snapshot: true
    feedback:
      en: It is the mean of the three losses, not their sum.
      es: Es la media de las tres pérdidas, no su suma.
  gradient:
    ask:
      en: What is ŷ − y for row 3? ŷ is its probabilities, and y is 1 for the true class and 0 for the others.
      es: ¿Cuánto vale ŷ − y en la fila 3? ŷ son sus probabilidades, e y es 1 en la clase real y 0 en las demás.
    entries: *classes
    worked: subtract(softmax(logits[2]), one_hot(labels[2], 3))
    snapshot: true
    points: 2
    feedback:
      en: Work out the row's probabilities, and take 1 from the true class alone. The three should add up to 0.
      es: Calcula las probabilidades de la fila y resta 1 solo a la clase real. Las tres deben sumar 0.

conclusion:
  reasons:
    ask:
      en: Which of these are true?
      es: ¿Cuáles de estas afirmaciones son ciertas?
    answer: choices
    points: 2
    choices:
      a:
        text:
          en: Subtracting m is an approximation, good enough when the logits are large.
          es: Restar m es una aproximación, bastante buena cuando los logits son grandes.
        feedback:
          en: Write exp(z − m) as exp(z) / exp(m), above and below the line. What is left of m?
          es: Escribe exp(z − m) como exp(z) / exp(m), arriba y abajo de la fracción. ¿Qué queda de m?
      b:
        text:
          en: Softmax depends only on the differences between a row's logits.
          es: Softmax solo depende de las diferencias entre los logits de una fila.
        right: true
      c:
        text:
          en: Row 3's loss has to come from its logits. In a float its true class has probability 0, and −ln 0 is infinite.
          es: La pérdida de la fila 3 tiene que salir de sus logits. En coma flotante su clase real tiene probabilidad 0, y −ln 0 es infinito.
        right: true
      d:
        text:
          en: Row 3's loss is huge, so its gradient ŷ − y is huge too.
          es: La pérdida de la fila 3 es enorme, así que su gradiente ŷ − y también lo es.
        feedback:
          en: Look at the gradient that you worked out. Both ŷ and y lie between 0 and 1, however large the loss is.
          es: Mira el gradiente que has calculado. Tanto ŷ como y están entre 0 y 1, por grande que sea la pérdida.

hints:
  hypothesis:
    - en: exp(z − m) is exp(z) / exp(m), and the same m goes into every term of the fraction.
      es: exp(z − m) es exp(z) / exp(m), y el mismo m entra en todos los términos de la fracción.
    - en: In row 3, the true class has a probability of about exp(−600). That is tiny, and it is not 0.
      es: En la fila 3, la clase real tiene una probabilidad de más o menos exp(−600). Es diminuta, pero no es 0.
  results:
    - en: For logits 1, 0, 0 the exponentials are 1, 0.3679, 0.3679 and S is 1.7358. So the probabilities are 0.58, 0.21, 0.21.
      es: Con logits 1, 0, 0 las exponenciales son 1, 0.3679, 0.3679 y S es 1.7358. Las probabilidades son 0.58, 0.21, 0.21.
    - en: In that example, if B is the true class, L = 0.5514 − (0 − 1) = 1.55, and ŷ − y is 0.58, −0.79, 0.21.
      es: En ese ejemplo, si la clase real es B, L = 0.5514 − (0 − 1) = 1.55, e ŷ − y es 0.58, −0.79, 0.21.
  conclusion:
    - en: Test each statement against a number that you have worked out yourself.
      es: Contrasta cada afirmación con un número que hayas calculado tú.
