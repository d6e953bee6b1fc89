//! Each strategy as a few lines of pseudocode, with the lines that ran for a jump and the values
//! that they left. It is read off a trace, so no strategy runs again.

use super::distance::is_planned;
use super::{Hint, Strategy, Trace};
use crate::words::grouped;

/// A strategy's pseudocode at one point of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, tsify::Tsify))]
pub struct Listing {
    pub lines: Vec<CodeLine>,
    pub variables: Vec<Variable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, tsify::Tsify))]
pub struct CodeLine {
    /// Indented by two spaces a level.
    pub text: &'static str,
    pub ran: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, tsify::Tsify))]
pub struct Variable {
    pub name: &'static str,
    pub value: String,
    /// Whether the last jump or its hint changed it.
    pub changed: bool,
}

/// When a line runs.
#[derive(Clone, Copy, PartialEq)]
enum When {
    /// Before the first hint. Such a line is never marked.
    Start,
    Always,
    /// The hint has this sign in x.
    X(i32),
    Y(i32),
    /// The hint is `L`, or else has no sign in y.
    Level {
        is_left: bool,
    },
    /// Any hint but `UNKNOWN`.
    Narrowing,
    SeekingColumn,
    SeekingRow,
    Landing,
    /// `cut` still has many windows, or has few enough to follow a plan.
    Halving,
    Planned,
}

use When::*;

const BISECT: &[(&str, When)] = &[
    ("left, right = 0, W - 1", Start),
    ("top, bottom = 0, H - 1", Start),
    ("for each hint:", Always),
    ("  if \"L\" in hint: right = x - 1", X(-1)),
    ("  elif \"R\" in hint: left = x + 1", X(1)),
    ("  else: left, right = x, x", X(0)),
    ("  if \"U\" in hint: bottom = y - 1", Y(-1)),
    ("  elif \"D\" in hint: top = y + 1", Y(1)),
    ("  else: top, bottom = y, y", Y(0)),
    ("  x = (left + right) // 2", Always),
    ("  y = (top + bottom) // 2", Always),
];

const FENCE: &[(&str, When)] = &[
    ("left, right = 0, W", Start),
    ("top, bottom = 0, H", Start),
    ("for each hint:", Always),
    ("  if \"L\" in hint: right = x", X(-1)),
    ("  if \"R\" in hint: left = x", X(1)),
    ("  if \"U\" in hint: bottom = y", Y(-1)),
    ("  if \"D\" in hint: top = y", Y(1)),
    ("  x = (left + right) // 2", Always),
    ("  y = (top + bottom) // 2", Always),
];

const SLIP: &[(&str, When)] = &[
    ("left, right = 0, W - 1", Start),
    ("top, bottom = 0, H - 1", Start),
    ("for each hint:", Always),
    ("  if \"L\" in hint: right = x - 1", X(-1)),
    ("  elif \"R\" in hint: left = x + 1", X(1)),
    ("  else: left, right = x, x", X(0)),
    ("  if \"U\" in hint: bottom = y - 1", Y(-1)),
    ("  elif \"D\" in hint: top = y + 1", Y(1)),
    ("  elif \"L\" in hint: left, bottom = x, y", Level { is_left: true }),
    ("  else: top, bottom = y, y", Level { is_left: false }),
    ("  x = (left + right) // 2", Always),
    ("  y = (top + bottom) // 2", Always),
];

const STEP: &[(&str, When)] = &[
    ("for each hint:", Always),
    ("  if \"L\" in hint: x = x - 1", X(-1)),
    ("  if \"R\" in hint: x = x + 1", X(1)),
    ("  if \"U\" in hint: y = y - 1", Y(-1)),
    ("  if \"D\" in hint: y = y + 1", Y(1)),
];

const AXIS: &[(&str, When)] = &[
    ("left, right = 0, W - 1", Start),
    ("top, bottom = 0, H - 1", Start),
    ("for each hint:", Always),
    ("  move the bounds to fit the hint", Narrowing),
    ("  if left < right: split them by x", SeekingColumn),
    ("  elif top < bottom: split them by y", SeekingRow),
    ("  else: x, y = left, top", Landing),
];

const CUT: &[(&str, When)] = &[
    ("possible = every window", Start),
    ("for each hint:", Always),
    ("  keep those that fit the hint", Narrowing),
    ("  if many are left: jump to halve them", Halving),
    ("  else: search ahead for the best jump", Planned),
];

fn code(strategy: Strategy) -> &'static [(&'static str, When)] {
    match strategy {
        Strategy::Bisect => BISECT,
        Strategy::Fence => FENCE,
        Strategy::Slip => SLIP,
        Strategy::Step => STEP,
        Strategy::Axis => AXIS,
        Strategy::Cut => CUT,
    }
}

/// The pseudocode of `strategy` where there is no game to follow.
pub fn unmarked(strategy: Strategy) -> Listing {
    let lines = code(strategy).iter().map(|&(text, _)| CodeLine { text, ran: false }).collect();
    Listing { lines, variables: Vec::new() }
}

/// The pseudocode of `strategy` after so many `jumps` of `trace`, which it played.
///
/// This is the moment that the picture shows. The searcher has heard its hint, so the bounds have moved, and
/// the marked lines are those that choose the next jump. It has not made that jump, so `x` and `y` are where it stands.
pub fn listing(strategy: Strategy, trace: &Trace, jumps: usize) -> Listing {
    let mut lines = Vec::new();
    for &(text, when) in code(strategy) {
        lines.push(CodeLine { text, ran: runs(when, trace, jumps) });
    }
    let before = values(strategy, trace, jumps.saturating_sub(1));
    let mut variables = Vec::new();
    for ((name, value), (_, old)) in values(strategy, trace, jumps).into_iter().zip(before) {
        variables.push(Variable { name, changed: value != old, value });
    }
    Listing { lines, variables }
}

/// Whether a line runs for the hint that comes after so many `jumps`.
fn runs(when: When, trace: &Trace, jumps: usize) -> bool {
    let Some(step) = trace.steps.get(jumps) else { return false };
    let (x_sign, y_sign) = step.hint.signs().unwrap_or_default();
    let bounds = step.belief.map_or(trace.game.size, |belief| belief.size());
    let has_plan = || is_planned(trace.game.size, trace.knowledge(jumps + 1).count());
    match when {
        Start => false,
        Always => true,
        X(sign) => x_sign == sign,
        Y(sign) => y_sign == sign,
        Level { is_left } => y_sign == 0 && (step.hint == Hint::Left) == is_left,
        Narrowing => step.hint != Hint::Unknown,
        SeekingColumn => bounds.width > 1,
        SeekingRow => bounds.width == 1 && bounds.height > 1,
        Landing => bounds.area() == 1,
        Halving => !has_plan(),
        Planned => has_plan(),
    }
}

/// Each variable's name and value after so many `jumps`, and the hint that follows them if one does.
fn values(strategy: Strategy, trace: &Trace, jumps: usize) -> Vec<(&'static str, String)> {
    let hints = (jumps + 1).min(trace.steps.len());
    let mut values = Vec::new();
    if strategy == Strategy::Cut {
        values.push(("possible", grouped(trace.knowledge(hints).count())));
    }
    if let Some(belief) = trace.steps[..hints].last().and_then(|step| step.belief) {
        values.push(("left", belief.left.to_string()));
        values.push(("right", belief.right.to_string()));
        values.push(("top", belief.top.to_string()));
        values.push(("bottom", belief.bottom.to_string()));
    }
    let at = trace.position(jumps);
    values.push(("x", at.x.to_string()));
    values.push(("y", at.y.to_string()));
    values
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::bomb::{Game, Hints};
    use crate::{Point, Size};

    type Memory = HashMap<String, i32>;

    fn evaluate(expression: &str, memory: &Memory) -> i32 {
        match expression.split(' ').collect::<Vec<_>>()[..] {
            [word] => word.parse().unwrap_or_else(|_| memory[word]),
            [a, "+", b] => evaluate(a, memory) + evaluate(b, memory),
            [a, "-", b] => evaluate(a, memory) - evaluate(b, memory),
            _ => evaluate(expression.strip_suffix(") // 2").unwrap().trim_matches('('), memory).div_euclid(2),
        }
    }

    /// Obeys the text of the set-up, or of the loop for one hint, and says which lines ran.
    fn interpret(lines: &[CodeLine], hint: Option<Hint>, memory: &mut Memory) -> Vec<bool> {
        let mut is_decided = false;
        let mut obey = |line: &CodeLine| {
            if line.text == "for each hint:" {
                return hint.is_some();
            }
            if line.text.starts_with(' ') != hint.is_some() {
                return false;
            }
            let (test, statement) = line.text.trim().split_once(": ").unwrap_or(("", line.text.trim()));
            let holds =
                test.split('"').nth(1).is_none_or(|letter| hint.unwrap().to_string().contains(letter));
            is_decided &= test.starts_with("el");
            if is_decided || !holds {
                return false;
            }
            is_decided = true;
            let (names, expressions) = statement.split_once(" = ").unwrap();
            let values: Vec<_> =
                expressions.split(", ").map(|expression| evaluate(expression, memory)).collect();
            memory.extend(names.split(", ").map(String::from).zip(values));
            true
        };
        lines.iter().map(&mut obey).collect()
    }

    #[test]
    fn the_pseudocode_for_direction_hints_runs_as_the_strategy_does() {
        let game =
            Game::new(Size::new(13, 9), Point::new(8, 2), Hints::Direction).unwrap().with_limit(99).unwrap();
        for strategy in Strategy::ALL.into_iter().filter(|strategy| strategy.hints() == Hints::Direction) {
            for bomb in game.size.points().filter(|&bomb| bomb != game.start) {
                let trace = Trace::play(strategy, game, bomb).unwrap();
                let mut memory =
                    Memory::from([("W", 13), ("H", 9), ("x", 8), ("y", 2)].map(|(k, v)| (k.into(), v)));
                interpret(&unmarked(strategy).lines, None, &mut memory);
                let mut last_shown: Option<Memory> = None;
                for jumps in 0..=trace.steps.len() {
                    let Listing { lines, variables } = listing(strategy, &trace, jumps);
                    let place = ["x", "y"].map(|name| (name.to_owned(), memory[name]));
                    let ran = match trace.steps.get(jumps) {
                        Some(step) => interpret(&lines, Some(step.hint), &mut memory),
                        None => vec![false; lines.len()],
                    };
                    assert_eq!(lines.iter().map(|line| line.ran).collect::<Vec<_>>(), ran, "{strategy:?}");
                    let mut shown = memory.clone();
                    shown.extend(place);
                    assert_eq!(Point::new(shown["x"], shown["y"]), trace.position(jumps));
                    assert_eq!(variables.len(), shown.len() - 2);
                    for Variable { name, value, changed } in variables {
                        assert_eq!(value, shown[name].to_string(), "{strategy:?}, {bomb}: {name}");
                        assert_eq!(
                            changed,
                            last_shown.as_ref().is_some_and(|last| last[name] != shown[name])
                        );
                    }
                    last_shown = Some(shown);
                }
            }
        }
    }

    fn last_lines_run(strategy: Strategy) -> (Trace, Vec<&'static str>) {
        let game = Game::new(Size::new(90, 70), Point::new(8, 2), Hints::Distance).unwrap();
        let trace = Trace::play(strategy, game, Point::new(61, 40)).unwrap();
        let last = |jumps| listing(strategy, &trace, jumps).lines.iter().rfind(|line| line.ran).unwrap().text;
        let lines = (0..trace.steps.len()).map(last).collect();
        (trace, lines)
    }

    #[test]
    fn axis_seeks_the_column_then_the_row_then_lands() {
        let (trace, mut lines) = last_lines_run(Strategy::Axis);
        for (jump, line) in lines.iter().enumerate() {
            let (from, to) = (trace.position(jump), trace.position(jump + 1));
            assert!(!line.ends_with("by x") || from.y == to.y);
            assert!(!line.ends_with("by y") || from.x == to.x);
        }
        lines.dedup();
        assert_eq!(lines, [AXIS[4].0, AXIS[5].0, AXIS[6].0]);
    }

    #[test]
    fn cut_halves_and_then_plans() {
        let (trace, mut lines) = last_lines_run(Strategy::Cut);
        lines.dedup();
        assert_eq!(lines, [CUT[3].0, CUT[4].0]);
        let possible = |jumps| listing(Strategy::Cut, &trace, jumps).variables.remove(0).value;
        assert_eq!(possible(0), "6,299");
        assert_eq!(possible(1), grouped(trace.knowledge(2).count()));
    }
}
