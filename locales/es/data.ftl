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
data-all-dropped = Solo { $kept } de las { $rows } filas están completas, y ninguna queda en { $part }. { $gaps }
    .remedy = Quita `missing: drop`, o indica en `data.ignore` las columnas con más huecos.
data-label-for-pictures = Esto es una carpeta de imágenes, cuyas etiquetas son los nombres de sus carpetas.
    .remedy = No indiques ninguna etiqueta.

data-column-kind = { $kind ->
    [number] número
    [date] fecha
    [text] texto
   *[empty] vacía
}
data-reason = { $reason ->
    [ignored] desactivada
    [not_chosen] no elegida
    [identifier] identificador
    [row_numbers] numera las filas
    [free_text] texto libre
    [empty] vacía
    [copy_of_label] copia la etiqueta
    [ambiguous_dates] fechas ambiguas
   *[splits_rows] reparte las filas
}
data-list = { $others } y { $last }
data-list-more = { $count } más
data-note-left-out = { $count ->
    [one] La columna { $names } se ha dejado fuera porque { $reason ->
        [identifier] parece un identificador.
        [row_numbers] solo numera las filas.
        [free_text] es texto con demasiados valores distintos.
        [empty] está vacía.
        [copy_of_label] es una copia de la etiqueta.
       *[ambiguous_dates] sus fechas no aclaran si va primero el día o el mes. Escríbelas como 2024-01-31.
    }
   *[other] Las columnas { $names } se han dejado fuera porque { $reason ->
        [identifier] parecen identificadores.
        [row_numbers] solo numeran las filas.
        [free_text] son texto con demasiados valores distintos.
        [empty] están vacías.
        [copy_of_label] son copias de la etiqueta.
       *[ambiguous_dates] sus fechas no aclaran si va primero el día o el mes. Escríbelas como 2024-01-31.
    }
}
data-note-gaps = Hay huecos en { $names }.
data-note-gaps-filled = Hay huecos en { $names }. Cada uno se marca como ausente, y un número toma la mediana de entrenamiento.
data-note-unlabelled = { $rows ->
    [one] Se ha descartado una fila porque no tiene etiqueta.
   *[other] Se han descartado { $rows } filas porque no tienen etiqueta.
}
data-note-rare = { $count ->
    [one] La clase { $names } tiene menos de tres filas, así que solo se usa para entrenar. Comprueba que no sea otra mal escrita.
   *[other] Las clases { $names } tienen menos de tres filas cada una, así que solo se usan para entrenar. Comprueba que no sean otras mal escritas.
}
data-note-skipped = { $count ->
    [one] Se ha omitido un archivo porque no es una imagen que se pueda leer ({ $endings }).
   *[other] Se han omitido { $count } archivos porque no son imágenes que se puedan leer ({ $endings }).
}
data-note-no-header = La primera fila parece de datos, así que las columnas se conocen por su número. Si contiene sus nombres, escribe `header: true`.
data-note-doubtful-header = La primera fila se toma como los nombres de las columnas, aunque en parte parece de datos. Si son datos, escribe `header: false`.
data-note-version-1 = Los datos se leen como en la primera versión de Neurona, por el `version: 1` del experimento o el `format: 1` del curso.
data-rows-left-out = { $rows ->
    [one] Se ha descartado una fila porque le falta un valor.
   *[other] Se han descartado { $rows } filas porque les faltan valores.
}

csv-not-text = Esto no es un archivo de texto. Quizá sea una hoja de cálculo en un formato antiguo.
    .remedy = Ábrela y guárdala como CSV o .xlsx.
csv-bad-gzip = No se puede descomprimir este archivo gzip ({ $detail }).
    .remedy = Vuelve a descargarlo o a comprimirlo.
csv-bad-workbook = Esto no es un libro de Excel que se pueda leer ({ $detail }).
    .remedy = Si es un archivo zip, descomprímelo. Si no, ábrelo y guárdalo como CSV o .xlsx.
csv-unpacks-too-large = Una vez descomprimido, este archivo supera el límite de { $megabytes } MB.
    .remedy = Usa una muestra de sus filas.
csv-empty = El archivo está vacío.
    .remedy = Necesita una línea con los nombres de las columnas y, debajo, una línea por fila.
csv-no-header = No se encuentra la línea con los nombres de las columnas.
    .remedy = Añádela encima de las filas, o escribe `header: false` en `data`.
csv-no-rows = No hay filas bajo los nombres de las columnas.
    .remedy = Añade una línea por fila.
csv-too-many-columns = Hay más columnas que el límite de { $limit }, o sus nombres ocupan más de 1 MB.
    .remedy = Deja menos, y comprueba que cada fila va en su propia línea.
csv-no-column = No existe la columna `{ $name }`.
csv-no-column-number = No existe la columna `{ $name }`, y la primera fila se toma como datos, no como nombres.
    .remedy = Indica el número de la columna, de 1 a { $columns }. Si esa fila sí tiene nombres, escribe `header: true` en `data`.
csv-column-twice = Hay dos columnas llamadas `{ $name }`.
    .remedy = Cambia el nombre de una.
csv-unnamed-column = Esta celda está en una columna sin nombre.
    .remedy = Ponle nombre, o indica en `data.columns` las que quieres usar.
csv-unclosed-quote = En esta fila se abren unas comillas que nunca se cierran.
    .remedy = Ciérralas o quítalas.
csv-too-many-cells = Esta fila tiene más celdas que columnas tiene la tabla ({ $columns }).
    .remedy = Si un valor contiene el separador, como una coma decimal, ponlo entre comillas o guarda el archivo con punto y coma.
csv-too-few-cells = Esta fila tiene menos celdas que columnas tiene la tabla ({ $columns }).
    .remedy = Escribe NA donde falte un valor, y pon entre comillas los valores que tengan espacios.
csv-not-a-date = `{ $cell }` no es una fecha como las demás de la columna `{ $column }`.
    .remedy = Corrígela, o escribe NA si falta la fecha.
csv-not-a-number = `{ $cell }` no es un número, y la columna `{ $column }` contiene números.
    .remedy = Corrígelo, escribe NA si falta el valor o indica la columna en `data.ignore`.
csv-number-too-large = `{ $cell }`, en la columna `{ $column }`, supera el límite de 3e38.
    .remedy = Corrígelo o usa unidades mayores.
csv-mixed-marks = `{ $cell }` usa un separador decimal distinto del de los demás números, en la columna `{ $column }`.
    .remedy = Usa siempre punto o siempre coma.
csv-ambiguous-number = `{ $cell }`, en la columna `{ $column }`, es ambiguo: su signo puede separar los decimales o los miles.
    .remedy = Si separa los miles, quítalo. Si separa los decimales, añade un 0 al final de uno de esos valores.
csv-look-alike = `{ $first }` y `{ $second }`, en la columna `{ $column }`, son casi iguales: pueden ser lo mismo o no.
    .remedy = Escríbelos igual, o dales nombres claramente distintos.
csv-too-varied = La columna `{ $column }` tiene más de { $limit } valores distintos, demasiados para ser categorías o clases.
    .remedy = Usa otra columna o agrupa sus valores.
csv-id = La columna `{ $column }` parece un identificador, del que un modelo no aprendería nada que valga para filas nuevas.
    .remedy = Indícala en `data.ignore`.
csv-all-left-out = No queda ninguna columna de la que aprender. { $reasons }
    .remedy = Indica en `data.columns` las que quieres usar, y quítalas de `data.ignore`.
csv-label-is-feature = `{ $column }` es la etiqueta, así que no puede ser también una característica.
    .remedy = Quítala de `data.columns`.
csv-no-features = La etiqueta es la única columna.
    .remedy = Añade columnas de las que aprender, separadas por comas, puntos y coma o tabuladores.
csv-no-whole-rows = Ninguna fila tiene todo lo necesario. La columna con más huecos es `{ $column }` ({ $gaps }).
    .remedy = Rellénala o usa otras columnas.
csv-one-class = Todas las filas tienen el mismo valor en `{ $column }`: `{ $class }`.
    .remedy = Un modelo necesita filas de al menos dos clases.
csv-which-task = La columna `{ $column }` contiene muchos números enteros distintos, que pueden ser clases o una cantidad.
    .remedy = Añade `task: regression` o `task: classification` a `data`.
csv-more-features = El archivo tiene más columnas numeradas que las { $width } que recibe el modelo.
    .remedy = Comprueba que las filas corresponden a este modelo.
csv-headerless-width = El archivo tiene { $found } columnas, y el que se usó para entrenar el modelo tenía { $width }.
    .remedy = Da las mismas columnas en el mismo orden, con la etiqueta o sin ella.
csv-pixel-range = Este píxel vale { $pixel }, y el modelo recibe intensidades entre 0 y { $brightest }.
    .remedy = Da los píxeles en ese intervalo y sin escalar: el modelo ya los escala.

images-not-a-folder = Esto es un archivo, y hace falta una carpeta.
    .remedy = Indica la carpeta que contiene una carpeta de imágenes por clase.
images-class-count = Carpetas con { $least } o más imágenes que hay aquí: { $count }. Hacen falta entre 2 y { $limit }.
    .remedy = Guarda una carpeta de archivos PNG, JPEG, WebP, BMP o PGM por clase. `data.min_per_class` descarta las pequeñas.
images-too-large = Una vez descodificada, esta imagen superaría el límite de 192 MB.
    .remedy = Redúcela.
images-unreadable = No se puede leer esta imagen ({ $detail }).
    .remedy = Vuelve a guardarla como PNG, JPEG, WebP, BMP o PGM, o quítala.

predict-flag-missing = falta { $column }
predict-flag-unseen = { $column } tiene una categoría no vista al entrenar
predict-flag-far = { $column } queda muy fuera del rango de entrenamiento
predict-rows-flagged = { $rows ->
    [one] Una fila tiene un hueco o un valor distinto de los de entrenamiento. La columna `flags` dice cuál.
   *[other] { $rows } filas tienen huecos o valores distintos de los de entrenamiento. La columna `flags` dice cuáles.
}
predict-rows-blank = { $rows ->
    [one] Una fila tiene un hueco que este modelo no puede rellenar, así que su predicción queda en blanco.
   *[other] { $rows } filas tienen huecos que este modelo no puede rellenar, así que sus predicciones quedan en blanco.
}
predict-overflow = Algunos valores son tan grandes que desbordan los cálculos del modelo.
    .remedy = Comprueba que están en las unidades con las que se entrenó.
predict-not-for-pictures = Este modelo no se entrenó con archivos de imagen.
    .remedy = Dale un archivo CSV con las columnas con las que se entrenó.
predict-no-pictures = No hay imágenes en esta carpeta.
    .remedy = Indica una carpeta con archivos PNG, JPEG, WebP, BMP o PGM.
