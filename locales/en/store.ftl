store-course-id = `{ $id }` cannot be a course's id, because it cannot name a folder.
    .remedy = Use letters, digits and hyphens.
store-busy = Another Neurona is holding these files and does not let go.
    .remedy = Close it, or resume it if it is stopped, and try again.
store-damaged = The file was damaged, so a new one takes its place.
    .remedy = The old one is kept beside it as { $name }.
store-newer = A newer Neurona wrote this file, so this one leaves it as it is.
    .remedy = Update Neurona, or choose another folder with `--home DIR`.
editor-failed = The editor `{ $editor }` did not start, or ended with an error.
    .remedy = Name your editor in the variable EDITOR, such as `EDITOR=nano`.
store-another-home = { $remedy } `--home DIR` keeps your work somewhere else.
store-converted = Your answer file was not in UTF-8, and now it is, so check its accents. The old one is kept as { $copy }.
submission-compacted = To fit in 8 MB, it leaves out the hypotheses and runs of the attempts that you gave up. Your marks are the same, and your own files are whole.
submission-shortened = To fit in 8 MB, it has only the first { $most } characters of each answer, and leaves out the hypotheses and runs of the attempts that you gave up. Your marks are the same, and your own files are whole.
submission-reset-to-fit = Use `neurona workshop reset` on the exercise that you have run most often, and hand in again.
