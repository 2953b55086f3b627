//! The JSON that Neurona writes: safe to print, and versioned where it is read again.

use std::io::{self, Write};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::base::i18n::printable;

/// A stored format: a JSON object with a `version`.
pub trait Versioned: Serialize + DeserializeOwned {
    /// The first turns version 1 into version 2, and so on. To change the format, add one at the end.
    const MIGRATIONS: &[fn(&mut Value)] = &[];
    const VERSION: u64 = 1 + Self::MIGRATIONS.len() as u64;

    /// Reads this version or any earlier one.
    fn from_json(text: &str) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct VersionOnly {
            version: u64,
        }
        let VersionOnly { version } = serde_json::from_str(text)?;
        if version > Self::VERSION {
            return Err(ReadError::Newer);
        }
        if version == Self::VERSION {
            return Ok(serde_json::from_str(text)?);
        }
        let mut value: Value = serde_json::from_str(text)?;
        Self::MIGRATIONS.iter().skip(version.saturating_sub(1) as usize).for_each(|migrate| migrate(&mut value));
        value.get_mut("version").into_iter().for_each(|version| *version = Self::VERSION.into());
        Ok(serde_json::from_value(value)?)
    }

    /// What to write, for a type that has no `version` field of its own.
    fn with_version(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct WithVersion<'a, T> {
            version: u64,
            #[serde(flatten)]
            fields: &'a T,
        }
        WithVersion { version: Self::VERSION, fields: self }
    }
}

#[derive(Debug)]
pub enum ReadError {
    /// A later release wrote it, so it must be left as it is.
    Newer,
    Invalid(serde_json::Error),
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        Self::Invalid(error)
    }
}

/// Writes indented JSON and a line end.
pub fn write(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(ControlEscaper(&mut out), value)?;
    writeln!(out)
}

/// Indented JSON and a line end.
pub fn pretty(value: &impl Serialize) -> String {
    escape_controls(&format!("{:#}\n", serde_json::json!(value)))
}

/// serde_json escapes the ASCII controls alone. This escapes the rest, which can only be inside strings.
pub fn escape_controls(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if character >= '\u{7f}' && printable(&character.to_string()).chars().ne([character]) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// serde_json never splits a character between two writes.
struct ControlEscaper<W>(W);

impl<W: Write> Write for ControlEscaper<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(escape_controls(&String::from_utf8_lossy(bytes)).as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
