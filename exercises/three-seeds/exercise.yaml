id: three-seeds
title: {en: Three seeds, es: Tres semillas}
summary:
  en: Compare two procedures fairly, choose on validation, and report every seed.
  es: Compara dos procedimientos con justicia, elige con validación e informa de cada semilla.
after: moons
intro:
  en: |
    One run is one draw of starting weights. If another network beats it by a little, is that a better procedure, or a luckier draw?

    Procedure **A** is the moons lesson's: hidden layers of 10 and 5 units, ReLU, and a learning rate of 0.001. Procedure **B** is a rival that you design, by changing one of those three.

    Each trains three times, on fresh moons, with seeds that you declare now. You choose between them on validation. Only then do you open the test set, and you report all three seeds, whatever they show.
  es: |
    Una ejecución es un sorteo de pesos iniciales. Si otra red la supera por poco, ¿es mejor procedimiento o tuvo más suerte?

    El procedimiento **A** es el de la lección de las medias lunas: capas ocultas de 10 y 5 unidades, ReLU y tasa de aprendizaje 0.001. El **B** es un rival que diseñas tú, cambiando una de esas tres cosas.

    Cada uno se entrena tres veces, con lunas nuevas y con semillas que declaras ahora. Eliges entre ellos con la validación. Solo entonces abres la prueba, e informas de las tres semillas, salga lo que salga.
preview:
  set: {train.epochs: 1}
  show:
    - scatter: {run: preview, title: {en: Your training rows, es: Tus filas de entrenamiento}}

variants: {count: 32, vary: [data.seed, split.seed]}

define:
  loss(procedure): mean(procedure, 'validation.loss')
  picked: runs[results.chosen]

base:
  data: {kind: moons, samples: 500, noise: 0.2, seed: 101}
  split: {seed: 101}
  scale: standard
  model: {kind: mlp, hidden: [10, 5], activation: relu}
  train: {optimizer: adam, learning_rate: 0.001, epochs: 3000, batch: 200, patience: 100}

hypothesis:
  seeds:
    ask:
      en: Declare three different model seeds. Any will do, as long as you pick them before seeing a result.
      es: Declara tres semillas de modelo distintas. Sirve cualquiera, con tal de elegirlas antes de ver un resultado.
    answer: integer
    entries: &seeds [{en: 1st seed, es: 1.ª semilla}, {en: 2nd seed, es: 2.ª semilla}, {en: 3rd seed, es: 3.ª semilla}]
    distinct: true
  rival:
    ask:
      en: Think of the one change that your rival B will make. Compared with A's, its mean validation loss will be…
      es: Piensa en el único cambio que hará tu rival B. Comparada con la de A, su pérdida media de validación será…
    answer: comparison
    outcome: loss(b) - loss(a)

experiments:
  text:
    en: |
      B starts as a copy of A. Make the change that you had in mind. Both then train once with each of your seeds.
    es: |
      B empieza como una copia de A. Haz el cambio que tenías pensado. Luego los dos se entrenan una vez con cada una de tus semillas.
  runs:
    a: {title: {en: Procedure A, es: Procedimiento A}}
    b:
      title: {en: Procedure B, es: Procedimiento B}
      may_set:
        - model.hidden
        - model.activation
        - {set: train.learning_rate, values: [0.0001, 0.001, 0.01, 0.1]}
        - {set: train.epochs, values: [1, 100, 1000, 3000]}
  repeat: {model.seed: hypothesis.seeds}
  budget: {epochs: 3000, parameters: 3000}
  show:
    - table:
        title: {en: Validation loss, es: Pérdida de validación}
        each: hypothesis.seeds
        columns:
          - {title: {en: seed, es: semilla}}
          - {title: A, value: "a[i].validation.loss", decimals: 4}
          - {title: B, value: "b[i].validation.loss", decimals: 4}
        rows:
          - [{en: mean, es: media}, "{{ loss(a) | fixed(4) }}", "{{ loss(b) | fixed(4) }}"]
    - table:
        title: {en: Validation accuracy, es: Exactitud de validación}
        each: hypothesis.seeds
        columns:
          - {title: {en: seed, es: semilla}}
          - {title: A, value: "a[i].validation.accuracy", decimals: 2}
          - {title: B, value: "b[i].validation.accuracy", decimals: 2}
    - curves: {run: "[a[0], b[0]]", parts: validation, labels: [A, B], title: {en: "Validation loss, 1st seed", es: "Pérdida de validación, 1.ª semilla"}}
  open_test:
    after: [chosen]
    points: 2
    show:
      - table:
          title: {en: "Test, procedure {{ results.chosen | upper }}", es: "Prueba, procedimiento {{ results.chosen | upper }}"}
          each: picked
          columns:
            - {title: {en: seed, es: semilla}, value: row.experiment.model.seed}
            - {title: {en: errors, es: errores}, value: row.test.errors}
            - {title: {en: accuracy, es: exactitud}, value: row.test.accuracy, decimals: 2}

method:
  one_factor:
    title: {en: B differs from A in one thing only, es: B solo difiere de A en una cosa}
    varies: [model.hidden, model.activation, train.learning_rate]
    feedback:
      en: Change the hidden layers, the activation or the rate, and leave the rest as A has it.
      es: Cambia las capas ocultas, la activación o la tasa, y deja lo demás como en A.
  budgets:
    title: {en: Both have the same budget of epochs, es: Los dos tienen el mismo presupuesto de épocas}
    equal: [train.epochs]
    feedback:
      en: A procedure that is cut short has not been given the same chance.
      es: Un procedimiento al que se le corta antes no ha tenido la misma oportunidad.
  on_validation:
    title: {en: You choose the lower mean validation loss, es: Eliges la menor pérdida media de validación}
    # Means that look the same in the table are a tie, and then either choice is right.
    holds: loss(picked) <= min(loss(a), loss(b)) + 0.0001
    points: 2
    feedback:
      en: Compare the two means. A single good seed, or a higher accuracy, is not the rule that was agreed beforehand.
      es: Compara las dos medias. Una sola semilla buena, o una exactitud mayor, no es la regla acordada de antemano.
  all_seeds:
    title: {en: You report every seed that you declared, es: Informas de todas las semillas que declaraste}
    reports: [test_accuracies]
    feedback:
      en: Leaving a seed out after seeing its result is choosing by test.
      es: Omitir una semilla después de ver su resultado es elegir con la prueba.

results:
  chosen:
    ask:
      en: Which procedure do you choose? Go by the mean validation loss.
      es: ¿Qué procedimiento eliges? Guíate por la pérdida media de validación.
    choices:
      a: {text: {en: Procedure A, es: Procedimiento A}}
      b: {text: {en: Procedure B, es: Procedimiento B}}
  test_accuracies:
    ask:
      en: What is your chosen procedure's test accuracy with each seed?
      es: ¿Qué exactitud de prueba logra tu procedimiento con cada semilla?
    answer: proportion
    entries: *seeds
    measured: pluck(picked, 'test.accuracy')
    after_test: true
    feedback:
      en: Read them from the test table, in the order of your seeds.
      es: Léelas en la tabla de prueba, en el orden de tus semillas.
  test_mean:
    ask:
      en: What is the mean of the three?
      es: ¿Cuál es la media de las tres?
    answer: proportion
    decimals: 3
    measured: mean(picked, 'test.accuracy')
    after_test: true
    feedback:
      en: Add all three and divide by 3.
      es: Suma las tres y divide entre 3.
  test_spread:
    ask:
      en: What is their sample standard deviation? Square each one's distance from the mean, add those up, divide by n − 1 = 2, and take the square root.
      es: ¿Cuál es su desviación típica muestral? Eleva al cuadrado la distancia de cada una a la media, suma, divide entre n − 1 = 2 y saca la raíz cuadrada.
    decimals: 3
    recalls: [test_mean]
    measured: std(picked, 'test.accuracy')
    after_test: true
    feedback:
      en: Divide by 2 and not by 3, and remember the square root. Three equal accuracies give 0.
      es: Divide entre 2 y no entre 3, y no olvides la raíz. Tres exactitudes iguales dan 0.

conclusion:
  reasons:
    ask:
      en: Which of these may you now say?
      es: ¿Cuáles de estas cosas puedes afirmar ahora?
    answer: choices
    points: 2
    choices:
      a:
        text:
          en: The mean is a fair estimate for my procedure, because the test set had no part in choosing it.
          es: La media es una estimación justa de mi procedimiento, porque la prueba no intervino al elegirlo.
        right: true
      b:
        text:
          en: I can keep the seed with the best test accuracy, and quote that figure for it.
          es: Puedo quedarme con la semilla de mejor exactitud de prueba y citar esa cifra.
        feedback:
          en: Then the test set has made a choice. The best of three draws is partly luck with these 100 rows, and would not repeat on new ones.
          es: Entonces la prueba habría tomado una decisión. La mejor de tres debe parte de su ventaja a la suerte con estas 100 filas, y no la repetiría con otras.
      c:
        text:
          en: The spread tells me how much the accuracy would change on another sample of moons.
          es: La dispersión me dice cuánto cambiaría la exactitud con otra muestra de lunas.
        feedback:
          en: All three runs were trained on the same rows and tested on the same rows. What was the only thing that changed?
          es: Las tres ejecuciones se entrenaron con las mismas filas y se probaron con las mismas filas. ¿Qué fue lo único que cambió?
      d:
        text:
          en: The spread covers only the luck of the starting weights and the order of batches.
          es: La dispersión solo recoge el azar de los pesos iniciales y del orden de los lotes.
        right: true

hints:
  hypothesis:
    - en: The seeds 1, 2 and 3 are as good as any. For a rival, think of wider layers, tanh, or a rate ten times as high.
      es: Las semillas 1, 2 y 3 valen como cualquier otra. Como rival, piensa en capas más anchas, tanh o una tasa diez veces mayor.
  experiments:
    - en: Change one of the first three settings, and leave the epochs alone.
      es: Cambia uno de los tres primeros ajustes y no toques las épocas.
  results:
    - en: For 0.90, 0.92 and 0.97 the mean is 0.93, and the distances from it are 0.03, 0.01 and 0.04.
      es: Con 0.90, 0.92 y 0.97 la media es 0.93, y las distancias a ella son 0.03, 0.01 y 0.04.
    - en: Their squares add up to 0.0026. Half of that is 0.0013, whose square root is 0.036.
      es: Sus cuadrados suman 0.0026. La mitad es 0.0013, cuya raíz cuadrada es 0.036.
  conclusion:
    - en: Ask two things of each statement. Did the test set help to choose anything? What differed among the three runs?
      es: Hazle dos preguntas a cada afirmación. ¿Ayudó la prueba a elegir algo? ¿Qué cambiaba entre las tres ejecuciones?
