id: widths
title: {en: Two widths, es: Dos anchuras}
after: slope
intro: {en: "Compare two networks, with k = {{ k }}.", es: "Compara dos redes, con k = {{ k }}."}
variants: {count: 3, vary: [split.seed], pick: {k: [2, 3, 5]}}
base:
  data: {kind: csv, path: data/rows.csv, label: side}
  split: {seed: 1}
  model: {hidden: [2]}
  train: {learning_rate: 0.05, epochs: 20}
hypothesis:
  loss: {ask: ℓ(b) − ℓ(a), answer: comparison, outcome: b.validation.loss - a.validation.loss}
experiments:
  runs: {a: {}, b: {may_set: [model.hidden]}}
  show: [{curves: b}]
  open_test: {}
method:
  one: {title: {en: Only the width differs, es: Solo cambia la anchura}, varies: [model.hidden]}
results:
  fixed: {ask: ℓ(a), measured: a.validation.loss, decimals: 3, snapshot: true}
  square: {ask: k², answer: integer, worked: k * k}
  errors: {ask: {en: Test errors, es: Errores de prueba}, answer: integer, measured: b.test.errors, after_test: true}
conclusion:
  reason:
    ask: {en: Why?, es: ¿Por qué?}
    choices:
      a: {text: {en: The width, es: La anchura}, right: true}
      b: {text: {en: The rows, es: Las filas}, feedback: {en: They are the same., es: Son las mismas.}}
hints:
  experiments: [{en: Try 4 units., es: Prueba con 4 unidades.}]
