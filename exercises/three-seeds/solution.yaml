hypothesis:
  seeds: 1, 2, 3
  rival: {en: lower, es: menor}
  reasoning:
    en: My rival has a rate of 0.01. It should reach a good boundary before patience runs out.
    es: Mi rival usa una tasa de 0.01. Debería alcanzar una buena frontera antes de que se agote la paciencia.
experiments:
  b: {train.learning_rate: 0.01}
results:
  chosen: "'b' if loss(b) < loss(a) else 'a'"
conclusion:
  reasons: a, d
  notes:
    en: The mean validation losses were {{ loss(a) | fixed(4) }} for A and {{ loss(b) | fixed(4) }} for B. Set that gap beside the gaps between the seeds of one procedure before calling either one better. Three seeds on one split show how much the start matters, and say nothing of how much the data does.
    es: Las pérdidas medias de validación fueron {{ loss(a) | fixed(4) }} para A y {{ loss(b) | fixed(4) }} para B. Antes de declarar mejor a uno, compara esa diferencia con las que hay entre las semillas de un mismo procedimiento. Tres semillas sobre un reparto muestran cuánto importa el inicio, y nada de cuánto importan los datos.
