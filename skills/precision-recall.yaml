id: precision-recall
title: {en: Precision and recall, es: Precisión y recall}
summary: {en: Score a detector from its four counts., es: Puntúa un detector a partir de sus cuatro cuentas.}

draw:
  hits: {range: [8, 45, 1]}
  wrong: {range: [2, 25, 1], count: 2, distinct: true}
  clear: {range: [40, 150, 5]}
define:
  alarms: wrong[0]
  missed: wrong[1]
  rows: hits + alarms + missed + clear

text:
  en: A network looks for faulty parts, which are the positive class.
  es: Una red busca piezas defectuosas, que son la clase positiva.
show:
  - table:
      title: {en: What the network said, es: Lo que dijo la red}
      columns:
        - title: {en: Truth, es: Verdad}
        - title: {en: sound, es: sana}
        - title: {en: faulty, es: defectuosa}
      rows:
        - [{en: sound, es: sana}, "{{ clear }}", "{{ alarms }}"]
        - [{en: faulty, es: defectuosa}, "{{ missed }}", "{{ hits }}"]

parts:
  - id: precision
    ask: {en: "What is its precision?", es: "¿Cuál es su precisión?"}
    blanks: [P]
    number:
      answer: hits / (hits + alarms)
      decimals: 2
      slips:
        - value: hits / (hits + missed)
          feedback:
            en: That is recall. Precision is a share of the parts that it called faulty.
            es: Eso es el recall. La precisión es una fracción de las piezas que llamó defectuosas.
        - value: (hits + clear) / rows
          feedback:
            en: That is accuracy, which also counts the sound parts that it passed.
            es: Eso es la exactitud, que también cuenta las piezas sanas que dio por buenas.
      hint:
        en: Of the parts that it called faulty, what share really were?
        es: De las piezas que llamó defectuosas, ¿qué fracción lo era de verdad?
    working:
      - P = {{ hits }} ÷ ({{ hits }} + {{ alarms }}) ≈ {{ precision | fixed(2) }}

  - id: recall
    ask: {en: "What is its recall?", es: "¿Cuál es su recall?"}
    blanks: [R]
    number:
      answer: hits / (hits + missed)
      decimals: 2
      slips:
        - value: hits / (hits + alarms)
          feedback:
            en: That is precision. Recall is a share of the parts that really are faulty.
            es: Eso es la precisión. El recall es una fracción de las piezas que de verdad son defectuosas.
        - value: clear / (clear + alarms)
          feedback:
            en: That is the recall of the sound parts. The positive class is the faulty ones.
            es: Ese es el recall de las piezas sanas. La clase positiva son las defectuosas.
      hint:
        en: Of the parts that really are faulty, what share did it find?
        es: De las piezas que de verdad son defectuosas, ¿qué fracción encontró?
    working:
      - R = {{ hits }} ÷ ({{ hits }} + {{ missed }}) ≈ {{ recall | fixed(2) }}

  - id: f1
    ask: {en: "What is its F1?", es: "¿Cuál es su F1?"}
    blanks: [F1]
    number:
      answer: 2 * precision * recall / (precision + recall)
      decimals: 2
      slips:
        - value: (precision + recall) / 2
          feedback:
            en: That is the ordinary mean. F1 is the harmonic one, which leans toward the lower score.
            es: Esa es la media corriente. F1 es la armónica, que se inclina hacia la cifra más baja.
        - value: precision * recall / (precision + recall)
          feedback: {en: That is half of it. F1 has a factor of 2., es: Eso es la mitad. F1 lleva un factor 2.}
      hint: {en: F1 is 2 × P × R ÷ (P + R)., es: F1 es 2 × P × R ÷ (P + R).}
    working:
      - F1 = 2×{{ precision }}×{{ recall }} ÷ ({{ precision }} + {{ recall }}) ≈ {{ f1 | fixed(2) }}
