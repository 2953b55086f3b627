//! Tests of class.
