//! A skill: one kind of problem, whose numbers are drawn from a seed. `docs/skills.md` is its reference.

mod diagram;
mod draw;
mod listing;
mod part;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

pub use diagram::SkillDiagram;
pub use draw::DrawnValue;
pub use listing::ListedSkill;
pub use part::SkillPart;

use super::{expr::Definitions, expr::Expr, view::View};
use crate::base::{files::Source, i18n::Text};
use crate::experiment::draft;
use crate::{Problem, Result, problem};

/// The name under which charts find what stands in each part's blanks.
pub const BLANK: &str = "blank";
const MAX_PARTS: usize = 12;
const MAX_DRAWS: usize = 50;
const MAX_RUNS: usize = 5;

/// One file under `skills/`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// The file's name without `.yaml`. Mastery is kept under it.
    pub id: String,
    pub title: Text,
    /// A sentence for the list of skills.
    #[serde(default)]
    pub summary: Text,
    /// Values by name, drawn afresh for each problem.
    #[serde(default)]
    pub draw: IndexMap<String, DrawnValue>,
    #[serde(default)]
    pub define: Definitions,
    /// Experiments by name, as in a lesson. A string that starts with `=` is an expression over the drawn values.
    #[serde(default)]
    pub runs: IndexMap<String, Value>,
    /// Conditions that a draw must meet, or else it is made again. They see each part's answer under its id.
    #[serde(default)]
    pub require: Vec<Expr>,
    /// The problem, in Markdown.
    #[serde(default)]
    pub text: Text,
    /// Views. In them, `{{ blank.ID }}` is what stands in a part's blank, and `{{ blank.ID[0] }}` in the first of several.
    #[serde(default)]
    pub show: Vec<View>,
    /// A network with any text at its units, such as blanks.
    pub diagram: Option<SkillDiagram>,
    pub parts: Vec<SkillPart>,
    #[serde(skip)]
    pub source: Source,
}

impl Skill {
    /// Reads a file, and checks what can be checked without drawing a problem.
    pub fn load(source: &Source) -> Result<Self> {
        let skill = Self { source: source.clone(), ..source.parse()? };
        skill.check().map_err(|problem| source.locate(problem))?;
        Ok(skill)
    }

    /// The data files that its runs read, as written.
    pub fn data_paths(&self) -> impl Iterator<Item = &str> {
        self.runs.values().filter_map(|run| draft::get(run, "data.path")?.as_str())
    }

    /// Points a problem, whose key is one of a part's, into the skill's file.
    pub fn locate(&self, part: usize, problem: Problem) -> Problem {
        self.source.locate(problem.at_key(part).at_key("parts"))
    }

    fn check(&self) -> Result<()> {
        if !(1..=MAX_PARTS).contains(&self.parts.len()) {
            return Err(problem!("skill-part-count", most = MAX_PARTS).at_key("parts"));
        }
        for (key, count, most) in [("draw", self.draw.len(), MAX_DRAWS), ("runs", self.runs.len(), MAX_RUNS)] {
            if count > most {
                return Err(problem!("skill-too-large", most = most).at_key(key));
            }
        }
        if self.data_paths().any(|path| path.starts_with('=')) {
            return Err(problem!("skill-drawn-path").at_key("runs"));
        }
        for (name, draw) in &self.draw {
            draw.check().map_err(|problem| problem.at_key(name).at_key("draw"))?;
        }
        let names = self.draw.keys().chain(self.define.0.keys()).chain(self.runs.keys());
        let mut names: Vec<&str> = names.map(String::as_str).chain([BLANK]).collect();
        for (index, part) in self.parts.iter().enumerate() {
            let repeated = || Err(problem!("skill-repeated-name", name = part.id).at_key("id"));
            let checked = if names.contains(&&*part.id) { repeated() } else { part.check() };
            checked.map_err(|problem| problem.at_key(index).at_key("parts"))?;
            names.push(&part.id);
        }
        Ok(())
    }
}
