transcript-answer = Respuesta:
transcript-goal = Reto:
transcript-knobs = Controles, dentro del curso: { $knobs }.

dialogue-lesson = Lección: { $lesson }.
dialogue-start = Pulsa Intro para seguir. Escribe ? para oír las demás órdenes.
dialogue-step = Paso { $step } de { $steps }: { $title }
dialogue-end = Fin de la lección «{ $lesson }».
dialogue-prompt = Intro para seguir.
dialogue-prompt-answer = Tu respuesta, o s para saltar:
dialogue-help = Escribe una de estas órdenes y pulsa Intro.

    - Nada: el paso siguiente.
    - b: un paso atrás.
    - a: leer el paso otra vez.
    - Un número: responder. Separa varias opciones con espacios.
    - s: saltar la pregunta y oír su respuesta.
    - El número de un control seguido de más o menos, como 2+: girar ese control.
    - r: restaurar los controles, o empezar el paso de nuevo.
    - t: abrir la prueba, u oír sus cifras.
    - Un corchete de apertura o de cierre: retroceder o avanzar en el entrenamiento.
    - g, un espacio y una palabra: buscarla en el glosario.
    - p: practicar las destrezas de esta lección.
    - m: el mapa, con todas las lecciones y los ejercicios.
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

dialogue-map-lesson = Lección: { $title }. Pasos hechos: { $done } de { $steps }.
dialogue-map-exercise = Ejercicio: { $title }.
dialogue-map-prompt = Escribe un número para abrirlo, p para ver las destrezas, v para practicar lo pendiente, h para entregar tus ejercicios, l for English, o q para salir:
dialogue-yes-or-no = Escribe sí o no:
dialogue-not-done = No se ha hecho nada.

dialogue-exercise = Ejercicio: { $exercise }.

    Cada respuesta se guarda en cuanto la das. Aquí las órdenes empiezan por una barra: escribe ? para oírlas.
dialogue-exercise-help = Escribe una respuesta o una de estas órdenes y pulsa Intro.

    - Nada: seguir, dejando la respuesta como está.
    - /b: una página atrás.
    - /a: leer la página otra vez.
    - /c: leer las gráficas y las tablas que acompañan a la página.
    - /i: una pista. Tu diario las cuenta.
    - /s: la solución.
    - /r: empezar un intento nuevo.
    - /h: entregar tu trabajo de todos los ejercicios.
    - /m: el mapa, con todas las lecciones y los ejercicios.
    - /q: salir. Tus respuestas quedan guardadas.
dialogue-page = Página { $page } de { $pages }: { $stage }.
dialogue-entries = En una sola línea, separados por punto y coma y en este orden: { $entries }.
dialogue-your-answer = Tu respuesta: { $answer }
dialogue-setting = Ajuste { $number }. { $setting } Valores: { $takes }.
dialogue-no-charts = Esta página no lleva gráficas.
dialogue-not-understood = En esta página eso no significa nada.
    .remedy = Escribe ? para oír las órdenes.
dialogue-prompt-question = Escribe tu respuesta, /c para las gráficas, o solo Intro para seguir:
dialogue-prompt-commit = Intro para fijar la hipótesis, o /b para volver.
dialogue-prompt-design = Para cambiar un ajuste, escribe su número, un espacio y el valor. Intro, sin más, ejecuta los experimentos.
dialogue-prompt-open = Intro para abrir la prueba, o /b para volver.
dialogue-prompt-check = Intro para oír tu nota, o /b para volver.
dialogue-prompt-mend = Intro para ir a corregir lo primero, /h para entregar, o /m para el mapa.
dialogue-prompt-finish = /h para entregar, o Intro para el mapa.
dialogue-prompt-broken = No se pueden leer tus respuestas. /a lo intenta de nuevo, /r empieza otro intento y guarda una copia, y /m va al mapa.
dialogue-open-test = ¿La abres ahora?
dialogue-prompt-id = Escribe tu identificador, o /m para el mapa:
