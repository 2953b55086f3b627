define:
  # MSE's step from z is about 2 × rate × e^z, and cross-entropy's about the rate itself.
  estimate: exp(-start) / (2 * (1 - start))
hypothesis:
  winner: b
  times: "{{ at_least(estimate - 15, 1) | fixed(0) }} - {{ (estimate + 15) | fixed(0) }}"
  reasoning:
    en: MSE's slope has the factor 2ŷ(1 − ŷ), which is tiny at the start. Cross-entropy's is almost −1 there.
    es: La pendiente del ECM lleva el factor 2ŷ(1 − ŷ), diminuto al empezar. La de la entropía cruzada vale allí casi −1.
experiments:
  squared: {train.epochs: 2000}
  crossed: {train.epochs: 2000}
results:
  slopes:
    - 2 * (sigmoid(start) - 1) * sigmoid(start) * (1 - sigmoid(start))
    - sigmoid(start) - 1
conclusion:
  verdict: supported
  reason: a
  batch: c
  notes:
    en: MSE took {{ steps(squared) }} steps and cross-entropy {{ steps(crossed) }}. That compares how the two correct a confident mistake through a sigmoid. It does not make MSE a bad loss for quantities, where there is no sigmoid to flatten it.
    es: El ECM necesitó {{ steps(squared) }} pasos y la entropía cruzada {{ steps(crossed) }}. Eso compara cómo corrigen un error confiado a través de una sigmoide. No convierte al ECM en una mala pérdida para cantidades, donde no hay sigmoide que lo aplane.
