id: neuron-boundary
title: {en: Where a neuron's line lies, es: Por dónde pasa la recta}
summary:
  en: Find a point on a neuron's boundary, and the side on which it fires.
  es: Halla un punto de la frontera de una neurona y el lado en el que se activa.

draw:
  w1: {range: [-4, 4, 1], except: [0]}
  w2: [-5, -4, -2, 2, 4, 5]
  b: {range: [-6, 6, 1], except: [0]}
  x1: {range: [-3, 4, 1], except: [0]}

text:
  en: |
    A neuron fires when its sum z is 0 or more.

        w₁ = {{ w1 }}   w₂ = {{ w2 }}   b = {{ b }}
  es: |
    Una neurona se activa cuando su suma z es 0 o más.

        w₁ = {{ w1 }}   w₂ = {{ w2 }}   b = {{ b }}

parts:
  - id: x2
    ask:
      en: Where x₁ = {{ x1 }}, at what x₂ is its boundary?
      es: Donde x₁ = {{ x1 }}, ¿en qué x₂ está su frontera?
    blanks: [x₂]
    number:
      answer: -(w1 * x1 + b) / w2
      decimals: 2
      slips:
        - value: (w1 * x1 + b) / w2
          feedback:
            en: The terms change sign when they cross the equals sign.
            es: Los términos cambian de signo al pasar al otro lado del igual.
        - value: -(w1 * x1 + b)
          feedback:
            en: That is w₂x₂. It still has to be divided by w₂.
            es: Eso es w₂x₂. Todavía hay que dividirlo entre w₂.
        - value: -w1 * x1 / w2
          feedback:
            en: That line goes through the origin. The bias slides it away.
            es: Esa recta pasa por el origen. El sesgo la desplaza.
      hint:
        en: On the boundary, w₁x₁ + w₂x₂ + b = 0. Solve that for x₂.
        es: En la frontera, w₁x₁ + w₂x₂ + b = 0. Despeja x₂.
    explain: {en: The boundary is where z = 0., es: La frontera es donde z = 0.}
    working:
      - x₂ = −(w₁x₁ + b) ÷ w₂
      - x₂ = −({{ w1 }}×{{ x1 | term }} + {{ b | term }}) ÷ {{ w2 | term }} = {{ x2 }}

  - id: side
    ask:
      en: From that point, which move makes z positive?
      es: Desde ese punto, ¿qué movimiento hace que z sea positiva?
    choices:
      - text: {en: Raising x₂, es: Subir x₂}
        right: w2 > 0
        feedback:
          en: z changes by w₂ for each unit that x₂ rises, and w₂ is {{ w2 }}.
          es: z cambia en w₂ por cada unidad que sube x₂, y w₂ vale {{ w2 }}.
      - text: {en: Lowering x₂, es: Bajar x₂}
        right: w2 < 0
        feedback:
          en: z changes by −w₂ for each unit that x₂ falls, and w₂ is {{ w2 }}.
          es: z cambia en −w₂ por cada unidad que baja x₂, y w₂ vale {{ w2 }}.
