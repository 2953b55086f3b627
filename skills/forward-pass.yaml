id: forward-pass
title: {en: A forward pass, es: Una pasada hacia delante}
summary:
  en: Fill in a small ReLU network, from its inputs to a probability.
  es: Completa una pequeña red ReLU, desde las entradas hasta una probabilidad.

draw:
  x: {range: [-2, 3, 1], except: [0], count: 2, distinct: true}
  first: {range: [-2, 2, 1], except: [0], count: 2}
  second: {range: [-2, 2, 1], except: [0], count: 2}
  b: {range: [-2, 2, 1], except: [0], count: 3}
  v: {values: [-1.5, -1, -0.5, 0.5, 1, 1.5], count: 2, distinct: true}
define:
  sums: "[dot(first, x) + b[0], dot(second, x) + b[1]]"
require: [max(h) > 0, abs(z) <= 4]

text:
  en: The two hidden units use ReLU, and the output uses a sigmoid.
  es: Las dos unidades ocultas usan ReLU, y la salida usa una sigmoide.
diagram:
  layers:
    - [{name: x₁, value: "{{ x[0] }}"}, {name: x₂, value: "{{ x[1] }}"}]
    - - {name: h₁, value: "{{ blank.h[0] }}", details: ["b = {{ b[0] }}"], weights: first}
      - {name: h₂, value: "{{ blank.h[1] }}", details: ["b = {{ b[1] }}"], weights: second}
    - [{name: z, value: "{{ blank.z }}", details: ["b = {{ b[2] }}"], weights: v}]

parts:
  - id: h
    ask: {en: "What do the hidden units output?", es: "¿Qué salida dan las unidades ocultas?"}
    blanks: [h₁, h₂]
    number:
      answer: relu(sums)
      slips:
        - value: sums if min(sums) < 0 else none
          feedback:
            en: Those are the sums. ReLU turns a negative sum into 0.
            es: Esas son las sumas. ReLU convierte en 0 una suma negativa.
        - value: relu([dot(first, x), dot(second, x)])
          feedback:
            en: Each unit adds its bias before the activation.
            es: Cada unidad suma su sesgo antes de la activación.
        - value: step(sums)
          feedback:
            en: That is the step. ReLU passes a positive sum on unchanged.
            es: Eso es el escalón. ReLU deja pasar tal cual una suma positiva.
      hint:
        en: For each unit, weigh the inputs on its lines, add its bias, and apply ReLU.
        es: En cada unidad, pondera las entradas de sus líneas, suma su sesgo y aplica ReLU.
    working:
      - z₁ = {{ first[0] }}×{{ x[0] | term }} + {{ first[1] | term }}×{{ x[1] | term }} + {{ b[0] | term }} = {{ sums[0] }}
      - z₂ = {{ second[0] }}×{{ x[0] | term }} + {{ second[1] | term }}×{{ x[1] | term }} + {{ b[1] | term }} = {{ sums[1] }}
      - h₁ = relu({{ sums[0] }}) = {{ h[0] }}
      - h₂ = relu({{ sums[1] }}) = {{ h[1] }}

  - id: z
    ask: {en: "What is the output's logit?", es: "¿Cuál es el logit de la salida?"}
    blanks: [z]
    number:
      answer: dot(v, h) + b[2]
      decimals: 1
      slips:
        - value: dot(v, h)
          feedback: {en: The output unit has a bias too., es: La unidad de salida también tiene sesgo.}
        - value: dot(v, x) + b[2]
          feedback:
            en: The output sees the hidden units, not the inputs x.
            es: La salida ve las unidades ocultas, no las entradas x.
      hint:
        en: Multiply each hidden output by the weight on its line, and add the bias.
        es: Multiplica cada salida oculta por el peso de su línea, y suma el sesgo.
    working:
      - z = {{ v[0] }}×{{ h[0] | term }} + {{ v[1] | term }}×{{ h[1] | term }} + {{ b[2] | term }} = {{ z }}

  - id: p
    ask: {en: "What probability does it give to class 1?", es: "¿Qué probabilidad le da a la clase 1?"}
    blanks: [ŷ]
    number:
      answer: sigmoid(z)
      decimals: 2
      slips:
        - value: sigmoid(-z)
          feedback:
            en: That is class 0's. The exponent in the sigmoid is −z.
            es: Esa es la de la clase 0. El exponente de la sigmoide es −z.
      hint: {en: The sigmoid is 1 ÷ (1 + exp(−z))., es: La sigmoide es 1 ÷ (1 + exp(−z)).}
    working:
      - ŷ = 1 ÷ (1 + exp({{ -z }})) ≈ {{ p | fixed(2) }}
