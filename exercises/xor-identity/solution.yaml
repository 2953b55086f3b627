hypothesis:
  remains: b
  ending: c
  reasoning:
    en: A weighted sum of weighted sums is a weighted sum. No line separates XOR, so the safest answer is one half everywhere.
    es: Una suma ponderada de sumas ponderadas es una suma ponderada. Ninguna recta separa XOR, así que lo más prudente es decir un medio en todas partes.
results:
  probabilities: [0.5, 0.5, 0.5, 0.5]
  loss: ln(2)
conclusion:
  verdict: supported
  reason: c
  notes:
    en: Training takes w₁, w₂ and b to zero, the best that a line can do here. What is left of each logit is noise, so the predicted labels and the accuracy mean nothing. The run illustrates the limit, and the algebra proves it.
    es: El entrenamiento lleva w₁, w₂ y b a cero, lo mejor que puede hacer aquí una recta. Lo que queda de cada logit es ruido, así que las etiquetas predichas y la exactitud no significan nada. La ejecución ilustra el límite y el álgebra lo demuestra.
