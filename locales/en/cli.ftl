error = error: { $problem }
standard-output = standard output
no-home = Your data directory could not be found.
    .remedy = Choose a folder for your work with `--home DIR`.
hosted-refused = This command is not available on a shared server.
    .remedy = Use `learn`, `lab`, `list`, `show`, `workshop`, `check` or `submit`.
hosted-needs-student = `--hosted` needs the student's id and home.
    .remedy = Give `--student ID` and `--home DIR` as well.

list-lessons = Lessons, with steps done
list-exercises = Exercises, with your best mark

show-is-an-exercise = `{ $id }` is an exercise, and only lessons can be printed.
    .remedy = Open it with `neurona learn { $id }`, or as a text file with `neurona workshop edit { $id }`.
