chart-more = … and { $count } more
chart-says-chosen-row = Highlighted: { $cells }.
