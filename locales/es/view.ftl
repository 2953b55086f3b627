view-not-a-list = `{ $source }` no es una lista.
    .remedy = Da una lista, como `range(4)` o `net.train.x`.
view-too-many = Una gráfica muestra como máximo { $most } de estos.
    .remedy = Da menos.
view-rows = Filas
