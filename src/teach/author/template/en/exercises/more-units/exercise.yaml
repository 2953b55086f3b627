id: more-units
title: Do more units help?
summary: Compare two widths fairly, and only then open the test set.
after: first-network
intro: |
  A network with two hidden units struggles with the rings. You will design a wider one,
  compare the two on the validation rows, and report the wider one's test errors.

# A student's id picks one variant. Each has other points, so copied numbers mostly fail.
variants: {count: 32, vary: [data.seed]}

# Every run starts from this experiment.
base:
  data: {kind: circles, samples: 300, factor: 0.5, noise: 0.12, seed: 1}
  model: {hidden: [2]}
  train: {learning_rate: 0.03, epochs: 200}

# Nothing runs until the student has committed to these.
hypothesis:
  loss:
    ask: With more hidden units, the validation loss will be…
    answer: comparison
    outcome: wide.validation.loss - narrow.validation.loss

experiments:
  text: Give the second network more hidden units, and change nothing else.
  runs:
    narrow: {title: Two units}
    wide: {title: Your network, may_set: [model.hidden, train.learning_rate]}
  budget: {epochs: 200, parameters: 500}
  show:
    - table:
        each: [narrow, wide]
        columns:
          - {title: units, value: row.experiment.model.hidden}
          - {title: validation loss, text: "{{ row.validation.loss | fixed(3) }}"}
  open_test:
    show: [{confusion: {run: wide, part: test}}]

# Marks for how the experiment was done.
method:
  one_factor:
    title: The runs differ only in their hidden units
    varies: [model.hidden]
    feedback: If two things change, you cannot tell which one made the difference.

# The grader trains the student's runs again, and trusts no reported number.
results:
  narrow_loss:
    ask: What is the validation loss with two units?
    measured: narrow.validation.loss
    decimals: 3
    # The same for everyone on a variant, so expected.snap holds it too. `neurona course bless` writes that file.
    snapshot: true
  test_errors:
    ask: How many test rows does your network get wrong?
    answer: integer
    measured: wide.test.errors
    after_test: true
    feedback: Add up the cells off the diagonal.

conclusion:
  reason:
    ask: Why do two hidden units struggle here?
    choices:
      a:
        text: They need more epochs.
        feedback: Training moves a unit's line, and cannot add another.
      b:
        text: Two lines cannot enclose a region.
        right: true

hints:
  experiments: [Try 8 hidden units.]
