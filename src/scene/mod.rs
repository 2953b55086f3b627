//! One step of a lesson, worked out.
