id: weight-slope
title: {en: A weight's slope, es: La pendiente de un peso}
summary:
  en: From a unit's δ, find the slopes of its weights and its bias.
  es: A partir del δ de una unidad, halla las pendientes de sus pesos y de su sesgo.

draw:
  x: {range: [-3, 4, 0.5], except: [0, 1], count: 2, distinct: true}
  w: {range: [-2, 2, 0.5], except: [0], count: 2, distinct: true}
  delta: {range: [-0.9, 0.9, 0.1], except: [0]}
  which: [0, 1]

text:
  en: The backward pass has given this unit its δ = ∂L/∂z. Each line carries its weight.
  es: La pasada hacia atrás le ha dado a esta unidad su δ = ∂L/∂z. Cada línea lleva su peso.
diagram:
  layers:
    - [{name: x₁, value: "{{ x[0] }}"}, {name: x₂, value: "{{ x[1] }}"}]
    - [{name: {en: unit, es: unidad}, value: "δ = {{ delta }}", weights: w}]

parts:
  - id: slopes
    ask:
      en: What is the loss's slope against each of its parameters?
      es: ¿Cuál es la pendiente de la pérdida respecto a cada uno de sus parámetros?
    blanks: [∂L/∂w₁, ∂L/∂w₂, ∂L/∂b]
    number:
      answer: multiply(x + [1], delta)
      decimals: 2
      slips:
        - value: multiply(w + [1], delta)
          feedback:
            en: A weight's slope is δ times its input. The weight itself plays no part.
            es: La pendiente de un peso es δ por su entrada. El peso mismo no interviene.
        - value: multiply(x + [0], delta)
          feedback:
            en: The bias moves z one for one, so its slope is δ itself.
            es: El sesgo mueve z en la misma medida, así que su pendiente es el propio δ.
        - value: multiply(x + [1], -delta)
          feedback:
            en: The minus sign belongs to the step. The slope keeps the sign of δ × x.
            es: El signo menos es del paso. La pendiente conserva el signo de δ × x.
        - value: multiply(multiply(x, w) + [1], delta)
          feedback:
            en: Nudging a weight moves z by its input alone, whatever the weight was.
            es: Al mover un peso, z cambia solo según su entrada, valga lo que valga el peso.
      hint:
        en: Multiply δ by each weight's input. The bias's input is 1.
        es: Multiplica δ por la entrada de cada peso. La entrada del sesgo es 1.
    working:
      - ∂L/∂w₁ = {{ delta }}×{{ x[0] | term }} = {{ slopes[0] }}
      - ∂L/∂w₂ = {{ delta }}×{{ x[1] | term }} = {{ slopes[1] }}
      - ∂L/∂b = δ = {{ slopes[2] }}

  - id: direction
    ask:
      en: What will gradient descent do to w{{ '₂' if which else '₁' }}?
      es: ¿Qué le hará el descenso de gradiente a w{{ '₂' if which else '₁' }}?
    choices:
      - text: {en: It will raise it, es: Lo subirá}
        right: slopes[which] < 0
        feedback:
          en: A weight moves against its own slope, so it rises when that is negative.
          es: Un peso va en contra de su propia pendiente, así que sube cuando esta es negativa.
      - text: {en: It will lower it, es: Lo bajará}
        right: slopes[which] > 0
        feedback:
          en: A weight moves against its own slope, so it falls when that is positive.
          es: Un peso va en contra de su propia pendiente, así que baja cuando esta es positiva.
