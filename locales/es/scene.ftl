scene-unknown-setting = `{ $name }` no es un valor de esta lección ni un ajuste de una de sus ejecuciones.
scene-unknown-run = Antes de esto no se define ninguna ejecución llamada `{ $name }`.
scene-false-claim = La afirmación `{ $claim }` es falsa.
    .remedy = Cambia la ejecución, o el texto que lo afirma.

question-pick-one = Elige una.
question-pick-several = Marca todas las correctas.
question-type-number = { $decimals ->
        [0] Escribe un número entero.
        [one] Escríbelo con un decimal.
       *[other] Escríbelo con { $decimals } decimales.
    }
question-more-are-right = Vas bien, pero falta alguna por marcar.
