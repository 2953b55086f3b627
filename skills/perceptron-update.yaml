id: perceptron-update
title: {en: A perceptron's update, es: Un paso del perceptrón}
summary:
  en: Predict one row, find the error, and correct the weights and the bias.
  es: Predice una fila, halla el error y corrige los pesos y el sesgo.

draw:
  x: {range: [-3, 3, 1], except: [0], count: 2, distinct: true}
  w: {range: [-0.9, 0.9, 0.1], except: [0], count: 2}
  b: {range: [-0.5, 0.5, 0.1], except: [0]}
  rate: [0.1, 0.2, 0.5]
  y: [0, 1]
  lucky: [true, false, false, false, false]
define:
  moved(by): "[w[0] + by * x[0], w[1] + by * x[1], b + by]"
# Most rows are ones that the perceptron gets wrong.
require: [z != 0, e != 0 or lucky]

text:
  en: |
    A perceptron with η = {{ rate }} meets this row.

        x = ({{ x }})   y = {{ y }}
  es: |
    Un perceptrón con η = {{ rate }} se encuentra con esta fila.

        x = ({{ x }})   y = {{ y }}
show:
  - table:
      columns: ["", {title: {en: Before, es: Antes}}, {title: {en: After, es: Después}}]
      rows:
        - [w₁, "{{ w[0] }}", "{{ blank.after[0] }}"]
        - [w₂, "{{ w[1] }}", "{{ blank.after[1] }}"]
        - [b, "{{ b }}", "{{ blank.after[2] }}"]

parts:
  - id: z
    ask: {en: "What is its sum z on this row?", es: "¿Cuál es su suma z en esta fila?"}
    blanks: [z]
    number:
      answer: dot(w, x) + b
      decimals: 1
      slips:
        - value: dot(w, x)
          feedback: {en: That leaves out the bias., es: Ahí falta el sesgo.}
      hint:
        en: Use the weights from before the update, in z = w₁x₁ + w₂x₂ + b.
        es: Usa los pesos de antes de corregir, en z = w₁x₁ + w₂x₂ + b.
    working:
      - z = {{ w[0] }}×{{ x[0] | term }} + {{ w[1] | term }}×{{ x[1] | term }} + {{ b | term }} = {{ z }}

  - id: e
    ask: {en: "What is the error e?", es: "¿Cuál es el error e?"}
    blanks: [e]
    number:
      answer: y - step(z)
      slips:
        - value: step(z) - y if step(z) != y else none
          feedback: {en: "The error is y − ŷ, with the label first.", es: "El error es y − ŷ, con la etiqueta primero."}
        - value: y - 1 + step(z)
          feedback:
            en: Check ŷ, which is 1 when z ≥ 0 and 0 otherwise.
            es: Revisa ŷ, que vale 1 cuando z ≥ 0 y 0 en otro caso.
      hint:
        en: Pass z through the step to get ŷ, and subtract that from y.
        es: Pasa z por el escalón para obtener ŷ, y réstala de y.
    working:
      - ŷ = {{ step(z) }}
      - e = {{ y }} − {{ step(z) }} = {{ e }}

  - id: after
    ask: {en: Fill in the weights and the bias after this row., es: Completa los pesos y el sesgo después de esta fila.}
    blanks: [w₁, w₂, b]
    number:
      answer: moved(rate * e)
      decimals: 1
      slips:
        - value: moved(-rate * e) if e else none
          feedback:
            en: The correction η × e × x is added, because e already has the right sign.
            es: La corrección η × e × x se suma, porque e ya lleva el signo correcto.
        - value: moved(e) if e else none
          feedback: {en: Each correction is scaled by the rate η., es: Cada corrección se multiplica por la tasa η.}
        - value: "[w[0] + rate * e, w[1] + rate * e, b + rate * e] if e else none"
          feedback:
            en: A weight's correction is also multiplied by its own input.
            es: La corrección de un peso también se multiplica por su propia entrada.
        - value: moved(rate * e)[:2] + [b] if e else none
          feedback: {en: "The bias is corrected too, by η × e.", es: "El sesgo también se corrige, en η × e."}
        - value: none if e else moved(rate)
          feedback:
            en: With e = 0 the row was right, so nothing changes.
            es: Con e = 0 la fila estaba bien, así que nada cambia.
      hint:
        en: Add η × e × x to each weight, and η × e to the bias.
        es: Suma η × e × x a cada peso, y η × e al sesgo.
    working:
      - w₁ ← {{ w[0] }} + {{ rate }}×{{ e | term }}×{{ x[0] | term }} = {{ after[0] }}
      - w₂ ← {{ w[1] }} + {{ rate }}×{{ e | term }}×{{ x[1] | term }} = {{ after[1] }}
      - b ← {{ b }} + {{ rate }}×{{ e | term }} = {{ after[2] }}
