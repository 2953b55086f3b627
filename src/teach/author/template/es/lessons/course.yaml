# El trabajo de los estudiantes se guarda bajo este id: no lo cambies cuando el curso ya esté en uso.
id: mi-curso
title: Mi curso
format: 2

# Con [en, es], cada texto se escribe como {en: …, es: …}, y lint exige los dos.
languages: [es]

# En un curso con nota (`marked`) cuenta la primera razón que se confirma.
mode: practice

# En orden. Cada uno es lessons/<id>.yaml, o la carpeta exercises/<id>/.
lessons: [first-network]
exercises: [more-units]
