//! Breaking styled text into lines of a given width.

use ratatui::style::Style;
use ratatui::text::{Line, Span, StyledGrapheme};
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

/// The columns that a text takes.
pub(super) fn width_of(text: &str) -> u16 {
    cells(text.width())
}

/// The columns that the widest of some texts takes.
pub(super) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> u16 {
    texts.into_iter().map(|text| width_of(text.as_ref())).max().unwrap_or(0)
}

/// Adds text to the last span if it has the same style, and otherwise as a new one.
pub(super) fn append(spans: &mut Vec<Span>, text: &str, style: Style) {
    match spans.last_mut() {
        Some(last) if last.style == style => last.content.to_mut().push_str(text),
        _ => spans.push(Span::styled(text.to_owned(), style)),
    }
}

/// A count as a number of cells, capped so that sums of a few cannot overflow.
pub(super) fn cells(count: usize) -> u16 {
    count.min(8_000) as u16
}

/// Graphemes that stay together, and the spaces after them.
#[derive(Debug, Default)]
struct Word<'a> {
    letters: Vec<StyledGrapheme<'a>>,
    width: usize,
    spaces: Vec<StyledGrapheme<'a>>,
}

impl Fragment for Word<'_> {
    fn width(&self) -> f64 {
        self.width as f64
    }

    fn whitespace_width(&self) -> f64 {
        self.spaces.len() as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Wraps styled spans at spaces, and inside a word only if it is wider than a line.
pub fn wrap(spans: &[Span], width: u16) -> Vec<Line<'static>> {
    let width = usize::from(width.max(1));
    let words = words(spans, width);
    wrap_first_fit(&words, &[width as f64]).into_iter().map(join).collect()
}

/// [`wrap`] for text in one style, which may have line breaks of its own.
pub fn wrap_text(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    text.lines().flat_map(|line| wrap(&[Span::styled(line, style)], width)).collect()
}

/// Makes the spaces in `a = b` and `(0, 1)` unbreakable, in runs of up to `max_width` columns.
pub(super) fn keep_maths_whole(text: &str, max_width: u16) -> String {
    let is_sign = |word: &str| "= ≈ ≠ < > ≤ ≥ <= >= + − × ÷ / ← →".split(' ').any(|sign| sign == word);
    let opens_pair = |word: &str| {
        let first = word.strip_prefix('(').and_then(|word| word.strip_suffix(','));
        first.is_some_and(|first| first.ends_with(char::is_numeric))
    };
    let mut words = text.split(' ');
    let mut before = words.next().unwrap_or_default();
    let (mut kept, mut run) = (before.to_owned(), width_of(before));
    for word in words {
        let joined = run + 1 + width_of(word);
        let stays = joined <= max_width && (is_sign(word) || is_sign(before) || opens_pair(before));
        kept.extend([if stays { "\u{a0}" } else { " " }, word]);
        (before, run) = (word, if stays { joined } else { width_of(word) });
    }
    kept
}

fn words<'a>(spans: &'a [Span], line_width: usize) -> Vec<Word<'a>> {
    let mut words = Vec::new();
    let mut word = Word::default();
    for grapheme in spans.iter().flat_map(|span| span.styled_graphemes(Style::new())) {
        if grapheme.symbol == " " {
            word.spaces.push(grapheme);
            continue;
        }
        let width = grapheme.symbol.width();
        let is_full = word.width > 0 && word.width + width > line_width;
        if is_full || !word.spaces.is_empty() {
            words.push(std::mem::take(&mut word));
        }
        word.width += width;
        word.letters.push(grapheme);
    }
    words.push(word);
    words
}

fn join(words: &[Word]) -> Line<'static> {
    let mut spans: Vec<Span> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let spaces = word.spaces.iter().filter(|_| index + 1 < words.len());
        for grapheme in word.letters.iter().chain(spaces) {
            // A no-break space only matters while the lines are being broken.
            let symbol = if grapheme.symbol == "\u{a0}" { " " } else { grapheme.symbol };
            append(&mut spans, symbol, grapheme.style);
        }
    }
    Line::from(spans)
}
