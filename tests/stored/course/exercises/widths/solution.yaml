hypothesis: {loss: lower}
experiments:
  b: {model.hidden: "[4]"}
results:
  square: k ** 2
