## How a run's scores are diagnosed. The other faults are in lab.ftl.

lab-fault-below-baseline = { $found ->
        [1] No supera la línea base
       *[0] Supera la línea base
    }
lab-fault-near-baseline = No supera con claridad la línea base
lab-fault-leak = Posible fuga de datos
lab-evidence-baseline = En las filas de { $part }, { $metric }: { $score }; { $answer ->
        [mean] responder siempre la media
       *[majority] dar siempre la respuesta más común
    } logra { $baseline }.
lab-evidence-leak = En las filas de { $part }, { $metric }: { $score }. Una tabla real rara vez se predice tan bien.
lab-evidence-at-kept = Eso es en la época { $epoch }, cuyos pesos se conservan.
lab-evidence-at-last = Eso es en la última época, la { $last }; en la época { $epoch }, cuyos pesos se conservan, es { $kept }.
lab-evidence-validation-settled = La pérdida de validación fue mínima en la época { $epoch } de { $epochs }, así que más épocas no ayudarían.
lab-advice-below-baseline = Un modelo que ignora todas las columnas lo hace igual de bien. Puede que las columnas digan poco de la etiqueta. Prueba el modelo lineal y, si una clase es rara, juzga por la exactitud balanceada o el AUC.
lab-advice-near-baseline = La línea base cae dentro del intervalo del 95%, así que la ventaja puede ser suerte. Con más filas se sabría. Si una clase es rara, juzga por la exactitud balanceada o el AUC.
lab-advice-leak = Puede que una columna delate la respuesta, o que haya filas repetidas entre las particiones. Mira las columnas más importantes y quita las que no se conocerían al momento de predecir.
