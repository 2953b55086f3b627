id: spot-leak
title: {en: Spotting a leak, es: Detectar una fuga}
summary:
  en: Find the steps of a study that make its test score look better than it should.
  es: Encuentra los pasos de un estudio que hacen que su cifra de prueba parezca mejor de lo que es.

draw:
  rows: {range: [400, 2000, 100]}

text:
  en: >-
    A team predicts, on the day that patients are admitted, which of them will need surgery. It has {{ rows }} rows,
    split into training, validation and test.
  es: >-
    Un equipo predice, el día en que ingresan los pacientes, cuáles necesitarán cirugía. Tiene {{ rows }} filas,
    repartidas en entrenamiento, validación y prueba.

parts:
  - id: leaks
    ask:
      en: Which of its steps leak information into the test score?
      es: ¿Cuáles de sus pasos son una fuga que afecta a la cifra de prueba?
    several: true
    offer: 4
    choices:
      - text:
          en: It fits the scaler to the {{ rows }} rows, and then splits them.
          es: Ajusta el escalador con las {{ rows }} filas y luego las reparte.
        right: true
      - text:
          en: It tries five widths, and keeps the one with the best test loss.
          es: Compara cinco anchuras y se queda con la de menor pérdida de prueba.
        right: true
      - text:
          en: It uses the length of the hospital stay as an input.
          es: Usa como entrada la duración de la estancia en el hospital.
        right: true
      - text:
          en: It copies the rare class's rows, and then splits the table.
          es: Duplica las filas de la clase rara y luego reparte la tabla.
        right: true
      - text:
          en: It stops training when the test loss stops falling.
          es: Deja de entrenar cuando la pérdida de prueba deja de bajar.
        right: true
      - text:
          en: It picks the ten inputs that best match the label over the {{ rows }} rows.
          es: Elige las diez entradas que más se asocian a la etiqueta en las {{ rows }} filas.
        right: true
      - text:
          en: It fills gaps with each column's mean over the whole table.
          es: Rellena los huecos con la media de cada columna en la tabla entera.
        right: true
      - text:
          en: It scales the test rows with the training rows' mean and spread.
          es: Escala las filas de prueba con la media y la dispersión de entrenamiento.
        feedback:
          en: Scaling test rows with the training figures is right, since the scaler learns nothing from them.
          es: >-
            Escalar la prueba con las cifras de entrenamiento es correcto, porque el escalador no aprende nada de ella.
      - text:
          en: It tries five widths, and keeps the one with the best validation loss.
          es: Compara cinco anchuras y se queda con la de menor pérdida de validación.
        feedback:
          en: Choosing a width is what validation is for, and the test rows play no part in it.
          es: La validación sirve justo para elegir la anchura, y las filas de prueba no intervienen.
      - text:
          en: It uses the temperature taken on admission as an input.
          es: Usa como entrada la temperatura tomada al ingresar.
        feedback:
          en: The temperature on admission is known when the prediction is made, so it is a fair input.
          es: La temperatura al ingresar se conoce al hacer la predicción, así que es una entrada legítima.
      - text:
          en: It splits the table, and then copies the rare class's training rows.
          es: Reparte la tabla y luego duplica las filas de entrenamiento de la clase rara.
        feedback:
          en: Copies made after the split stay among the training rows.
          es: Las copias hechas después del reparto se quedan en entrenamiento.
      - text:
          en: It stops training when the validation loss stops falling.
          es: Deja de entrenar cuando la pérdida de validación deja de bajar.
        feedback:
          en: Stopping on the validation loss never looks at the test rows.
          es: Parar según la pérdida de validación no mira las filas de prueba.
      - text:
          en: It uses the labels to give each set the same share of surgeries.
          es: Usa las etiquetas para dar a cada conjunto la misma proporción de cirugías.
        feedback:
          en: That is a stratified split. It tells the model nothing about any test row.
          es: Eso es un reparto estratificado. No le dice al modelo nada de ninguna fila de prueba.
      - text:
          en: It shuffles the {{ rows }} rows, and then splits them.
          es: Baraja las {{ rows }} filas y luego las reparte.
        feedback:
          en: Shuffling only decides which rows go where, and nothing is learned from them.
          es: Barajar solo decide adónde va cada fila, y no se aprende nada de ellas.
    explain:
      en: >-
        A step leaks if the test rows help to fit or choose anything, or if an input is not known when the prediction is
        made.
      es: >-
        Hay una fuga si las filas de prueba ayudan a ajustar o a elegir algo, o si una entrada aún no se conoce al hacer
        la predicción.
