# The English of these messages is in the doc comments under src/cli.

help-neurona = Un curso de redes neuronales en la terminal. Sin comando, se abre donde lo dejaste
help-neurona_version = Muestra la versión
help-any_help = Muestra la ayuda
help-any_course = La carpeta de un curso, para usarlo en vez del incluido
help-any_home = Dónde se guardan el progreso y las respuestas [por defecto: tu carpeta de datos]
help-any_student = Tu id de estudiante, que decide tu variante de cada ejercicio
help-any_lang = El idioma [por defecto: el que elegiste o, si no, el de tu sistema]
help-any_ascii = Dibuja solo con caracteres ASCII
help-any_hosted = Atiende a un estudiante en un servidor compartido: sin editor, consola ni rutas de archivos
help-any_inbox = La carpeta del docente, donde entrega su trabajo quien estudia en el servidor
help-any_experiment = El archivo YAML del experimento
help-any_exercise = El id del ejercicio, tal como lo muestra `neurona list`

help-value-dir = CARPETA
help-value-file = ARCHIVO
help-value-lang = IDIOMA
help-value-lesson = LECCIÓN
help-value-exercise = EJERCICIO
help-value-experiment = EXPERIMENTO
help-value-model = MODELO
help-value-stage = ETAPA
help-value-kind = TIPO
help-value-out = DESTINO
help-value-shell = CONSOLA

help-neurona-learn = Abre una lección o un ejercicio
help-neurona-learn_lesson = El id de una lección o un ejercicio, de `neurona list` [por defecto: donde lo dejaste]
help-neurona-learn_plain = Sigue la lección línea a línea, con los gráficos contados en palabras, para lectores de pantalla
help-neurona-lab = Experimenta con libertad
help-neurona-lab_experiment = El archivo YAML de un experimento [por defecto: el último que tuviste en el laboratorio]
help-neurona-list = Enumera las lecciones y los ejercicios, con tu progreso
help-neurona-list_json = Imprime JSON en vez de una tabla
help-neurona-show = Imprime una lección entera como texto, con sus gráficos
help-neurona-show_lesson = El id de una lección, de `neurona list`
help-neurona-show_width = Cuántas columnas ocupar [por defecto: el ancho de la terminal, u 80]

help-neurona-run = Entrena un experimento e imprime un informe
help-neurona-run_json = Imprime las cifras y todo el historial como JSON
help-neurona-run_open_test = Informa también de las filas de prueba. Hazlo una sola vez, con todo ya decidido
help-neurona-run_save = Guarda el modelo en un archivo safetensors
help-neurona-run_record = Escribe en esta carpeta el registro de auditoría: protocolo, particiones, historial e informe
help-neurona-data = Imprime como CSV las filas de un experimento y sus particiones
help-neurona-predict = Clasifica las filas de un archivo CSV con un modelo guardado
help-neurona-predict_model = Un modelo guardado con `neurona run --save`
help-neurona-predict_rows = Las filas que predecir; si el modelo se entrenó con imágenes, también una imagen o una carpeta de ellas
help-neurona-export = Imprime un script de PyTorch que repite la ejecución
help-neurona-export_open_test = Hace que el script informe también de las filas de prueba

help-neurona-workshop = Trabaja en un ejercicio desde la consola
help-neurona-workshop-edit = Abre el archivo de respuestas en tu editor, y dice dónde está
help-neurona-workshop-edit_path = Solo dice dónde está
help-neurona-workshop-commit = Fija tu hipótesis. Antes de esto no se ejecuta nada
help-neurona-workshop-run = Ejecuta los experimentos y muestra sus gráficos
help-neurona-workshop-open-test = Abre el conjunto de prueba, cuando ya lo has decidido todo
help-neurona-workshop-hint = Muestra la siguiente pista
help-neurona-workshop-hint_stage = La etapa por la que preguntas [por defecto: la que has alcanzado]
help-neurona-workshop-solution = Muestra la solución. En un curso con nota, lo que escribas después no da puntos
help-neurona-workshop-reset = Empieza otro intento, y guarda una copia de tus respuestas
help-neurona-check = Califica tus respuestas
help-neurona-check_exercise = Un solo ejercicio [por defecto: todos]
help-neurona-check_watch = Vuelve a calificar cada vez que guardas un archivo de respuestas o das un paso
help-neurona-check_json = Imprime las notas como JSON
help-neurona-submit = Empaqueta tus respuestas en un archivo para entregarlo
help-neurona-submit_output = Dónde escribirlo [por defecto: CURSO-ESTUDIANTE.json]

help-neurona-grade = Califica entregas, dadas como archivos o carpetas

help-neurona-course = Escribe y revisa un curso
help-any_dir = La carpeta del curso [por defecto: la de --course o, si no, el curso incluido]
help-neurona-course-new = Empieza un curso con una lección y un ejercicio
help-neurona-course-new_dir = La carpeta donde ponerlo
help-neurona-course-new_built_in = En vez de eso, copia el curso incluido
help-neurona-course-lint = Ejecuta todos los pasos y todas las variantes, e informa de cada problema
help-neurona-course-lint_only = Revisa solo estas lecciones o ejercicios
help-neurona-course-lint_quick = Omite las posiciones de los controles que exigen entrenar, y todas las variantes menos la primera
help-neurona-course-preview = Muestra el curso, y salta al paso editado cada vez que guardas
help-neurona-course-preview_at = Empieza en esta lección o ejercicio
help-neurona-course-bless = Muestra en qué difieren las instantáneas de los ejercicios de sus resultados, y las actualiza
help-neurona-course-bless_only = Actualiza solo estos ejercicios
help-neurona-course-schema = Imprime esquemas JSON para los editores
help-neurona-course-schema_kind = El tipo de archivo [por defecto: todos, en un solo objeto]
help-neurona-course-pack = Escribe la copia para estudiantes, sin soluciones ni claves de respuesta
help-neurona-course-pack_out = Una carpeta vacía o nueva para la copia
help-neurona-course-sample = Escribe entregas con la nota máxima, para probar la calificación
help-neurona-course-sample_dir = La carpeta donde ponerlas
help-neurona-course-sample_students = Cuántos estudiantes

help-neurona-completions = Imprime un script de autocompletado para tu consola
help-neurona-completions_shell = La consola para la que se genera
help-neurona-man = Imprime la página del manual
