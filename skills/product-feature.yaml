id: product-feature
title: {en: "A third input, x₁x₂", es: "Una tercera entrada, x₁x₂"}
summary:
  en: Work out a truth table for a neuron that also sees the product of its inputs.
  es: Calcula la tabla de verdad de una neurona que también ve el producto de sus entradas.

draw:
  w: {range: [-4, 4, 1], except: [0], count: 2, distinct: true}
  w3: {range: [-9, 9, 1], except: [0]}
  b: {range: [-3, 3, 1], except: [0]}
define:
  sums(both): "[b, w[1] + b, w[0] + b, w[0] + w[1] + both + b]"
  xor: "[0, 1, 1, 0]"

text:
  en: |
    This neuron's third input is the product x₁x₂.

        w = ({{ w }}, {{ w3 }})   b = {{ b }}
  es: |
    La tercera entrada de esta neurona es el producto x₁x₂.

        w = ({{ w }}, {{ w3 }})   b = {{ b }}
show:
  - table:
      columns: [x₁, x₂, z]
      rows:
        - ["0", "0", "{{ blank.z[0] }}"]
        - ["0", "1", "{{ blank.z[1] }}"]
        - ["1", "0", "{{ blank.z[2] }}"]
        - ["1", "1", "{{ blank.z[3] }}"]

parts:
  - id: z
    ask: {en: Fill in its sum z for each row., es: Completa su suma z en cada fila.}
    blanks: ["z(0, 0)", "z(0, 1)", "z(1, 0)", "z(1, 1)"]
    number:
      answer: sums(w3)
      slips:
        - value: sums(0)
          feedback:
            en: In the last row x₁x₂ is 1, so the third weight counts.
            es: En la última fila x₁x₂ vale 1, así que el tercer peso cuenta.
        - value: subtract(sums(w3), b)
          feedback: {en: The bias is added in every row., es: El sesgo se suma en todas las filas.}
        - value: add(sums(w3), [0, w3, w3, 0])
          feedback:
            en: The product is 0 unless both inputs are 1.
            es: El producto es 0 salvo que las dos entradas sean 1.
      hint: {en: "In each row, z = w₁x₁ + w₂x₂ + w₃x₁x₂ + b.", es: "En cada fila, z = w₁x₁ + w₂x₂ + w₃x₁x₂ + b."}
    working:
      - z(0, 0) = b = {{ z[0] }}
      - z(0, 1) = {{ w[1] }} + {{ b | term }} = {{ z[1] }}
      - z(1, 0) = {{ w[0] }} + {{ b | term }} = {{ z[2] }}
      - z(1, 1) = {{ w[0] }} + {{ w[1] | term }} + {{ w3 | term }} + {{ b | term }} = {{ z[3] }}

  - id: errors
    ask: {en: "How many rows of XOR does it get wrong?", es: "¿Cuántas filas de XOR falla?"}
    blanks: [{en: errors, es: errores}]
    number:
      answer: sum(differ(step(z), xor))
      slips:
        - value: 4 - sum(differ(step(z), xor)) if sum(differ(step(z), xor)) != 2 else none
          feedback: {en: That is how many it gets right., es: Esas son las que acierta.}
      hint:
        en: It fires where z ≥ 0, and XOR is 1 where the inputs differ.
        es: Se activa donde z ≥ 0, y XOR vale 1 donde las entradas son distintas.
    explain:
      en: It outputs {{ step(z) }}, and XOR is {{ xor }}.
      es: Sus salidas son {{ step(z) }}, y XOR es {{ xor }}.
