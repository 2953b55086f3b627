//! Neurons, networks and how they learn.
