//! Parts that screens share. Each has `update`, which says whether it used an event.

mod charts;
mod choices;
mod scroll;
mod text_field;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use charts::Charts;
pub use choices::ChoiceList;
pub use scroll::Scroll;
pub use text_field::TextField;

/// The text, or as much as fits in `width` columns with an ellipsis.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fitting = text.chars().take_while(|character| {
        used += character.width().unwrap_or(0);
        used < width
    });
    fitting.chain((width > 0).then_some('…')).collect()
}
