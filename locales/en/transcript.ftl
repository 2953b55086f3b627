transcript-answer = Answer:
transcript-goal = Goal:
transcript-knobs = Knobs, in the course: { $knobs }.

dialogue-lesson = Lesson: { $lesson }.
dialogue-start = Press Enter to go on. Type ? for the other commands.
dialogue-step = Step { $step } of { $steps }: { $title }
dialogue-end = End of the lesson “{ $lesson }”.
dialogue-prompt = Enter to go on.
dialogue-prompt-answer = Your answer, or s to skip:
dialogue-help = Type one of these, then Enter.

    - Nothing: the next step.
    - b: back one step.
    - a: read the step again.
    - A number: answer the question. Separate several choices with spaces.
    - s: skip the question and hear its answer.
    - A knob's number followed by plus or minus, as in 2+: turn that knob.
    - r: put the knobs back, or start the step again.
    - t: open the test set, or hear its figures.
    - A left or right square bracket: go back or forward in the training.
    - g, a space and a word: look it up in the glossary.
    - p: practise this lesson's skills.
    - m: the map, with every lesson and exercise.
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

dialogue-map-lesson = Lesson: { $title }. Steps done: { $done } of { $steps }.
dialogue-map-exercise = Exercise: { $title }.
dialogue-map-prompt = Type a number to open it, p for the skills, v to practise what is due, h to hand in your exercises, l para español, or q to quit:
dialogue-yes-or-no = Type yes or no:
dialogue-not-done = Nothing was done.

dialogue-exercise = Exercise: { $exercise }.

    Answers are saved as you give them. Commands start with a slash here: type ? to hear them.
dialogue-exercise-help = Type an answer or one of these, then Enter.

    - Nothing: go on, leaving the answer as it is.
    - /b: back one page.
    - /a: read the page again.
    - /c: read the charts and tables that go with the page.
    - /i: a hint. Your journal counts them.
    - /s: the solution.
    - /r: start a new attempt.
    - /h: hand in your work on every exercise.
    - /m: the map, with every lesson and exercise.
    - /q: quit. Your answers are saved.
dialogue-page = Page { $page } of { $pages }: { $stage }.
dialogue-entries = On one line, with semicolons between, in this order: { $entries }.
dialogue-your-answer = Your answer: { $answer }
dialogue-setting = Setting { $number }. { $setting } Values: { $takes }.
dialogue-no-charts = No chart goes with this page.
dialogue-not-understood = This page takes no such line.
    .remedy = Type ? for the commands.
dialogue-prompt-question = Type your answer, /c for the charts, or Enter alone to go on:
dialogue-prompt-commit = Enter to commit the hypothesis, or /b to go back.
dialogue-prompt-design = To change a setting, type its number, a space and the value. Enter alone runs the experiments.
dialogue-prompt-open = Enter to open the test set, or /b to go back.
dialogue-prompt-check = Enter for your marks, or /b to go back.
dialogue-prompt-mend = Enter to go and fix the first of these, /h to hand in, or /m for the map.
dialogue-prompt-finish = /h to hand in, or Enter for the map.
dialogue-prompt-broken = Your answers cannot be read. /a tries again, /r starts a new attempt and keeps a copy, and /m goes to the map.
dialogue-open-test = Open it now?
dialogue-prompt-id = Type your id, or /m for the map:
