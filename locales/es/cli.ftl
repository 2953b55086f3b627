error = error: { $problem }
standard-output = salida estándar
no-home = No se encontró tu carpeta de datos.
    .remedy = Elige una carpeta para tu trabajo con `--home DIR`.
