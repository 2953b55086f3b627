//! Widgets that draw plain data as text.
