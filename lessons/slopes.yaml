id: slopes
title: {en: Walking downhill, es: Cuesta abajo}
summary:
  en: "The mathematics that the rest needs, in pictures: slopes, the chain rule and the logarithm."
  es: "Las matemáticas que faltan, con dibujos: pendientes, regla de la cadena y logaritmo."
optional: true

values: {price: 3, w: 1, nudge: 2, rate: 0.25, kilos: 2, x: 2, p: 0.5, start: 2}

define:
  loss(w): (w - price) ** 2
  slope(w): 2 * (w - price)
  measured: (loss(w + nudge) - loss(w)) / nudge
  descend(w): w - rate * slope(w)
  path: iterate(descend, w, 8)
  # The same descent in closed form: each step multiplies the miss by 1 − 2η.
  after(steps, rate): add(price, multiply(w - price, power(1 - 2 * rate, steps)))
  path_at(rate): after(range(9) | list, rate)
  # A shallower bowl, further off, that has the same slope at w = 1.
  shallow(w): (w - 9) ** 2 / 4
  bag(w): kilos * w
  bag_loss(w): (bag(w) - bag(price)) ** 2
  bag_slope: 2 * (bag(w) - bag(price))
  hills(w): (w * w - 1.5) ** 2 + w + 1.5
  down_hills(w): w - 0.03 * (4 * w * (w * w - 1.5) + 1)
  walk: iterate(down_hills, start, 40)

steps:
  - id: loss
    title: {en: "How wrong, in one number", es: "El fallo, en un número"}
    text:
      en: |
        Here is a model with one weight: w is its guess at the price of a kilo of apples. The true price is
        {{ price }}.

        Rather than just "wrong", we square the miss and call that the **loss**, L:

            L = (w − {{ price }})² = {{ loss(w) }}
      es: |
        Este modelo tiene un solo peso: w es lo que cree que cuesta un kilo de manzanas. El precio real es {{ price }}.

        En vez de decir solo «mal», elevamos el fallo al cuadrado. Esa es la **pérdida**, L:

            L = (w − {{ price }})² = {{ loss(w) }}
    show:
      - plot:
          title: &bowl {en: The loss for every guess, es: La pérdida de cada valor}
          variable: w
          x: &guesses {from: -1, to: 7}
          y: &losses {from: 0, to: 16}
          curves: &parabola [{y: loss(w), label: L}]
          cursor: w
          decimals: 2
    knobs:
      - &guess {set: w, label: {en: guess w, es: valor w}, range: [-1, 7, 0.5]}
    goal:
      ask: {en: Make the loss as small as you can., es: Haz la pérdida tan pequeña como puedas.}
      when: loss(w) == 0
      done:
        en: Every move told you "warmer" or "colder". Training is this search for a low loss.
        es: Cada giro te decía «frío» o «caliente». Entrenar es buscar así una pérdida baja.
      solution: {w: 3}

  - id: slope
    title: {en: The slope, es: La pendiente}
    text:
      en: |
        A real model has thousands of weights, and nobody can see its whole curve. But we can feel the ground underfoot.
        Nudge w, and divide the change in L by the nudge:

            ({{ loss(w + nudge) | fixed(4) }} − {{ loss(w) }}) ÷ {{ nudge }} = {{ measured | fixed(2) }}
      es: |
        Un modelo real tiene miles de pesos y nadie ve su curva entera. Pero podemos tantear el suelo: empuja w y divide
        el cambio de L entre el empujón:

            ({{ loss(w + nudge) | fixed(4) }} − {{ loss(w) }}) ÷ {{ nudge }} = {{ measured | fixed(2) }}
    show:
      - plot:
          title: {en: A nudge from w = 1, es: Un empujón desde w = 1}
          variable: u
          x: {name: w, from: 0, to: 4}
          y: {from: 0, to: 9}
          curves:
            - {y: loss(u), label: L}
            - {y: loss(w) + measured * (u - w), label: {en: line, es: recta}}
          marks: [{at: [w, loss(w)]}, {at: [w + nudge, loss(w + nudge)]}]
    knobs:
      - {set: nudge, label: {en: nudge, es: empujón}, values: [0.01, 0.1, 0.5, 1, 2]}
    goal:
      ask:
        en: Shrink the nudge, and see what the result closes in on.
        es: Reduce el empujón y mira a qué se acerca el resultado.
      when: nudge <= 0.01
      done:
        en: |
          It closes in on {{ slope(w) }}. That is the **slope** here, or derivative. The line now just grazes the curve:
          it is the tangent.
        es: |
          Se acerca a {{ slope(w) }}. Es la **pendiente** en este punto, o derivada. La recta ya solo roza la curva: es
          la tangente.
      solution: {nudge: 0.01}

  - id: direction
    title: {en: "Which way is down?", es: "¿Por dónde se baja?"}
    set: {w: 5.5}
    text:
      en: |
        The slope says how fast L changes as w does, and we write it ∂L/∂w. For a squared miss, it is always twice the
        miss:

            ∂L/∂w = 2(w − {{ price }}) = {{ slope(w) }}
      es: |
        La pendiente dice a qué ritmo cambia L al cambiar w, y se escribe ∂L/∂w. Para un fallo al cuadrado, es el doble
        del fallo:

            ∂L/∂w = 2(w − {{ price }}) = {{ slope(w) }}
    show:
      - plot:
          {title: *bowl, variable: w, x: *guesses, y: *losses, curves: *parabola, cursor: w, tangent: true, decimals: 2}
    knobs: [*guess]
    question:
      ask: {en: Where the slope is positive you should…, es: Donde la pendiente es positiva conviene…}
      choices:
        - text: {en: lower w, es: bajar w}
          right: true
        - text: {en: raise w, es: subir w}
          feedback:
            en: A positive slope means that raising w raises the loss.
            es: Pendiente positiva significa que subir w sube la pérdida.
        - text: {en: leave w alone, es: dejar w como está}
          feedback:
            en: Only a slope of 0 says that no small move helps.
            es: Solo una pendiente 0 indica que moverse un poco no ayuda.
      explain:
        en: Always move against the slope. Try both sides of the bowl, and the bottom, where the slope is 0.
        es: Muévete siempre en contra de la pendiente. Prueba a ambos lados del valle y en el fondo, donde vale 0.

  - id: distance
    title: {en: "And how far?", es: "¿Y cuánto?"}
    text:
      en: |
        You stand at w = {{ w }} on a loss that you cannot see. All you know is that the slope is {{ slope(w) }}.
      es: |
        Estás en w = {{ w }}, sobre una pérdida que no ves. Solo sabes que la pendiente es {{ slope(w) }}.
    show:
      - plot:
          title: {en: All that you can feel, es: Lo único que notas}
          x: &far {name: w, from: -1, to: 12}
          y: &high {from: 0, to: 25}
          series: [{x: [w - 0.5, w + 0.5], y: [loss(w) - slope(w) / 2, loss(w) + slope(w) / 2], label: L}]
          marks: [{at: [w, loss(w)], label: {en: you, es: tú}}]
    question:
      predict: true
      ask: {en: "How far away is the bottom?", es: "¿A qué distancia está el fondo?"}
      choices:
        - text:
            en: About {{ -slope(w) }} to the right
            es: A unos {{ -slope(w) }}, a la derecha
          feedback:
            en: A slope is a steepness, and not a distance.
            es: Una pendiente es una inclinación, no una distancia.
        - text: {en: "Close by, as it is so steep", es: "Cerca, porque es empinada"}
          feedback:
            en: A steep hillside can go on for miles.
            es: Una ladera empinada puede seguir durante kilómetros.
        - text: {en: "Near or far, to the right", es: "Cerca o lejos, a la derecha"}
          right: true
        - text: {en: "Near or far, to the left", es: "Cerca o lejos, a la izquierda"}
          feedback:
            en: The slope is negative, so the loss falls to the right.
            es: La pendiente es negativa, así que la pérdida baja hacia la derecha.
    reveal:
      text:
        en: |
          Both these losses have that slope at w = {{ w }}. One bottoms out nearby and the other far off. The slope
          gives a direction and no distance, so we have to choose how far to go.
        es: |
          Estas dos pérdidas tienen esa pendiente en w = {{ w }}. Una toca fondo cerca y la otra, lejos. La pendiente
          da una dirección, no una distancia: cuánto avanzar lo elegimos nosotros.
      show:
        - plot:
            title: {en: "The same slope, twice", es: "La misma pendiente, dos veces"}
            variable: w
            x: *far
            y: *high
            curves: [{y: loss(w), label: {en: near, es: cerca}}, {y: shallow(w), label: {en: far, es: lejos}}]
            marks: [{at: [w, loss(w)]}, {at: [w, shallow(w)]}]
    claims: ["abs((shallow(w + 0.001) - shallow(w - 0.001)) / 0.002 - slope(w)) < 0.000001"]

  - id: descent
    title: {en: One step down, es: Un paso hacia abajo}
    text:
      en: |
        We step against the slope, scaled by the learning rate η:

            w ← w − η × ∂L/∂w
      es: |
        Damos un paso contra la pendiente, graduado por la tasa de aprendizaje η:

            w ← w − η × ∂L/∂w
    show:
      - plot:
          {title: *bowl, variable: w, x: *guesses, y: *losses, curves: *parabola, cursor: w, tangent: true, decimals: 2}
    question:
      ask:
        en: At w = {{ w }} the slope is {{ slope(w) }}. With η = {{ rate }}, where does the step land?
        es: En w = {{ w }} la pendiente es {{ slope(w) }}. Con η = {{ rate }}, ¿adónde lleva el paso?
      number:
        answer: descend(w)
        decimals: 1
        slips:
          - value: w + rate * slope(w)
            feedback:
              en: That is uphill. Subtracting a negative number adds.
              es: Eso es cuesta arriba. Restar un negativo es sumar.
          - value: w - slope(w)
            feedback: {en: Multiply the slope by η first., es: Antes multiplica la pendiente por η.}
          - value: -rate * slope(w)
            feedback: {en: That is the step's length. Add it to w., es: Eso mide el paso. Súmaselo a w.}
        hint:
          en: Multiply η by the slope, then subtract that from w.
          es: Multiplica η por la pendiente y réstale eso a w.
    reveal:
      text:
        en: |
          Then we measure the slope again, and repeat. The steps shrink by themselves as the ground flattens.

          With many weights, each has a slope of its own. The list of them is the **gradient**, and the method is
          **gradient descent**.
        es: |
          Luego medimos otra vez la pendiente y repetimos. Los pasos se acortan solos al allanarse el terreno.

          Con muchos pesos, cada uno tiene su pendiente. La lista de todas es el **gradiente**, y el método, el
          **descenso de gradiente**.
      show: &descent
        - plot:
            title:
              en: "{{ path | length - 1 }} steps at η = {{ rate }}"
              es: "{{ path | length - 1 }} pasos con η = {{ rate }}"
            variable: w
            x: *guesses
            y: *losses
            curves: *parabola
            steps: path

  - id: rate
    title: {en: Choosing the rate, es: Elegir la tasa}
    set: {rate: 0.02, w: 0}
    text:
      en: |
        A small rate is safe, and it crawls. Starting from w = {{ w }}, with η = {{ rate }}:

            after 1 step    w = {{ path[1] | fixed }}
            after {{ path | length - 1 }} steps   w = {{ path | last | fixed }}
      es: |
        Una tasa pequeña es segura, pero lentísima. Desde w = {{ w }}, con η = {{ rate }}:

            tras 1 paso    w = {{ path[1] | fixed }}
            tras {{ path | length - 1 }} pasos   w = {{ path | last | fixed }}
    show: *descent
    knobs:
      - &rate {set: rate, label: {en: rate η, es: tasa η}, values: [0.02, 0.1, 0.25, 0.4, 0.5, 0.7, 0.9, 1, 1.05, 1.1]}
    goal:
      ask:
        en: Find the rate that reaches the bottom in one step.
        es: Busca la tasa que llega al fondo en un solo paso.
      when: loss(path[1]) == 0
      done:
        en: It suits this bowl only. A steeper one would need a smaller rate.
        es: Solo sirve para este valle. Uno más empinado pediría una tasa menor.
      solution: {rate: 0.5}

  - id: too-far
    title: {en: Too much of a good thing, es: Pasarse de la raya}
    set: {rate: 1.05, w: 1}
    text:
      en: |
        Each step sets off downhill. Now we take η = {{ rate }}, more than twice the best rate.
      es: |
        Todos los pasos arrancan cuesta abajo. Tomemos η = {{ rate }}, más del doble de la mejor tasa.
    show:
      - plot: {title: *bowl, variable: w, x: *guesses, y: *losses, curves: *parabola, cursor: w, decimals: 2}
    question:
      predict: true
      ask: {en: "What will the loss do?", es: "¿Qué hará la pérdida?"}
      choices:
        - text: {en: Grow with every step, es: Crecer a cada paso}
          right: true
        - text: {en: Fall even faster, es: Bajar aún más deprisa}
          feedback:
            en: A long step does not stop at the bottom. It carries on up the other side.
            es: "Un paso largo no se detiene en el fondo: sigue por la otra ladera."
        - text: {en: "Bounce, then settle", es: Rebotar y luego asentarse}
          feedback:
            en: It does that at rates between 0.5 and 1.
            es: Eso ocurre con tasas entre 0.5 y 1.
    reveal:
      text:
        en: |
          Above η = 1, each step lands higher than it began, where the slope is steeper and the next step longer. The
          descent **diverges**. Turn the rate down to see it bounce, and then settle.
        es: |
          Con η mayor que 1, cada paso acaba más arriba, donde hay más pendiente y el siguiente es más largo. El
          descenso **diverge**. Baja la tasa para verlo rebotar y asentarse.
      show: *descent
    knobs: [*rate]
    claims: ["loss(after(8, 1.05)) > loss(after(7, 1.05)) > loss(w)", "loss(after(8, 0.9)) < loss(w)"]

  - id: four-rates
    title: {en: Four fates, es: Cuatro destinos}
    text:
      en: |
        Here are {{ path | length - 1 }} steps at each of four rates, with a star where they end. The same rule on the
        same bowl crawls, arrives, bounces or diverges.

        In a real network you will see only the loss. If it creeps, try a larger rate. If it jumps about or climbs, try
        a smaller one.
      es: |
        Aquí hay {{ path | length - 1 }} pasos con cada una de cuatro tasas, y una estrella donde acaban. La misma
        regla, en el mismo valle, se arrastra, llega, rebota o diverge.

        En una red real solo verás la pérdida. Si apenas baja, prueba una tasa mayor. Si da saltos o sube, prueba una
        menor.
    show:
      - grid:
          - plot: {title: η = 0.02, variable: w, x: *guesses, y: *losses, curves: *parabola, steps: path_at(0.02)}
          - plot: {title: η = 0.4, variable: w, x: *guesses, y: *losses, curves: *parabola, steps: path_at(0.4)}
          - plot: {title: η = 1, variable: w, x: *guesses, y: *losses, curves: *parabola, steps: path_at(1)}
          - plot: {title: η = 1.04, variable: w, x: *guesses, y: *losses, curves: *parabola, steps: path_at(1.04)}
    claims:
      - after(8, 0.02) < 2 and loss(after(8, 0.4)) < 0.0001
      - loss(after(8, 1)) == loss(w) and loss(after(8, 1.04)) > loss(w)
      - after(8, rate) == path | last

  - id: chain
    title: {en: Slopes multiply, es: Las pendientes se multiplican}
    text:
      en: |
        Often a weight acts through a chain. A bag of {{ kilos }} kilos costs {{ bag(price) }}. Now w sets our guess for
        the bag, ŷ, and ŷ sets the loss.

        Nudge w up, and ŷ rises {{ kilos }} times as far. Nudge ŷ up, and L *falls* {{ -bag_slope }} times as far.
      es: |
        Un peso suele actuar en cadena. Una bolsa de {{ kilos }} kilos cuesta {{ bag(price) }}. Ahora w decide el precio
        previsto, ŷ, que decide la pérdida.

        Por cada poco que sube w, ŷ sube {{ kilos }} veces más. Por cada poco que sube ŷ, L *baja* {{ -bag_slope }}
        veces más.
    show:
      - table: &links
          title: {en: "The chain at w = {{ w }}", es: "La cadena en w = {{ w }}"}
          columns: [{title: {en: Link, es: Eslabón}}, {title: {en: Slope, es: Pendiente}}]
          rows:
            - ["ŷ = {{ kilos }}w = {{ bag(w) }}", "∂ŷ/∂w = {{ kilos }}"]
            - ["L = (ŷ − {{ bag(price) }})² = {{ bag_loss(w) }}", "∂L/∂ŷ = {{ bag_slope }}"]
    question:
      ask: {en: "So what is the slope of L against w?", es: "Entonces, ¿cuál es la pendiente de L respecto a w?"}
      number:
        answer: kilos * bag_slope
        decimals: 0
        slips:
          - value: kilos + bag_slope
            feedback:
              en: The second link scales what the first passes on. Multiply.
              es: "El segundo eslabón amplifica lo que le pasa el primero: multiplica."
          - value: -kilos * bag_slope
            feedback: {en: Keep the sign. Raising w lowers this loss., es: "Conserva el signo: subir w baja L."}
        hint:
          en: Follow a nudge through the first link, then the second.
          es: Sigue un empujón por el primer eslabón y luego por el segundo.
    reveal:
      text:
        en: |
          That is the **chain rule**: multiply the slopes of the links, like the ratios of gears.

              ∂L/∂w = ∂L/∂ŷ × ∂ŷ/∂w
                    = {{ bag_slope }} × {{ kilos }} = {{ kilos * bag_slope }}

          It holds for any number of links. So if one link has a slope of 0, nothing gets through.
        es: |
          Es la **regla de la cadena**: las pendientes se multiplican, como en un tren de engranajes.

              ∂L/∂w = ∂L/∂ŷ × ∂ŷ/∂w
                    = {{ bag_slope }} × {{ kilos }} = {{ kilos * bag_slope }}

          Vale para cualquier número de eslabones. Si uno tiene pendiente 0, no pasa nada a través de él.
      show:
        - table: *links
        - plot:
            title: {en: "The whole chain, measured", es: "La cadena entera, medida"}
            variable: w
            x: {from: 0, to: 6}
            curves: [{y: bag_loss(w), label: L}]
            cursor: w
            tangent: true
            decimals: 0
    claims: ["abs((bag_loss(w + 0.001) - bag_loss(w - 0.001)) / 0.002 - kilos * bag_slope) < 0.000001"]

  - id: logarithm
    title: {en: The logarithm, es: El logaritmo}
    text:
      en: |
        Two last tools. **exp(z)** is {{ exp(1) }}… to the power z, and is always positive. The **logarithm**, ln,
        undoes it:

            ln {{ x }} = {{ ln(x) | fixed(3) }}
            exp({{ ln(x) | fixed(3) }}) = {{ exp(ln(x)) }}

        The slope of ln x is 1/x.
      es: |
        Dos herramientas más. **exp(z)** es {{ exp(1) }}… elevado a z, y siempre es positivo. El **logaritmo**, ln, lo
        deshace:

            ln {{ x }} = {{ ln(x) | fixed(3) }}
            exp({{ ln(x) | fixed(3) }}) = {{ exp(ln(x)) }}

        La pendiente de ln x es 1/x.
    show:
      - plot:
          title: {en: The logarithm, es: El logaritmo}
          x: {from: 0.005, to: 4}
          y: {from: -5, to: 2}
          curves: [{y: ln(x), label: ln x}]
          cursor: x
          tangent: true
    knobs:
      - {set: x, values: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 4]}
    goal:
      ask: {en: Take ln x below −4., es: Lleva ln x por debajo de −4.}
      when: ln(x) < -4
      done:
        en: As x nears 0, ln x plunges without limit. Remember that cliff.
        es: Cuando x se acerca a 0, ln x se desploma sin límite. Recuerda ese precipicio.
      solution: {x: 0.01}

  - id: products
    title: {en: Products become sums, es: De productos a sumas}
    text:
      en: |
        Toss a coin. The chance of several heads in a row is a product, and soon gets too small to handle. Its
        logarithm just adds:

            ln(a × b) = ln a + ln b
      es: |
        Lanza una moneda. La probabilidad de varias caras seguidas es un producto, y pronto se hace diminuta. Su
        logaritmo solo suma:

            ln(a × b) = ln a + ln b
    show:
      - table:
          each: [1, 2, 3, 4]
          columns: &tosses
            - title: {en: Heads, es: Caras}
            - {title: {en: Chance, es: Probab.}, value: "power(p, row)"}
            - {title: ln, value: "ln(power(p, row))", decimals: 3}
    question:
      ask: {en: "What is the ln for 10 heads?", es: "¿Cuál es el ln para 10 caras?"}
      number:
        answer: ln(power(p, 10))
        decimals: 2
        slips:
          - value: -ln(power(p, 10))
            feedback:
              en: The ln of a number below 1 is negative.
              es: El ln de un número menor que 1 es negativo.
          - value: power(ln(p), 10)
            feedback:
              en: The chances multiply, but their logarithms add.
              es: Las probabilidades se multiplican; sus logaritmos se suman.
        hint:
          en: Each toss adds {{ ln(p) | fixed(3) }}.
          es: Cada lanzamiento suma {{ ln(p) | fixed(3) }}.
    reveal:
      text:
        en: |
          Ten times {{ ln(p) | fixed(3) }}. Even for a thousand heads, the logarithm is an ordinary number. And a
          larger chance always has a larger ln, so we lose nothing by comparing logarithms.
        es: |
          Diez veces {{ ln(p) | fixed(3) }}. Incluso con mil caras, el logaritmo es un número manejable. Y a mayor
          probabilidad, mayor ln, así que no perdemos nada al comparar logaritmos.
      show:
        - table: {each: [1, 2, 3, 4, 10, 100, 1000], columns: *tosses, highlight: 4}

  - id: limits
    title: {en: What a slope cannot see, es: Lo que la pendiente no ve}
    text:
      en: |
        With a loss, its slope and a sensible rate, we can improve any weight. But a slope knows only the ground
        underfoot, and real losses are not simple bowls. This descent ends at a loss of
        {{ hills(walk | last) | fixed }}.
      es: |
        Con una pérdida, su pendiente y una tasa sensata podemos mejorar cualquier peso. Pero la pendiente solo conoce
        el suelo que pisa. Este descenso acaba con pérdida {{ hills(walk | last) | fixed }}.
    show:
      - plot:
          title: {en: Two valleys, es: Dos valles}
          variable: w
          x: {from: -2.2, to: 2.2}
          y: {from: 0, to: 10}
          curves: [{y: hills(w), label: L}]
          steps: walk
    knobs:
      - {set: start, label: {en: start at, es: empezar en}, range: [-2, 2, 0.5]}
    goal:
      ask: {en: Find a start that ends lower., es: Busca un inicio que acabe más abajo.}
      when: hills(walk | last) < 1
      done:
        en: The other valley was a **local minimum**. Descent finds a low place, and does not promise the lowest.
        es: El otro valle era un **mínimo local**. El descenso halla un lugar bajo, pero no promete el más bajo.
      solution: {start: 0}
