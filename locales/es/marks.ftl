grade-newer-file = Este archivo lo escribió una versión más reciente de Neurona, y se ha dejado como está.
    .remedy = Actualiza Neurona para abrirlo.
grade-not-committed = Aún no has fijado la hipótesis, y antes de eso no se ejecuta nada.
    .remedy = Responde a sus preguntas y fíjala.
grade-foreign-variant = Este intento se fijó en la variante { $variant }, y a este estudiante le toca la { $own }.
    .remedy = Usa el identificador con el que lo fijaste, o empieza un intento nuevo.
grade-not-run = Los experimentos no se han ejecutado tal como están ahora.
    .remedy = Ejecútalos primero.
grade-cancelled = Se detuvo la corrección.
grade-key-does-not-fit = `{ $key }` no da una respuesta que esta pregunta admita.
    .remedy = Debe dar el identificador de una opción, o un número finito por entrada.
grade-no-solution = Esta copia del curso no trae la solución de `{ $exercise }`.
    .remedy = Sigues teniendo las pistas. La solución la tiene tu docente.
solution-reasoning = Esta es la predicción de la solución.

design-not-allowed = «{ $typed }» no está permitido aquí.
    .remedy = Este ajuste admite: { $allowed }.
design-over-epochs = { $asked } épocas superan el presupuesto de este ejercicio, que es de { $most }.
    .remedy = Pide menos.
design-over-parameters = Un modelo de { $asked } parámetros supera el presupuesto de este ejercicio, que es de { $most }.
    .remedy = Usa menos capas o capas más estrechas.
design-repeats = Las ejecuciones se pueden repetir entre 1 y { $most } veces.
    .remedy = Da una lista de esa longitud.

answers-other-exercise = Estas son respuestas de `{ $other }`, no de `{ $exercise }`.
    .remedy = Lleva el archivo a su sitio, o empieza de nuevo este ejercicio con `neurona workshop reset { $exercise }`.
answers-not-a-section = Esto debe ser un encabezado, con sus respuestas en las líneas de debajo.
    .remedy = Escribe cada una en su línea, con sangría, como en `{ $key }: …`, con un espacio tras los dos puntos.
answers-misplaced-key = `{ $key }` va bajo `{ $section }`.
    .remedy = Muévela allí, con la misma sangría que las líneas vecinas.
answers-alias = Una respuesta que empieza por `*` se lee como una referencia a otra.
    .remedy = Escribe la respuesta entera, entre comillas si empieza por `*`.
answers-cannot-edit = Esta respuesta no se puede escribir en el archivo tal como está dispuesto, así que se ha dejado como estaba.
    .remedy = Pon cada respuesta en su línea, como `clave: valor`.

file-hypothesis =
    1. HIPÓTESIS. Escribe cada respuesta tras sus dos puntos y un espacio. Un texto largo va en líneas con sangría bajo `reasoning: |`. Tus comentarios se conservan. Al terminar:
      neurona workshop commit { $id }
file-experiments =
    2. EXPERIMENTOS. Para ejecutarlos y ver las gráficas:
      neurona workshop run { $id }
file-results = 3. RESULTADOS. Anota lo que has encontrado.
file-results-with-test =
    3. RESULTADOS. Anota lo que has encontrado. Cuando llegues al conjunto de prueba:
      neurona workshop open-test { $id }
file-conclusion =
    4. CONCLUSIÓN. Después, para ver tu nota:
      neurona check { $id }

marks-committed = La hipótesis se fijó antes de nada y no se tocó después
marks-ran-first = Algo se ejecutó antes de fijar la hipótesis. Un intento nuevo empieza de cero.
marks-changed = `{ $key }` ya no es lo que fijaste, que era «{ $committed }». Déjalo como estaba: una hipótesis refutada no resta.
marks-did-not-hold = Esta predicción no se cumplió.
marks-verdict = El veredicto sobre la hipótesis concuerda con los resultados
marks-verdict-first = Di primero si tu hipótesis quedó confirmada o refutada.
marks-verdict-wrong = Contrasta cada predicción que fijaste con los resultados. Si falló aunque sea una, la hipótesis quedó refutada, y decirlo da los puntos.
marks-later = Respondida. Las razones y los cálculos se corrigen más tarde, con el curso completo.
marks-first-reason = En un curso evaluado se puntúa la primera razón confirmada. La tuya fue «{ $confirmed }».
marks-frozen = En un curso evaluado no puntúa nada de lo escrito tras ver la solución. Esta nota es la del trabajo tal como estaba entonces.
marks-open-test-first = Esto necesita el conjunto de prueba, que sigue sellado.
marks-no-key = Esto no se puede obtener de tus ejecuciones y respuestas tal como están. Busca una respuesta en blanco, o una ejecución que divergió o paró demasiado pronto.
marks-snapshot-disagrees = Aquí la repetición y la instantánea del curso no coinciden. El fallo es del curso, así que no pierdes nada. Avisa a quien lo escribió.
marks-choice-missing = Falta por marcar al menos una opción correcta.
marks-not-your-runs = Esto no coincide con lo que dan tus propias ejecuciones.
marks-not-worked-out = Las cuentas no dan esto.
marks-not-reported = `{ $key }` no está completo.
marks-unequal = Las ejecuciones difieren en { $keys }.
marks-nothing-varied = Las ejecuciones son el mismo experimento, así que no hay nada que comparar.
marks-several-varied = Han cambiado varias cosas a la vez: { $keys }. Ningún resultado se puede atribuir a una sola.
marks-other-varied = Las ejecuciones difieren en { $key }, y este ejercicio trata de { $factors }.
marks-test-last = La prueba se abrió al final y después no cambió nada
marks-test-early = La prueba se abrió antes de cerrar las ejecuciones y las decisiones, así que pudo guiarlas. Un intento nuevo trae otra sin abrir.
marks-test-spent = Un ajuste o una decisión cambió después de abrir la prueba, así que sus cifras ya no son independientes. Un intento nuevo trae otra sin abrir.

submission-empty = El archivo está vacío.
    .remedy = Pide que vuelvan a ejecutar `neurona submit`.
submission-truncated = El archivo termina antes de tiempo, como tras un envío interrumpido.
    .remedy = Pide que lo envíen otra vez.
submission-foreign = Esto no es una entrega de Neurona ({ $detail }).
    .remedy = Pide el archivo que escribe `neurona submit`.
submission-other-course = Esta entrega es del curso `{ $theirs }`, no de `{ $ours }`.
    .remedy = Corrígela con ese curso, usando `--course`.
submission-no-student = Esta entrega no dice de quién es, y un curso evaluado lo necesita.
    .remedy = Pídela de nuevo, hecha con `--student ID`.
submission-other-version = Se hizo con otra versión del curso, y se corrige con esta.
submission-unknown-exercise = Trae respuestas de `{ $id }`, que este curso no tiene. No se han corregido.
