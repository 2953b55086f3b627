//! Reading and writing the files that people bring: bytes, text and YAML.

mod disk;
mod outline;
mod source;
mod suggest;
pub mod yaml;
mod yaml_errors;

pub use disk::{decode, encoding, io_problem, read_bytes, write};
pub use outline::{Outline, YamlNode, YamlNodeKind};
pub use source::Source;
pub use suggest::{nearest, suggestion};
pub use yaml::from_value;

pub use crate::base::i18n::printable;
pub use crate::base::shorthand::Shorthand;
