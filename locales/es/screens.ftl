key-open = abrir
key-choose = elegir
key-back = volver
key-map = mapa
key-glossary = glosario
key-lab = laboratorio
key-search = buscar
key-search-explained = buscar en todo el curso

map-lessons = Lecciones
map-workshop = Taller
map-welcome = **Hola.** Aquí cada red se entrena de verdad, en esta máquina. Pulsa **Intro** para empezar. La línea de abajo siempre indica las teclas.

    Press **L** for English.
map-empty = Este curso aún no tiene lecciones ni ejercicios.
map-optional = Puedes saltarte esta lección si ya conoces el tema.
map-after = Conviene hacerlo después de «{ $lesson }».
map-score = Tu mejor nota: { $best } de { $maximum }.
map-percent = { $percent } % hecho
map-lab = experimentar libremente en el laboratorio

glossary-title = Glosario
glossary-nearby = En este paso
glossary-all = Todos los términos
glossary-lesson = Se presenta en «{ $lesson }».
glossary-empty = Este curso no tiene glosario.

search-title = Buscar
search-prompt = Escribe una o dos palabras para buscar en las lecciones, los ejercicios y el glosario.
search-nothing = Nada contiene todas esas palabras. Prueba con menos, o más cortas.
search-found = { $count ->
        [one] 1 resultado
       *[other] { $count } resultados
    }

lesson-step = paso
lesson-step-explained = el paso anterior o el siguiente
lesson-finish = terminar
lesson-reset = restaurar
lesson-reset-explained = restaurar los controles, o empezar el paso de nuevo
lesson-scroll = desplazar
lesson-training = entrenando…
lesson-cannot-show = Esto no se puede mostrar
lesson-press-reset = Pulsa r para restaurar los controles.
lesson-claims-broken = Con estos ajustes el texto ya no se cumple. r los restaura.
lesson-lab = llevar la ejecución de este paso al laboratorio
lesson-lab-several = llevar allí una de sus ejecuciones: { $runs }
lesson-no-run-for-lab = Aquí no hay ninguna ejecución que llevar al laboratorio.
lesson-finished = { $left ->
        [0] Terminaste «{ $lesson }».
        [one] Queda un paso pendiente en «{ $lesson }». Intro te lleva a él.
       *[other] Quedan { $left } pasos pendientes en «{ $lesson }». Intro te lleva al primero.
    }

question-label = Pregunta.
question-predict = Predice.
question-answer = responder
question-choose-explained = elegir una respuesta (o pulsa su número)
question-tick = marcar
question-skip = saltar
question-skip-explained = saltar la pregunta y ver su respuesta
question-try-again = No es eso. Inténtalo otra vez.

knobs-focus = controles
knobs-focus-explained = tomar los controles
knobs-turn = girar
knobs-turn-current = girar el control actual
knobs-pick = control
knobs-leave = listo
knobs-caption = Tab para moverlos
knobs-caption-focused = ←→ gira, Tab al terminar

pad-draw = dibujar
pad-move = mover
pad-diagonals = mover en diagonal
pad-lift = subir lápiz
pad-lower = bajar lápiz
pad-clear = borrar

playback-play = reproducir
playback-pause = pausa
playback-move = retroceder o avanzar en el entrenamiento
playback-move-by-one = lo mismo, de uno en uno
playback-move-to-ends = ir a su inicio o a su final
playback-unit-epoch = época
playback-unit-row = fila
playback-epoch = época { $epoch } de { $last }
playback-row = fila { $row } de { $last }
playback-kept = guarda la { $epoch } de { $last }
playback-finished = { $last ->
        [one] tras 1 época
       *[other] tras { $last } épocas
    }

seal-status-sealed = prueba: sellada
seal-status-opened = prueba: abierta
seal-status-spent = prueba: gastada
seal-key = abrir el conjunto de prueba, o ver sus cifras
seal-confirm = La prueba se abre una vez, con el modelo terminado. Cualquier cambio posterior la gasta.
seal-press-again = Pulsa t otra vez para abrirla.
lesson-no-test = Este paso no tiene conjunto de prueba.
seal-figures = Exactitud en prueba { $accuracy }: { $errors } { $errors ->
        [one] error
       *[other] errores
    } de { $rows }.
seal-loss = Pérdida en prueba { $loss } sobre { $rows } filas.
seal-why-spent = El modelo cambió después de abrir esta prueba, así que está gastada: sus cifras ya no son independientes.
seal-same-rows = Ya abriste una prueba con estas mismas filas en otro reparto, así que esta no es nueva.
