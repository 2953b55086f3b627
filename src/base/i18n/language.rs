//! Which language is being spoken.

use std::{cell::Cell, sync::OnceLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A language of the interface.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Es,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::En, Self::Es];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Es => "es",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Es,
            Self::Es => Self::En,
        }
    }

    /// The language of a tag such as `es`, `es-CO` or `es_CO.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the user's locales that we speak.
    pub fn of_locale() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }
}

static DEFAULT: OnceLock<Language> = OnceLock::new();

thread_local! {
    // Per thread, so that lint and tests can speak both languages at once.
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
    static READ: Cell<Option<Language>> = const { Cell::new(None) };
}

/// The language of this thread.
pub fn language() -> Language {
    SPOKEN.get().or(DEFAULT.get().copied()).unwrap_or_default()
}

/// The language in which this thread reads a course's texts.
pub(super) fn language_of_texts() -> Language {
    READ.get().unwrap_or_else(language)
}

/// Sets this thread's language.
pub fn speak(language: Language) {
    SPOKEN.set(Some(language));
}

/// Sets, once, the language of every thread that has not chosen its own.
pub fn speak_by_default(language: Language) {
    DEFAULT.get_or_init(|| language);
}

/// Does something in a language, then goes back to the one before.
pub fn in_language<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let before = SPOKEN.replace(Some(language));
    let result = work();
    SPOKEN.set(before);
    result
}

/// Does something with a course's texts in one language, while the interface's words stay in this thread's.
pub fn reading_in<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let before = READ.replace(Some(language));
    let result = work();
    READ.set(before);
    result
}
