view-not-a-list = `{ $source }` no es una lista.
    .remedy = Da una lista, como `range(4)` o `net.train.x`.
view-too-many = Una gráfica admite como máximo { $most }.
    .remedy = Da menos.
view-out-of-range = Aquí no existe el número { $number }.
    .remedy = Da uno de { $least } a { $most }.
view-bad-axis = Estos no pueden ser los extremos de un eje.
    .remedy = Haz `from` menor que `to`, y ambos mayores que 0 en un eje logarítmico.
view-unknown-feature = Los datos no tienen la columna `{ $name }`.
view-no-runs = Esta lista no tiene ejecuciones.
    .remedy = Da una ejecución, o una lista como `[a, b]`.
view-not-in-grid = Una cuadrícula no puede contener un lienzo ni otra cuadrícula.
    .remedy = Muéstralo al lado de la cuadrícula.
view-not-pictures = Las filas de esta ejecución no son imágenes.
    .remedy = Usa una ejecución con datos `digits` o `images`.
view-not-digits = El lienzo necesita un modelo de los dígitos de 8×8.
    .remedy = Usa una ejecución con datos `digits`.
view-too-wide = Los números solo caben en una red de { $most } unidades por capa como máximo.
    .remedy = Usa una red más pequeña, o quita `stage`.
view-no-gradient = Una neurona o un perceptrón no tiene pérdida ni gradiente.
    .remedy = Usa la etapa `weights` o `forward`.

## Why a chart is empty, or is not to be trusted.

view-sealed = El conjunto de prueba está sellado.
view-spent = Prueba gastada: ya no es independiente.
view-no-such-part = Esta ejecución no tiene filas de { $part }.
view-no-classes = Esto requiere datos con una clase por fila.
view-no-history = Esta ejecución no tiene ese historial.
view-no-hidden-units = Este modelo no tiene capas ocultas.

## Maps.

view-at-epoch = { $title }, época { $epoch }
view-of-run = { $run }: { $title }
view-data = Datos
view-boundary = Frontera
view-prediction = Predicción
view-model = modelo
view-error = error
view-truth = línea real
view-label-absent = no
view-label-present = sí
view-labels = Etiquetas por fila
view-thinned = Se dibujan { $drawn } de { $all } filas.
view-held = Las otras { $count } variables, en su media.
view-held-one = Fija en su media: { $mean }.
view-iris-measure = { $measure ->
    [sepal_length] largo sépalo
    [sepal_width] ancho sépalo
    [petal_length] largo pétalo
   *[petal_width] ancho pétalo
} (cm)
view-units = Unidades ocultas
view-layer = Capa oculta { $layer }
view-unit = Capa { $layer }, unidad { $unit }
view-first-units = Las primeras { $drawn } de { $all } unidades.
view-tile-axes = → { $across }  ↑ { $up }
view-low = bajo
view-high = alto

## Curves and plots.

view-epoch = época
view-with-copies = entrenamiento, con copias
view-by-epoch = Por época
view-loss = pérdida
view-accuracy = exactitud
view-errors = errores
view-updates = correcciones
view-checkpoint = guardada: { $epoch }
view-run = ejecución { $number }
view-steps = pasos
view-steps-outside = { $count ->
    [one] Un paso cae fuera de la gráfica.
   *[other] { $count } pasos caen fuera de la gráfica.
}
view-tangent = tangente
view-slope = pendiente

## Scores.

view-scores = Resultados
view-rows = filas
view-report = Por clase
view-class = clase
view-precision = precisión
view-recall = recall
view-support = soporte
view-macro = macro
view-weighted = ponderada
view-confusion = Confusión
view-row-fractions = Fracción por fila
view-metrics = Métricas
view-baseline-class = La línea base siempre responde { $class }, la clase más común en entrenamiento.
view-baseline-mean = La línea base siempre responde la media de entrenamiento.
view-baseline-labels = La línea base siempre da a cada etiqueta su valor más común en entrenamiento.
view-estimate = { $metric } { $score }; línea base { $baseline }

## Probabilities and thresholds.

view-roc = Curva ROC
view-precision-recall = Precisión y recall
view-false-positive-rate = tasa de falsos positivos
view-of-class = clase { $class }
view-mean-of-classes = Es la media de { $all } curvas, cada una de una clase contra el resto.{ $cut ->
    [1] {" "}Se dibujan las { $drawn } peores.
   *[0] {""}
}
view-threshold = Umbral
view-threshold-axis = umbral de la clase { $class }
view-threshold-best = mejor: { $threshold }
view-threshold-gain = { $metric }, { $part }: { $usual } con 0.5{ $moved ->
    [1] , y { $chosen } con { $threshold }
   *[0] {""}
}
view-calibration = Calibración
view-probability = probabilidad predicha
view-observed = frecuencia
view-calibrated = calibrado
view-predicted-class = clase predicha
view-all-labels = todas las etiquetas
view-calibration-gap = Distancia media a la diagonal: { $gap }
view-calibration-rows = Cada punto resume de { $fewest } a { $most } respuestas.

## Quantities.

view-no-quantity = Esto requiere una ejecución que estime una cantidad.
view-predicted-actual = Predicho frente a real
view-actual = { $label } real
view-predicted = predicho
view-predicted-label = { $label }, predicción
view-exact = sin error
view-residuals = Residuos
view-residual = residuo
view-residual-range = Real − predicho: de { $low } a { $high }, media { $mean }

## Importance.

view-importance = Importancia
view-importance-of = { $higher ->
    [1] Caída
   *[0] Aumento
} de { $metric } al barajar una columna: media de { $shuffles } repeticiones, con una desviación estándar de hasta { $spread }.
view-importance-top = Las { $drawn } primeras de { $all } columnas.
view-importance-rows = Medido en { $used } de { $all } filas.

## Pictures.

view-images = Ejemplos
view-mistakes = Errores más seguros
view-mistakes-shown = { $all ->
    [0] No hay errores.
   *[other] real → predicha; { $drawn } de { $all } errores
}
view-searched = Hallados en { $searched } de { $all } filas.
view-pad = Dibuja un dígito
view-pad-read = La red lee: { $class }

## The network diagram.

view-network = Red
view-input = entrada
view-stage-weights = Pesos en las líneas, sesgos en las unidades
view-stage-forward = Hacia delante: suma y salida de cada unidad
view-stage-loss = Pérdida: la salida frente a la etiqueta
view-stage-backward = Hacia atrás: ∂L/∂w en las líneas, δ = ∂L/∂z
view-stage-update = Actualización: los nuevos pesos y sesgos
