form-marks = Marks
form-variant = variant { $variant }
form-more-charts = z: { $count } more
form-training = Training…
form-marking = Replaying your experiments…
form-redesign = To change a setting and run again, go back one page.
form-unvaried = Nothing is changed yet. Have a look, then press Enter to make your change.
form-rules = Your method is marked on:

form-commit = **Commit this hypothesis?** It goes into your journal and cannot change afterwards. Being wrong is fine: what counts is owning up to it at the end.
form-committed = This hypothesis is committed.
form-restore = Your answer file no longer says what you committed. Enter puts it back.
form-locked = You committed this, so it stays until you start a new attempt.
form-open-test = **Open the test set?**

    It gives an independent figure only once. Your experiments and your choices should be final: if you change them after looking, the test has helped to choose them, and you lose the points for it.
form-test-is-open = The test set is open. Its figures are beside the next questions.
form-test-warning = The test set is open, so changing this now spends it.
form-confirm-reasons = **Ready for your marks?**

    This course is marked. Getting your marks confirms the reasons that you have chosen, and those are the ones scored. Go back if you want to think again.
form-who-are-you = **What is your student id?**

    This course is marked, and the id picks your variant of each exercise. Type it as your instructor has it.
form-broken = Your answers cannot be read. Nothing has been changed or lost.

form-sure-solution = **Show the solution?** Your journal will record that you saw it.
form-sure-solution-marked = **Show the solution?** This course is marked: nothing that you enter in this exercise afterwards earns points, even in a new attempt.
form-sure-reset = **Start a new attempt?** You get empty forms and, if you had committed a hypothesis, the next variant. A copy of your answers is kept, and your journal keeps both attempts. The latest attempt is the one handed in.
form-sure-submit = **Write the file to hand in?** It holds your answers and journals for every exercise, and goes in the folder where you started Neurona.
form-sure-hand-in = **Hand in your work?** Your answers and journals for every exercise go to your instructor. You can hand in again later.
form-sure-run = **Run this after opening the test set?** The test will no longer be independent, and you lose the points for it in this attempt. If you say no, the settings go back to those that were tested.

form-commit-first = Nothing runs until you commit the hypothesis. Enter commits it.
form-run-first = Run the experiments to go on: Enter, on the last setting if there are any.
form-open-first = The next questions need the test set. Enter opens it.
form-answer-first = Type an answer, or press → to skip it for now.
form-tick-first = Tick at least one with Space, or press → to skip it for now.
form-fill-every-entry = Give one value in each row, or press Esc and then → to skip it for now.

form-key-move = move
form-key-tick = tick
form-key-turn = change
form-key-type = edit
form-key-stop-typing = stop typing
form-key-page = page
form-key-next = continue
form-key-next-field = next row
form-key-choose = choose
form-key-commit = commit
form-key-redesign = make your change
form-key-run = run
form-key-open = open the test
form-key-check = get my marks
form-key-mend = go and fix
form-key-finish = finish
form-key-go-ahead = yes, go ahead
form-key-cancel = no, go back
form-key-back = back
form-key-map = map
form-key-hint = hint
form-key-hint-explained = a hint for this stage; your journal counts them
form-key-another-hint = another hint
form-key-solution = solution
form-key-submit = hand in
form-key-submit-explained = hand in your work on every exercise
form-key-reset = retry
form-key-reset-explained = start a new attempt, keeping a copy of this one
form-key-edit = editor
form-key-edit-explained = open the answer file in your editor
form-too-long = An answer can have at most { $limit } characters, so the rest was left out.
