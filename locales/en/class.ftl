class-packed = This is the students' copy of the course. It has no answer keys, so it cannot give final marks.
    .remedy = Grade against the full course, the one that you packed, with `--course`.
class-empty-folder = This folder has no submissions.
    .remedy = Give the folder that you downloaded them to.
class-archive = This is a zip archive.
    .remedy = Unpack it, and grade the folder.
class-long-id = The student's id is longer than { $most } characters.
    .remedy = Make the file again with the right `--student ID`.
class-nothing-graded = No submission could be graded.
    .remedy = The lines above say what is wrong with each file.
class-gradescope-several = Gradescope's results are about one student, and these { $count } submissions are not all from one.
    .remedy = Give one file, or choose another `--format`.
class-bad-shard = write it as `2/8`, for the second of eight

class-course-fault = It was not graded, through a fault of the course: { $problem }
class-snapshot-disagrees = On variant { $variant }, the replay of `{ $check }` disagrees with expected.snap, so any answer earned its points. Run `neurona course lint`.
class-no-id = It names no student. It is graded, but a gradebook cannot match it until you fill in the id.
class-other-id = It was made under the id `{ $claimed }`, and is graded as `{ $sender }`. Work on another student's variant earns nothing.
class-repeated-id = { $count } files have the id `{ $id }`, and each is graded. By date, this is number { $place }.

class-progress = Marked { $done } of { $total } exercises
class-graded = { $graded ->
        [one] 1 submission graded
       *[other] { $graded } submissions graded
    }{ $errors ->
        [0] {"."}
        [one] , and 1 file that could not be.
       *[other] , and { $errors } files that could not be.
    }
class-gradescope-graded = Graded: { $file }
class-gradescope-nothing = Nothing could be graded. Upload the file that `neurona submit` writes.

class-submitted = Submitted on { $time }
class-writing = In the student's words (not scored)
class-see-note = ! see its note
class-scores = Scores of { $count ->
        [one] 1 submission
       *[other] { $count } submissions
    }
class-averages = Mean { $mean } and median { $median }, of { $max } points
class-failed-checks = Most-failed checks
class-misconceptions = Most-chosen misconceptions
class-column-student = Student
class-column-points = Points of { $max }
class-column-attempts = Attempts
class-column-hints = Hints
class-column-solutions = Solutions
class-column-count = Students
class-column-exercise = Exercise
class-column-check = Check
class-column-reason = Reason
