//! The student's files: damaged, shared between programs, and written by earlier releases.

use std::fs;
use std::path::Path;

use neurona::base::files::{self, Source};
use neurona::grade::Submission;

use super::Student;
use crate::grade::{COURSE, grader};

fn stored(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}

#[test]
fn the_first_releases_answers_and_journal_still_earn_their_marks() {
    let student = Student::at("three-seeds").named("student-17");
    files::write(&student.files().path(), fs::read(stored("answers-1.yaml")).unwrap()).unwrap();
    files::write(&student.store.path("journal/three-seeds.jsonl"), fs::read(stored("journal-1.jsonl")).unwrap())
        .unwrap();
    student.loses(&[]);
    let marks = student.marks();
    assert_eq!((marks.attempts, marks.hints, marks.solution_seen, marks.notices.len()), (2, 1, true, 0));
}

#[test]
fn the_first_releases_submission_still_earns_its_marks() {
    let graded = grader(&COURSE).grade(&Submission::read(&stored("submission-1.json")).unwrap()).unwrap();
    let marks = graded.exercises.iter().find(|marks| marks.id == "three-seeds").unwrap();
    assert_eq!((graded.student.as_deref(), marks.score, &marks.refused), (Some("student-17"), marks.max_score, &None));
}

#[test]
fn a_damaged_line_of_the_journal_costs_that_line_alone() {
    let student = Student::at("xor-identity");
    let path = student.complete().store.path("journal/xor-identity.jsonl");
    let whole = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("\0\0\0\n{whole}{{\"version\":1,\"at")).unwrap();
    student.files().hint(None).unwrap();
    student.loses(&[]);
    assert!(student.marks().notices[0].contains("xor-identity.jsonl:1"));
    assert_eq!(student.marks().hints, 1);
}

#[test]
fn files_from_a_newer_release_or_with_a_mistake_are_left_as_they_are() {
    for (name, text) in [
        ("journal/xor-identity.jsonl", "{\"version\":2,\"event\":\"dreamt\"}\n"),
        ("answers/xor-identity.yaml", "version: 2\n"),
        ("answers/xor-identity.yaml", "results:\n  loss: 1\n  loss: 2\n"),
    ] {
        let student = Student::at("xor-identity");
        files::write(&student.store.path(name), text).unwrap();
        assert!(student.files().save([("results.loss", "3")]).is_err() && student.files().commit().is_err());
        assert!(student.submit(Some(student.store.home())).is_err());
        assert_eq!(fs::read_to_string(student.store.path(name)).unwrap(), text);
    }
}

#[test]
fn a_deleted_answer_file_comes_back_with_the_committed_hypothesis() {
    let student = Student::at("xor-identity");
    fs::remove_file(student.complete().files().path()).unwrap();
    assert_eq!(student.files().prepare().unwrap().work.answers.get("hypothesis.ending"), "c");
}

#[test]
fn an_id_given_before_committing_brings_that_variants_file_and_keeps_the_old_one() {
    let student = Student::at("loss-race");
    assert!(student.write("hypothesis.winner", "b").files().read().unwrap().file.source.text.contains("z = −6,"));
    let student = student.named("student-17");
    let desk = student.files().prepare().unwrap();
    assert!(!desk.file.source.text.contains("z = −6,") && desk.work.answers.get("hypothesis.winner") == "b");
    assert!(desk.notices[0].contains("loss-race.old-1.yaml"));
}

#[test]
fn the_next_save_clears_away_what_a_kill_left_and_nothing_else() {
    let student = Student::at("xor-identity");
    let beside = |name: &str| student.files().path().with_file_name(name);
    let hidden = ["saving", "swp", "backup", "myCopy"].map(|end| beside(&format!(".xor-identity.yaml.{end}")));
    hidden.iter().for_each(|path| files::write(path, "results:").unwrap());
    student.write("results.loss", "0.5");
    assert_eq!(hidden.map(|path| path.exists()), [false, true, true, true]);
}

#[test]
fn two_programs_saving_at_once_lose_no_answer() {
    let student = Student::at("xor-identity");
    std::thread::scope(|threads| {
        for path in ["results.loss", "conclusion.notes"] {
            let student = &student;
            threads.spawn(move || (0..10).fold(student, |student, number| student.write(path, &number.to_string())));
        }
    });
    let answers = student.files().read().unwrap().work.answers;
    assert_eq!([answers.get("results.loss"), answers.get("conclusion.notes")], ["9", "9"]);
}

#[test]
fn a_submission_that_is_not_as_written_says_how() {
    let student = Student::at("loss-race").named("../student/17");
    let receipt = student.complete().submit(Some(student.store.home())).unwrap();
    assert!(receipt.contains("neurona-..%2Fstudent%2F17.json"));
    let text = fs::read_to_string(student.store.home().join("neurona-..%2Fstudent%2F17.json")).unwrap();
    let grade = |text: &str| grader(&COURSE).grade(&Submission::parse(&Source::new("s.json", text))?);
    let refusal = |text: &str| grade(text).unwrap_err().to_string();

    assert!(grade(&text).unwrap().notices.is_empty());
    assert!(refusal("").contains("empty") && refusal(&text[..200]).contains("ends too soon"));
    assert!(refusal("[1]").contains("not a Neurona submission") && refusal("{\"version\": 2}").contains("newer"));
    assert!(refusal(&text.replace("\"course\": \"neurona\"", "\"course\": \"other\"")).contains("`other`"));
    assert!(grade(&text.replace(&COURSE.fingerprint(), "0")).unwrap().notices[0].contains("another version"));
    for (written, forged) in [("\"epochs\": 2000", "\"epochs\": 900000"), ("\"2000\"", "\"1e18\"")] {
        assert!(grade(&text.replace(written, forged)).unwrap().exercises[2].refused.is_some(), "{forged}");
    }
}

#[test]
fn handing_in_again_clears_away_what_a_kill_left_in_the_inbox() {
    let student = Student::at("xor-identity").named("student-17");
    let inbox = student.store.home().join("inbox");
    files::write(&inbox.join(".neurona-student-17.json.saving"), "{\"vers").unwrap();
    student.submit(Some(&inbox)).unwrap();
    assert_eq!(crate::support::files_under(&inbox), [inbox.join("neurona-student-17.json")]);
}

#[test]
fn a_stray_byte_damages_no_text_and_a_copy_is_kept() {
    let student = Student::at("xor-identity");
    let path = student.write("conclusion.notes", "más STRAY").files().path();
    let text = fs::read_to_string(&path).unwrap();
    let (before, after) = text.split_once("STRAY").unwrap();
    let mixed = [before.as_bytes(), b"a\xf1os", after.as_bytes()].concat();
    fs::write(&path, &mixed).unwrap();

    let notices = student.files().save([("results.loss", "0.5")]).unwrap().notices;
    assert!(notices[0].contains("xor-identity.old-1.yaml"), "{notices:?}");
    assert_eq!(fs::read(path.with_extension("old-1.yaml")).unwrap(), mixed);
    assert!(fs::read_to_string(&path).unwrap().contains("más años"));
    assert!(student.files().save([("results.loss", "0.6")]).unwrap().notices.is_empty());
}

#[test]
fn a_form_tells_of_the_copy_that_its_save_kept() {
    let student = Student::at("xor-identity");
    let path = student.write("conclusion.notes", "más").files().path();
    fs::write(&path, [fs::read(&path).unwrap().as_slice(), b"# a\xf1os\n"].concat()).unwrap();
    let mut screen = super::forms::open(&student);
    assert!(screen.press("Enter 2 Enter").text().contains("old-1.yaml"), "{}", screen.text());
}

#[test]
fn a_sections_first_key_without_its_space_is_blamed_on_its_own_line() {
    let student = Student::at("xor-identity");
    for rest in ["", "\n  # Why?\n  reasoning: Because."] {
        files::write(&student.files().path(), format!("hypothesis:\n  # How?\n  ending:c\n{rest}")).unwrap();
        let problem = student.files().read().unwrap_err();
        assert_eq!((problem.line, problem.cause.as_str()), (Some(3), "The space after `ending:` is missing."));
    }
}

/// As the first release allowed, which committed free text of any length.
fn complete_with_essay<'a>(student: &'a Student, essay: &str) -> &'a Student {
    let journal = student.complete_but(&[("hypothesis.reasoning", "ESSAY")]).store.path("journal/xor-identity.jsonl");
    let lines = fs::read_to_string(&journal).unwrap().replace("\"ESSAY\"", &serde_json::json!(essay).to_string());
    fs::write(&journal, lines).unwrap();
    student.write("hypothesis.reasoning", essay)
}

/// The marks that the instructor gets from a submission, and what the student was told of it.
fn hand_in(student: &Student) -> (neurona::grade::Marks, String) {
    let path = student.store.home().join("submission.json");
    let receipt = student.submit(Some(&path)).unwrap();
    let graded = grader(&student.course).grade(&Submission::read(&path).unwrap()).unwrap();
    (graded.exercises.into_iter().find(|marks| marks.id == student.exercise).unwrap(), receipt)
}

#[test]
fn a_journal_of_many_huge_attempts_stays_readable_and_is_handed_in_with_the_same_marks() {
    let student = Student::at("xor-identity").named("student-17").in_a_marked_course();
    let essay = "word ".repeat(190_000);
    student.complete().files().solution().unwrap();
    let (frozen, journal) = (student.marks(), student.store.path("journal/xor-identity.jsonl"));
    assert_eq!(frozen.score, frozen.max_score);
    student.files().reset().unwrap();
    complete_with_essay(&student, &essay).files().reset().unwrap();
    // Sixteen more such attempts, which is far more than the first release could write or read.
    let lines = fs::read_to_string(&journal).unwrap();
    let attempt: String = lines.split_inclusive('\n').skip_while(|line| line.len() < essay.len()).collect();
    fs::write(&journal, lines + &attempt.repeat(16)).unwrap();

    let (marks, told) = hand_in(&student);
    assert!(told.contains("attempts that you gave up") && !told.contains("characters"), "{told}");
    assert_eq!((marks.attempts, &marks), (18, &student.marks()));

    // The next entry is the one that does not fit.
    let mut full = fs::read(&journal).unwrap();
    full.resize(neurona::grade::Journal::MAX_BYTES as usize - 1, b' ');
    fs::write(&journal, [full, b"\n".to_vec()].concat()).unwrap();
    student.complete();
    assert!(journal.metadata().unwrap().len() < 2 << 20 && journal.with_extension("old-1.jsonl").exists());
    assert_eq!((student.marks().attempts, student.marks().checks), (19, frozen.checks));
}

#[test]
fn answers_too_long_to_hand_in_whole_are_shortened_with_a_notice() {
    // Each quotation mark takes two bytes in JSON.
    let (student, essay) = (Student::at("xor-identity"), format!("x{}", "\"".repeat(900_000)));
    complete_with_essay(&student, &essay);
    for exercise in &student.course.exercises[2..7] {
        student.session.files(exercise).save([("hypothesis.reasoning", essay.as_str())]).unwrap();
    }
    let (marks, told) = hand_in(&student);
    assert!(told.contains("characters of each answer"), "{told}");
    assert_eq!((marks.checks, marks.writing[0].text.chars().count()), (student.marks().checks, 10_001));
    assert_eq!(student.marks().writing[0].text, essay);
}
