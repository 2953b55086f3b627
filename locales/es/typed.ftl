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
typed-too-wide = Un intervalo tan ancho predice muy poco. Sus extremos pueden distar { $widest } como mucho.
typed-too-long = Esta respuesta puede tener como máximo { $most } caracteres. Acórtala e inténtalo de nuevo.
typed-repeated = Hay dos iguales. Tienen que ser todos distintos.

expect-integers = { $count ->
        [one] un número entero
       *[other] { $count } números enteros
    }
expect-numbers = { $count ->
        [one] un número
       *[other] { $count } números
    }, con { $decimals ->
        [one] 1 decimal
       *[other] { $decimals } decimales
    }
expect-proportions = { $count ->
        [one] un número
       *[other] { $count } números
    } entre 0 y 1, con { $decimals ->
        [one] 1 decimal
       *[other] { $decimals } decimales
    }
expect-range = un intervalo, escrito MÍN a MÁX
expect-narrow-range = un intervalo, escrito MÍN a MÁX, de ancho { $widest } o menos
expect-text = texto libre
expect-choice = elige una
expect-choices = elige todas las correctas
expect-between = de { $low } a { $high }
expect-like = por ejemplo { $example }
