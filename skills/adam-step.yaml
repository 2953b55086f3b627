id: adam-step
title: {en: An Adam step, es: Un paso de Adam}
summary:
  en: Update Adam's two averages, and use them to move a weight.
  es: Actualiza los dos promedios de Adam y úsalos para mover un peso.

draw:
  m0: {range: [-3, 3, 0.5], except: [0]}
  v0: [4, 5, 6, 7, 8]
  g: {range: [-8, 8, 1], except: [-1, 0, 1]}
  w: {range: [-1.5, 1.5, 0.1], except: [0]}
  rate: [0.01, 0.05, 0.1]

text:
  en: |
    Adam averages a weight's slope g as m, and its square as v. Late in a run, its start-up correction and its tiny ε
    can be left out, so a step is this:

        m ← 0.9 m + 0.1 g
        v ← 0.999 v + 0.001 g²
        w ← w − η m ÷ √v
  es: |
    Adam promedia la pendiente g de un peso en m, y su cuadrado en v. Avanzada la ejecución, se pueden omitir su
    corrección inicial y su diminuto ε, y un paso queda así:

        m ← 0.9 m + 0.1 g
        v ← 0.999 v + 0.001 g²
        w ← w − η m ÷ √v
show:
  - table:
      columns: ["", {title: {en: Before, es: Antes}}, {title: {en: After, es: Después}}]
      rows:
        - [m, "{{ m0 }}", "{{ blank.averages[0] }}"]
        - [v, "{{ v0 }}", "{{ blank.averages[1] }}"]
        - [w, "{{ w }}", "{{ blank.after }}"]
      note: g = {{ g }}, η = {{ rate }}

parts:
  - id: averages
    ask: {en: "What are the two averages after this slope?", es: "¿Cuánto valen los dos promedios tras esta pendiente?"}
    blanks: [m, v]
    number:
      answer: [0.9 * m0 + 0.1 * g, 0.999 * v0 + 0.001 * g * g]
      decimals: 3
      slips:
        - value: [0.9 * m0 + 0.1 * g, 0.999 * v0 + 0.001 * g]
          feedback: {en: v averages the square of the slope., es: v promedia el cuadrado de la pendiente.}
        - value: "[0.9 * m0 + 0.1 * g, 0.999 * v0 - 0.001 * g * g] if g < 0 else none"
          feedback:
            en: The square of a negative slope is positive.
            es: El cuadrado de una pendiente negativa es positivo.
        - value: [0.1 * m0 + 0.9 * g, 0.001 * v0 + 0.999 * g * g]
          feedback:
            en: The old average keeps the large share, and the new slope gets the small one.
            es: El promedio anterior conserva la parte grande, y la pendiente nueva recibe la pequeña.
      hint:
        en: Put the old m and v, and the slope g, into the first two lines.
        es: Pon los m y v anteriores, y la pendiente g, en las dos primeras líneas.
    working:
      - m ← 0.9×{{ m0 | term }} + 0.1×{{ g | term }} = {{ averages[0] }}
      - v ← 0.999×{{ v0 }} + 0.001×{{ g | term }}² = {{ averages[1] }}

  - id: after
    ask: {en: "What is the weight after the step?", es: "¿Cuánto vale el peso después del paso?"}
    blanks: [w]
    number:
      answer: w - rate * averages[0] / sqrt(averages[1])
      decimals: 3
      slips:
        - value: w - rate * averages[0] / averages[1]
          feedback:
            en: Divide by the square root of v, which is the slopes' usual size.
            es: Divide entre la raíz de v, que es el tamaño habitual de las pendientes.
        - value: w - rate * g / sqrt(averages[1])
          feedback:
            en: The step follows the average m, not the latest slope.
            es: El paso sigue el promedio m, no la última pendiente.
        - value: w + rate * averages[0] / sqrt(averages[1])
          feedback: {en: "Like SGD, Adam subtracts its step.", es: "Igual que SGD, Adam resta su paso."}
        - value: w - rate * m0 / sqrt(v0)
          feedback:
            en: The step uses the averages after they have been updated.
            es: El paso usa los promedios ya actualizados.
      hint: {en: Put the new m and v into the last line., es: Pon los nuevos m y v en la última línea.}
    working:
      - w ← {{ w }} − {{ rate }}×{{ averages[0] | term }} ÷ √({{ averages[1] }}) ≈ {{ after | fixed(3) }}
