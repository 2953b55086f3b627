hypothesis:
  lowest: 0.85 - 0.95
  effect: {en: higher, es: mayor}
  reasoning:
    en: A few of the errors will fall on one digit. Weighing it three times as much should win some borderline pictures back.
    es: Varios de los errores caerán en un mismo dígito. Darle el triple de peso debería recuperar algunas imágenes dudosas.
experiments:
  changed:
    train.class_weights: "{ {{- argmin(before) }}: 3}"
conclusion:
  reason: b
  notes:
    en: The recall of the digit {{ weakest }} went from {{ before[weakest] | fixed(3) }} to {{ after[weakest] | fixed(3) }}, on only {{ baseline.validation.support[weakest] }} pictures. It was also picked for being the worst on these very rows, so almost any change tends to look like a help. Another split may well have another weakest digit.
    es: El recall del dígito {{ weakest }} pasó de {{ before[weakest] | fixed(3) }} a {{ after[weakest] | fixed(3) }}, con solo {{ baseline.validation.support[weakest] }} imágenes. Además se eligió por ser el peor en estas mismas filas, así que casi cualquier cambio tiende a parecer una ayuda. Con otro reparto, el más débil bien puede ser otro.
