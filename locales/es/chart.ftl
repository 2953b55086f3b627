chart-more = … y { $count } más
chart-says-chosen-row = Resaltada: { $cells }.
