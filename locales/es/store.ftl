store-course-id = `{ $id }` no sirve como id de un curso, porque no puede dar nombre a una carpeta.
    .remedy = Usa letras, cifras y guiones.
store-busy = Otro Neurona tiene tomados estos archivos y no los suelta.
    .remedy = Ciérralo, o reanúdalo si está detenido, y vuelve a intentarlo.
store-damaged = El archivo estaba dañado, así que uno nuevo ocupa su lugar.
    .remedy = El anterior queda a su lado, con el nombre { $name }.
store-newer = Este archivo lo escribió un Neurona más reciente, así que este no lo toca.
    .remedy = Actualiza Neurona, o elige otra carpeta con `--home DIR`.
editor-failed = El editor `{ $editor }` no arrancó, o terminó con un error.
    .remedy = Indica tu editor en la variable EDITOR, por ejemplo `EDITOR=nano`.
watch-failed = No se pueden seguir los cambios aquí: { $cause }.
    .remedy = Cierra otros programas que vigilen archivos y vuelve a intentarlo.
