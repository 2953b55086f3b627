typed-blank = Not answered.
typed-not-a-number = “{ $typed }” is not a number. Write one such as 0.97 or 12.
typed-not-whole = “{ $typed }” is not a whole number, and this answer is one.
typed-not-a-proportion = “{ $typed }” is not between 0 and 1. If you mean a percentage, add the % sign.
typed-ambiguous = “{ $typed }” can be read as { $one } or as { $other }. Write the one you mean.
typed-wrong-length = This takes { $wanted } values, and you gave { $found }. If you write decimal commas, put ; between values.
typed-not-a-range = A range has two ends. Write it like this: 10 to 20.
typed-unknown-choice = “{ $typed }” is not one of the choices: { $options }.
typed-only-one = Choose just one.
typed-more-digits = Close, but rounded too far. Give { $decimals ->
        [one] one decimal
       *[other] { $decimals } decimals
    }.
