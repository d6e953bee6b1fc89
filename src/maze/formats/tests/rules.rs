//! Each rule of the guess earns its place.

use super::*;
use crate::maze::formats::read::guess::{Guesser, RULES, Rule};

/// A line for each maze of `text` with its flags, or for each fault with its sentence.
fn outcome(text: &str, rules: &[Rule]) -> String {
    let guesser = Guesser { rules, given: &Settings::default(), max_rooms: MAX_ROOMS };
    let account = read::read(text, text, guesser, usize::MAX).account;
    let of_cases = account.cases.into_iter().map(|case| match case.result {
        Ok(_) => case.read_as.unwrap().settings.flags(),
        Err(fault) => fault.to_string(),
    });
    of_cases.chain(account.faults.iter().map(Fault::to_string)).map(|line| line + "\n").collect()
}

#[test]
fn each_sample_reads_rightly_only_thanks_to_its_rule() {
    let mut failures = String::new();
    for (index, rule) in RULES.iter().enumerate() {
        let others = [&RULES[..index], &RULES[index + 1..]].concat();
        let (with, without) = (outcome(rule.sample, RULES), outcome(rule.sample, &others));
        if !with.contains(rule.gives) || without.contains(rule.gives) {
            failures += &format!("{}\n  with it: {with}  without it: {without}", rule.name);
        }
    }
    assert!(failures.is_empty(), "\n{failures}");
}
