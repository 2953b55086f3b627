# Students' work is kept under this id, so keep it once the course is in use.
id: my-course
title: My course
format: 2

# With [en, es], each text is written as {en: …, es: …}, and lint asks for both.
languages: [en]

# In a `marked` course the first confirmed reason is the one that counts.
mode: practice

# In order. Each is lessons/<id>.yaml, or the folder exercises/<id>/.
lessons: [first-network]
exercises: [more-units]
