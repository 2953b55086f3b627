data-part = { $part ->
    [train] training
    [validation] validation
   *[test] test
}
data-out-of-range = This must be from { $least } to { $most }.
    .remedy = Choose a value in that range.
data-too-many-rows = There are more rows than the limit of { $limit }.
    .remedy = Use a sample of them.
data-too-wide = A row would have { $width } numbers, and the limit is { $limit }.
    .remedy = Choose fewer columns with `data.columns`.
data-too-many-values = { $rows } rows of { $width } numbers pass the limit of { $limit } numbers in all.
    .remedy = Use fewer rows, fewer columns or smaller pictures.
data-path-outside = This path leads outside the course's folder.
    .remedy = Name a file inside the course, relative to its folder.
data-no-files-here = Data cannot be read from files here.
    .remedy = Use a built-in kind, such as `moons`, or run the experiment's file with `neurona run`.
data-unknown-feature = `{ $feature }` is not a feature. They are written like x1, x1^2, x1*x2 and sin(x1).
data-empty-list = This list is empty.
    .remedy = Name at least one, or remove the key.
data-listed-twice = `{ $name }` is listed twice.
    .remedy = Keep one of the two.
data-iris-species = For Iris this is a list of at least two species.
    .remedy = Write, for example, `[versicolor, virginica]`.
data-table-empty = A table needs at least one row, with at least one number.
    .remedy = Write, for example, `x: [[0, 1], [1, 1]]` and `y: [0, 1]`.
data-table-ragged = This row is not as long as the first, which has { $width }.
    .remedy = Give every row the same number of features.
data-table-labels = The rows in `x` ({ $rows }) and the labels in `y` ({ $labels }) differ in number.
    .remedy = Give one label for each row.
data-table-class = A class must be a whole number from 0 to { $last }.
    .remedy = Correct it, or add `task: regression` if the labels are quantities.
data-no-training-rows = Splitting { $rows } rows this way leaves none for training.
    .remedy = Use more rows, smaller shares, or `split: none`.
data-class-too-small = The class `{ $class }` is too small to split: it has { $rows ->
        [one] one row
       *[other] { $rows } rows
    }.
    .remedy = Check whether it is a misspelling of another class. If not, add rows to it, remove it, or use `split: none`.
data-part-too-small = This split leaves a part with fewer rows ({ $rows }) than there are classes ({ $classes }).
    .remedy = Use more rows, other shares, or `split: none`.
data-rows-left-out = { $rows ->
    [one] One row was left out because a value is missing.
   *[other] { $rows } rows were left out because values are missing.
}
