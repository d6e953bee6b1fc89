//! Each strategy as a few lines of pseudocode, with the lines that ran for a jump and the values
//! that they left. It is read off a trace, so no strategy runs again.

use super::distance::is_planned;
use super::rectangles::Edges;
use super::{Hint, Strategy, Trace};
use crate::grid::Rect;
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
    /// Whether the latest jump changed it.
    pub changed: bool,
}

/// When a line runs.
#[derive(Clone, Copy, PartialEq)]
enum When {
    Start,
    Always,
    /// The hint has this sign in x.
    X(i32),
    Y(i32),
    /// The hint is `L`, or else has no sign in y.
    Level {
        is_left: bool,
    },
    Narrowing,
    SeekingColumn,
    SeekingRow,
    Landing,
    Planned(bool),
}

use When::*;

const BISECT: &[(&str, When)] = &[
    ("left, right = 0, W - 1", Start),
    ("top, bottom = 0, H - 1", Start),
    ("for each hint:", Always),
    ("  if L in hint: right = x - 1", X(-1)),
    ("  elif R in hint: left = x + 1", X(1)),
    ("  else: left, right = x, x", X(0)),
    ("  if U in hint: bottom = y - 1", Y(-1)),
    ("  elif D in hint: top = y + 1", Y(1)),
    ("  else: top, bottom = y, y", Y(0)),
    ("  x = (left + right) // 2", Always),
    ("  y = (top + bottom) // 2", Always),
];

const FENCE: &[(&str, When)] = &[
    ("left, right = 0, W", Start),
    ("top, bottom = 0, H", Start),
    ("for each hint:", Always),
    ("  if L in hint: right = x", X(-1)),
    ("  if R in hint: left = x", X(1)),
    ("  if U in hint: bottom = y", Y(-1)),
    ("  if D in hint: top = y", Y(1)),
    ("  x = (left + right) // 2", Always),
    ("  y = (top + bottom) // 2", Always),
];

const SLIP: &[(&str, When)] = &[
    ("left, right = 0, W - 1", Start),
    ("top, bottom = 0, H - 1", Start),
    ("for each hint:", Always),
    ("  if L in hint: right = x - 1", X(-1)),
    ("  elif R in hint: left = x + 1", X(1)),
    ("  else: left, right = x, x", X(0)),
    ("  if U in hint: bottom = y - 1", Y(-1)),
    ("  elif D in hint: top = y + 1", Y(1)),
    ("  elif L in hint: left, bottom = x, y", Level { is_left: true }),
    ("  else: top, bottom = y, y", Level { is_left: false }),
    ("  x = (left + right) // 2", Always),
    ("  y = (top + bottom) // 2", Always),
];

const STEP: &[(&str, When)] = &[
    ("for each hint:", Always),
    ("  if L in hint: x = x - 1", X(-1)),
    ("  if R in hint: x = x + 1", X(1)),
    ("  if U in hint: y = y - 1", Y(-1)),
    ("  if D in hint: y = y + 1", Y(1)),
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
    ("  if many are left: jump to halve them", Planned(false)),
    ("  else: search ahead for the best jump", Planned(true)),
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

/// The pseudocode of `strategy` once it has made so many `jumps` of `trace`, which it played.
pub fn listing(strategy: Strategy, trace: &Trace, jumps: usize) -> Listing {
    let jumps = jumps.min(trace.steps.len());
    let lines =
        code(strategy).iter().map(|&(text, when)| CodeLine { text, ran: runs(when, trace, jumps) }).collect();
    let before = values(strategy, trace, jumps.saturating_sub(1));
    let variables = values(strategy, trace, jumps).into_iter().zip(before);
    let variables =
        variables.map(|((name, value), (_, old))| Variable { name, changed: value != old, value });
    Listing { lines, variables: variables.collect() }
}

fn runs(when: When, trace: &Trace, jumps: usize) -> bool {
    let Some(step) = trace.steps[..jumps].last() else { return when == Start };
    let (x_sign, y_sign) = step.hint.signs().unwrap_or_default();
    let bounds = step.belief.unwrap_or(Rect::covering(trace.game.size)).size();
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
        Planned(planned) => is_planned(trace.game.size, trace.knowledge(jumps).count()) == planned,
    }
}

fn values(strategy: Strategy, trace: &Trace, jumps: usize) -> Vec<(&'static str, String)> {
    let size = trace.game.size;
    let bounds = match (strategy, trace.steps[..jumps].last()) {
        (_, Some(step)) => step.belief,
        (Strategy::Step | Strategy::Cut, None) => None,
        (Strategy::Fence, None) => Some(Edges::fence(size).rect),
        (Strategy::Bisect | Strategy::Slip | Strategy::Axis, None) => Some(Rect::covering(size)),
    };
    let at = trace.position(jumps);
    let bounds = bounds.into_iter().flat_map(|Rect { left, top, right, bottom }| {
        [("left", left), ("right", right), ("top", top), ("bottom", bottom)]
    });
    let numbers = bounds.chain([("x", at.x), ("y", at.y)]).map(|(name, value)| (name, value.to_string()));
    let possible = (strategy == Strategy::Cut).then(|| ("possible", grouped(trace.knowledge(jumps).count())));
    possible.into_iter().chain(numbers).collect()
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
                test.split(' ').nth(1).is_none_or(|letter| hint.unwrap().to_string().contains(letter));
            is_decided &= test.starts_with("el");
            if is_decided || !holds {
                return false;
            }
            is_decided = true;
            let (names, expressions) = statement.split_once(" = ").unwrap();
            let values: Vec<_> = expressions.split(", ").map(|it| evaluate(it, memory)).collect();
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
                for jumps in 0..=trace.steps.len() {
                    let (Listing { lines, variables }, before) =
                        (listing(strategy, &trace, jumps), memory.clone());
                    let ran =
                        interpret(&lines, trace.steps[..jumps].last().map(|step| step.hint), &mut memory);
                    assert_eq!(lines.iter().map(|line| line.ran).collect::<Vec<_>>(), ran, "{strategy:?}");
                    assert_eq!(variables.len(), memory.len() - 2);
                    for Variable { name, value, changed } in variables {
                        assert_eq!(value, memory[name].to_string(), "{strategy:?}, {bomb}: {name}");
                        assert_eq!(changed, jumps > 0 && before[name] != memory[name]);
                    }
                }
            }
        }
    }

    fn last_lines_run(strategy: Strategy) -> (Trace, Vec<&'static str>) {
        let game = Game::new(Size::new(90, 70), Point::new(8, 2), Hints::Distance).unwrap();
        let trace = Trace::play(strategy, game, Point::new(61, 40)).unwrap();
        let last = |jumps| listing(strategy, &trace, jumps).lines.iter().rfind(|line| line.ran).unwrap().text;
        let lines = (1..=trace.steps.len()).map(last).collect();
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
        assert_eq!([possible(0), possible(1)], ["6,300", "6,299"]);
    }
}
