//! What a student does in an exercise.
