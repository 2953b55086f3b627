id: descent-step
title: {en: One step down a parabola, es: Un paso por la parábola}
summary:
  en: Find a loss's slope, and step against it.
  es: Halla la pendiente de una pérdida y da un paso en contra.

draw:
  best: {range: [1, 8, 1]}
  w: {range: [-3, 9, 0.5]}
  rate: [0.1, 0.2, 0.3, 0.4, 0.7, 0.8, 1.2]

text:
  en: |
    A loss depends on one weight, which we move by gradient descent.

        L = (w − {{ best }})²
        w = {{ w }}   η = {{ rate }}
  es: |
    Una pérdida depende de un solo peso, que movemos por descenso de gradiente.

        L = (w − {{ best }})²
        w = {{ w }}   η = {{ rate }}

parts:
  - id: slope
    ask: {en: "What is the loss's slope at this weight?", es: "¿Cuál es la pendiente de la pérdida en este peso?"}
    blanks: [∂L/∂w]
    number:
      answer: 2 * (w - best)
      slips:
        - value: -2 * (w - best)
          feedback:
            en: Check the sign. The slope is positive where the loss rises as w grows.
            es: Revisa el signo. La pendiente es positiva donde la pérdida sube al crecer w.
        - value: w - best
          feedback: {en: The slope of a square has a factor of 2., es: La pendiente de un cuadrado lleva un factor 2.}
        - value: (w - best) ** 2
          feedback:
            en: That is the loss itself. Its slope is how fast it changes.
            es: Eso es la pérdida misma. Su pendiente es lo rápido que cambia.
      hint: {en: The slope of (w − c)² is 2(w − c)., es: La pendiente de (w − c)² es 2(w − c).}
    working:
      - ∂L/∂w = 2×({{ w }} − {{ best }}) = {{ slope }}

  - id: after
    ask: {en: "What is the weight after one step?", es: "¿Cuánto vale el peso después de un paso?"}
    blanks: [w]
    number:
      answer: w - rate * slope
      decimals: 1
      slips:
        - value: w + rate * slope
          feedback:
            en: That step goes uphill. Descent subtracts η times the slope.
            es: Ese paso va cuesta arriba. El descenso resta η por la pendiente.
        - value: w - slope
          feedback:
            en: The slope is multiplied by the rate η first.
            es: Antes hay que multiplicar la pendiente por la tasa η.
        - value: -rate * slope
          feedback: {en: That is the change. Add it to the old weight., es: Eso es el cambio. Súmalo al peso anterior.}
      hint: {en: The rule is w ← w − η × ∂L/∂w., es: La regla es w ← w − η × ∂L/∂w.}
    working:
      - w ← {{ w }} − {{ rate }}×{{ slope | term }} = {{ after }}
