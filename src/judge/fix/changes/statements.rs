//! A statement that is stray, missing, or in the wrong place.

use std::ops::Range;

use super::names::Names;
use super::{Changes, Cost, Edit, FAR_FETCHED, LIKELY, POSSIBLE, UNLIKELY, edited};
use crate::judge::Language;
use crate::judge::fix::code::{Block, BlockKind, Chain, Code, Layout, StatementKind};

/// A statement is moved past at most this many others.
const FARTHEST_MOVE: usize = 3;

pub fn propose(found: &mut Changes, names: &Names) {
    let code = found.code;
    for block in &code.blocks {
        let chains = code.chains(block);
        for (position, chain) in chains.iter().enumerate() {
            let (earlier, later) = (&chains[..position], &chains[position + 1..]);
            delete(found, block, chain, chains.len() == 1);
            if chain.first.kind == StatementKind::Label && block.kind == BlockKind::Cases {
                add_break(found, earlier);
            }
            if !is_movable(code, chain) {
                continue;
            }
            add_for_other_axis(found, names, block, chain);
            add_reset(found, names, chain);
            reorder(found, chain, later);
            if let Some(previous) = earlier.last() {
                move_into(found, chain, previous);
            }
            for (distance, next) in (0..).zip(later.iter().take(FARTHEST_MOVE)) {
                move_to_start_of(found, POSSIBLE + 8 + 5 * distance, chain, next);
            }
            move_out_of(found, chain);
            remove_guard(found, chain);
        }
    }
}

fn is_movable(code: &Code, chain: &Chain) -> bool {
    chain.first.kind != StatementKind::Label && code.matters(chain.tokens.start)
}

/// The edit that removes `tokens`, with their lines if those hold nothing else.
fn removal(code: &Code, tokens: &Range<usize>) -> Edit {
    Edit::of_bytes(code.own_lines(tokens).unwrap_or(code.bytes(tokens)), "")
}

fn delete(found: &mut Changes, block: &Block, chain: &Chain, is_alone: bool) {
    let code = found.code;
    let start = chain.tokens.start;
    let cost = match chain.first.kind {
        StatementKind::Simple if code.at(start) == "return" || chain.first.head.is_empty() => return,
        StatementKind::Simple if code.matters(start) => LIKELY + 6,
        // Debug output may crash.
        StatementKind::Simple => FAR_FETCHED,
        StatementKind::Control
            if chain.first.body.is_some_and(|body| code.blocks[body].statements.len() == 1) =>
        {
            POSSIBLE
        }
        StatementKind::Control => FAR_FETCHED,
        // A second declaration hides the variable that was meant to be assigned.
        StatementKind::Declaration if code.at(start + 2) == "=" => {
            let name = code.at(start + 1);
            if block.kind != BlockKind::Members && (0..start).any(|index| code.at(index) == name) {
                found.replace(POSSIBLE, &(start..start + 2), name);
            }
            return;
        }
        _ => return,
    };
    // The last statement of a branch goes with its `if`, or else leaves an empty branch.
    if !is_alone {
        found.add(cost, vec![removal(code, &chain.tokens)]);
    } else if block.has_braces {
        found.add(UNLIKELY.max(cost), vec![removal(code, &chain.tokens)]);
    } else {
        found.replace(UNLIKELY.max(cost), &chain.tokens, if code.has_braces() { "{}" } else { "pass" });
    }
}

/// Adds `text` as a statement after `tokens`: on a line of its own, if they end theirs.
fn insertion_after(code: &Code, tokens: &Range<usize>, text: &str) -> Edit {
    let end = code.bytes(tokens).end;
    if code.tokens.get(tokens.end).is_some_and(|next| !next.starts_line) {
        return Edit::of_bytes(end..end, format!(" {text}"));
    }
    let line_end = code.text[end..].find('\n').map_or(code.text.len(), |offset| end + offset);
    Edit::of_bytes(line_end..line_end, format!("\n{}{text}", code.indentation(tokens.start)))
}

/// Ends the case of a `switch` that the `earlier` statements leave open.
fn add_break(found: &mut Changes, earlier: &[Chain]) {
    let code = found.code;
    let Some(last) = earlier.last().filter(|last| last.first.kind != StatementKind::Label) else { return };
    if !matches!(code.at(last.tokens.start), "break" | "return" | "continue") {
        found.add(LIKELY - 5, vec![insertion_after(code, &last.tokens, "break;")]);
    }
}

/// What is done for x may have been forgotten for y.
fn add_for_other_axis(found: &mut Changes, names: &Names, block: &Block, chain: &Chain) {
    let code = found.code;
    let edits = names.on_other_axis(chain.tokens.clone());
    let is_short = code.line(chain.tokens.end - 1) <= code.line(chain.tokens.start) + 2;
    let has_room = block.has_braces || code.own_lines(&chain.tokens).is_some() && !code.has_braces();
    if edits.is_empty() || !is_short || chain.first.kind == StatementKind::Declaration {
        return;
    }
    let twin = edited(code.text, code.bytes(&chain.tokens), &edits);
    if (has_room || block.kind == BlockKind::Members) && !code.text_of(&block.tokens).contains(&twin) {
        found.add(POSSIBLE + 5, vec![insertion_after(code, &chain.tokens, &twin)]);
    }
}

/// A container from before the loop over the cases may have to be emptied for each of them.
fn add_reset(found: &mut Changes, names: &Names, chain: &Chain) {
    let code = found.code;
    let is_loop = matches!(code.at(chain.tokens.start), "for" | "while");
    if !is_loop || !code.text_of(&chain.tokens).contains("Case") {
        return;
    }
    let Some(inside) = body_lines(code, chain.first.body) else { return };
    let Some(first) = inside.first() else { return };
    let is_earlier = |name: &&&str| {
        (0..chain.tokens.start).any(|index| code.at(index) == **name && !code.is_member(index))
    };
    for name in names.containers.iter().filter(is_earlier) {
        let reset = match code.language {
            Language::C => format!("memset({name}, 0, sizeof {name});"),
            _ if code.has_braces() => format!("{name}.clear();"),
            _ => format!("{name}.clear()"),
        };
        found.add(POSSIBLE, vec![insertion_before(code, first.tokens.start, &reset)]);
    }
}

/// Moves a statement past those after it, and each of those before it.
fn reorder(found: &mut Changes, chain: &Chain, later: &[Chain]) {
    let code = found.code;
    let is_declaration = |chain: &Chain| chain.first.kind == StatementKind::Declaration;
    for (distance, other) in (0..).zip(later.iter().take(FARTHEST_MOVE)) {
        if !is_movable(code, other) {
            return;
        }
        // Only the order of two statements with a name in common can matter.
        let mut variables = chain.tokens.clone().filter(|&index| code.is_variable(index));
        let shared =
            variables.find(|&index| other.tokens.clone().any(|token| code.at(token) == code.at(index)));
        let declares_it = is_declaration(chain) && shared.is_some_and(|index| code.at(index + 1) == "=");
        let cost = match shared {
            _ if declares_it => return,
            None => FAR_FETCHED,
            Some(_) => POSSIBLE,
        } + 6 * distance;
        if distance == 0 {
            found.exchange(cost, &chain.tokens, &other.tokens);
        } else if let (Some(own), Some(others)) =
            (code.own_lines(&chain.tokens), code.own_lines(&other.tokens))
        {
            let [first, between, last] =
                [own.clone(), own.end..others.start, others.clone()].map(|bytes| &code.text[bytes]);
            if last.ends_with('\n') {
                found.add(cost, vec![Edit::of_bytes(own.start..others.end, [between, last, first].concat())]);
                found.add(cost, vec![Edit::of_bytes(own.start..others.end, [last, first, between].concat())]);
            }
        }
    }
}

/// The text of `tokens` with its later lines indented as for a statement beside `neighbour`.
fn indented_like(code: &Code, tokens: &Range<usize>, neighbour: usize) -> String {
    let (old, new) = (code.indentation(tokens.start), code.indentation(neighbour));
    code.text_of(tokens).replace(&format!("\n{old}"), &format!("\n{new}"))
}

/// Removes a statement and makes `insertion`, as one edit, so that the two halves are never made apart.
fn add_move(found: &mut Changes, cost: Cost, tokens: &Range<usize>, insertion: Edit) {
    let code = found.code;
    let mut edits = [removal(code, tokens), insertion];
    edits.sort();
    if code.own_lines(tokens).is_some() && edits[0].end <= edits[1].start {
        let bytes = edits[0].start..edits[1].end;
        found.add(cost, vec![Edit::of_bytes(bytes.clone(), edited(code.text, bytes, &edits))]);
    }
}

fn insertion_before(code: &Code, index: usize, text: &str) -> Edit {
    let start = code.line_start(index);
    Edit::of_bytes(start..start, format!("{}{text}\n", code.indentation(index)))
}

/// The statements of the body that `chain` ends or starts with, if they have lines of their own.
fn body_lines<'a>(code: &'a Code, body: Option<usize>) -> Option<Vec<Chain<'a>>> {
    let block = &code.blocks[body?];
    let can_grow = block.has_braces || code.syntax.layout == Layout::Indentation;
    (can_grow && !block.tokens.is_empty() && code.own_lines(&block.tokens).is_some())
        .then(|| code.chains(block))
}

/// Makes a statement the last of the block before it.
fn move_into(found: &mut Changes, chain: &Chain, previous: &Chain) {
    let code = found.code;
    let last_branch = code
        .statements
        .iter()
        .rfind(|branch| branch.tokens.end == previous.tokens.end && branch.block == previous.first.block);
    let inside = body_lines(code, last_branch.and_then(|branch| branch.body));
    if let Some(last) = inside
        .as_ref()
        .and_then(|inside| inside.last())
        .filter(|_| previous.first.kind == StatementKind::Control)
    {
        let text = indented_like(code, &chain.tokens, last.tokens.start);
        add_move(found, POSSIBLE + 4, &chain.tokens, insertion_after(code, &last.tokens, &text));
    }
}

/// Makes a statement the first of a later loop, as for what must be reset for each case.
fn move_to_start_of(found: &mut Changes, cost: Cost, chain: &Chain, later: &Chain) {
    let code = found.code;
    let is_loop = matches!(code.at(later.tokens.start), "for" | "while");
    if let Some(inside) = body_lines(code, later.first.body).filter(|_| is_loop) {
        let Some(first) = inside.first() else { return };
        let text = indented_like(code, &chain.tokens, first.tokens.start);
        add_move(found, cost, &chain.tokens, insertion_before(code, first.tokens.start, &text));
    }
}

/// Moves the last statement of a body to after it, and one of its first statements to before it.
fn move_out_of(found: &mut Changes, chain: &Chain) {
    let code = found.code;
    let start = chain.tokens.start;
    let branches = code
        .statements
        .iter()
        .filter(|branch| branch.block == chain.first.block && chain.tokens.contains(&branch.tokens.start));
    for branch in branches.filter(|branch| branch.kind == StatementKind::Control) {
        let Some(inside) = body_lines(code, branch.body).filter(|inside| inside.len() > 1) else { continue };
        let last = &inside[inside.len() - 1];
        if branch.tokens.end < chain.tokens.end || code.has_braces() {
            let text = indented_like(code, &last.tokens, start);
            add_move(found, POSSIBLE + 4, &last.tokens, insertion_after(code, &chain.tokens, &text));
        } else {
            let bytes = code.line_start(last.tokens.start)..code.bytes(&last.tokens).end;
            let text = format!("{}{}", code.indentation(start), indented_like(code, &last.tokens, start));
            found.add(POSSIBLE, vec![Edit::of_bytes(bytes, text)]);
        }
        for (distance, early) in
            (0..).zip(inside.iter().take(FARTHEST_MOVE).filter(|early| is_movable(code, early)))
        {
            let text = indented_like(code, &early.tokens, start);
            add_move(found, POSSIBLE + 8 + 5 * distance, &early.tokens, insertion_before(code, start, &text));
        }
    }
}

/// Runs the body of an `if` always.
fn remove_guard(found: &mut Changes, chain: &Chain) {
    let code = found.code;
    let is_lone_if = code.at(chain.tokens.start) == "if" && chain.first.tokens == chain.tokens;
    let Some(body) = chain.first.body.filter(|_| is_lone_if).map(|body| &code.blocks[body].tokens) else {
        return;
    };
    if !body.is_empty() && !matches!(code.at(body.start), "break" | "continue" | "return") {
        found.replace(UNLIKELY, &chain.tokens, indented_like(code, body, chain.tokens.start));
    }
}
