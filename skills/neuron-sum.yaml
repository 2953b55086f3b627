id: neuron-sum
title: {en: A neuron's sum, es: La suma de una neurona}
summary:
  en: Weigh the inputs, add the bias, and say whether the neuron fires.
  es: Pondera las entradas, suma el sesgo y di si la neurona se activa.

draw:
  x: {range: [-3, 4, 1], except: [0], count: 2, distinct: true}
  w: {range: [-2, 2, 0.5], except: [0], count: 2, distinct: true}
  b: {range: [-3, 3, 0.5], except: [0]}

text:
  en: This neuron has a step activation. Each line carries its weight.
  es: Esta neurona se activa con un escalón. Cada línea lleva su peso.
diagram:
  layers:
    - [{name: x₁, value: "{{ x[0] }}"}, {name: x₂, value: "{{ x[1] }}"}]
    - [{name: ŷ, value: "{{ blank.output }}", details: ["z = {{ blank.z }}", "b = {{ b }}"], weights: w}]

parts:
  - id: z
    ask: {en: "What is its weighted sum z?", es: "¿Cuál es su suma ponderada z?"}
    blanks: [z]
    number:
      answer: dot(w, x) + b
      decimals: 1
      slips:
        - value: dot(w, x)
          feedback: {en: That leaves out the bias., es: Ahí falta el sesgo.}
        - value: dot(w, x) - b
          feedback:
            en: The bias is added, with its own sign. Only a threshold is subtracted.
            es: El sesgo se suma, con su propio signo. Lo que se resta es un umbral.
        - value: w[0] * x[1] + w[1] * x[0] + b
          feedback:
            en: Each weight multiplies the input on its own line.
            es: Cada peso multiplica la entrada de su propia línea.
      hint:
        en: Multiply each input by its weight, add the products, and add the bias.
        es: Multiplica cada entrada por su peso, suma los productos y suma el sesgo.
    working:
      - z = w₁x₁ + w₂x₂ + b
      - z = {{ w[0] }}×{{ x[0] | term }} + {{ w[1] | term }}×{{ x[1] | term }} + {{ b | term }} = {{ z }}

  - id: output
    ask: {en: "What does the neuron output?", es: "¿Qué salida da la neurona?"}
    blanks: [ŷ]
    number:
      answer: step(z)
      slips:
        - value: 1 - step(z)
          feedback:
            en: The step gives 1 when z is 0 or more, and 0 when z is negative.
            es: El escalón da 1 cuando z es 0 o más, y 0 cuando z es negativa.
      hint: {en: A step only ever gives 0 or 1., es: Un escalón solo da 0 o 1.}
    explain: {en: The step gives 1 exactly when z ≥ 0., es: El escalón da 1 justo cuando z ≥ 0.}
