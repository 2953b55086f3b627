scene-unknown-setting = `{ $name }` is not a value of this lesson, nor a setting of one of its runs.
scene-unknown-run = No run called `{ $name }` is defined before this.
scene-false-claim = The claim `{ $claim }` is false.
    .remedy = Change the run, or the text that asserts this.

question-pick-one = Pick one.
question-pick-several = Tick all that are right.
question-type-number = { $decimals ->
        [0] Type a whole number.
        [one] Type it with one decimal.
       *[other] Type it with { $decimals } decimals.
    }
question-more-are-right = Right so far, but there is more to tick.
