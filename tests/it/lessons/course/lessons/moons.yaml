id: moons
title: Two moons
runs:
  net: {data: {kind: moons}, train: {learning_rate: 0.01, epochs: 100}}
steps:
  - id: predict
    title: Will it bend?
    show: [{boundary: net}]
    play: net
    knobs: [net.model.hidden]
    claims: [net.validation.accuracy > 0.9]
    question:
      predict: true
      ask: What will training do to the boundary?
      choices:
        - {text: Bend it, right: true}
        - {text: Keep it straight, feedback: Hidden units can bend it.}
    reveal:
      text: At epoch {{ net.epoch }}, validation accuracy is {{ net.validation.accuracy | fixed(2) }}.
  - id: test
    title: The test
    text: Test accuracy is {{ net.test.accuracy | fixed(2) }}.
    open_test: [net]
    show: [{curves: net}]
    knobs: [net.model.seed, net.data.seed]
