transcript-answer = Respuesta:
transcript-goal = Reto:
transcript-knobs = Controles, dentro del curso: { $knobs }.

dialogue-lesson = Lección: { $lesson }.
dialogue-start = Pulsa Intro para seguir. Escribe ? para oír las demás órdenes.
dialogue-step = Paso { $step } de { $steps }: { $title }
dialogue-end = Fin de la lección «{ $lesson }».
dialogue-course-end = Era la última lección. Con `neurona workshop` puedes hacer los ejercicios desde la consola.
dialogue-exercise = `{ $id }` es un ejercicio, y este modo es para las lecciones.
    .remedy = Hazlo desde la consola: `neurona workshop edit { $id }`.
dialogue-prompt = Intro para seguir.
dialogue-prompt-answer = Tu respuesta, o s para saltar:
dialogue-help = Escribe una de estas órdenes y pulsa Intro.

    - Nada: el paso siguiente.
    - b: un paso atrás.
    - a: leer el paso otra vez.
    - Un número: responder. Separa varias opciones con espacios.
    - s: saltar la pregunta y oír su respuesta.
    - El número de un control seguido de más o menos, como 2+: girar ese control.
    - r: restaurar los controles.
    - Un corchete de apertura o de cierre: retroceder o avanzar en el entrenamiento.
    - g, un espacio y una palabra: buscarla en el glosario.
    - q: salir. Tu progreso queda guardado.
dialogue-chart = Gráfica:
dialogue-knob = Control { $number }, { $knob }.
dialogue-knob-stuck = Ese control está en su tope, o este paso no lo tiene.
dialogue-no-question = No hay ninguna pregunta abierta.
dialogue-no-playback = En este paso no hay un entrenamiento que recorrer.
dialogue-no-term = Ese término no está en el glosario.
dialogue-right = Correcto.
dialogue-wrong = No es eso.
dialogue-goal-reached = Reto conseguido.
