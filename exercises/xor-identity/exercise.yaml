id: xor-identity
title: {en: XOR without activations, es: XOR sin activaciones}
summary:
  en: Keep the layers, take away the bends, and see what is left.
  es: Conserva las capas, quita las curvas y mira qué queda.
after: mlp
intro:
  en: |
    A 2→8→4→1 network with tanh learns XOR. Was that thanks to its layers, or to its activations?

    To find out, we swap each hidden tanh for the identity, f(z) = z, and change nothing else: the same 65 parameters, the same starting weights, the same 2000 updates.

    A sigmoid still turns the last number, the logit z, into a probability p.
  es: |
    Una red 2→8→4→1 con tanh aprende XOR. ¿Es gracias a sus capas o a sus activaciones?

    Para saberlo cambiamos cada tanh oculta por la identidad, f(z) = z, y nada más: los mismos 65 parámetros, los mismos pesos iniciales, las mismas 2000 actualizaciones.

    Una sigmoide sigue convirtiendo el último número, el logit z, en una probabilidad p.
preview:
  show:
    - boundary: {run: preview, title: {en: XOR as tanh learns it, es: XOR aprendido con tanh}}

variants: {count: 32, vary: [model.seed]}

define:
  product(run): "run.affine.weights[0] + run.affine.biases"

base:
  data: {kind: xor}
  split: none
  scale: none
  model: {kind: mlp, hidden: [8, 4], activation: tanh, seed: 42}
  train: {optimizer: adam, learning_rate: 0.02, epochs: 2000, batch: full}

hypothesis:
  remains:
    ask:
      en: With identities in place of tanh, what kind of map takes (x₁, x₂) to the logit?
      es: Con identidades en lugar de tanh, ¿qué clase de función lleva de (x₁, x₂) al logit?
    choices:
      a: {text: {en: "A curved one, since there are still three layers.", es: "Una curva, porque sigue habiendo tres capas."}}
      b: {text: {en: "One weighted sum plus a bias, as in a single neuron.", es: "Una suma ponderada más un sesgo, como en una sola neurona."}}
      c: {text: {en: "Up to eight straight pieces, one for each hidden unit.", es: "Hasta ocho tramos rectos, uno por unidad oculta."}}
    outcome: "'b' if abs(linear.at(0).logits([2, -3]) - dot(product(linear.at(0)), [2, -3, 1])) < 0.001 else 'a'"
  ending:
    ask:
      en: After training, what will its four probabilities look like?
      es: Tras entrenar, ¿cómo serán sus cuatro probabilidades?
    choices:
      a: {text: {en: "Close to 0, 1, 1, 0.", es: "Cercanas a 0, 1, 1, 0."}}
      b: {text: {en: Three nearly right and one badly wrong., es: Tres casi perfectas y una muy equivocada.}}
      c: {text: {en: All close to one half., es: Todas cercanas a un medio.}}
    outcome: "'c' if max(abs(subtract(linear.train.probabilities, 0.5))) < 0.05 else 'a' if linear.train.errors == 0 else 'b'"

experiments:
  text:
    en: |
      Two networks train from the same starting weights, one with tanh and one with the identity. There is nothing for you to set.

      For the second, we also multiply its three layers out into a single formula, z = w₁x₁ + w₂x₂ + b, before training and after.
    es: |
      Se entrenan dos redes desde los mismos pesos iniciales, una con tanh y otra con la identidad. No tienes que ajustar nada.

      En la segunda, además, multiplicamos sus tres capas hasta dejar una sola fórmula, z = w₁x₁ + w₂x₂ + b, antes y después de entrenar.
  runs:
    bent: {title: tanh}
    linear:
      title: {en: identity, es: identidad}
      set: {model.activation: identity}
  show:
    - table:
        title: {en: Probability of 1 after training, es: Probabilidad de 1 tras entrenar}
        each: bent.train.x
        columns:
          - x₁
          - x₂
          - {title: y, value: "bent.train.y[i]"}
          - {title: tanh, value: "bent.train.probabilities[i]", decimals: 2}
          - {title: {en: identity, es: identidad}, value: "linear.train.probabilities[i]", decimals: 2}
        rows:
          - [{en: loss, es: pérdida}, "", "", "{{ bent.train.loss | fixed(3) }}", "{{ linear.train.loss | fixed(3) }}"]
    - table:
        title: {en: Identity layers multiplied out, es: Capas identidad multiplicadas}
        each: [product(linear.at(0)), product(linear)]
        columns:
          - {text: {en: "{{ ['before', 'after'][i] }}", es: "{{ ['antes', 'después'][i] }}"}}
          - {title: w₁, value: "row[0]", decimals: 3}
          - {title: w₂, value: "row[1]", decimals: 3}
          - {title: b, value: "row[2]", decimals: 3}
    - curves: {run: [bent, linear], labels: [tanh, {en: identity, es: identidad}]}

results:
  probabilities:
    ask:
      en: What probability does the trained identity network give each row?
      es: ¿Qué probabilidad da a cada fila la red con identidad, ya entrenada?
    answer: proportion
    entries: ["p(0, 0)", "p(0, 1)", "p(1, 0)", "p(1, 1)"]
    measured: linear.train.probabilities
    snapshot: true
    points: 2
    feedback:
      en: Read the identity column, not the tanh one.
      es: Lee la columna de la identidad, no la de tanh.
  loss:
    ask:
      en: What is the identity network's final loss?
      es: ¿Cuál es la pérdida final de la red con identidad?
    decimals: 3
    measured: linear.train.loss
    snapshot: true
    feedback:
      en: It is on the last line of the first table.
      es: Está en la última línea de la primera tabla.
  before:
    ask:
      en: Before training, its 65 parameters already amounted to just three numbers. Which?
      es: Antes de entrenar, sus 65 parámetros ya equivalían a solo tres números. ¿Cuáles?
    entries: [w₁, w₂, b]
    decimals: 3
    measured: product(linear.at(0))
    snapshot: true
    points: 2
    feedback:
      en: Read the row “before” of the second table, signs included.
      es: Lee la fila «antes» de la segunda tabla, con sus signos.

conclusion:
  reason:
    ask:
      en: Can this network, with identities, ever compute XOR? Choose the argument that settles it.
      es: ¿Puede esta red, con identidades, llegar a calcular XOR? Elige el argumento que lo zanja.
    points: 2
    choices:
      a:
        text:
          en: No. We trained it for 2000 updates and it failed, so it is impossible.
          es: No. La entrenamos 2000 actualizaciones y falló, así que es imposible.
        feedback:
          en: A run can fail through a bad start or a bad rate. It never shows that no weights would work. Look for an argument that covers all weights.
          es: Una ejecución puede fallar por un mal comienzo o una mala tasa. Nunca demuestra que no existan pesos que sirvan. Busca un argumento que valga para todos los pesos.
      b:
        text:
          en: Yes, with more hidden units. It has too few parameters for the job.
          es: Sí, con más unidades ocultas. Le faltan parámetros para la tarea.
        feedback:
          en: The tanh network has the same 65. Look at how many numbers are left once the layers are multiplied out. Would wider layers leave more?
          es: La red con tanh tiene los mismos 65. Mira cuántos números quedan al multiplicar las capas. ¿Quedarían más con capas más anchas?
      c:
        text:
          en: No. Whatever the weights, its layers multiply into one weighted sum, and no straight line separates XOR's two classes.
          es: No. Sean cuales sean los pesos, sus capas se reducen a una suma ponderada, y ninguna recta separa las dos clases de XOR.
        right: true
      d:
        text:
          en: Yes. The sigmoid at the output is still curved, so it can bend the boundary.
          es: Sí. La sigmoide de la salida sigue siendo curva, así que puede doblar la frontera.
        feedback:
          en: The sigmoid gives p ≥ 0.5 exactly where z ≥ 0. It changes how sure the network is on each side, and leaves the boundary where it was.
          es: La sigmoide da p ≥ 0.5 justo donde z ≥ 0. Cambia lo segura que está la red a cada lado, y deja la frontera donde estaba.

hints:
  hypothesis:
    - en: Try it with one input. If h = 2x + 1 and z = 3h − 4, write z in terms of x.
      es: Prueba con una sola entrada. Si h = 2x + 1 y z = 3h − 4, escribe z en función de x.
    - en: Cross-entropy punishes a confident mistake far more than it rewards a confident hit. What would you answer if you could not tell the rows apart?
      es: La entropía cruzada castiga un error confiado mucho más de lo que premia un acierto confiado. ¿Qué responderías si no pudieras distinguir las filas?
  results:
    - en: Every number that is asked for is in one of the two tables. The loss of always saying one half is ln 2.
      es: Todos los números que se piden están en una de las dos tablas. La pérdida de decir siempre un medio es ln 2.
  conclusion:
    - en: Which of the arguments would still stand if you had never run anything?
      es: ¿Cuál de los argumentos seguiría en pie aunque no hubieras ejecutado nada?
    - en: For any weighted sum, z(0, 0) + z(1, 1) = z(0, 1) + z(1, 0). XOR needs the left side negative and the right side not.
      es: En cualquier suma ponderada, z(0, 0) + z(1, 1) = z(0, 1) + z(1, 0). XOR necesita que el lado izquierdo sea negativo y el derecho no.
