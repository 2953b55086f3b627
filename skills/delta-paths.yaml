id: delta-paths
title: {en: A δ from two outputs, es: Un δ que llega de dos salidas}
summary:
  en: Add up the paths by which a ReLU unit reaches the loss.
  es: Suma los caminos por los que una unidad ReLU llega a la pérdida.

draw:
  z: {range: [-2, 4, 0.5], except: [0, 1]}
  v: {range: [-3, 3, 0.5], except: [0], count: 2, distinct: true}
  delta: {range: [-0.8, 0.8, 0.2], except: [0], count: 2, distinct: true}
require: [back != 0]

text:
  en: A hidden ReLU unit feeds two outputs, whose δ are known. Each line carries its weight.
  es: Una unidad oculta ReLU alimenta dos salidas, cuyos δ ya se conocen. Cada línea lleva su peso.
diagram:
  layers:
    - [{name: h, value: "{{ relu(z) }}", details: ["z = {{ z }}", "δ = {{ blank.own }}"]}]
    - - {name: δ₁, value: "{{ delta[0] }}", weights: ["v[0]"]}
      - {name: δ₂, value: "{{ delta[1] }}", weights: ["v[1]"]}

parts:
  - id: back
    ask:
      en: What is the loss's slope against the unit's output h?
      es: ¿Cuál es la pendiente de la pérdida respecto a la salida h de la unidad?
    blanks: [∂L/∂h]
    number:
      answer: dot(delta, v)
      decimals: 1
      slips:
        - value: sum(delta)
          feedback:
            en: Each δ comes back through the weight on its own line.
            es: Cada δ vuelve por el peso de su propia línea.
        - value: dot(delta, v) / 2
          feedback: {en: "The paths are added, not averaged.", es: "Los caminos se suman, no se promedian."}
        - value: delta[0] * v[0] * delta[1] * v[1]
          feedback:
            en: Slopes multiply along one path, but separate paths add.
            es: Las pendientes se multiplican a lo largo de un camino, pero los caminos distintos se suman.
      hint:
        en: Multiply each output's δ by the weight on its line, and add the two.
        es: Multiplica el δ de cada salida por el peso de su línea, y suma los dos.
    working:
      - ∂L/∂h = {{ delta[0] }}×{{ v[0] | term }} + {{ delta[1] | term }}×{{ v[1] | term }} = {{ back }}

  - id: own
    ask: {en: "What is the hidden unit's δ?", es: "¿Cuál es el δ de la unidad oculta?"}
    blanks: [δ]
    number:
      answer: back * step(z)
      decimals: 1
      slips:
        - value: back if z < 0 else none
          feedback:
            en: ReLU is flat where z is negative, so nothing passes back through this unit.
            es: ReLU es plana donde z es negativa, así que nada vuelve a través de esta unidad.
        - value: back * z
          feedback:
            en: Multiply by ReLU's slope, which is 0 or 1, and not by z.
            es: Multiplica por la pendiente de ReLU, que es 0 o 1, y no por z.
        - value: 0 if z > 0 else none
          feedback:
            en: ReLU's slope is 1 where z is positive, whatever the sign of what comes back.
            es: La pendiente de ReLU es 1 donde z es positiva, sea cual sea el signo de lo que vuelve.
      hint:
        en: Multiply ∂L/∂h by the slope of ReLU at this unit's z.
        es: Multiplica ∂L/∂h por la pendiente de ReLU en la z de esta unidad.
    explain:
      en: ReLU's slope at z = {{ z }} is {{ step(z) }}.
      es: La pendiente de ReLU en z = {{ z }} es {{ step(z) }}.
    working:
      - δ = {{ back }}×{{ step(z) }} = {{ own }}
