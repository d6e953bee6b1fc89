//! The wrong variable, field, constant or function.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::twins::Phrase;
use super::{Changes, Cost, Edit, LIKELY, POSSIBLE, UNLIKELY, VERY_LIKELY};
use crate::judge::fix::code::{
    ASSIGNMENTS, BEFORE_A_VALUE, BlockKind, Code, RESERVED, StatementKind, Token, TokenKind, tokenize,
};

/// Parts of names that tell one axis from the other.
const AXES: &[(&str, &str)] = &[
    ("x", "y"),
    ("w", "h"),
    ("width", "height"),
    ("col", "row"),
    ("column", "row"),
    ("c", "r"),
    ("i", "j"),
    ("left", "top"),
    ("right", "bottom"),
    ("left", "up"),
    ("right", "down"),
    ("west", "north"),
    ("east", "south"),
    ("first", "second"),
];
/// Parts of names that tell one side, or one of two like things, from the other.
const SIDES: &[(&str, &str)] = &[
    ("min", "max"),
    ("left", "right"),
    ("top", "bottom"),
    ("up", "down"),
    ("lo", "hi"),
    ("low", "high"),
    ("lower", "upper"),
    ("start", "end"),
    ("north", "south"),
    ("east", "west"),
    ("l", "r"),
    ("n", "s"),
    ("e", "w"),
    ("old", "new"),
    ("0", "1"),
    ("1", "2"),
];
/// In one place, at most this many names are tried that have nothing to do with the one that is there.
const MAX_UNRELATED: usize = 6;

/// The names in a source, and where each occurs.
pub struct Names<'a> {
    code: &'a Code<'a>,
    /// The names that are indexed or have members somewhere, and so are no numbers.
    pub containers: BTreeSet<&'a str>,
    places: BTreeMap<&'a str, Vec<usize>>,
    by_lower_case: BTreeMap<String, Vec<&'a str>>,
    /// For each name, the tokens from which it can be seen.
    scopes: BTreeMap<&'a str, Vec<Range<usize>>>,
}

impl<'a> Names<'a> {
    pub fn of(code: &'a Code<'a>) -> Self {
        let mut names = Self {
            code,
            containers: containers(code),
            places: BTreeMap::new(),
            by_lower_case: BTreeMap::new(),
            scopes: BTreeMap::new(),
        };
        for index in (0..code.tokens.len()).filter(|&index| code.is(index, TokenKind::Word)) {
            let name = code.at(index);
            let is_imported =
                code.statement_of(index).is_some_and(|statement| statement.kind == StatementKind::Import);
            if !RESERVED.contains(&name) && !is_imported {
                names.places.entry(name).or_default().push(index);
                let scopes = names.scopes.entry(name).or_default();
                if !scopes.iter().any(|scope| scope.contains(&index)) {
                    scopes.push(scope_from(code, index));
                }
            }
        }
        for name in names.places.keys() {
            names.by_lower_case.entry(name.to_lowercase()).or_default().push(name);
        }
        names
    }

    /// The names in the source that differ from `name` by one of these `pairs`.
    fn counterparts(&self, name: &str, pairs: &[(&str, &str)]) -> Vec<&'a str> {
        let lower = name.to_lowercase();
        let mut counterparts: Vec<&str> = Vec::new();
        for &(one, other) in pairs {
            for (part, opposite) in [(one, other), (other, one)] {
                for (offset, _) in lower.match_indices(part) {
                    let wanted = [&lower[..offset], opposite, &lower[offset + part.len()..]].concat();
                    counterparts.extend(self.by_lower_case.get(&wanted).into_iter().flatten());
                }
            }
        }
        let is_capital = |name: &str| name.starts_with(char::is_uppercase);
        counterparts.sort_by_key(|counterpart| is_capital(counterpart) != is_capital(name));
        counterparts
    }

    /// The edits that make `tokens` speak of the other axis.
    pub fn on_other_axis(&self, tokens: Range<usize>) -> Vec<Edit> {
        let code = self.code;
        let mirrored = |index: usize| {
            Some(Edit::of_token(code, index, *self.counterparts(code.at(index), AXES).first()?))
        };
        tokens.filter(|&index| code.is_variable(index)).filter_map(mirrored).collect()
    }

    /// Whether `name` is used somewhere as the token at `index` is: as a member or not, called or not.
    fn fits(&self, name: &str, index: usize) -> bool {
        let code = self.code;
        let is_used_alike = |&other: &usize| {
            code.is_member(other) == code.is_member(index)
                && code.is_variable(other) == code.is_variable(index)
        };
        self.places[name].iter().any(is_used_alike) && (code.is_member(index) || self.is_visible(name, index))
    }

    /// A name that the source never uses may come from a library, and so is visible anywhere.
    fn is_visible(&self, name: &str, index: usize) -> bool {
        self.scopes.get(name).is_none_or(|scopes| scopes.iter().any(|scope| scope.contains(&index)))
    }

    /// Whether the edit brings in a variable that does not exist in its place.
    pub fn brings_in_invisible(&self, edit: &Edit) -> bool {
        let code = self.code;
        let place = code.tokens.partition_point(|token| token.bytes.end <= edit.start);
        let old = &code.text[edit.start..edit.end];
        let is_invisible = |token: &Token| {
            let name = &edit.text[token.bytes.clone()];
            let is_variable = self
                .places
                .get(name)
                .is_some_and(|places| code.is_variable(places[0]) && !code.is_member(places[0]));
            is_variable
                && !old.contains(name)
                && !code.is_member(place)
                && !self.is_visible(name, place)
                && !self.is_visible(name, place.saturating_sub(1))
        };
        tokenize(&edit.text, &code.syntax).iter().any(is_invisible)
    }

    /// Whether the variables in `tokens` can all be seen from `place`.
    pub fn are_visible(&self, tokens: Range<usize>, place: usize) -> bool {
        let code = self.code;
        let mut variables = tokens.filter(|&index| code.is_variable(index) && !code.is_member(index));
        variables.all(|index| self.is_visible(code.at(index), place))
    }

    /// The lines from `index` to the nearest use of `name`.
    fn distance(&self, name: &str, index: usize) -> Cost {
        let lines =
            self.places[name].iter().map(|&other| self.code.line(other).abs_diff(self.code.line(index)));
        lines.min().unwrap_or_default() as Cost
    }
}

/// The tokens that can see a name which first occurs at `index`.
fn scope_from(code: &Code, index: usize) -> Range<usize> {
    if code.has_braces() {
        // What is used before any declaration is a global, or a member that is declared further down.
        let is_in_header = code.statement_of(index).is_some_and(|statement| {
            statement.kind == StatementKind::Definition || code.at(statement.tokens.start) == "for"
        });
        if !is_in_header && !is_declared(code, index) && !is_assigned(code, index) {
            return 0..code.tokens.len();
        }
        let around = code.blocks.iter().filter(|block| block.scope.contains(&index));
        return match around.min_by_key(|block| block.scope.len()) {
            Some(block) if block.kind == BlockKind::Members => block.scope.clone(),
            Some(block) => index..block.scope.end,
            None => index..index,
        };
    }
    let mut functions =
        code.statements.iter().filter(|statement| statement.kind == StatementKind::Definition);
    functions
        .find(|function| function.tokens.contains(&index))
        .map_or(0..code.tokens.len(), |function| function.tokens.clone())
}

fn containers<'a>(code: &Code<'a>) -> BTreeSet<&'a str> {
    let is_container =
        |&index: &usize| code.is_variable(index) && matches!(code.at(index + 1), "[" | "." | "->" | "::");
    let is_number_method =
        |index: usize| matches!(code.at(index + 2), "toString" | "to_s" | "min" | "max" | "abs");
    (0..code.tokens.len())
        .filter(is_container)
        .filter(|&index| !is_number_method(index))
        .map(|index| code.at(index))
        .collect()
}

/// Whether the word is a type, or a name that is being declared.
pub fn is_declared(code: &Code, index: usize) -> bool {
    let Some(statement) = code.statement_of(index) else { return false };
    let is_plain_word = |other: usize| {
        statement.head.contains(&other)
            && code.is(other, TokenKind::Word)
            && !BEFORE_A_VALUE.contains(&code.at(other))
    };
    if code.has_braces()
        && is_plain_word(index)
        && (is_plain_word(index + 1) || is_plain_word(index.wrapping_sub(1)))
    {
        return true;
    }
    let is_name_of = |declarator: &Range<usize>| {
        let value = code.find(declarator.clone(), "=").unwrap_or(declarator.end);
        code.outside_brackets(declarator.start..value).any(|other| other == index)
    };
    statement.kind == StatementKind::Declaration
        && code.split(statement.head.clone(), ",").iter().any(is_name_of)
}

/// Whether the word is one of several that are assigned at once, as in `x, y = start` and `[x, y] = start`.
pub fn is_assigned(code: &Code, index: usize) -> bool {
    let mut next = index;
    while code.is_variable(next) && code.at(next + 1) == "," {
        next += 2;
    }
    let first = code.statement_of(index).map_or("", |statement| code.at(statement.tokens.start));
    let unpacks = matches!(first, "[" | "let" | "const" | "var")
        && code.at(next + 1) == "]"
        && code.at(next + 2) == "=";
    let is_loop_variable = first == "for" && code.at(next + 1) == "in";
    unpacks || is_loop_variable || (!code.has_braces() && ASSIGNMENTS.contains(&code.at(next + 1)))
}

pub fn propose(found: &mut Changes, names: &Names, phrases: &[Phrase]) {
    let code = found.code;
    let containers = &names.containers;
    let in_same_slot = names_in_same_slot(code, phrases);
    let mut counterparts = BTreeMap::new();
    for index in code.all(TokenKind::Word) {
        let name = code.at(index);
        if RESERVED.contains(&name) || is_declared(code, index) {
            continue;
        }
        let opposites = counterparts
            .entry(name)
            .or_insert_with(|| [names.counterparts(name, AXES), names.counterparts(name, SIDES)].concat());
        let mut unrelated = Vec::new();
        for &other in names.places.keys().filter(|&&other| other != name) {
            let is_alike = containers.contains(other) == containers.contains(name);
            if !names.fits(other, index) {
                continue;
            } else if opposites.contains(&other) {
                let cost = if would_repeat(code, index, other) { POSSIBLE + 5 } else { VERY_LIKELY + 7 };
                found.replace_token(cost, index, other);
            } else if in_same_slot.contains(&(name, other)) && is_alike {
                found.replace_token(POSSIBLE + 2, index, other);
            } else if code.is_variable(index) && is_alike && !is_type(code, &names.places[other]) {
                unrelated.push((names.distance(other, index), other));
            }
        }
        unrelated.sort();
        for (rank, (_, other)) in (0..).zip(unrelated.into_iter().take(MAX_UNRELATED)) {
            found.replace_token(UNLIKELY + 4 * rank, index, other);
        }
        if code.is_variable(index)
            && !code.is_member(index)
            && code.before(index) == "="
            && !containers.contains(name)
        {
            found.replace_token(UNLIKELY, index, "0");
        }
    }
    replace_numbers_by_names(found, names);
    for phrase in phrases {
        let edits = names.on_other_axis(phrase.tokens.clone());
        if edits.len() > 1
            && !phrase.tokens.clone().any(|index| code.is_variable(index) && is_declared(code, index))
        {
            found.add(VERY_LIKELY + 6, edits);
        }
    }
}

/// Whether a statement would have `other` twice and the name at `index` not at all, as in `grid[y][y]`.
/// People seldom mean that.
fn would_repeat(code: &Code, index: usize, other: &str) -> bool {
    let Some(statement) = code.statement_of(index) else { return false };
    let count = |name: &str| statement.head.clone().filter(|&token| code.at(token) == name).count();
    count(code.at(index)) == 1 && count(other) > 0
}

fn is_type(code: &Code, places: &[usize]) -> bool {
    let is_before_name = |&index: &usize| code.is(index + 1, TokenKind::Word) && is_declared(code, index);
    let is_before_colons = |&index: &usize| code.at(index + 1) == "::";
    code.has_braces() && places.iter().any(|index| is_before_name(index) || is_before_colons(index))
}

/// A 0 or a 1 may stand where a nearby variable should, as in `range(0, right)` for `range(left, right)`.
fn replace_numbers_by_names(found: &mut Changes, names: &Names) {
    let code = found.code;
    let containers = &names.containers;
    for index in code.all(TokenKind::Number).filter(|&index| matches!(code.at(index), "0" | "1")) {
        let is_number = |name: &&str| {
            let first = names.places[*name][0];
            code.is_variable(first)
                && !code.is_member(first)
                && !containers.contains(name)
                && !is_type(code, &names.places[*name])
        };
        let mut nearby: Vec<&str> = names.places.keys().copied().filter(is_number).collect();
        nearby.retain(|name| names.is_visible(name, index));
        nearby.sort_by_key(|name| names.distance(name, index));
        for (rank, name) in (0..).zip(nearby.into_iter().take(MAX_UNRELATED)) {
            found.replace_token(UNLIKELY + LIKELY + 2 * rank, index, name);
        }
    }
}

/// The pairs of names that stand in the same place of two phrases with the same shape.
fn names_in_same_slot<'a>(code: &Code<'a>, phrases: &[Phrase]) -> BTreeSet<(&'a str, &'a str)> {
    let mut pairs = BTreeSet::new();
    for (one, other) in Phrase::neighbours(phrases).filter(|(one, other)| one.shape == other.shape) {
        for (left, right) in one.tokens.clone().zip(other.tokens.clone()) {
            pairs.insert((code.at(left), code.at(right)));
            pairs.insert((code.at(right), code.at(left)));
        }
    }
    pairs
}
