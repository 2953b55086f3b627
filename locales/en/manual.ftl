clap-usage = Usage
clap-command = COMMAND
clap-commands = Commands
clap-arguments = Arguments
clap-options = Options
clap-global-options = Global options
clap-examples = Examples
clap-help-command = Print the help of the program or of a command
clap-variable = [env: { $name }]
clap-default = [default: { $value }]
clap-values = [possible values: { $values }]

usage-no-such-command = There is no command `{ $name }`.
usage-unexpected = `{ $argument }` was not expected here.
usage-missing = { $argument } is missing.
usage-no-value = `{ $argument }` needs a value.
usage-bad-value = `{ $value }` is not a value that `{ $argument }` takes.
usage-repeated = `{ $argument }` is given twice.
usage-conflict = `{ $argument }` cannot go with `{ $other }`.
usage-other = The command is not written as it should be.
usage-see-help = Add `--help` to see how it is used.

man-name = NAME
man-summary = a neural-network course in the terminal
man-synopsis = SYNOPSIS
man-description = DESCRIPTION
man-description-text =
    Neurona teaches neural networks by training real ones while you watch. Lessons ask you to predict,
    then let you change the settings. Exercises mark your method as well as your numbers.
    It needs no network. With no command, it opens the course where you left off.

    The bottom line of the screen lists the keys that work there. Press ? for all of them,
    L to change language and q to quit. Your work is saved as you go.
man-files = FILES
man-files-text =
    Your work is kept in the folder given with --home, or else in neurona under your data directory:
    ~/.local/share/neurona on Linux and macOS. It holds settings.json and, under courses, a folder
    for each course with your progress, answers and journal. Copy it to carry on elsewhere.
man-environment = ENVIRONMENT
man-environment-text =
    Each global option can be set in the variable named beside it. NO_COLOR turns colour off.
    VISUAL, or else EDITOR, names the editor for answer files.
man-exit = EXIT STATUS
man-exit-text = 0 is success, 1 a check that failed, and 2 bad usage or input.
