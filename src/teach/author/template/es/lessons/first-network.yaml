# `neurona course preview` muestra esta lección y salta al paso que edites.
id: first-network
title: Una primera red
summary: Mira cómo una red pequeña aprende a distinguir dos anillos.

# Los experimentos, por su nombre. Todo lo que omitas tiene un valor por defecto.
# Para usar tu propia tabla: data: {kind: csv, path: data/plantas.csv, label: especie}
runs:
  net:
    data: {kind: circles, samples: 300, factor: 0.5, noise: 0.08}
    model: {hidden: [8], activation: tanh}
    train: {learning_rate: 0.03, epochs: 200}
  # `like` parte de otra ejecución.
  single: {like: net, model: {hidden: [1]}}

steps:
  - id: learning
    title: Aprender un anillo
    # No escribas a mano una cifra medida. Cítala, y seguirá a los controles.
    text: |
      Una clase queda dentro de la otra. Tras {{ net.epochs_run }} épocas, la red acierta el
      **{{ net.validation.accuracy | percent }}** de las filas de validación.

      Añade ruido y mira cuánto queda de eso.
    show: [{boundary: net}]
    play: net
    knobs: [net.data.noise]
    # Lo que el texto da por cierto. `neurona course lint` lo demuestra.
    claims: [net.validation.accuracy > 0.8]

  - id: one-unit
    title: Una sola unidad oculta
    show: [{scatter: single}]
    question:
      predict: true
      ask: ¿Qué frontera puede trazar una sola unidad oculta?
      choices:
        - text: Un anillo pequeño
          feedback: Una unidad ve una sola suma ponderada, que es constante a lo largo de rectas.
        - text: Una recta
          right: true
    # Esto sustituye a `text` y `show` cuando se responde la pregunta.
    reveal:
      text: Una recta solo acierta el {{ single.validation.accuracy | percent }} de las filas de validación.
      show: [{boundary: single}]
    claims: [single.validation.accuracy < 0.8]

  - id: enough-units
    title: Cierra el anillo
    show: [{boundary: single}]
    knobs:
      - {set: single.model.hidden, values: [[1], [2], [4], [8]]}
    goal:
      ask: Añade unidades hasta acertar el 80 % de las filas de validación.
      when: single.validation.accuracy >= 0.8
      done: Cada unidad añade un lado, y con lados suficientes se encierra el centro.
      # Lint prueba esta solución, así que ningún reto queda fuera de alcance.
      solution: {single.model.hidden: [8]}
