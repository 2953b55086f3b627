lint-found = { $problems ->
        [0] Ningún problema
        [one] 1 problema
       *[other] { $problems } problemas
    }
lint-checked = Se revisó { $course }. Lecciones: { $lessons }, pasos: { $steps }, afirmaciones: { $claims }, ejercicios: { $exercises }, variantes: { $variants }.
lint-unlisted = `{ $id }` no está en lessons/course.yaml, así que ningún estudiante lo verá.
    .remedy = Añádelo allí a `{ $list }`, o bórralo.
lint-sealed-remedy = Nombra la ejecución en el `open_test` de este paso. Si hay un `reveal`, la prueba solo se abre en él.
lint-text-cut = En 80×24 al texto ({ $language }) le { $lines ->
        [one] sobra 1 línea
       *[other] sobran { $lines } líneas
    }.
    .remedy = Acórtalo, o lleva una parte a otro paso o a otra pregunta.
lint-text-cut-settled = Una vez respondida la pregunta, en 80×24 al texto ({ $language }) le { $lines ->
        [one] sobra 1 línea
       *[other] sobran { $lines } líneas
    }.
    .remedy = Acorta el texto, el `feedback` más largo o `explain`.
lint-charts-cut = En 80×24 las gráficas no caben junto con el texto ({ $language }).
    .remedy = Muestra menos o más pequeñas, o acorta el texto.
lint-no-right-choice = Ninguna opción es correcta.
    .remedy = Ponle `right: true` a una, o corrige la expresión que lo decide.
lint-no-feedback = Esta opción es incorrecta y no explica por qué.
    .remedy = Añade un `feedback` que responda a la confusión que hay detrás.
lint-repeated-choice = Dos opciones dicen `{ $text }`.
    .remedy = Cambia o quita una.
lint-answer-untypable = La respuesta es { $answer }, pero al escribirla no se acepta.
    .remedy = Haz que sea un número finito, o pide otros `decimals`.
lint-slip-is-right = Este desliz da { $value }, que es la respuesta correcta.
    .remedy = Cambia los números de la pregunta, o pide más `decimals`.
lint-goal-met = El reto se cumple sin mover ningún control.
    .remedy = Pide más, o empieza más lejos con `set`.
lint-goal-unsolved = Esta solución no cumple el reto.
    .remedy = Busca valores de los controles que sí lo cumplan, o pide menos.
lint-goal-no-knob = Ningún control de este paso mueve `{ $name }`.
lint-goal-no-stop = El control de `{ $name }` no pasa por { $value }.
    .remedy = Usa uno de sus valores, o añade este a sus `values`.
lint-knob-breaks = Con este control en { $value } falla `{ $key }`: { $cause }
    .remedy = Dale otros `values` al control, o escribe el paso de modo que sirva con todos.
lint-untranslated = Falta este texto en `{ $language }`.
    .remedy = Añade `{ $language }:` con su traducción.
lint-one-language = Este texto es una sola cadena y el curso tiene dos idiomas.
    .remedy = Escríbelo como `{"{"}en: …, es: …{"}"}`. Si es un nombre o una fórmula, pon lo mismo en ambos.
lint-latex = `{ $latex }` es LaTeX, y la terminal lo muestra tal cual.
    .remedy = Escribe la fórmula en Unicode, como ŷ = σ(w·x + b).
lint-hash = Un `#` tras un espacio empieza un comentario, así que el texto pierde `{ $lost }`.
    .remedy = Pon el texto entre comillas. Si es un comentario, deja un espacio tras el `#`.
lint-number = YAML lee `{ $written }` como un número, así que se muestra como `{ $shown }`.
    .remedy = Ponlo entre comillas.

yaml-empty = El archivo está vacío.
    .remedy = Escribe sus claves, una por línea, como `clave: valor`.
yaml-fence = La línea { $line } es una marca de bloque de Markdown (```), y eso no es YAML.
    .remedy = Borra las líneas que empiezan con tres acentos graves.
yaml-no-break-space = La línea { $line } tiene un espacio de no separación tras la clave o en la sangría, como suele pasar al pegar texto.
    .remedy = Borra los espacios de ahí y vuelve a escribirlos.
yaml-comma = Dentro de `{"{"}…{"}"}` una coma termina el texto, así que `{ $rest }` se lee como una clave.
    .remedy = Pon todo el texto entre comillas.
yaml-reserved = YAML no lee como texto un valor que empieza con `*`, `@`, `%` o un acento grave.
    .remedy = Pon el valor entre comillas.
yaml-bracket = Un valor que empieza con un corchete se lee como una lista, no como texto.
    .remedy = Pon el valor entre comillas.
yaml-braces-in-brackets = Dentro de `{"{"}…{"}"}` o `[…]`, un texto sin comillas no puede llevar `{"{{"}`.
    .remedy = Pon ese texto entre comillas.

lint-folder = el curso de `{ $folder }`
lint-built-in = el curso incluido
lint-no-solution = Este ejercicio no tiene solution.yaml, así que nada demuestra que se pueda resolver.
    .remedy = Escribe uno junto a este archivo, con una hipótesis y los ajustes que se ejecutan.
lint-solution-short = La solución obtiene { $score } de { $most } en `{ $check }`. { $why }
    .remedy = Corrige solution.yaml, o la clave o la regla que no cumple.
lint-unanswered = La solución no da una respuesta legible a `{ $path }`.
    .remedy = Escribe una tal como la teclearía un estudiante.
lint-blank-scores = Un archivo de respuestas en blanco obtiene puntos en `{ $check }`.
    .remedy = Haz que esa comprobación dependa de algo que haga el estudiante.
lint-variants = { $count ->
        [one] Ocurre en la variante { $variants }.
       *[other] Ocurre en las variantes { $variants }.
    }
lint-no-snapshot = Una pregunta tiene `snapshot: true` y no existe expected.snap.
    .remedy = Ejecuta `neurona course bless`.
lint-stale-snapshot = Desde esta línea, la instantánea no coincide con lo que da ahora el ejercicio.
    .remedy = Si querías cambiar los resultados, ejecuta `neurona course bless`.

author-exists = Este archivo ya existe, así que no se escribió nada.
    .remedy = Indica otra carpeta, o mueve este archivo a otro sitio.
author-is-packed = Esta es una copia para estudiantes, sin soluciones ni claves de respuesta.
    .remedy = Usa el curso completo del que se empaquetó.
author-built-in = El curso incluido no se puede modificar.
    .remedy = Indica la carpeta de un curso. `neurona course new DIR --built-in` hace una copia de este.
new-done = Ábrelo con `neurona course preview { $folder }`, edita sus archivos y revísalo con `neurona course lint { $folder }`.
bless-done = { $count ->
        [0] Todas las instantáneas están al día.
        [one] Se actualizó 1 instantánea.
       *[other] Se actualizaron { $count } instantáneas.
    }
pack-not-empty = Esta carpeta no está vacía, y los estudiantes recibirían lo que haya en ella.
    .remedy = Indica al final una carpeta nueva: `neurona course pack CURSO CARPETA-NUEVA`.
pack-own-file-as-data = Una ejecución lee como datos un archivo del propio curso, y al empaquetar se entregaría entero.
    .remedy = Haz que `data.path` apunte a un archivo que solo tenga datos.
pack-practice = Este curso es de práctica, así que los estudiantes pueden reintentar sus razones cuanto quieran.
    .remedy = Si cuenta para la nota, pon `mode: marked` y vuelve a empaquetarlo.
pack-public = `{ $id }` comparte respuestas con el ejercicio `{ $original }` de Neurona, cuya solución viene en cada copia del programa.
    .remedy = Cambia sus preguntas y sus claves antes de que cuente para la nota.
pack-warning = Aviso: { $problem }
pack-done = La copia de «{ $title }» para estudiantes está en { $folder }. La abren con `neurona --course CARPETA`. Califica con el curso completo.
sample-short = La solución no obtiene la nota máxima en la variante { $variant }.
    .remedy = Ejecuta `neurona course lint` para ver por qué.
sample-done = { $students ->
        [one] Se escribió 1 entrega
       *[other] Se escribieron { $students } entregas
    } de «{ $title }» en { $folder }.
preview-status = vista previa
preview-waiting = Corrige el archivo y guárdalo, y la vista previa continuará.
preview-lint = { $problems ->
        [one] Lint, línea { $line }: { $cause }
       *[other] Lint encuentra { $problems } problemas. Línea { $line }: { $cause }
    }
transcript-solution = Una solución: { $knobs }
lint-guess = { $guess ->
    [longest] la opción más larga
    [first] la primera opción
    [middle] la opción del medio
    [last] la última opción
   *[everybox] todas las casillas
    }
lint-share = { $points } de { $most } puntos ({ $percent } %)
lint-shortcuts = { $name }: quien adivina obtiene { $guessed }. Los resultados y las conclusiones copiados obtienen { $copied }.
lint-best-guess = Lo que más rinde es marcar { $guess }.
lint-unvarying = Iguales en todas las variantes probadas: { $paths }.
lint-cue = { $path } siempre se acierta marcando { $guess }.
lint-all-exercises = En total
