//! Bad usage, told in the language of the user.

use clap::error::{ContextKind, Error, ErrorKind};

use crate::base::i18n::{self, Language};
use crate::{Problem, problem, t};

/// The problem behind an error of clap's. Help, the version and clap's own English end the program here.
pub fn refuse(error: Error) -> Problem {
    let is_help = !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if is_help || i18n::language() == Language::En {
        error.exit();
    }
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let problem = match error.kind() {
        ErrorKind::InvalidSubcommand => problem!("usage-no-such-command", name = part(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument => problem!("usage-unexpected", argument = argument),
        ErrorKind::MissingRequiredArgument => problem!("usage-missing", argument = argument),
        ErrorKind::InvalidValue if value.is_empty() => problem!("usage-no-value", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            problem!("usage-bad-value", argument = argument, value = value)
        }
        ErrorKind::ArgumentConflict if argument == part(ContextKind::PriorArg) => {
            problem!("usage-repeated", argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            problem!("usage-conflict", argument = argument, other = part(ContextKind::PriorArg))
        }
        _ => problem!("usage-other"),
    };
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let suggestion = suggestions.into_iter().find_map(|kind| error.get(kind));
    // Of several suggestions, clap puts the nearest last.
    let nearest = suggestion.and_then(|names| names.to_string().rsplit(", ").next().map(str::to_owned));
    problem.with_remedy(match (nearest, part(ContextKind::ValidValue)) {
        (Some(name), _) => t!("did-you-mean", name = name),
        (None, names) if !names.is_empty() => t!("use-one-of", names = names),
        (None, _) => t!("usage-see-help"),
    })
}
