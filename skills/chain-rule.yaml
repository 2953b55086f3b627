id: chain-rule
title: {en: The chain rule, es: La regla de la cadena}
summary:
  en: Find each link's slope, and multiply along the chain.
  es: Halla la pendiente de cada eslabón y multiplica a lo largo de la cadena.

draw:
  a: {range: [-4, 5, 1], except: [0, 1]}
  c: {range: [1, 6, 1]}
  y: {range: [1, 9, 1]}
  w: {range: [-2, 3, 1], except: [0]}
require: ["abs(said - y) < 10"]

text:
  en: |
    A weight w sets a prediction ŷ, which sets a loss L.

        ŷ = {{ a }}w + {{ c }}
        L = (ŷ − {{ y }})²
  es: |
    Un peso w determina una predicción ŷ, que determina una pérdida L.

        ŷ = {{ a }}w + {{ c }}
        L = (ŷ − {{ y }})²

parts:
  - id: said
    ask: {en: "What is ŷ at w = {{ w }}?", es: "¿Cuánto vale ŷ en w = {{ w }}?"}
    blanks: [ŷ]
    number:
      answer: a * w + c
      slips:
        - value: a * (w + c)
          feedback:
            en: Multiply first, and add {{ c }} afterwards.
            es: Multiplica primero, y suma {{ c }} después.
      hint:
        en: Put {{ w }} in place of w in the first formula.
        es: Pon {{ w }} en lugar de w en la primera fórmula.
    working:
      - ŷ = {{ a }}×{{ w | term }} + {{ c }} = {{ said }}

  - id: links
    ask: {en: "What is the slope of each link there?", es: "¿Cuál es ahí la pendiente de cada eslabón?"}
    blanks: [∂ŷ/∂w, ∂L/∂ŷ]
    number:
      answer: [a, 2 * (said - y)]
      slips:
        - value: [a, said - y]
          feedback: {en: The slope of a square has a factor of 2., es: La pendiente de un cuadrado lleva un factor 2.}
        - value: [a, 2 * (w - y)]
          feedback:
            en: The second link's slope is taken at ŷ, which is its own input.
            es: La pendiente del segundo eslabón se toma en ŷ, que es su propia entrada.
        - value: [a + c, 2 * (said - y)]
          feedback:
            en: A constant does not change with w, so it adds nothing to the slope.
            es: Una constante no cambia con w, así que no aporta nada a la pendiente.
      hint:
        en: A straight line's slope is the number that multiplies w, and the slope of (ŷ − y)² is 2(ŷ − y).
        es: La pendiente de una recta es el número que multiplica a w, y la de (ŷ − y)² es 2(ŷ − y).
    working:
      - ∂ŷ/∂w = {{ links[0] }}
      - ∂L/∂ŷ = 2×({{ said }} − {{ y }}) = {{ links[1] }}

  - id: slope
    ask: {en: "What is the slope of the loss against w?", es: "¿Cuál es la pendiente de la pérdida respecto a w?"}
    blanks: [∂L/∂w]
    number:
      answer: links[0] * links[1]
      slips:
        - value: links[0] + links[1]
          feedback:
            en: Slopes along a chain multiply. They do not add.
            es: Las pendientes de una cadena se multiplican. No se suman.
        - value: links[1]
          feedback:
            en: That is only the last link. The first one scales it.
            es: Eso es solo el último eslabón. El primero lo multiplica.
      hint: {en: Multiply the slopes of the two links., es: Multiplica las pendientes de los dos eslabones.}
    working:
      - ∂L/∂w = {{ links[1] }}×{{ links[0] | term }} = {{ slope }}
