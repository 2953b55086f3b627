//! Marks as lines of text, the same on the screen and in a shell.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::chart::Theme;
use crate::course::exercise::Stage;
use crate::grade::{Check, CheckStatus, Graded, Marks};
use crate::{Problem, t};

/// The score in words: `7 of 10 points`.
pub fn score(score: f64, max_score: f64, marked_later: f64) -> String {
    let (score, now) = (Marks::points(score), Marks::points(max_score - marked_later));
    if marked_later > 0.0 {
        t!("report-score-so-far", score = score, max = now, later = Marks::points(marked_later))
    } else {
        t!("report-score", score = score, max = now)
    }
}

/// The score, every check under its stage, and the help that was used.
pub fn marks(marks: &Marks, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let [headline, used] = opening(marks);
    let mut lines = wrapped(&headline, 0, width, if marks.is_complete() { theme.good() } else { theme.heading() });
    lines.extend(wrapped(&used, 0, width, theme.muted()));
    for notice in &marks.notices {
        lines.extend(wrapped(notice, 0, width, theme.warning()));
    }
    // Many checks wait for the same step, which needs saying once.
    let mut said: Vec<&String> = Vec::new();
    for checks in marks.checks.chunk_by(|one, next| one.stage == next.stage) {
        let stage = checks.first().map_or(Stage::Hypothesis, |check| check.stage);
        let title = if stage == Stage::Experiments { t!("report-method") } else { stage.title() };
        lines.extend([Line::default(), Line::styled(title, theme.heading())]);
        for check in checks {
            lines.extend(heading(check, width, theme));
            let repeats = |feedback: &String| !check.status.is_judged() && said.contains(&feedback);
            let feedback: Vec<_> = check.feedback.iter().filter(|feedback| !repeats(feedback)).collect();
            lines.extend(feedback.iter().flat_map(|feedback| wrapped(feedback, 4, width, theme.accent())));
            lines.extend(check.diff.iter().flat_map(|line| wrapped(line, 4, width, diff_style(line, theme))));
            said.extend(feedback.into_iter().filter(|_| check.status == CheckStatus::Waiting));
        }
    }
    lines
}

/// [`marks`] for a screen reader, with no columns and no signs.
pub fn marks_in_words(marks: &Marks) -> String {
    let checks = marks.checks.iter().map(check_in_words);
    opening(marks).into_iter().chain(marks.notices.clone()).chain(checks).collect::<Vec<_>>().join("\n")
}

/// How a check went, what it was about, and what to look at next.
pub fn check_in_words(check: &Check) -> String {
    let status = match check.status {
        CheckStatus::Right => t!("report-right"),
        CheckStatus::Partial => t!("report-partial"),
        CheckStatus::Wrong | CheckStatus::Unreadable => t!("report-wrong"),
        CheckStatus::Refuted => t!("report-refuted"),
        CheckStatus::Unanswered | CheckStatus::Waiting => t!("report-pending"),
        CheckStatus::Later => t!("report-later"),
    };
    let is_scored = check.max_score > 0.0 && check.status != CheckStatus::Later;
    let share = t!("report-share", score = Marks::points(check.score), max = Marks::points(check.max_score));
    let status = if is_scored { format!("{status}, {share}") } else { status };
    let missed = missed_entries(check).map(|line| t!("report-missed", entry = line.trim_start_matches("- ")));
    let remarks = check.feedback.iter().cloned().chain(missed);
    remarks.fold(format!("{status}: {}", check.title), |said, remark| format!("{said}\n  {remark}"))
}

/// The lines of a check's diff that hold the student's wrong entries.
pub fn missed_entries(check: &Check) -> impl Iterator<Item = &String> {
    check.diff.iter().filter(|line| line.starts_with('-'))
}

/// The score, and the help that was used.
fn opening(marks: &Marks) -> [String; 2] {
    let solution = if marks.solution_seen { "yes" } else { "no" };
    [
        format!("{}: {}", marks.title, score(marks.score, marks.max_score, marks.marked_later)),
        t!("report-used", variant = marks.variant, attempts = marks.attempts, hints = marks.hints, solution = solution),
    ]
}

/// The marks of every exercise that is under way and not complete, then a line for each exercise and the total.
pub fn course(graded: &Graded, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for unfinished in graded.exercises.iter().filter(|marks| marks.attempts > 0 && !marks.is_complete()) {
        lines.extend(marks(unfinished, width, theme));
        lines.push(Line::default());
    }
    let longest = graded.exercises.iter().map(|marks| marks.id.len()).max().unwrap_or_default();
    for marks in &graded.exercises {
        let (status, points) = match (marks.attempts, score(marks.score, marks.max_score, marks.marked_later)) {
            (0, _) => (CheckStatus::Unanswered, t!("submit-not-committed")),
            (_, points) if marks.is_complete() => (CheckStatus::Right, points),
            (_, points) => (CheckStatus::Partial, points),
        };
        let sign = Span::styled(status.sign(), status_style(status, theme));
        lines.push(Line::from_iter([sign, format!(" {:longest$}  {points}", marks.id).into()]));
    }
    let total = t!("report-total", score = score(graded.score, graded.max_score, graded.marked_later));
    lines.extend(wrapped(&total, 0, width, theme.heading()));
    lines
}

/// A check's sign and title, with its points at the right.
fn heading(check: &Check, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    const POINTS: u16 = 9;
    let style = status_style(check.status, theme);
    let mut lines = wrapped(&check.title, 0, width.saturating_sub(POINTS + 2), Style::new());
    for (position, line) in lines.iter_mut().enumerate() {
        let sign = if position == 0 { check.status.sign() } else { " " };
        line.spans.insert(0, Span::styled(format!("{sign} "), style));
        if position == 0 && check.max_score > 0.0 {
            let score = if check.status == CheckStatus::Later { "?".to_owned() } else { Marks::points(check.score) };
            let room = usize::from(width).saturating_sub(line.width());
            line.push_span(Span::styled(
                format!("{:>room$}", format!("{score}/{}", Marks::points(check.max_score))),
                style,
            ));
        }
    }
    lines
}

/// Why an answer was refused, for a student who is looking at it and needs no file or line.
pub fn refusal(problem: &Problem) -> String {
    problem.remedy.iter().fold(problem.cause.clone(), |cause, remedy| format!("{cause} {remedy}"))
}

pub fn status_style(status: CheckStatus, theme: &Theme) -> Style {
    match status {
        CheckStatus::Right => theme.good(),
        CheckStatus::Wrong | CheckStatus::Unreadable => theme.bad(),
        CheckStatus::Partial => theme.warning(),
        CheckStatus::Refuted | CheckStatus::Unanswered | CheckStatus::Waiting | CheckStatus::Later => theme.muted(),
    }
}

fn diff_style(line: &str, theme: &Theme) -> Style {
    match line.chars().next() {
        Some('-') => theme.bad(),
        Some('+') => theme.good(),
        _ => theme.muted(),
    }
}

/// Plain text, never read as Markdown, since it may quote what a student typed.
pub fn wrapped(text: &str, indent: usize, width: u16, style: Style) -> Vec<Line<'static>> {
    let margin = " ".repeat(indent);
    let options =
        textwrap::Options::new(usize::from(width).max(indent + 1)).initial_indent(&margin).subsequent_indent(&margin);
    textwrap::wrap(text, options).into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}
