id: gaps
title: Two widths
after: rows
intro: Compare two networks.
variants:
  count: 2
  vary:
  - split.seed
base:
  data:
    kind: csv
    path: data/plants.csv
    label: yield
  split:
    seed: 1
  model:
    hidden:
    - 2
  train:
    learning_rate: 0.05
    epochs: 5
hypothesis:
  loss:
    ask: ℓ(b) − ℓ(a)
    answer: comparison
    withheld: true
experiments:
  runs:
    a: {}
    b:
      like: a
      may_set:
      - model.hidden
  budget:
    parameters: 45
  show:
  - curves: b
  open_test: {}
method:
  one:
    title: Only the width differs
    varies:
    - model.hidden
results:
  fixed:
    ask: ℓ(a)
    measured: a.validation.loss
    decimals: 4
  rows:
    ask: Training rows
    answer: integer
    measured: b.train.n
  test:
    ask: Test loss
    measured: b.test.loss
    decimals: 4
    after_test: true
