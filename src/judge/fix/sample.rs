//! The few quick trials on which changed programs are compared, and the order in which they are played.

use std::cmp::Reverse;

use super::Patience;
use super::cases::Scores;

pub struct Sample<T> {
    trials: Vec<T>,
    /// The trials from here on were added because a likely fix lost them. They may be large.
    first_added: usize,
    /// For each trial, how many programs lost it after winning all before it.
    catches: Vec<usize>,
    /// The trials whose shortfalls are summed, to say which of two wrong programs is nearer to right.
    pub compared: Vec<usize>,
}

impl<T: Clone> Sample<T> {
    pub fn new(trials: Vec<T>) -> Self {
        Self { first_added: trials.len(), catches: vec![0; trials.len()], compared: Vec::new(), trials }
    }

    /// Compares programs on up to `count` trials that the original lost, and as many that it won.
    pub fn choose_compared(&mut self, original: &Scores, count: usize) {
        let spread = |is_win: bool| -> Vec<usize> {
            let all: Vec<usize> =
                original.keys().copied().filter(|index| original[index].is_win() == is_win).collect();
            all.iter().copied().step_by(all.len().div_ceil(count).max(1)).collect()
        };
        let (lost, won) = (spread(false), spread(true));
        for position in 0..lost.len().max(won.len()) {
            self.compared.extend(lost.get(position));
            self.compared.extend(won.get(position));
        }
    }

    /// Adds a trial, and gives its index.
    pub fn add(&mut self, trial: T) -> usize {
        self.trials.push(trial);
        self.catches.push(1);
        self.trials.len() - 1
    }

    pub fn note_catch(&mut self, index: usize) {
        self.catches[index] += 1;
    }

    /// The trials that have no score yet. Those that have caught the most come first, and then the later
    /// ones, which are larger and so harder to win by luck.
    pub fn unplayed(&self, scores: &Scores) -> Vec<usize> {
        let mut indexes: Vec<usize> =
            (0..self.trials.len()).filter(|index| !scores.contains_key(index)).collect();
        indexes.sort_by_key(|&index| Reverse((self.catches[index], self.compared.contains(&index), index)));
        indexes
    }

    pub fn trials(&self, indexes: &[usize]) -> Vec<T> {
        indexes.iter().map(|&index| self.trials[index].clone()).collect()
    }

    pub fn patience_for(&self, indexes: &[usize]) -> Patience {
        if indexes.iter().any(|&index| index >= self.first_added) { Patience::Usual } else { Patience::Short }
    }

    /// The sum of the shortfalls in the compared trials.
    pub fn shortfall(&self, scores: &Scores) -> u32 {
        self.compared.iter().filter_map(|index| scores.get(index)).map(|score| score.shortfall).sum()
    }
}
