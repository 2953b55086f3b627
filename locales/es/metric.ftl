metric-name = { $metric ->
   *[accuracy] exactitud
    [balanced_accuracy] exactitud balanceada
    [f1_macro] F1 macro
    [auc] AUC
    [average_precision] precisión promedio
    [recall] recall de { $class }
    [precision] precisión de { $class }
    [f1] F1 de { $class }
    [r2] R²
    [rmse] RMSE
    [mae] MAE
    [mse] MSE
    [loss] pérdida
}
metric-value = valor
metric-interval = intervalo del 95%
metric-baseline = línea base
metric-does-not-apply = `{ $metric }` no se aplica a esta ejecución.
    .remedy = Usa una de estas: { $names }.
metric-no-probabilities = Esto requiere las probabilidades de una red para clases o etiquetas.
metric-one-sided = Todas estas filas tienen la clase, o ninguna la tiene, así que no hay nada que ordenar.
metric-which-class = Esto requiere una de las { $count } clases de la ejecución.
    .remedy = Da su número, desde 0, como en `roc(0)`.
metric-no-threshold = Un umbral requiere una red con dos clases, y filas de validación de ambas.
importance-of-pictures = La importancia es para las columnas de una tabla, y estas filas son imágenes.
importance-too-long = Barajar cada una de las { $columns } columnas tardaría demasiado con este modelo.
    .remedy = Usa menos columnas o menos unidades.
