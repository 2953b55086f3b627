id: scale-feature
title: {en: Scaling a new row, es: Escalar una fila nueva}
summary:
  en: Standardise a measurement with the right rows' mean and spread.
  es: Estandariza una medida con la media y la dispersión de las filas adecuadas.

draw:
  centre: {range: [3, 6, 0.1], count: 2, distinct: true}
  spread: {values: [0.4, 0.5, 0.8, 1.2, 1.5, 1.6, 2], count: 2, distinct: true}
  x: {range: [1, 7, 0.1]}
require: ["abs(centre[0] - centre[1]) < 1"]

text:
  en: A model takes standardised petal lengths. A flower in its test set has a petal of {{ x }} cm.
  es: >-
    Un modelo recibe el largo del pétalo estandarizado. Una flor de su conjunto de prueba tiene un pétalo de {{ x }} cm.
show:
  - table:
      columns:
        - title: {en: Rows, es: Filas}
        - title: {en: Mean, es: Media}
        - title: {en: Spread, es: Dispersión}
      rows:
        - [{en: test, es: prueba}, "{{ centre[1] | fixed(1) }}", "{{ spread[1] | fixed(1) }}"]
        - [{en: training, es: entrenamiento}, "{{ centre[0] | fixed(1) }}", "{{ spread[0] | fixed(1) }}"]

parts:
  - id: scaled
    ask: {en: "What number does the model receive?", es: "¿Qué número recibe el modelo?"}
    blanks: [x]
    number:
      answer: (x - centre[0]) / spread[0]
      decimals: 2
      slips:
        - value: (x - centre[1]) / spread[1]
          feedback:
            en: Those are the test rows' figures. Every row is scaled with the training rows'.
            es: Esas son las cifras de prueba. Todas las filas se escalan con las de entrenamiento.
        - value: x - centre[0]
          feedback:
            en: After subtracting the mean, divide by the spread.
            es: Después de restar la media, divide entre la dispersión.
        - value: x / spread[0] - centre[0]
          feedback:
            en: Subtract the mean first, and divide afterwards.
            es: Resta primero la media, y divide después.
        - value: (centre[0] - x) / spread[0]
          feedback:
            en: The mean is subtracted from the measurement, so a short petal comes out negative.
            es: La media se resta de la medida, así que un pétalo corto sale negativo.
      hint:
        en: Subtract the mean and divide by the spread that the scaler learned.
        es: Resta la media y divide entre la dispersión que aprendió el escalador.
    explain:
      en: The scaler is fitted to the training rows alone.
      es: El escalador se ajusta solo con las filas de entrenamiento.
    working:
      - x = ({{ x }} − {{ centre[0] }}) ÷ {{ spread[0] }} ≈ {{ scaled | fixed(2) }}
