id: more-units
title: ¿Ayudan más unidades?
summary: Compara dos anchuras en igualdad de condiciones, y solo después abre la prueba.
after: first-network
intro: |
  A una red con dos unidades ocultas le cuestan los anillos. Vas a diseñar una más ancha,
  a comparar las dos con las filas de validación y a anotar los errores de prueba de la más ancha.

# El id de cada estudiante elige una variante. Cada una tiene otros puntos, así que copiar números rara vez sirve.
variants: {count: 32, vary: [data.seed]}

# Todas las ejecuciones parten de este experimento.
base:
  data: {kind: circles, samples: 300, factor: 0.5, noise: 0.12, seed: 1}
  model: {hidden: [2]}
  train: {learning_rate: 0.03, epochs: 200}

# Nada se ejecuta hasta que el estudiante registra estas respuestas.
hypothesis:
  loss:
    ask: Con más unidades ocultas, la pérdida de validación será…
    answer: comparison
    outcome: wide.validation.loss - narrow.validation.loss

experiments:
  text: Dale más unidades ocultas a la segunda red, y no cambies nada más.
  runs:
    narrow: {title: Dos unidades}
    wide: {title: Tu red, may_set: [model.hidden, train.learning_rate]}
  budget: {epochs: 200, parameters: 500}
  show:
    - table:
        each: [narrow, wide]
        columns:
          - {title: unidades, value: row.experiment.model.hidden}
          - {title: pérdida de validación, text: "{{ row.validation.loss | fixed(3) }}"}
  open_test:
    show: [{confusion: {run: wide, part: test}}]

# Puntos por cómo se hizo el experimento.
method:
  one_factor:
    title: Las ejecuciones solo difieren en sus unidades ocultas
    varies: [model.hidden]
    feedback: Si cambian dos cosas, no puedes saber cuál causó la diferencia.

# El corrector vuelve a entrenar las redes del estudiante y no se fía de ningún número anotado.
results:
  narrow_loss:
    ask: ¿Cuál es la pérdida de validación con dos unidades?
    measured: narrow.validation.loss
    decimals: 3
    # Es igual para todos en una variante, así que también se guarda en expected.snap. Lo escribe `neurona course bless`.
    snapshot: true
  test_errors:
    ask: ¿Cuántas filas de prueba falla tu red?
    answer: integer
    measured: wide.test.errors
    after_test: true
    feedback: Suma las casillas que están fuera de la diagonal.

conclusion:
  reason:
    ask: ¿Por qué no bastan aquí dos unidades ocultas?
    choices:
      a:
        text: Necesitan más épocas.
        feedback: Entrenar mueve la recta de una unidad, pero no añade otra.
      b:
        text: Dos rectas no pueden encerrar una región.
        right: true

hints:
  experiments: [Prueba con 8 unidades ocultas.]
