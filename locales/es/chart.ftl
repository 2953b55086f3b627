chart-more = … y { $count } más
chart-says-chosen-row = Resaltada: { $cells }.
chart-spread = de mínimo a máximo
chart-true = real
chart-predicted = predicha
chart-weak = débil
chart-inputs = entradas
chart-units = unidades
chart-weight-images = Pesos de cada unidad por píxel
chart-weight-images-deeper = Solo la primera capa ve los píxeles, así que solo sus pesos forman una imagen.
chart-largest-weights = Son los { $drawn } mayores de { $all } pesos.
chart-pad-seen = En 8×8:

## Las gráficas, en palabras.

chart-says-axes = Eje horizontal: { $across }. Eje vertical: { $up }.
chart-says-axis = { $name } de { $from } a { $to }
chart-says-regions = Parte del mapa que ocupa cada región: { $shares }.
chart-says-corners = Arriba a la izquierda: { $a }. Arriba a la derecha: { $b }. Abajo a la izquierda: { $c }. Abajo a la derecha: { $d }. En el centro: { $middle }.
chart-says-class = clase { $name }
chart-says-rule = Una línea vertical en { $place } dice: { $name }.
chart-says-low = bajo
chart-says-high = alto
chart-says-reference = Una línea a trazos muestra: { $name }.
chart-says-mark = Marca en { $place }: { $name }.
chart-says-point = Hay un punto marcado en { $place }.
chart-says-cloud = { $name }: { $count } puntos alrededor de { $centre }.
chart-says-points = { $name }: en { $points }.
chart-says-line = Línea
chart-says-curve = { $name }: empieza en { $first } y termina en { $last }; mínimo en { $lowest }, máximo en { $highest }.
chart-says-band = La dispersión es mayor en { $x }, donde va de { $low } a { $high }.
chart-says-confusion = Clase { $class }, { $count } en total: { $taken }.
chart-says-taken = { $amount } con predicción { $class }
chart-says-pictures = Imágenes de { $width } por { $height } píxeles, { $count } en total: { $captions }.
chart-says-pad = Un lienzo de 32 por 32 píxeles, { $inked } de ellos con tinta. El lápiz está en la columna { $x }, fila { $y }.
chart-says-network = Unidades de cada capa, empezando por las entradas: { $widths }.
chart-says-link = De { $from } a { $to }: { $label }.
chart-says-weights = Los pesos dibujados de la capa { $layer } van de { $low } a { $high }.
