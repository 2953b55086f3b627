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
watch-failed = Changes here cannot be followed: { $cause }.
    .remedy = Close other programs that watch files, and try again.
