id: early-stopping
title: {en: Early stopping, es: La parada temprana}
summary:
  en: Read from a table of losses when a run stops, and which weights it keeps.
  es: Lee en una tabla de pérdidas cuándo se detiene una ejecución y qué pesos conserva.

draw:
  patience: [2, 3, 4]
  low: [4, 5, 6]
  floor: {range: [0.3, 0.45, 0.01]}
  above: {range: [0.01, 0.09, 0.01], count: 12}
  rebound: [true, false]
define:
  # The loss falls unevenly to its low, and may dip lower still once patience has run out.
  dip: low + patience + 1 if rebound else 0
  level(e): 0 if e == low else -0.02 if e == dip else above[e - 1] + 0.04 * max(low - e - 1, 0)
  losses: add(each(level, range(1, 13)), floor)
  waited(e): e - 1 - argmin(losses[:e])
require: ["max(each(waited, range(1, low + 1))) < patience"]

text:
  en: A run has a patience of {{ patience }} epochs. The table shows the losses that it would have if it never stopped.
  es: >-
    Una ejecución tiene una paciencia de {{ patience }} épocas. La tabla muestra las pérdidas que tendría si no se
    detuviera.
show:
  - table:
      each: losses
      columns:
        - {title: {en: Epoch, es: Época}, value: i + 1}
        - {title: {en: Training, es: Entrenamiento}, value: 0.12 + 0.5 * 0.8 ** i, decimals: 2}
        - {title: {en: Validation, es: Validación}, value: row, decimals: 2}

parts:
  - id: stop
    ask: {en: "After which epoch does it stop?", es: "¿Después de qué época se detiene?"}
    blanks: [{en: last epoch, es: última época}]
    number:
      answer: low + patience
      slips:
        - value: low
          feedback:
            en: At that epoch it cannot know yet that nothing better is coming, so it waits.
            es: En esa época aún no puede saber que no vendrá nada mejor, así que espera.
        - value: low + patience - 1
          feedback:
            en: The count starts at the epoch after the lowest loss.
            es: La cuenta empieza en la época siguiente a la de menor pérdida.
        - value: low + patience + 1
          feedback:
            en: It stops as soon as {{ patience }} epochs have passed with no new low.
            es: Se detiene en cuanto pasan {{ patience }} épocas sin un nuevo mínimo.
        - value: 12
          feedback:
            en: Patience runs out before that. It watches the validation loss alone.
            es: La paciencia se agota antes. Solo mira la pérdida de validación.
      hint:
        en: Go down the validation column, and count the epochs since the lowest loss so far.
        es: Baja por la columna de validación y cuenta las épocas desde la menor pérdida hasta ese momento.
    explain:
      en: Epoch {{ low }} sets a low of {{ floor | fixed(2) }}, and the next {{ patience }} do not beat it.
      es: La época {{ low }} marca un mínimo de {{ floor | fixed(2) }}, y las {{ patience }} siguientes no lo mejoran.
    working:
      - "{{ low }} + {{ patience }} = {{ stop }}"

  - id: kept
    ask: {en: "Which epoch's weights does it keep?", es: "¿De qué época son los pesos que conserva?"}
    blanks: [{en: checkpoint, es: punto de control}]
    number:
      answer: argmin(losses[:stop | int]) + 1
      slips:
        - value: stop
          feedback:
            en: It goes back to the copy that it made at its lowest validation loss.
            es: Vuelve a la copia que hizo en su menor pérdida de validación.
        - value: dip if rebound else none
          feedback:
            en: The run stopped before that epoch, so it never saw that loss.
            es: La ejecución se detuvo antes de esa época, así que nunca vio esa pérdida.
      hint:
        en: Among the epochs that ran, find the lowest validation loss.
        es: Entre las épocas que se ejecutaron, busca la menor pérdida de validación.
    explain:
      en: It keeps the weights of the lowest validation loss that it saw.
      es: Conserva los pesos de la menor pérdida de validación que vio.
