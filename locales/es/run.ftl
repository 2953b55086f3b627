run-test-opened-before = Esta prueba ya se abrió para este modelo. Añade --open-test para volver a ver sus cifras.
run-test-spent = Esta prueba se abrió para otro modelo, así que está gastada: sus cifras ya no serían independientes.
run-test-not-noted = No se pudo anotar la apertura de esta prueba, así que el laboratorio quizá la dé por sellada. { $problem }
run-intervals = Un intervalo del 95% dice cuánto podría variar un resultado en otras filas como estas, con el modelo tal como está. Para la exactitud es el intervalo de Wilson.
run-needs-label = Falta decir qué columna hay que predecir.
    .remedy = Añade --label con el nombre de una columna o su número desde 1. Las columnas son: { $columns }.
run-label-needs-table = --label nombra una columna de una tabla, y esto no es una tabla.
    .remedy = Quítalo. Un experimento nombra su etiqueta en `data`.
