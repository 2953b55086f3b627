//! What an exercise gives to a student who guesses, and to one who copies a classmate.

use super::Linter;
use crate::base::parallel::on_all_cores;
use crate::course::exercise::{Exercise, Stage};
use crate::course::expr::{Scope, mean};
use crate::course::{AnswerKind, Question};
use crate::grade::{Answers, Commitment, Grader, JournalEvent, Marks, StudentWork};
use crate::{Result, t};

/// How many of an exercise's variants are played.
const VARIANTS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    Longest,
    First,
    Middle,
    Last,
    /// Ticks every box, and otherwise picks the longest.
    EveryBox,
}

/// Each figure is a mean over the variants that were played.
#[derive(Debug, Clone, PartialEq)]
pub struct Shortcuts {
    pub exercise: String,
    pub max_score: f64,
    /// The guess that earns most, and its points.
    pub guesser: (Guess, f64),
    /// What a classmate's results and conclusion earn, and what those two sections are worth.
    pub copier: (f64, f64),
    /// The paths of the scored answers that were the same on every variant.
    pub unvarying: Vec<String>,
    /// The questions with three choices or more whose right answer a guess always finds.
    pub cues: Vec<(String, Guess)>,
}

impl Guess {
    const ALL: [Self; 5] = [Self::Longest, Self::First, Self::Middle, Self::Last, Self::EveryBox];

    pub fn name(self) -> String {
        t!("lint-guess", guess = format!("{self:?}").to_lowercase())
    }

    /// What someone types who has looked at no run.
    fn reply(self, question: &Question, givens: &Scope) -> String {
        let ids: Vec<&str> = question.choices.keys().map(String::as_str).collect();
        let length = |id: &&&str| givens.render(&question.choices[**id].text).map_or(0, |text| text.chars().count());
        let numbers = |number: &dyn Fn(usize) -> String| {
            Vec::from_iter((0..question.entries.len().max(1)).map(number)).join("; ")
        };
        let chosen = match (question.kind(), self) {
            (AnswerKind::Text, _) => return "?".to_owned(),
            (AnswerKind::Range, _) => return format!("0; {}", question.widest.unwrap_or(1.0)),
            (AnswerKind::Number | AnswerKind::Proportion, _) => return numbers(&|_| "0.5".to_owned()),
            (AnswerKind::Integer, _) => return numbers(&|entry| (entry + 1).to_string()),
            (AnswerKind::Order, _) | (AnswerKind::Choices, Self::EveryBox) => return ids.join(", "),
            // A prediction that was guessed seldom holds.
            (AnswerKind::Verdict, _) => return "refuted".to_owned(),
            (_, Self::Longest | Self::EveryBox) => ids.iter().max_by_key(length),
            (_, Self::First) => ids.first(),
            (_, Self::Middle) => ids.get(ids.len() / 2),
            (_, Self::Last) => ids.last(),
        };
        chosen.copied().unwrap_or_default().to_owned()
    }
}

impl Linter<'_> {
    pub(super) fn shortcuts(&self, exercise: &Exercise) -> Result<Shortcuts> {
        let grader = self.run_source.grader(&self.course);
        let variants: Vec<u32> = exercise.variants.all().take(VARIANTS).collect();
        let solved = on_all_cores(&variants, |&variant| grader.solve_variant(exercise, variant));
        let solved = solved.into_iter().collect::<Result<Vec<_>>>()?;
        let marks_of = |answers: &(dyn Fn(usize) -> Result<Answers> + Sync)| -> Result<Vec<Marks>> {
            let mark =
                |place: usize| take_every_step(grader, exercise, &solved[place].0, variants[place], answers(place)?);
            on_all_cores(0..variants.len(), mark).into_iter().collect()
        };
        let mean_of = |marks: &[Marks], points: &dyn Fn(&Marks) -> f64| mean(&Vec::from_iter(marks.iter().map(points)));

        let (mut guesser, mut cues) = ((Guess::Longest, 0.0), Vec::<(String, Guess)>::new());
        for guess in Guess::ALL {
            let marks = marks_of(&|place| {
                let (mut answers, givens) =
                    (grader.starting_settings(exercise, variants[place])?, exercise.scope(variants[place]));
                exercise
                    .all_questions()
                    .for_each(|(path, question)| answers.set(path, &guess.reply(question, &givens)));
                Ok(answers)
            })?;
            let points = mean_of(&marks, &|marks| marks.score);
            if points > guesser.1 {
                guesser = (guess, points);
            }
            for (path, _) in scored(exercise).filter(|(_, question)| question.choices.len() > 2) {
                let is_found = |marks: &Marks| marks.check(&path).is_some_and(|check| check.score >= check.max_score);
                if marks.iter().all(is_found) && cues.iter().all(|(known, _)| *known != path) {
                    cues.push((path, guess));
                }
            }
        }

        let copied = marks_of(&|place| {
            let (own, theirs) = (&solved[place].1.answers, &solved[(place + 1) % solved.len()].1.answers);
            Ok(own.with(Stage::Results, theirs).with(Stage::Conclusion, theirs))
        })?;
        let earned = |marks: &Marks| {
            marks.checks.iter().filter(|check| check.stage >= Stage::Results).map(|check| check.score).sum()
        };
        let copier = (mean_of(&copied, &earned), scored(exercise).map(|(_, question)| question.points()).sum());
        let is_unvarying =
            |path: &String| solved.windows(2).all(|pair| pair[0].1.answers.get(path) == pair[1].1.answers.get(path));
        let unvarying = scored(exercise).map(|(path, _)| path).filter(is_unvarying).collect();
        Ok(Shortcuts {
            exercise: exercise.id.clone(),
            max_score: exercise.max_score(),
            guesser,
            copier,
            unvarying,
            cues,
        })
    }
}

/// The results and conclusions that carry points, by their paths.
fn scored(exercise: &Exercise) -> impl Iterator<Item = (String, &Question)> {
    let of_stage = |stage: Stage| exercise.questions(stage).map(move |(id, question)| (stage.path(id), question));
    [Stage::Results, Stage::Conclusion].into_iter().flat_map(of_stage).filter(|(_, question)| question.points() > 0.0)
}

/// The marks of a student who commits, runs and opens the test with these answers.
fn take_every_step(
    grader: Grader,
    exercise: &Exercise,
    student: &str,
    variant: u32,
    answers: Answers,
) -> Result<Marks> {
    let mut work = StudentWork { answers, ..StudentWork::default() };
    let hypothesis = work.answers.of(Stage::Hypothesis);
    work.journal.record(JournalEvent::Committed(Commitment {
        variant,
        student: Some(student.into()),
        answers: hypothesis,
    }));
    if let Ok(design) = grader.attempt_status(exercise, Some(student), &work).design {
        work.journal.record(JournalEvent::Ran { answers: design.settings.clone() });
        if exercise.experiments.open_test.is_some() {
            work.journal.record(JournalEvent::opened_test(exercise, &design.settings, &work.answers));
        }
    }
    grader.mark(exercise, Some(student), &work)
}

impl Shortcuts {
    /// A paragraph for each exercise, and one for them all.
    pub fn report(all: &[Self]) -> String {
        let earnings = |name: &str, some: &[Self]| {
            let sum = |figure: fn(&Self) -> f64| some.iter().map(figure).sum::<f64>();
            let share = |points: f64, most: f64| {
                let percent = if most > 0.0 { (100.0 * points / most).round() } else { 0.0 };
                t!(
                    "lint-share",
                    points = Marks::points(points),
                    most = Marks::points(most),
                    percent = percent.to_string()
                )
            };
            let guessed = share(sum(|one| one.guesser.1), sum(|one| one.max_score));
            t!(
                "lint-shortcuts",
                name = name,
                guessed = guessed,
                copied = share(sum(|one| one.copier.0), sum(|one| one.copier.1))
            )
        };
        let paragraph = |one: &Self| {
            let mut lines = vec![
                earnings(&one.exercise, std::slice::from_ref(one)),
                t!("lint-best-guess", guess = one.guesser.0.name()),
            ];
            lines.extend((!one.unvarying.is_empty()).then(|| t!("lint-unvarying", paths = one.unvarying.join(", "))));
            lines.extend(one.cues.iter().map(|(path, guess)| t!("lint-cue", path = path, guess = guess.name())));
            lines.join("\n  ")
        };
        let total = (all.len() > 1).then(|| earnings(&t!("lint-all-exercises"), all));
        all.iter().map(paragraph).chain(total).map(|paragraph| paragraph + "\n\n").collect()
    }
}
