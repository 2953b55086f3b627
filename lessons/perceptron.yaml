id: perceptron
title: {en: Learning from mistakes, es: Aprender de los errores}
summary:
  en: The perceptron finds its own weights, one correction at a time.
  es: El perceptrón encuentra sus propios pesos, corrección a corrección.

runs:
  net:
    data: {kind: or}
    split: none
    scale: none
    model: {kind: perceptron}
    train: {learning_rate: 0.1, epochs: 10}
  bold: {like: net, train: {learning_rate: 1}}

values: {nudge: 0.1}

define:
  rate: net.experiment.train.learning_rate
  first: net.trace(1)[0]
  second: net.trace(1)[1]
  now: net.step
  # The second row's z after a correction of any size.
  corrected(size): second.z + size * second.error * (dot(second.x, second.x) + 1)

steps:
  - id: zeros
    title: {en: Starting from nothing, es: Empezar de cero}
    text:
      en: |
        In 1958 Frank Rosenblatt described the **perceptron**, a neuron that sets its own weights from examples. That
        is called **training**. We will train one on OR, starting with both weights and the bias at 0.
      es: |
        En 1958 Frank Rosenblatt describió el **perceptrón**, una neurona que ajusta sus pesos a partir de ejemplos.
        Eso es **entrenar**. Entrenaremos uno con OR, desde pesos y sesgo iguales a 0.
    show:
      - scatter: {run: net, title: {en: The four rows of OR, es: Las cuatro filas de OR}}
    question:
      predict: true
      ask: {en: "What does it answer before any training?", es: "¿Qué responde antes de entrenar?"}
      choices:
        - text: {en: 0 for every row, es: 0 en todas las filas}
          feedback:
            en: It is z that is always 0, and the step turns that into 1.
            es: Lo que siempre vale 0 es z, y el escalón lo convierte en 1.
        - text: {en: "0 or 1, by chance", es: "0 o 1, según el azar"}
          feedback:
            en: There is no chance in a neuron. The same z always gets the same answer.
            es: "En una neurona no hay azar: el mismo z da siempre la misma respuesta."
        - text: {en: 1 for every row, es: 1 en todas las filas}
          right: true
        - text: {en: 0.5 for every row, es: 0.5 en todas las filas}
          feedback:
            en: A step has no halfway answer. At z = 0 it fires.
            es: Un escalón no responde a medias. Con z = 0 se activa.
    reveal:
      text:
        en: |
          Every row has z = 0, which is enough to fire. By luck, that is right for three rows of OR. The ringed one is
          wrong, and a mistake is something to learn from.
        es: |
          Todas las filas dan z = 0, que basta para activarse. Por suerte, así acierta tres filas de OR. Falla la que
          está rodeada, y de un fallo se puede aprender.
      show:
        - boundary: {run: net.at(0), errors: true, title: {en: Before training, es: Antes de entrenar}}
    claims: ["net.at(0).train.predicted == [1, 1, 1, 1]", net.at(0).train.errors == 1]

  - id: error
    title: {en: "Which way is it wrong?", es: "¿Hacia dónde falla?"}
    text:
      en: |
        The perceptron looks at one row at a time. It subtracts its answer ŷ from the label y to get the **error**:

            e = y − ŷ

        The sign says what to do. If e is +1, it should have fired, so z must go up. If e is −1, it fired when it
        should not have, so z must go down. If e is 0, there is nothing to mend.
      es: |
        El perceptrón mira las filas de una en una. A la etiqueta le resta su respuesta y obtiene el **error**:

            e = y − ŷ

        El signo dice qué hacer. Si e es +1, debía activarse: hay que subir z. Si e es −1, se activó sin motivo: hay que
        bajar z. Si e es 0, no hay nada que corregir.
    show:
      - table:
          title: {en: All that can happen, es: Todo lo que puede pasar}
          each: [[1, 0], [0, 1], [1, 1], [0, 0]]
          columns:
            - "y"
            - ŷ
            - {title: e, value: "row[0] - row[1]"}
            - title: {en: What to do, es: Qué hacer}
              text:
                en: "{{ ['lower z', 'nothing', 'raise z'][row[0] - row[1] + 1] }}"
                es: "{{ ['bajar z', 'nada', 'subir z'][row[0] - row[1] + 1] }}"

  - id: rule
    title: {en: The rule, es: La regla}
    text:
      en: |
        After each row, every weight w and the bias get an **update**. Read ← as "becomes":

            w ← w + η × e × x
            b ← b + η × e

        Here x is that weight's own input. The Greek letter η (eta) is the **learning rate**, which scales the
        correction. Ours is {{ rate }}.

        The first row fired by mistake, so e = {{ first.error }} and the bias drops.
      es: |
        Tras cada fila llega una **actualización** de cada peso w y del sesgo. Lee ← como «pasa a ser»:

            w ← w + η × e × x
            b ← b + η × e

        Aquí x es la entrada de ese peso. La letra griega η (eta) es la **tasa de aprendizaje**, que gradúa la
        corrección. Usamos {{ rate }}.

        La primera fila se activó por error: e = {{ first.error }}, y el sesgo baja.
    show:
      - table:
          title:
            en: "First row: x = ({{ first.x }}), e = {{ first.error }}"
            es: "Primera fila: x = ({{ first.x }}), e = {{ first.error }}"
          columns: &update
            - ""
            - title: {en: Was, es: Era}
            - title: {en: Add, es: Se suma}
            - title: {en: Now, es: Queda}
          rows:
            - - w₁
              - "{{ first.before.weights[0] }}"
              - "{{ rate }}×{{ first.error | term }}×{{ first.x[0] }}"
              - "{{ first.after.weights[0] }}"
            - - w₂
              - "{{ first.before.weights[1] }}"
              - "{{ rate }}×{{ first.error | term }}×{{ first.x[1] }}"
              - "{{ first.after.weights[1] }}"
            - [b, "{{ first.before.bias }}", "{{ rate }}×{{ first.error | term }}", "{{ first.after.bias }}"]
      - scatter: {run: net, highlight: 0, title: &this-row {en: "The row, in brackets", es: "La fila, entre corchetes"}}
    claims: [first.error == -1, first.after.bias < first.before.bias]

  - id: by-hand
    title: {en: The second row, es: La segunda fila}
    text:
      en: |
        Next comes x = ({{ second.x }}), whose label is {{ second.y }}. Now z = {{ second.z }}, so the perceptron
        answers {{ second.predicted }}: wrong again.

            w ← w + η × e × x
      es: |
        Sigue x = ({{ second.x }}), con etiqueta {{ second.y }}. Ahora z = {{ second.z }}, así que el perceptrón
        responde {{ second.predicted }}: otro fallo.

            w ← w + η × e × x
    show:
      - table:
          title: &second-row
            en: "Second row: x = ({{ second.x }}), y = {{ second.y }}"
            es: "Segunda fila: x = ({{ second.x }}), y = {{ second.y }}"
          columns: *update
          rows:
            - [w₁, "{{ second.before.weights[0] }}", "?", "?"]
            - [w₂, "{{ second.before.weights[1] }}", "?", "?"]
            - [b, "{{ second.before.bias }}", "?", "?"]
      - scatter: {run: net, highlight: 1, title: *this-row}
    question:
      ask:
        en: With η = {{ rate }}, what does w₂ become?
        es: Con η = {{ rate }}, ¿cuánto pasa a valer w₂?
      number:
        answer: second.after.weights[1]
        decimals: 1
        slips:
          - value: -second.after.weights[1]
            feedback:
              en: The error is label minus answer, so here it is +1.
              es: "El error es etiqueta menos respuesta: aquí, +1."
          - value: second.error
            feedback: {en: Multiply by η as well., es: Falta multiplicar por η.}
          - value: 0
            feedback:
              en: That is what happens to w₁. For w₂, use the input x₂.
              es: Eso le pasa a w₁. Para w₂, usa la entrada x₂.
        hint:
          en: Find e = y − ŷ, multiply it by η and x₂, and add the old w₂.
          es: Calcula e = y − ŷ, multiplícalo por η y por x₂, y suma el w₂ anterior.
    reveal:
      text:
        en: |
          The error is +1, so w₂ and the bias both rise by {{ rate }}. Each of those changes raises this row's z, from
          {{ second.z }} to {{ corrected(rate) }}. Shown the same row again, the perceptron would get it right.
        es: |
          El error es +1, así que w₂ y el sesgo suben {{ rate }}. Los dos cambios elevan el z de esta fila, de
          {{ second.z }} a {{ corrected(rate) }}. Si viera otra vez la misma fila, la acertaría.
      show: &second-update
        - table:
            title: *second-row
            columns: *update
            rows:
              - - w₁
                - "{{ second.before.weights[0] }}"
                - "{{ rate }}×{{ second.error }}×{{ second.x[0] }}"
                - "{{ second.after.weights[0] }}"
              - - w₂
                - "{{ second.before.weights[1] }}"
                - "{{ rate }}×{{ second.error }}×{{ second.x[1] }}"
                - "{{ second.after.weights[1] }}"
              - [b, "{{ second.before.bias }}", "{{ rate }}×{{ second.error }}", "{{ second.after.bias }}"]
        - scatter: {run: net, highlight: 1, title: *this-row}
    claims: [second.error == 1, corrected(rate) >= 0]

  - id: blame
    title: {en: Who gets corrected, es: A quién se corrige}
    text:
      en: That row was wrong, and yet one of the weights stayed where it was.
      es: Esa fila estaba mal y, aun así, uno de los pesos se quedó como estaba.
    show: *second-update
    question:
      ask: {en: "Why did w₁ not move?", es: "¿Por qué no se movió w₁?"}
      choices:
        - text: {en: Its own value was 0, es: Su propio valor era 0}
          feedback:
            en: w₂ was 0 too, and it moved. The correction is added to the weight.
            es: w₂ también era 0, y se movió. La corrección se suma al peso.
        - text: {en: It was w₂'s turn to move, es: Le tocaba moverse a w₂}
          feedback:
            en: The rule is applied to every weight. A mistake on (1, 1) would move both.
            es: La regla se aplica a todos los pesos. Un fallo en (1, 1) movería los dos.
        - text: {en: Its input was 0, es: Su entrada era 0}
          right: true
      explain:
        en: |
          With x₁ = 0, w₁ added nothing to z, and no change to it could help this row. Multiplying by x sends the
          correction to the weights that took part.
        es: |
          Con x₁ = 0, w₁ no aportó nada a z, y cambiarlo no arreglaría esta fila. Multiplicar por x lleva la corrección
          a los pesos que intervinieron.
    claims: ["second.x[0] == 0", "second.after.weights[0] == second.before.weights[0]"]

  - id: size
    title: {en: "How big a correction?", es: "¿Cuánto corregir?"}
    set: {nudge: 0.01}
    text:
      en: |
        Stay with that row, whose z was {{ second.z }}, and try other learning rates for this one update. The error
        picks the direction, and η the distance. Both w₂ and b rise by η:

            z = {{ second.z }} + 2 × {{ nudge }} = {{ corrected(nudge) | round(6) }}
      es: |
        Sigue en esa fila, cuyo z era {{ second.z }}, y prueba otras tasas para esta actualización. El error da la
        dirección, y η, la distancia. Tanto w₂ como b suben η:

            z = {{ second.z }} + 2 × {{ nudge }} = {{ corrected(nudge) | round(6) }}
    show:
      - plot:
          title: {en: The row's z after one update, es: El z de la fila tras actualizar}
          variable: z
          x: {from: -0.2, to: 0.3}
          y: {from: 0, to: 1}
          curves: [{y: step(z), label: ŷ}]
          marks: [{at: [second.z, 0]}]
          note: {en: The star is where it was before., es: La estrella marca dónde estaba antes.}
          cursor: corrected(nudge)
          decimals: 0
    knobs:
      - {set: nudge, label: {en: rate η, es: tasa η}, values: [0.01, 0.02, 0.03, 0.04, 0.06, 0.08, 0.1, 0.15, 0.2]}
    goal:
      ask:
        en: Find a rate at which one update mends the row.
        es: Busca una tasa con la que baste una actualización.
      when: corrected(nudge) >= 0
      done:
        en: A smaller rate also goes the right way, but leaves the row wrong for now.
        es: Una tasa menor también va bien encaminada, pero deja la fila mal por ahora.
      solution: {nudge: 0.06}

  - id: rows
    title: {en: Row by row, es: Fila a fila}
    text:
      en: |
        Now the whole training. One pass through the rows is an **epoch**. **Space** plays or pauses, and **[** and
        **]** move one row.

            x = ({{ now.x }})    y = {{ now.y }}
            z = {{ now.before.weights[0] }}×{{ now.x[0] }} + {{ now.before.weights[1] }}×{{ now.x[1] }} + {{
              now.before.bias | term }} = {{ now.z }}
            ŷ = {{ now.predicted }}    e = {{ now.y }} − {{ now.predicted }} = {{ now.error }}

        {% if now.error %}Wrong, so it is corrected:{% else %}Right, so nothing changes:{% endif %}

            w₁ ← {{ now.before.weights[0] }} + {{ (rate * now.error * now.x[0]) | term }} = {{ now.after.weights[0] }}
            w₂ ← {{ now.before.weights[1] }} + {{ (rate * now.error * now.x[1]) | term }} = {{ now.after.weights[1] }}
            b  ← {{ now.before.bias }} + {{ (rate * now.error) | term }} = {{ now.after.bias }}
      es: |
        Ahora, todo el entrenamiento. Cada pasada por las filas es una **época**. **Espacio** reproduce o pausa; **[** y
        **]** mueven una fila.

            x = ({{ now.x }})    y = {{ now.y }}
            z = {{ now.before.weights[0] }}×{{ now.x[0] }} + {{ now.before.weights[1] }}×{{ now.x[1] }} + {{
              now.before.bias | term }} = {{ now.z }}
            ŷ = {{ now.predicted }}    e = {{ now.y }} − {{ now.predicted }} = {{ now.error }}

        {% if now.error %}Falla, así que se corrige:{% else %}Acierta, así que nada cambia:{% endif %}

            w₁ ← {{ now.before.weights[0] }} + {{ (rate * now.error * now.x[0]) | term }} = {{ now.after.weights[0] }}
            w₂ ← {{ now.before.weights[1] }} + {{ (rate * now.error * now.x[1]) | term }} = {{ now.after.weights[1] }}
            b  ← {{ now.before.bias }} + {{ (rate * now.error) | term }} = {{ now.after.bias }}
    show:
      - boundary:
          run: net
          errors: true
          title:
            en: "Epoch {{ net.epoch }}, after the row in brackets"
            es: "Época {{ net.epoch }}, tras la fila entre corchetes"
    play: {runs: [net], by: row, seconds: 20}

  - id: two-counts
    title: {en: Two different counts, es: Dos cuentas distintas}
    text:
      en: |
        *Updates* are counted during an epoch, while the weights move. *Errors* are the rows still wrong at its end.
      es: |
        Las *actualizaciones* se cuentan durante la época, con los pesos en marcha. Los *errores* son las filas que
        siguen mal al final.
    show:
      - table:
          each: net.history
          columns: &history
            - {title: {en: Epoch, es: Época}, value: row.epoch}
            - {title: {en: Updates, es: Actualiz.}, value: row.updates}
            - {title: {en: Errors, es: Errores}, value: row.errors}
          highlight: 0
      - boundary: {run: net.at(1), errors: true, title: {en: At the end of epoch 1, es: Al acabar la época 1}}
    question:
      ask:
        en: Epoch 1 mended {{ net.history[0].updates }} rows. How can it end with an error?
        es: La época 1 corrigió {{ net.history[0].updates }} filas. ¿Cómo puede acabar con un error?
      choices:
        - text: {en: One fix undid the other, es: Una corrección deshizo la otra}
          right: true
        - text: {en: It skipped one of the rows, es: Se saltó una de las filas}
          feedback:
            en: An epoch visits every row, exactly once.
            es: Una época visita cada fila, una sola vez.
        - text: {en: Both updates were too small, es: Las correcciones eran muy pequeñas}
          feedback:
            en: Each update was big enough to mend its own row.
            es: Cada actualización bastó para arreglar su fila.
      explain:
        en: |
          All rows share the same weights. Mending (0, 1) put the bias back to 0, and (0, 0) was wrong again. That is
          why one epoch is seldom enough.
        es: |
          Todas las filas comparten los pesos. Arreglar (0, 1) devolvió el sesgo a 0, y (0, 0) volvió a fallar. Por eso
          rara vez basta una época.
    claims:
      - net.history[0].updates == 2
      - net.at(1).train.mistakes == [0]
      - first.after.bias < 0 and second.after.bias == 0

  - id: stop
    title: {en: When to stop, es: Cuándo parar}
    text:
      en: |
        Epoch {{ net.epochs_run - 1 }} ends with no errors, but it did make an update. Training goes on until a whole
        epoch passes without one. From then on nothing could change: the perceptron has **converged**.

        It took {{ net.epochs_run }} epochs, and found weights ({{ net.weights }}) and bias {{ net.bias }}. Nobody chose
        those numbers.
      es: |
        La época {{ net.epochs_run - 1 }} acaba sin errores, pero hizo una actualización. Se sigue hasta pasar una época
        entera sin ninguna. Desde ahí ya nada cambiaría: el perceptrón ha **convergido**.

        Tardó {{ net.epochs_run }} épocas y encontró los pesos ({{ net.weights }}) y el sesgo {{ net.bias }}. Nadie
        eligió esos números.
    show:
      - boundary: net
      - table: {each: net.history, columns: *history, highlight: net.epochs_run - 1}
    claims:
      - net.history[net.epochs_run - 2].errors == 0 and net.history[net.epochs_run - 2].updates == 1
      - net.history[net.epochs_run - 1].updates == 0

  - id: rate
    title: {en: Ten times the rate, es: Diez veces la tasa}
    text:
      en: |
        With η = {{ rate }} training took {{ net.epochs_run }} epochs. We start again from zeros, with
        η = {{ bold.experiment.train.learning_rate }}.
      es: |
        Con η = {{ rate }} hicieron falta {{ net.epochs_run }} épocas. Volvemos a empezar desde cero, con
        η = {{ bold.experiment.train.learning_rate }}.
    show: [{boundary: net}]
    question:
      predict: true
      ask: {en: "How many epochs will it take?", es: "¿Cuántas épocas tardará?"}
      choices:
        - text: {en: "Fewer: it moves faster", es: "Menos: avanza más deprisa"}
          feedback:
            en: Its steps are larger, but so is everything it has to correct.
            es: Sus pasos son mayores, pero también lo es todo lo que debe corregir.
        - text: {en: "The same: its errors repeat", es: "Las mismas: repite los fallos"}
          right: true
        - text: {en: "More: it overshoots", es: "Más: se pasa de largo"}
          feedback:
            en: That will happen with other rules, but not with this one from zeros.
            es: Eso pasará con otras reglas, pero no con esta si parte de cero.
    reveal:
      text:
        en: |
          From zeros, η multiplies every weight and the bias alike. So each z keeps its sign, and the same mistakes
          come in the same order. Try other rates: the line stays put.
        es: |
          Desde cero, η multiplica por igual los pesos y el sesgo. Cada z conserva su signo y se repiten los mismos
          fallos. Prueba otras tasas: la recta no se mueve.
      show:
        - boundary: bold
        - table:
            each: "[net, bold]"
            columns:
              - {title: η, value: row.experiment.train.learning_rate}
              - {title: {en: Epochs, es: Épocas}, value: row.epochs_run}
              - {title: w₁, value: "row.weights[0]"}
              - {title: w₂, value: "row.weights[1]"}
              - {title: b, value: row.bias}
    knobs:
      - {set: bold.train.learning_rate, label: {en: rate η, es: tasa η}, values: [0.001, 0.01, 0.5, 1, 3, 10]}
    claims:
      - bold.history | list == net.history | list
      - bold.weights == [-bold.bias, -bold.bias] and net.weights == [-net.bias, -net.bias]

  - id: other-gates
    title: {en: "Other labels, the same rule", es: "Otras etiquetas, la misma regla"}
    text:
      en: |
        The rule knows nothing about OR. Give it other labels and it learns another gate. NAND is the opposite of AND.

            w = ({{ bold.kept.weights }})   b = {{ bold.kept.bias }}
            {{ bold.epochs_run }} epochs, at η = {{ bold.experiment.train.learning_rate }}
      es: |
        La regla no sabe nada de OR. Con otras etiquetas aprende otra puerta. NAND es la contraria de AND.

            w = ({{ bold.kept.weights }})   b = {{ bold.kept.bias }}
            {{ bold.epochs_run }} épocas, con η = {{ bold.experiment.train.learning_rate }}
    show:
      - boundary: {run: bold, errors: true}
    play: bold
    knobs:
      - set: bold.data.kind
        label: {en: gate, es: puerta}
        values: [or, and, nand, nor]
        captions: [OR, AND, NAND, NOR]
    goal:
      ask:
        en: Find a gate for which it learns negative weights. Which do you expect?
        es: Busca una puerta con la que aprenda pesos negativos. ¿Cuál esperas que sea?
      when: max(bold.kept.weights) < 0
      done:
        en: In NAND and NOR, an input of 1 counts against firing. It found that out from the labels alone.
        es: En NAND y NOR, una entrada a 1 cuenta en contra. Lo ha descubierto solo con las etiquetas.
      solution: {bold.data.kind: nand}
    claims: [bold.train.errors == 0]

  - id: limits
    title: {en: What this shows, es: Qué demuestra esto}
    text:
      en: |
        Answer, compare with the label, correct, repeat. Every network in this course learns in a loop like that.

        It has been proved that if *some* line gets every row right, the perceptron finds one in the end. It need not
        be a good one: this line runs through two of the points, with no room to spare.

        And the promise says nothing about tables that no line can get right.
      es: |
        Responder, comparar con la etiqueta, corregir y repetir. Todas las redes del curso aprenden con un ciclo así.

        Está demostrado que, si *alguna* recta acierta todas las filas, el perceptrón acaba hallando una. No tiene por
        qué ser buena: esta toca dos puntos, sin ningún margen.

        Y la promesa no dice nada de las tablas que ninguna recta resuelve.
    show: [{boundary: net}]
    claims: ["net.logits([[0, 1], [1, 0]]) == [0, 0]"]
