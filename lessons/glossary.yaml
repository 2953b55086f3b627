# Terms in the order of the lessons that introduce them. Other names follow a comma or go in brackets.

- term: {en: "Neuron, unit", es: "Neurona, unidad"}
  lesson: neuron
  meaning:
    en: |
      The smallest piece of a network. It multiplies each input by a weight, adds the products and a bias, and passes
      the total through an activation.
    es: |
      La pieza más pequeña de una red. Multiplica cada entrada por un peso, suma los productos y un sesgo, y pasa el
      total por una activación.

- term: {en: "Neural network, network", es: "Red neuronal, red"}
  lesson: neuron
  meaning:
    en: Neurons wired so that the outputs of some are the inputs of others.
    es: Neuronas conectadas de modo que las salidas de unas son las entradas de otras.

- term: {en: Input (x), es: Entrada (x)}
  lesson: neuron
  meaning:
    en: A number that goes into a neuron. Several are written x₁, x₂ and so on, or together as x.
    es: Un número que recibe una neurona. Si hay varias se escriben x₁, x₂, etc., o todas juntas como x.

- term: {en: Weight (w), es: Peso (w)}
  lesson: neuron
  meaning:
    en: |
      The number that an input is multiplied by. Its size says how much that input counts, and its sign says in which
      direction.
    es: |
      El número por el que se multiplica una entrada. Su tamaño dice cuánto cuenta esa entrada, y su signo, si a favor
      o en contra.

- term: {en: Bias (b), es: Sesgo (b)}
  lesson: neuron
  meaning:
    en: A number that a neuron adds whatever its inputs are. It slides the boundary without turning it.
    es: Un número que la neurona suma sean cuales sean sus entradas. Desplaza la frontera sin girarla.

- term: {en: Weighted sum (z), es: Suma ponderada (z)}
  lesson: neuron
  meaning:
    en: |
      Each input times its weight, all added up with the bias: z = w·x + b. The dot in w·x means "multiply in pairs
      and add".
    es: |
      Cada entrada por su peso, todo sumado junto con el sesgo: z = w·x + b. El punto de w·x significa «multiplica por
      parejas y suma».

- term: {en: Step function, es: Escalón}
  lesson: neuron
  meaning:
    en: The rule that gives 1 when z ≥ 0 and 0 otherwise. A neuron that gives 1 is said to fire.
    es: La regla que da 1 si z ≥ 0, y 0 si no. Cuando da 1, se dice que la neurona se activa.

- term: {en: "Output, prediction (ŷ)", es: "Salida, predicción (ŷ)"}
  lesson: neuron
  meaning:
    en: What a model answers for a row. The hat in ŷ, read "y hat", tells it from the label y.
    es: Lo que responde un modelo ante una fila. El acento de ŷ, que se lee «y gorro», la distingue de la etiqueta y.

- term: {en: Label (y), es: Etiqueta (y)}
  lesson: neuron
  meaning:
    en: The right answer for a row, which the output is compared with.
    es: La respuesta correcta de una fila, con la que se compara la salida.

- term: {en: "Row, example", es: "Fila, ejemplo"}
  lesson: neuron
  meaning:
    en: |
      One case in a table of data: its inputs and its label.
    es: |
      Un caso de una tabla de datos: sus entradas y su etiqueta.

- term: {en: Threshold, es: Umbral}
  lesson: neuron
  meaning:
    en: |
      The level that a number must reach for the answer to be 1. For a neuron, a threshold t is the same as a bias of
      −t. For a probability it is usually 0.5.
    es: |
      El nivel que debe alcanzar un número para que la respuesta sea 1. En una neurona, un umbral t equivale a un
      sesgo de −t. Para una probabilidad suele ser 0.5.

- term: {en: "Boundary, decision boundary", es: "Frontera, frontera de decisión"}
  lesson: neuron
  meaning:
    en: |
      The places where a model's answer changes from one class to another. For one neuron with two inputs it is the
      line z = 0.
    es: |
      Los lugares donde la respuesta de un modelo cambia de una clase a otra. En una neurona de dos entradas es la
      recta z = 0.

- term: {en: Truth table, es: Tabla de verdad}
  lesson: neuron
  meaning:
    en: Every combination of inputs that are 0 or 1, each with the answer wanted for it.
    es: Todas las combinaciones de entradas que valen 0 o 1, cada una con la respuesta que se quiere.

- term: {en: "Logic gate, gate", es: "Puerta lógica, puerta"}
  lesson: neuron
  meaning:
    en: |
      A rule from inputs of 0 or 1 to an answer of 0 or 1. AND gives 1 when both inputs are 1, OR when at least one
      is, and NAND and NOR are their opposites.
    es: |
      Una regla que da 0 o 1 a partir de entradas que valen 0 o 1. AND da 1 si las dos son 1; OR, si lo es al menos
      una; NAND y NOR son sus contrarias.

- term: {en: "McCulloch–Pitts neuron, McCulloch", es: "Neurona de McCulloch y Pitts, McCulloch"}
  lesson: neuron
  meaning:
    en: |
      The neuron of 1943: it adds up inputs of 0 or 1 and fires at a threshold. It is designed, and never trained.
    es: |
      La neurona de 1943: suma entradas que valen 0 o 1 y se activa al llegar a un umbral. Se diseña, no se entrena.

- term: {en: Probability, es: Probabilidad}
  lesson: neuron
  meaning:
    en: A number from 0 to 1 for how likely something is. At 0.8, it should happen in about 8 of every 10 such cases.
    es: |
      Un número entre 0 y 1 que dice cuánto cabe esperar algo. Con 0.8, debería ocurrir en unos 8 de cada 10 casos
      así.

- term: {en: Perceptron, es: Perceptrón}
  lesson: perceptron
  meaning:
    en: |
      A neuron with a step, and a rule that corrects its weights after each mistake: w ← w + ηex and b ← b + ηe.
    es: |
      Una neurona con escalón y una regla que corrige sus pesos tras cada fallo: w ← w + ηex y b ← b + ηe.

- term: {en: Training, es: "Entrenamiento, entrenar"}
  lesson: perceptron
  meaning:
    en: Adjusting weights and biases from examples, so that the outputs come closer to the labels.
    es: Ajustar pesos y sesgos a partir de ejemplos para que las salidas se acerquen a las etiquetas.

- term: {en: Error (e), es: Error (e)}
  lesson: perceptron
  meaning:
    en: |
      For one row, the label minus the output: e = y − ŷ. As a count, errors are the rows that a model gets wrong.
    es: |
      En una fila, la etiqueta menos la salida: e = y − ŷ. Como recuento, los errores son las filas que falla un
      modelo.

- term: {en: Update, es: Actualización}
  lesson: perceptron
  meaning:
    en: One change to the weights and biases during training.
    es: Un cambio de los pesos y los sesgos durante el entrenamiento.

- term: {en: "Learning rate (η, eta)", es: "Tasa de aprendizaje (η, eta, tasa)"}
  lesson: perceptron
  meaning:
    en: The number that every correction is multiplied by. It sets how far an update goes, never in which direction.
    es: El número por el que se multiplica cada corrección. Decide cuánto avanza una actualización, nunca hacia dónde.

- term: {en: Epoch, es: Época}
  lesson: perceptron
  meaning:
    en: One pass through all the training rows.
    es: Una pasada por todas las filas de entrenamiento.

- term: {en: Converge, es: "Converger, converge"}
  lesson: perceptron
  meaning:
    en: |
      To settle, so that more training changes little or nothing. A perceptron has converged after an epoch with no
      update.
    es: |
      Asentarse, de modo que seguir entrenando cambia poco o nada. Un perceptrón ha convergido tras una época sin
      actualizaciones.

- term: {en: "XOR, exclusive or", es: "XOR, o exclusivo"}
  lesson: xor
  meaning:
    en: The gate that gives 1 when exactly one of its two inputs is 1. No straight line separates its classes.
    es: La puerta que da 1 cuando exactamente una de sus dos entradas es 1. Ninguna recta separa sus clases.

- term: {en: Class, es: Clase}
  lesson: xor
  meaning:
    en: One of the possible answers, and so the group of rows that have it as their label.
    es: Cada una de las respuestas posibles y, por tanto, el grupo de filas que la tienen por etiqueta.

- term: {en: "Linearly separable, separable", es: "Linealmente separable, separable"}
  lesson: xor
  meaning:
    en: |
      Said of two classes when one straight line can have a class on each side. With more inputs, the line becomes a
      flat plane.
    es: |
      Se dice de dos clases cuando una recta puede dejar una a cada lado. Con más entradas, la recta pasa a ser un
      plano.

- term: {en: Feature, es: Característica}
  lesson: xor
  meaning:
    en: |
      A number that describes a row and is fed to the model. It may be measured, like a petal's length, or worked out
      from others, like x₁x₂.
    es: |
      Un número que describe una fila y que recibe el modelo. Puede medirse, como el largo de un pétalo, o calcularse
      a partir de otros, como x₁x₂.

- term: {en: Model, es: Modelo}
  lesson: xor
  meaning:
    en: |
      A rule with adjustable numbers that turns inputs into an answer: a neuron, or a whole network.
    es: |
      Una regla con números ajustables que convierte entradas en una respuesta: una neurona o una red entera.

- term: {en: Run, es: Ejecución}
  lesson: xor
  meaning:
    en: One training from start to finish, with its data, its settings and its results.
    es: Un entrenamiento de principio a fin, con sus datos, sus ajustes y sus resultados.

- term: {en: "Generalisation, generalise", es: "Generalización, generalizar"}
  lesson: xor
  meaning:
    en: Answering well on rows that were not used for training.
    es: Responder bien ante filas que no se usaron para entrenar.

- term: {en: Iris, es: Iris}
  lesson: iris
  meaning:
    en: |
      Measurements of 150 flowers, 50 each of Setosa, Versicolor and Virginica. Edgar Anderson took them, and R. A.
      Fisher published them in 1936.
    es: |
      Medidas de 150 flores: 50 Setosa, 50 Versicolor y 50 Virginica. Las tomó Edgar Anderson y las publicó R. A.
      Fisher en 1936.

- term: {en: "Split, partition", es: "Reparto, partición"}
  lesson: iris
  meaning:
    en: The sharing of rows among the training, validation and test sets. Each of the three is a partition.
    es: La división de las filas en entrenamiento, validación y prueba. Cada una de las tres partes es una partición.

- term: {en: Stratified, es: Estratificado}
  lesson: iris
  meaning:
    en: Said of a split that gives each class the same share in every part.
    es: Se dice del reparto en el que cada clase tiene la misma proporción en todas las partes.

- term: {en: "Training set, training rows", es: "Conjunto de entrenamiento, filas de entrenamiento"}
  lesson: iris
  meaning:
    en: The rows that weights are fitted to. A score on them flatters the model, which has seen their labels.
    es: Las filas con las que se ajustan los pesos. Medir con ellas favorece al modelo, que ya ha visto sus etiquetas.

- term: {en: "Validation set, validation", es: "Conjunto de validación, validación"}
  lesson: iris
  meaning:
    en: Rows kept out of training, and used to check a model and to choose between models.
    es: Filas apartadas del entrenamiento, que sirven para comprobar un modelo y para elegir entre varios.

- term: {en: "Test set, test", es: "Conjunto de prueba, prueba"}
  lesson: iris
  meaning:
    en: |
      Rows kept out of training and of every choice. They are read once, at the end, to estimate how the model does on
      new data.
    es: |
      Filas apartadas del entrenamiento y de toda elección. Se miran una vez, al final, para estimar cómo le irá al
      modelo con datos nuevos.

- term: {en: Sealed, es: Sellada}
  lesson: iris
  meaning:
    en: Said of a test set whose results nobody has seen yet.
    es: Se dice de la prueba cuyos resultados nadie ha visto todavía.

- term: {en: Seed, es: Semilla}
  lesson: iris
  meaning:
    en: |
      A number that fixes a series of random draws, so that they can be repeated. The data, the split and the model
      each have their own.
    es: |
      Un número que fija una serie de sorteos para poder repetirlos. Los datos, el reparto y el modelo tienen cada uno
      la suya.

- term: {en: "Scaler, scaling, standardise", es: "Escalador, escalado, estandarizar"}
  lesson: iris
  meaning:
    en: |
      What puts features on a common scale. The standard one subtracts each feature's mean and divides by its standard
      deviation, both taken from training rows only.
    es: |
      Lo que lleva las características a una escala común. El habitual resta la media de cada una y divide entre su
      desviación típica, calculadas solo con filas de entrenamiento.

- term: {en: Mean, es: Media}
  lesson: iris
  meaning:
    en: The sum of some numbers, divided by how many there are.
    es: La suma de varios números dividida entre cuántos son.

- term: {en: "Standard deviation, spread", es: "Desviación típica, dispersión"}
  lesson: iris
  meaning:
    en: |
      How far some numbers typically lie from their mean: the square root of their mean squared distance from it. To
      estimate it from a few runs, divide by n − 1 instead of n.
    es: |
      Cuánto suelen alejarse unos números de su media: la raíz de la media de esas distancias al cuadrado. Para
      estimarla con pocas ejecuciones se divide entre n − 1 y no entre n.

- term: {en: "Leak, leakage", es: "Fuga, fuga de información"}
  lesson: iris
  meaning:
    en: |
      Anything about validation or test rows that finds its way into training, and so makes their scores less
      trustworthy.
    es: |
      Cualquier dato de las filas de validación o de prueba que se cuela en el entrenamiento y hace menos fiables sus
      resultados.

- term: {en: Accuracy, es: Exactitud}
  lesson: iris
  meaning:
    en: The share of rows that a model gets right.
    es: La proporción de filas que acierta un modelo.

- term: {en: Precision, es: Precisión}
  lesson: iris
  meaning:
    en: Of the rows that a model puts in a class, the share that really belong to it.
    es: De las filas que un modelo asigna a una clase, la proporción que de verdad pertenece a ella.

- term: {en: Recall, es: "Recall, exhaustividad"}
  lesson: iris
  meaning:
    en: Of the rows that really belong to a class, the share that a model finds.
    es: De las filas que de verdad pertenecen a una clase, la proporción que encuentra el modelo.

- term: {en: F1, es: F1}
  lesson: iris
  meaning:
    en: Precision P and recall R in one number, 2PR / (P + R). It is high only when both are.
    es: La precisión P y el recall R en un solo número, 2PR / (P + R). Solo es alto si lo son ambos.

- term: {en: Loss (L), es: Pérdida (L)}
  lesson: slopes
  meaning:
    en: One number for how wrong a model is. Training tries to make it small.
    es: Un solo número que dice cuánto se equivoca un modelo. El entrenamiento intenta reducirlo.

- term: {en: "Slope, derivative", es: "Pendiente, derivada"}
  lesson: slopes
  meaning:
    en: How much one number changes per unit of a tiny change in another. The slope of L against w is written ∂L/∂w.
    es: |
      Cuánto cambia un número por unidad de un cambio diminuto en otro. La pendiente de L respecto a w se escribe
      ∂L/∂w.

- term: {en: Tangent, es: Tangente}
  lesson: slopes
  meaning:
    en: The straight line that just grazes a curve at one point. Its steepness is the slope there.
    es: La recta que roza una curva en un punto. Su inclinación es la pendiente en ese punto.

- term: {en: Gradient, es: Gradiente}
  lesson: slopes
  meaning:
    en: |
      The list of the loss's slopes, one for each weight and bias. It points the way in which the loss rises fastest.
    es: |
      La lista de las pendientes de la pérdida, una por cada peso y cada sesgo. Apunta hacia donde la pérdida sube más
      deprisa.

- term: {en: Gradient descent, es: Descenso de gradiente}
  lesson: slopes
  meaning:
    en: |
      Lowering a loss by repeated steps against its slope: w ← w − η × slope.
    es: |
      Reducir una pérdida dando pasos en contra de su pendiente: w ← w − η × pendiente.

- term: {en: Diverge, es: "Divergir, diverge"}
  lesson: slopes
  meaning:
    en: |
      To get worse without limit, usually because the learning rate is so large that each step overshoots by more than
      the last.
    es: |
      Empeorar sin límite, casi siempre porque la tasa de aprendizaje es tan alta que cada paso se pasa más que el
      anterior.

- term: {en: Chain rule, es: Regla de la cadena}
  lesson: slopes
  meaning:
    en: |
      When one number acts on another through a chain of steps, the slope of the whole chain is the product of the
      slopes of its links.
    es: |
      Cuando un número influye en otro a través de una cadena de pasos, la pendiente de toda la cadena es el producto
      de las de sus eslabones.

- term: {en: Exponential (exp), es: Exponencial (exp)}
  lesson: slopes
  meaning:
    en: exp(z) is the number e ≈ 2.718 raised to the power z. It is always positive, and ln undoes it.
    es: exp(z) es el número e ≈ 2.718 elevado a z. Siempre es positiva, y ln la deshace.

- term: {en: Logarithm (ln), es: Logaritmo (ln)}
  lesson: slopes
  meaning:
    en: |
      ln x is the power to which e ≈ 2.718 must be raised to give x. It turns products into sums, is 0 at 1, and falls
      without limit as x nears 0.
    es: |
      ln x es el exponente al que hay que elevar e ≈ 2.718 para obtener x. Convierte productos en sumas, vale 0 en 1 y
      baja sin límite cuando x se acerca a 0.

- term: {en: Local minimum, es: Mínimo local}
  lesson: slopes
  meaning:
    en: The bottom of a valley of the loss that need not be the deepest one. The slope is 0 there, so descent stops.
    es: |
      El fondo de un valle de la pérdida, que puede no ser el más hondo. Allí la pendiente es 0 y el descenso se
      detiene.

- term: {en: "Layer, dense layer", es: "Capa, capa densa"}
  lesson: mlp
  meaning:
    en: |
      Units side by side that all read the same inputs. With H units, it turns N rows of D numbers into N rows of H:
      (N, D) → (N, H).
    es: |
      Varias unidades que leen las mismas entradas. Con H unidades, convierte N filas de D números en N filas de H:
      (N, D) → (N, H).

- term: {en: "Hidden layer, hidden unit", es: "Capa oculta, unidad oculta"}
  lesson: mlp
  meaning:
    en: |
      A layer between the inputs and the output. No label says what its units should give: they become features for
      the next layer.
    es: |
      Una capa entre las entradas y la salida. Ninguna etiqueta dice qué deben dar sus unidades: sirven de
      características a la capa siguiente.

- term: {en: Multilayer perceptron (MLP), es: Perceptrón multicapa (MLP)}
  lesson: mlp
  meaning:
    en: A network of dense layers, one after another, with an activation after each hidden one.
    es: Una red de capas densas, una tras otra, con una activación después de cada capa oculta.

- term: {en: Activation, es: Activación}
  lesson: mlp
  meaning:
    en: |
      The function that a unit applies to its weighted sum. Without one that bends, a stack of layers does no more
      than a single layer.
    es: |
      La función que una unidad aplica a su suma ponderada. Sin una que doble la recta, muchas capas no hacen más que
      una sola.

- term: {en: Sigmoid (σ), es: Sigmoide (σ)}
  lesson: mlp
  meaning:
    en: |
      σ(z) = 1 / (1 + exp(−z)): a smooth step from 0 to 1, which is 0.5 at z = 0. Its slope is σ(z)(1 − σ(z)).
    es: |
      σ(z) = 1 / (1 + exp(−z)): un escalón suave de 0 a 1, que vale 0.5 en z = 0. Su pendiente es σ(z)(1 − σ(z)).

- term: {en: tanh, es: tanh}
  lesson: mlp
  meaning:
    en: An activation shaped like the sigmoid, but running from −1 to 1.
    es: Una activación con la forma de la sigmoide, pero que va de −1 a 1.

- term: {en: ReLU, es: ReLU}
  lesson: mlp
  meaning:
    en: The activation max(0, z). It lets a positive z through and turns a negative one into 0.
    es: La activación max(0, z). Deja pasar un z positivo y convierte en 0 uno negativo.

- term: {en: Identity, es: Identidad}
  lesson: mlp
  meaning:
    en: The function that gives back its input. Using it as the activation is the same as having none.
    es: La función que devuelve lo que recibe. Usarla como activación es como no tener ninguna.

- term: {en: Affine, es: Afín}
  lesson: mlp
  meaning:
    en: Of the form w·x + b. An affine function of affine functions is affine too, so its boundary is still straight.
    es: |
      De la forma w·x + b. Una función afín de funciones afines también es afín, así que su frontera sigue siendo
      recta.

- term: {en: Parameter, es: Parámetro}
  lesson: mlp
  meaning:
    en: |
      A number that training adjusts: a weight or a bias.
    es: |
      Un número que el entrenamiento ajusta: un peso o un sesgo.

- term: {en: Logit, es: Logit}
  lesson: mlp
  meaning:
    en: |
      The z of an output unit, before it becomes a probability. With two classes, a logit of 0 or more is a
      probability of 0.5 or more.
    es: |
      El z de una unidad de salida, antes de convertirse en probabilidad. Con dos clases, un logit de 0 o más es una
      probabilidad de 0.5 o más.

- term: {en: "Calibrated, calibration", es: "Calibrado, calibración"}
  lesson: mlp
  meaning:
    en: |
      Said of a model whose probabilities match what happens: of the rows to which it gives 0.8, about 80% belong to
      class 1. Lying between 0 and 1 does not ensure it.
    es: |
      Se dice del modelo cuyas probabilidades coinciden con lo que ocurre: de las filas a las que da 0.8, cerca del 80
      % son de clase 1. Estar entre 0 y 1 no lo garantiza.

- term: {en: Log axis, es: Eje logarítmico}
  lesson: mlp
  meaning:
    en: An axis on which equal distances multiply by the same factor, so that 1, 0.1 and 0.01 are evenly spaced.
    es: |
      Un eje en el que distancias iguales multiplican por el mismo factor: 1, 0.1 y 0.01 quedan a intervalos iguales.

- term: {en: "Starting weights, initialisation", es: "Pesos iniciales, inicialización"}
  lesson: mlp
  meaning:
    en: |
      The weights before any training. They are drawn at random, because units that start equal get equal updates and
      stay equal.
    es: |
      Los pesos antes de entrenar. Se eligen al azar porque las unidades que empiezan iguales reciben las mismas
      correcciones y siguen iguales.

- term: {en: Batch, es: Lote}
  lesson: losses
  meaning:
    en: The rows whose losses are averaged to make one update.
    es: Las filas cuyas pérdidas se promedian para hacer una actualización.

- term: {en: Mean squared error (MSE), es: "Error cuadrático medio (ECM, MSE)"}
  lesson: losses
  meaning:
    en: The mean of (ŷ − y)² over a batch. It suits predicting quantities. Some books halve it; we do not.
    es: |
      La media de (ŷ − y)² en un lote. Es la pérdida adecuada para predecir cantidades. Algunos libros la dividen
      entre 2; aquí no.

- term: {en: Cross-entropy, es: Entropía cruzada}
  lesson: losses
  meaning:
    en: |
      The mean of −ln p over a batch, where p is the probability given to each row's true label. It suits classes, and
      has no ceiling.
    es: |
      La media de −ln p en un lote, donde p es la probabilidad dada a la etiqueta verdadera de cada fila. Es la
      pérdida adecuada para clases, y no tiene techo.

- term: {en: "Likelihood, log-likelihood", es: "Verosimilitud, log-verosimilitud"}
  lesson: losses
  meaning:
    en: |
      The probability that a model gives to all the true labels together: the product of each row's. Cross-entropy is
      minus its logarithm, divided by the number of rows.
    es: |
      La probabilidad que un modelo da a todas las etiquetas verdaderas juntas: el producto de las de cada fila. La
      entropía cruzada es su logaritmo, cambiado de signo y dividido entre el número de filas.

- term: {en: "Saturation, saturated", es: "Saturación, saturada"}
  lesson: losses
  meaning:
    en: |
      Being far out on a flat end of a sigmoid or tanh, where the slope is nearly 0 and little correction gets
      through.
    es: Estar en un extremo plano de la sigmoide o de tanh, donde la pendiente es casi 0 y apenas pasa corrección.

- term: {en: "Clipping, clip", es: "Recorte, recortar"}
  lesson: losses
  meaning:
    en: |
      Holding a number within limits. Raising a probability to at least 10⁻¹² avoids ln 0, but then the loss of a
      gross error reports the limit and not the model.
    es: |
      Mantener un número dentro de unos límites. Subir una probabilidad hasta 10⁻¹² evita ln 0, pero entonces la
      pérdida de un error grave refleja el límite y no el modelo.

- term: {en: Classification, es: Clasificación}
  lesson: losses
  meaning:
    en: Predicting which class a row belongs to.
    es: Predecir a qué clase pertenece una fila.

- term: {en: Regression, es: Regresión}
  lesson: losses
  meaning:
    en: Predicting a quantity, such as a price or a temperature.
    es: Predecir una cantidad, como un precio o una temperatura.

- term: {en: Softmax, es: Softmax}
  lesson: softmax
  meaning:
    en: |
      What turns one logit per class into probabilities that add up to 1: take exp of each, and divide by their sum.
    es: |
      Lo que convierte un logit por clase en probabilidades que suman 1: se toma la exponencial de cada uno y se
      divide entre la suma.

- term: {en: Distribution, es: Distribución}
  lesson: softmax
  meaning:
    en: A probability for each possible answer, all adding up to 1.
    es: Una probabilidad para cada respuesta posible, de modo que todas sumen 1.

- term: {en: One-hot, es: One-hot}
  lesson: softmax
  meaning:
    en: A label written as a list, with 1 at the true class and 0 elsewhere. The second of three classes is (0, 1, 0).
    es: |
      Una etiqueta escrita como lista, con 1 en la clase verdadera y 0 en las demás. La segunda de tres clases es (0,
      1, 0).

- term: {en: Overflow, es: "Desbordamiento, desborda"}
  lesson: softmax
  meaning:
    en: |
      A result too large for the computer to hold, which becomes infinity. Softmax avoids it by subtracting the
      largest logit first.
    es: |
      Un resultado demasiado grande para la máquina, que lo convierte en infinito. Softmax lo evita restando antes el
      mayor logit.

- term: {en: Forward pass, es: "Pasada hacia delante, hacia delante"}
  lesson: gradient
  meaning:
    en: Working out each layer in turn, from the inputs to the output.
    es: Calcular una capa tras otra, de las entradas a la salida.

- term: {en: "Backpropagation, backward pass", es: "Retropropagación, hacia atrás"}
  lesson: gradient
  meaning:
    en: |
      Finding every parameter's slope with the chain rule, from the loss back to the first layer. It changes no weight
      by itself.
    es: |
      Hallar la pendiente de cada parámetro con la regla de la cadena, desde la pérdida hasta la primera capa. Por sí
      sola no cambia ningún peso.

- term: {en: Delta (δ), es: Delta (δ)}
  lesson: gradient
  meaning:
    en: |
      The slope of the loss against one unit's z. Times an input of that unit, it gives the slope for that input's
      weight.
    es: |
      La pendiente de la pérdida respecto al z de una unidad. Multiplicada por una entrada de esa unidad, da la
      pendiente de su peso.

- term: {en: Finite difference, es: Diferencia finita}
  lesson: gradient
  meaning:
    en: |
      A slope measured by moving a weight a little and dividing the change in loss by that move. It is slow, and good
      for checking a gradient.
    es: |
      Una pendiente que se mide moviendo un poco un peso y dividiendo el cambio de la pérdida entre ese movimiento. Es
      lenta, y sirve para comprobar un gradiente.

- term: {en: Optimiser, es: Optimizador}
  lesson: gradient
  meaning:
    en: The rule that turns gradients into updates, such as SGD or Adam.
    es: La regla que convierte los gradientes en actualizaciones, como SGD o Adam.

- term: {en: Stochastic gradient descent (SGD), es: Descenso de gradiente estocástico (SGD)}
  lesson: gradient
  meaning:
    en: Gradient descent in which each step uses the gradient of one batch, drawn at random.
    es: Descenso de gradiente en el que cada paso usa el gradiente de un lote tomado al azar.

- term: {en: Adam, es: Adam}
  lesson: gradient
  meaning:
    en: |
      An optimiser that keeps running means of each parameter's slope and of its square, and so gives each a step of
      its own size.
    es: |
      Un optimizador que lleva medias móviles de la pendiente de cada parámetro y de su cuadrado, y así da a cada uno
      un paso a su medida.

- term: {en: PyTorch, es: PyTorch}
  lesson: gradient
  meaning:
    en: A Python library for building and training networks. With the same seeds, it gives this course's numbers.
    es: |
      Una biblioteca de Python para construir y entrenar redes. Con las mismas semillas da los números de este curso.

- term: {en: "Logistic unit, logistic regression", es: "Unidad logística, regresión logística"}
  lesson: validation
  meaning:
    en: One unit with a sigmoid, trained on cross-entropy. Its boundary is straight, like a perceptron's.
    es: Una sola unidad con sigmoide, entrenada con entropía cruzada. Su frontera es recta, como la del perceptrón.

- term: {en: "Learning curve, loss curve", es: "Curva de aprendizaje, curva de pérdida"}
  lesson: validation
  meaning:
    en: Loss or accuracy, measured at the end of each epoch and drawn against the epoch.
    es: La pérdida o la exactitud, medida al final de cada época y dibujada época a época.

- term: {en: "Overfitting, overfit", es: "Sobreajuste, sobreajusta"}
  lesson: validation
  meaning:
    en: Fitting accidents of the training rows. Training loss goes on falling while validation loss rises.
    es: |
      Ajustarse a las casualidades de las filas de entrenamiento. La pérdida de entrenamiento sigue bajando mientras
      sube la de validación.

- term: {en: "Underfitting, underfit", es: "Subajuste, subajusta"}
  lesson: validation
  meaning:
    en: Failing to fit even the training rows, so that both losses stay high.
    es: |
      No ajustarse ni siquiera a las filas de entrenamiento: las dos pérdidas se quedan altas.

- term: {en: Checkpoint, es: Punto de control}
  lesson: validation
  meaning:
    en: A copy of the weights at one epoch. We keep the one with the lowest validation loss.
    es: Una copia de los pesos en una época. Conservamos la de menor pérdida de validación.

- term: {en: "Patience, early stopping", es: "Paciencia, parada temprana"}
  lesson: validation
  meaning:
    en: How many epochs training waits for a lower validation loss before it stops and goes back to the checkpoint.
    es: |
      Cuántas épocas espera el entrenamiento a que baje la pérdida de validación antes de parar y volver al punto de
      control.

- term: {en: Balanced accuracy, es: "Exactitud equilibrada, exactitud balanceada"}
  lesson: validation
  meaning:
    en: The mean of every class's recall, so that a small class counts as much as a large one.
    es: La media del recall de todas las clases, para que una clase pequeña cuente tanto como una grande.

- term: {en: "Macro mean, macro", es: "Media macro, macro"}
  lesson: validation
  meaning:
    en: The plain mean of a score over the classes, each counting the same. Macro F1 is the mean of their F1s.
    es: La media simple de una medida sobre las clases, que cuentan todas igual. El F1 macro es la media de sus F1.

- term: {en: Noise, es: Ruido}
  lesson: validation
  meaning:
    en: Chance variation in the inputs or the labels, which no model can predict.
    es: Variación al azar en las entradas o en las etiquetas, que ningún modelo puede predecir.

- term: {en: Spent, es: Gastada}
  lesson: spiral
  meaning:
    en: |
      Said of a test set once the model has been changed after opening it. Its figures are no longer an independent
      check.
    es: |
      Se dice de la prueba cuando el modelo ha cambiado después de abrirla. Sus cifras ya no son una comprobación
      independiente.

- term: {en: Protocol, es: Protocolo}
  lesson: moons
  meaning:
    en: |
      The plan of an experiment, fixed beforehand: how rows are split, what is trained, how a model is chosen and when
      the test is read.
    es: |
      El plan de un experimento, fijado de antemano: cómo se reparten las filas, qué se entrena, cómo se elige el
      modelo y cuándo se mira la prueba.

- term: {en: False positive, es: "Falso positivo, falsos positivos"}
  lesson: moons
  meaning:
    en: |
      A row of class 0 that the model calls 1: a false alarm.
    es: |
      Una fila de clase 0 que el modelo da por 1: una falsa alarma.

- term: {en: False negative, es: "Falso negativo, falsos negativos"}
  lesson: moons
  meaning:
    en: |
      A row of class 1 that the model calls 0: a miss.
    es: |
      Una fila de clase 1 que el modelo da por 0: un caso que se le escapa.

- term: {en: Confusion matrix, es: Matriz de confusión}
  lesson: moons
  meaning:
    en: |
      A table of counts, with a row for each true class and a column for each predicted one. Right answers lie on its
      diagonal.
    es: |
      Una tabla de recuentos, con una fila por clase verdadera y una columna por clase predicha. Los aciertos quedan
      en la diagonal.

- term: {en: Gap, es: Brecha}
  lesson: moons
  meaning:
    en: A score on the training rows minus the same score on validation. A small one, of either sign, may be chance.
    es: |
      Una medida en entrenamiento menos la misma medida en validación. Si es pequeña, tenga el signo que tenga, puede
      deberse al azar.

- term: {en: Hyperparameter, es: Hiperparámetro}
  lesson: moons
  meaning:
    en: A setting that we choose and training does not adjust, such as the learning rate or the number of units.
    es: |
      Un ajuste que elegimos nosotros y que el entrenamiento no toca, como la tasa de aprendizaje o el número de
      unidades.

- term: {en: Digits, es: Digits}
  lesson: digits
  meaning:
    en: |
      1,797 handwritten digits of 8×8 pixels, from E. Alpaydin and C. Kaynak (1998). It is not MNIST, a larger set of
      28×28 images.
    es: |
      1797 dígitos manuscritos de 8×8 píxeles, de E. Alpaydin y C. Kaynak (1998). No es MNIST, un conjunto mayor con
      imágenes de 28×28.

- term: {en: Pixel, es: Píxel}
  lesson: digits
  meaning:
    en: |
      One cell of an image. To a network it is one feature: a number for how much ink is there.
    es: |
      Una celda de una imagen. Para una red es una característica: un número que dice cuánta tinta hay ahí.

- term: {en: Support, es: Soporte}
  lesson: digits
  meaning:
    en: How many rows really belong to a class, and so how many its recall rests on.
    es: Cuántas filas pertenecen de verdad a una clase y, por tanto, en cuántas se apoya su recall.

- term: {en: Weighted mean, es: Media ponderada}
  lesson: digits
  meaning:
    en: The mean of a score over the classes, each counting in proportion to its support.
    es: La media de una medida sobre las clases, en la que cada una cuenta en proporción a su soporte.

- term: {en: Confidence, es: Confianza}
  lesson: digits
  meaning:
    en: The probability that a model gives to the class it picks. It can be high for a wrong answer.
    es: La probabilidad que un modelo da a la clase que elige. Puede ser alta en una respuesta equivocada.

- term: {en: Class weights, es: Pesos de clase}
  lesson: digits
  meaning:
    en: Factors that make the rows of some classes count for more in the loss.
    es: Factores que hacen que las filas de algunas clases cuenten más en la pérdida.

- term: {en: Augmentation, es: Aumento de datos}
  lesson: digits
  meaning:
    en: Adding altered copies of training rows, such as images shifted by a pixel.
    es: Añadir copias alteradas de las filas de entrenamiento, como imágenes desplazadas un píxel.

- term: {en: Predictor, es: Predictor}
  lesson: saving
  meaning:
    en: |
      All that it takes to answer for a new row: weights, architecture, input contract and class names.
    es: |
      Todo lo necesario para responder ante una fila nueva: pesos, arquitectura, contrato de entrada y nombres de las
      clases.

- term: {en: Architecture, es: Arquitectura}
  lesson: saving
  meaning:
    en: A network's layers, their sizes and their activations, apart from the values of its weights.
    es: Las capas de una red, sus tamaños y sus activaciones, sin los valores de sus pesos.

- term: {en: Input contract, es: Contrato de entrada}
  lesson: saving
  meaning:
    en: |
      What a model expects to be fed: which features, in what order and shape, of what type and on what scale.
    es: |
      Lo que un modelo espera recibir: qué características, en qué orden y forma, de qué tipo y en qué escala.

- term: {en: Inference, es: Inferencia}
  lesson: saving
  meaning:
    en: Using a trained model to answer, with no change to its weights.
    es: Usar un modelo ya entrenado para responder, sin cambiar sus pesos.

- term: {en: "Audit record, audit", es: "Registro de auditoría, auditar"}
  lesson: saving
  meaning:
    en: |
      What lets someone else repeat and check a result: partitions, histories, seeds, budgets and versions.
    es: |
      Lo que permite a otra persona repetir y comprobar un resultado: particiones, historiales, semillas, presupuestos
      y versiones.

- term: {en: Budget, es: Presupuesto}
  lesson: saving
  meaning:
    en: A limit set beforehand on what an experiment may use, such as epochs or parameters.
    es: Un límite, fijado de antemano, a lo que puede gastar un experimento, como épocas o parámetros.

- term: {en: Multilabel, es: Multietiqueta}
  lesson: gallery
  meaning:
    en: |
      Said of data in which a row may have several labels at once. It needs a sigmoid for each label, and not a
      softmax.
    es: |
      Se dice de los datos en los que una fila puede tener varias etiquetas a la vez. Requiere una sigmoide por
      etiqueta, no un softmax.

- term: {en: Contact sheet, es: Hoja de contactos}
  lesson: gallery
  meaning:
    en: Many small images laid out in a grid with their labels, to see what a data set holds.
    es: Muchas imágenes pequeñas en una cuadrícula, con sus etiquetas, para ver qué contiene un conjunto de datos.

- term: {en: Olivetti, es: Olivetti}
  lesson: gallery
  meaning:
    en: A set of 400 face images of 64×64 pixels, ten each of 40 people. The course ships none of them.
    es: |
      Un conjunto de 400 imágenes de caras de 64×64 píxeles, diez de cada una de 40 personas. El curso no incluye
      ninguna.

- term: {en: Labeled Faces in the Wild (LFW), es: Labeled Faces in the Wild (LFW)}
  lesson: gallery
  meaning:
    en: |
      A set of news photographs of faces. Its usual subset keeps only people with 70 or more photos, and so is far
      from a fair sample.
    es: |
      Un conjunto de fotos de caras sacadas de la prensa. Su subconjunto habitual solo conserva a quienes tienen 70
      fotos o más, así que no es una muestra representativa.

- term: {en: Hypothesis, es: Hipótesis}
  meaning:
    en: |
      What you expect an experiment to show, written down before you run it. In the workshop you commit to one first.
    es: |
      Lo que esperas que muestre un experimento, anotado antes de hacerlo. En el taller, lo primero es comprometerte
      con una.
