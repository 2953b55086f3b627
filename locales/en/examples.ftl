examples-neurona =
    # Open the course where you left off
    neurona
    # Go straight to a lesson, in Spanish
    neurona learn xor --lang es
    # Train an experiment of your own
    neurona run moons.yaml

examples-neurona-learn =
    # Open a lesson
    neurona learn perceptron
    # Take it line by line, with a screen reader
    neurona learn perceptron --plain

examples-neurona-practice =
    # See the skills, and practise what is due
    neurona practice
    # Practise one skill
    neurona practice hidden-delta
    # Print ten problems and their key, the same ones every time
    neurona practice hidden-delta --print 10 --seed 7 --key

examples-neurona-lab =
    # Carry on with your last experiment
    neurona lab
    # Start from an experiment's file
    neurona lab moons.yaml

examples-neurona-list =
    # See how far you have come
    neurona list
    # The same, for a script
    neurona list --json

examples-neurona-show =
    # Read a lesson in a pager
    neurona show xor | less
    # Make a copy to print
    neurona show xor --width 72 > xor.txt

examples-neurona-run =
    # Write the smallest experiment, and train it
    echo 'data: {"{"}kind: moons{"}"}' > moons.yaml
    neurona run moons.yaml
    # Once every choice is made, open the test and keep the model
    neurona run moons.yaml --open-test --save moons.safetensors

examples-neurona-data =
    # Take the rows to a spreadsheet
    neurona data moons.yaml > moons.csv

examples-neurona-predict =
    # Classify new rows with a saved model
    neurona predict moons.safetensors rows.csv

examples-neurona-export =
    # Write a script that repeats the run in PyTorch
    neurona export moons.yaml > moons.py

examples-neurona-workshop =
    # Write your hypothesis, commit it, and run the experiment
    neurona workshop edit xor-identity
    neurona workshop commit xor-identity
    neurona workshop run xor-identity
    # Ask for a hint
    neurona workshop hint xor-identity

examples-neurona-check =
    # Mark every exercise
    neurona check
    # Mark one again each time you save
    neurona check xor-identity --watch

examples-neurona-submit =
    # Pack your answers under your id
    neurona submit --student student-17 -o student-17.json

examples-neurona-grade =
    # Grade a folder, and see how the class did
    neurona grade submissions
    # Write a file for Canvas, and feedback for each student
    neurona grade submissions --format canvas --feedback feedback > grades.csv

examples-neurona-course =
    # Start a course, see it change as you write, and check it
    neurona course new my-course
    neurona course preview my-course
    neurona course lint my-course
    # Make the copy to hand out
    neurona course pack my-course for-students

examples-neurona-completions =
    # For bash
    neurona completions bash > ~/.local/share/bash-completion/completions/neurona
    # For zsh, into a folder of your fpath
    neurona completions zsh > ~/.zfunc/_neurona
    # For fish
    neurona completions fish > ~/.config/fish/completions/neurona.fish

examples-neurona-man =
    # Read it now
    neurona man | man -l -
    # Install it
    neurona man > ~/.local/share/man/man1/neurona.1
