//! The one error type: a file, a place, a cause and a remedy.

use std::{fmt, ops::Deref, path::Path};

use unicode_width::UnicodeWidthStr;

use crate::base::i18n::printable;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Something that went wrong, in the user's language.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem(Box<Details>);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Details {
    pub cause: String,
    pub remedy: Option<String>,
    pub file: Option<String>,
    /// The path of YAML keys that leads to the fault, such as `steps.2.text`.
    pub key: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    /// Counted from 1, in characters.
    pub column: Option<usize>,
    /// The text of that line.
    pub excerpt: Option<String>,
}

/// A [`Problem`] from the message under a key and its `.remedy`, with arguments as for [`t!`](crate::t).
#[macro_export]
macro_rules! problem {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Problem::from_catalog($key, &[$((stringify!($name), &$value as &dyn $crate::base::i18n::Argument)),*])
    };
}

impl Problem {
    pub fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Details { cause: cause.into(), ..Details::default() }))
    }

    #[doc(hidden)]
    pub fn from_catalog(key: &str, arguments: &[(&str, &dyn crate::base::i18n::Argument)]) -> Self {
        let mut problem = Self::new(crate::base::i18n::message(key, arguments));
        problem.0.remedy = crate::base::i18n::remedy(key, arguments);
        problem
    }

    pub fn with_remedy(mut self, remedy: impl Into<String>) -> Self {
        self.0.remedy = Some(remedy.into());
        self
    }

    /// Names the file, unless one closer to the fault is named already.
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        self.0.file.get_or_insert_with(|| file.as_ref().display().to_string());
        self
    }

    pub fn at_line(mut self, line: usize, column: usize) -> Self {
        (self.0.line, self.0.column) = (Some(line), Some(column));
        self
    }

    /// Puts the fault under a key. Keys nest from the inside out: `.at_key("hidden").at_key("model")`.
    pub fn at_key(mut self, key: impl fmt::Display) -> Self {
        self.0.key = Some(match self.0.key.take() {
            Some(inner) => format!("{key}.{inner}"),
            None => key.to_string(),
        });
        self
    }

    pub fn with_excerpt(mut self, line: impl Into<String>) -> Self {
        self.0.excerpt = Some(line.into());
        self
    }

    /// Place, cause and remedy without the excerpt, for a table cell or a status line.
    pub fn one_line(&self) -> String {
        let remedy = self.remedy.as_ref().map(|remedy| format!(" {remedy}")).unwrap_or_default();
        printable(&format!("{}{remedy}", self.headline())).replace('\n', " ")
    }

    fn headline(&self) -> String {
        let numbers = [self.line, self.column].into_iter().flatten().map(|number| number.to_string());
        let position = self.file.iter().cloned().chain(numbers).collect::<Vec<_>>().join(":");
        let key = self.key.clone().filter(|_| self.excerpt.is_none()).unwrap_or_default();
        let parts = [position, key, self.cause.clone()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
    }

    /// The excerpt, cropped around the fault, with a caret under it.
    fn pointer(&self) -> Option<String> {
        const BEFORE: usize = 40;
        const SHOWN: usize = 70;
        let (excerpt, line) = (self.excerpt.as_ref()?.replace('\t', "→"), self.line?.to_string());
        let column = self.column?.saturating_sub(1);
        let from_start = || excerpt.chars().skip(column.saturating_sub(BEFORE));
        let shown: String = from_start().take(SHOWN).collect();
        let before: String = from_start().take(column.min(BEFORE)).collect();
        Some(format!("  {line} | {shown}\n  {} | {}^", " ".repeat(line.len()), " ".repeat(before.width())))
    }
}

impl Deref for Problem {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let remedy = self.remedy.as_ref().map(|remedy| format!("  {remedy}"));
        let lines: Vec<_> = [Some(self.headline()), self.pointer(), remedy].into_iter().flatten().collect();
        formatter.write_str(&printable(&lines.join("\n")))
    }
}

impl std::error::Error for Problem {}
