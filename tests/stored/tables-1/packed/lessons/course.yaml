format: 1
id: plants
title: A table with gaps
languages:
- en
mode: marked
lessons:
- rows
exercises:
- gaps
packed_from: 7f49145f1bdab53b
