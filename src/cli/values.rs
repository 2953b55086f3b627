//! The values of options that name one of the library's enums.

use clap::{ValueEnum, builder::PossibleValue};

use crate::base::i18n::Language;
use crate::course::exercise::Stage;
use crate::teach::{author::FileKind, class::Format};

macro_rules! named_by {
    ($($choice:ty: $name:ident),*) => {$(
        impl ValueEnum for $choice {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.$name()))
            }
        }
    )*};
}

named_by!(Language: code, Stage: name, FileKind: name, Format: name);
