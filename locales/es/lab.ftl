lab-title = Laboratorio

lab-pane-data = Datos
lab-pane-output = Salida
lab-pane-network = Red
lab-pane-units = Unidades
lab-pane-curves = Curvas
lab-pane-scores = Cifras
lab-pane-diagnosis = Diagnóstico
lab-pane-compare = Comparar
lab-pane-sweep = Barrido

lab-group-view = Esta vista
lab-group-weight = Un peso
lab-group-table = Tabla
lab-group-data = Datos
lab-group-features = Características
lab-group-network = Red
lab-group-training = Entrenamiento
lab-knob-units = unidades capa { $layer }
lab-knob-weight-of = peso de { $feature }
lab-own-rows = tus filas
lab-by-hand = dado

lab-option-shading = mapa
lab-option-across = horizontal
lab-option-up = vertical
lab-option-layer = capa
lab-option-unit = unidad
lab-option-input = desde
lab-option-enlarged = ampliar
lab-option-axis = eje pérdida
lab-option-part = filas
lab-option-cells = matriz
lab-option-overview = ver
lab-option-chart = ver
lab-option-metric = métrica
lab-stop-overview = { $stop ->
        [0] respuestas
       *[1] mapa
    }
lab-stop-chart = { $view ->
       *[summary] resumen
        [metrics] las métricas
        [roc] curva ROC
        [precision_recall] precisión–recall
        [threshold] umbral
        [calibration] calibración
        [predicted] predicciones
        [residuals] residuos
        [importance] importancia
    }
lab-stop-shading = { $stop ->
        [0] suave
       *[1] umbral
    }
lab-stop-axis = { $stop ->
        [0] lineal
       *[1] log
    }
lab-stop-cells = { $stop ->
        [0] conteos
       *[1] fracción
    }
lab-stop-output = salida
lab-stop-bias = sesgo
lab-stop-unit = unidad { $unit }
lab-stop-enlarged = { $layer }, unidad { $unit }
lab-stop-all = todas

# Each of these has one line of 78 columns.
lab-about-option-shading = Colorea el mapa según lo seguro que está el modelo, o solo según su clase.
lab-about-option-across = La columna del eje horizontal del mapa.
lab-about-option-up = La columna del eje vertical del mapa.
lab-about-option-layer = La capa a la que llega el peso.
lab-about-option-unit = La unidad a la que llega el peso.
lab-about-option-input = De dónde viene el peso. La última posición es el sesgo de la unidad.
lab-about-option-enlarged = Muestra solo el mapa de una unidad: su capa y su lugar en ella.
lab-about-option-axis = Un eje logarítmico deja ver las pérdidas pequeñas que uno lineal aplana.
lab-about-option-overview = Las respuestas del modelo frente a la verdad, o su mapa sobre dos columnas.
lab-about-option-chart = Otras formas de juzgar esta ejecución. Intro las enumera.
lab-about-option-metric = Con qué se juzga cada ejecución, aquí y justo arriba. Intro las enumera.
lab-about-option-part = Las filas que cuentan las gráficas.
lab-about-option-cells = Conteos, o fracciones de cada clase real: así la diagonal es el recall.
lab-about-regression = Aquí se predice una cantidad, no una clase: regresión. Intro los enumera.
lab-about-column = Si el modelo recibe o no esta columna.
lab-about-identity = Sin curva, muchas capas no hacen más que una sola.

lab-key-knobs-explained = elegir un control y girarlo: la ejecución cambia al instante
lab-key-pane = vista
lab-key-page = pág. { $page }/{ $pages }
lab-key-pane-explained = la vista o la página siguiente; cada número va directo a su vista
lab-key-options = { $pane ->
        [1] peso
       *[0] opciones
    }
lab-key-options-explained = ir a los controles de esta vista, y volver
lab-key-stop = detener
lab-key-column = columna
lab-key-columns = columnas
lab-key-switch = usar o no
lab-key-train = entrenar
lab-key-undo = deshacer
lab-key-undo-explained = deshacer el último cambio
lab-key-redo = rehacer un cambio deshecho
lab-key-pin = fijar
lab-key-pin-explained = fijar esta ejecución para compararla con otra, o soltarla
lab-key-pinned = volver a los ajustes de la ejecución fijada
lab-key-linear = lineal
lab-key-linear-explained = fijar un modelo lineal, para ver qué aportan las capas ocultas
lab-key-seeds = semillas
lab-key-seeds-explained = barrido: entrenar con 20 semillas
lab-key-sweep = este control
lab-key-sweep-explained = barrido: entrenar en cada posición del control actual
lab-key-folds = pliegues
lab-key-folds-explained = validación cruzada: entrenar una vez por pliegue
lab-key-test = prueba
lab-key-new-data = otros datos
lab-key-new-data-explained = generar datos nuevos, o repartir las filas de nuevo
lab-key-save = guardar
lab-key-save-explained = guardar el experimento en un archivo YAML
lab-key-save-model = guardar el modelo entrenado, para neurona predict
lab-key-open = abrir un experimento guardado
lab-key-export = exportar el experimento como programa de PyTorch
lab-key-enter = escribir un valor para el control, o ver sus opciones
lab-key-group = el grupo de controles anterior o siguiente (también K y J)
lab-key-rewind = volver a los pesos iniciales
lab-key-defaults = restaurar los ajustes propios de este conjunto
lab-key-confirm = confirmar
lab-key-cancel = cancelar

lab-loss = pérdida
lab-loss-on = pérdida de { $part }
lab-score-on = { $score } de { $part }
lab-training-errors = errores de entrenamiento
lab-reading = { $part ->
        [train] entren.
       *[validation] valid.
    } { $score }
lab-baseline = línea base
lab-baseline-reading = base { $score }
lab-interval-low = intervalo del 95%, mínimo
lab-interval-high = intervalo del 95%, máximo
lab-kept = guardada: { $epoch } de { $last }
lab-preparing = leyendo los datos y primera época · { $seconds } s
lab-training = época { $epoch } de { $epochs } · { $seconds } s
lab-live-title = Entrenando…
lab-live-waiting = Mientras tanto puedes seguir girando controles. Esc lo detiene.
lab-stopped = Detenido
lab-stopped-how = Espacio lo entrena de nuevo. Para que tarde menos, prueba con menos épocas, menos unidades o un lote mayor.
lab-failed = Esto no se puede entrenar
lab-failed-undo = Pulsa u para deshacer el último cambio.
lab-no-run-yet = Para eso hace falta una ejecución terminada.
lab-no-units = Este modelo no tiene unidades ocultas. Añade una capa oculta en Red y cada unidad tendrá aquí su mapa.
lab-no-curves = No se ha entrenado nada, así que no hay curvas.
lab-no-test = Este experimento no reserva filas de prueba.
lab-test-sealed = Con todo ya decidido, t abre la prueba.
lab-no-new-data = No hay más filas que estas, y todas entrenan.
lab-split-anew = Estas filas no se pueden generar otra vez, así que se repartieron de nuevo.
lab-needs-a-feature = El modelo necesita al menos una entrada.
    .remedy = Activa otra antes.
lab-weights-carried = Ahora se parte de los pesos de la época { $epoch }, con tu cambio. Espacio sigue desde ahí y u lo deshace.
lab-undone = Deshecho: { $changes }
lab-redone = Rehecho: { $changes }
lab-nothing-to-undo = No hay nada que deshacer.
lab-nothing-to-redo = No hay nada que rehacer.

lab-nothing-found = No se encontró ningún problema
lab-also-checked = También se comprobó
lab-fault-diverged = { $found ->
        [1] Divergió
       *[0] No divergió
    }
lab-fault-unsteady = { $found ->
        [1] Inestable
       *[0] Estable
    }
lab-fault-dead = { $found ->
        [1] ReLU muertas
       *[0] ReLU vivas
    }
lab-fault-saturated = { $found ->
        [1] Unidades saturadas
       *[0] Sin saturar
    }
lab-fault-twins = { $found ->
        [1] Unidades idénticas
       *[0] Unidades distintas
    }
lab-fault-overfitting = { $found ->
        [1] Sobreajuste
       *[0] Sin sobreajuste
    }
lab-fault-not-converged = { $found ->
        [1] Aún no converge
       *[0] Convergió
    }
lab-fault-underfitting = { $found ->
        [1] Ajuste pobre
       *[0] Buen ajuste
    }
lab-evidence-unsteady = La pérdida de entrenamiento acaba en { $last }; su mínimo fue { $lowest }.
lab-evidence-dead = Capa { $layer }: { $idle } de { $units } unidades dan 0 en las { $rows } filas probadas.
lab-evidence-saturated = Capa { $layer }: { $idle } de { $units } unidades están en la parte plana de su curva en casi todas las filas.
lab-evidence-twins = Todas las unidades de la capa { $layer } calculan lo mismo.
lab-evidence-overfitting = Tras la época { $epoch }, la pérdida de validación va de { $lowest } a { $last }, y la de entrenamiento de { $before } a { $after }.
lab-evidence-lowest-last = La pérdida de validación es mínima en la última época.
lab-evidence-falling = Tras la época { $epoch }, la pérdida de entrenamiento va de { $earlier } a { $last }.
lab-evidence-too-short = Hubo muy pocas épocas para que la pérdida se asiente.
lab-evidence-patience = La paciencia detuvo el entrenamiento en la época { $epoch }.
lab-evidence-perceptron = { $settled ->
        [1] La pasada { $epochs } no necesitó correcciones.
       *[0] No hubo ninguna pasada sin correcciones. Si ninguna recta separa las clases, nunca la habrá.
    }
lab-evidence-accuracy = La exactitud de entrenamiento es { $accuracy }.
lab-evidence-r2 = El R² de entrenamiento es { $r2 }.
lab-advice-unsteady = Los pasos se pasan de largo. Baja la tasa de aprendizaje o usa un lote mayor.
lab-advice-dead = Una ReLU que nunca se activa no tiene pendiente y deja de aprender. Prueba con una tasa menor, menos penalización, otro inicio o tanh.
lab-advice-saturated = Ahí la pendiente es casi 0, así que apenas aprenden. Escala las entradas, baja la tasa o prueba con ReLU.
lab-advice-twins = Las unidades que empiezan iguales reciben correcciones iguales, y la capa actúa como una sola. Empieza con pesos al azar.
lab-advice-overfitting = La red está memorizando sus filas. Los pesos que se conservan son de antes. Para mejorar, prueba con más filas, menos unidades o L2; la paciencia ahorra las épocas de sobra.
lab-advice-not-converged = Aún estaba aprendiendo cuando paró. Prueba con más épocas o, si es una red, con una tasa mayor.
lab-advice-underfitting = Falla incluso en las filas con que aprende. O el modelo es demasiado simple o hay demasiado ruido: prueba con más unidades o características, o con menos penalización.

lab-compare-title = La ejecución fijada frente a esta
lab-compare-how = Pulsa p para fijar esta ejecución. Luego gira un control y aquí verás qué cambia y cómo le fue a cada una.
lab-compare-linear = O pulsa b para fijar un modelo lineal y ver qué aportan las capas ocultas.
lab-compare-advice = Cambia una sola cosa cada vez. Para saber si una diferencia es más que suerte, barre las semillas con w.
lab-compare-same = Esta ejecución está fijada. Gira un control para comparar.
lab-compare-other-rows = Se midieron sobre filas distintas.
lab-compare-other-loss = Sus pérdidas son medidas distintas.
lab-pinned = fijada
lab-linear = lineal
lab-training-linear = Entrenando un modelo lineal con las mismas filas…
lab-linear-pinned = El modelo lineal quedó fijado. P adopta sus ajustes.
lab-already-linear = Este modelo no tiene capas ocultas, así que ya es lineal.
lab-now = actual
lab-kept-epoch = época guardada
lab-parameters = parámetros
lab-unpinned = La ejecución ya no está fijada.
lab-nothing-pinned = No hay ninguna ejecución fijada.
    .remedy = Pulsa p para fijar esta.

lab-sweep-title = Una ejecución es un solo sorteo
lab-sweep-seeds = Pulsa w para entrenar este experimento con 20 semillas y ver cuánto del resultado es suerte.
lab-sweep-folds = Pulsa c para hacer validación cruzada y ver cuánto depende de qué filas validan.
lab-sweep-knob = O elige un control, como la tasa de aprendizaje, y pulsa W para probar todas sus posiciones, con 5 semillas en cada una.
lab-sweeping = barrido: { $done } de { $total } ejecuciones
lab-sweep-over-seeds = Con { $count } semillas: { $what }
lab-sweep-by-stop = Por posición: { $score } de { $part }
lab-sweep-spread = En { $part }, { $seed } de { $first } a { $last }
lab-sweep-each-stop = { $count ->
        [one] En cada posición: { $score }
       *[other] Con { $count } semillas por posición: { $score }
    }
lab-sweep-each-stop-folds = Con { $count } pliegues por posición: { $score }
lab-sweep-by-fold = En cada pliegue: { $score }
lab-cross-validated = Validación cruzada con { $folds } pliegues
lab-fold = pliegue
lab-sweep-so-far = Van { $done } de { $total } ejecuciones.
lab-sweep-failed = Ejecuciones descartadas: { $count }. { $cause }
lab-sweep-stale = Cambios desde este barrido: { $settings }.
lab-trial-diverged = El entrenamiento divergió.
lab-cannot-sweep = Aquí no hay nada que barrer.
    .remedy = Elige un control, como la tasa de aprendizaje, y pulsa W.
lab-mean = media
lab-deviation = desv.
lab-least = mín.
lab-most = máx.

lab-ask-number = { $knob }: escribe un número
lab-ask-save = Guardar el experimento como
lab-ask-replace = Otro experimento tiene ese nombre. Intro lo reemplaza, o escribe otro.
lab-ask-save-model = Guardar el modelo entrenado como
lab-ask-export = Exportar el programa de PyTorch como
lab-ask-open = Abrir un experimento
lab-saved = Guardado como { $file }
lab-model-saved = Guardado como { $file }. Ya puedes usarlo con `neurona predict` en filas nuevas.
lab-model-diverged = Esta ejecución divergió, así que no hay modelo que guardar.
    .remedy = Baja antes la tasa de aprendizaje.
lab-no-models-hosted = Un servidor compartido no guarda modelos.
    .remedy = Pulsa s para guardar el experimento, que vuelve a entrenar el mismo modelo.
lab-exported = Exportado como { $file }
lab-nothing-to-open = Aquí aún no hay experimentos. Pulsa s para guardar este.
lab-name-taken = Ese archivo puede tener cosas que escribiste, así que el laboratorio no lo toca.
    .remedy = Elige otro nombre.
lab-name-missing = Eso es el nombre de una carpeta.
    .remedy = Añade un nombre para el archivo.
lab-name-not-plain = En un servidor compartido, un nombre no lleva carpetas.
    .remedy = Usa hasta { $limit } letras, cifras y guiones.
lab-too-many-files = Tienes { $limit } archivos, el máximo de este servidor.
    .remedy = Guarda sobre un experimento que ya no necesites.
lab-no-files-hosted = En un servidor compartido el laboratorio no admite archivos.
    .remedy = Ejecuta `neurona lab` sin más y pulsa o para abrir un experimento que guardaste.
lab-label-needs-a-table = `--label` es para una tabla, y esto es un experimento.
    .remedy = Quítalo, o cambia `data.label` en el archivo.

## La vista de los datos.

lab-no-data-pane = La vista Datos es para tu tabla o tus imágenes: ejecuta `neurona lab ARCHIVO`.
lab-reading-files = Leyendo { $name }…
lab-heading-column = columna
lab-heading-kind = tipo
lab-heading-gaps = huecos
lab-heading-values = histograma
lab-heading-relation = relación
lab-the-label = la etiqueta
lab-categories = { $count ->
        [one] 1 categoría
       *[other] { $count } categorías
    }
lab-column-count = { $count } columnas
lab-columns-fed = El modelo recibe { $fed } de { $all } columnas
lab-column-label = Esta es la etiqueta: la columna que el modelo aprende a predecir.
lab-column-on = Su relación es 0 si no dice nada de la etiqueta, y 1 si la determina.
lab-column-off = Desactivaste esta columna. Espacio se la vuelve a dar al modelo.
lab-column-unfit = Excluida: { $reason }. Espacio la incluye de todos modos.
lab-column-forced = La incluiste tú, aunque suele excluirse: { $reason }.
lab-label-is-no-input = La etiqueta no puede ser también una entrada. Inicio va al control que elige otra.
lab-table-size = { $rows } filas y { $columns } columnas.
lab-training-rows-only = Los histogramas y las relaciones solo cuentan las { $rows } filas de entrenamiento: la prueba sigue sellada.
lab-nothing-to-chart = No tiene valores, o tiene demasiados distintos para dibujarlos.
lab-rows-by = Filas según { $column }
lab-mean-by = Media de { $label } según { $column }
lab-share-by = % con { $label } = { $class } según { $column }
lab-commonest-by = Clase más común de { $label } según { $column }
lab-range = { $low } a { $high }
lab-group-of-gaps = (hueco)
lab-group-of-others = (otras { $count })
lab-pictures-size = { $folder }: { $pictures } imágenes de entrenamiento en { $classes } clases
lab-samples = Algunas imágenes de entrenamiento
