typed-blank = Sin responder.
typed-not-a-number = «{ $typed }» no es un número. Escribe uno como 0.97 o 12.
typed-not-whole = «{ $typed }» no es un número entero, y esta respuesta lo es.
typed-not-a-proportion = «{ $typed }» no está entre 0 y 1. Si es un porcentaje, añade el signo %.
typed-ambiguous = «{ $typed }» puede leerse como { $one } o como { $other }. Escribe el que quieres decir.
typed-wrong-length = Aquí van { $wanted } valores y has dado { $found }. Si usas coma decimal, separa los valores con ;.
typed-not-a-range = Un intervalo tiene dos extremos. Escríbelo así: 10 a 20.
typed-unknown-choice = «{ $typed }» no es ninguna de las opciones: { $options }.
typed-only-one = Elige solo una.
typed-more-digits = Casi, pero has redondeado de más. Da { $decimals ->
        [one] un decimal
       *[other] { $decimals } decimales
    }.
