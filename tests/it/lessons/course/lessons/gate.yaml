id: gate
title: {en: A gate, es: Una compuerta}
summary: One neuron, set by hand.
values: {b: -0.5}
runs:
  gate: {data: {kind: and}, model: {kind: neuron, weights: [1, 1], bias: =b}}
  learner: {data: {kind: or}, model: {kind: perceptron}}
steps:
  - id: goal
    title: {en: Slide the line, es: Desliza la recta}
    text: The bias is {{ b }}, and **{{ gate.train.errors }}** rows are wrong.
    show: [{boundary: gate}]
    knobs: [{set: b, label: {en: bias, es: sesgo}, range: [-2, 0, 0.5]}]
    goal: {ask: Make it an AND gate., when: gate.train.errors == 0, done: That is AND., solution: {b: -1.5}}
  - id: one
    title: One choice
    question:
      ask: {en: What slides the line?, es: ¿Qué desliza la recta?}
      choices:
        - {text: A weight, feedback: A weight turns it.}
        - {text: The bias, right: true}
      explain: It adds the same to every z.
  - id: several
    title: Several choices
    question:
      ask: Which can one neuron compute?
      several: true
      choices:
        - {text: AND, right: true}
        - {text: XOR, feedback: No line separates XOR.}
        - {text: OR, right: true}
  - id: number
    title: A number
    question:
      ask: What share of the rows is right?
      number:
        answer: gate.train.accuracy / 4
        decimals: 3
        slips: [{value: 2, feedback: That is a count.}]
        hint: Count again.
  - id: rows
    title: Row by row
    text: Row {{ learner.step.x }} has error {{ learner.step.error }}.
    show: [{boundary: learner}]
    play: {runs: [learner], by: row}
