data-group-and-time = Las filas se pueden repartir por grupo o por tiempo, pero no por ambos.
    .remedy = Quita `group` o `time`.
data-folds-and-time = Con pliegues se entrenaría con filas posteriores a las que sirven para puntuar.
    .remedy = Quita `folds`, y validarán las últimas filas anteriores a la prueba.
data-folds-and-folder = Estas imágenes tienen su propia carpeta de validación, así que no hay pliegues que cortar.
    .remedy = Quita `split.folds`.
data-fold-without-folds = `fold` elige uno de los pliegues, y no hay ninguno.
    .remedy = Indica cuántos son, como en `folds: 5`.
data-too-many-folds = Hay { $folds } pliegues, y solo { $most } filas o grupos para llenarlos.
    .remedy = Usa menos pliegues.
data-split-needs-table = Solo las filas de una tabla se pueden repartir según una de sus columnas.
    .remedy = Quita esta clave, o usa datos de tipo `csv`.
data-time-is-text = `{ $column }` contiene palabras, así que no puede decir qué filas son las últimas.
    .remedy = Indica una columna de números o de fechas, como 2024-01-31.
data-too-few-values = `{ $column }` tiene tan pocos valores distintos que no quedan filas para entrenar.
    .remedy = Reparte según otra columna, o aparta proporciones más pequeñas.
data-no-test-rows = Aquí no hay filas con etiqueta para la prueba.
    .remedy = Indica un archivo con la columna de la etiqueta, o una carpeta con una carpeta por clase. Para filas sin etiqueta, usa `neurona predict`.
images-unknown-class = Entre las imágenes de entrenamiento no hay ninguna clase llamada `{ $class }`.

run-folds = Validación cruzada, { $folds } pliegues
run-folds-mean = media
run-folds-deviation = desviación
run-folds-range = rango
run-folds-baseline = referencia
run-folds-first = Las demás cifras son las del primer pliegue.

export-sixteen-bits = Dieciséis bits pasan a ocho.
