data-group-and-time = Rows can be split by group or by time, but not by both.
    .remedy = Remove `group` or `time`.
data-folds-and-time = Folds would train on rows that come after those that they are scored on.
    .remedy = Remove `folds`, and the latest rows before the test will validate.
data-folds-and-folder = These pictures have their own folder for validation, so there are no folds to cut.
    .remedy = Remove `split.folds`.
data-fold-without-folds = `fold` picks one of the folds, and there are none.
    .remedy = Say how many there are, as in `folds: 5`.
data-too-many-folds = There are { $folds } folds, and only { $most } rows or groups to fill them.
    .remedy = Use fewer folds.
data-split-needs-table = Only the rows of a table can be split by one of its columns.
    .remedy = Remove this key, or use data of kind `csv`.
data-time-is-text = `{ $column }` holds words, so it cannot say which rows come last.
    .remedy = Name a column of numbers or of dates, such as 2024-01-31.
data-too-few-values = `{ $column }` has too few different values to leave any rows for training.
    .remedy = Split by another column, or hold out smaller shares.
data-no-test-rows = This holds no labelled rows to test on.
    .remedy = Name a file with the label's column, or a folder of class folders. For rows without labels, use `neurona predict`.
images-unknown-class = The training pictures have no class called `{ $class }`.

run-folds = Cross-validation, { $folds } folds
run-folds-mean = mean
run-folds-deviation = deviation
run-folds-range = range
run-folds-baseline = baseline
run-folds-first = The other figures here are those of the first fold.

export-sixteen-bits = Sixteen bits become eight.
