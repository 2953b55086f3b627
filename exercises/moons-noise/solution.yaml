hypothesis:
  errors: {en: higher, es: mayor}
  memorises: "no"
  reasoning:
    en: More noise pushes points into the other moon, and a small network with early stopping will not chase them.
    es: Más ruido empuja puntos hacia la otra luna, y una red pequeña con parada temprana no irá a buscarlos.
experiments:
  clean: {data.noise: 0.1}
  noisy: {data.noise: 0.35}
results:
  support: ["sum(noisy.test.confusion[0])", "sum(noisy.test.confusion[1])"]
  test_accuracy: [1 - clean.test.errors / clean.test.n, 1 - noisy.test.errors / noisy.test.n]
conclusion:
  reason: d
  notes:
    en: The same network made {{ clean.test.errors }} test errors at one noise and {{ noisy.test.errors }} at the other, so an accuracy describes the data as much as the model. With 100 test rows, each error moves it by a whole point. Another draw of points would give somewhat different counts.
    es: La misma red cometió {{ clean.test.errors }} errores de prueba con un ruido y {{ noisy.test.errors }} con el otro, así que una exactitud describe los datos tanto como el modelo. Con 100 filas de prueba, cada error la mueve un punto entero. Otra muestra de puntos daría recuentos algo distintos.
