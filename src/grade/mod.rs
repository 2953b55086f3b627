//! From answers to marks and feedback.
