id: stable-softmax
title: {en: Softmax without overflow, es: Softmax sin desbordar}
summary:
  en: Shift huge logits so that their exponentials fit, and turn them into probabilities.
  es: Desplaza unos logits enormes para que quepan sus exponenciales, y conviértelos en probabilidades.

draw:
  base: {range: [800, 2000, 100]}
  offsets: {range: [0, 4, 0.5], count: 3, distinct: true}
define:
  z: add(offsets, base)
  powers: exp(shifted)

text:
  en: These logits are too large to exponentiate.
  es: Estos logits son demasiado grandes para calcular su exponencial.
show:
  - table:
      each: range(3)
      columns:
        - {title: z, value: "z[i]", decimals: 1}
        - {title: s, text: "{{ blank.shifted[i] }}"}
        - {title: ŷ, text: "{{ blank.p[i] }}"}

parts:
  - id: shifted
    ask: {en: Shift them as a stable softmax does., es: Desplázalos como lo hace un softmax estable.}
    blanks: [s₁, s₂, s₃]
    number:
      answer: subtract(z, max(z))
      decimals: 1
      slips:
        - value: subtract(z, min(z))
          feedback:
            en: That subtracts the smallest. Subtracting the largest keeps every exponential at 1 or less.
            es: Así restas el menor. Al restar el mayor, ninguna exponencial pasa de 1.
        - value: subtract(max(z), z)
          feedback:
            en: That reverses their order. Subtract the largest from each logit.
            es: Así inviertes su orden. Resta el mayor a cada logit.
      hint: {en: Subtract the largest logit from all three., es: Resta el mayor logit a los tres.}
    working:
      - s₁ = {{ z[0] | fixed(1) }} − {{ max(z) | fixed(1) }} = {{ shifted[0] }}
      - s₂ = {{ z[1] | fixed(1) }} − {{ max(z) | fixed(1) }} = {{ shifted[1] }}
      - s₃ = {{ z[2] | fixed(1) }} − {{ max(z) | fixed(1) }} = {{ shifted[2] }}

  - id: p
    ask: {en: "What are the three probabilities?", es: "¿Cuáles son las tres probabilidades?"}
    blanks: [ŷ₁, ŷ₂, ŷ₃]
    number:
      answer: softmax(shifted)
      decimals: 2
      slips:
        - value: powers
          feedback:
            en: Those are the exponentials. Divide each by their sum.
            es: Esas son las exponenciales. Divide cada una entre su suma.
        - value: sigmoid(shifted)
          feedback:
            en: Those are three sigmoids, which need not add up to 1.
            es: Esas son tres sigmoides, que no tienen por qué sumar 1.
        - value: divide(z, sum(z))
          feedback:
            en: Softmax shares out the exponentials, not the logits themselves.
            es: Softmax reparte las exponenciales, no los logits mismos.
      hint:
        en: Take the exponential of each shifted logit, and divide it by the sum of all three.
        es: Calcula la exponencial de cada logit desplazado y divídela entre la suma de las tres.
    working:
      - S = exp({{ shifted[0] }}) + exp({{ shifted[1] }}) + exp({{ shifted[2] }}) ≈ {{ sum(powers) | fixed(4) }}
      - ŷ₁ = exp({{ shifted[0] }}) ÷ {{ sum(powers) | fixed(4) }} ≈ {{ p[0] | fixed(2) }}
      - ŷ₂ = exp({{ shifted[1] }}) ÷ {{ sum(powers) | fixed(4) }} ≈ {{ p[1] | fixed(2) }}
      - ŷ₃ = exp({{ shifted[2] }}) ÷ {{ sum(powers) | fixed(4) }} ≈ {{ p[2] | fixed(2) }}
