id: slope
title: {en: A slope, es: Una pendiente}
summary: {en: One of each kind of step., es: Un paso de cada clase.}
values: {w: 1}
define:
  square(x): x * x
runs:
  net: {data: {kind: csv, path: data/rows.csv, label: side}, model: {hidden: [3]}, train: {learning_rate: 0.05, epochs: 40}}
  brief: {like: net, train: {epochs: 2}}
steps:
  - id: watch
    text:
      en: The loss is {{ net.train.loss | fixed(3) }}.
      es: La pérdida es {{ net.train.loss | fixed(3) }}.
    show: [{curves: net}]
    play: net
    knobs: [net.model.activation]
    claims: [net.train.loss < brief.train.loss]
  - id: ask
    open_test: [net]
    question:
      ask: {en: What is 3²?, es: ¿Cuánto es 3²?}
      number:
        answer: square(3)
        slips: [{value: 6, feedback: 3 × 2 ≠ 3²}]
        hint: 3 × 3
    reveal:
      text: "{{ net.test.accuracy | percent }}"
      show: [{boundary: net}]
  - id: reach
    knobs: [{set: w, range: [0, 3, 1]}]
    goal: {ask: w² = 4, when: square(w) == 4, done: 2² = 4, solution: {w: 2}}
