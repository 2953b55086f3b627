id: sample
title: {en: A sample course, es: Un curso de muestra}
lessons: [gate, moons]
