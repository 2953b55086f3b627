# One set of answers for every variant. Lint proves that it earns full marks on each.
# A result or a reason that is left out is taken from its key in exercise.yaml.
hypothesis:
  loss: lower
experiments:
  wide: {model.hidden: "[8]"}
conclusion:
  # Shown to a student who asks for the solution.
  notes: Eight units reach a validation loss of {{ wide.validation.loss | fixed(3) }}, against {{ narrow.validation.loss | fixed(3) }} with two.
