//! What stands between a maze and its walks, and the smallest changes that remove it.

mod imperfections;
mod openings;
mod rules;
#[cfg(test)]
mod tests;

pub use rules::RuleViolation;
