//! Markdown as wrapped, styled lines.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::table::Table;
use super::theme::Theme;
use super::wrap::{append, cells, keep_maths_whole, width_of, wrap};
use crate::base::i18n::printable;

/// Lays Markdown out for a width. Code blocks are formulas, set off from the text.
pub fn prose(markdown: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut writer = ProseWriter { theme: *theme, width, ..ProseWriter::default() };
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        writer.take(event);
    }
    writer.flush();
    writer.lines
}

/// What a list item, a quote or a formula puts before its first line and before the rest.
struct Margin {
    first: Option<Span<'static>>,
    rest: Span<'static>,
}

#[derive(Default)]
struct ProseWriter {
    theme: Theme,
    width: u16,
    lines: Vec<Line<'static>>,
    /// The paragraph being read.
    spans: Vec<Span<'static>>,
    styles: Vec<Style>,
    margins: Vec<Margin>,
    /// The next number of each open list, if it has numbers.
    counters: Vec<Option<u64>>,
    edges: Vec<String>,
    /// The rows of the table being read.
    cells: Vec<Vec<String>>,
    in_formula: bool,
    wants_gap: bool,
}

impl ProseWriter {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            Event::Text(text) if self.in_formula => self.formula(&text),
            // Angle brackets in a lesson are placeholders or mathematics, never HTML.
            Event::Text(text) | Event::InlineHtml(text) => self.write(&text, Style::new()),
            Event::Html(text) => self.write(&text.replace('\n', " "), Style::new()),
            Event::Code(code) => self.code(&code),
            Event::SoftBreak => self.write(" ", Style::new()),
            Event::HardBreak => self.flush(),
            Event::Rule => {
                let rule = "─".repeat(usize::from(self.text_width()));
                self.push(Line::styled(rule, self.theme.muted()));
                self.wants_gap = true;
            }
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Emphasis => self.styles.push(Style::new().italic()),
            Tag::Strong | Tag::Heading { .. } => self.styles.push(self.theme.heading()),
            Tag::Link { dest_url, .. } => self.edges.push(dest_url.into_string()),
            Tag::List(first_number) => {
                self.flush();
                self.counters.push(first_number);
            }
            Tag::Item => self.item(),
            Tag::BlockQuote(_) => self.indent(None, Span::styled("│ ", self.theme.accent())),
            Tag::CodeBlock(_) => {
                self.indent(None, Span::raw("  "));
                self.in_formula = true;
            }
            Tag::TableHead | Tag::TableRow => self.cells.push(Vec::new()),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong => drop(self.styles.pop()),
            TagEnd::Link => self.link_address(),
            TagEnd::Paragraph | TagEnd::HtmlBlock => self.end_block(),
            TagEnd::Heading(_) => {
                self.styles.pop();
                self.end_block();
            }
            TagEnd::Item => {
                self.flush();
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.counters.pop();
                self.wants_gap |= self.counters.is_empty();
            }
            TagEnd::BlockQuote(_) | TagEnd::CodeBlock => {
                self.end_block();
                self.margins.pop();
                self.in_formula = false;
            }
            TagEnd::TableCell => {
                let text = self.spans.drain(..).map(|span| span.content).collect();
                if let Some(row) = self.cells.last_mut() {
                    row.push(text);
                }
            }
            TagEnd::Table => self.table(),
            _ => {}
        }
    }

    fn write(&mut self, text: &str, style: Style) {
        let style = self.styles.iter().fold(style, |all, one| all.patch(*one));
        append(&mut self.spans, &self.theme.spell(&printable(text)), style);
    }

    /// Short code stays on one line, as `z ≥ 0` is hard to read in two halves.
    fn code(&mut self, code: &str) {
        self.write(code, self.theme.formula());
        let text_width = self.text_width();
        if let Some(span) = self.spans.last_mut()
            && width_of(&span.content) <= text_width * 2 / 3
        {
            span.content = span.content.replace(' ', "\u{a0}").into();
        }
    }

    fn formula(&mut self, text: &str) {
        for line in text.lines() {
            self.write(line, self.theme.formula());
            self.flush();
        }
    }

    /// A terminal cannot follow a link, so its address is written out.
    fn link_address(&mut self) {
        let link_address = self.edges.pop().unwrap_or_default();
        let is_shown = self.spans.last().is_some_and(|last| last.content.ends_with(&link_address));
        if !is_shown {
            self.write(&format!(" ({link_address})"), self.theme.muted());
        }
    }

    fn item(&mut self) {
        let marker = match self.counters.last_mut() {
            Some(Some(number)) => {
                *number += 1;
                format!("{}. ", *number - 1)
            }
            _ => format!("{} ", if self.theme.spell("•") == "•" { '•' } else { '-' }),
        };
        let blank = " ".repeat(usize::from(width_of(&marker)));
        self.indent(Some(Span::styled(marker, self.theme.accent())), Span::raw(blank));
    }

    fn indent(&mut self, first: Option<Span<'static>>, rest: Span<'static>) {
        self.flush();
        self.leave_gap();
        self.margins.push(Margin { first, rest });
    }

    fn table(&mut self) {
        let mut rows = std::mem::take(&mut self.cells).into_iter();
        let table = Table::new(rows.next().unwrap_or_default(), rows.collect());
        for line in table.lines(self.text_width(), &self.theme) {
            self.push(line);
        }
        self.wants_gap = true;
    }

    fn end_block(&mut self) {
        self.flush();
        self.wants_gap = true;
    }

    fn flush(&mut self) {
        let mut spans = std::mem::take(&mut self.spans);
        spans
            .iter_mut()
            .for_each(|span| span.content = keep_maths_whole(&span.content, self.text_width() / 3 * 2).into());
        if !spans.is_empty() {
            for line in wrap(&spans, self.text_width()) {
                self.push(line);
            }
        }
    }

    /// How many margins are drawn: nesting past half the width indents no further.
    fn depth(&self) -> usize {
        self.margins.len().min(usize::from(self.width / 6))
    }

    fn text_width(&self) -> u16 {
        let margins = self.margins.iter().take(self.depth());
        let taken = margins.map(|margin| margin.rest.width()).sum();
        self.width.saturating_sub(cells(taken))
    }

    fn leave_gap(&mut self) {
        if std::mem::take(&mut self.wants_gap) && !self.lines.is_empty() {
            let margins = self.margins.iter().take(self.depth());
            self.lines.push(margins.map(|margin| margin.rest.clone()).collect());
        }
    }

    fn push(&mut self, line: Line<'static>) {
        self.leave_gap();
        let depth = self.depth();
        let margins = self.margins.iter_mut().take(depth);
        let margins = margins.map(|margin| margin.first.take().unwrap_or(margin.rest.clone()));
        let style = line.style;
        let spans = line.spans.into_iter().map(|span| span.patch_style(style));
        self.lines.push(margins.chain(spans).collect());
    }
}
