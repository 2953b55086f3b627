- term: {en: Loss, es: Pérdida}
  meaning: {en: How wrong the model is., es: Cuánto se equivoca el modelo.}
  lesson: slope
