clap-usage = Uso
clap-command = COMANDO
clap-commands = Comandos
clap-arguments = Argumentos
clap-options = Opciones
clap-global-options = Opciones globales
clap-examples = Ejemplos
clap-help-command = Muestra la ayuda del programa o de un comando
clap-variable = [variable: { $name }]
clap-default = [por defecto: { $value }]
clap-values = [valores: { $values }]

usage-no-such-command = No existe el comando `{ $name }`.
usage-unexpected = Aquí no se esperaba `{ $argument }`.
usage-missing = Falta { $argument }.
usage-no-value = `{ $argument }` necesita un valor.
usage-bad-value = `{ $argument }` no admite el valor `{ $value }`.
usage-repeated = `{ $argument }` aparece dos veces.
usage-conflict = `{ $argument }` no puede ir con `{ $other }`.
usage-other = El comando no está bien escrito.
usage-see-help = Añade `--help` para ver cómo se usa.

man-name = NOMBRE
man-summary = un curso de redes neuronales en la terminal
man-synopsis = SINOPSIS
man-description = DESCRIPCIÓN
man-description-text =
    Neurona enseña redes neuronales entrenándolas de verdad mientras miras. Las lecciones te piden una
    predicción y luego te dejan cambiar los ajustes. Los ejercicios califican tu método, además de tus cifras.
    No necesita conexión. Sin comando, abre el curso donde lo dejaste.

    La última línea de la pantalla muestra las teclas que sirven ahí. Pulsa ? para verlas todas,
    L para cambiar de idioma y q para salir. Tu trabajo se guarda sobre la marcha.
man-files = ARCHIVOS
man-files-text =
    Tu trabajo se guarda en la carpeta que indiques con --home o, si no, en neurona, dentro de tu carpeta de datos:
    ~/.local/share/neurona en Linux y macOS. Contiene settings.json y, bajo courses, una carpeta
    por curso con tu progreso, tus respuestas y tu diario. Cópiala para seguir en otra máquina.
man-environment = ENTORNO
man-environment-text =
    Cada opción global se puede fijar en la variable que aparece a su lado. NO_COLOR quita los colores.
    VISUAL o, en su defecto, EDITOR indica el editor de los archivos de respuestas.
man-exit = CÓDIGO DE SALIDA
man-exit-text = 0 es éxito; 1, una comprobación que falló; y 2, un uso o unos datos incorrectos.
