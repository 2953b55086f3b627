data-part = { $part ->
    [train] entrenamiento
    [validation] validación
   *[test] prueba
}
data-out-of-range = `{ $name }` debe estar entre { $least } y { $most }.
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

csv-not-text = Esto no es un archivo de texto. Quizá sea una hoja de cálculo en su propio formato.
    .remedy = Ábrela y guárdala como CSV.
csv-empty = El archivo está vacío.
    .remedy = Necesita una línea con los nombres de las columnas y, debajo, una línea por fila.
csv-no-header = No se encuentra la línea con los nombres de las columnas.
    .remedy = Añádela encima de las filas.
csv-no-rows = No hay filas bajo los nombres de las columnas.
    .remedy = Añade una línea por fila.
csv-too-many-columns = Hay más columnas que el límite de { $limit }, o sus nombres ocupan más de 1 MB.
    .remedy = Deja menos, y comprueba que cada fila va en su propia línea.
csv-no-column = No existe la columna `{ $name }`.
csv-column-twice = Hay dos columnas llamadas `{ $name }`.
    .remedy = Cambia el nombre de una.
csv-unnamed-column = Esta celda está en una columna sin nombre.
    .remedy = Ponle nombre, o indica en `data.columns` las que quieres usar.
csv-unclosed-quote = En esta fila se abren unas comillas que nunca se cierran.
    .remedy = Ciérralas o quítalas.
csv-too-many-cells = Esta fila tiene más celdas que las { $columns } que tienen nombre.
    .remedy = Si un valor contiene el separador, como una coma decimal, ponlo entre comillas o guarda el archivo con punto y coma.
csv-not-a-number = `{ $cell }` no es un número, y la columna `{ $column }` contiene números.
    .remedy = Corrígelo, o escribe NA si falta el valor.
csv-number-too-large = `{ $cell }`, en la columna `{ $column }`, supera el límite de 3e38.
    .remedy = Corrígelo o usa unidades mayores.
csv-mixed-marks = `{ $cell }` usa un separador decimal distinto del de los demás números, en la columna `{ $column }`.
    .remedy = Usa siempre punto o siempre coma.
csv-ambiguous-number = `{ $cell }`, en la columna `{ $column }`, es ambiguo: su signo puede separar los decimales o los miles.
    .remedy = Si separa los miles, quítalo. Si separa los decimales, añade un 0 al final de uno de esos valores.
csv-look-alike = `{ $first }` y `{ $second }`, en la columna `{ $column }`, son casi iguales: pueden ser lo mismo o no.
    .remedy = Escríbelos igual, o dales nombres claramente distintos.
csv-too-varied = La columna `{ $column }` tiene más de { $limit } valores distintos: parece un identificador y no una categoría.
    .remedy = Déjala fuera indicando en `data.columns` las columnas que quieres usar.
csv-text-id = La columna `{ $column }` tiene { $values } textos distintos en { $rows } filas: parece un identificador y no una categoría.
    .remedy = Déjala fuera indicando en `data.columns` las columnas que quieres usar.
csv-numeric-id = La columna `{ $column }` parece un identificador. De ella, un modelo aprendería el orden del archivo.
    .remedy = Indica en `data.columns` las columnas que quieres usar.
csv-label-is-feature = `{ $column }` es la etiqueta, así que no puede ser también una característica.
    .remedy = Quítala de `data.columns`.
csv-no-features = La etiqueta es la única columna.
    .remedy = Añade columnas de las que aprender, separadas por comas, puntos y coma o tabuladores.
csv-no-whole-rows = A todas las filas les falta algún valor. La columna con más huecos es `{ $column }` ({ $gaps }).
    .remedy = Rellénala, o déjala fuera indicando las demás en `data.columns`.
csv-one-class = Todas las filas tienen el mismo valor en `{ $column }`: `{ $class }`.
    .remedy = Un modelo necesita filas de al menos dos clases.
csv-which-task = La columna `{ $column }` contiene muchos números enteros distintos, que pueden ser clases o una cantidad.
    .remedy = Añade `task: regression` o `task: classification` a `data`.
csv-more-features = El archivo tiene más columnas numeradas que las { $width } que recibe el modelo.
    .remedy = Comprueba que las filas corresponden a este modelo.
csv-unknown-category = El modelo nunca vio `{ $cell }` en la columna `{ $column }`.
csv-pixel-range = Este píxel vale { $pixel }, y el modelo recibe intensidades entre 0 y { $brightest }.
    .remedy = Da los píxeles en ese intervalo y sin escalar: el modelo ya los escala.

images-not-a-folder = Esto es un archivo, y hace falta una carpeta.
    .remedy = Indica la carpeta que contiene una carpeta de imágenes por clase.
images-class-count = Carpetas con { $least } o más imágenes que hay aquí: { $count }. Hacen falta entre 2 y { $limit }.
    .remedy = Guarda una carpeta de archivos PGM, PNG o JPEG por clase. `data.min_per_class` descarta las pequeñas.
images-too-large = Una vez descodificada, esta imagen superaría el límite de 192 MB.
    .remedy = Redúcela.
images-unreadable = No se puede leer esta imagen ({ $detail }).
    .remedy = Vuelve a guardarla como PGM, PNG o JPEG, o quítala.

predict-rows-blank = { $rows ->
    [one] A una fila le falta un valor, así que su predicción queda en blanco.
   *[other] A { $rows } filas les faltan valores, así que sus predicciones quedan en blanco.
}
predict-overflow = Algunos valores son tan grandes que desbordan los cálculos del modelo.
    .remedy = Comprueba que están en las unidades con las que se entrenó.
predict-not-for-pictures = Este modelo no se entrenó con archivos de imagen.
    .remedy = Dale un archivo CSV con las columnas con las que se entrenó.
predict-no-pictures = No hay imágenes directamente dentro de esta carpeta.
    .remedy = Indica una carpeta con archivos PGM, PNG o JPEG.
