lint-found = { $problems ->
        [0] No problems.
        [one] 1 problem.
       *[other] { $problems } problems.
    }
lint-checked = Lessons checked: { $lessons }. Steps: { $steps }. Claims: { $claims }.
lint-unlisted = lessons/course.yaml does not list `{ $id }`, so no student will see it.
    .remedy = Add it to `{ $list }` there, or remove it.
lint-sealed-remedy = Name the run in this step's `open_test`. With a `reveal`, the test opens only there.
lint-text-cut = At 80×24 the text ({ $language }) is too long by { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
    .remedy = Shorten it, or split the step in two.
lint-text-cut-settled = Once the question is answered, the text ({ $language }) is too long for 80×24 by { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
    .remedy = Shorten the text, the longest feedback or `explain`.
lint-charts-cut = At 80×24 the charts do not fit with the text ({ $language }).
    .remedy = Show fewer or smaller ones, shorten the text, or split the step in two.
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

yaml-comma = Inside `{"{"}…{"}"}` a comma ends plain text, so `{ $rest }` is read as a key.
    .remedy = Put the whole text in quotes.
yaml-reserved = YAML does not read a value that starts with `*`, `@`, `%` or a backtick as text.
    .remedy = Put the value in quotes.
yaml-braces-in-brackets = Inside `{"{"}…{"}"}` or `[…]`, plain text cannot hold `{"{{"}`.
    .remedy = Put that text in quotes.
