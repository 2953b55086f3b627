id: losses
title: {en: Two ways to be wrong, es: Dos formas de medir el fallo}
summary:
  en: Squared error and cross-entropy agree on who is better, and differ in how they correct.
  es: El error cuadrático y la entropía cruzada coinciden en quién es mejor, pero corrigen distinto.

values:
  logits: [2, -2, 2, -2, 2, -1, -2, 1, 0, 2]
  labels: [1, 0, 1, 0, 1, 0, 0, 1, 0, 1]
  reviews:
    - {en: A joy to watch, es: Una delicia}
    - {en: I left early, es: Me salí antes}
    - {en: Saw it twice, es: La vi dos veces}
    - {en: Dull and loud, es: Sosa y ruidosa}
    - {en: What an ending, es: Qué gran final}
    - {en: A bit too long, es: Algo larga}
    - {en: Not one laugh, es: Ni una risa}
    - {en: Rather sweet, es: Bastante tierna}
    - {en: Nice costumes, es: Buen vestuario}
    - {en: Go and see it, es: No te la pierdas}
  miss: 0.2
  p: 0.9
  z: -2
  gross: -6
  near: -0.5
  rate: 1
  given: [0.9, 1.0e-15, 0.5]
  floor: 1.0e-12
  pair: [0.8, 0.4]

define:
  cost(miss): miss * miss
  # Three predictors: the same opinions, held with full strength, a tenth of it and none.
  strengths: [1, 0.1, 0]
  says(strength, z): add(0.5, multiply(strength, subtract(sigmoid(z), 0.5)))
  logit_of(p): ln(divide(p, subtract(1, p)))
  logits_at(strength): logit_of(says(strength, logits))
  right(strength): labels | length - sum(differ(step(logits_at(strength)), labels))
  squared(strength): mean(mse(logits_at(strength), labels))
  entropy(strength): mean(cross_entropy(logits_at(strength), labels))
  # The size of each correction when the label is 1.
  mse_push(z): abs(mse_slope(z, 1))
  entropy_push(z): abs(cross_entropy_slope(z, 1))
  ratio(z): entropy_push(z) / mse_push(z)
  clipped(p): -ln(at_least(p, floor))

steps:
  - id: reviews
    title: {en: Ten film reviews, es: Diez críticas de cine}
    text:
      en: |
        We have been lowering a loss, one number for how wrong a model is, without saying which. It is time to choose.

        Imagine a model that reads reviews. The label y is 1 if the writer liked the film. The model gives a logit z,
        and from now on ŷ is its probability, σ(z).

        It gets {{ right(1) }} right. On the marked one it cannot decide, and 0.5 counts as a 1.
      es: |
        Hemos estado bajando una pérdida, la medida de cuánto falla un modelo, sin decir cuál. Toca elegirla.

        Imagina un modelo que lee críticas. La etiqueta es 1 si la película gustó. El modelo da un logit z, y desde
        ahora ŷ es su probabilidad, σ(z).

        Acierta {{ right(1) }}. En la señalada no se decide, y 0.5 cuenta como 1.
    show:
      - table:
          each: reviews
          columns:
            - {title: {en: Review, es: Crítica}, text: {en: "{{ row.en }}", es: "{{ row.es }}"}}
            - {title: "y", value: "labels[i]"}
            - {title: z, value: "logits[i]"}
            - {title: ŷ, value: "sigmoid(logits[i])", decimals: 3}
          highlight: 8
    claims: ["differ(step(logits), labels) == one_hot(8, 10)", "logits[8] == 0"]

  - id: mse
    title: {en: Squared error, es: El error cuadrático}
    text:
      en: |
        A loss scores each row, then takes the mean over a **batch**: the rows used for one update. The score must fall
        as ŷ nears y, and have a slope to follow.

        **Mean squared error** (MSE) suits quantities, like prices. It scores a row by its squared miss:

            L = (ŷ − y)²
      es: |
        Una pérdida puntúa cada fila y promedia un **lote**: las filas de una actualización. Debe bajar al acercarse ŷ a
        la etiqueta, y tener pendiente.

        El **error cuadrático medio** (ECM) va bien para cantidades, como precios:

            L = (ŷ − y)²
    show:
      - plot:
          title: &one-row {en: One row's loss, es: La pérdida de una fila}
          variable: miss
          x: {name: ŷ − y, from: -1, to: 1}
          y: {from: 0, to: 1}
          curves: [{y: cost(miss), label: L}]
          cursor: miss
          decimals: 2
          note:
            en: Missing by 0.8 costs {{ cost(0.8) / cost(0.2) }} times as much as missing by 0.2.
            es: Fallar por 0.8 cuesta {{ cost(0.8) / cost(0.2) }} veces lo que fallar por 0.2.
    knobs:
      - {set: miss, label: {en: miss, es: fallo}, range: [0, 1, 0.1]}
    goal:
      ask:
        en: Find the miss that costs four times as much as 0.2.
        es: Busca el fallo que cuesta el cuádruple que 0.2.
      when: miss == 0.4
      done:
        en: Twice the miss, four times the cost. Big misses dominate the mean.
        es: "Doble fallo, cuádruple coste: los fallos grandes dominan la media."
      solution: {miss: 0.4}
    claims: [cost(0.4) == 4 * cost(0.2)]

  - id: cross-entropy
    title: {en: Cross-entropy, es: La entropía cruzada}
    text:
      en: |
        Now let p be the probability given to the *true* label: ŷ for a 1, and 1 − ŷ for a 0. The product of every
        row's p is the **likelihood**, and a good model makes it large.

        The logarithm, ln, turns that product into a sum. **Cross-entropy** is the mean of −ln p.
      es: |
        Sea ahora p la probabilidad dada a la etiqueta *verdadera*: ŷ si es 1, y 1 − ŷ si es 0. El producto de todas
        las p es la **verosimilitud**, y la queremos alta.

        El logaritmo, ln, lo vuelve suma: la **entropía cruzada** es la media de −ln p.
    show:
      - plot:
          title: *one-row
          variable: p
          x: {from: 0.001, to: 1}
          y: {from: 0, to: 7}
          curves: [{y: -ln(p), label: −ln p}, {y: (1 - p) ** 2, label: &mse {en: MSE, es: ECM}}]
          cursor: p
    knobs:
      - {set: p, values: [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 1]}
    goal:
      ask: {en: Make one row cost more than 4., es: Haz que una fila cueste más de 4.}
      when: -ln(p) > 4
      done:
        en: It has no ceiling. Squared error never passes 1 here.
        es: No tiene techo. El error cuadrático nunca pasa aquí de 1.
      solution: {p: 0.01}

  - id: ranking
    title: {en: Three critics, es: Tres críticos}
    text:
      en: |
        Our model is *confident*. A *timid* one leans the same way, a tenth as far from 0.5. A third always says 0.5.
      es: |
        Nuestro modelo es *seguro*. Otro, *tímido*, opina igual, pero se aleja de 0.5 diez veces menos. Un tercero
        siempre dice 0.5.
    show:
      - table: &critics
          each: strengths
          columns:
            - &critic
              text:
                en: "{{ ['confident', 'timid', 'always 0.5'][i] }}"
                es: "{{ ['seguro', 'tímido', 'siempre 0.5'][i] }}"
            - {title: {en: ŷ at z = 2, es: ŷ en z = 2}, value: "says(row, 2)", decimals: 3}
            - {title: {en: Right, es: Aciertos}, value: right(row)}
          note:
            en: "timid: ŷ = 0.5 + 0.1(σ(z) − 0.5)"
            es: "tímido: ŷ = 0.5 + 0.1(σ(z) − 0.5)"
    question:
      predict: true
      ask:
        en: Accuracy ties the first two. Which will the losses prefer?
        es: Los dos primeros empatan en aciertos. ¿A cuál preferirán las pérdidas?
      choices:
        - text: {en: Both call it a tie, es: Las dos dan un empate}
          feedback:
            en: A loss sees how far ŷ is from y, and not just its side.
            es: Una pérdida ve a qué distancia está ŷ, no solo de qué lado.
        - text: {en: Both pick the confident, es: Las dos eligen al seguro}
          right: true
        - text: {en: Each picks a different one, es: Cada una elige a uno distinto}
          feedback:
            en: They can, but here the confident one is at least as close on every row.
            es: Podría pasar, pero aquí el seguro no queda más lejos en ninguna fila.
        - text: {en: Both pick the timid, es: Las dos eligen al tímido}
          feedback:
            en: Caution pays on mistakes, but on the only one here both say 0.5.
            es: La cautela compensa al fallar, pero en el único fallo ambos dicen 0.5.
    reveal:
      text:
        en: |
          Both rank the three alike. The timid one's {{ entropy(0.1) | fixed(3) }} is little better than a coin:
          knowing nothing costs ln 2 = {{ ln(2) | fixed(3) }} in cross-entropy.

          So why prefer one loss? For what it tells the weights to do.
        es: |
          Las dos los ordenan igual. El {{ entropy(0.1) | fixed(3) }} del tímido apenas mejora a una moneda: no saber
          nada cuesta ln 2 = {{ ln(2) | fixed(3) }} de entropía cruzada.

          ¿Por qué preferir una pérdida? Por cómo corrige los pesos.
      show:
        - table: *critics
        - table:
            each: strengths
            columns:
              - *critic
              - {title: *mse, value: squared(row), decimals: 3}
              - {title: &entropy {en: Cross-entropy, es: Entropía cr.}, value: entropy(row), decimals: 4}
    claims:
      - right(1) == right(0.1)
      - squared(1) < squared(0.1) < squared(0)
      - entropy(1) < entropy(0.1) < entropy(0)
      - abs(entropy(0) - ln(2)) < 0.000001

  - id: mse-slope
    title: {en: How MSE corrects, es: Cómo corrige el ECM}
    text:
      en: |
        Every weight hears of a mistake through the slope of the loss against the logit, ∂L/∂z.

        z sets ŷ, and ŷ sets L, so we multiply two slopes. The square's is 2(ŷ − y). The sigmoid's is ŷ(1 − ŷ).

            ∂L/∂z = 2(ŷ − y) × ŷ(1 − ŷ)

        Lower z, so that the answer gets worse, and watch the second factor.
      es: |
        Cada peso se entera de un fallo por la pendiente de la pérdida respecto al logit, ∂L/∂z.

        z decide ŷ, que decide L: multiplicamos dos pendientes. La del cuadrado es 2(ŷ − y). La de la sigmoide, ŷ(1 −
        ŷ).

            ∂L/∂z = 2(ŷ − y) × ŷ(1 − ŷ)

        Baja z para empeorar la respuesta y mira el segundo factor.
    show:
      - plot:
          title: {en: "MSE, when y = 1", es: "ECM, con y = 1"}
          variable: z
          x: &logits {from: -6, to: 6}
          y: {from: 0, to: 1}
          curves: [{y: "mse(z, 1)", label: L}]
          cursor: z
          tangent: true
      - table:
          columns: [ŷ, 2(ŷ − 1), ŷ(1 − ŷ), ∂L/∂z]
          rows:
            - - "{{ sigmoid(z) | fixed(3) }}"
              - "{{ (2 * (sigmoid(z) - 1)) | fixed(3) }}"
              - "{{ sigmoid_slope(z) | fixed(3) }}"
              - "{{ mse_slope(z, 1) | fixed(3) }}"
    knobs:
      - &z {set: z, label: logit z, range: [-6, 6, 1]}
    claims: ["abs(mse_slope(z, 1) - 2 * (sigmoid(z) - 1) * sigmoid(z) * (1 - sigmoid(z))) < 0.000001"]

  - id: entropy-slope
    title: {en: How cross-entropy corrects, es: Cómo corrige la entropía cruzada}
    text:
      en: |
        For y = 1 the loss is −ln ŷ, whose slope is −1/ŷ. Multiply by the sigmoid's, and ŷ cancels:

            −1/ŷ × ŷ(1 − ŷ) = ŷ − 1

        For y = 0 it is −ln(1 − ŷ):

            1/(1 − ŷ) × ŷ(1 − ŷ) = ŷ − 0

        Either way, just the miss is left:

            ∂L/∂z = ŷ − y
      es: |
        Con y = 1 la pérdida es −ln ŷ, de pendiente −1/ŷ. Al multiplicarla por la de la sigmoide, ŷ se cancela:

            −1/ŷ × ŷ(1 − ŷ) = ŷ − 1

        Con y = 0 es −ln(1 − ŷ):

            1/(1 − ŷ) × ŷ(1 − ŷ) = ŷ − 0

        En ambos casos queda el fallo:

            ∂L/∂z = ŷ − y
    show:
      - plot:
          title: {en: "Cross-entropy, when y = 1", es: "Entropía cruzada, con y = 1"}
          variable: z
          x: *logits
          y: {from: 0, to: 6}
          curves: [{y: "cross_entropy(z, 1)", label: L}]
          cursor: z
          tangent: true
      - table:
          columns: [ŷ, −1/ŷ, ŷ(1 − ŷ), ∂L/∂z]
          rows:
            - - "{{ sigmoid(z) | fixed(3) }}"
              - "{{ (-1 / sigmoid(z)) | fixed(3) }}"
              - "{{ sigmoid_slope(z) | fixed(3) }}"
              - "{{ cross_entropy_slope(z, 1) | fixed(3) }}"
    knobs: [*z]
    claims:
      - abs(cross_entropy_slope(z, 1) - (sigmoid(z) - 1)) < 0.000001
      - abs(cross_entropy_slope(z, 0) - sigmoid(z)) < 0.000001

  - id: tails
    title: {en: Side by side, es: Una junto a otra}
    set: {z: 0}
    text:
      en: |
        Call the size of that slope the *push*. The label is 1, so the far left is badly wrong. At z = {{ z }},
        cross-entropy pushes **{{ ratio(z) | fixed(1) }}** times as hard.
      es: |
        Llamemos *empuje* al tamaño de esa pendiente. La etiqueta es 1: a la izquierda, el fallo es grave. En z =
        {{ z }}, la entropía cruzada empuja **{{ ratio(z) | fixed(1) }}** veces más.
    show:
      - plot:
          title: {en: The push, es: El empuje}
          variable: z
          x: *logits
          y: {from: 0, to: 1}
          curves: [{y: entropy_push(z), label: *entropy}, {y: mse_push(z), label: *mse}]
          cursor: z
          decimals: 4
      - table:
          each: [-6, 0, 6]
          columns:
            - z
            - {title: *mse, text: "{{ mse_push(row) | fixed(6 if row > 0 else 4) }}"}
            - {title: {en: Cross-ent., es: Entropía}, value: entropy_push(row), decimals: 4}
            - {title: {en: Ratio, es: Razón}, value: ratio(row), decimals: 1}
    knobs: [*z]
    goal:
      ask:
        en: Find a wrong answer that MSE all but ignores, with a push under 0.01.
        es: "Busca un fallo que el ECM casi ignore: un empuje menor que 0.01."
      when: z < 0 and mse_push(z) < 0.01
      done:
        en: |
          The sigmoid is flat here, or **saturated**, and MSE gives up just when it is most needed. The ratio is the
          same at z = {{ -z }}, but there both are rightly tiny.
        es: |
          Aquí la sigmoide está plana, o **saturada**, y el ECM se rinde cuando más falta hace. En z = {{ -z }} la razón
          es la misma, pero allí ambas son mínimas, como debe ser.
      solution: {z: -6}
    claims: [abs(ratio(z) - ratio(-z)) < 0.001]

  - id: batch
    title: {en: "Just raise the rate?", es: "¿Y si subimos la tasa?"}
    text:
      en: |
        Take a batch of two rows, both labelled 1: a gross error and a near miss. MSE pushes
        {{ (mse_push(near) / mse_push(gross)) | fixed(0) }} times harder on the near miss.
      es: |
        Toma un lote de dos filas con etiqueta 1: un fallo grave y uno leve. El ECM empuja
        {{ (mse_push(near) / mse_push(gross)) | fixed(0) }} veces más en el leve.
    show:
      - bars:
          title: {en: "MSE: η × push", es: "ECM: η × empuje"}
          values: multiply(rate, mse_push([gross, near]))
          labels: &two-rows
            - {en: "gross, z = {{ gross }}", es: "grave, z = {{ gross }}"}
            - {en: "near, z = {{ near }}", es: "leve, z = {{ near }}"}
          to: rate
      - bars:
          title: {en: "Cross-entropy: η × push", es: "Entropía cruzada: η × empuje"}
          values: multiply(rate, entropy_push([gross, near]))
          labels: *two-rows
          to: rate
    question:
      predict: true
      ask: {en: "What will a far larger rate η do for MSE?", es: "¿Qué logrará una tasa η mucho mayor?"}
      choices:
        - text: {en: Put the gross error first, es: Dar prioridad al fallo grave}
          feedback:
            en: There is one η for the whole batch, so it cannot favour a row.
            es: Hay una sola η para todo el lote, así que no favorece a ninguna fila.
        - text: {en: Make the two pushes equal, es: Igualar los dos empujes}
          feedback:
            en: Multiplying two numbers by the same η keeps their ratio.
            es: Multiplicar dos números por la misma η conserva su razón.
        - text: {en: Scale both pushes alike, es: Ampliar los dos por igual}
          right: true
    reveal:
      text:
        en: |
          Turn it: the numbers grow and the bars keep their shape. A rate big enough for the gross error makes the near
          miss fling the shared weights about. To put the gross error first, change the loss.
        es: |
          Gírala: crecen los números, pero no cambia la proporción. Con una tasa que baste al fallo grave, el leve
          zarandea los pesos que comparten. Para dar prioridad al grave, cambia de pérdida.
    knobs:
      - {set: rate, label: {en: rate η, es: tasa η}, values: [0.1, 1, 10, 200]}
    claims: [mse_push(near) > mse_push(gross), entropy_push(gross) > entropy_push(near)]

  - id: clip
    title: {en: The edge of the cliff, es: Al borde del precipicio}
    text:
      en: |
        −ln 0 is infinite, and one such row would ruin a mean. So programs often **clip** p, raising it to at least
        {{ floor | scientific }}.
      es: |
        −ln 0 es infinito, y una fila así arruinaría la media. Por eso muchos programas **recortan** p: la suben al
        menos a {{ floor | scientific }}.
    show:
      - table:
          each: given
          columns:
            - {title: p, value: row}
            - {title: {en: Clipped, es: Recortada}, value: "at_least(row, floor)"}
            - {title: {en: Loss, es: Pérdida}, value: clipped(row), decimals: 2}
          highlight: 1
      - plot:
          title: *one-row
          variable: p
          x: {from: 1.0e-16, to: 1, log: true}
          y: {from: 0, to: 40}
          curves: [{y: clipped(p), label: {en: clipped, es: recortada}}, {y: -ln(p), label: −ln p}]
    knobs:
      - {set: floor, label: {en: clip at, es: recortar en}, values: [1.0e-14, 1.0e-12, 1.0e-9, 1.0e-7]}
    question:
      ask: {en: "What decides the middle row's loss?", es: "¿De qué depende la pérdida de la fila central?"}
      choices:
        - text: {en: The p that the model gave, es: De la p que dio el modelo}
          feedback:
            en: Its own p would cost {{ (-ln(given[1])) | fixed }}. Turn the knob.
            es: Su p costaría {{ (-ln(given[1])) | fixed }}. Gira el control.
        - text: {en: The limit that we chose, es: Del límite que elegimos}
          right: true
        - text: {en: Cross-entropy's ceiling, es: Del techo de esta pérdida}
          feedback:
            en: Cross-entropy has no ceiling. The clip gave it one.
            es: La entropía cruzada no tiene techo. Se lo puso el recorte.
      explain:
        en: |
          Any p below the limit gets the same loss, so the figure describes the clip. Working from logits avoids ln 0
          with no clip at all.
        es: |
          Toda p bajo el límite recibe la misma pérdida: la cifra describe el recorte. Calcular desde los logits evita
          ln 0 sin recortar.
    claims: ["clipped(given[1]) == -ln(floor)"]

  - id: by-hand
    title: {en: One by hand, es: Una a mano}
    text:
      en: Here is a batch of two more reviews, and some logarithms that you may need.
      es: Aquí tienes un lote con dos críticas más y algunos logaritmos que pueden servirte.
    show:
      - table:
          each: pair
          columns: [{title: "y", value: 1 - i}, {title: ŷ, value: row}]
          title: {en: The batch, es: El lote}
      - table:
          each: [0.2, 0.4, 0.6, 0.8]
          columns: [p, {title: −ln p, value: -ln(row), decimals: 3}]
          title: {en: Logarithms, es: Logaritmos}
    question:
      ask: {en: "What is its cross-entropy?", es: "¿Cuál es su entropía cruzada?"}
      number:
        answer: mean(cross_entropy(logit_of(pair), [1, 0]))
        decimals: 2
        slips:
          - value: -mean(ln(pair))
            feedback:
              en: The second label is 0, so its p is 1 − ŷ.
              es: La segunda etiqueta es 0, así que su p es 1 − ŷ.
          - value: sum(cross_entropy(logit_of(pair), [1, 0]))
            feedback: {en: That is the sum. A loss is the mean., es: Esa es la suma. La pérdida es la media.}
          - value: mean(mse(logit_of(pair), [1, 0]))
            feedback: {en: That is the MSE. Use −ln p., es: Ese es el ECM. Usa −ln p.}
        hint:
          en: Find the probability given to each true label, then the mean of −ln p.
          es: Busca la probabilidad dada a cada etiqueta verdadera y promedia −ln p.
      explain:
        en: |
          The true labels got {{ pair[0] }} and {{ 1 - pair[1] }}, so we take the mean of
          {{ (-ln(pair[0])) | fixed(3) }} and {{ (-ln(1 - pair[1])) | fixed(3) }}.
        es: |
          Las etiquetas verdaderas recibieron {{ pair[0] }} y {{ 1 - pair[1] }}, así que promediamos
          {{ (-ln(pair[0])) | fixed(3) }} y {{ (-ln(1 - pair[1])) | fixed(3) }}.

  - id: clean
    title: {en: The clean correction, es: La corrección limpia}
    text:
      en: Cross-entropy's slope is just the miss, much like the perceptron's error.
      es: La pendiente de la entropía cruzada es solo el fallo, casi como el error del perceptrón.
    show:
      - plot:
          title: {en: "Two links and their product, when y = 1", es: "Dos eslabones y su producto, con y = 1"}
          variable: z
          x: {from: -6, to: 0}
          y: {log: true}
          curves:
            - {y: entropy_push(z), label: {en: push, es: empuje}}
            - {y: sigmoid_slope(z), label: ŷ(1 − ŷ)}
            - {y: 1 / sigmoid(z), label: 1/ŷ}
    question:
      ask: {en: "Where did the sigmoid's slope go?", es: "¿Qué fue de la pendiente de la sigmoide?"}
      choices:
        - text: {en: The logarithm's cancels it, es: La cancela la del logaritmo}
          right: true
        - text: {en: It is too small to matter, es: Es tan pequeña que se ignora}
          feedback:
            en: A small factor matters a great deal. It is what stalls MSE.
            es: "Un factor pequeño importa mucho: es lo que frena al ECM."
        - text: {en: This loss uses no sigmoid, es: Esta pérdida no usa sigmoide}
          feedback:
            en: ŷ is still σ(z), so it is still a link in the chain.
            es: ŷ sigue siendo σ(z), así que sigue en la cadena.
      explain:
        en: |
          On the wrong side, the logarithm gets steep exactly as fast as the sigmoid gets flat. Nothing was rounded
          away.
        es: |
          En el lado equivocado, el logaritmo se empina justo al ritmo al que se aplana la sigmoide. No se ha
          despreciado nada.

  - id: limits
    title: {en: "Is MSE wrong for classes?", es: "¿Sirve el ECM para clases?"}
    text:
      en: A friend trains a network to tell two classes apart, with a sigmoid and MSE.
      es: Una amiga entrena una red para distinguir dos clases, con sigmoide y ECM.
    show:
      - plot:
          title: {en: "Both losses, when y = 1", es: "Las dos pérdidas, con y = 1"}
          variable: z
          x: *logits
          y: {from: 0, to: 3}
          curves: [{y: "cross_entropy(z, 1)", label: *entropy}, {y: "mse(z, 1)", label: *mse}]
    question:
      ask: {en: "Which of these are true?", es: "¿Qué es cierto?"}
      several: true
      choices:
        - text: {en: Its lower loss means it wins, es: "Da menos pérdida: es mejor"}
          feedback:
            en: The two are on different scales, and cannot be compared.
            es: Son escalas distintas y no se pueden comparar.
        - text: {en: It can learn to classify, es: Puede aprender a clasificar}
          right: true
        - text: {en: Gross errors mend slowly, es: Tarda en corregir fallos graves}
          right: true
        - text: {en: It can reward a worse answer, es: Puede premiar un fallo mayor}
          feedback:
            en: MSE always falls as ŷ nears the label.
            es: El ECM siempre baja al acercarse ŷ a la etiqueta.
        - text: {en: No row ever costs more than 1, es: Ninguna fila cuesta más de 1}
          right: true
    reveal:
      text:
        en: |
          Use MSE for quantities, and cross-entropy for classes.

          We have shown how each corrects one logit. That does not show that cross-entropy wins every run: it also
          pushes hard on a row whose label is a mistake.
        es: |
          Usa el ECM para cantidades y la entropía cruzada para clases.

          Hemos visto cómo corrige cada una un logit. Eso no demuestra que la entropía cruzada gane siempre: también
          empuja con fuerza si la etiqueta está mal puesta.
