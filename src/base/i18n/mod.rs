//! The interface's words in each language.
//!
//! Words live in `locales/<language>/*.ftl` and are looked up with [`t!`](crate::t).

mod catalog;
pub mod format;
mod language;
mod text;

pub use catalog::{Argument, has_message, message, remedy};
pub use language::{Language, in_language, language, reading_in, speak, speak_by_default};
pub use text::{Text, fold, printable};

/// The message under a key, in this thread's language: `t!("epoch-of", epoch = 3, last = 10)`.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::i18n::message($key, &[$((stringify!($name), &$value as &dyn $crate::base::i18n::Argument)),*])
    };
}
