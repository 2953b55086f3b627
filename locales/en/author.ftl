lint-found = { $problems ->
        [0] No problems
        [one] 1 problem
       *[other] { $problems } problems
    }
lint-checked = Checked { $course }. Lessons: { $lessons }, steps: { $steps }, claims: { $claims }, exercises: { $exercises }, variants: { $variants }.
lint-unlisted = lessons/course.yaml does not list `{ $id }`, so no student will see it.
    .remedy = Add it to `{ $list }` there, or remove it.
lint-sealed-remedy = Name the run in this step's `open_test`. With a `reveal`, the test opens only there.
lint-text-cut = At 80×24 the text ({ $language }) is too long by { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
    .remedy = Shorten it, or move a part of it to another step or question.
lint-text-cut-settled = Once the question is answered, the text ({ $language }) is too long for 80×24 by { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
    .remedy = Shorten the text, the longest feedback or `explain`.
lint-charts-cut = At 80×24 the charts do not fit with the text ({ $language }).
    .remedy = Show fewer or smaller ones, or shorten the text.
lint-no-right-choice = No choice is right.
    .remedy = Give one `right: true`, or correct the expression that decides it.
lint-no-feedback = This choice is wrong, and has no feedback.
    .remedy = Add `feedback` that answers the misconception behind it.
lint-repeated-choice = Two choices read `{ $text }`.
    .remedy = Change or remove one.
lint-answer-untypable = The answer is { $answer }, and typing that is not accepted.
    .remedy = Make it a finite number, or ask for other `decimals`.
lint-slip-is-right = This slip gives { $value }, which is the right answer.
    .remedy = Change the question's numbers, or ask for more `decimals`.
lint-goal-met = The goal is met before any knob moves.
    .remedy = Ask for more, or start further away with `set`.
lint-goal-unsolved = This solution does not meet the goal.
    .remedy = Find knob settings that do, or ask for less.
lint-goal-no-knob = No knob of this step moves `{ $name }`.
lint-goal-no-stop = The knob for `{ $name }` has no stop at { $value }.
    .remedy = Use one of its stops, or add this one to its `values`.
lint-knob-breaks = With this knob at { $value }, `{ $key }` fails: { $cause }
    .remedy = Give the knob other `values`, or write the step so that it holds at every stop.
lint-untranslated = This text is missing in `{ $language }`.
    .remedy = Add `{ $language }:` with its translation.
lint-one-language = This text is one string, and the course has two languages.
    .remedy = Write it as `{"{"}en: …, es: …{"}"}`. If it is a name or a formula, give both the same.
lint-latex = `{ $latex }` is LaTeX, which a terminal shows as it is written.
    .remedy = Write the formula in Unicode, such as ŷ = σ(w·x + b).
lint-hash = A `#` after a space starts a comment, so the text loses `{ $lost }`.
    .remedy = Put the text in quotes. If it is a comment, put a space after the `#`.
lint-number = YAML reads `{ $written }` as a number, so it shows as `{ $shown }`.
    .remedy = Put it in quotes.

yaml-empty = The file is empty.
    .remedy = Write its keys, one a line, as `key: value`.
yaml-fence = Line { $line } is a Markdown fence (```), which is not YAML.
    .remedy = Delete the lines that start with three backticks.
yaml-no-break-space = Line { $line } has a no-break space after its key or in its indentation, as pasted text often does.
    .remedy = Delete the spaces there and type them again.
yaml-comma = Inside `{"{"}…{"}"}` a comma ends plain text, so `{ $rest }` is read as a key.
    .remedy = Put the whole text in quotes.
yaml-reserved = YAML does not read a value that starts with `*`, `@`, `%` or a backtick as text.
    .remedy = Put the value in quotes.
yaml-bracket = A value that starts with a bracket is read as a list, not as text.
    .remedy = Put the value in quotes.
yaml-braces-in-brackets = Inside `{"{"}…{"}"}` or `[…]`, plain text cannot hold `{"{{"}`.
    .remedy = Put that text in quotes.

lint-folder = the course in `{ $folder }`
lint-built-in = the built-in course
lint-no-solution = This exercise has no solution.yaml, so nothing shows that it can be solved.
    .remedy = Write one beside this file, with a hypothesis and the settings to run.
lint-solution-short = The solution earns { $score } of { $most } on `{ $check }`. { $why }
    .remedy = Correct solution.yaml, or the key or rule that it fails.
lint-unanswered = The solution gives no readable answer to `{ $path }`.
    .remedy = Write one as a student would type it.
lint-blank-scores = A blank answer file earns points on `{ $check }`.
    .remedy = Make that check depend on something that the student does.
lint-variants = { $count ->
        [one] This is on variant { $variants }.
       *[other] This is on variants { $variants }.
    }
lint-no-snapshot = A question has `snapshot: true`, and there is no expected.snap.
    .remedy = Run `neurona course bless`.
lint-stale-snapshot = From this line on, the snapshot is not what the exercise gives now.
    .remedy = If you meant to change the outputs, run `neurona course bless`.

author-exists = This file exists already, so nothing was written.
    .remedy = Name another folder, or move this file away.
author-is-packed = This is a students' copy, which has no solutions or answer keys.
    .remedy = Use the full course that it was packed from.
author-built-in = The built-in course cannot be changed.
    .remedy = Name a course's folder. `neurona course new DIR --built-in` makes a copy of this one.
new-done = Open it with `neurona course preview { $folder }`, edit its files, and check it with `neurona course lint { $folder }`.
bless-done = { $count ->
        [0] Every snapshot is up to date.
        [one] Updated 1 snapshot.
       *[other] Updated { $count } snapshots.
    }
pack-not-empty = This folder is not empty, and students would get whatever is in it.
    .remedy = Name a new folder last: `neurona course pack COURSE NEW-FOLDER`.
pack-own-file-as-data = A run reads one of the course's own files as data, so packing would hand it out whole.
    .remedy = Point `data.path` at a file that holds only data.
pack-practice = This is a practice course, so students may retry their reasons freely.
    .remedy = If it counts for marks, set `mode: marked` and pack it again.
pack-public = `{ $id }` shares answers with Neurona's own `{ $original }`, whose solution is in every copy of the program.
    .remedy = Change its questions and keys before it counts for marks.
pack-warning = Warning: { $problem }
pack-done = The students' copy of “{ $title }” is in { $folder }. They open it with `neurona --course FOLDER`. Grade against the full course.
sample-short = The solution does not earn full marks on variant { $variant }.
    .remedy = Run `neurona course lint` to see why.
sample-done = { $students ->
        [one] Wrote 1 submission
       *[other] Wrote { $students } submissions
    } for “{ $title }” to { $folder }.
preview-status = preview
preview-waiting = Mend the file and save it, and the preview carries on.
preview-lint = { $problems ->
        [one] Lint, line { $line }: { $cause }
       *[other] Lint finds { $problems } problems. Line { $line }: { $cause }
    }
transcript-solution = One solution: { $knobs }
lint-guess = { $guess ->
    [longest] the longest choice
    [first] the first choice
    [middle] the middle choice
    [last] the last choice
   *[everybox] every box
    }
lint-share = { $points } of { $most } points ({ $percent }%)
lint-shortcuts = { $name }: a guesser earns { $guessed }. Copied results and conclusions earn { $copied }.
lint-best-guess = The best guess is { $guess }.
lint-unvarying = The same on every variant tried: { $paths }.
lint-cue = { $path } is always answered by { $guess }.
lint-all-exercises = In all
