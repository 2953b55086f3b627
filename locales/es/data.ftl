data-part = { $part ->
    [train] entrenamiento
    [validation] validación
   *[test] prueba
}
data-out-of-range = Debe estar entre { $least } y { $most }.
    .remedy = Elige un valor de ese intervalo.
data-too-many-rows = Hay más filas que el límite de { $limit }.
    .remedy = Usa una muestra.
data-too-wide = Cada fila tendría { $width } números, y el límite es { $limit }.
    .remedy = Elige menos columnas con `data.columns`.
data-too-many-values = { $rows } filas de { $width } números superan el límite de { $limit } números en total.
    .remedy = Usa menos filas, menos columnas o imágenes más pequeñas.
data-path-outside = Esta ruta sale de la carpeta del curso.
    .remedy = Indica un archivo del curso, con una ruta relativa a su carpeta.
data-no-files-here = Aquí no se pueden leer datos de archivos.
    .remedy = Usa un tipo incorporado, como `moons`, o ejecuta el archivo del experimento con `neurona run`.
data-unknown-feature = `{ $feature }` no es una característica. Se escriben como x1, x1^2, x1*x2 y sin(x1).
data-empty-list = Esta lista está vacía.
    .remedy = Pon al menos un elemento o quita la clave.
data-listed-twice = `{ $name }` aparece dos veces.
    .remedy = Deja solo una.
data-iris-species = En Iris, esto es una lista de al menos dos especies.
    .remedy = Escribe, por ejemplo, `[versicolor, virginica]`.
data-table-empty = Una tabla necesita al menos una fila con al menos un número.
    .remedy = Escribe, por ejemplo, `x: [[0, 1], [1, 1]]` e `y: [0, 1]`.
data-table-ragged = Esta fila no mide lo mismo que la primera, que tiene { $width }.
    .remedy = Da a todas las filas el mismo número de características.
data-table-labels = No hay tantas filas en `x` ({ $rows }) como etiquetas en `y` ({ $labels }).
    .remedy = Pon una etiqueta por fila.
data-table-class = Una clase debe ser un número entero entre 0 y { $last }.
    .remedy = Corrígela, o añade `task: regression` si las etiquetas son cantidades.
data-no-training-rows = Al repartir así { $rows } filas no queda ninguna para entrenar.
    .remedy = Usa más filas, proporciones menores o `split: none`.
data-class-too-small = La clase `{ $class }` es demasiado pequeña para repartirla: tiene { $rows ->
        [one] una fila
       *[other] { $rows } filas
    }.
    .remedy = Comprueba si es otra clase mal escrita. Si no, añádele filas, quítala o usa `split: none`.
data-part-too-small = Esta partición deja una parte con menos filas ({ $rows }) que clases ({ $classes }).
    .remedy = Usa más filas, otras proporciones o `split: none`.
data-rows-left-out = { $rows ->
    [one] Se ha descartado una fila porque le falta un valor.
   *[other] Se han descartado { $rows } filas porque les faltan valores.
}
