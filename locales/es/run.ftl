run-test-opened-before = Esta prueba ya se abrió para este modelo. Añade --open-test para volver a ver sus cifras.
run-test-spent = Esta prueba se abrió para otro modelo, así que está gastada: sus cifras ya no serían independientes.
run-test-not-noted = No se pudo anotar la apertura de esta prueba, así que el laboratorio quizá la dé por sellada. { $problem }
run-intervals = Un intervalo del 95% dice cuánto podría variar un resultado en otras filas como estas, con el modelo tal como está. Para la exactitud es el intervalo de Wilson.
