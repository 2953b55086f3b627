id: update-order
title: {en: The stages of an update, es: Las etapas de una actualización}
summary: {en: Put the work of one update in order., es: Ordena el trabajo de una actualización.}

text: {en: A network with one hidden layer makes one update., es: Una red con una capa oculta hace una actualización.}

parts:
  - id: stages
    ask: {en: "In what order do these happen?", es: "¿En qué orden ocurre esto?"}
    offer: 5
    order:
      - text: {en: Take a batch of rows, es: Tomar un lote de filas}
      - text: {en: Work out the hidden outputs, es: Calcular las salidas ocultas}
        feedback:
          en: The hidden units need a batch of rows to work on.
          es: Las unidades ocultas necesitan un lote de filas con el que trabajar.
      - text: {en: Work out the logits, es: Calcular los logits}
        feedback:
          en: The logits come from the hidden outputs, which come from the batch.
          es: Los logits salen de las salidas ocultas, que salen del lote.
      - text: {en: Turn logits into probabilities, es: Convertir los logits en probabilidades}
        feedback:
          en: The probabilities are the last thing that the forward pass gives.
          es: Las probabilidades son lo último que da la pasada hacia delante.
      - text: {en: Find the output's δ, es: Hallar el δ de la salida}
        feedback:
          en: The output's δ is ŷ − y, so the whole forward pass comes before it.
          es: El δ de la salida es ŷ − y, así que antes va toda la pasada hacia delante.
      - text: {en: Find the hidden units' δ, es: Hallar los δ de las unidades ocultas}
        feedback:
          en: A hidden δ comes from the output's δ, which needs the forward pass.
          es: Un δ oculto sale del δ de la salida, que necesita la pasada hacia delante.
      - text: {en: Find the first layer's slopes, es: Hallar las pendientes de la primera capa}
        feedback:
          en: The first layer's slopes need the hidden δ, so they end the backward pass.
          es: Las pendientes de la primera capa necesitan los δ ocultos, así que cierran la pasada hacia atrás.
      - text: {en: Change all the weights, es: Cambiar todos los pesos}
        feedback:
          en: The weights change last, once every slope is known.
          es: Los pesos cambian al final, cuando ya se conocen todas las pendientes.
    explain:
      en: Values go forward from the inputs, slopes come back from the output, and then the weights move.
      es: Los valores avanzan desde las entradas, las pendientes vuelven desde la salida y luego se mueven los pesos.
