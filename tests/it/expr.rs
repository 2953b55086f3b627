//! Tests of expr.
