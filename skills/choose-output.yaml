id: choose-output
title: {en: Choosing the output layer, es: Elegir la capa de salida}
summary: {en: Match the last layer to the kind of label., es: Ajusta la última capa al tipo de etiqueta.}

draw:
  task: [one_of, any_of, quantity, yes_no]
  story: [0, 1]
  k: {range: [3, 9, 1]}

text:
  en: >-
    {% if task == 'one_of' and story %}A network reads a photograph of a leaf, and names which of {{ k }} species it is.
    {%- elif task == 'one_of' %}A network reads a message, and sends it to one of {{ k }} departments.
    {%- elif task == 'any_of' and story %}A network reads a recipe, and lists which of {{ k }} allergens it contains.
    {%- elif task == 'any_of' %}A network hears a song, and lists which of {{ k }} instruments play in it.
    {%- elif task == 'quantity' and story %}A network reads {{ k }} facts about a house, and predicts its price.
    {%- elif task == 'quantity' %}A network reads {{ k }} sensors, and predicts tomorrow's temperature.
    {%- elif story %}A network reads {{ k }} facts about a payment, and says whether it is a fraud.
    {%- else %}A network reads {{ k }} sensors, and says whether it will rain tomorrow.{% endif %}
  es: >-
    {% if task == 'one_of' and story %}Una red ve la foto de una hoja y dice de cuál de {{ k }} especies es.
    {%- elif task == 'one_of' %}Una red lee un mensaje y lo envía a uno de {{ k }} departamentos.
    {%- elif task == 'any_of' and story %}Una red lee una receta e indica cuáles de {{ k }} alérgenos contiene.
    {%- elif task == 'any_of' %}Una red oye una canción e indica cuáles de {{ k }} instrumentos suenan en ella.
    {%- elif task == 'quantity' and story %}Una red lee {{ k }} datos de una casa y predice su precio.
    {%- elif task == 'quantity' %}Una red lee {{ k }} sensores y predice la temperatura de mañana.
    {%- elif story %}Una red lee {{ k }} datos de un pago y dice si es un fraude.
    {%- else %}Una red lee {{ k }} sensores y dice si mañana lloverá.{% endif %}

parts:
  - id: layer
    ask: {en: "What should its last layer be?", es: "¿Cómo debe ser su última capa?"}
    choices:
      - text: {en: "{{ k }} units, under one softmax", es: "{{ k }} unidades, con un solo softmax"}
        right: task == 'one_of'
        feedback:
          en: A softmax shares one unit of probability among classes, so it suits picking exactly one of several.
          es: >-
            Un softmax reparte una sola unidad de probabilidad entre las clases, así que sirve para elegir exactamente
            una de varias.
      - text: {en: "{{ k }} units, each with a sigmoid", es: "{{ k }} unidades, cada una con sigmoide"}
        right: task == 'any_of'
        feedback:
          en: Separate sigmoids answer separate questions, so they suit labels of which several can be true at once.
          es: >-
            Las sigmoides separadas responden preguntas separadas, así que sirven cuando varias etiquetas pueden ser
            ciertas a la vez.
      - text: {en: "One unit, with no activation", es: "Una unidad, sin activación"}
        right: task == 'quantity'
        feedback:
          en: A unit with no activation can give any number, so it suits a quantity.
          es: Una unidad sin activación puede dar cualquier número, así que sirve para una cantidad.
      - text: {en: "One unit, with a sigmoid", es: "Una unidad, con una sigmoide"}
        right: task == 'yes_no'
        feedback:
          en: One sigmoid gives one probability, so it suits a single question of yes or no.
          es: Una sigmoide da una sola probabilidad, así que sirve para una única pregunta de sí o no.
