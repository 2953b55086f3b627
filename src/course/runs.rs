//! The `runs` of a lesson or a skill, as experiments.

use indexmap::IndexMap;
use serde_json::Value;

use super::expr::Scope;
use crate::base::files;
use crate::experiment::{DataFolder, Experiment, draft};
use crate::{Result, problem};

/// Each run's experiment, or its fault. `changes` are keyed as `run.setting`, and later ones win.
pub fn experiments(
    runs: &IndexMap<String, Value>,
    changes: &[(&str, &Value)],
    scope: &Scope,
    folder: &DataFolder,
) -> IndexMap<String, Result<Experiment>> {
    let (mut drafts, mut experiments) = (IndexMap::new(), IndexMap::new());
    for (name, written) in runs {
        let experiment = inherit(written, &drafts).and_then(|mut draft| {
            for (key, value) in changes {
                if let Some((_, setting)) = key.split_once('.').filter(|(run, _)| run == name) {
                    draft::set(&mut draft, setting, (*value).clone());
                }
            }
            drafts.insert(name, draft.clone());
            work_out(&mut draft, scope)?;
            Experiment::from_draft(&draft, folder)
        });
        experiments.insert(name.clone(), experiment.map_err(|problem| problem.at_key(name).at_key("runs")));
    }
    experiments
}

/// A run laid over the earlier one that it is `like`.
fn inherit(written: &Value, earlier: &IndexMap<&String, Value>) -> Result<Value> {
    let mut own = written.clone();
    let Some(like) = own.as_object_mut().and_then(|keys| keys.shift_remove("like")) else { return Ok(own) };
    let name = like.as_str().unwrap_or_default().to_owned();
    let unknown = || problem!("scene-unknown-run", name = name).with_remedy(files::suggestion(&name, earlier.keys()));
    let mut merged = earlier.get(&name).cloned().ok_or_else(|| unknown().at_key("like"))?;
    draft::merge(&mut merged, &own);
    Ok(merged)
}

/// Replaces each `=expression` with its value.
fn work_out(draft: &mut Value, scope: &Scope) -> Result<()> {
    match draft {
        Value::String(text) => {
            if let Some(source) = text.strip_prefix('=') {
                *draft = scope.get(&source.into())?;
            }
            Ok(())
        }
        Value::Array(items) => items.iter_mut().try_for_each(|item| work_out(item, scope)),
        Value::Object(keys) => {
            keys.iter_mut().try_for_each(|(key, item)| work_out(item, scope).map_err(|problem| problem.at_key(key)))
        }
        _ => Ok(()),
    }
}
