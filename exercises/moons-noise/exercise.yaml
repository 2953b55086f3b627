id: moons-noise
title: {en: Noisier moons, es: Medias lunas con más ruido}
summary:
  en: Change the noise and nothing else, with the test set sealed until the end.
  es: Cambia el ruido y nada más, con la prueba sellada hasta el final.
after: moons
intro:
  en: |
    In the lesson, each point of the two moons was nudged at random, with a noise of 0.2. How much of the network's accuracy was owed to that number?

    You will pick two noise levels and train the lesson's network on each. The points are new ones, because you have already seen the lesson's test set. Each run gets 300 rows to train on, 100 to validate and 100 sealed for the test.

    Accuracy alone hides a lot, so you will also report how many rows each class has, its *support*, and how many were wrong.
  es: |
    En la lección, cada punto de las medias lunas se desplazaba al azar, con un ruido de 0.2. ¿Cuánto de la exactitud de la red se debía a ese número?

    Vas a elegir dos niveles de ruido y a entrenar la red de la lección con cada uno. Los puntos son nuevos, porque la prueba de la lección ya la has visto. Cada ejecución tiene 300 filas de entrenamiento, 100 de validación y 100 selladas para la prueba.

    La exactitud sola esconde mucho, así que también anotarás cuántas filas tiene cada clase, su *soporte*, y cuántas se fallaron.
preview:
  set: {train.epochs: 1}
  show:
    - scatter: {run: preview, title: {en: "Moons with a noise of 0.2", es: "Medias lunas con ruido 0.2"}}

variants: {count: 32, vary: [data.seed, split.seed]}

base:
  data: {kind: moons, samples: 500, noise: 0.2, seed: 1}
  split: {seed: 43}
  scale: standard
  model: {kind: mlp, hidden: [10, 5], activation: relu, seed: 42}
  train: {optimizer: adam, learning_rate: 0.001, epochs: 3000, batch: 200, patience: 100}

hypothesis:
  errors:
    ask:
      en: With clearly more noise, the number of validation errors will be…
      es: Con bastante más ruido, el número de errores de validación será…
    answer: comparison
    outcome: noisy.validation.errors - clean.validation.errors
  memorises:
    ask:
      en: Will the network still get every one of its training rows right on the noisier moons?
      es: Con las lunas más ruidosas, ¿acertará la red aun así todas sus filas de entrenamiento?
    answer: yes_no
    outcome: noisy.train.errors == 0

experiments:
  text:
    en: |
      Set up two runs that answer the question about noise. You may run them as often as you like while the test set is sealed.
    es: |
      Prepara dos ejecuciones que respondan a la pregunta sobre el ruido. Puedes repetirlas cuantas veces quieras mientras la prueba siga sellada.
  runs:
    clean:
      title: {en: Less noise, es: Menos ruido}
      may_set: &settings [model.hidden, data.noise]
    noisy:
      title: {en: More noise, es: Más ruido}
      may_set: *settings
  budget: {epochs: 3000, parameters: 3000}
  show:
    - table:
        title: {en: Errors, es: Errores}
        each: [clean, noisy]
        columns:
          - {title: {en: noise, es: ruido}, value: row.experiment.data.noise}
          - {title: {en: training, es: entren.}, text: "{{ row.train.errors }}/{{ row.train.n }}"}
          - {title: {en: validation, es: validación}, text: "{{ row.validation.errors }}/{{ row.validation.n }}"}
    - boundary: {run: clean, title: {en: Less noise, es: Menos ruido}}
    - boundary: {run: noisy, title: {en: More noise, es: Más ruido}}
  open_test:
    points: 2
    show:
      - table:
          title: {en: "Test, less noise", es: "Prueba, menos ruido"}
          each: clean.test.confusion
          columns: &confusion
            - {text: {en: "truly {{ i }}", es: "es {{ i }}"}}
            - {title: {en: said 0, es: dijo 0}, value: "row[0]"}
            - {title: {en: said 1, es: dijo 1}, value: "row[1]"}
      - table:
          title: {en: "Test, more noise", es: "Prueba, más ruido"}
          each: noisy.test.confusion
          columns: *confusion

method:
  one_factor:
    title: {en: The runs differ in their noise and in nothing else, es: Las ejecuciones difieren en el ruido y en nada más}
    varies: [data.noise]
    points: 2
    feedback:
      en: Keep the same network in both, so that any difference can only come from the noise.
      es: Deja la misma red en las dos, para que cualquier diferencia solo pueda venir del ruido.
  apart:
    title: {en: The second has at least 0.1 more noise than the first, es: La segunda tiene al menos 0.1 más de ruido que la primera}
    holds: noisy.experiment.data.noise - clean.experiment.data.noise > 0.0999
    feedback:
      en: With 100 validation rows, a small change in noise is lost in the luck of the draw.
      es: Con 100 filas de validación, un cambio pequeño de ruido se pierde en el azar de la muestra.

results:
  validation_errors:
    ask:
      en: How many validation rows did each run get wrong?
      es: ¿Cuántas filas de validación falló cada ejecución?
    answer: integer
    entries: &both [{en: less noise, es: menos ruido}, {en: more noise, es: más ruido}]
    measured: [clean.validation.errors, noisy.validation.errors]
    feedback:
      en: Read the validation column, not the training one.
      es: Lee la columna de validación, no la de entrenamiento.
  support:
    ask:
      en: In the noisier test set, how many rows does each class have?
      es: En la prueba con más ruido, ¿cuántas filas tiene cada clase?
    answer: integer
    entries: [{en: class 0, es: clase 0}, {en: class 1, es: clase 1}]
    measured: noisy.test.support
    after_test: true
    feedback:
      en: Support counts the rows that truly belong to a class, whatever the network said. Add along each row of the table.
      es: El soporte cuenta las filas que de verdad son de una clase, diga lo que diga la red. Suma a lo largo de cada fila de la tabla.
  test_errors:
    ask:
      en: How many test rows did each run get wrong?
      es: ¿Cuántas filas de prueba falló cada ejecución?
    answer: integer
    entries: *both
    measured: [clean.test.errors, noisy.test.errors]
    after_test: true
    feedback:
      en: There are two ways to be wrong, a 0 called 1 and a 1 called 0. Add both.
      es: Hay dos formas de fallar, llamar 1 a un 0 y llamar 0 a un 1. Suma las dos.
  test_accuracy:
    ask:
      en: So what is each run's test accuracy?
      es: Entonces, ¿cuál es la exactitud de prueba de cada una?
    answer: proportion
    entries: *both
    recalls: [test_errors]
    measured: [clean.test.accuracy, noisy.test.accuracy]
    after_test: true
    feedback:
      en: Accuracy is the rows that were right, divided by all the test rows.
      es: La exactitud son las filas acertadas divididas entre todas las de la prueba.

conclusion:
  reason:
    ask:
      en: With enough noise, every network makes errors on new moons. Why?
      es: Con ruido suficiente, cualquier red comete errores con lunas nuevas. ¿Por qué?
    points: 2
    choices:
      a:
        text:
          en: It is too small. A large enough network would get back to no errors.
          es: Es demasiado pequeña. Una red lo bastante grande volvería a no fallar.
        feedback:
          en: A larger one could memorise its training rows. But picture a new point deep inside the other moon. What could any network tell from its position?
          es: Una mayor podría memorizar sus filas de entrenamiento. Pero imagina un punto nuevo en plena luna contraria. ¿Qué podría deducir una red de su posición?
      b:
        text:
          en: It stops training too soon. More patience would remove the errors.
          es: Deja de entrenar demasiado pronto. Con más paciencia desaparecerían los errores.
        feedback:
          en: Training stops when the validation loss has stopped falling. Going on fits the accidents of the training rows, which new rows do not share.
          es: El entrenamiento para cuando la pérdida de validación deja de bajar. Seguir ajusta las casualidades de las filas de entrenamiento, que las nuevas no comparten.
      c:
        text:
          en: Noise makes one class larger than the other, and accuracy suffers.
          es: El ruido hace una clase más grande que la otra, y la exactitud se resiente.
        feedback:
          en: Look at the support that you reported. Noise moves points, and leaves their labels alone.
          es: Mira el soporte que has anotado. El ruido mueve los puntos y no toca sus etiquetas.
      d:
        text:
          en: The classes overlap. Where both can land on the same spot, even the best boundary gets some wrong.
          es: Las clases se solapan. Donde las dos pueden caer en el mismo sitio, hasta la mejor frontera falla algunas.
        right: true

hints:
  hypothesis:
    - en: The two moons pass about 0.5 from each other. What happens when a typical nudge is nearly that large?
      es: Las dos lunas pasan a unos 0.5 una de otra. ¿Qué ocurre cuando un desplazamiento típico es casi de ese tamaño?
  experiments:
    - en: Both runs start out the same. Change one setting, and leave the other alone.
      es: Las dos ejecuciones empiezan iguales. Cambia un ajuste y deja el otro como está.
    - en: Noise levels of 0.1 and 0.35 show the effect well.
      es: Con ruidos de 0.1 y 0.35 el efecto se ve bien.
  results:
    - en: In the test tables, each row is a true class and each column is what the network said. The hits lie on the diagonal.
      es: En las tablas de prueba, cada fila es una clase real y cada columna lo que dijo la red. Los aciertos están en la diagonal.
  conclusion:
    - en: Zoom in on the noisier run's boundary. Could you draw a better one by hand, for points that you have not seen yet?
      es: Amplía la frontera de la ejecución más ruidosa. ¿Podrías dibujar a mano una mejor, para puntos que aún no has visto?
