run-test-opened-before = This test was opened for this model before. Add --open-test to see its figures again.
run-test-spent = This test was opened for another model, so it is spent: its figures would no longer be independent.
run-test-not-noted = The opening of this test could not be noted, so the lab may still call it sealed. { $problem }
run-intervals = A 95% interval says how far a score might move on other rows like these, with the model as it is. For accuracy it is Wilson's interval.
run-needs-label = Neurona needs to know which column to predict.
    .remedy = Add --label with a column's name or its number from 1. The columns are: { $columns }.
run-label-needs-table = --label names a column of a table, and this is not a table.
    .remedy = Leave it out. An experiment names its label under `data`.
