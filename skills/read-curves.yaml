id: read-curves
title: {en: Diagnosing a run, es: Diagnosticar una ejecución}
summary:
  en: Read the curves of a run that you have never seen, and say what it needs.
  es: Lee las curvas de una ejecución que nunca has visto y di qué necesita.

draw:
  # The cases whose runs are most often turned down are drawn more often.
  case: [overfit, overfit, underfit, underfit, underfit, slow, unstable, sound]
  seed: {range: [0, 999, 1]}
define:
  setups:
    overfit: {kind: "'moons'", rows: 80, noise: 0.35, hidden: [16, 8], optimizer: "'adam'", rate: 0.03}
    underfit: {kind: "'moons'", rows: 300, noise: 0.15, hidden: [1], optimizer: "'adam'", rate: 0.2}
    slow: {kind: "'moons'", rows: 150, noise: 0.15, hidden: [8], optimizer: "'sgd'", rate: 0.008}
    unstable: {kind: "'circles'", rows: 150, noise: 0.1, hidden: [8], optimizer: "'sgd'", rate: 8}
    sound: {kind: "'moons'", rows: 200, noise: 0.1, hidden: [8], optimizer: "'adam'", rate: 0.08}
  setup: setups[case]
  train: pluck(net.history, 'train_loss')
  valid: pluck(net.history, 'validation_loss')
  rises: sum(step(subtract(subtract(train[1:], train[:-1]), 0.05)))
  # A run is used only if its curves plainly show what it was set up to show.
  shows:
    overfit: rises < 3 and train[-1] < 0.15 and valid[-1] > min(valid) + 0.4
    underfit: rises < 3 and min(train) > 0.25 and train[70] - train[-1] < 0.01 and abs(valid[-1] - train[-1]) < 0.06
    slow: train[100] - train[-1] > 0.025 and train[-1] > 0.45 and abs(valid[-1] - train[-1]) < 0.04
    unstable: rises > 30
    sound: rises < 3 and max(train[-1], valid[-1]) < 0.04
runs:
  net:
    data: {kind: =setup.kind, samples: =setup.rows, noise: =setup.noise, seed: =seed}
    model: {hidden: =setup.hidden, activation: tanh, seed: =seed}
    train: {optimizer: =setup.optimizer, learning_rate: =setup.rate, epochs: 150, batch: full}
require: ["shows[case]"]

text:
  en: This network has just been trained on two classes. A loss near 0 is possible if it fits them well.
  es: Esta red se acaba de entrenar con dos clases. Si las ajusta bien, su pérdida puede acercarse a 0.
show: [{curves: {run: net, checkpoint: false, y: {from: 0}}}]

parts:
  - id: diagnosis
    ask: {en: "What do its curves show?", es: "¿Qué muestran sus curvas?"}
    offer: 4
    choices:
      - text: {en: It is memorising its rows, es: Está memorizando sus filas}
        right: case == 'overfit'
        feedback:
          en: Memorising shows as a training loss that falls while the validation loss climbs.
          es: Al memorizar, la pérdida de entrenamiento baja mientras la de validación sube.
      - text: {en: The model is too simple, es: El modelo es demasiado simple}
        right: case == 'underfit'
        feedback:
          en: A model that is too simple has both curves level off together, well above 0.
          es: Con un modelo demasiado simple, las dos curvas se aplanan juntas, muy por encima de 0.
      - text: {en: Its steps are too small, es: Sus pasos son muy pequeños}
        right: case == 'slow'
        feedback:
          en: With small steps, both curves are still high and still falling steadily at the end.
          es: Con pasos pequeños, al final las dos curvas siguen altas y siguen bajando poco a poco.
      - text: {en: Its steps are too large, es: Sus pasos son muy grandes}
        right: case == 'unstable'
        feedback:
          en: With large steps, even the training loss jumps up and down.
          es: Con pasos grandes, hasta la pérdida de entrenamiento sube y baja a saltos.
      - text: {en: It has learned the pattern, es: Ha aprendido bien el patrón}
        right: case == 'sound'
        feedback:
          en: A run that has learned the pattern has both curves end together, near 0.
          es: Cuando se aprende el patrón, las dos curvas terminan juntas, cerca de 0.

  # Each remedy is in the same place as the diagnosis that calls for it.
  - id: remedy
    ask: {en: "What would you do next?", es: "¿Qué harías a continuación?"}
    choices:
      - text: {en: Collect more training rows, es: Reunir más filas para entrenar}
        right: diagnosis == 0
        feedback:
          en: More rows help when validation is far worse than training.
          es: Más filas ayudan cuando la validación va mucho peor que el entrenamiento.
      - text: {en: Add more hidden units, es: Añadir más unidades ocultas}
        right: diagnosis == 1
        feedback:
          en: More units help when the training loss has settled and is still high.
          es: Más unidades ayudan cuando la pérdida de entrenamiento se estanca y sigue alta.
      - text: {en: Raise the learning rate, es: Subir la tasa de aprendizaje}
        right: diagnosis == 2
        feedback:
          en: A higher rate helps when the loss is falling smoothly but slowly.
          es: Una tasa mayor ayuda cuando la pérdida baja sin saltos, pero despacio.
      - text: {en: Lower the learning rate, es: Bajar la tasa de aprendizaje}
        right: diagnosis == 3
        feedback:
          en: A lower rate helps when the steps overshoot and the loss jumps about.
          es: Una tasa menor ayuda cuando los pasos se pasan de largo y la pérdida da saltos.
      - text: {en: Keep it and open the test, es: Conservarla y abrir la prueba}
        right: diagnosis == 4
        feedback:
          en: The test is opened once the curves leave nothing to mend.
          es: La prueba se abre cuando las curvas ya no dejan nada que corregir.
