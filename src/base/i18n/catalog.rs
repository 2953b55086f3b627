//! Looks messages up in the embedded Fluent files.

use std::{borrow::Cow, path, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

use super::{Language, language};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::En));
static SPANISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::Es));

fn load(language: Language) -> FluentBundle<FluentResource> {
    let tag: unic_langid::LanguageIdentifier = language.code().parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![tag]);
    // Terminals show Unicode's direction marks as junk.
    bundle.set_use_isolating(false);
    for file in LOCALES.get_dir(language.code()).into_iter().flat_map(Dir::files) {
        let text = file.contents_utf8().unwrap_or_default().to_owned();
        // A test proves that the files parse whole.
        bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(parsed, _)| parsed));
    }
    bundle
}

fn bundle() -> &'static FluentBundle<FluentResource> {
    match language() {
        Language::En => &ENGLISH,
        Language::Es => &SPANISH,
    }
}

/// A value that a message can quote. Numbers also choose between singular and plural.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! arguments {
    ($convert:expr => $($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                ($convert)(self)
            }
        }
    )*};
}

arguments!(|number: &Self| (*number).into() => u8, u16, u32, u64, usize, i32, i64, f64);
arguments!(|text: &Self| text.to_string().into() => str, String, Cow<'_, str>, char, f32, path::Display<'_>);

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

type Arguments<'a> = [(&'a str, &'a dyn Argument)];

/// The message under a key, or the key itself if there is none.
pub fn message(key: &str, arguments: &Arguments) -> String {
    format(key, None, arguments).unwrap_or_else(|| key.to_owned())
}

/// The `.remedy` of the message under a key.
pub fn remedy(key: &str, arguments: &Arguments) -> Option<String> {
    format(key, Some("remedy"), arguments)
}

pub fn has_message(key: &str) -> bool {
    bundle().has_message(key)
}

fn format(key: &str, attribute: Option<&str>, arguments: &Arguments) -> Option<String> {
    let message = bundle().get_message(key)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    Some(bundle().format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
}
