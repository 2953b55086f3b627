id: hidden-delta
title: {en: A hidden layer's δ, es: El δ de una capa oculta}
summary:
  en: Carry the output's δ back through a weight and an activation.
  es: Lleva el δ de la salida hacia atrás, a través de un peso y una activación.

draw:
  h: {range: [0.1, 0.9, 0.1], count: 2, distinct: true}
  v: {range: [-3, 3, 0.5], except: [0, 1], count: 2, distinct: true}
  delta: {range: [-0.8, 0.8, 0.2], except: [0]}
  is_tanh: [true, false]
define:
  slope_at(a): 1 - a * a if is_tanh else a * (1 - a)
  back: multiply(v, delta)

text:
  en: >-
    Each box shows a hidden unit's output h. {% if is_tanh %}They use tanh, whose slope is 1 − h².{% else %}They use a
    sigmoid, whose slope is h(1 − h).{% endif %}
  es: >-
    Cada caja muestra la salida h de una unidad oculta. {% if is_tanh %}Usan tanh, cuya pendiente es 1 −
    h².{% else %}Usan una sigmoide, cuya pendiente es h(1 − h).{% endif %}
diagram:
  layers:
    - - {name: h₁, value: "{{ h[0] }}", details: ["δ₁ = {{ blank.deltas[0] }}"]}
      - {name: h₂, value: "{{ h[1] }}", details: ["δ₂ = {{ blank.deltas[1] }}"]}
    - [{name: {en: output, es: salida}, value: "δ = {{ delta }}", weights: v}]

parts:
  - id: slopes
    ask:
      en: What is the activation's slope at each hidden unit?
      es: ¿Cuál es la pendiente de la activación en cada unidad oculta?
    blanks: [s₁, s₂]
    number:
      answer: each(slope_at, h)
      decimals: 2
      slips:
        - value: tanh_slope(h) if is_tanh else sigmoid_slope(h)
          feedback:
            en: The box shows h, which has been through the activation already. Do not apply it again.
            es: La caja muestra h, que ya pasó por la activación. No la apliques otra vez.
        - value: power(subtract(1, h), 2) if is_tanh else subtract(1, h)
          feedback:
            en: >-
              {% if is_tanh %}Only h is squared, and that square is taken from 1.{% else %}That is 1 − h, which still
              has to be multiplied by h.{% endif %}
            es: >-
              {% if is_tanh %}Solo h va al cuadrado, y ese cuadrado se resta de 1.{% else %}Eso es 1 − h, que aún hay
              que multiplicar por h.{% endif %}
      hint:
        en: Put each unit's h into the formula for the slope.
        es: Pon la h de cada unidad en la fórmula de la pendiente.
    working:
      - s₁ = {% if is_tanh %}1 − {{ h[0] }}²{% else %}{{ h[0] }}×(1 − {{ h[0] }}){% endif %} = {{ slopes[0] }}
      - s₂ = {% if is_tanh %}1 − {{ h[1] }}²{% else %}{{ h[1] }}×(1 − {{ h[1] }}){% endif %} = {{ slopes[1] }}

  - id: deltas
    ask: {en: "What is each hidden unit's δ?", es: "¿Cuál es el δ de cada unidad oculta?"}
    blanks: [δ₁, δ₂]
    number:
      answer: multiply(back, slopes)
      decimals: 3
      slips:
        - value: back
          feedback:
            en: That is the slope against h. To reach the unit's z, multiply by the activation's slope.
            es: Esa es la pendiente respecto a h. Para llegar a la z de la unidad, multiplica por la de la activación.
        - value: multiply(slopes, delta)
          feedback:
            en: The output's δ comes back through the weight on the line, so multiply by that too.
            es: El δ de la salida vuelve por el peso de la línea, así que multiplica también por él.
        - value: multiply(back, h)
          feedback:
            en: Multiply by the activation's slope, not by its output h.
            es: Multiplica por la pendiente de la activación, no por su salida h.
      hint:
        en: Multiply the output's δ, the weight that joins the two units, and the activation's slope.
        es: Multiplica el δ de la salida, el peso que une las dos unidades y la pendiente de la activación.
    explain:
      en: Each is the output's δ × the weight × the activation's slope.
      es: Cada uno es el δ de la salida × el peso × la pendiente de la activación.
    working:
      - δ₁ = {{ delta }}×{{ v[0] | term }}×{{ slopes[0] | term }} = {{ deltas[0] }}
      - δ₂ = {{ delta }}×{{ v[1] | term }}×{{ slopes[1] | term }} = {{ deltas[1] }}
