key-enter = Enter
key-space = Space
key-backspace = Backspace
key-page-up = PgUp
key-page-down = PgDn
key-home = Home
key-end = End
key-up-down = Up/Down

shell-help = help
shell-help-explained = open or close this help
shell-quit = quit
shell-quit-explained = quit; your work is saved as you go
shell-keys = Keys
shell-close = close
shell-scroll = scroll
shell-language = cambiar a español
shell-repaint = draw the screen again
shell-suspend = go to the shell; fg brings you back
shell-zoom = zoom
shell-zoom-explained = give the whole screen to each chart in turn
shell-next-chart = next chart
shell-unzoom = back

shell-too-small =
    This window is { $width }×{ $height }.
    Make it at least { $least_width }×{ $least_height }, or press q to quit.
shell-not-saved = Your work is not being saved. { $problem }
shell-no-editor = This server has no editor: use the form on the screen.
shell-no-suspend = This server has no shell to go to. Ctrl-C quits, with your work saved.

terminal-needed = This command draws on a terminal, and there is none here that can do it.
    .remedy = Use `neurona list` and `neurona show LESSON` in a pipe, `neurona learn --plain` to work line by line, or `ssh -t` over SSH.
terminal-failed = The terminal could not be set up: { $cause }.
    .remedy = Try another terminal, or work line by line with `neurona learn --plain`.
terminal-crashed = Neurona stopped because of a fault of its own: { $cause }
    .remedy = Start it again to carry on where you were, and please report this message.
shell-pasted-confirmation = That key arrived with pasted text, so nothing was confirmed. Press it again if you mean it.
