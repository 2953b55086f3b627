error = error: { $problem }
standard-output = salida estándar
no-home = No se encontró tu carpeta de datos.
    .remedy = Elige una carpeta para tu trabajo con `--home DIR`.
hosted-refused = Esta orden no está disponible en un servidor compartido.
    .remedy = Usa `learn`, `lab`, `list`, `show`, `workshop`, `check` o `submit`.
hosted-needs-student = `--hosted` necesita el id del estudiante y su carpeta.
    .remedy = Indica también `--student ID` y `--home DIR`.

list-lessons = Lecciones, con los pasos hechos
list-exercises = Ejercicios, con tu mejor nota

show-is-an-exercise = `{ $id }` es un ejercicio, y solo se pueden imprimir las lecciones.
    .remedy = Ábrelo con `neurona learn { $id }`, o como archivo de texto con `neurona workshop edit { $id }`.
