format: 1
id: plants
title: A table with gaps
languages: [en]
mode: marked
lessons: [rows]
exercises: [gaps]
