key-open = open
key-choose = choose
key-back = back
key-map = map
key-glossary = glossary
key-lab = lab
key-search = search
key-search-explained = search the whole course

map-lessons = Lessons
map-workshop = Workshop
map-welcome = **Welcome.** Every network here trains for real, on this machine. Press **Enter** to begin. The line at the bottom always lists the keys.

    Pulsa **L** para español.
map-empty = This course has no lessons or exercises yet.
map-optional = You can skip this lesson if you know it already.
map-after = Best done after “{ $lesson }”.
map-score = Your best mark: { $best } of { $maximum }.
map-percent = { $percent }% done
map-lab = experiment freely in the lab

glossary-title = Glossary
glossary-nearby = In this step
glossary-all = All terms
glossary-lesson = Introduced in “{ $lesson }”.
glossary-empty = This course has no glossary.

search-title = Search
search-prompt = Type a word or two to search the lessons, the exercises and the glossary.
search-nothing = Nothing has all of those words. Try fewer, or shorter ones.
search-found = { $count } found

lesson-step = step
lesson-step-explained = the previous or next step
lesson-finish = finish
lesson-reset = reset
lesson-reset-explained = put the knobs back, or start the step again
lesson-scroll = scroll
lesson-training = training…
lesson-cannot-show = This cannot be shown
lesson-press-reset = Press r to put the knobs back.
lesson-claims-broken = The text no longer holds with these settings. r resets them.
lesson-lab = take this step's run into the lab
lesson-lab-several = take one of its runs there: { $runs }
lesson-no-run-for-lab = There is no run here to take to the lab.
lesson-finished = { $left ->
        [0] You have finished “{ $lesson }”.
        [one] One step of “{ $lesson }” is still open. Enter takes you to it.
       *[other] { $left } steps of “{ $lesson }” are still open. Enter takes you to the first.
    }

question-label = Question.
question-predict = Predict.
question-answer = answer
question-choose-explained = choose an answer (or press its number)
question-tick = tick
question-skip = skip
question-skip-explained = skip the question and see its answer
question-try-again = Not quite. Try again.

knobs-focus = knobs
knobs-focus-explained = take hold of the knobs
knobs-turn = turn
knobs-turn-current = turn the current knob
knobs-pick = knob
knobs-leave = done
knobs-caption = Tab to move these
knobs-caption-focused = ←→ turn, Tab when done

pad-draw = draw
pad-move = move
pad-diagonals = move diagonally
pad-lift = lift pen
pad-lower = lower pen
pad-clear = clear

playback-play = play
playback-pause = pause
playback-move = go back or forward in the run
playback-move-by-one = the same, one at a time
playback-move-to-ends = go to its start or its end
playback-unit-epoch = epoch
playback-unit-row = row
playback-epoch = epoch { $epoch } of { $last }
playback-row = row { $row } of { $last }
playback-kept = kept epoch { $epoch } of { $last }
playback-finished = { $last ->
        [one] after 1 epoch
       *[other] after { $last } epochs
    }

seal-status-sealed = test: sealed
seal-status-opened = test: opened
seal-status-spent = test: spent
seal-key = open the test set, or see its figures
seal-confirm = A test set is opened once, for a finished model. Any change after that spends it.
seal-press-again = Press t again to open it.
lesson-no-test = This step has no test set.
seal-figures = Test accuracy { $accuracy }: { $errors } wrong of { $rows }.
seal-loss = Test loss { $loss } on { $rows } rows.
seal-why-spent = The model changed after this test was opened, so it is spent: its figures are no longer independent.
seal-same-rows = You opened a test on these same rows under another split, so this one is not fresh.
