//! Help with examples, in the language of the user.
//!
//! The English is in each command's doc comments. `es/help.ftl` translates them under the command's
//! path: `help-neurona-run`, `help-neurona-run_json` for an argument, `help-any_home` for a shared one.

mod refusal;

use clap::{Arg, Command};
pub use refusal::refuse;

use crate::base::i18n::{self, Language};
use crate::t;

pub fn localise(command: Command) -> Command {
    let mut command = each_command(command, "neurona", &with_examples);
    if i18n::language() == Language::En {
        return command;
    }
    // Building adds clap's own `help` and `--version`, which need translating too.
    command.build();
    each_command(command, "neurona", &translated)
}

/// A command's examples: comments and command lines, alternating.
pub fn examples(path: &str) -> Option<String> {
    message(&format!("examples-{path}"))
}

fn each_command(command: Command, path: &str, change: &dyn Fn(Command, &str) -> Command) -> Command {
    change(command, path).mut_subcommands(|subcommand| match subcommand.get_name() {
        "help" => subcommand.about(t!("clap-help-command")),
        name => {
            let path = format!("{path}-{name}");
            each_command(subcommand, &path, change)
        }
    })
}

fn with_examples(command: Command, path: &str) -> Command {
    let command = command.mut_args(|argument| argument.hide_env_values(true));
    let Some(examples) = examples(path) else { return command };
    let (heading, style) = (t!("clap-examples"), *command.get_styles().get_header());
    command.after_help(format!("{style}{heading}:{style:#}\n{}", textwrap::indent(&examples, "  ")))
}

fn translated(command: Command, path: &str) -> Command {
    let about = message(&format!("help-{path}")).or(command.get_about().map(ToString::to_string));
    let (heading, style) = (t!("clap-usage"), *command.get_styles().get_usage());
    let template =
        format!("{{about-with-newline}}\n{style}{heading}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let mut command = command
        .about(about.unwrap_or_default())
        .long_about(None)
        .help_template(template)
        .subcommand_help_heading(leak(t!("clap-commands")))
        .subcommand_value_name(leak(t!("clap-command")))
        .mut_args(|argument| translated_argument(argument, path));
    let usage = usage(&mut command).replace("[OPTIONS]", &format!("[{}]", t!("clap-options").to_uppercase()));
    command.override_usage(usage)
}

/// How a command is called, without clap's heading.
pub fn usage(command: &mut Command) -> String {
    command.render_usage().to_string().trim_start_matches("Usage:").trim().to_owned()
}

fn translated_argument(mut argument: Arg, path: &str) -> Arg {
    let id = argument.get_id();
    if let Some(help) = [path, "any"].into_iter().find_map(|owner| message(&format!("help-{owner}_{id}"))) {
        argument = argument.help(help).long_help(None);
    }
    if let Some(name) = value_name(&argument).and_then(|name| message(&format!("help-value-{}", name.to_lowercase()))) {
        argument = argument.value_name(leak(name));
    }
    let heading = match (argument.is_positional(), argument.is_global_set()) {
        (true, _) => t!("clap-arguments"),
        (false, true) => t!("clap-global-options"),
        (false, false) => t!("clap-options"),
    };
    // clap would add the variable, the default and the values in English.
    let (help, takes_values) = (explanation(&argument), argument.get_action().takes_values());
    let argument = argument.hide_env(true).hide_default_value(takes_values).hide_possible_values(takes_values);
    argument.help(help).help_heading(leak(heading))
}

/// The name of an argument's value, if it takes one.
pub fn value_name(argument: &Arg) -> Option<&str> {
    let name = argument.get_value_names()?.first()?;
    argument.get_action().takes_values().then_some(name.as_str())
}

/// An argument's help, with its variable, its default and its values.
pub fn explanation(argument: &Arg) -> String {
    let variable = argument.get_env().filter(|_| !argument.is_hide_env_set());
    let shows_default = argument.get_action().takes_values() && !argument.is_hide_default_value_set();
    let default = argument.get_default_values().first().filter(|_| shows_default);
    let values = argument.get_possible_values();
    let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
    let shows_values = !names.is_empty() && !argument.is_hide_possible_values_set();
    let parts = [
        argument.get_help().map(ToString::to_string),
        variable.map(|name| t!("clap-variable", name = name.to_string_lossy())),
        default.map(|value| t!("clap-default", value = value.to_string_lossy())),
        shows_values.then(|| t!("clap-values", values = names.join(", "))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn message(key: &str) -> Option<String> {
    i18n::has_message(key).then(|| t!(key))
}

/// clap keeps its headings and names for the life of the program.
fn leak(word: String) -> &'static str {
    word.leak()
}
