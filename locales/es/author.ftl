lint-found = { $problems ->
        [0] Ningún problema.
        [one] 1 problema.
       *[other] { $problems } problemas.
    }
lint-checked = Lecciones revisadas: { $lessons }. Pasos: { $steps }. Afirmaciones: { $claims }.
lint-unlisted = `{ $id }` no está en lessons/course.yaml, así que ningún estudiante lo verá.
    .remedy = Añádelo allí a `{ $list }`, o bórralo.
lint-sealed-remedy = Nombra la ejecución en el `open_test` de este paso. Si hay un `reveal`, la prueba solo se abre en él.
lint-text-cut = En 80×24 al texto ({ $language }) le { $lines ->
        [one] sobra 1 línea
       *[other] sobran { $lines } líneas
    }.
    .remedy = Acórtalo o divide el paso en dos.
lint-text-cut-settled = Una vez respondida la pregunta, en 80×24 al texto ({ $language }) le { $lines ->
        [one] sobra 1 línea
       *[other] sobran { $lines } líneas
    }.
    .remedy = Acorta el texto, el `feedback` más largo o `explain`.
lint-charts-cut = En 80×24 las gráficas no caben junto con el texto ({ $language }).
    .remedy = Muestra menos o más pequeñas, acorta el texto o divide el paso en dos.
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
lint-goal-met = La meta se cumple sin mover ningún control.
    .remedy = Pide más, o empieza más lejos con `set`.
lint-goal-unsolved = Esta solución no cumple la meta.
    .remedy = Busca valores de los controles que sí la cumplan, o pide menos.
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

yaml-comma = Dentro de `{"{"}…{"}"}` una coma termina el texto, así que `{ $rest }` se lee como una clave.
    .remedy = Pon todo el texto entre comillas.
yaml-reserved = YAML no lee como texto un valor que empieza con `*`, `@`, `%` o un acento grave.
    .remedy = Pon el valor entre comillas.
yaml-braces-in-brackets = Dentro de `{"{"}…{"}"}` o `[…]`, un texto sin comillas no puede llevar `{"{{"}`.
    .remedy = Pon ese texto entre comillas.
