id: parameter-count
title: {en: Counting parameters, es: Contar parámetros}
summary:
  en: Count a network's weights and biases, layer by layer.
  es: Cuenta los pesos y los sesgos de una red, capa por capa.

draw:
  n: {values: [2, 3, 4, 5, 6, 8, 10, 12, 16, 20], count: 3, distinct: true}
  outputs: [1, 3, 4, 5, 10]
define:
  ins: n
  outs: "[n[1], n[2], outputs]"
  weights: multiply(ins, outs)

text:
  en: A dense network has the sizes {{ n | join('→') }}→{{ outputs }}, from its inputs to its output.
  es: Una red densa tiene los tamaños {{ n | join('→') }}→{{ outputs }}, desde las entradas hasta la salida.
show:
  - table:
      columns:
        - title: {en: Layer, es: Capa}
        - title: {en: Parameters, es: Parámetros}
      rows:
        - ["{{ n[0] }}→{{ n[1] }}", "{{ blank.layers[0] }}"]
        - ["{{ n[1] }}→{{ n[2] }}", "{{ blank.layers[1] }}"]
        - ["{{ n[2] }}→{{ outputs }}", "{{ blank.layers[2] }}"]
        - [{en: in all, es: en total}, "{{ blank.total }}"]

parts:
  - id: layers
    ask: {en: "How many parameters does each layer have?", es: "¿Cuántos parámetros tiene cada capa?"}
    blanks: [{en: first, es: primera}, {en: second, es: segunda}, {en: third, es: tercera}]
    number:
      answer: add(weights, outs)
      slips:
        - value: weights
          feedback:
            en: Those are the weights. Each unit also has a bias.
            es: Esos son los pesos. Cada unidad tiene además un sesgo.
        - value: add(weights, 1)
          feedback:
            en: Each unit has a bias of its own, so a layer has as many biases as units.
            es: Cada unidad tiene su propio sesgo, así que una capa tiene tantos sesgos como unidades.
        - value: add(weights, ins)
          feedback:
            en: The biases belong to the layer's units, not to its inputs.
            es: Los sesgos son de las unidades de la capa, no de sus entradas.
      hint:
        en: Each unit has a weight for every input to its layer, and one bias.
        es: Cada unidad tiene un peso por cada entrada de su capa, y un sesgo.
    explain:
      en: A layer has inputs × units weights, and a bias for each unit.
      es: Una capa tiene entradas × unidades pesos, y un sesgo por unidad.
    working:
      - "{{ n[0] }}×{{ n[1] }} + {{ n[1] }} = {{ layers[0] }}"
      - "{{ n[1] }}×{{ n[2] }} + {{ n[2] }} = {{ layers[1] }}"
      - "{{ n[2] }}×{{ outputs }} + {{ outputs }} = {{ layers[2] }}"

  - id: total
    ask: {en: "How many does the network have in all?", es: "¿Cuántos tiene la red en total?"}
    blanks: [{en: total, es: total}]
    number:
      answer: sum(layers)
      slips:
        - value: sum(layers) + n[0]
          feedback:
            en: The inputs are data, so they add no parameters.
            es: Las entradas son datos, así que no añaden parámetros.
      hint: {en: Add the three layers' counts., es: Suma las cuentas de las tres capas.}
    working:
      - "{{ layers[0] }} + {{ layers[1] }} + {{ layers[2] }} = {{ total }}"
