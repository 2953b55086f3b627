id: cross-entropy
title: {en: Cross-entropy, es: La entropía cruzada}
summary:
  en: Find the probability given to each true label, and the loss that follows.
  es: Halla la probabilidad dada a cada etiqueta verdadera y la pérdida que resulta.

draw:
  said: {range: [0.05, 0.95, 0.05], except: [0.5], count: 3, distinct: true}
  y: [[1, 0, 1], [0, 1, 1], [1, 1, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0]]
define:
  of_label(q, label): q if label else 1 - q

text:
  en: For each of three rows, ŷ is the probability that a network gives to class 1.
  es: En cada una de tres filas, ŷ es la probabilidad que una red le da a la clase 1.
show:
  - table:
      each: range(3)
      columns:
        - {title: ŷ, value: "said[i]", decimals: 2}
        - {title: "y", value: "y[i]"}
        - {title: p, text: "{{ blank.p[i] }}"}

parts:
  - id: p
    ask:
      en: What probability does each row's true label get?
      es: ¿Qué probabilidad recibe la etiqueta verdadera de cada fila?
    blanks: [p₁, p₂, p₃]
    number:
      answer: each(of_label, said, y)
      decimals: 2
      slips:
        - value: said
          feedback:
            en: Where the label is 0, its probability is 1 − ŷ.
            es: Donde la etiqueta es 0, su probabilidad es 1 − ŷ.
        - value: abs(subtract(said, y))
          feedback:
            en: Those are the probabilities of the wrong label.
            es: Esas son las probabilidades de la etiqueta equivocada.
      hint: {en: "Take ŷ where y is 1, and 1 − ŷ where y is 0.", es: "Toma ŷ donde y es 1, y 1 − ŷ donde y es 0."}
    working:
      - p₁ = {% if not y[0] %}1 − {{ said[0] }} = {% endif %}{{ p[0] }}
      - p₂ = {% if not y[1] %}1 − {{ said[1] }} = {% endif %}{{ p[1] }}
      - p₃ = {% if not y[2] %}1 − {{ said[2] }} = {% endif %}{{ p[2] }}

  - id: loss
    ask: {en: "What is the batch's cross-entropy?", es: "¿Cuál es la entropía cruzada del lote?"}
    blanks: [L]
    number:
      answer: -mean(ln(p))
      decimals: 2
      slips:
        - value: mean(ln(p))
          feedback:
            en: The logarithm of a probability is negative, so the loss takes its opposite.
            es: El logaritmo de una probabilidad es negativo, así que la pérdida le cambia el signo.
        - value: -sum(ln(p))
          feedback:
            en: That is the sum. A batch's loss is the mean.
            es: Esa es la suma. La pérdida de un lote es la media.
        - value: -mean(log10(p))
          feedback:
            en: That is the logarithm to base 10. Use the natural one, ln.
            es: Ese es el logaritmo en base 10. Usa el natural, ln.
        - value: -ln(mean(p))
          feedback:
            en: Take each row's logarithm first, and the mean afterwards.
            es: Toma primero el logaritmo de cada fila, y la media después.
      hint:
        en: Each row's loss is −ln p, and the batch's is their mean.
        es: La pérdida de cada fila es −ln p, y la del lote es su media.
    working:
      - L = −(ln({{ p[0] }}) + ln({{ p[1] }}) + ln({{ p[2] }})) ÷ 3 ≈ {{ loss | fixed(2) }}
