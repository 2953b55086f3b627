//! Tests through the public interfaces, in one program so that it is linked once.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod author;
mod chart;
mod class;
mod data;
mod experiment;
mod expr;
mod files;
mod grade;
mod hosting;
mod i18n;
mod lab;
mod layers;
mod lessons;
mod manual;
mod nn;
mod practice;
mod store;
mod support;
mod terminal;
mod view;
mod workshop;
