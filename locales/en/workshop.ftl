workshop-needs-student = This course is marked, and your id picks your variant of each exercise.
    .remedy = Give it with `--student ID`, or set `NEURONA_STUDENT`.
workshop-journal-damaged = This line of the journal is damaged, so it was skipped. The others still count.
workshop-other-variant = Your answer file described another variant. It now describes variant { $variant } and has the same answers. The old one is kept as { $copy }.
workshop-committed = A different hypothesis is already committed, and it cannot be replaced. A refuted one loses nothing.
    .remedy = Put it back as it was, or start a new attempt with `neurona workshop reset { $id }`.
workshop-answer-to-commit = Answer this before you commit the hypothesis.
workshop-answer-to-open = Answer this before you open the test set: the choice has to be made without it.
workshop-no-test = This exercise never opens a test set.
    .remedy = Everything that it asks can be answered without one.
workshop-rows-seen = You have opened a test on these same rows before, under another split, so this one is not wholly fresh.
workshop-unvaried = Nothing is changed yet, so the runs are the same. Make your change under `experiments`, and run again.
workshop-no-chart = Nothing to show
workshop-no-hints = There are no hints for this stage.
    .remedy = The feedback on your marks says what to look at next.
workshop-hint = { $stage }, hint { $number } of { $total }.
workshop-not-started = not started
workshop-hosted-edit = There is no editor on this server.
    .remedy = Answer in the forms, with `neurona learn { $id }`.
workshop-did-commit = Your hypothesis is committed, on variant { $variant }.
workshop-did-reset = You have a new answer file, on variant { $variant }.
workshop-kept-copy = The old one is kept as { $copy }.
workshop-next-commit = Next: answer the hypothesis, then `neurona workshop commit { $id }`.
workshop-next-run = Next: `neurona workshop run { $id }`, once the experiments are as you want them.
workshop-next-open = Next: answer the results that need no test set, then `neurona workshop open-test { $id }`.
workshop-next-check = Next: fill in the results and the conclusion, then `neurona check { $id }`.

check-watching = Waiting for changes. Ctrl-C stops.

report-score = { $score } of { $max } points
report-score-so-far = { $score } of { $max } points, and { $later } more are marked later
report-total = In all: { $score }
report-method = Method
report-right = Right
report-partial = Partly right
report-wrong = Wrong
report-refuted = Refuted
report-pending = Not marked yet
report-later = To be marked later
report-share = { $score } of { $max }
report-missed = Look again at { $entry }.
report-used = Variant { $variant } · { $attempts ->
        [one] 1 attempt
       *[other] { $attempts } attempts
    } · { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }{ $solution ->
        [yes] {" "}· solution seen
       *[no] {""}
    }

submit-hosted-path = On this server your work goes straight to your instructor.
    .remedy = Run `neurona submit` without `-o`.
submit-no-inbox = This server has no folder to hand work in to.
    .remedy = Tell your instructor, who sets one with `--inbox DIR`. Your answers are saved.
submit-handed-in = Your work is handed in. Handing in again replaces it.
submit-written = Your work is in { $path }. That is the file to hand in.
submit-anonymous = It carries no student id. If your instructor needs one, submit again with `--student ID`.
submit-complete = Everything is answered.
submit-unfinished = Still to do:
submit-not-committed = no hypothesis committed
submit-not-run = experiments not run
submit-not-opened = test set not opened
submit-unanswered = unanswered: { $paths }
workshop-settings-restored = The settings are back as they were when you opened the test set.
workshop-run-unconfirmed = The settings have changed since you opened the test set, and running them loses the points for the test.
    .remedy = Put them back, or go ahead with `--yes`.
