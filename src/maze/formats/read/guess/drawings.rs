//! Finds the mazes that are drawn in lines.

use std::collections::BTreeMap;
use std::ops::Range;

use super::runs::{self, Break, beside, drawn};
use super::{Block, Guesser};
use crate::Direction::{self, East, North, South};
use crate::maze::formats::Form;
use crate::maze::formats::read::cells::TextLine;
use crate::maze::formats::read::cells::characters::{is_box, is_faint, is_filled};
use crate::maze::formats::read::cells::line::length;
use crate::maze::formats::read::parse::art::{self, Posts, is_dash, is_upright};
use crate::maze::formats::read::parse::{boxes, underscore};

pub fn find_art(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    /// A frame that is higher, with nothing in it, is no maze of one room.
    const MOST_LINES_OF_ONE_ROOM: usize = 5;
    let block = |run: Range<usize>| {
        let run = without_titles(lines, run)?;
        let own = &lines[run.clone()];
        let post = post_symbol(own)?;
        own.iter().filter(|line| has_posts(line)).nth(1)?;
        let parsed = art::parse(own, guesser.max_rooms);
        let is_doubtful = match &parsed {
            Ok(lattice) => lattice.maze.rooms.len() == 1 && own.len() > MOST_LINES_OF_ONE_ROOM,
            Err(_) => is_floor_plan(own, post),
        };
        let form = if post == '+' { Form::Ascii } else { Form::Micromouse };
        Some(Block { is_doubtful, ..guesser.block(lines, run, form, parsed) })
    };
    let continues = |at: &Break| !has_posts(at.last_above()) || !has_posts(&at.below[0]) || at.is_corridor();
    let runs = runs::runs(lines, |index| is_art(lines, index));
    runs::join(lines, runs, continues).into_iter().filter_map(block).collect()
}

fn has_posts(line: &TextLine) -> bool {
    Posts::on(line).is_some()
}

/// Whether a line has posts or walls. So has one with a typo, or a corridor with a gap at each end,
/// by the lines beside it.
fn is_art(lines: &[TextLine], index: usize) -> bool {
    let line = &lines[index];
    if line.text.contains('|')
        || line.content().starts_with(is_upright)
        || ["+--", "--+", "+-+", "o--"].iter().any(|wall| line.text.contains(wall))
        || has_posts(line)
    {
        return true;
    }
    let is_within = beside(lines, index).any(|other| other.text.contains('|'))
        || beside(lines, index).filter(|other| has_posts(other)).count() == 2;
    let is_foreign = |c: char| !art::is_gap(c) && !is_dash(c) && c != '\t';
    is_within && line.content().matches(is_foreign).count() <= 1
}

/// A title or a note may have a `|` in it, but not where an outer wall is. None if no drawing is left.
fn without_titles(lines: &[TextLine], mut run: Range<usize>) -> Option<Range<usize>> {
    let posts = lines[run.clone()].iter().find_map(Posts::on)?;
    let is_title = |&index: &usize| {
        let columns = lines[index].columns();
        let is_wall = |at: usize| columns.get(at).is_some_and(|&c| is_upright(c) || c == posts.symbol);
        !is_wall(posts.left) && !is_wall(posts.right) && !has_posts(&lines[index])
    };
    run.start += run.clone().take_while(is_title).count();
    run.end -= run.clone().rev().take_while(is_title).count();
    (run.len() > 1).then_some(run)
}

/// Pills and trails in a grid of `#` can pass for posts, but they have no walls between or below them.
fn post_symbol(lines: &[TextLine]) -> Option<char> {
    let with_walls = lines.iter().filter(|line| line.text.contains(is_dash)).find_map(Posts::on);
    let above_wall = || Posts::on(&lines[0]).filter(|_| lines[1].content().starts_with('|'));
    Some(with_walls.or_else(above_wall)?.symbol)
}

/// Whether it is no damaged lattice but a plan, whose lines of posts have few of them in common.
fn is_floor_plan(lines: &[TextLine], post: char) -> bool {
    const LEAST_LINES: usize = 8;
    let mut lines_by_posts: BTreeMap<usize, usize> = BTreeMap::new();
    for posts in lines.iter().map(|line| line.text.matches(post).count()).filter(|&posts| posts > 0) {
        *lines_by_posts.entry(posts).or_default() += 1;
    }
    let all: usize = lines_by_posts.values().sum();
    let is_regular = lines_by_posts.into_iter().any(|(posts, alike)| posts > 2 && 3 * alike >= 2 * all);
    lines.len() >= LEAST_LINES && !is_regular
}

pub fn find_boxes(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    let is_drawn = |index: usize| {
        let line = &lines[index];
        !line.text.contains(|c| c == '+' || c == '_' || is_filled(c))
            && line.text.contains(boxes::is_stroke)
            && !line.is_prose()
    };
    // A line of posts with no wall on it is blank where posts are not drawn.
    let has = |line: &TextLine, side: Direction| line.text.contains(|c| boxes::reaches(c, side));
    let leads = |line: &TextLine, side: Direction| has(line, side) && !has(line, East);
    let continues = |at: &Break| {
        at.blank.len() == 1
            && (leads(at.last_above(), South) || leads(&at.below[0], North) || at.is_corridor())
    };
    let block = |run: Range<usize>| {
        let own = &lines[run.clone()];
        let mut parsed = boxes::parse(own, guesser.max_rooms)?;
        if let Ok(lattice) = &mut parsed
            && own.iter().any(|line| line.text.contains(is_box))
        {
            lattice.notes.extend(runs::note_on_blanks(own, "read as a corridor"));
        }
        Some(guesser.block(lines, run, Form::Box, parsed))
    };
    runs::join(lines, runs::runs(lines, is_drawn), continues).into_iter().filter_map(block).collect()
}

pub fn find_underscores(guesser: &Guesser, lines: &[TextLine]) -> Vec<Block> {
    let is_drawn = |index: usize| {
        let line = &lines[index];
        let is_other = |c: char| !"_| ".contains(c) && !is_faint(c);
        !line.text.contains(|c| c == '-' || c == '+' || is_filled(c))
            && line.text.contains(['_', '|'])
            && 2 * line.trimmed().matches(is_other).count() < length(line.trimmed())
            && !line.is_prose()
    };
    let block = |run: Range<usize>| {
        let own = &lines[run.clone()];
        let mut parsed = underscore::parse(&drawn(own), guesser.max_rooms)?;
        if let Ok(lattice) = &mut parsed {
            lattice.notes.extend(runs::note_on_blanks(own, "passed over"));
        }
        Some(guesser.block(lines, run, Form::Underscore, parsed))
    };
    // A drawing's first line has no upright wall.
    let continues = |at: &Break| at.below[0].text.contains('|');
    runs::join(lines, runs::runs(lines, is_drawn), continues).into_iter().filter_map(block).collect()
}
