stage-hypothesis = Hipótesis
stage-experiments = Experimentos
stage-results = Resultados
stage-conclusion = Conclusión
ask-reasoning = ¿Por qué esperas eso? Dilo con tus palabras.
ask-verdict = ¿Se cumplió todo lo que predijiste? Si no, di refutada: no resta.
ask-notes = ¿Qué demuestra esto y qué no? Es para tu docente y no se puntúa.
word-yes = Sí
word-no = No
word-lower = Menor
word-same = Igual
word-higher = Mayor
word-supported = Confirmada
word-refuted = Refutada

exercise-count = Un ejercicio tiene entre 1 y { $most } variantes.
    .remedy = Pon una cantidad dentro de ese intervalo.
exercise-vary = `{ $key }` no es un número entero escrito en `base`.
    .remedy = Escribe allí la semilla de la primera variante.
exercise-empty-pick = Uno de los nombres de `pick` no tiene valores.
    .remedy = Da al menos uno a cada nombre.
exercise-many-runs = Un ejercicio tiene como mucho { $most } ejecuciones.
    .remedy = Usa `repeat` para las que solo difieren en un ajuste.
exercise-one-repeat = Las ejecuciones se repiten sobre un solo ajuste.
    .remedy = Deja una sola clave bajo `repeat`.
exercise-bad-name = `{ $name }` no sirve como nombre.
    .remedy = Usa minúsculas, cifras y `_`, empezando por una letra.
exercise-reserved = El nombre `{ $name }` ya significa algo en todos los ejercicios.
    .remedy = Elige otro.
exercise-unknown = Aquí no se puede usar nada llamado `{ $name }`.
exercise-test-without-runs = No hay conjunto de prueba que abrir, porque no hay ejecuciones.
    .remedy = Añade una ejecución o quita `open_test`.
exercise-does-not-apply = `{ $key }` no se aplica a esta pregunta.
    .remedy = { $key ->
        [choices] Las opciones van con `answer: choice` o `answer: choices`.
        [entries] Solo un número, una proporción o un entero pueden tener entradas.
        [distinct] Necesita `entries`.
        [widest] Necesita `answer: range`.
        [outcome] Solo una predicción tiene `outcome`. En las demás usa `measured` o `worked`.
        [accept] Necesita `outcome`, `measured` o `worked` a su lado.
        [snapshot] Necesita una respuesta numérica con `measured` o `worked`.
        [after_test] Necesita `open_test` bajo `experiments`.
        [points] Los puntos necesitan una clave con la que corregir, y el texto libre nunca se puntúa.
       *[other] Una predicción lleva `outcome`, y el texto libre no lleva clave.
    }
exercise-two-keys = Esta pregunta tiene más de una clave de corrección.
    .remedy = Deja solo una entre `outcome`, `measured`, `worked` y las opciones con `right`.
exercise-few-choices = Una pregunta con opciones necesita al menos dos.
    .remedy = Añádelas bajo `choices`, como `a:`, `b:`, etcétera.
exercise-decimals = Se pueden pedir como mucho { $most } decimales.
    .remedy = Pide menos.
exercise-points = Los puntos van de 0 a { $most }.
    .remedy = Pon un número dentro de ese intervalo.
exercise-one-rule = Una regla lleva exactamente una de estas claves: `varies`, `equal`, `reports` o `holds`.
    .remedy = Haz una regla para cada una.
exercise-snapshot-damaged = Esta línea no es de una instantánea.
    .remedy = Vuelve a generar el archivo con `neurona course bless`.
