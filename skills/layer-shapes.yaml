id: layer-shapes
title: {en: Shapes through a network, es: Las formas en una red}
summary: {en: Follow the shape of a batch from layer to layer., es: Sigue la forma de un lote de capa en capa.}

draw:
  n: {values: [2, 3, 4, 5, 6, 8, 10, 12, 16], count: 4, distinct: true}
  rows: [20, 25, 32, 50, 64, 100]
  layer: [1, 2]

text:
  en: A batch of {{ rows }} rows goes through a dense network with the sizes {{ n | join('→') }}.
  es: Un lote de {{ rows }} filas pasa por una red densa con los tamaños {{ n | join('→') }}.

parts:
  - id: hidden
    ask:
      en: What shape comes out of hidden layer {{ layer }}?
      es: ¿Qué forma tiene lo que sale de la capa oculta {{ layer }}?
    blanks: [{en: rows, es: filas}, {en: columns, es: columnas}]
    number:
      answer: [rows, "n[layer]"]
      slips:
        - value: ["n[layer]", rows]
          feedback: {en: "The examples come first, one in each row.", es: "Primero van los ejemplos, uno en cada fila."}
        - value: [rows, "n[layer - 1]"]
          feedback: {en: That is the shape that goes into the layer., es: Esa es la forma que entra en la capa.}
        - value: ["n[layer - 1]", "n[layer]"]
          feedback:
            en: Those sizes count the layer's weights. Its output has a row for each example.
            es: Esos tamaños cuentan los pesos de la capa. Su salida tiene una fila por ejemplo.
        - value: [rows, "n[layer + 1]"]
          feedback:
            en: That is one layer later. The first size, {{ n[0] }}, is the inputs.
            es: Eso es una capa después. El primer tamaño, {{ n[0] }}, son las entradas.
      hint:
        en: A dense layer keeps the rows, and gives a column for each of its units.
        es: Una capa densa conserva las filas y da una columna por cada una de sus unidades.
    explain:
      en: A dense layer of H units takes (N, D) to (N, H).
      es: Una capa densa de H unidades lleva (N, D) a (N, H).
    working:
      - ({{ rows }}, {{ n[layer - 1] }}) → ({{ hidden }})

  - id: logits
    ask:
      en: How many logits does the network give for the whole batch?
      es: ¿Cuántos logits da la red para el lote entero?
    blanks: [{en: logits, es: logits}]
    number:
      answer: rows * n[3]
      slips:
        - value: n[3]
          feedback:
            en: That is for one row. Every row gets its own.
            es: Eso es para una fila. Cada fila recibe los suyos.
        - value: rows
          feedback:
            en: Each row gets a logit from every output unit.
            es: Cada fila recibe un logit de cada unidad de salida.
      hint:
        en: Find the shape of the last layer's output, and count its entries.
        es: Halla la forma de la salida de la última capa y cuenta sus casillas.
    explain:
      en: The output has the shape ({{ rows }}, {{ n[3] }}).
      es: La salida tiene la forma ({{ rows }}, {{ n[3] }}).
    working:
      - "{{ rows }}×{{ n[3] }} = {{ logits }}"
