id: output-delta
title: {en: The output's δ, es: El δ de la salida}
summary:
  en: Find the loss's slope against the logit, under cross-entropy and under MSE.
  es: Halla la pendiente de la pérdida respecto al logit, con entropía cruzada y con el ECM.

draw:
  z: {range: [-2.5, 2.5, 0.1], except: [0]}
  y: [0, 1]

text:
  en: |
    A sigmoid output has this logit on a row with this label. Its δ is ∂L/∂z.

        z = {{ z }}   y = {{ y }}
  es: |
    Una salida sigmoide tiene este logit en una fila con esta etiqueta. Su δ es ∂L/∂z.

        z = {{ z }}   y = {{ y }}

parts:
  - id: said
    ask: {en: "What probability does it output?", es: "¿Qué probabilidad da?"}
    blanks: [ŷ]
    number:
      answer: sigmoid(z)
      decimals: 2
      slips:
        - value: sigmoid(-z)
          feedback:
            en: That is 1 − ŷ. The exponent in the sigmoid is −z.
            es: Eso es 1 − ŷ. El exponente de la sigmoide es −z.
      hint: {en: The sigmoid is 1 ÷ (1 + exp(−z))., es: La sigmoide es 1 ÷ (1 + exp(−z)).}
    working:
      - ŷ = 1 ÷ (1 + exp({{ -z }})) ≈ {{ said | fixed(2) }}

  - id: delta
    ask: {en: "What is δ if the loss is cross-entropy?", es: "¿Cuánto vale δ si la pérdida es la entropía cruzada?"}
    blanks: [δ]
    number:
      answer: said - y
      decimals: 2
      slips:
        - value: y - said
          feedback:
            en: That is the perceptron's error. The loss's slope is ŷ − y.
            es: Ese es el error del perceptrón. La pendiente de la pérdida es ŷ − y.
        - value: z - y
          feedback:
            en: Subtract the label from the probability, not from the logit.
            es: Resta la etiqueta de la probabilidad, no del logit.
        - value: (said - y) * said * (1 - said)
          feedback:
            en: Under cross-entropy, the sigmoid's slope cancels out.
            es: Con la entropía cruzada, la pendiente de la sigmoide se cancela.
      hint:
        en: Under cross-entropy, δ is the probability minus the label.
        es: Con la entropía cruzada, δ es la probabilidad menos la etiqueta.
    working:
      - δ = ŷ − y = {{ said }} − {{ y }} = {{ delta }}

  - id: squared
    ask: {en: "What would δ be if the loss were (ŷ − y)²?", es: "¿Cuánto valdría δ si la pérdida fuera (ŷ − y)²?"}
    blanks: [δ]
    number:
      answer: 2 * delta * said * (1 - said)
      decimals: 3
      slips:
        - value: 2 * delta
          feedback:
            en: That is the slope against ŷ. To reach z, multiply by the sigmoid's slope, ŷ(1 − ŷ).
            es: Esa es la pendiente respecto a ŷ. Para llegar a z, multiplica por la de la sigmoide, ŷ(1 − ŷ).
        - value: delta * said * (1 - said)
          feedback: {en: The slope of a square has a factor of 2., es: La pendiente de un cuadrado lleva un factor 2.}
      hint:
        en: Multiply the square's slope, 2(ŷ − y), by the sigmoid's, ŷ(1 − ŷ).
        es: Multiplica la pendiente del cuadrado, 2(ŷ − y), por la de la sigmoide, ŷ(1 − ŷ).
    working:
      - δ = 2(ŷ − y)ŷ(1 − ŷ)
      - δ = 2×{{ delta | term }}×{{ said }}×(1 − {{ said }}) ≈ {{ squared | fixed(3) }}
