key-enter = Intro
key-space = Espacio
key-backspace = Retroceso
key-page-up = RePág
key-page-down = AvPág
key-home = Inicio
key-end = Fin
key-up-down = Arriba/Abajo

shell-help = ayuda
shell-help-explained = abrir o cerrar esta ayuda
shell-quit = salir
shell-quit-explained = salir; tu trabajo se guarda sobre la marcha
shell-keys = Teclas
shell-close = cerrar
shell-scroll = desplazar
shell-language = switch to English
shell-repaint = volver a dibujar la pantalla
shell-suspend = ir a la consola; con fg vuelves
shell-zoom = ampliar
shell-zoom-explained = dar toda la pantalla a cada gráfico, por turnos
shell-next-chart = otro gráfico
shell-unzoom = volver

shell-too-small =
    Esta ventana mide { $width }×{ $height }.
    Agrándala hasta { $least_width }×{ $least_height } por lo menos, o pulsa q para salir.
shell-not-saved = Tu trabajo no se está guardando. { $problem }
shell-no-editor = Este servidor no tiene editor: usa el formulario de la pantalla.
shell-no-suspend = En este servidor no hay consola a la que ir. Con Ctrl-C sales, y tu trabajo queda guardado.

terminal-needed = Este comando dibuja en una terminal, y aquí no hay ninguna que pueda hacerlo.
    .remedy = Usa `neurona list` y `neurona show LECCIÓN` en una tubería, `neurona learn --plain` para trabajar línea a línea, o `ssh -t` por SSH.
terminal-failed = No se pudo preparar la terminal: { $cause }.
    .remedy = Prueba otra terminal, o trabaja línea a línea con `neurona learn --plain`.
terminal-crashed = Neurona se detuvo por un fallo propio: { $cause }
    .remedy = Ábrelo otra vez para seguir donde estabas y, por favor, comunícanos este mensaje.
shell-pasted-confirmation = Esa tecla llegó con texto pegado, así que no se confirmó nada. Púlsala otra vez si es lo que quieres.
