stage-hypothesis = Hypothesis
stage-experiments = Experiments
stage-results = Results
stage-conclusion = Conclusion
ask-reasoning = Why do you expect that? Say it in your own words.
ask-verdict = Did every prediction hold? If not, say refuted: that costs nothing.
ask-notes = What does this show, and what does it not? This is for your instructor, and is not scored.
word-yes = Yes
word-no = No
word-lower = Lower
word-same = Same
word-higher = Higher
word-supported = Supported
word-refuted = Refuted

exercise-count = An exercise has from 1 to { $most } variants.
    .remedy = Give a count in that range.
exercise-vary = `{ $key }` is not a whole number written in `base`.
    .remedy = Write the first variant's seed there.
exercise-empty-pick = A name to pick has no values.
    .remedy = List at least one for each name.
exercise-many-runs = An exercise has at most { $most } runs.
    .remedy = Use `repeat` for runs that differ in one setting.
exercise-one-repeat = Runs are repeated over one setting only.
    .remedy = Keep one key under `repeat`.
exercise-bad-name = `{ $name }` cannot be used as a name.
    .remedy = Use lower-case letters, digits and `_`, starting with a letter.
exercise-reserved = The name `{ $name }` already has a meaning in every exercise.
    .remedy = Choose another.
exercise-unknown = Nothing called `{ $name }` can be used here.
exercise-test-without-runs = There is no test set to open, because there are no runs.
    .remedy = Add a run, or remove `open_test`.
exercise-does-not-apply = `{ $key }` does not apply to this question.
    .remedy = { $key ->
        [choices] Choices go with `answer: choice` or `answer: choices`.
        [entries] Only a number, a proportion or an integer can have entries.
        [distinct] It needs `entries`.
        [widest] It needs `answer: range`.
        [outcome] Only a prediction has an outcome. Elsewhere use `measured` or `worked`.
        [accept] It needs `outcome`, `measured` or `worked` beside it.
        [snapshot] It needs a numeric answer with `measured` or `worked`.
        [after_test] It needs `open_test` under `experiments`.
        [points] Points need a key to mark against, and free text is never scored.
       *[other] A prediction takes `outcome` instead, and free text takes no key.
    }
exercise-two-keys = This question has more than one key.
    .remedy = Keep one of `outcome`, `measured`, `worked` and `right` choices.
exercise-few-choices = A question with choices needs at least two.
    .remedy = Add them under `choices`, as `a:`, `b:` and so on.
exercise-decimals = At most { $most } decimals can be asked for.
    .remedy = Ask for fewer.
exercise-points = Points go from 0 to { $most }.
    .remedy = Give a number in that range.
exercise-one-rule = A rule has exactly one of `varies`, `equal`, `reports` and `holds`.
    .remedy = Make a rule for each.
exercise-snapshot-damaged = This is not a line of a snapshot.
    .remedy = Write the file anew with `neurona course bless`.
