//! A YAML value that may be written short (a scalar or a list) or long (a map).

use std::{fmt, marker::PhantomData};

use schemars::JsonSchema;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserialize, Deserializer, IntoDeserializer, MapAccess, SeqAccess};

/// A scalar or a list, or else a map with more to say.
// Unlike `#[serde(untagged)]`, this keeps the chosen form's own error and its position.
#[derive(Debug, Clone, PartialEq, JsonSchema, serde::Serialize)]
#[serde(untagged)]
pub enum Shorthand<Short, Long> {
    Short(Short),
    Long(Long),
}

impl<'de, Short: Deserialize<'de>, Long: Deserialize<'de>> Deserialize<'de> for Shorthand<Short, Long> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm(PhantomData))
    }
}

struct EitherForm<Short, Long>(PhantomData<(Short, Long)>);

macro_rules! scalars_are_short {
    ($($visit:ident: $scalar:ty),*) => {$(
        fn $visit<E: de::Error>(self, value: $scalar) -> Result<Self::Value, E> {
            Short::deserialize(value.into_deserializer()).map(Shorthand::Short)
        }
    )*};
}

impl<'de, Short: Deserialize<'de>, Long: Deserialize<'de>> de::Visitor<'de> for EitherForm<Short, Long> {
    type Value = Shorthand<Short, Long>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value or a map")
    }

    scalars_are_short!(visit_str: &str, visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        Short::deserialize(SeqAccessDeserializer::new(list)).map(Shorthand::Short)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        Long::deserialize(MapAccessDeserializer::new(map)).map(Shorthand::Long)
    }
}
