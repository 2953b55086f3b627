hypothesis:
  identical: {en: "yes", es: sí}
  accuracy: 0.8 - 1
  reasoning:
    en: The file keeps every bit. Raw pixels saturate the first layer's tanh but mostly keep its signs, so most labels should survive.
    es: El archivo conserva cada bit. Los píxeles sin escalar saturan la tanh de la primera capa pero conservan casi todos sus signos, así que la mayoría de las etiquetas deberían sobrevivir.
results:
  moved: [0, moved(raw)]
conclusion:
  verdict: supported
  reason: d
  notes:
    en: Accuracy went from {{ net.validation.accuracy | fixed(3) }} to {{ raw.validation.accuracy | fixed(3) }}, while {{ changed(raw) }} predictions changed. On some splits it even rises. To check that a model has arrived whole, send a few inputs with their logits, and compare those.
    es: La exactitud pasó de {{ net.validation.accuracy | fixed(3) }} a {{ raw.validation.accuracy | fixed(3) }}, mientras cambiaban {{ changed(raw) }} predicciones. Con algunos repartos incluso sube. Para comprobar que un modelo ha llegado entero, envía unas cuantas entradas con sus logits y compáralos.
