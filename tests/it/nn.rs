//! Tests of nn.
