grade-newer-file = This file was written by a newer version of Neurona, and was left as it is.
    .remedy = Update Neurona to open it.
grade-not-committed = The hypothesis is not committed yet, and nothing runs before that.
    .remedy = Answer its questions, then commit it.
grade-foreign-variant = This attempt was committed on variant { $variant }, and this student's is { $own }.
    .remedy = Use the id that you committed with, or start a new attempt.
grade-not-run = The experiments have not run as they now stand.
    .remedy = Run them first.
grade-cancelled = Marking was stopped.
grade-key-does-not-fit = `{ $key }` gives no answer that this question could take.
    .remedy = It must give one of the choices' ids, or a finite number for each entry.
grade-no-solution = This copy of the course has no solution to `{ $exercise }`.
    .remedy = Hints are still available. Your instructor has the solution.
solution-reasoning = This is the solution's prediction.

design-not-allowed = “{ $typed }” is not allowed here.
    .remedy = This setting takes: { $allowed }.
design-over-epochs = { $asked } epochs are over this exercise's budget of { $most }.
    .remedy = Ask for fewer.
design-over-parameters = A model of { $asked } parameters is over this exercise's budget of { $most }.
    .remedy = Use fewer or narrower layers.
design-repeats = Runs can be repeated from 1 to { $most } times.
    .remedy = Give a list of that length.

answers-other-exercise = These are answers to `{ $other }`, not to `{ $exercise }`.
    .remedy = Move the file to its own place, or start this exercise again with `neurona workshop reset { $exercise }`.
answers-not-a-section = This must be a heading, with its answers on the lines below it.
    .remedy = Write each on a line of its own, indented, as in `{ $key }: …`, with a space after the colon.
answers-misplaced-key = `{ $key }` belongs under `{ $section }`.
    .remedy = Move it there, and indent it like the lines around it.
answers-alias = An answer that starts with `*` is read as a reference to another.
    .remedy = Write the answer out, in quotes if it starts with `*`.
answers-cannot-edit = This answer cannot be written into the file as it is laid out, so the file was left as it was.
    .remedy = Put each answer on a line of its own, as `key: value`.

file-hypothesis =
    1. HYPOTHESIS. Type each answer after its colon and a space. Put long text on indented lines below `reasoning: |`. Your own comments are kept. When you are done:
      neurona workshop commit { $id }
file-experiments =
    2. EXPERIMENTS. To run them and see the charts:
      neurona workshop run { $id }
file-results = 3. RESULTS. Report what you found.
file-results-with-test =
    3. RESULTS. Report what you found. When you come to the test set:
      neurona workshop open-test { $id }
file-conclusion =
    4. CONCLUSION. Then, for your marks:
      neurona check { $id }

marks-committed = The hypothesis was committed first, and left as it was
marks-ran-first = Something ran before the hypothesis was committed. A new attempt starts afresh.
marks-changed = `{ $key }` is no longer what you committed, which was “{ $committed }”. Put it back: a refuted hypothesis loses nothing.
marks-did-not-hold = This prediction did not hold.
marks-verdict = The verdict on the hypothesis matches the results
marks-verdict-first = Say first whether your hypothesis was supported or refuted.
marks-verdict-wrong = Hold each prediction that you committed against the results. If even one failed, the hypothesis was refuted, and saying so earns the points.
marks-later = Answered. Reasons and worked answers are marked later, against the full course.
marks-first-reason = In a marked course the first confirmed reason is the one scored. Yours was “{ $confirmed }”.
marks-frozen = In a marked course, nothing entered after seeing the solution earns points. These marks are for the work as it stood then.
marks-open-test-first = This needs the test set, which is still sealed.
marks-no-key = This cannot be worked out from your runs and answers as they stand. Look for a blank answer, or a run that diverged or stopped too soon.
marks-snapshot-disagrees = The replay and the course's snapshot disagree here. That is the course's fault, so you lose nothing. Please tell its author.
marks-choice-missing = At least one right choice is not ticked.
marks-not-your-runs = This does not match what your own runs give.
marks-not-worked-out = This is not what the arithmetic gives.
marks-not-reported = `{ $key }` is not reported in full.
marks-unequal = The runs differ in { $keys }.
marks-nothing-varied = The runs are the same experiment, so there is nothing to compare.
marks-several-varied = Several things changed at once: { $keys }. No result can be put down to any one of them.
marks-other-varied = The runs differ in { $key }, and this exercise is about { $factors }.
marks-test-last = The test set was opened last, and nothing changed afterwards
marks-test-early = The test set was opened before the runs and choices were settled, so it may have guided them. A new attempt brings a fresh one.
marks-test-spent = A setting or a choice changed after the test set was opened, so its figures are no longer independent. A new attempt brings a fresh one.

submission-empty = The file is empty.
    .remedy = Ask the student to run `neurona submit` again.
submission-truncated = The file ends too soon, as after an interrupted upload.
    .remedy = Ask the student to send it again.
submission-foreign = This is not a Neurona submission ({ $detail }).
    .remedy = Ask the student for the file that `neurona submit` writes.
submission-other-course = This submission is for the course `{ $theirs }`, not `{ $ours }`.
    .remedy = Grade it against that course, with `--course`.
submission-no-student = This submission names no student, and a marked course needs one.
    .remedy = Ask for it again, made with `--student ID`.
submission-other-version = It was made on another version of the course, and is marked against this one.
submission-unknown-exercise = It has answers to `{ $id }`, which this course does not have. They were not marked.
