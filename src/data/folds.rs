//! The folds of a cross-validation, as scikit-learn's shuffled `KFold` and `StratifiedKFold` make them.

use indexmap::IndexMap;

use super::Random;

/// The fold of each of `count` things, from 0.
pub fn shuffled(count: usize, folds: usize, seed: u32) -> Vec<usize> {
    let size = |fold| count / folds + usize::from(fold < count % folds);
    let in_turn = (0..folds).flat_map(|fold| std::iter::repeat_n(fold, size(fold)));
    let mut fold_of = vec![0; count];
    Random::new(seed).permutation(count).into_iter().zip(in_turn).for_each(|(place, fold)| fold_of[place] = fold);
    fold_of
}

/// The fold of each label, so that every fold has about the same share of each class.
pub fn stratified(labels: impl Iterator<Item = u32>, folds: usize, seed: u32) -> Vec<usize> {
    let mut classes = IndexMap::<u32, Vec<usize>>::new();
    labels.enumerate().for_each(|(place, label)| classes.entry(label).or_default().push(place));
    let mut fold_of = vec![0; classes.values().map(Vec::len).sum()];
    let (mut random, mut dealt) = (Random::new(seed), 0..);
    for members in classes.values() {
        // Dealing the rows round the folds, class after class, gives each fold its share.
        let mut shares: Vec<usize> = dealt.by_ref().take(members.len()).map(|turn| turn % folds).collect();
        shares.sort_unstable();
        random.shuffle(&mut shares);
        members.iter().zip(shares).for_each(|(&place, fold)| fold_of[place] = fold);
    }
    fold_of
}
