//! Templates and expressions over runs.
