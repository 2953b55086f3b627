data-part = { $part ->
    [train] training
    [validation] validation
   *[test] test
}
data-out-of-range = `{ $name }` must be from { $least } to { $most }.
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
data-all-dropped = Only { $kept } of the { $rows } rows have no gap, and none of them is in { $part }. { $gaps }
    .remedy = Remove `missing: drop`, or list the columns with most gaps in `data.ignore`.
data-label-for-pictures = This is a folder of pictures, whose labels are the names of its folders.
    .remedy = Leave the label out.

data-column-kind = { $kind ->
    [number] number
    [date] date
    [text] text
   *[empty] empty
}
data-reason = { $reason ->
    [ignored] switched off
    [not_chosen] not chosen
    [identifier] an id
    [row_numbers] row numbers
    [free_text] free text
    [empty] empty
    [copy_of_label] copies the label
    [ambiguous_dates] ambiguous dates
   *[splits_rows] splits the rows
}
data-list = { $others } and { $last }
data-list-more = { $count } more
data-note-left-out = { $count ->
    [one] The column { $names } was left out because { $reason ->
        [identifier] it looks like an id.
        [row_numbers] it only numbers the rows.
        [free_text] it is text with too many different values.
        [empty] it is empty.
        [copy_of_label] it is a copy of the label.
       *[ambiguous_dates] its dates do not show whether the day or the month comes first. Write them as 2024-01-31.
    }
   *[other] The columns { $names } were left out because { $reason ->
        [identifier] they look like ids.
        [row_numbers] they only number the rows.
        [free_text] they are text with too many different values.
        [empty] they are empty.
        [copy_of_label] they are copies of the label.
       *[ambiguous_dates] their dates do not show whether the day or the month comes first. Write them as 2024-01-31.
    }
}
data-note-gaps = There are gaps in { $names }.
data-note-gaps-filled = There are gaps in { $names }. Each is marked as missing, and a number takes the training median.
data-note-unlabelled = { $rows ->
    [one] One row was left out because it has no label.
   *[other] { $rows } rows were left out because they have no label.
}
data-note-rare = { $count ->
    [one] The class { $names } has fewer than three rows, so it is only used for training. Check that it is not a misspelling.
   *[other] The classes { $names } have fewer than three rows each, so they are only used for training. Check that they are not misspellings.
}
data-note-skipped = { $count ->
    [one] One file was skipped because it is not a picture that can be read ({ $endings }).
   *[other] { $count } files were skipped because they are not pictures that can be read ({ $endings }).
}
data-note-no-header = The first row looks like data, so the columns go by their numbers. If it holds their names, write `header: true`.
data-note-doubtful-header = The first row is taken for the names of the columns, although it looks partly like data. If it is data, write `header: false`.
data-note-version-1 = The data is read as the first release read it, because of the experiment's `version: 1` or the course's `format: 1`.
data-rows-left-out = { $rows ->
    [one] One row was left out because a value is missing.
   *[other] { $rows } rows were left out because values are missing.
}

csv-not-text = This is not a text file. It may be a spreadsheet in an old format.
    .remedy = Open it and save it as CSV or .xlsx.
csv-bad-gzip = This gzip file cannot be unpacked ({ $detail }).
    .remedy = Download or compress it again.
csv-bad-workbook = This is not an Excel workbook that can be read ({ $detail }).
    .remedy = If it is a zip archive, unpack it. Otherwise open it and save it as CSV or .xlsx.
csv-unpacks-too-large = Unpacked, this file passes the limit of { $megabytes } MB.
    .remedy = Use a sample of its rows.
csv-empty = The file is empty.
    .remedy = It needs a line of column names, and then a line for each row.
csv-no-header = No line of column names was found.
    .remedy = Add one above the rows, or write `header: false` in `data`.
csv-no-rows = There are no rows under the column names.
    .remedy = Add a line for each row.
csv-too-many-columns = There are more columns than the limit of { $limit }, or their names take more than 1 MB.
    .remedy = Keep fewer, and check that each row is on a line of its own.
csv-no-column = There is no column `{ $name }`.
csv-no-column-number = There is no column `{ $name }`, and the first row is taken for data, not for names.
    .remedy = Give the column's number, from 1 to { $columns }. If that row does hold names, write `header: true` in `data`.
csv-column-twice = Two columns are called `{ $name }`.
    .remedy = Rename one of them.
csv-unnamed-column = This cell is in a column that has no name.
    .remedy = Name the column, or list the ones to use in `data.columns`.
csv-unclosed-quote = A quotation mark opens in this row and never closes.
    .remedy = Close it or remove it.
csv-too-many-cells = This row has more cells than the table has columns ({ $columns }).
    .remedy = If a value holds the separator, as a decimal comma may, put it in quotes or save the file with semicolons.
csv-too-few-cells = This row has fewer cells than the table has columns ({ $columns }).
    .remedy = Write NA where a value is missing, and put quotes around a value that has spaces.
csv-not-a-date = `{ $cell }` is not a date like the others in the column `{ $column }`.
    .remedy = Correct it, or write NA if the date is missing.
csv-not-a-number = `{ $cell }` is not a number, and the column `{ $column }` holds numbers.
    .remedy = Correct it, write NA if the value is missing, or list the column in `data.ignore`.
csv-number-too-large = `{ $cell }`, in the column `{ $column }`, is past the limit of 3e38.
    .remedy = Correct it, or use larger units.
csv-mixed-marks = `{ $cell }` has a different decimal mark from the other numbers, in the column `{ $column }`.
    .remedy = Use points throughout, or commas throughout.
csv-ambiguous-number = `{ $cell }`, in the column `{ $column }`, is ambiguous: its mark could start the decimals or separate the thousands.
    .remedy = If it separates thousands, remove it. If it starts decimals, add a 0 to the end of one such value.
csv-look-alike = `{ $first }` and `{ $second }`, in the column `{ $column }`, are almost alike, so they may or may not be the same.
    .remedy = Write them alike, or give them clearly different names.
csv-too-varied = The column `{ $column }` has more than { $limit } different values, which are too many for categories or classes.
    .remedy = Use another column, or group its values.
csv-id = The column `{ $column }` looks like an id, from which a model would learn nothing that holds for new rows.
    .remedy = List it in `data.ignore`.
csv-all-left-out = No column is left to learn from. { $reasons }
    .remedy = Name the ones to use in `data.columns`, and take them out of `data.ignore`.
csv-label-is-feature = `{ $column }` is the label, so it cannot also be a feature.
    .remedy = Remove it from `data.columns`.
csv-no-features = The label is the only column.
    .remedy = Add columns to learn from, separated by commas, semicolons or tabs.
csv-no-whole-rows = No row has all that it needs. The column with most gaps is `{ $column }` ({ $gaps }).
    .remedy = Fill it in, or use other columns.
csv-one-class = Every row has the same `{ $column }`: `{ $class }`.
    .remedy = A model needs rows of at least two classes.
csv-which-task = The column `{ $column }` holds many different whole numbers, which could be classes or a quantity.
    .remedy = Add `task: regression` or `task: classification` to `data`.
csv-more-features = The file has more numbered columns than the { $width } that the model takes.
    .remedy = Check that the rows and the model belong together.
csv-headerless-width = The file has { $found } columns, and the one that the model was trained on had { $width }.
    .remedy = Give the same columns in the same order, with or without the label.
csv-pixel-range = This pixel is { $pixel }, and the model takes intensities from 0 to { $brightest }.
    .remedy = Give the pixels in that range, unscaled: the model scales them itself.

images-not-a-folder = This is a file, and a folder is needed.
    .remedy = Name the folder that holds a folder of pictures for each class.
images-class-count = Folders here with { $least } or more pictures: { $count }. From 2 to { $limit } are needed.
    .remedy = Keep a folder of PNG, JPEG, WebP, BMP or PGM files for each class. `data.min_per_class` leaves the small ones out.
images-too-large = This picture would pass the limit of 192 MB once decoded.
    .remedy = Make it smaller.
images-unreadable = This picture cannot be read ({ $detail }).
    .remedy = Save it again as PNG, JPEG, WebP, BMP or PGM, or remove it.

predict-flag-missing = { $column } is missing
predict-flag-unseen = { $column } has a category unseen in training
predict-flag-far = { $column } is far outside the training range
predict-rows-flagged = { $rows ->
    [one] One row has a gap or a value unlike those in training. The column `flags` says which.
   *[other] { $rows } rows have gaps or values unlike those in training. The column `flags` says which.
}
predict-rows-blank = { $rows ->
    [one] One row has a gap that this model cannot fill, so its prediction is blank.
   *[other] { $rows } rows have gaps that this model cannot fill, so their predictions are blank.
}
predict-overflow = Some values are so large that the model's arithmetic overflows.
    .remedy = Check that they are in the units that it was trained on.
predict-not-for-pictures = This model was not trained on picture files.
    .remedy = Give it a CSV file with the columns that it was trained on.
predict-no-pictures = There are no pictures in this folder.
    .remedy = Name a folder of PNG, JPEG, WebP, BMP or PGM files.
