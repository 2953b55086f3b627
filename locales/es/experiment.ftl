experiment-not-a-map = Esto no es un experimento, que es un mapa con `data`, `split`, `scale`, `model` y `train`.
    .remedy = El más corto es `data: {"{"}kind: moons{"}"}`.
experiment-newer = Este experimento se escribió para una versión más reciente de Neurona.
    .remedy = Actualiza Neurona.
experiment-section = `{ $section }` debe ser un mapa de claves.
    .remedy = Escribe, por ejemplo, `{ $section }: { $example }`.
experiment-key-does-not-apply = `{ $key }` no se aplica cuando `{ $owner }.kind` es `{ $kind }`.
    .remedy = { $count ->
        [0] Quita esta clave.
       *[other] Quita esta clave. Las que valen aquí son: { $names }.
    }
experiment-decimal-comma = `{ $digits }` se lee como una clave, porque la coma termina el valor anterior.
    .remedy = Escribe los números con punto decimal y sin separadores, como 0.25 o 1000, y las listas entre corchetes, como [8, 4].
experiment-colon-without-space = `{ $written }` se lee como una sola palabra.
    .remedy = Deja un espacio después de los dos puntos.
experiment-split-form = Debe ser `none` o un mapa.
    .remedy = Escribe, por ejemplo, `{"{"}seed: 42, validation: 0.2, test: 0.2{"}"}`.
experiment-scale-form = Esto no es una escala.
    .remedy = Escribe `standard`, `none` o `{"{"}divide: 16{"}"}`.
experiment-init-form = Esto no es una forma de iniciar los pesos.
    .remedy = Escribe `seeded`, `zeros`, `{"{"}equal: 0.5{"}"}` o `{"{"}given: [{"{"}weights: [[1, 2]], biases: [0]{"}"}]{"}"}`.
experiment-classes-form = Debe ser un número entero o, en Iris, una lista de especies.
    .remedy = Escribe, por ejemplo, `3` o `[setosa, virginica]`.
experiment-batch-form = Esto no es un tamaño de lote.
    .remedy = Escribe `full` o un número entero a partir de 1.
experiment-class-weights-form = Esto no son pesos de clase.
    .remedy = Escribe `balanced`, un peso por clase como `[1, 3]`, o un mapa como `{"{"}8: 3{"}"}`.
experiment-split-leaves-nothing = La validación y la prueba se llevan todas las filas.
    .remedy = Haz que sus proporciones sumen menos de 1.
experiment-too-much-work = El trabajo (filas por entrenar o evaluar, en todas las épocas, × parámetros) es { $work }, y el límite es { $limit }.
    .remedy = Usa menos épocas, menos filas o una red más pequeña.
experiment-too-deep = Hay más capas ocultas que el límite de { $limit }.
    .remedy = Quita algunas.
experiment-too-many-parameters = La red tendría { $parameters } parámetros, y el límite es { $limit }.
    .remedy = Usa capas más estrechas.
experiment-batch-too-large = Un lote tan grande no cabría en memoria: con esta red el límite es de { $limit } filas.
    .remedy = Usa un lote más pequeño, como 256.
experiment-bias-and-threshold = Una neurona lleva sesgo o umbral, pero no ambos: uno es el otro con el signo cambiado.
    .remedy = Quita uno de los dos.
experiment-feature-beyond = `{ $feature }` necesita una columna que no existe: la última es x{ $width }.
    .remedy = Usa columnas de x1 a x{ $width }.
experiment-two-classes-only = Un modelo `{ $kind }` solo distingue dos clases.
    .remedy = Usa `kind: mlp`, o datos de dos clases (en Iris, `positive: setosa`).
experiment-loss-for-quantities = La entropía cruzada puntúa probabilidades, y estas etiquetas son cantidades.
    .remedy = Usa `loss: mse`.
experiment-no-classes-to-weigh = Los pesos de clase necesitan filas con una sola clase cada una.
    .remedy = Quita esta clave.
experiment-class-weights-count = Los datos tienen { $classes } clases, y la lista tiene longitud { $weights }.
    .remedy = Pon un peso por clase.
experiment-unknown-class = No existe la clase `{ $class }`.
experiment-neuron-weights = No hay tantas características ({ $features }) como pesos ({ $weights }).
    .remedy = Pon un peso por característica.
experiment-given-layers = Las capas de la red ({ $layers }) y las indicadas ({ $given }) no coinciden en número.
    .remedy = Indica cada capa oculta y, al final, la de salida.
experiment-given-shape = Los pesos de esta capa deben ser { $units } × { $inputs } (unidades × entradas), con un sesgo por unidad.
    .remedy = Escribe una lista de pesos por unidad.
experiment-cancelled = Se ha cancelado la ejecución.
    .remedy = Vuelve a ejecutarla para ver su resultado.
experiment-diverged-rate = El entrenamiento divergió en la época { $epoch }: los números crecieron sin límite. La causa probable es una tasa de aprendizaje ({ $rate }) demasiado alta.
    .remedy = Prueba con la décima parte.
experiment-diverged-inputs = El entrenamiento divergió en la época { $epoch }: los números crecieron sin límite. La causa probable son las entradas sin escalar, que llegan a { $largest }.
    .remedy = Usa `scale: standard` o una tasa de aprendizaje mucho menor.
experiment-diverged-penalty = El entrenamiento divergió en la época { $epoch }: los números crecieron sin límite. La causa probable es una penalización L2 tan fuerte que cada paso se pasa del cero.
    .remedy = Baja `l2` o la tasa de aprendizaje.

model-damaged = Esto no es un archivo de modelo, o está dañado ({ $detail }).
    .remedy = Guarda uno con `neurona run EXPERIMENTO --save MODELO`.
model-foreign = Este archivo tiene tensores, pero no un contrato de entrada que diga qué esperan.
    .remedy = Usa un modelo guardado con `neurona run EXPERIMENTO --save MODELO`.
model-newer = Este modelo se guardó con una versión más reciente de Neurona.
    .remedy = Actualiza Neurona.
model-inconsistent = La arquitectura, el contrato de entrada y los tensores del modelo no concuerdan.
    .remedy = Vuelve a guardar el modelo.
model-tensor = Falta el tensor `{ $name }`, o no tiene { $shape } números finitos como dice la arquitectura.
    .remedy = Vuelve a guardar el modelo.

run-data = Datos: { $name }. Filas: { $rows } ({ $parts }).
run-model = Modelo: { $kind ->
        [neuron] una neurona con pesos dados
        [perceptron] un perceptrón
       *[mlp] una red de { $layers }
    }, con { $parameters } parámetros.
run-finished = El entrenamiento llegó a su última época, la { $epochs }, en { $seconds } s.
run-out-of-patience = El entrenamiento se detuvo en la época { $epochs }, tras { $seconds } s, porque la pérdida de validación ya no bajaba.
run-converged = El entrenamiento se detuvo en la época { $epochs }, una pasada entera sin actualizaciones.
run-checkpoint = Se conservan los pesos de la época { $epoch }, la de menor pérdida de validación.
run-test-sealed = La prueba está sellada. Añade --open-test cuando ya esté todo decidido.
run-progress = Época { $epoch } de { $epochs }
run-interrupted = Detenido tras la época { $epoch }. No hay informe y no se ha guardado nada.
run-would-overwrite = Aquí ya hay otra cosa, y se perdería.
    .remedy = Elige otro nombre, o muévela antes.
run-saved = Modelo guardado en { $path }.
run-recorded = Registro escrito en { $path }.
run-not-saved = El modelo no se ha guardado.

export-about = La misma ejecución que `neurona run`: mismas filas, pesos iniciales y orden de los lotes.
export-open-test = Abre la prueba una sola vez, cuando ya esté todo decidido.
export-data = Los datos: X tiene una fila por ejemplo, e y tiene su etiqueta.
export-cell = El número de una celda; si es texto, un 1 en su categoría y un 0 en las demás.
export-picture = Una imagen en gris, sobre blanco, promediada hasta un cuadrado pequeño.
export-split = La partición. Nada se ajusta con filas que no sean las de entrenamiento.
export-augment = Cuatro copias más de cada imagen de entrenamiento: movida arriba, abajo, a la izquierda y a la derecha.
export-neuron = El modelo: una unidad que se activa cuando w·x + b ≥ 0.
export-perceptron = El entrenamiento: cada error corrige los pesos, hasta que una pasada entera no comete ninguno.
export-network = El modelo. Su última capa da logits, que es lo que recibe la pérdida.
export-train = El entrenamiento. En cada lote: paso hacia delante, pérdida, retropropagación y actualización.
export-report = Las cifras.
