map-practise = { $count ->
        [0] practise
       *[other] practise { $count }
    }
map-practise-explained = practise on problems with fresh numbers
list-skills = Skills
list-skill-due = { $title } (due)

practice-title = Practice
practice-key = practise
practice-lesson-explained = practise this lesson's skills
practice-next-blank = next blank
practice-next-problem = next problem
practice-drawing = Preparing a problem…
practice-no-skill = This lesson has no skills to practise.
practice-due-heading = Due now
practice-all-due = { $count ->
        [one] The skill that is due
       *[other] All { $count } skills that are due
    }
practice-all-due-about = You get a problem from each in turn, until you have solved one of every skill.
practice-question-about = You missed or skipped this question. A right answer takes it off the list.
practice-nothing-due = Nothing is due. Whatever you miss or skip comes back here.
practice-rules = Solving a problem earns a dot, and the skill comes back after 1, 3 and 7 days for the other three. A miss clears the dots. The mark ! means that it is due.
practice-is-new = You have not practised this yet.
practice-is-due = This skill is at level { $level } of { $top }, and is due now.
practice-waits = This skill is at level { $level } of { $top }, and comes back { $days ->
        [one] within a day
       *[other] in { $days } days
    }.
practice-is-mastered = You have mastered this skill.
practice-of-lesson = Skills mastered: { $mastered } of { $skills }.{ $due ->
        [0] {""}
       *[other] {" "}Due now: { $due }.
    }
practice-solved = You solved it.
practice-missed = You missed something, so a new problem like this will come back.
practice-solution = Worked solution
practice-left-out = What you ticked is right, but you left something out.
practice-carry-on = You can carry on from your own answer.
practice-followed-through = That follows rightly from your earlier answer.
question-order = Type the steps' numbers in the right order.

dialogue-problem = Problem: { $skill }.
dialogue-skills-prompt = Type a skill's number, Enter alone for whatever is due, m for the map, or q to quit:
dialogue-prompt-practise = Enter to go on, or p to practise this lesson's skills.
dialogue-practice-next = Enter for another problem, m for the map, or q to quit:
dialogue-wrong-blanks = Look again at { $blanks }.
dialogue-practice-help = Type one of these, then Enter.

    - An answer. Put semicolons between numbers, and spaces between choices or steps.
    - s: skip this part and hear its answer.
    - a: read the problem again.
    - Nothing: another problem, once this one is over.
    - m: the map, with every lesson and exercise.
    - q: quit. Your progress is saved.

worksheet-origin = Skill `{ $skill }`, seed { $seed }.
worksheet-problem = Problem { $number }
worksheet-key = Key
worksheet-order = Write the steps' numbers in the right order.
worksheet-decimals = { $decimals ->
        [0] Answer in whole numbers.
        [one] Round to 1 decimal.
       *[other] Round to { $decimals } decimals.
    }

skill-unknown = The course has no skill called `{ $id }`.
skill-bad-id = `{ $id }` cannot be a skill's id. Give each skill its own, of up to 64 letters, digits, `-` and `_`
skill-too-many = A course may have at most { $most } skills
skill-part-count = A skill has from 1 to { $most } parts.
    .remedy = Add one under `parts`, or split the skill in two.
skill-too-large = A skill may have at most { $most } of these.
    .remedy = Remove some, or split the skill in two.
skill-part-kind = A part has a `number`, `choices` or an `order`.
    .remedy = Give it exactly one of the three.
skill-blanks = `blanks` and `number` go together, and `offer` goes with `choices` or an `order`.
    .remedy = Name each number that is asked for, as in `blanks: [z]`, and remove the keys that do not apply.
skill-bad-offer = A part offers from 2 to { $most } choices or steps, and no more than it has.
    .remedy = Change `offer`, or the number of choices.
skill-repeated-name = The name `{ $name }` is in use already.
    .remedy = Give this part an id of its own, since later parts find its answer by it.
skill-drawn-path = A skill's `data.path` cannot be an expression.
    .remedy = Write the file's path out, so that `course pack` can find it.
skill-bad-draw = There is nothing to draw from.
    .remedy = Give either a list of `values`, or a rising `range` of [first, last, step] with at most { $most } values.
skill-bad-count = This draw can give from 1 to { $most } values.
    .remedy = Change `count`, or give it more values to draw from.
skill-answer-length = This must be a list of { $count } numbers.
    .remedy = Give one for each of the part's `blanks`.
skill-diagram-weights = This unit needs as many weights as the layer before has units: { $count }.
    .remedy = List them under `weights`, and give the inputs none.
skill-rare-condition = None of { $draws } draws made a problem, most often because this condition failed.
    .remedy = Loosen it, or draw from values that meet it more often.
skill-rare-answer = None of { $draws } draws made a problem, most often because this answer was not finite or lay halfway between two roundings.
    .remedy = Change the values that are drawn, or ask for other `decimals`.
skill-rare-slip = None of { $draws } draws made a problem, most often because this slip was not finite or was too close to the answer or to an earlier slip.
    .remedy = Ask for more `decimals`, or make its value `none` where it does not apply.
skill-rare-choices = None of { $draws } draws made a problem, most often because these choices could not be offered.
    .remedy = There must be a right one and enough wrong ones, and no two may read the same.

lint-checked-skills = Skills: { $skills }, seeds: { $seeds }.
lint-on-seed = This is on the problem that `--seed { $seed }` gives.
lint-slip-unheard = Typing { $value } does not get this slip's feedback.
    .remedy = Ask for more `decimals`, or make the slip a number that the part accepts.
lint-arithmetic = In `{ $line }`, `{ $side }` comes to { $value }.
    .remedy = Write `≈` before a rounded number, and work it out from the numbers as they are printed.
lint-same-answer = This part has the same answer on every seed.
    .remedy = Make it depend on something that is drawn, or add more right choices to its pool.
lint-length-cue = Always picking the longest choice, or always the shortest, is right { $percent }% of the time.
    .remedy = Make the right and the wrong choices alike in length.
