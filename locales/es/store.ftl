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
store-another-home = { $remedy } Con `--home DIR`, tu trabajo se guarda en otro lugar.
store-converted = Tu archivo de respuestas no estaba en UTF-8 y ahora sí, así que revisa los acentos. El anterior queda como { $copy }.
submission-compacted = Para caber en 8 MB, omite las hipótesis y las ejecuciones de los intentos que abandonaste. Tus puntos son los mismos y tus archivos siguen completos.
submission-shortened = Para caber en 8 MB, lleva solo los primeros { $most } caracteres de cada respuesta y omite las hipótesis y las ejecuciones de los intentos que abandonaste. Tus puntos son los mismos y tus archivos siguen completos.
submission-reset-to-fit = Usa `neurona workshop reset` en el ejercicio que más veces has ejecutado y vuelve a entregar.
