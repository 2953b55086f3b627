run-test-opened-before = This test was opened for this model before. Add --open-test to see its figures again.
run-test-spent = This test was opened for another model, so it is spent: its figures would no longer be independent.
run-test-not-noted = The opening of this test could not be noted, so the lab may still call it sealed. { $problem }
run-intervals = A 95% interval says how far a score might move on other rows like these, with the model as it is. For accuracy it is Wilson's interval.
