//! Rows with several labels at once, as scikit-learn's `make_multilabel_classification` draws them.
//!
//! A row is a document written with two words. Its labels are its topics, each topic favours
//! one word or the other, and its features count how often each word was used.

use std::collections::BTreeSet;

use ndarray::Array2;

use super::{Random, Rows, Targets};

const MEAN_TOPICS: f64 = 2.0;
const MEAN_WORDS: f64 = 50.0;

pub fn multilabel(samples: usize, topics: usize, random: &mut Random) -> Rows {
    let mut draw = || (0..topics).map(|_| random.uniform()).collect::<Vec<_>>();
    let (popularity, first_word, second_word) = (draw(), draw(), draw());
    let first_word_share = |&topic: &usize| first_word[topic] / (first_word[topic] + second_word[topic]);
    let cumulative = cumulative_shares(&popularity);

    let mut counts = Array2::zeros((samples, 2));
    let mut labels = Array2::zeros((samples, topics));
    for row in 0..samples {
        let chosen = choose_topics(&cumulative, random);
        let share = chosen.iter().map(first_word_share).sum::<f64>() / chosen.len().max(1) as f64;
        for _ in 0..poisson_such_that(MEAN_WORDS, |words| words > 0, random) {
            let word = match chosen.is_empty() {
                true => random.up_to(1),
                false => usize::from(random.uniform() > share),
            };
            counts[[row, word]] += 1.0;
        }
        for topic in chosen {
            labels[[row, topic]] = 1.0;
        }
    }
    Rows { x: counts, y: Targets::Labels(labels) }
}

fn choose_topics(cumulative: &[f64], random: &mut Random) -> BTreeSet<usize> {
    let wanted = poisson_such_that(MEAN_TOPICS, |count| count <= cumulative.len(), random);
    let mut chosen = BTreeSet::new();
    while chosen.len() < wanted {
        let drawn = random.uniform();
        chosen.insert(cumulative.partition_point(|&share| share < drawn).min(cumulative.len() - 1));
    }
    chosen
}

fn poisson_such_that(mean: f64, accept: impl Fn(usize) -> bool, random: &mut Random) -> usize {
    loop {
        let count = random.poisson(mean);
        if accept(count) {
            return count;
        }
    }
}

fn cumulative_shares(amounts: &[f64]) -> Vec<f64> {
    let total: f64 = amounts.iter().sum();
    let mut so_far = 0.0;
    let add = |amount: &f64| {
        so_far += amount / total;
        so_far
    };
    amounts.iter().map(add).collect()
}
