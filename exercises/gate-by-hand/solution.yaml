define:
  t: gate.table
  # How much switching each input on raises the output, summed over the other input.
  w1: t[2] + t[3] - t[0] - t[1]
  w2: t[1] + t[3] - t[0] - t[2]
hypothesis:
  negative_bias: "{{ t[0] == 0 }}"
  scaling: c
  reasoning:
    en: At (0, 0), z is the bias, so that row fixes its sign. A positive factor cannot change the sign of any z.
    es: En (0, 0), z es el sesgo, así que esa fila fija su signo. Un factor positivo no puede cambiar el signo de ningún z.
experiments:
  mine:
    model.weights.0: "{{ w1 }}"
    model.weights.1: "{{ w2 }}"
    model.bias: "{{ (sum(t) - 2 - w1 - w2) / 2 }}"
results:
  scaled_z: multiply(mine.train.logits, factor)
  flipped: 0
conclusion:
  verdict: supported
  reason: b
  notes:
    en: These weights are one answer among endlessly many, and every positive multiple of them draws the same line. So the size of a weight means nothing on its own here. Only the proportions among w₁, w₂ and b do.
    es: Estos pesos son una respuesta entre infinitas, y cualquier múltiplo positivo traza la misma recta. Aquí el tamaño de un peso no dice nada por sí solo. Lo que cuenta son las proporciones entre w₁, w₂ y b.
