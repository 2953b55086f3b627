//! The exercise screen, driven by keys.

use std::fs;

use neurona::base::i18n::{Language, in_language};
use neurona::chart::Theme;
use neurona::course::{AnswerKind, Question, exercise::AnswerFieldKind, exercise::Stage};
use neurona::grade::{Answer, Answers};
use neurona::ui::tui::screens::{ExerciseScreen, exercise_cut_off};
use neurona::ui::tui::{Context, Event, Headless};

use super::Student;
use crate::grade::{CACHE, COURSE};

pub(super) fn context(student: &Student) -> Context {
    let mut context = Context::new(student.course.clone(), student.store.clone(), Theme::plain());
    (context.cache, context.student) = (CACHE.clone(), student.id().map(String::from));
    context
}

pub(super) fn open(student: &Student) -> Headless {
    Headless::new(context(student), Box::new(ExerciseScreen::new(student.files().exercise)))
}

/// Goes through an exercise as the footer says, and keeps each page as it was before Enter.
pub(super) struct Walk {
    pub screen: Headless,
    pages: Vec<String>,
}

impl Walk {
    pub fn through(student: &Student) -> Self {
        let (exercise, answers) = (student.files().exercise, student.model_answers());
        let mut walk = Self { screen: open(student), pages: Vec::new() };
        let questions = |walk: &mut Self, stage: Stage, after_test: bool| {
            for (id, question) in exercise.questions(stage).filter(|(_, question)| question.after_test == after_test) {
                walk.answer(question, answers.get(&stage.path(id)));
            }
        };
        walk.enter();
        questions(&mut walk, Stage::Hypothesis, false);
        walk.enter();
        walk.design(student, &answers);
        walk.enter();
        questions(&mut walk, Stage::Results, false);
        if exercise.experiments.open_test.is_some() {
            walk.enter();
        }
        questions(&mut walk, Stage::Results, true);
        questions(&mut walk, Stage::Conclusion, false);
        walk
    }

    fn enter(&mut self) {
        self.pages.push(self.screen.text());
        self.screen.press("Enter");
    }

    fn paste(&mut self, text: &str) {
        self.screen.send(Event::Paste(text.to_owned()));
    }

    fn answer(&mut self, question: &Question, typed: &str) {
        match Answer::read(question, typed).unwrap() {
            Answer::Chosen(ids) => {
                for id in ids {
                    self.screen.press(&(question.choices.get_index_of(&id).unwrap() + 1).to_string());
                }
            }
            Answer::Numbers(numbers) => {
                for (position, number) in numbers.iter().enumerate() {
                    self.screen.press(if position > 0 { "Enter" } else { "" }).type_text(&number.to_string());
                }
            }
            _ if question.kind() == AnswerKind::Text => self.paste(&typed.chars().take(60).collect::<String>()),
            _ => self.paste(typed),
        }
        self.enter();
    }

    fn design(&mut self, student: &Student, answers: &Answers) {
        let start = student.files().read().unwrap().work.answers;
        let fields = student.files().exercise.fields();
        let settings = fields.iter().filter(|field| matches!(field.kind, AnswerFieldKind::Setting { .. }));
        for (position, field) in settings.enumerate() {
            self.screen.press(if position > 0 { "Enter" } else { "" });
            if answers.get(&field.path) != start.get(&field.path) {
                self.screen.type_text(answers.get(&field.path));
            }
        }
        self.enter();
    }
}

#[test]
fn every_exercise_earns_full_marks_in_the_forms_and_no_page_is_cut_off() {
    for (exercise, language) in COURSE.exercises.iter().flat_map(|one| Language::ALL.map(|language| (one, language))) {
        in_language(language, || {
            let student = Student::at(&exercise.id);
            let walk = Walk::through(&student);
            let score = walk.screen.context().progress().exercises.get(&exercise.id).copied();
            assert!(score.is_some_and(|score| score.is_full()), "{}", walk.pages.join("\n"));
            assert_eq!(exercise_cut_off(exercise, &context(&student), (80, 24).into()).unwrap(), [], "{}", exercise.id);
        });
    }
}

#[test]
fn the_pages_of_an_exercise() {
    let mut walk = Walk::through(&Student::at("three-seeds"));
    walk.pages.push(walk.screen.text());
    insta::assert_snapshot!(walk.pages.join("\n\n"));
}

#[test]
fn a_page_in_spanish() {
    let student = Student::at("loss-race");
    let pages = in_language(Language::Es, || Walk::through(&student).pages);
    insta::assert_snapshot!(pages[5]);
}

#[test]
fn text_is_in_the_file_as_it_is_typed_and_the_student_resumes_there() {
    let student = Student::at("xor-identity");
    open(&student).press("Enter 2 Enter 3 Enter").type_text("¿q? one: #2");
    assert_eq!(student.files().read().unwrap().work.answers.get("hypothesis.reasoning"), "¿q? one: #2");
    let resumed = open(&student).text();
    assert!(resumed.contains("Commit this hypothesis?") && resumed.contains("¿q? one: #2"), "{resumed}");
}

#[test]
fn the_forms_follow_the_file_and_keep_its_comments() {
    let student = Student::at("xor-identity");
    let mut screen = open(&student);
    screen.press("Enter e");
    let path = screen.edited().unwrap().to_owned();
    let edit = |from: &str, to: &str| fs::write(&path, fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();

    edit("  remains:", "  remians: C  # my note");
    assert!(screen.send(Event::Resumed).text().contains("Did you mean `remains`?"));
    edit("remians", "remains");
    assert!(screen.send(Event::Resumed).press("Left").text().contains("(•) c)"), "{}", screen.text());
    screen.press("2");
    assert!(fs::read_to_string(&path).unwrap().contains("  remains: b  # my note"));
}

#[test]
fn steps_cannot_be_skipped_and_a_refusal_leads_to_its_answer() {
    let student = Student::at("xor-identity");
    let mut screen = open(&student);
    assert!(screen.press("Right Right Right Right Right").text().contains("Nothing runs until you commit"));
    let text = screen.press("Enter").text();
    assert!(text.contains("what kind of map") && text.contains("Answer this before you commit"), "{text}");
}

#[test]
fn the_marks_lead_to_what_needs_mending() {
    let student = Student::at("xor-identity");
    student.complete_but(&[("results.loss", "0.5")]);
    let mut screen = open(&student);
    assert!(screen.text().contains("8 of 9 points"));
    assert!(screen.press("Enter").text().contains("does not match"), "{}", screen.text());
    assert!(screen.press("0,693 Enter").text().contains("9 of 9 points"));
}

#[test]
fn hints_the_solution_and_a_new_attempt_are_a_key_away_and_recorded() {
    let student = Student::at("xor-identity");
    let mut screen = open(&student);
    assert!(screen.press("i Esc i").text().contains("hint 1 of 2") && !screen.text().contains("hint 2 of 2"));
    assert!(screen.press("i").text().contains("hint 2 of 2"));
    screen.press("Esc s Esc");
    assert!(!student.marks().solution_seen);
    assert!(screen.press("s Enter").text().contains("0.693"));
    student.complete();
    assert!(screen.press("Esc r Enter").text().contains("variant 2"));
    let marks = student.marks();
    assert_eq!((marks.hints, marks.solution_seen, marks.attempts, marks.score), (2, true, 1, 0.0));
}

#[test]
fn a_marked_course_asks_for_the_id_and_before_confirming_a_reason() {
    let student = Student::at("xor-identity").in_a_marked_course();
    let mut screen = open(&student);
    assert!(screen.text().contains("What is your student id?"));
    assert!(screen.press("student-17 Enter").text().contains("network with tanh"));

    let student = student.named("student-17");
    student.complete_but(&[("conclusion.reason", "a")]);
    let mut screen = open(&student);
    assert!(screen.text().contains("Ready for your marks?"));
    assert!(screen.press("Left Left 3 Enter Enter Enter").text().contains("9 of 9 points"), "{}", screen.text());
}

#[test]
fn a_hosted_student_hands_in_with_a_key() {
    let student = Student::at("xor-identity").named("student-17");
    let (mut context, inbox) = (context(student.complete()), student.store.home().join("inbox"));
    (context.hosted, context.inbox) = (true, Some(inbox.clone()));
    let mut screen = Headless::new(context, Box::new(ExerciseScreen::new(student.files().exercise)));
    assert!(screen.press("e").edited().is_none());
    assert!(screen.press("H Enter").text().contains("Your work is handed in"));
    assert!(inbox.join("neurona-student-17.json").is_file());
}

#[test]
fn every_page_draws_at_any_size() {
    let student = Student::at("three-seeds");
    let mut screen = open(student.complete());
    for _ in 0..16 {
        for (width, height) in [(0, 0), (60, 18), (61, 40), (200, 60), (80, 24)] {
            assert_eq!(screen.resize(width, height).buffer().area.width, width);
        }
        screen.press("Left");
    }
    assert!(screen.text().contains("One run is one draw"), "{}", screen.text());
}

#[test]
fn an_author_can_open_on_the_page_of_a_key() {
    let student = Student::at("three-seeds");
    let at = |key| Headless::new(context(&student), Box::new(ExerciseScreen::at(student.files().exercise, key))).text();
    assert!(at("results.test_mean.ask.en").contains("Commit this hypothesis?"));
    student.complete();
    assert!(at("results.test_mean.ask.en").contains("What is the mean"));
    assert!(at("method.budgets").contains("Your method is marked on"));
    assert!(at("experiments.open_test.show.0").contains("Test, procedure"));
}

#[test]
fn a_broken_rule_is_told_as_soon_as_the_runs_are_shown() {
    let student = Student::at("moons-noise");
    let mut screen = open(&student);
    screen.press("Enter 3 Enter 2 Enter overlap Enter Enter");
    let first_look = screen.press("Enter Enter Enter Enter").text();
    assert!(first_look.contains("Nothing is changed yet") && !first_look.contains('✗'), "{first_look}");
    assert!(screen.press("Enter Down Down Down 0,25 Enter").text().contains("small change"), "{}", screen.text());
    assert!(!screen.press("Left Tab Down Down Down 0,4 Enter").text().contains('✗'), "{}", screen.text());
}
