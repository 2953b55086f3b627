id: study-order
title: {en: The order of a fair study, es: El orden de un estudio limpio}
summary:
  en: Order the steps of an experiment so that its test stays independent.
  es: Ordena los pasos de un experimento para que su prueba siga siendo independiente.

text:
  en: You compare some networks, and want a test score that can be trusted.
  es: Comparas varias redes y quieres una cifra de prueba en la que se pueda confiar.

parts:
  - id: steps
    ask: {en: "In what order do you do these?", es: "¿En qué orden haces esto?"}
    offer: 5
    order:
      - text: {en: Split the rows into three sets, es: Repartir las filas en tres conjuntos}
      - text: {en: Fit the scaler, es: Ajustar el escalador}
        feedback:
          en: The scaler may see the training rows alone, so the split comes before it.
          es: El escalador solo puede ver las filas de entrenamiento, así que antes va el reparto.
      - text: {en: Train each network, es: Entrenar cada red}
        feedback:
          en: A network trains on rows that have been split and scaled already.
          es: Una red se entrena con filas ya repartidas y escaladas.
      - text: {en: Compare the validation losses, es: Comparar las pérdidas de validación}
        feedback:
          en: There is nothing to compare until the networks have been trained.
          es: No hay nada que comparar hasta que las redes están entrenadas.
      - text: {en: Choose one network, es: Elegir una red}
        feedback:
          en: The choice rests on comparing the trained networks on validation.
          es: La elección se basa en comparar en validación las redes ya entrenadas.
      - text: {en: Open the test set, es: Abrir el conjunto de prueba}
        feedback:
          en: The test is opened after every decision, or it could shape one of them.
          es: La prueba se abre después de todas las decisiones, o podría influir en alguna.
      - text: {en: Report the test score, es: Informar de la cifra de prueba}
        feedback:
          en: The score that is reported comes from the test, at the very end.
          es: La cifra de la que se informa sale de la prueba, al final de todo.
    explain:
      en: Training fits, validation chooses, and the test is read once, afterwards.
      es: El entrenamiento ajusta, la validación elige y la prueba se lee una vez, al final.
