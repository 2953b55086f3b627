//! What a student does, with no terminal in it: lessons, practice, exercises and the lab, and the files that they keep.

pub mod exercise;
pub mod lab;
pub mod lesson;
pub mod playback;
pub mod practice;
mod session;
pub mod store;
pub mod test_set;

pub use session::Session;
