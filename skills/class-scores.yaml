id: class-scores
title: {en: Reading a confusion matrix, es: Leer una matriz de confusión}
summary:
  en: Find each class's recall, and the mean that treats the classes alike.
  es: Halla el recall de cada clase y la media que las trata a todas por igual.

draw:
  support: {values: [20, 25, 50, 100], count: 3, distinct: true}
  off: {range: [0, 7, 1], count: 6}
define:
  hits: subtract(support, [off[0] + off[1], off[2] + off[3], off[4] + off[5]])
  said: add(hits, [off[2] + off[4], off[0] + off[5], off[1] + off[3]])

text:
  en: Each row of this matrix is a true class, and each column is a predicted one.
  es: Cada fila de esta matriz es una clase verdadera, y cada columna, una clase predicha.
show:
  - table:
      columns: ["", A, B, C, {title: {en: Recall, es: Recall}}]
      rows:
        - [A, "{{ hits[0] }}", "{{ off[0] }}", "{{ off[1] }}", "{{ blank.recall[0] }}"]
        - [B, "{{ off[2] }}", "{{ hits[1] }}", "{{ off[3] }}", "{{ blank.recall[1] }}"]
        - [C, "{{ off[4] }}", "{{ off[5] }}", "{{ hits[2] }}", "{{ blank.recall[2] }}"]

parts:
  - id: recall
    ask: {en: "What is each class's recall?", es: "¿Cuál es el recall de cada clase?"}
    blanks: [A, B, C]
    number:
      answer: divide(hits, support)
      decimals: 2
      slips:
        - value: divide(hits, said)
          feedback:
            en: Dividing by a column's total gives precision. Recall goes along the row.
            es: Dividir entre el total de la columna da la precisión. El recall va por la fila.
        - value: divide(hits, sum(support))
          feedback:
            en: Divide by that class's own rows, not by all the rows.
            es: Divide entre las filas de esa clase, no entre todas.
      hint:
        en: Divide each count on the diagonal by the total of its row.
        es: Divide cada cuenta de la diagonal entre el total de su fila.
    working:
      - A = {{ hits[0] }} ÷ {{ support[0] }} = {{ recall[0] }}
      - B = {{ hits[1] }} ÷ {{ support[1] }} = {{ recall[1] }}
      - C = {{ hits[2] }} ÷ {{ support[2] }} = {{ recall[2] }}

  - id: macro_mean
    ask: {en: "What is the macro mean of recall?", es: "¿Cuál es la media macro del recall?"}
    blanks: [{en: macro mean, es: media macro}]
    number:
      answer: mean(recall)
      decimals: 2
      slips:
        - value: sum(hits) / sum(support)
          feedback:
            en: That is accuracy, which weighs each class by its support. A macro mean weighs them alike.
            es: Eso es la exactitud, que pondera cada clase por su soporte. Una media macro las pondera por igual.
      hint: {en: Take the plain mean of the three recalls., es: Saca la media simple de los tres valores de recall.}
    working:
      - ({{ recall[0] }} + {{ recall[1] }} + {{ recall[2] }}) ÷ 3 ≈ {{ macro_mean | fixed(2) }}
