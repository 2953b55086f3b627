id: batch-updates
title: {en: Batches and epochs, es: Lotes y épocas}
summary: {en: Count the updates that a run makes., es: Cuenta las actualizaciones que hace una ejecución.}

draw:
  rows: {range: [110, 900, 10]}
  size: [16, 25, 32, 40, 64]
  epochs: [5, 10, 20, 30, 50]
define:
  full: rows // size

text:
  en: A network trains on {{ rows }} rows for {{ epochs }} epochs, in batches of {{ size }}. No row is left out.
  es: >-
    Una red se entrena con {{ rows }} filas durante {{ epochs }} épocas, en lotes de {{ size }}. No se descarta ninguna
    fila.

parts:
  - id: batches
    ask: {en: "How many updates does one epoch make?", es: "¿Cuántas actualizaciones hace una época?"}
    blanks: [{en: in an epoch, es: por época}]
    number:
      answer: full + (1 if rows % size else 0)
      slips:
        - value: full if rows % size else none
          feedback:
            en: The rows left over make one more, smaller batch.
            es: Las filas que sobran forman otro lote, más pequeño.
        - value: 1
          feedback: {en: Each batch makes its own update., es: Cada lote hace su propia actualización.}
        - value: rows
          feedback:
            en: The rows of a batch share one update.
            es: Las filas de un lote comparten una sola actualización.
      hint:
        en: Count the batches needed to cover all the rows.
        es: Cuenta los lotes necesarios para cubrir todas las filas.
    explain:
      en: There are {{ full }} full batches{% if rows % size %}, and one more with the rows left over{% endif %}.
      es: Hay {{ full }} lotes completos{% if rows % size %}, y otro más con las filas que sobran{% endif %}.
    working:
      - "{{ full }}×{{ size }}{% if rows % size %} + {{ rows % size }}{% endif %} = {{ rows }}"

  - id: updates
    ask: {en: "How many does the whole run make?", es: "¿Cuántas hace la ejecución entera?"}
    blanks: [{en: in all, es: en total}]
    number:
      answer: batches * epochs
      slips:
        - value: epochs
          feedback:
            en: That would be so if all the rows made one batch.
            es: Sería así si todas las filas formaran un solo lote.
        - value: size * epochs
          feedback:
            en: Multiply by the number of batches, not by their size.
            es: Multiplica por el número de lotes, no por su tamaño.
      hint:
        en: Every epoch makes the same number of updates.
        es: Todas las épocas hacen el mismo número de actualizaciones.
    working:
      - "{{ batches }}×{{ epochs }} = {{ updates }}"
