//! Reading and writing files: bytes, text, JSON and YAML.

mod disk;
pub mod json;
mod outline;
mod source;
mod suggest;
mod text;
pub mod yaml;
mod yaml_errors;

pub use disk::{check_size, create_exclusive, io_problem, read_bytes, sync, sync_folder_of, temporary_path, write};
pub use outline::{Outline, YamlNode, YamlNodeKind};
pub use source::Source;
pub use suggest::{nearest, suggestion};
pub use text::{decode, decode_edited, decode_own, encoding};
pub use yaml::from_value;
pub use yaml_errors::missing_space;
