class-packed = Esta es la copia del curso para estudiantes. No lleva las respuestas, así que no puede dar notas definitivas.
    .remedy = Califica con el curso completo, el que empaquetaste, usando `--course`.
class-empty-folder = En esta carpeta no hay entregas.
    .remedy = Indica la carpeta donde las descargaste.
class-archive = Es un archivo zip.
    .remedy = Descomprímelo y califica la carpeta.
class-long-id = El identificador de estudiante tiene más de { $most } caracteres.
    .remedy = Hay que hacer otra vez el archivo con el `--student ID` correcto.
class-nothing-graded = No se pudo calificar ninguna entrega.
    .remedy = Las líneas anteriores dicen qué le pasa a cada archivo.
class-gradescope-several = Los resultados de Gradescope son de una sola persona, y estas { $count } entregas no lo son.
    .remedy = Indica un solo archivo o elige otro `--format`.
class-bad-shard = escribe `2/8` para la segunda de ocho partes

class-course-fault = Quedó sin calificar por un fallo del curso: { $problem }
class-snapshot-disagrees = En la variante { $variant }, la repetición de `{ $check }` no coincide con expected.snap, así que cualquier respuesta obtuvo sus puntos. Ejecuta `neurona course lint`.
class-no-id = No lleva identificador. Está calificada, pero el libro de calificaciones no sabrá de quién es hasta que lo añadas.
class-other-id = Se hizo con el identificador `{ $claimed }` y se califica como de `{ $sender }`. El trabajo sobre una variante ajena no da puntos.
class-repeated-id = Hay { $count } archivos con el identificador `{ $id }`, y todos están calificados. Por fecha, este es el número { $place }.

class-progress = Corregidos { $done } de { $total } ejercicios
class-graded = { $graded ->
        [one] 1 entrega calificada
       *[other] { $graded } entregas calificadas
    }{ $errors ->
        [0] {"."}
        [one] {" "}y 1 archivo sin calificar.
       *[other] {" "}y { $errors } archivos sin calificar.
    }
class-gradescope-graded = Archivo calificado: { $file }
class-gradescope-nothing = No se pudo calificar nada. Sube el archivo que escribe `neurona submit`.

class-submitted = Entregado el { $time }
class-writing = Con sus palabras (no puntúa)
class-see-note = ! tiene un aviso
class-scores = Notas de { $count ->
        [one] 1 entrega
       *[other] { $count } entregas
    }
class-averages = Media { $mean } y mediana { $median }, sobre { $max } puntos
class-failed-checks = Comprobaciones más falladas
class-misconceptions = Ideas equivocadas más elegidas
class-column-student = Estudiante
class-column-points = Puntos de { $max }
class-column-attempts = Intentos
class-column-hints = Pistas
class-column-solutions = Soluciones
class-column-count = Estudiantes
class-column-exercise = Ejercicio
class-column-check = Comprobación
class-column-reason = Razón
