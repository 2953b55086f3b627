//! Help, the manual page and completions: complete, true, and in both languages.

use std::collections::BTreeSet;

use clap::Command;
use neurona::base::i18n::{Language, has_message, in_language};

use crate::support::Home;

/// Every command, with its words: `["neurona", "course", "new"]`.
fn commands() -> Vec<(Vec<String>, Command)> {
    let mut program = in_language(Language::En, neurona::cli::command);
    program.build();
    let mut found = vec![(vec!["neurona".to_owned()], program)];
    let mut next = 0;
    while let Some((words, command)) = found.get(next).cloned() {
        for subcommand in command.get_subcommands().filter(|subcommand| subcommand.get_name() != "help") {
            found.push(([&words[..], &[subcommand.get_name().to_owned()]].concat(), subcommand.clone()));
        }
        next += 1;
    }
    found
}

#[test]
fn every_command_and_option_has_its_spanish_and_no_translation_is_stale() {
    let exists = |key: &String| in_language(Language::Es, || has_message(key));
    let (mut needed, mut names) = (BTreeSet::new(), BTreeSet::new());
    for (words, command) in commands() {
        let key = format!("help-{}", words.join("-"));
        for argument in command.get_arguments() {
            assert!(argument.get_help().is_some(), "{key} says nothing of {argument}");
            let [own, shared] = [key.as_str(), "help-any"].map(|owner| format!("{owner}_{}", argument.get_id()));
            needed.insert(if exists(&own) || !exists(&shared) { own } else { shared });
            let values = argument.get_value_names().into_iter().flatten();
            names.extend(values.map(|name| format!("help-value-{}", name.to_lowercase())));
        }
        needed.insert(key);
    }
    let missing: Vec<_> = needed.iter().filter(|key| !exists(key)).collect();
    assert!(missing.is_empty(), "locales/es/help.ftl lacks {missing:#?}");
    let keys = include_str!("../../locales/es/help.ftl").lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let stale: Vec<_> = keys.filter(|key| !needed.contains(*key) && !names.contains(*key)).collect();
    assert!(stale.is_empty(), "nothing uses {stale:#?}");
}

#[test]
fn every_command_has_examples_that_parse() {
    for language in Language::ALL {
        let program = in_language(language, neurona::cli::command);
        for command in program.get_subcommands().filter(|command| command.get_name() != "help").chain([&program]) {
            let examples = command.get_after_help().unwrap_or_else(|| panic!("{command} has no examples")).to_string();
            let calls: Vec<_> = examples.lines().filter(|line| line.trim_start().starts_with("neurona")).collect();
            assert!(!calls.is_empty(), "{examples}");
            for call in calls {
                let words = call.split_whitespace().take_while(|word| !["|", ">"].contains(word));
                program.clone().try_get_matches_from(words).unwrap_or_else(|error| panic!("{call}: {error}"));
            }
        }
    }
}

#[test]
fn spanish_help_has_none_of_claps_english() {
    let home = Home::new();
    for (words, _) in commands() {
        let arguments: Vec<_> = words[1..].iter().map(String::as_str).chain(["--help", "--lang", "es"]).collect();
        let help = home.run(&arguments);
        assert!(help.contains("Uso: neurona"), "{help}");
        for english in ["Usage", "Options", "OPTIONS", "Arguments", "Commands", "COMMAND", "Print", "default", "env:"] {
            assert!(!help.contains(english), "{english} in:\n{help}");
        }
    }
}

#[test]
fn bad_usage_is_told_in_spanish_with_a_remedy() {
    let home = Home::new();
    let cases: [(&[&str], &str, &str); 5] = [
        (&["lern"], "No existe el comando `lern`", "`learn`"),
        (&["export", "a.yaml", "--open-tets"], "no se esperaba `--open-tets`", "`--open-test`"),
        (&["data"], "Falta <EXPERIMENTO>", "--help"),
        (&["completions", "dos"], "no admite el valor `dos`", "bash, elvish"),
        (&["man", "--home"], "necesita un valor", "--help"),
    ];
    for (arguments, cause, remedy) in cases {
        let refusal = home.refusal(&[&["--lang", "es"], arguments].concat());
        assert!(refusal.contains(cause) && refusal.contains(remedy), "{refusal}");
    }
}

#[test]
fn the_language_is_found_past_the_mistake() {
    let home = Home::new();
    home.write("spanish/settings.json", r#"{"version": 1, "language": "es"}"#);
    for option in [&["--lang", "es"][..], &["--lang=es"], &["--home", "spanish"]] {
        assert!(home.refusal(&[&["lern", "moons"], option].concat()).contains("No existe el comando"), "{option:?}");
        assert!(home.refusal(&[&["list", "--jsno"], option].concat()).contains("no se esperaba"), "{option:?}");
    }
}

#[test]
fn the_manual_page_and_the_completions_cover_every_command_and_option() {
    let home = Home::new();
    let pages = ["en", "es"].map(|language| home.run(&["man", "--lang", language]).replace("\\-", "-"));
    let scripts = ["bash", "zsh", "fish", "powershell"].map(|shell| home.run(&["completions", shell]));
    for (words, command) in commands() {
        assert!(pages.iter().all(|page| page.contains(&words.join(" "))), "{words:?}");
        for option in command.get_arguments().filter_map(clap::Arg::get_long) {
            assert!(pages.iter().chain(&scripts).all(|text| text.contains(option)), "{option}");
        }
    }
}
