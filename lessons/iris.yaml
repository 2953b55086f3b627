id: iris
title: {en: Real flowers, es: Flores de verdad}
summary:
  en: Measured data, and rows held back to see whether a model generalises.
  es: Datos medidos, y filas apartadas para ver si un modelo generaliza.

runs:
  net:
    data: {kind: iris, columns: [petal_length, petal_width], positive: setosa}
    split: {seed: 42}
    scale: standard
    model: {kind: perceptron}
    train: {learning_rate: 0.1, epochs: 100}
  hard:
    data: {kind: iris, columns: [petal_length, petal_width], classes: [versicolor, virginica]}
    split: {seed: 42}
    scale: standard
    model: {kind: perceptron}
    train: {learning_rate: 0.1, epochs: 100}
  whole: {like: hard, split: none}

values:
  per_species: 50
  missed: 0
  mistaken: 0
  petal: [2.0, 0.5]

define:
  flowers: net.sizes.train + net.sizes.validation + net.sizes.test
  setosas: "[net.train.support[1], net.validation.support[1], test_setosas]"
  # By subtraction, as the test rows are still sealed when this is shown.
  test_setosas: per_species - net.train.support[1] - net.validation.support[1]
  sizes: "[net.sizes.train, net.sizes.validation, net.sizes.test]"
  scaled(x): divide(subtract(x, net.scaler.centre), net.scaler.spread)
  scaled_class(label): each(scaled, net.train.x) | zip(net.train.y) | selectattr('1', 'eq', label) | map('first')
  scaled_feature(label, k): scaled_class(label) | map(attribute=k) | list
  # An imagined model on the validation rows, with the mistakes that the knobs give it.
  found: net.validation.support[1] - missed
  precision: found / max(found + mistaken, 1)
  recall: found / net.validation.support[1]
  f1: 2 * found / (2 * found + missed + mistaken)
  accuracy: 1 - (missed + mistaken) / net.validation.n
  one_error: 100 / net.test.n

steps:
  - id: flowers
    title: {en: Measuring irises, es: Medir lirios}
    text:
      en: |
        The botanist Edgar Anderson measured {{ flowers }} irises, {{ per_species }} each of three species: Setosa,
        Versicolor and Virginica. Ronald Fisher published the table in 1936.

        Each flower is a row. We use two features, the length and width of a petal in centimetres. The label is 1 for
        Setosa and 0 for the rest.

        The chart shows only {{ net.sizes.train }} of them, on purpose.
      es: |
        El botánico Edgar Anderson midió {{ flowers }} lirios, {{ per_species }} de cada especie: Setosa, Versicolor y
        Virginica. Ronald Fisher publicó la tabla, Iris, en 1936.

        Cada flor es una fila. Usamos dos características: el largo y el ancho del pétalo, en centímetros. La etiqueta
        es 1 para Setosa y 0 para el resto.

        El gráfico solo muestra {{ net.sizes.train }}, a propósito.
    show:
      - scatter:
          run: net
          title: &petals {en: Petals, es: Pétalos}
          x: &length {name: {en: length (cm), es: largo (cm)}}
          y: &width {name: {en: width (cm), es: ancho (cm)}}

  - id: split
    title: {en: Keep some back, es: Aparta unas cuantas}
    text:
      en: |
        An exam made of the homework questions tells you little. So before anything else we **split** the rows in
        three.

        - **Training** rows set the weights.
        - **Validation** rows check the model, and help us choose between models.
        - **Test** rows stay **sealed** until every choice is made. Then we look once.
      es: |
        Un examen con las preguntas de los deberes dice poco. Por eso, antes de nada, hacemos un **reparto** de las
        filas.

        - Las de **entrenamiento** ajustan los pesos.
        - Las de **validación** sirven para comprobar y elegir modelos.
        - La **prueba** queda **sellada** hasta haberlo decidido todo. Se mira una vez.
    show:
      - bars:
          title: {en: Flowers in each part, es: Flores en cada parte}
          values: sizes
          labels:
            - {en: training, es: entrenamiento}
            - {en: validation, es: validación}
            - {en: test, es: prueba}
          decimals: 0
      - scatter: {run: net, title: *petals, parts: [train, validation], x: *length, y: *width}

  - id: stratified
    title: {en: A fair deal, es: Un reparto justo}
    text:
      en: |
        Rows are dealt at random, but class by class, so that each part has the same share of Setosas. Such a split is
        **stratified**.

        A number called the **seed** fixes the shuffle, so that anyone can repeat it. Turn it: the training flowers
        change, and the counts do not.
      es: |
        Las filas se reparten al azar, pero clase por clase, para que cada parte tenga la misma proporción de Setosa.
        Es un reparto **estratificado**.

        Un número, la **semilla**, fija el sorteo para que se pueda repetir. Gírala: cambian las flores de
        entrenamiento, pero no las cuentas.
    show:
      - scatter: {run: net, title: *petals, x: *length, y: *width}
      - table:
          columns: ["", Setosa, {title: {en: Rest, es: Resto}}]
          rows:
            - [{en: training, es: entrenamiento}, "{{ setosas[0] }}", "{{ sizes[0] - setosas[0] }}"]
            - [{en: validation, es: validación}, "{{ setosas[1] }}", "{{ sizes[1] - setosas[1] }}"]
            - [{en: test, es: prueba}, "{{ setosas[2] }}", "{{ sizes[2] - setosas[2] }}"]
    knobs: [net.split.seed]
    claims: ["multiply(setosas, 3) == sizes"]

  - id: scaler
    title: {en: A common scale, es: Una escala común}
    text:
      en: |
        Lengths vary more than widths, and would dominate each update. A **scaler** evens them out: it subtracts the
        **mean** and divides by the **spread**, the typical distance from that mean.
      es: |
        El largo varía más que el ancho y dominaría las correcciones. Un **escalador** los iguala: resta la **media** y
        divide entre la **dispersión**, la distancia típica a esa media.
    show:
      - table:
          title: {en: Scaling one flower, es: Escalar una flor}
          columns: ["", {title: {en: Length, es: Largo}}, {title: {en: Width, es: Ancho}}]
          rows:
            - - {en: in cm, es: en cm}
              - "{{ net.train.x[0][0] | fixed(3) }}"
              - "{{ net.train.x[0][1] | fixed(3) }}"
            - - {en: − mean, es: − media}
              - "{{ net.scaler.centre[0] | fixed(3) }}"
              - "{{ net.scaler.centre[1] | fixed(3) }}"
            - - {en: ÷ spread, es: ÷ dispersión}
              - "{{ net.scaler.spread[0] | fixed(3) }}"
              - "{{ net.scaler.spread[1] | fixed(3) }}"
            - - {en: = scaled, es: = escalada}
              - "{{ scaled(net.train.x[0])[0] | fixed(3) }}"
              - "{{ scaled(net.train.x[0])[1] | fixed(3) }}"
          highlight: 3
      - plot:
          title: {en: "Training flowers, scaled", es: "Flores de entrenamiento, escaladas"}
          x: {name: {en: length, es: largo}, from: -2, to: 2}
          y: {name: {en: width, es: ancho}, from: -2, to: 2}
          series:
            - {x: "scaled_feature(0, 0)", y: "scaled_feature(0, 1)", class: 0, points: true, line: false}
            - {x: "scaled_feature(1, 0)", y: "scaled_feature(1, 1)", class: 1, points: true, line: false}
    question:
      ask: {en: "Which rows should give the mean and spread?", es: "¿De qué filas salen la media y la dispersión?"}
      choices:
        - text: {en: All three parts together, es: De las tres partes juntas}
          feedback:
            en: Then test rows would help to shape the model. That is called a leak.
            es: La prueba ayudaría a dar forma al modelo. Eso se llama una fuga.
        - text: {en: "Each part, for itself", es: De cada parte por separado}
          feedback:
            en: The same petal would then become a different number in each part.
            es: El mismo pétalo daría un número distinto en cada parte.
        - text: {en: The training flowers, es: De las de entrenamiento}
          right: true
      explain:
        en: The scaler is part of the model. It learns from training rows, and is then applied unchanged to any other.
        es: El escalador es parte del modelo. Aprende del entrenamiento y se aplica tal cual a las demás filas.
    claims: ["net.scaler.spread[0] > net.scaler.spread[1]"]

  - id: train
    title: {en: Train it, es: A entrenar}
    text:
      en: |
        The rule is the one that learned OR, but now there are {{ net.sizes.train }} rows. Look at how the classes lie.
      es: |
        La regla es la misma que aprendió OR, pero ahora hay {{ net.sizes.train }} filas. Fíjate en cómo están las
        clases.
    show:
      - scatter: {run: net, title: *petals, x: *length, y: *width}
    play: {runs: [net], by: row, seconds: 14}
    question:
      predict: true
      ask: {en: "How many updates will it need?", es: "¿Cuántas actualizaciones necesitará?"}
      choices:
        - text: {en: Just a handful in all, es: Solo unas pocas en total}
          right: true
        - text: {en: One for each of the flowers, es: Una por cada flor}
          feedback:
            en: Only mistakes cause updates, and a rough line already gets most flowers right.
            es: Solo se actualiza al fallar, y una recta tosca ya acierta casi todas.
        - text: {en: "No end of them, as in XOR", es: "Infinitas, como en XOR"}
          feedback:
            en: Unlike in XOR, a line fits between these classes.
            es: A diferencia de XOR, aquí cabe una recta entre las clases.
    reveal:
      text:
        en: |
          Press **Space** to watch. It makes {{ sum(net.history, 'updates') }} updates, and epoch {{ net.epochs_run }}
          finds nothing to mend. The gap is wide, so many lines would do.

          The perceptron sees scaled numbers, but we draw its boundary back in centimetres.
        es: |
          Pulsa **Espacio** para verlo. Hace {{ sum(net.history, 'updates') }} actualizaciones, y la época
          {{ net.epochs_run }} ya no corrige nada. El hueco es ancho y valdrían muchas rectas.

          El perceptrón ve números escalados, pero dibujamos su frontera en centímetros.
      show:
        - boundary: {run: net, errors: true, x: *length, y: *width}
    claims: ["sum(net.history, 'updates') < 10", "net.history[net.epochs_run - 1].updates == 0"]

  - id: scores
    title: {en: Keeping score, es: Cómo puntuar}
    text:
      en: |
        **Accuracy** is the share of rows that are right. **Recall** is the share of Setosas that are found, and
        **precision** the share of "Setosa" answers that are true. **F1** blends those two, and is high only if both
        are.
      es: |
        La **exactitud** es la proporción de aciertos. El **recall**, la de Setosas encontradas. La **precisión**, la de
        respuestas «Setosa» que son ciertas. **F1** combina estas dos, y solo es alto si lo son ambas.
    show:
      - bars:
          title:
            en: "Imagine {{ net.validation.n }} flowers, {{ setosas[1] }} of them Setosa"
            es: "Imagina {{ net.validation.n }} flores, {{ setosas[1] }} de ellas Setosa"
          values: "[accuracy, recall, precision, f1]"
          labels: [&accuracy {en: accuracy, es: exactitud}, recall, &precision {en: precision, es: precisión}, F1]
          decimals: 2
      - table:
          columns: ["", {title: {en: Worked out as, es: Se calcula así}}]
          rows:
            - [*accuracy, "{{ net.validation.n - missed - mistaken }} ÷ {{ net.validation.n }}"]
            - [recall, "R = {{ found }} ÷ {{ setosas[1] }}"]
            - [*precision, "P = {{ found }} ÷ {{ found + mistaken }}"]
            - [F1, 2PR ÷ (P + R)]
          note:
            en: "{{ '' if found else 'By convention, 0 ÷ 0 counts as 0.' }}"
            es: "{{ '' if found else 'Por convenio, 0 ÷ 0 cuenta como 0.' }}"
    knobs:
      - {set: missed, label: {en: Setosas missed, es: Setosas no vistas}, range: [0, 10, 1]}
      - {set: mistaken, label: {en: false Setosas, es: falsas Setosas}, range: [0, 20, 1]}
    goal:
      ask:
        en: Play a lazy model that never says Setosa. What accuracy does it get?
        es: Imita a un modelo vago que nunca dice Setosa. ¿Qué exactitud logra?
      when: found == 0 and mistaken == 0
      done:
        en: It finds nothing, and still has {{ accuracy | percent }} accuracy. F1 gives it {{ f1 }}.
        es: No encuentra nada y logra un {{ accuracy | percent }} de exactitud. F1 le da un {{ f1 }}.
      solution: {missed: 10}

  - id: test
    title: {en: Open the test, es: Abre la prueba}
    open_test: [net]
    text:
      en: |
        Our perceptron got every validation flower right, and we have nothing left to choose. So now, and only now, we
        open the test.

        It gets all {{ net.test.n }} right too. The rows drawn hollow played no part in placing the line. This is our
        first evidence that a model generalises.
      es: |
        Nuestro perceptrón acertó todas las flores de validación y no queda nada por decidir. Ahora, y solo ahora,
        abrimos la prueba.

        También acierta las {{ net.test.n }}. Esas filas, las de símbolo hueco, no influyeron en la recta. Es nuestro
        primer indicio de que un modelo generaliza.
    show:
      - boundary: {run: net, parts: [train, test], x: *length, y: *width}
      - table:
          columns: ["", {title: {en: Accuracy, es: Exactitud}}, F1]
          rows:
            - [{en: training, es: entrenamiento}, "{{ net.train.accuracy | fixed }}", "{{ net.train.f1[1] | fixed }}"]
            - - {en: validation, es: validación}
              - "{{ net.validation.accuracy | fixed }}"
              - "{{ net.validation.f1[1] | fixed }}"
            - [{en: test, es: prueba}, "{{ net.test.accuracy | fixed }}", "{{ net.test.f1[1] | fixed }}"]
    claims: [net.train.errors == 0, net.validation.errors == 0, net.test.errors == 0]

  - id: one-error
    title: {en: "How solid is that?", es: "¿Es de fiar esa cifra?"}
    open_test: [net]
    text:
      en: |
        Test accuracy is {{ net.test.accuracy | percent }}, on {{ net.test.n }} flowers. Suppose that just one of them
        had fallen on the wrong side.
      es: |
        La exactitud en prueba es del {{ net.test.accuracy | percent }}, con {{ net.test.n }} flores. Supón que una
        sola hubiera caído del lado equivocado.
    show:
      - boundary: {run: net, parts: test, x: *length, y: *width}
    question:
      ask:
        en: By how many percentage points would accuracy drop?
        es: ¿Cuántos puntos porcentuales bajaría la exactitud?
      number:
        answer: one_error
        decimals: 1
        slips:
          - value: 100 - one_error
            feedback:
              en: That is the new accuracy. How far is it from 100?
              es: Esa es la nueva exactitud. ¿Cuánto le falta para 100?
          - value: 100 / flowers
            feedback:
              en: Only the test flowers count here.
              es: Aquí solo cuentan las flores de prueba.
        hint:
          en: Each flower is worth an equal share of 100 points.
          es: Cada flor vale una parte igual de los 100 puntos.
      explain:
        en: |
          One flower moves the figure by {{ one_error | fixed(1) }} points, and another split might have held that
          flower. A small test gives a rough figure. Say "{{ net.test.n - net.test.errors }} of {{ net.test.n }}", and
          never "always right".
        es: |
          Una flor mueve la cifra {{ one_error | fixed(1) }} puntos, y otro reparto podría haberla incluido. Una prueba
          pequeña da una cifra aproximada. Di «{{ net.test.n - net.test.errors }} de {{ net.test.n }}», nunca «siempre
          acierta».

  - id: new-flower
    title: {en: A new flower, es: Una flor nueva}
    text:
      en: |
        You find a petal of {{ petal[0] | fixed(1) }} by {{ petal[1] | fixed(1) }} cm. The model says:
        **{{ 'Setosa' if net.predict(petal) else 'not Setosa' }}**.
      es: |
        Encuentras un pétalo de {{ petal[0] | fixed(1) }} por {{ petal[1] | fixed(1) }} cm. El modelo dice:
        **{{ 'Setosa' if net.predict(petal) else 'no es Setosa' }}**.
    show:
      - boundary:
          run: net
          x: *length
          y: *width
          marks: [{at: petal, label: {en: yours, es: la tuya}}]
    knobs:
      - {set: petal.0, label: {en: length (cm), es: largo (cm)}, range: [1, 7, 0.2]}
      - {set: petal.1, label: {en: width (cm), es: ancho (cm)}, range: [0.1, 2.5, 0.2]}
    question:
      ask: {en: "Is that more evidence that it works?", es: "¿Es otro indicio de que funciona?"}
      choices:
        - text: {en: "Yes: the flower is new", es: "Sí: la flor es nueva"}
          feedback:
            en: It is new, but how would you know if the answer were wrong?
            es: Lo es, pero ¿cómo sabrías si la respuesta está mal?
        - text: {en: "No: one is too few", es: "No: una sola no basta"}
          feedback:
            en: One flower of known species would count a little. A thousand like this would not.
            es: Una flor de especie conocida contaría algo. Mil como esta, nada.
        - text: {en: "Yes, if it looks sensible", es: "Sí, si parece razonable"}
          feedback:
            en: That checks it against your guess, not against the species.
            es: Eso la compara con tu intuición, no con la especie.
        - text: {en: "No: it has no label", es: "No: no tiene etiqueta"}
          right: true
      explain:
        en: |
          This is *using* the model, which validates nothing. Move the flower to where no iris has ever been, and it
          answers just as readily.
        es: |
          Esto es *usar* el modelo, y no valida nada. Lleva la flor adonde nunca hubo un lirio y responderá con la
          misma soltura.
    claims: ["net.predict([2.0, 0.5]) == 1"]

  - id: harder
    title: {en: A harder pair, es: Una pareja más difícil}
    text:
      en: |
        Now for Versicolor against Virginica. After {{ hard.epochs_run }} epochs, a new perceptron gets all
        {{ hard.train.n }} training flowers right.
      es: |
        Ahora, Versicolor frente a Virginica. Tras {{ hard.epochs_run }} épocas, otro perceptrón acierta las
        {{ hard.train.n }} flores de entrenamiento.
    show:
      - boundary: {run: hard, x: *length, y: *width}
    question:
      predict: true
      ask:
        en: And the {{ hard.validation.n }} validation flowers?
        es: ¿Y las {{ hard.validation.n }} de validación?
      choices:
        - text: {en: "None wrong: the line fits", es: "Ninguna mal: la recta encaja"}
          feedback:
            en: Setosa had a wide gap. These two classes touch.
            es: Con Setosa había un hueco ancho. Estas dos clases se tocan.
        - text: {en: "A few wrong: the gap is thin", es: "Alguna mal: apenas hay hueco"}
          right: true
        - text: {en: "Half wrong: it only memorised", es: "La mitad mal: solo memorizó"}
          feedback:
            en: Most flowers lie well away from the line, and are safe.
            es: Casi todas quedan lejos de la recta, a salvo.
    reveal:
      text:
        en: |
          It gets {{ hard.validation.errors }} wrong, for an accuracy of {{ hard.validation.accuracy | percent }}. The
          line was squeezed between these particular training flowers. A perfect training score promised too much, and
          only the rows that we kept back could tell us.
        es: |
          Falla {{ hard.validation.errors }}: una exactitud del {{ hard.validation.accuracy | percent }}. La recta se
          encajó entre estas flores concretas. Un entrenamiento perfecto prometía demasiado, y solo las filas apartadas
          podían avisarnos.
      show:
        - boundary: {run: hard, parts: [train, validation], errors: validation, x: *length, y: *width}
    claims: [hard.train.errors == 0, 0 < hard.validation.errors < 5]

  - id: overlap
    title: {en: "Was that luck?", es: "¿Fue suerte?"}
    text:
      en: |
        With this split, training runs for {{ hard.epochs_run }} epochs.

            training errors     {{ hard.kept.train.errors }} of {{ hard.train.n }}
            validation errors   {{ hard.kept.validation.errors }} of {{ hard.validation.n }}
      es: |
        Con este reparto, el entrenamiento dura {{ hard.epochs_run }} épocas. Errores:

            entrenamiento   {{ hard.kept.train.errors }} de {{ hard.train.n }}
            validación      {{ hard.kept.validation.errors }} de {{ hard.validation.n }}
    show:
      - boundary: {run: hard, errors: true, x: *length, y: *width}
    play: hard
    knobs: [hard.split.seed]
    goal:
      ask:
        en: Deal the flowers again. Find a split that still has training errors at the end.
        es: Reparte de nuevo. Busca una semilla que acabe con errores de entrenamiento.
      when: hard.kept.train.errors > 0
      done:
        en: |
          Most splits end like this, at the limit of epochs. The species overlap: a Versicolor and a Virginica can have
          petals of the very same size, and no boundary can part those.
        es: |
          Casi todos los repartos acaban así, al agotar las épocas. Las especies se solapan: una Versicolor y una
          Virginica pueden tener pétalos idénticos, y ninguna frontera las separa.
      solution: {hard.split.seed: 43}
    claims: ["whole.train.x[20] == whole.train.x[76] and whole.train.y[20] != whole.train.y[76]"]

  - id: limits
    title: {en: What this shows, es: Qué demuestra esto}
    open_test: [net]
    text:
      en: |
        A line tells Setosa from the rest, on {{ net.test.n }} flowers that it never saw. That speaks for irises like
        Anderson's, measured his way. It says nothing of other species, or of harder pairs.

        Where classes overlap, the perceptron never settles. To it, all mistakes are equally bad. We need a finer
        measure of *how* wrong a model is.
      es: |
        Una recta distingue Setosa del resto en {{ net.test.n }} flores que nunca vio. Eso vale para lirios como los de
        Anderson, medidos igual. No dice nada de otras especies ni de parejas más difíciles.

        Si las clases se solapan, el perceptrón no se asienta: para él, todos los fallos son iguales. Necesitamos medir
        *cuánto* se equivoca un modelo.
    show:
      - boundary: {run: net, parts: test, x: *length, y: *width}
    claims: [net.test.errors == 0]
