//! Tests of hosting.
