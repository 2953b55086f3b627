//! An experiment, and the run that it gives.
