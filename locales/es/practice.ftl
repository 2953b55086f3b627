map-practise = { $count ->
        [0] practicar
       *[other] practicar { $count }
    }
map-practise-explained = practicar con problemas de números nuevos
list-skills = Destrezas
list-skill-due = { $title } (pendiente)

practice-title = Práctica
practice-key = practicar
practice-lesson-explained = practicar las destrezas de esta lección
practice-next-blank = otra casilla
practice-next-problem = otro problema
practice-drawing = Preparando un problema…
practice-no-skill = Esta lección no tiene destrezas que practicar.
practice-due-heading = Pendiente
practice-all-due = { $count ->
        [one] La destreza pendiente
       *[other] Las { $count } destrezas pendientes
    }
practice-all-due-about = Recibirás un problema de cada una por turnos, hasta que hayas resuelto uno de cada destreza.
practice-question-about = Fallaste o te saltaste esta pregunta. Al acertar, sale de la lista.
practice-nothing-due = No hay nada pendiente. Lo que falles o te saltes volverá aquí.
practice-rules = Al resolver un problema ganas un punto, y la destreza vuelve tras 1, 3 y 7 días para que ganes los otros tres. Un fallo los borra. El signo ! indica que está pendiente.
practice-is-new = Aún no has practicado esto.
practice-is-due = Esta destreza está en el nivel { $level } de { $top }, y ya toca practicarla.
practice-waits = Esta destreza está en el nivel { $level } de { $top }, y vuelve { $days ->
        [one] en un día como mucho
       *[other] dentro de { $days } días
    }.
practice-is-mastered = Ya dominas esta destreza.
practice-of-lesson = Destrezas dominadas: { $mastered } de { $skills }.{ $due ->
        [0] {""}
       *[other] {" "}Pendientes: { $due }.
    }
practice-solved = Lo resolviste.
practice-missed = Fallaste algo, así que volverá otro problema como este.
practice-solution = Solución paso a paso
practice-left-out = Lo que marcaste es correcto, pero faltó algo por marcar.
practice-carry-on = Puedes seguir a partir de tu respuesta.
practice-followed-through = Eso es correcto a partir de tu respuesta anterior.
question-order = Escribe los números de los pasos en el orden correcto.

dialogue-problem = Problema: { $skill }.
dialogue-skills-prompt = Escribe el número de una destreza, solo Intro para lo pendiente, m para el mapa, o q para salir:
dialogue-prompt-practise = Intro para seguir, o p para practicar las destrezas de esta lección.
dialogue-practice-next = Intro para otro problema, m para el mapa, o q para salir:
dialogue-wrong-blanks = Revisa { $blanks }.
dialogue-practice-help = Escribe una de estas órdenes y pulsa Intro.

    - Una respuesta. Separa los números con punto y coma, y las opciones o los pasos con espacios.
    - s: saltar este apartado y oír su respuesta.
    - a: leer el problema otra vez.
    - Nada: otro problema, cuando termines este.
    - m: el mapa, con todas las lecciones y los ejercicios.
    - q: salir. Tu progreso queda guardado.

worksheet-origin = Destreza `{ $skill }`, semilla { $seed }.
worksheet-problem = Problema { $number }
worksheet-key = Soluciones
worksheet-order = Anota los números de los pasos en el orden correcto.
worksheet-decimals = { $decimals ->
        [0] Responde con números enteros.
        [one] Redondea a 1 decimal.
       *[other] Redondea a { $decimals } decimales.
    }

skill-unknown = El curso no tiene ninguna destreza llamada `{ $id }`.
skill-bad-id = `{ $id }` no puede ser el id de una destreza. Dale a cada una el suyo, de hasta 64 letras, cifras, `-` y `_`
skill-too-many = Un curso puede tener como mucho { $most } destrezas
skill-part-count = Una destreza tiene de 1 a { $most } apartados.
    .remedy = Añade uno en `parts`, o divide la destreza en dos.
skill-too-large = Una destreza puede tener como mucho { $most } entradas aquí.
    .remedy = Quita algunas, o divide la destreza en dos.
skill-part-kind = Un apartado lleva un `number`, `choices` o un `order`.
    .remedy = Dale exactamente uno de los tres.
skill-blanks = `blanks` y `number` van juntos, y `offer` va con `choices` o con un `order`.
    .remedy = Pon nombre a cada número que se pide, como en `blanks: [z]`, y quita las claves que no correspondan.
skill-bad-offer = Un apartado ofrece de 2 a { $most } opciones o pasos, y no más de los que tiene.
    .remedy = Cambia `offer`, o el número de opciones.
skill-repeated-name = El nombre `{ $name }` ya está en uso.
    .remedy = Dale a este apartado un id propio, porque los siguientes buscan su respuesta por él.
skill-drawn-path = El `data.path` de una destreza no puede ser una expresión.
    .remedy = Escribe la ruta del archivo, para que `course pack` lo encuentre.
skill-bad-draw = No hay valores que sortear.
    .remedy = Da una lista de `values`, o bien un `range` creciente de [primero, último, paso] con { $most } valores como mucho.
skill-bad-count = Este sorteo puede dar de 1 a { $most } valores.
    .remedy = Cambia `count`, o dale más valores entre los que elegir.
skill-answer-length = Esto debe ser una lista de { $count } números.
    .remedy = Da uno por cada casilla de `blanks`.
skill-diagram-weights = Esta unidad necesita tantos pesos como unidades tiene la capa anterior: { $count }.
    .remedy = Ponlos en `weights`, y no des ninguno a las entradas.
skill-rare-condition = Ninguno de { $draws } sorteos dio un problema, sobre todo porque falló esta condición.
    .remedy = Relájala, o sortea valores que la cumplan más a menudo.
skill-rare-answer = Ninguno de { $draws } sorteos dio un problema, sobre todo porque esta respuesta no era finita o quedaba justo entre dos redondeos.
    .remedy = Cambia los valores que se sortean, o pide otros `decimals`.
skill-rare-slip = Ninguno de { $draws } sorteos dio un problema, sobre todo porque este error no era finito o quedaba demasiado cerca de la respuesta o de un error anterior.
    .remedy = Pide más `decimals`, o haz que valga `none` cuando no corresponda.
skill-rare-choices = Ninguno de { $draws } sorteos dio un problema, sobre todo porque no se pudieron ofrecer estas opciones.
    .remedy = Debe haber una correcta y suficientes incorrectas, y no puede haber dos con el mismo texto.

lint-checked-skills = Destrezas: { $skills }, semillas: { $seeds }.
lint-on-seed = Ocurre en el problema que da `--seed { $seed }`.
lint-slip-unheard = Al escribir { $value } no se recibe la explicación de este error.
    .remedy = Pide más `decimals`, o haz que el error sea un número que el apartado acepte.
lint-arithmetic = En `{ $line }`, `{ $side }` da { $value }.
    .remedy = Escribe `≈` antes de un número redondeado, y calcúlalo con los números tal como se imprimen.
lint-same-answer = Este apartado tiene la misma respuesta con todas las semillas.
    .remedy = Haz que dependa de algo sorteado, o añade más opciones correctas.
lint-length-cue = Elegir siempre la opción más larga, o siempre la más corta, acierta el { $percent } % de las veces.
    .remedy = Haz que las opciones correctas y las incorrectas tengan un largo parecido.
