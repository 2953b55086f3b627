format: 1
id: stored
title: {en: A stored course, es: Un curso guardado}
languages: [en, es]
mode: marked
lessons: [slope]
exercises: [widths]
