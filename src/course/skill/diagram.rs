//! A network drawn from a problem's own numbers, with no run behind it.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::base::i18n::{Text, format};
use crate::chart::{Chart, Diagram, DiagramLayer, Edge, Figure, Node};
use crate::course::expr::{Expr, Scope};
use crate::{Result, problem};

/// A network's units, layer by layer.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SkillDiagram {
    #[serde(default)]
    title: Text,
    /// The inputs come first.
    layers: Vec<Vec<DiagramUnit>>,
}

/// An input or a unit.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DiagramUnit {
    name: Text,
    /// Written in its box.
    value: Text,
    /// Lines under the box.
    #[serde(default)]
    details: Vec<Text>,
    /// A list with one weight for each unit of the layer before.
    weights: Option<Expr>,
}

impl SkillDiagram {
    pub fn chart(&self, scope: &Scope) -> Result<Chart> {
        let mut diagram = Diagram::default();
        for (layer, units) in self.layers.iter().enumerate() {
            let mut nodes = Vec::new();
            for (index, unit) in units.iter().enumerate() {
                let built = unit.node(scope).and_then(|node| Ok((node, unit.edges(index, &diagram, scope)?)));
                let (node, edges) = built.map_err(|problem| problem.at_key(index).at_key(layer).at_key("layers"))?;
                nodes.push(node);
                diagram.edges.extend(edges);
            }
            diagram.columns.push(DiagramLayer { heading: String::new(), units: nodes });
        }
        let title = scope.render(&self.title).map_err(|problem| problem.at_key("title"))?;
        Ok(Chart::new(title, Figure::Diagram(diagram)))
    }
}

impl DiagramUnit {
    fn node(&self, scope: &Scope) -> Result<Node> {
        Ok(Node {
            name: scope.render(&self.name)?,
            value: Some(scope.render(&self.value)?),
            details: self.details.iter().map(|detail| scope.render(detail)).collect::<Result<_>>()?,
            ..Node::default()
        })
    }

    /// Its lines from the last layer of the diagram so far.
    fn edges(&self, to: usize, earlier: &Diagram, scope: &Scope) -> Result<Vec<Edge>> {
        let weights = self.weights.as_ref().map_or(Ok(Vec::new()), |weights| scope.numbers(weights))?;
        let inputs = earlier.columns.last().map_or(0, |layer| layer.units.len());
        if weights.len() != inputs {
            return Err(problem!("skill-diagram-weights", count = inputs).at_key("weights"));
        }
        let edge = |(from, weight): (usize, f64)| Edge {
            column: earlier.columns.len() - 1,
            from,
            to,
            weight: weight as f32,
            label: Some(format::natural(weight)),
            is_selected: false,
        };
        Ok(weights.into_iter().enumerate().map(edge).collect())
    }
}
