# `neurona course preview` shows this lesson, and jumps to the step that you edit.
id: first-network
title: A first network
summary: Watch a small network learn to tell two rings apart.

# Experiments by name. Whatever you leave out has a default.
# For your own table: data: {kind: csv, path: data/plants.csv, label: species}
runs:
  net:
    data: {kind: circles, samples: 300, factor: 0.5, noise: 0.08}
    model: {hidden: [8], activation: tanh}
    train: {learning_rate: 0.03, epochs: 200}
  # `like` starts from another run.
  single: {like: net, model: {hidden: [1]}}

steps:
  - id: learning
    title: Learning a ring
    # Never type a measured figure. Quote it, and it follows the knobs.
    text: |
      One class lies inside the other. After {{ net.epochs_run }} epochs the network gets
      **{{ net.validation.accuracy | percent }}** of the validation rows right.

      Add noise, and see how much of that is left.
    show: [{boundary: net}]
    play: net
    knobs: [net.data.noise]
    # What the text takes for granted. `neurona course lint` proves it.
    claims: [net.validation.accuracy > 0.8]

  - id: one-unit
    title: One hidden unit
    show: [{scatter: single}]
    question:
      predict: true
      ask: What boundary can a single hidden unit draw?
      choices:
        - text: A small ring
          feedback: A unit sees one weighted sum, which is constant along straight lines.
        - text: A straight line
          right: true
    # This takes the place of `text` and `show` once the question is answered.
    reveal:
      text: A line gets only {{ single.validation.accuracy | percent }} of the validation rows right.
      show: [{boundary: single}]
    claims: [single.validation.accuracy < 0.8]

  - id: enough-units
    title: Close the ring
    show: [{boundary: single}]
    knobs:
      - {set: single.model.hidden, values: [[1], [2], [4], [8]]}
    goal:
      ask: Add units until 80% of the validation rows are right.
      when: single.validation.accuracy >= 0.8
      done: Each unit adds a side, and enough sides enclose the middle.
      # Lint tries this, so a goal is never out of reach.
      solution: {single.model.hidden: [8]}
