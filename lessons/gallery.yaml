id: gallery
title: {en: A gallery of data, es: Una galería de datos}
summary:
  en: Six shapes to take to the lab, rows with several labels, a word on faces, and what each kind of chart can tell.
  es: Seis formas para llevar al laboratorio, filas con varias etiquetas, algo sobre rostros y qué dice cada gráfica.

runs:
  moons:
    data: {kind: moons, samples: 500, noise: 0.01, seed: 0}
    model: {hidden: [8], activation: tanh, seed: 42}
    train: {optimizer: adam, learning_rate: 0.01, epochs: 100, batch: 64, patience: 20}
  circles: {like: moons, data: {kind: circles, noise: 0.04, factor: 0.8}}
  clusters: {like: moons, data: {kind: classification}}
  blobs: {like: moons, data: {kind: blobs, classes: 3, noise: 0.6}, model: {activation: sigmoid}}
  quantiles: {like: moons, data: {kind: quantiles, classes: 2}}
  topics: {like: moons, data: {kind: multilabel, classes: 3}}
  all_topics: {like: topics, split: none, train: {epochs: 1, patience: none}}
  flat: {like: circles, model: {hidden: []}}
  digits: {data: {kind: digits}, model: {hidden: []}, train: {epochs: 1}}
  seed_1: {like: circles, model: {hidden: [3], seed: 1}, train: {learning_rate: 0.03, epochs: 200, patience: none}}
  seed_2: {like: seed_1, model: {seed: 2}}
  seed_3: {like: seed_1, model: {seed: 3}}
  seed_4: {like: seed_1, model: {seed: 4}}
  seed_5: {like: seed_1, model: {seed: 5}}

values: {label: 1}

define:
  label_counts: each(sum, all_topics.train.y)
  with_several: sum(step(subtract(label_counts, 2)))
  with_exactly(count): all_topics.train.n - sum(differ(label_counts, count))
  seeds: "[seed_1, seed_2, seed_3, seed_4, seed_5]"

steps:
  - id: six
    title: {en: Six geometries, es: Seis geometrías}
    text:
      en: Look at data before you model it. Press a number from 1 to 6 to take that set into the lab, and Esc to return.
      es: Mira los datos antes de modelarlos. Pulsa un número del 1 al 6 para llevar ese conjunto al laboratorio, y Esc para volver.
    show:
      - grid:
          - scatter: {run: moons, title: &moons {en: 1 Moons, es: 1 Lunas}}
          - scatter: {run: circles, title: &circles {en: 2 Circles, es: 2 Círculos}}
          - scatter: {run: clusters, title: &clusters {en: 3 Clusters, es: 3 Nubes}}
          - scatter: {run: blobs, title: &blobs {en: 4 Blobs, es: 4 Manchas}}
          - scatter: {run: quantiles, title: &quantiles {en: 5 Quantiles, es: 5 Cuantiles}}
          - scatter: {run: topics, label: 1, title: {en: 6 Topics, es: 6 Temas}}

  - id: lines
    title: {en: Where a line is enough, es: Dónde basta una recta}
    set: {moons.model.hidden: []}
    text:
      en: We give each of these a network with no hidden layer.
      es: A cada uno de estos le damos una red sin capa oculta.
    show:
      - grid:
          - scatter: {run: moons, title: *moons}
          - scatter: {run: circles, title: *circles}
          - scatter: {run: clusters, title: *clusters}
          - scatter: {run: blobs, title: *blobs}
    knobs: [{set: moons.model.hidden, values: [[], [2], [4], [8], [16, 8]]}]
    question:
      predict: true
      ask:
        en: Which will it do worst on?
        es: ¿En cuál le irá peor?
      choices:
        - text: {en: "Moons, which interlock", es: "Lunas, por entrelazarse"}
          feedback: {en: A line only loses their tips., es: Una recta solo pierde las puntas.}
        - text: {en: "Circles, which are nested", es: "Círculos, por anidarse"}
          right: true
        - text: {en: "Blobs, with three classes", es: "Manchas, por ser tres clases"}
          feedback: {en: Softmax gives each class its own wedge., es: Softmax le da a cada clase su sector.}
        - text: {en: "Clusters, which overlap", es: "Nubes, por solaparse"}
          feedback:
            en: A line still parts most of their rows.
            es: Aun así, una recta separa la mayoría de sus filas.
    reveal:
      text:
        en: |
          One class surrounds the other, so every line cuts both in half. It is shape that makes a problem hard, more
          than the number of classes. Now add units.
        es: |
          Una clase rodea a la otra, y toda recta parte las dos por la mitad. Lo difícil es la forma, más que el número
          de clases. Ahora añade unidades.
      show:
        - grid:
            - boundary: {run: moons, title: "{{ moons.validation.accuracy | percent }}"}
            - boundary: {run: circles, title: "{{ circles.validation.accuracy | percent }}"}
            - boundary: {run: clusters, title: "{{ clusters.validation.accuracy | percent }}"}
            - boundary: {run: blobs, title: "{{ blobs.validation.accuracy | percent }}"}

  - id: features
    title: {en: Or change the question, es: O cambia la pregunta}
    text:
      en: |
        A hidden layer invents features. When you can see the shape, you can supply them yourself, as we did for XOR.

        Validation accuracy with no hidden layer: **{{ flat.validation.accuracy | percent }}**
      es: |
        Una capa oculta inventa características. Si ves la forma, puedes darlas tú, como hicimos con XOR.

        Exactitud en validación sin capa oculta: **{{ flat.validation.accuracy | percent }}**
    show: [{boundary: flat}]
    knobs:
      - set: flat.data.features
        label: {en: inputs, es: entradas}
        values: [[x1, x2], [x1, x2, x1*x2], [x1^2, x2], [x1^2, x2^2]]
        captions: ["x₁, x₂", "x₁, x₂, x₁x₂", "x₁², x₂", "x₁², x₂²"]
    goal:
      ask: {en: Pass 90%., es: Supera el 90 %.}
      when: flat.validation.accuracy > 0.9
      done:
        en: x₁² + x₂² is the squared distance from the centre, so a weighted sum can draw a circle.
        es: x₁² + x₂² es la distancia al centro al cuadrado, así que una suma ponderada puede trazar un círculo.
      solution: {flat.data.features: [x1^2, x2^2]}

  - id: several-labels
    title: {en: Several labels at once, es: Varias etiquetas a la vez}
    text:
      en: |
        Each row here is a text, described by two word counts. It may be on any of three topics, and
        **{{ with_several }} of the {{ all_topics.train.n }}** are on more than one.
      es: |
        Cada fila es un texto, descrito por dos recuentos de palabras. Puede tratar de tres temas, y
        **{{ with_several }} de los {{ all_topics.train.n }}** tratan de más de uno.
    show:
      - bars:
          title: {en: Rows by number of labels, es: Filas según cuántas etiquetas tienen}
          values: each(with_exactly, range(4))
          decimals: 0
      - scatter: all_topics
    question:
      ask:
        en: Which output layer fits?
        es: ¿Qué capa de salida conviene?
      choices:
        - text: {en: A softmax over the topics, es: Un softmax sobre los temas}
          feedback:
            en: Its outputs share a total of 1, so it cannot be sure of two topics.
            es: Sus salidas se reparten un 1, así que no puede estar segura de dos temas.
        - text: {en: A sigmoid for the whole text, es: Una sigmoide para todo el texto}
          feedback: {en: That answers one question. We have three., es: Eso responde a una pregunta. Tenemos tres.}
        - text: {en: A softmax over 0 to 3 labels, es: Un softmax de 0 a 3 etiquetas}
          feedback:
            en: That would say how many topics a text has, but not which.
            es: Eso diría cuántos temas tiene un texto, pero no cuáles.
        - text: {en: A sigmoid for every topic, es: Una sigmoide para cada tema}
          right: true
      explain:
        en: These labels do not compete. Each is a yes-or-no question of its own.
        es: Estas etiquetas no compiten. Cada una es una pregunta de sí o no.

  - id: label-maps
    title: {en: A map for each label, es: Un mapa por etiqueta}
    text:
      en: |
        The three outputs share a hidden layer, and each has its own map.

        A row counts as right only if all three are, and just {{ topics.validation.accuracy | percent }} are. The
        colours are pale: two counts say little about topics, and the network knows it.

        No model can find what its inputs do not hold.
      es: |
        Las tres salidas comparten una capa oculta, y cada una tiene su mapa.

        Una fila cuenta como acierto solo si acierta las tres, y eso ocurre en un
        {{ topics.validation.accuracy | percent }}. Los colores son pálidos: dos recuentos dicen poco del tema, y la red
        lo sabe.

        Ningún modelo encuentra lo que no está en sus entradas.
    show: [{boundary: {run: topics, label: label}}]
    knobs: [{set: label, label: {en: label, es: etiqueta}, values: [1, 2, 3]}]
    claims: [topics.validation.accuracy < 0.5]

  - id: faces
    title: {en: Faces, es: Rostros}
    text:
      en: |
        Two sets of faces turn up in many courses. **Olivetti** has 400 pictures of 64×64 pixels, of 40 people. The
        usual part of **LFW** keeps only people with 70 photographs or more.
      es: |
        Dos conjuntos de rostros salen en muchos cursos. **Olivetti** tiene 400 imágenes de 64×64, de 40 personas. La
        parte habitual de **LFW** solo conserva a quienes tienen 70 fotos o más.
    show:
      - table:
          columns: ["", {title: {en: pictures, es: imágenes}}, {title: {en: classes, es: clases}}, {title: {en: pixels, es: píxeles}}]
          rows:
            - [Digits, "{{ (digits.sizes.train + digits.sizes.validation + digits.sizes.test) | thousands }}", 10, 8×8]
            - [Olivetti, 400, 40, 64×64]
    question:
      ask:
        en: You print some of those faces with their labels underneath. What have you shown?
        es: Imprimes algunos de esos rostros con su etiqueta debajo. ¿Qué has demostrado?
      choices:
        - text: {en: That these people can be recognised, es: Que se puede reconocer a esas personas}
          feedback:
            en: The labels came with the files. Nothing has been trained or tested.
            es: Las etiquetas venían con los archivos. No se ha entrenado ni probado nada.
        - text: {en: What human faces in general look like, es: Cómo son los rostros en general}
          feedback:
            en: People with 70 press photographs are a very small and particular group.
            es: Quienes tienen 70 fotos de prensa son un grupo muy pequeño y muy particular.
        - text: {en: What sort of pictures these two sets hold, es: Qué clase de imágenes hay en estos datos}
          right: true
      explain:
        en: Looking at faces and labels is not recognising anyone. It is how you notice who is missing.
        es: Mirar rostros y etiquetas no es reconocer a nadie. Sirve para notar quién falta.

  - id: contact-sheet
    title: {en: Your own pictures, es: Tus propias imágenes}
    text:
      en: |
        Neurona ships no photographs of people. If you have a copy, with a folder for each person, write in
        `faces.yaml`:

            data:
              kind: images
              path: olivetti
              size: 64

        Then `neurona lab faces.yaml` shows a labelled **contact sheet**, like this one.
      es: |
        Neurona no incluye fotos de personas. Si tienes una copia, con una carpeta por persona, escribe en
        `faces.yaml`:

            data:
              kind: images
              path: olivetti
              size: 64

        Luego `neurona lab faces.yaml` muestra una **hoja de contactos** con etiquetas, como esta.
    show: [{images: {run: digits, count: 16}}]

  - id: charts
    title: {en: What each chart can tell, es: Qué dice cada gráfica}
    text:
      en: |
        **Curves** tell how training went, but not which rows fail. A **matrix** tells which classes are confused, but
        not why. A **map** tells where, but only for two inputs.
      es: |
        Las **curvas** dicen cómo fue el entrenamiento, no qué filas fallan. Una **matriz**, qué clases se confunden,
        no por qué. Un **mapa** dice dónde, pero solo con dos entradas.
    show: [{curves: clusters}, {confusion: clusters}]
    question:
      ask:
        en: Which would show overfitting?
        es: ¿Cuál mostraría un sobreajuste?
      choices:
        - text: {en: The two loss curves, es: Las dos curvas de pérdida}
          right: true
        - text: {en: The validation matrix, es: La matriz de validación}
          feedback:
            en: It shows errors, with nothing from training to compare them with.
            es: Muestra errores, sin nada del entrenamiento con que compararlos.
        - text: {en: The training curve, es: La curva de entrenamiento}
          feedback: {en: It looks its best while overfitting., es: Nunca luce mejor que al sobreajustar.}

  - id: one-draw
    title: {en: One seed is one draw, es: Una semilla es un sorteo}
    text:
      en: |
        Five networks learn the circles. They differ only in their seed, and score from
        {{ min(seeds, 'validation.accuracy') | percent }} to {{ max(seeds, 'validation.accuracy') | percent }} on
        validation. Any one alone could have misled you.

        So predict first, change one thing, try several seeds and open the test last. The workshop asks you to do just
        that.
      es: |
        Cinco redes aprenden los círculos. Solo cambia su semilla, y en validación van del
        {{ min(seeds, 'validation.accuracy') | percent }} al {{ max(seeds, 'validation.accuracy') | percent }}.
        Cualquiera de ellas, sola, podía engañarte.

        Así que predice primero, cambia una cosa, prueba varias semillas y abre la prueba al final. Eso te pide el
        taller.
    show: [{curves: {run: seeds, labels: [1, 2, 3, 4, 5], parts: validation, checkpoint: false}}]
    knobs: [{set: seed_1.model.hidden, values: [[2], [3], [4], [8]]}]
    claims: ["max(seeds, 'validation.accuracy') - min(seeds, 'validation.accuracy') > 0.05"]
