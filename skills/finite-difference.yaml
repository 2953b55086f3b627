id: finite-difference
title: {en: Measuring a slope, es: Medir una pendiente}
summary:
  en: Estimate a weight's slope from two nudged losses.
  es: Estima la pendiente de un peso con dos pérdidas cercanas.

draw:
  loss: {range: [0.4, 1.5, 0.01]}
  slope: {range: [-2.4, 2.4, 0.1], except: [0]}
  bend: {range: [1, 4, 1]}
  w: {range: [-1.5, 1.5, 0.1]}
  h: [0.1, 0.05, 0.02, 0.01]
define:
  at(change): loss + slope * change + bend * change * change

text:
  en: To check backpropagation, you move one weight down and up by h = {{ h }}, and measure the loss each time.
  es: Para comprobar la retropropagación, bajas y subes un peso en h = {{ h }}, y mides la pérdida cada vez.
show:
  - table:
      each: [-h, h]
      columns:
        - {title: w, value: w + row, decimals: 2}
        - {title: L, value: at(row), decimals: 4}

parts:
  - id: measured
    ask: {en: "What slope does the finite difference give?", es: "¿Qué pendiente da la diferencia finita?"}
    blanks: [∂L/∂w]
    number:
      answer: (at(h) - at(-h)) / (2 * h)
      decimals: 1
      slips:
        - value: (at(h) - at(-h)) / h
          feedback:
            en: The two weights are 2h apart, so divide by that.
            es: Los dos pesos distan 2h, así que divide entre eso.
        - value: (at(-h) - at(h)) / (2 * h)
          feedback:
            en: Start from the loss at the larger weight, and subtract the other.
            es: Parte de la pérdida con el peso mayor, y réstale la otra.
        - value: at(h) - at(-h)
          feedback:
            en: That is the change in the loss. A slope divides it by the change in the weight.
            es: Ese es el cambio de la pérdida. Una pendiente lo divide entre el cambio del peso.
      hint:
        en: Divide the change in the loss by the change in the weight.
        es: Divide el cambio de la pérdida entre el cambio del peso.
    working:
      - ∂L/∂w = ({{ at(h) | fixed(4) }} − {{ at(-h) | fixed(4) }}) ÷ (2×{{ h }}) = {{ measured }}
