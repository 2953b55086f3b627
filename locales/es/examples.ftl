examples-neurona =
    # Abre el curso donde lo dejaste
    neurona
    # Ve directo a una lección, en inglés
    neurona learn xor --lang en
    # Entrena un experimento tuyo
    neurona run moons.yaml

examples-neurona-learn =
    # Abre una lección
    neurona learn perceptron
    # Síguela línea a línea, con un lector de pantalla
    neurona learn perceptron --plain

examples-neurona-practice =
    # Ver las destrezas y practicar lo pendiente
    neurona practice
    # Practicar una destreza
    neurona practice hidden-delta
    # Imprimir diez problemas con sus soluciones, siempre los mismos
    neurona practice hidden-delta --print 10 --seed 7 --key

examples-neurona-lab =
    # Sigue con tu último experimento
    neurona lab
    # Parte del archivo de un experimento
    neurona lab moons.yaml

examples-neurona-list =
    # Mira cuánto has avanzado
    neurona list
    # Lo mismo, para un script
    neurona list --json

examples-neurona-show =
    # Lee una lección en un paginador
    neurona show xor | less
    # Saca una copia para imprimir
    neurona show xor --width 72 > xor.txt

examples-neurona-run =
    # Escribe el experimento más pequeño y entrénalo
    echo 'data: {"{"}kind: moons{"}"}' > moons.yaml
    neurona run moons.yaml
    # Con todo ya decidido, abre la prueba y guarda el modelo
    neurona run moons.yaml --open-test --save moons.safetensors

examples-neurona-data =
    # Lleva las filas a una hoja de cálculo
    neurona data moons.yaml > moons.csv

examples-neurona-predict =
    # Clasifica filas nuevas con un modelo guardado
    neurona predict moons.safetensors rows.csv

examples-neurona-export =
    # Escribe un script que repite la ejecución en PyTorch
    neurona export moons.yaml > moons.py

examples-neurona-workshop =
    # Escribe tu hipótesis, fíjala y ejecuta el experimento
    neurona workshop edit xor-identity
    neurona workshop commit xor-identity
    neurona workshop run xor-identity
    # Pide una pista
    neurona workshop hint xor-identity

examples-neurona-check =
    # Califica todos los ejercicios
    neurona check
    # Vuelve a calificar uno cada vez que guardes
    neurona check xor-identity --watch

examples-neurona-submit =
    # Empaqueta tus respuestas con tu id
    neurona submit --student student-17 -o student-17.json

examples-neurona-grade =
    # Califica una carpeta y mira cómo le fue a la clase
    neurona grade entregas
    # Escribe un archivo para Canvas y comentarios para cada estudiante
    neurona grade entregas --format canvas --feedback comentarios > notas.csv

examples-neurona-course =
    # Empieza un curso, míralo cambiar mientras escribes y revísalo
    neurona course new my-course
    neurona course preview my-course
    neurona course lint my-course
    # Prepara la copia para repartir
    neurona course pack my-course for-students

examples-neurona-completions =
    # Para bash
    neurona completions bash > ~/.local/share/bash-completion/completions/neurona
    # Para zsh, en una carpeta de tu fpath
    neurona completions zsh > ~/.zfunc/_neurona
    # Para fish
    neurona completions fish > ~/.config/fish/completions/neurona.fish

examples-neurona-man =
    # Léelo ahora
    neurona man | man -l -
    # Instálalo
    neurona man > ~/.local/share/man/man1/neurona.1
