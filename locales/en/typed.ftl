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
typed-too-wide = So wide a range predicts too little. Its ends may be at most { $widest } apart.
typed-too-long = This answer can have at most { $most } characters. Shorten it and try again.
typed-repeated = Two of these are the same. They must all differ.

expect-integers = { $count ->
        [one] a whole number
       *[other] { $count } whole numbers
    }
expect-numbers = { $count ->
        [one] a number
       *[other] { $count } numbers
    }, to { $decimals ->
        [one] 1 decimal
       *[other] { $decimals } decimals
    }
expect-proportions = { $count ->
        [one] a number
       *[other] { $count } numbers
    } from 0 to 1, to { $decimals ->
        [one] 1 decimal
       *[other] { $decimals } decimals
    }
expect-range = a range, written LOW to HIGH
expect-narrow-range = a range, written LOW to HIGH, at most { $widest } wide
expect-text = free text
expect-choice = choose one
expect-choices = choose all that are right
expect-between = from { $low } to { $high }
expect-like = such as { $example }
