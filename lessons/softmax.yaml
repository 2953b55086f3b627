id: softmax
title: {en: More than two classes, es: Más de dos clases}
summary:
  en: One logit for each class, and one rule that turns them into probabilities that add up to 1.
  es: Un logit por clase, y una regla que los convierte en probabilidades que suman 1.

runs:
  net:
    data: {kind: iris, columns: [petal_length, petal_width]}
    model: {hidden: []}
    train: {optimizer: adam, learning_rate: 0.05, epochs: 300, batch: full}

values: {z: [2, 1, -1], shift: 0, truth: 0, length: 1.5, width: 0.3}

define:
  species: "['Setosa', 'Versicolor', 'Virginica']"
  p: softmax(z)
  y: one_hot(truth, 3)
  huge: add(z, 1000)
  guess: net.probabilities([length, width])

steps:
  - id: sigmoids
    title: {en: A logit for each species, es: Un logit por especie}
    text:
      en: |
        Iris has three species, so we give the network three outputs: one logit each. We could put each through its
        own sigmoid.
      es: |
        Iris tiene tres especies, así que le damos tres salidas a la red: un logit para cada una. Podríamos pasar cada
        uno por su propia sigmoide.
    show:
      - bars: {values: z, labels: species, from: -4, to: 4, decimals: 1, title: Logits}
    knobs: &logits
      - {set: z.0, label: Setosa, range: [-4, 4, 0.5]}
      - {set: z.1, label: Versicolor, range: [-4, 4, 0.5]}
      - {set: z.2, label: Virginica, range: [-4, 4, 0.5]}
    question:
      predict: true
      ask:
        en: Will the three results add up to 1?
        es: ¿Sumarán 1 los tres resultados?
      choices:
        - text: {en: "Yes: each is a probability", es: "Sí: son probabilidades"}
          feedback:
            en: Each is a probability on its own. No sigmoid sees the other two.
            es: Cada una lo es por separado. Ninguna sigmoide ve a las otras dos.
        - text: {en: "No: each ignores the others", es: "No: cada uno va por su lado"}
          right: true
        - text: {en: "No: one logit is negative", es: "No: hay un logit negativo"}
          feedback:
            en: The sign is not the cause. Three positive logits would give over 1.5.
            es: El signo no es la causa. Tres logits positivos darían más de 1.5.
    reveal:
      text:
        en: |
          They add up to **{{ sum(sigmoid(z)) | fixed(2) }}**. A flower is of exactly one species, so we want a
          **distribution**: probabilities with a total of 1.
        es: |
          Suman **{{ sum(sigmoid(z)) | fixed(2) }}**. Una flor es de una sola especie, así que queremos una
          **distribución**: probabilidades con un total de 1.
      show:
        - bars: {values: z, labels: species, from: -4, to: 4, decimals: 1, title: Logits}
        - bars: {values: sigmoid(z), labels: species, title: {en: Three sigmoids, es: Tres sigmoides}}

  - id: recipe
    title: Softmax
    text:
      en: |
        **Softmax** mends that in two moves. Take exp of each logit, which makes it positive. Then divide each result
        by their total.

            pᵢ = exp(zᵢ) / Σ exp(zⱼ)

        Σ means "add up over the classes". Raise one logit and the other two probabilities fall: the classes compete.
      es: |
        **Softmax** lo arregla en dos pasos. Toma exp de cada logit, que lo hace positivo. Luego divide cada resultado
        entre el total.

            pᵢ = exp(zᵢ) / Σ exp(zⱼ)

        Σ significa «suma sobre las clases». Sube un logit y bajan las otras dos probabilidades: las clases compiten.
    show:
      - table:
          each: species
          columns:
            - {title: "", value: row}
            - {title: z, value: "z[i]", decimals: 1}
            - {title: exp(z), value: "exp(z[i])", decimals: 2}
            - {title: p, value: "p[i]", decimals: 3}
          rows: [[Σ, "", "{{ sum(exp(z)) | fixed(2) }}", "{{ sum(p) | fixed(3) }}"]]
      - &probabilities
        bars: {values: p, labels: species, highlight: argmax(p), title: {en: Probabilities, es: Probabilidades}}
    knobs: *logits
    claims: [abs(sum(p) - 1) < 0.000001]

  - id: compete
    title: {en: Winning without moving, es: Ganar sin moverse}
    text:
      en: |
        Virginica's logit is stuck at {{ z[2] }}. Through a sigmoid that would mean {{ sigmoid(z[2]) | percent }},
        whatever the others did.
      es: |
        El logit de Virginica está fijo en {{ z[2] }}. Con una sigmoide eso sería un {{ sigmoid(z[2]) | percent }},
        hicieran lo que hicieran los demás.
    show:
      - bars: {values: z, labels: species, from: -4, to: 4, decimals: 1, title: Logits}
      - *probabilities
    knobs:
      - {set: z.0, label: Setosa, range: [-4, 4, 1]}
      - {set: z.1, label: Versicolor, range: [-4, 4, 1]}
    goal:
      ask: {en: Give Virginica more than 75%., es: Dale a Virginica más del 75 %.}
      when: p[2] > 0.75
      done:
        en: A logit means nothing alone. What counts is how far it stands above the others.
        es: Un logit solo no dice nada. Lo que cuenta es cuánto supera a los demás.
      solution: {z.0: -3, z.1: -3}

  - id: shift
    title: {en: Moving all three, es: Mover los tres}
    set: {shift: 5}
    text:
      en: Now we add {{ shift }} to all three logits at once.
      es: Ahora sumamos {{ shift }} a los tres logits a la vez.
    show:
      - bars: {values: z, labels: species, from: -4, to: 4, decimals: 1, title: Logits}
      - *probabilities
    knobs: [{set: shift, label: {en: added, es: sumado}, range: [-10, 10, 1]}]
    question:
      predict: true
      ask:
        en: What happens to the probabilities?
        es: ¿Qué les pasa a las probabilidades?
      choices:
        - text: {en: All three of them rise, es: Suben las tres a la vez}
          feedback:
            en: They cannot all rise, as their total is 1.
            es: No pueden subir todas, porque su total es 1.
        - text: {en: They even out a little, es: Se igualan un poco}
          feedback:
            en: The gaps between logits are as wide as before.
            es: Las distancias entre logits siguen igual.
        - text: {en: All three stay the same, es: Se quedan todas igual}
          right: true
    reveal:
      text:
        en: Adding c multiplies every exp by exp(c), above and below the fraction, and it cancels.
        es: Sumar c multiplica cada exp por exp(c), arriba y abajo de la fracción, y se cancela.
      show:
        - table:
            each: species
            columns:
              - {title: "", value: row}
              - {title: z + c, value: "z[i] + shift"}
              - {title: exp(z + c), value: "exp(z[i] + shift)"}
        - bars: {values: "softmax(add(z, shift))", labels: species, title: {en: Probabilities, es: Probabilidades}}
    claims: ["max(abs(subtract(softmax(add(z, shift)), p))) < 0.000001"]

  - id: overflow
    title: {en: Numbers too large to hold, es: Números que no caben}
    text:
      en: |
        exp({{ max(huge) }}) is too large for a computer. It **overflows** to ∞, and ∞/∞ has no value. So programs
        first subtract the largest logit.
      es: |
        exp({{ max(huge) }}) no cabe en una computadora. **Se desborda** a ∞, y ∞/∞ no tiene valor. Por eso se resta
        antes el mayor logit.
    show:
      - table:
          title: {en: As they come, es: Tal como llegan}
          each: huge
          columns: [{title: z, value: row}, {title: exp(z), value: exp(row)}, {title: p, text: ∞/∞}]
      - table:
          title: {en: Less the largest, es: Menos el mayor}
          each: subtract(huge, max(huge))
          columns:
            - {title: z, value: row}
            - {title: exp(z), value: exp(row), decimals: 3}
            - {title: p, value: "softmax(huge)[i]", decimals: 3}
    question:
      ask:
        en: Why is that allowed?
        es: ¿Por qué se puede?
      choices:
        - text: {en: It adds only a tiny error, es: Solo añade un error mínimo}
          feedback:
            en: It is no approximation. The common factor cancels exactly.
            es: No es una aproximación. El factor común se cancela exactamente.
        - text: {en: The largest still wins, es: El mayor sigue ganando}
          feedback:
            en: Halving the logits would keep the winner too, and yet change every p.
            es: Dividirlos entre dos también conservaría al ganador, pero cambiaría cada p.
        - text: {en: Only the gaps matter, es: Solo cuentan las distancias}
          right: true
      explain:
        en: The largest exp is now exp(0) = 1, so nothing can overflow.
        es: La mayor exp es ahora exp(0) = 1, así que nada se desborda.
    claims: [exp(max(huge)) > 1e308]

  - id: one-hot
    title: {en: The label and the loss, es: La etiqueta y la pérdida}
    text:
      en: |
        The label is now a list too, with 1 for the true class and 0 for the rest. This is called **one-hot**.
        Cross-entropy looks only where the 1 is:

            y = ({{ y }})
            L = −ln {{ p[truth] | fixed(3) }} = {{ (-ln(p[truth])) | fixed(3) }}

        Change the flower's true species, and see what the same answer costs.
      es: |
        La etiqueta también es ahora una lista, con 1 en la clase verdadera y 0 en las demás. Se llama **one-hot**. La
        entropía cruzada solo mira donde está el 1:

            y = ({{ y }})
            L = −ln {{ p[truth] | fixed(3) }} = {{ (-ln(p[truth])) | fixed(3) }}

        Cambia la especie verdadera y mira cuánto cuesta la misma respuesta.
    show:
      - bars: {values: p, labels: species, highlight: truth, title: {en: Probabilities, es: Probabilidades}}
      - plot:
          title: {en: The loss of the true class, es: La pérdida de la clase verdadera}
          variable: q
          x: {name: p, from: 0.01, to: 1}
          curves: [{y: -ln(q), label: −ln p}]
          cursor: p[truth]
    knobs:
      - &truth
        set: truth
        label: {en: it is a, es: es una}
        values: [0, 1, 2]
        captions: [Setosa, Versicolor, Virginica]

  - id: by-hand
    title: {en: One loss by hand, es: Una pérdida a mano}
    set: {z: [0, 0, 0], truth: 1}
    text:
      en: A network that has learned nothing gives all three species the same logit. This flower is a Versicolor.
      es: Una red que no ha aprendido nada da el mismo logit a las tres especies. Esta flor es una Versicolor.
    show:
      - bars: {values: p, labels: species, highlight: truth, title: {en: Probabilities, es: Probabilidades}}
      - table:
          each: "[1, 2 / 3, 1 / 2, 1 / 3, 1 / 10]"
          columns: [{title: p, value: row, decimals: 3}, {title: ln p, value: ln(row), decimals: 3}]
    question:
      ask:
        en: What is its loss?
        es: ¿Cuál es su pérdida?
      number:
        answer: -ln(p[truth])
        decimals: 2
        slips:
          - value: ln(p[truth])
            feedback:
              en: Mind the sign. A loss is never negative.
              es: Ojo con el signo. Una pérdida nunca es negativa.
          - value: -sum(ln(p))
            feedback: {en: Only the true class counts., es: Solo cuenta la clase verdadera.}
          - value: ln(2)
            feedback: {en: That is the figure for two classes., es: Esa es la cifra para dos clases.}
        hint:
          en: Find the true class's p, and take −ln of it.
          es: Busca la p de la clase verdadera y calcula −ln p.
      explain:
        en: That is ln 3. With K classes, an untrained network starts near ln(K).
        es: Es ln 3. Con K clases, una red sin entrenar empieza cerca de ln(K).

  - id: correction
    title: {en: The same clean correction, es: La misma corrección limpia}
    set: {truth: 1}
    text:
      en: |
        Call the three probabilities ŷ. The loss's slope against each logit is the one you met with a single sigmoid:

            ∂L/∂z = ŷ − y

        Descent goes against the slope. The true class's logit rises, and each rival's falls in proportion to the
        probability that it took.
      es: |
        Llama ŷ a las tres probabilidades. La pendiente de la pérdida respecto a cada logit es la que viste con una
        sigmoide:

            ∂L/∂z = ŷ − y

        El descenso va contra la pendiente. Sube el logit verdadero, y cada rival baja según la probabilidad que se
        llevó.
    show:
      - bars: {values: p, labels: species, highlight: truth, title: ŷ}
      - bars: {values: "subtract(p, y)", labels: species, highlight: truth, from: -1, to: 1, title: ŷ − y}
    knobs: [*truth, {set: z.0, label: z Setosa, range: [-4, 4, 0.5]}]
    claims: ["subtract(p, y)[truth] < 0"]

  - id: iris
    title: {en: All three species, es: Las tres especies}
    text:
      en: |
        Two petal measurements go in and three logits come out, with no hidden layer: {{ net.parameters }} parameters.
        The answer is the class with the largest logit.

        Each border is where two logits tie, so it is straight. Setosa is easy. The other two overlap, and the colour
        fades between them.

        Validation accuracy: **{{ net.validation.accuracy | fixed(2) }}**
      es: |
        Entran dos medidas del pétalo y salen tres logits, sin capa oculta: {{ net.parameters }} parámetros. La
        respuesta es la clase con el mayor logit.

        Cada frontera es un empate entre dos logits, así que es recta. Setosa es fácil. Las otras dos se solapan, y
        entre ellas el color se apaga.

        Exactitud en validación: **{{ net.validation.accuracy | fixed(2) }}**
    show:
      - boundary: {run: net, note: {en: "Iris: Anderson and Fisher, 1936", es: "Iris: Anderson y Fisher, 1936"}}
    play: net
    claims: [net.parameters == 9, "net.validation.recall[0] == 1", net.validation.errors > 0]

  - id: doubt
    title: {en: Make it hesitate, es: Hazla dudar}
    text:
      en: The star is a flower of your own invention.
      es: La estrella es una flor que inventas tú.
    show:
      - boundary: {run: net, parts: [], marks: [{at: [length, width]}]}
      - bars: {values: guess, labels: species, highlight: argmax(guess), title: ""}
    knobs:
      - {set: length, label: {en: length (cm), es: largo (cm)}, range: [1, 7, 0.25]}
      - {set: width, label: {en: width (cm), es: ancho (cm)}, range: [0.1, 2.5, 0.2]}
    goal:
      ask:
        en: Find a flower for which no species reaches 60%.
        es: Busca una flor en la que ninguna especie llegue al 60 %.
      when: max(guess) < 0.6
      done:
        en: The network doubts only on a border. Now try a petal unlike any real one, 7 by 0.1. It doubts very little.
        es: La red solo duda en una frontera. Prueba ahora un pétalo imposible, de 7 por 0.1. Apenas duda.
      solution: {length: 2.75, width: 0.7}
    claims: ["max(net.probabilities([7, 0.1])) > 0.9"]

  - id: limits
    title: {en: What softmax does not say, es: Lo que softmax no dice}
    set: {length: 7, width: 5}
    text:
      en: You measure a tulip's petal, {{ length }} cm by {{ width }}, and ask the network.
      es: Mides el pétalo de un tulipán, de {{ length }} por {{ width }} cm, y le preguntas a la red.
    show:
      - scatter: {run: net, marks: [{at: [length, width], label: {en: tulip, es: tulipán}}], y: {from: 0, to: 6}}
      - bars: {values: guess, labels: species, highlight: argmax(guess), title: ""}
    question:
      ask:
        en: What does its answer mean?
        es: ¿Qué significa su respuesta?
      choices:
        - text: {en: Virginica beats the other two, es: Virginica gana a las otras dos}
          right: true
        - text: {en: It is almost surely a Virginica, es: Casi seguro es una Virginica}
          feedback:
            en: It is a tulip. Softmax must share out the whole 1 among the classes it has.
            es: Es un tulipán. Softmax tiene que repartir todo el 1 entre las clases que tiene.
        - text: {en: The network was badly trained, es: La red quedó mal entrenada}
          feedback:
            en: It does well on irises. Nothing ever taught it to say "none of these".
            es: Con los lirios acierta. Nada le enseñó a decir «ninguna de estas».
      explain:
        en: Softmax ranks the classes on offer. It cannot tell you that the right one is missing.
        es: Softmax compara las clases que se le ofrecen. No puede avisarte de que falta la correcta.
    claims: ["guess[2] > 0.99"]
