workshop-needs-student = Este curso es evaluado, y tu identificador decide tu variante de cada ejercicio.
    .remedy = Indícalo con `--student ID` o define `NEURONA_STUDENT`.
workshop-journal-damaged = Esta línea del diario está dañada y se ha omitido. Las demás siguen contando.
workshop-other-variant = Tu archivo de respuestas describía otra variante. Ahora describe la { $variant } y conserva las respuestas. El anterior queda en { $copy }.
workshop-committed = Ya has fijado otra hipótesis y no se puede sustituir. Una hipótesis refutada no resta.
    .remedy = Déjala como estaba, o empieza un intento nuevo con `neurona workshop reset { $id }`.
workshop-answer-to-commit = Responde a esto antes de fijar la hipótesis.
workshop-answer-to-open = Responde a esto antes de abrir la prueba: hay que decidir sin verla.
workshop-no-test = En este ejercicio no se abre el conjunto de prueba.
    .remedy = Todo lo que pregunta se responde sin él.
workshop-rows-seen = Ya abriste una prueba sobre estas mismas filas con otro reparto, así que esta no es del todo nueva.
workshop-unvaried = Aún no has cambiado nada, así que las ejecuciones son iguales. Haz tu cambio en `experiments` y ejecuta de nuevo.
workshop-no-chart = Nada que mostrar
workshop-no-hints = No hay pistas para esta etapa.
    .remedy = Los comentarios de tu nota dicen qué mirar a continuación.
workshop-hint = { $stage }, pista { $number } de { $total }.
workshop-not-started = sin empezar
workshop-hosted-edit = En este servidor no hay editor.
    .remedy = Responde en los formularios, con `neurona learn { $id }`.
workshop-did-commit = Tu hipótesis queda fijada, en la variante { $variant }.
workshop-did-reset = Tienes un archivo de respuestas nuevo, en la variante { $variant }.
workshop-kept-copy = El anterior queda en { $copy }.
workshop-next-commit = Siguiente paso: responde a la hipótesis y luego `neurona workshop commit { $id }`.
workshop-next-run = Siguiente paso: `neurona workshop run { $id }`, cuando los experimentos estén a tu gusto.
workshop-next-open = Siguiente paso: responde a los resultados que no necesitan la prueba y luego `neurona workshop open-test { $id }`.
workshop-next-check = Siguiente paso: completa los resultados y la conclusión y luego `neurona check { $id }`.

check-watching = Esperando cambios. Ctrl-C para salir.

report-score = { $score } de { $max } puntos
report-score-so-far = { $score } de { $max } puntos, y otros { $later } se corrigen más tarde
report-total = En total: { $score }
report-method = Método
report-right = Bien
report-partial = Bien en parte
report-wrong = Mal
report-refuted = Refutada
report-pending = Aún sin corregir
report-later = Se corrige más tarde
report-share = { $score } de { $max }
report-missed = Revisa { $entry }.
report-used = Variante { $variant } · { $attempts ->
        [one] 1 intento
       *[other] { $attempts } intentos
    } · { $hints ->
        [0] sin pistas
        [one] 1 pista
       *[other] { $hints } pistas
    }{ $solution ->
        [yes] {" "}· solución vista
       *[no] {""}
    }

submit-hosted-path = En este servidor tu trabajo va directamente a tu docente.
    .remedy = Ejecuta `neurona submit` sin `-o`.
submit-no-inbox = Este servidor no tiene carpeta de entregas.
    .remedy = Avisa a tu docente, que la define con `--inbox DIR`. Tus respuestas están guardadas.
submit-handed-in = Tu trabajo está entregado. Si vuelves a entregar, se sustituye.
submit-written = Tu trabajo está en { $path }. Ese es el archivo que debes entregar.
submit-anonymous = No lleva identificador de estudiante. Si tu docente lo necesita, repite la entrega con `--student ID`.
submit-complete = Está todo respondido.
submit-unfinished = Queda por hacer:
submit-not-committed = hipótesis sin fijar
submit-not-run = experimentos sin ejecutar
submit-not-opened = prueba sin abrir
submit-unanswered = sin responder: { $paths }
workshop-settings-restored = Los ajustes vuelven a estar como cuando abriste la prueba.
workshop-run-unconfirmed = Los ajustes han cambiado desde que abriste la prueba, y al ejecutarlos pierdes los puntos de la prueba.
    .remedy = Déjalos como estaban, o sigue adelante con `--yes`.
