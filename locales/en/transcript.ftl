transcript-answer = Answer:
transcript-goal = Goal:
transcript-knobs = Knobs, in the course: { $knobs }.

dialogue-lesson = Lesson: { $lesson }.
dialogue-start = Press Enter to go on. Type ? for the other commands.
dialogue-step = Step { $step } of { $steps }: { $title }
dialogue-end = End of the lesson “{ $lesson }”.
dialogue-course-end = That was the last lesson. `neurona workshop` takes the exercises from the shell.
dialogue-exercise = `{ $id }` is an exercise, and this mode is for lessons.
    .remedy = Work on it from the shell: `neurona workshop edit { $id }`.
dialogue-prompt = Enter to go on.
dialogue-prompt-answer = Your answer, or s to skip:
dialogue-help = Type one of these, then Enter.

    - Nothing: the next step.
    - b: back one step.
    - a: read the step again.
    - A number: answer the question. Separate several choices with spaces.
    - s: skip the question and hear its answer.
    - A knob's number followed by plus or minus, as in 2+: turn that knob.
    - r: reset the knobs.
    - A left or right square bracket: go back or forward in the training.
    - g, a space and a word: look it up in the glossary.
    - q: quit. Your progress is saved.
dialogue-chart = Chart:
dialogue-knob = Knob { $number }, { $knob }.
dialogue-knob-stuck = That knob is at its end, or this step has no such knob.
dialogue-no-question = No question is open.
dialogue-no-playback = This step has no training to move through.
dialogue-no-term = The glossary has no such term.
dialogue-right = Right.
dialogue-wrong = Not quite.
dialogue-goal-reached = Goal reached.
