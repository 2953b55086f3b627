hypothesis: {loss: lower}
experiments:
  b: {model.hidden: "[4]"}
