id: squared-error
title: {en: Mean squared error, es: El error cuadrático medio}
summary:
  en: Score each row of a batch by its squared miss, and take the mean.
  es: Puntúa cada fila de un lote por su fallo al cuadrado, y saca la media.

draw:
  y: {range: [3, 9, 1], count: 3, distinct: true}
  miss: {values: [-3, -2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2, 3], count: 3, distinct: true}
define:
  said: add(y, miss)

text:
  en: A network predicts a quantity for a batch of three rows.
  es: Una red predice una cantidad para un lote de tres filas.
show:
  - table:
      each: range(3)
      columns:
        - {title: ŷ, value: "said[i]", decimals: 1}
        - {title: "y", value: "y[i]"}
        - {title: L, text: "{{ blank.each_row[i] }}"}

parts:
  - id: each_row
    ask: {en: "What is each row's squared error?", es: "¿Cuál es el error cuadrático de cada fila?"}
    blanks: [L₁, L₂, L₃]
    number:
      answer: power(miss, 2)
      decimals: 2
      slips:
        - value: abs(miss)
          feedback:
            en: Those are the sizes of the misses. Square each one.
            es: Esos son los tamaños de los fallos. Eleva cada uno al cuadrado.
        - value: divide(power(miss, 2), 2)
          feedback:
            en: Some books halve the square. This course, like PyTorch, does not.
            es: Algunos libros dividen el cuadrado entre dos. Este curso, igual que PyTorch, no lo hace.
        - value: subtract(power(said, 2), power(y, 2))
          feedback:
            en: Subtract first, and square the difference.
            es: Resta primero, y eleva la diferencia al cuadrado.
      hint: {en: Each row's loss is (ŷ − y)²., es: La pérdida de cada fila es (ŷ − y)².}
    working:
      - L₁ = ({{ said[0] }} − {{ y[0] }})² = {{ each_row[0] }}
      - L₂ = ({{ said[1] }} − {{ y[1] }})² = {{ each_row[1] }}
      - L₃ = ({{ said[2] }} − {{ y[2] }})² = {{ each_row[2] }}

  - id: loss
    ask: {en: "What is the batch's loss?", es: "¿Cuál es la pérdida del lote?"}
    blanks: [L]
    number:
      answer: mean(each_row)
      decimals: 2
      slips:
        - value: sum(each_row)
          feedback:
            en: That is the sum. A batch's loss is the mean.
            es: Esa es la suma. La pérdida de un lote es la media.
        - value: sqrt(mean(each_row))
          feedback:
            en: The mean squared error takes no square root.
            es: El error cuadrático medio no lleva raíz cuadrada.
      hint:
        en: Add the rows' losses, and divide by the number of rows.
        es: Suma las pérdidas de las filas y divide entre el número de filas.
    working:
      - L = ({{ each_row[0] }} + {{ each_row[1] }} + {{ each_row[2] }}) ÷ 3 ≈ {{ loss | fixed(2) }}
