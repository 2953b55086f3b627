format: 1
id: neurona
title: {en: Neural networks from the first neuron, es: Redes neuronales desde la primera neurona}
languages: [en, es]
lessons: []
