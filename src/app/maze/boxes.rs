//! The two text boxes: what typing in them does, and which of their letters are lit and in view.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::event::Walk;
use super::highlight::{Highlight, HighlightKind};
use super::model::{Diagnosis, Letter, MazeModel};
use super::player::Player;
use super::revision::{Cause, NewStep};
use super::timeline::Timeline;
use crate::Point;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::grid::Rect;
use crate::words::grouped;

/// Megabytes in a text box freeze the page, so a longer walk is shown through a window.
pub const MAX_TYPED_LETTERS: usize = 20_000;
/// The letters that a box shows of a long walk.
const WINDOW: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WalkBoxView {
    pub text: String,
    pub highlights: Vec<Highlight>,
    pub placeholder: &'static str,
    pub is_invalid: bool,
    /// Empty unless `text` is a window on a long walk.
    pub window: String,
    /// Where the caret goes if the text is new.
    pub caret: Option<usize>,
    /// Whether the box must not scroll while it has the focus.
    pub is_typing: bool,
}

/// It is made anew for each maze that arrives.
pub struct WalkBoxes {
    /// How the text came into the boxes, which decides what their carets do.
    cause: Cause,
    /// The first letter that each box shows of a walk that is too long for it.
    windows: [usize; 2],
    /// The letters that the windows last moved to. The user may have turned the page since.
    followed: [Option<usize>; 2],
}

impl WalkBoxes {
    pub fn new(cause: Cause) -> Self {
        Self { cause, windows: [0, 0], followed: [None, None] }
    }

    /// Moves each window to its most important lit letter, when that changes.
    pub fn follow(&mut self, timeline: &Timeline, player: &Player) {
        let marked = marked_letters(timeline, player);
        for walk in Walk::BOTH {
            let index =
                marked.iter().rfind(|(letter, _)| letter.walk == walk).map(|(letter, _)| letter.index);
            if let Some(index) = index
                && self.followed[walk] != Some(index)
            {
                // A missing letter is marked just after the last one.
                let last = timeline.model().walks.routes[walk].letters.len().saturating_sub(1);
                self.windows[walk] = index.min(last) / WINDOW * WINDOW;
            }
            self.followed[walk] = index;
        }
    }

    pub fn turn_page(&mut self, walk: Walk, pages: isize, model: &MazeModel) {
        let first = self.windows[walk].checked_add_signed(pages.saturating_mul(WINDOW as isize));
        if let Some(first) = first
            && first < model.walks.routes[walk].letter_count()
        {
            self.windows[walk] = first;
        }
    }

    /// What a box shows, and the index of its first letter.
    fn shown<'a>(&self, walk: Walk, timeline: &'a Timeline) -> (&'a str, usize) {
        if is_long(timeline.box_text(walk)) {
            let first = self.windows[walk];
            (timeline.model().walks.routes[walk].slice(first, first + WINDOW), first)
        } else {
            (timeline.box_text(walk), 0)
        }
    }

    /// The room in which the walker obeys the letter at `offset` of a box.
    pub fn room_at(&self, walk: Walk, offset: usize, timeline: &Timeline) -> Option<Point> {
        let model = timeline.model();
        let route = &model.walks.routes[walk];
        let (text, first) = self.shown(walk, timeline);
        let index = first + letter_spans(text).position(|[start, end]| (start..end).contains(&offset))?;
        let room = route.pose(index)?.at;
        (index < route.playable && model.maze.size.contains(room)).then_some(room)
    }

    pub fn view(
        &self,
        walk: Walk,
        timeline: &Timeline,
        player: &Player,
        pointed: Option<Point>,
    ) -> WalkBoxView {
        let model = timeline.model();
        let letter_count = model.walks.routes[walk].letter_count();
        let (text, first) = self.shown(walk, timeline);

        let mut highlights = Vec::new();
        for (&index, &kind) in lit_letters(walk, timeline, player, pointed).range(first..) {
            if let Some([start, end]) = letter_spans(text).nth(index - first) {
                highlights.push(Highlight { start, end, kind });
            } else if kind == HighlightKind::Fault && index == letter_count {
                let end = text.trim_end().encode_utf16().count();
                highlights.push(Highlight { start: end, end, kind });
            }
        }
        let window = if is_long(timeline.box_text(walk)) {
            let from = grouped(first as u64 + 1);
            let to = grouped((first + text.chars().count()) as u64);
            format!("Letters {from} to {to} of {}: too many to type in.", grouped(letter_count as u64))
        } else {
            String::new()
        };
        let placeholder = match (&model.diagnosis, walk) {
            (Diagnosis::Unwalkable(_), _) if model.is_foreign() => "This kind of maze has no walks.",
            (Diagnosis::Unwalkable(_), _) => "No walks describe this maze yet.",
            (_, Walk::First) => "W, L and R; or paste a whole file",
            (_, Walk::Second) => "W, L and R",
        };
        let caret = match self.cause {
            Cause::Pasted { walk: pasted, caret } if pasted == walk && window.is_empty() => Some(caret),
            _ => None,
        };
        WalkBoxView {
            text: text.into(),
            highlights,
            placeholder,
            is_invalid: model.fault_letter().is_some_and(|letter| letter.walk == walk),
            window,
            caret,
            is_typing: self.cause == Cause::Typed,
        }
    }
}

pub fn is_long(walk: &str) -> bool {
    walk.len() > MAX_TYPED_LETTERS
}

pub fn focus(walk: Walk, context: &mut Context) {
    context.emit(Effect::Focus { id: ["first-walk", "second-walk"][walk] });
}

/// The step that follows from a key, after which the box of `walk` holds `text`. None if the key
/// changes nothing.
pub fn type_in(
    walk: Walk,
    text: String,
    inserted: String,
    timeline: &Timeline,
    context: &mut Context,
) -> Option<NewStep> {
    let own = timeline.box_text(walk);
    let other = timeline.box_text(walk.other());
    // In Code Jam's input a space ends the first walk, so here it moves on to the second box.
    let ends_walk = matches!(inserted.as_str(), " " | "\n") && !own.is_empty() && text.trim_end() == own;
    if walk == Walk::First && ends_walk && other.is_empty() {
        focus(Walk::Second, context);
        return None;
    }
    if is_long(own) {
        return None;
    }
    // What is left of the example would only contradict the new letters.
    let replaces_example = timeline.shows_example() && (text.is_empty() || !inserted.is_empty());
    let walks =
        if replaces_example { walk.pair(inserted, String::new()) } else { walk.pair(text, other.into()) };
    Some(NewStep::of_walks(walks, timeline.listed_case(), Cause::Typed))
}

/// Empties the boxes if they hold the example. Its first letter would do so too, but a keyboard
/// writes a word again if the text changes while it is composing that word.
pub fn start_composing(timeline: &Timeline) -> Option<NewStep> {
    timeline.shows_example().then(|| NewStep::of_walks(Default::default(), None, Cause::Typed))
}

pub fn clear(walk: Walk, timeline: &Timeline) -> NewStep {
    let walks = walk.pair(String::new(), timeline.box_text(walk.other()).into());
    NewStep::of_walks(walks, timeline.listed_case(), Cause::Edited)
}

pub fn accept_suggestion(timeline: &Timeline) -> Option<NewStep> {
    let walks = timeline.model().suggestion()?.walks.clone();
    Some(NewStep::of_walks(walks, timeline.listed_case(), Cause::Edited))
}

/// The letter under way; or at the end, the one at fault and the one that its mend names. The last
/// is the one to bring into view.
fn marked_letters(timeline: &Timeline, player: &Player) -> Vec<(Letter, HighlightKind)> {
    if !player.plays_boxes() || timeline.is_opening() {
        return Vec::new();
    }
    let model = timeline.model();
    let marked = if player.playback.is_at_end() {
        vec![(model.fault_letter(), HighlightKind::Fault), (model.mended_letter(), HighlightKind::Mend)]
    } else {
        vec![(model.walks.letter_before(player.letters_begun()), HighlightKind::Playing)]
    };
    marked.into_iter().filter_map(|(letter, kind)| Some((letter?, kind))).collect()
}

/// The lit letters of one walk, by their index.
fn lit_letters(
    walk: Walk,
    timeline: &Timeline,
    player: &Player,
    pointed: Option<Point>,
) -> BTreeMap<usize, HighlightKind> {
    let mut lit = BTreeMap::new();
    for (letter, kind) in marked_letters(timeline, player) {
        if letter.walk == walk {
            lit.entry(letter.index).or_insert(kind);
        }
    }
    if let Some(room) = pointed
        && !timeline.is_opening()
    {
        let route = &timeline.model().walks.routes[walk];
        for step in route.steps_near(Rect::at(room), route.playable).filter(|step| step.from == room) {
            for index in route.move_around(step.letter) {
                lit.entry(index).or_insert(HighlightKind::Pointed);
            }
        }
    }
    lit
}

/// Where each letter starts and ends in a text box. A walk is counted in characters without
/// whitespace, and a box in all of UTF-16's units.
fn letter_spans(text: &str) -> impl Iterator<Item = [usize; 2]> {
    let mut end = 0;
    text.chars().filter_map(move |character| {
        let start = end;
        end += character.len_utf16();
        (!character.is_whitespace()).then_some([start, end])
    })
}
