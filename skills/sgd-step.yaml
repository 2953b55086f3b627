id: sgd-step
title: {en: An SGD step, es: Un paso de SGD}
summary:
  en: Average a batch's slopes, and update a weight.
  es: Promedia las pendientes de un lote y actualiza un peso.

draw:
  x: {range: [-3, 4, 1], except: [0], count: 2, distinct: true}
  delta: {range: [-0.8, 0.8, 0.2], except: [0], count: 2, distinct: true}
  w: {range: [-1.5, 1.5, 0.1], except: [0]}
  rate: [0.1, 0.2, 0.5]

text:
  en: |
    For a batch of two rows, the table gives one weight's input and its unit's δ = ∂L/∂z on that row alone.

        w = {{ w }}   η = {{ rate }}
  es: |
    Para un lote de dos filas, la tabla da la entrada de un peso y el δ = ∂L/∂z de su unidad en esa fila sola.

        w = {{ w }}   η = {{ rate }}
show:
  - table:
      each: range(2)
      columns:
        - {title: {en: Row, es: Fila}, value: i + 1}
        - {title: x, value: "x[i]"}
        - {title: δ, value: "delta[i]"}

parts:
  - id: slope
    ask:
      en: What is the slope of the batch's loss against this weight?
      es: ¿Cuál es la pendiente de la pérdida del lote respecto a este peso?
    blanks: [∂L/∂w]
    number:
      answer: dot(delta, x) / 2
      decimals: 1
      slips:
        - value: dot(delta, x)
          feedback:
            en: A batch's loss is a mean, so its slope is the mean of the rows' slopes.
            es: La pérdida de un lote es una media, así que su pendiente es la media de las de sus filas.
        - value: mean(delta) * mean(x)
          feedback:
            en: Multiply within each row first, and take the mean afterwards.
            es: Multiplica primero dentro de cada fila, y saca la media después.
        - value: mean(delta)
          feedback:
            en: That is the bias's slope. A weight's also has its input.
            es: Esa es la pendiente del sesgo. La de un peso lleva además su entrada.
      hint:
        en: Each row's slope is δ × x, and the batch's is their mean.
        es: La pendiente de cada fila es δ × x, y la del lote es su media.
    working:
      - ∂L/∂w = ({{ delta[0] }}×{{ x[0] | term }} + {{ delta[1] | term }}×{{ x[1] | term }}) ÷ 2 = {{ slope }}

  - id: after
    ask: {en: "What is the weight after the step?", es: "¿Cuánto vale el peso después del paso?"}
    blanks: [w]
    number:
      answer: w - rate * slope
      decimals: 2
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
