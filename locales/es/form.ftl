form-marks = Nota
form-variant = variante { $variant }
form-more-charts = z: { $count } más
form-training = Entrenando…
form-marking = Repitiendo tus experimentos…
form-redesign = Para cambiar un ajuste y ejecutar de nuevo, vuelve a la página anterior.
form-unvaried = Aún no has cambiado nada. Echa un vistazo y pulsa Intro para hacer tu cambio.
form-rules = Del método se puntúa:

form-commit = **¿Fijas esta hipótesis?** Queda en tu diario y ya no se puede cambiar. Equivocarse no es problema: lo que cuenta es reconocerlo al final.
form-committed = Esta hipótesis ya está fijada.
form-restore = Tu archivo de respuestas ya no dice lo que fijaste. Intro lo deja como estaba.
form-locked = Esto ya lo fijaste, así que se queda hasta que empieces un intento nuevo.
form-open-test = **¿Abres el conjunto de prueba?**

    Solo da una cifra independiente una vez. Tus experimentos y tus decisiones deberían ser definitivos: si los cambias después de mirar, la prueba habrá ayudado a elegirlos y perderás sus puntos.
form-test-is-open = La prueba está abierta. Sus cifras aparecen junto a las preguntas siguientes.
form-test-warning = La prueba está abierta: cambiar esto ahora la gasta.
form-confirm-reasons = **¿Quieres ver tu nota?**

    Este curso es evaluado. Al pedir tu nota se confirman las razones que has elegido, y esas son las que puntúan. Vuelve atrás si quieres pensarlo más.
form-who-are-you = **¿Cuál es tu identificador de estudiante?**

    Este curso es evaluado, y el identificador decide tu variante de cada ejercicio. Escríbelo tal como lo tiene tu docente.
form-broken = No se pueden leer tus respuestas. No se ha cambiado ni perdido nada.

form-sure-solution = **¿Mostrar la solución?** En tu diario constará que la viste.
form-sure-solution-marked = **¿Mostrar la solución?** Este curso es evaluado: nada de lo que escribas después en este ejercicio dará puntos, ni siquiera en otro intento.
form-sure-reset = **¿Empiezas un intento nuevo?** Tendrás los formularios vacíos y, si habías fijado una hipótesis, la variante siguiente. Se guarda una copia de tus respuestas y tu diario conserva ambos intentos. Se entrega el último.
form-sure-submit = **¿Escribir el archivo de entrega?** Lleva tus respuestas y diarios de todos los ejercicios, y se guarda en la carpeta desde la que abriste Neurona.
form-sure-hand-in = **¿Entregas tu trabajo?** Tus respuestas y diarios de todos los ejercicios irán a tu docente. Puedes volver a entregar más tarde.
form-sure-run = **¿Ejecutas esto con la prueba ya abierta?** La prueba dejará de ser independiente y perderás sus puntos en este intento. Si dices que no, los ajustes vuelven a ser los que se probaron.

form-commit-first = No se ejecuta nada hasta que fijes la hipótesis. Intro la fija.
form-run-first = Para seguir, ejecuta los experimentos: Intro, en el último ajuste si los hay.
form-open-first = Las preguntas siguientes necesitan la prueba. Intro la abre.
form-answer-first = Escribe una respuesta, o pulsa → para dejarla para luego.
form-tick-first = Marca al menos una con Espacio, o pulsa → para dejarla para luego.
form-fill-every-entry = Pon un valor en cada fila, o pulsa Esc y luego → para dejarla para luego.

form-key-move = mover
form-key-tick = marcar
form-key-turn = cambiar
form-key-type = editar
form-key-stop-typing = dejar de escribir
form-key-page = página
form-key-next = seguir
form-key-next-field = otra fila
form-key-choose = elegir
form-key-commit = fijar
form-key-redesign = hacer tu cambio
form-key-run = ejecutar
form-key-open = abrir la prueba
form-key-check = ver mi nota
form-key-mend = corregir
form-key-finish = terminar
form-key-go-ahead = sí, adelante
form-key-cancel = no, volver
form-key-back = volver
form-key-map = mapa
form-key-hint = pista
form-key-hint-explained = una pista para esta etapa; tu diario las cuenta
form-key-another-hint = otra pista
form-key-solution = solución
form-key-submit = entregar
form-key-submit-explained = entregar tu trabajo de todos los ejercicios
form-key-reset = repetir
form-key-reset-explained = empezar un intento nuevo, guardando una copia de este
form-key-edit = editor
form-key-edit-explained = abrir el archivo de respuestas en tu editor
form-too-long = Una respuesta puede tener como máximo { $limit } caracteres, así que el resto quedó fuera.
