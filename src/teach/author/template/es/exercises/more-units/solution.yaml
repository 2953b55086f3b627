# Unas mismas respuestas para todas las variantes. Lint demuestra que obtienen la nota máxima en cada una.
# Un resultado o una razón que se omita se toma de su clave en exercise.yaml.
hypothesis:
  loss: lower
experiments:
  wide: {model.hidden: "[8]"}
conclusion:
  # Se muestra a quien pide la solución.
  notes: Ocho unidades llegan a una pérdida de validación de {{ wide.validation.loss | fixed(3) }}, frente a {{ narrow.validation.loss | fixed(3) }} con dos.
