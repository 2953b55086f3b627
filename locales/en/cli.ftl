error = error: { $problem }
standard-output = standard output
no-home = Your data directory could not be found.
    .remedy = Choose a folder for your work with `--home DIR`.
