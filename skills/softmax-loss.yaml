id: softmax-loss
title: {en: Softmax's loss and slopes, es: Pérdida y pendientes de softmax}
summary:
  en: From three probabilities and a label, find the loss and each logit's slope.
  es: A partir de tres probabilidades y una etiqueta, halla la pérdida y la pendiente de cada logit.

draw:
  two: {range: [0.05, 0.7, 0.05], count: 2, distinct: true}
  label: [0, 1, 2]
define:
  p: two + [(1 - sum(two)) | round(2)]
  y: one_hot(label, 3)
  names: "['A', 'B', 'C']"
require: [min(p) > 0]

text:
  en: A softmax gives these probabilities to a row whose true class is {{ names[label] }}.
  es: Un softmax da estas probabilidades a una fila cuya clase verdadera es {{ names[label] }}.
show:
  - table:
      each: names
      columns:
        - {title: {en: Class, es: Clase}, value: row}
        - {title: ŷ, value: "p[i]", decimals: 2}
        - {title: ∂L/∂z, text: "{{ blank.slopes[i] }}"}

parts:
  - id: loss
    ask: {en: "What is this row's cross-entropy?", es: "¿Cuál es la entropía cruzada de esta fila?"}
    blanks: [L]
    number:
      answer: -ln(p[label])
      decimals: 2
      slips:
        - value: -ln(max(p)) if max(p) != p[label] else none
          feedback:
            en: The loss looks at the true class, not at the most probable one.
            es: La pérdida mira la clase verdadera, no la más probable.
        - value: ln(p[label])
          feedback:
            en: The logarithm of a probability is negative, so the loss takes its opposite.
            es: El logaritmo de una probabilidad es negativo, así que la pérdida le cambia el signo.
        - value: -log10(p[label])
          feedback:
            en: That is the logarithm to base 10. Use the natural one, ln.
            es: Ese es el logaritmo en base 10. Usa el natural, ln.
        - value: -sum(ln(p))
          feedback:
            en: Only the true class's probability enters the loss.
            es: En la pérdida solo entra la probabilidad de la clase verdadera.
      hint:
        en: The loss is −ln of the probability given to the true class.
        es: La pérdida es −ln de la probabilidad dada a la clase verdadera.
    working:
      - L = −ln({{ p[label] }}) ≈ {{ loss | fixed(2) }}

  - id: slopes
    ask:
      en: What is the loss's slope against each logit?
      es: ¿Cuál es la pendiente de la pérdida respecto a cada logit?
    blanks: [A, B, C]
    number:
      answer: subtract(p, y)
      decimals: 2
      slips:
        - value: subtract(y, p)
          feedback:
            en: The slope is ŷ − y, so it is negative for the true class.
            es: La pendiente es ŷ − y, así que es negativa para la clase verdadera.
        - value: multiply(subtract(p, y), y)
          feedback:
            en: The other logits have slopes too, since raising them takes probability from the true class.
            es: Los otros logits también tienen pendiente, porque al subir le quitan probabilidad a la clase verdadera.
        - value: subtract(p, 1)
          feedback:
            en: The one-hot label is 1 for the true class and 0 for the others.
            es: La etiqueta one-hot vale 1 en la clase verdadera y 0 en las demás.
      hint:
        en: Write the label in one-hot form, and subtract it from ŷ.
        es: Escribe la etiqueta en forma one-hot y réstala de ŷ.
    working:
      - y = ({{ y }})
      - A = {{ p[0] }} − {{ y[0] }} = {{ slopes[0] }}
      - B = {{ p[1] }} − {{ y[1] }} = {{ slopes[1] }}
      - C = {{ p[2] }} − {{ y[2] }} = {{ slopes[2] }}
