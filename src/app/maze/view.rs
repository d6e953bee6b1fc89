//! What the tab shows outside its canvas.

use serde::Serialize;
use tsify::Tsify;

use super::cases::{CaseOutcome, ChosenCase};
use super::edit::MazeEdit;
use super::event::{MazeEvent, MazeOption};
use super::geometry::SMALLEST_ROOM_WITH_DIGIT;
use super::jobs::MAX_LISTED;
use super::model::{DOOR, Diagnosis, LOOP};
use super::state::MazeTab;
use super::texts::{HexView, WalkBoxView};
use crate::app::event::Event;
use crate::app::widgets::{Action, Select, StatusLine, Tone};
use crate::link::MAX_LENGTH;
use crate::maze::formats::Form;
use crate::maze::{Algorithm, Hand, MAX_EDITED_ROOMS, MAX_TRACED_ROOMS};
use crate::sort::sort_by_number;
use crate::words::{counted, grouped};

/// More output than this is slow in a text box.
const MAX_SHOWN_OUTPUT: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeView {
    /// The reason for the step, or the digit of the room that is pointed at, or what to do next.
    pub caption: String,
    /// The pointer's shape, as in CSS.
    pub cursor: &'static str,
    /// Whether the caption is about a step that the user has just made, and so is to be spoken.
    pub speaks_caption: bool,
    pub boxes: Vec<WalkBoxView>,
    pub status: MazeStatus,
    pub hex: HexView,
    pub is_editable: bool,
    /// The check boxes that are on, and those that do not apply.
    pub options: Vec<MazeOption>,
    pub disabled_options: Vec<MazeOption>,
    /// Its values are those of [`PlaybackSource`](super::event::PlaybackSource).
    pub source: Select,
    /// Whether a swipe over the canvas scrolls the page. Zoomed in, it pans the maze.
    pub finger_scrolls: bool,
    pub file: Option<FileView>,
    pub check: CheckView,
    /// Each algorithm's name and summary.
    pub algorithms: Vec<(&'static str, &'static str)>,
    /// That of the maze on screen, if it was generated and is not the example.
    pub seed: Option<String>,
    pub generator_error: String,
    pub form: Select,
    pub can_copy_form: bool,
    /// An SVG, while the page is being printed.
    pub printout: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct MazeStatus {
    pub line: StatusLine,
    pub offers: Vec<Action>,
    pub notes: Vec<String>,
    /// Buttons after the notes.
    pub extras: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FileView {
    pub name: String,
    pub status: StatusLine,
    pub cases: Select,
    pub is_case_edited: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CheckView {
    /// Empty if the output is too long to show, which the placeholder then says.
    pub output: String,
    pub placeholder: String,
    pub verdict: StatusLine,
    pub mismatches: Vec<Action>,
}

fn action(label: impl Into<String>, event: MazeEvent) -> Action {
    Action::new(label, Event::Maze(event))
}

impl MazeTab {
    pub fn view(&self) -> MazeView {
        let (recipe, step) = (self.recipe(), self.step_caption());
        let forms =
            Form::ALL.map(|form| (format!("{}: {}", form.name(), form.summary()), form.name().into()));
        MazeView {
            speaks_caption: step.is_some() && self.pointed.is_none() && !self.playback.is_playing(),
            caption: self.caption(step),
            cursor: self.pointer_shape(),
            boxes: vec![self.box_view(0), self.box_view(1)],
            status: self.status(),
            hex: self.hex_view(),
            is_editable: self.model.is_editable(),
            options: self.options.clone(),
            disabled_options: (!self.can_close_border())
                .then_some(MazeOption::ClosedBorder)
                .into_iter()
                .collect(),
            source: self.source_view(recipe.is_some_and(|(size, ..)| size.area() <= MAX_TRACED_ROOMS)),
            finger_scrolls: !self.is_on(MazeOption::TouchDraws)
                && self.viewport.cell() <= self.viewport.zoom_for(self.viewport.whole()) * 1.01,
            file: self.revision().case.as_ref().and_then(file_view),
            check: self.check_view(),
            algorithms: Algorithm::ALL.map(|it| (it.name(), it.summary())).into(),
            seed: recipe.filter(|_| !self.revision().is_example()).map(|(.., seed)| seed.to_string()),
            generator_error: self.generator_error.clone(),
            form: Select { options: forms.into(), value: self.form.name().into() },
            can_copy_form: self.form != Form::Png,
            printout: self.printout(),
        }
    }

    fn source_view(&self, has_generator: bool) -> Select {
        let all = [
            ("Left hand", "leftHand", true),
            ("Right hand", "rightHand", self.model.is_whole()),
            ("Generator", "generator", has_generator),
        ];
        let chosen =
            if self.generator.is_some() { 2 } else { usize::from(self.hand == Hand::Right && all[1].2) };
        let options = all.iter().filter(|it| it.2).map(|it| (it.0.into(), it.1.into()));
        Select { options: options.collect(), value: all[chosen].1.into() }
    }

    /// Why the step at the cursor was made, unless the tab is at rest.
    pub fn step_caption(&self) -> Option<String> {
        let is_at_rest = self.playback.is_at_end() && (!self.has_played || self.model.fault_room().is_some());
        match &self.generator {
            Some(trace) => Some(trace.caption.into()),
            None if is_at_rest => None,
            None => {
                Some(self.model.trails().reason(self.playback.cursor().ceil() as usize, self.model.maze.size))
            }
        }
    }

    fn caption(&self, step: Option<String>) -> String {
        let pointed = self.pointed.filter(|_| !self.playback.is_playing() && self.generator.is_none());
        match (pointed, step, &self.model.diagnosis) {
            _ if self.is_slow => "Working…".into(),
            (Some(room), ..) => self.digit_sentence(room),
            (_, Some(step), _) => step,
            (.., Diagnosis::Perfect) if self.model.is_editable() => {
                "Click a wall to draw or erase it, or press Play.".into()
            }
            (.., Diagnosis::Perfect) => "Drag to pan, and scroll or pinch to zoom.".into(),
            (.., Diagnosis::Unwalkable(repairs)) => {
                repairs.last().map(|repair| repair.0.clone()).unwrap_or_default()
            }
            (.., Diagnosis::Unfinished(_)) => "Dotted walls are not known yet.".into(),
            (.., Diagnosis::Wrong { sentence, .. }) => sentence.clone(),
        }
    }

    fn status(&self) -> MazeStatus {
        if self.is_slow {
            let (line, extras) =
                (StatusLine::new(Tone::Plain, "Working…"), vec![action("Cancel", MazeEvent::Cancel)]);
            return MazeStatus { line, extras, ..MazeStatus::default() };
        }
        let (model, revision) = (&self.model, self.revision());
        let (mut text, mut offers) = (model.sentence(), Vec::new());
        let tone = match &model.diagnosis {
            Diagnosis::Perfect => Tone::Good,
            Diagnosis::Unfinished(_) => Tone::Plain,
            Diagnosis::Wrong { suggestion, caveat, .. } => {
                text.extend(caveat.iter().map(|caveat| format!(" {caveat}")));
                offers.extend(suggestion.iter().map(|(label, _)| action(label, MazeEvent::AcceptSuggestion)));
                Tone::Bad
            }
            Diagnosis::Unwalkable(repairs) => {
                for (sentence, edit) in repairs {
                    let label = match edit {
                        MazeEdit::FixOpenings => "Fix the openings",
                        MazeEdit::Turn => "Turn it",
                        _ => "Make perfect",
                    };
                    text = format!("{text} {sentence}");
                    offers.extend(model.is_editable().then(|| action(label, MazeEvent::Edit(*edit))));
                }
                Tone::Hint
            }
        };
        if revision.remarks.can_swap && model.is_editable() {
            offers.push(action("Swap entrance and exit", MazeEvent::Edit(MazeEdit::Swap)));
        }
        let mut status =
            MazeStatus { line: StatusLine::new(tone, text), offers, notes: self.notes(), extras: Vec::new() };
        status.notes.extend(self.unkept().map(String::from));
        if revision.link.as_ref().is_none_or(|link| link.len() > MAX_LENGTH) {
            status.notes.push("It does not fit in a link.".into());
            status.extras.push(Action::new("Save it as a file", Event::SaveAsFile));
        }
        if self.shown.is_none() { MazeStatus::default() } else { status }
    }

    fn notes(&self) -> Vec<String> {
        let (model, revision) = (&self.model, self.revision());
        let mut notes = revision.remarks.notes.clone();
        let mut note = |applies: bool, sentence: &str| notes.extend(applies.then(|| sentence.into()));
        let found = model.imperfections.iter().fold(0, |all, room| all | room);
        let is_too_large = model.is_whole() && !model.is_editable();
        note(revision.is_example() || found != 0, "Perfect means just one way between any two rooms.");
        note(revision.is_example(), "This is an example. Type or paste your own walks to replace it.");
        note(
            is_too_large,
            &format!(
                "It can be viewed, played and saved, but not edited: the limit for that is {} rooms.",
                grouped(MAX_EDITED_ROOMS)
            ),
        );
        note(is_too_large && !model.is_perfect(), "The command reckon maze convert can mend it.");
        note(
            self.is_on(MazeOption::Digits) && self.viewport.cell() < SMALLEST_ROOM_WITH_DIGIT,
            "Zoom in to see the digits.",
        );
        note(found & (LOOP[0] | LOOP[1]) != 0, "Close a dotted gap to break a loop.");
        note(found & (DOOR[0] | DOOR[1]) != 0, "Open a thick wall to reach the hatched rooms.");
        note(
            !model.answer.is_empty(),
            "Red marks what the program got wrong: solid where it has a wall, dotted where it has none.",
        );
        if let Some(trails) = model
            .overlays
            .follower
            .as_ref()
            .filter(|trails| trails.length() > 0 && self.is_on(MazeOption::Walks))
        {
            let hand = if trails.hand == Hand::Left { "left" } else { "right" };
            let missed = counted(trails.missed_count as u64, "room");
            note(
                trails.missed_count > 0,
                &format!("A {hand} hand on the wall misses {missed}, marked with a cross."),
            );
            note(trails.misses_goal, "It never reaches the goal.");
            note(
                model.is_perfect(),
                "The picture shows the right hand's walks. The boxes keep the left hand's.",
            );
        }
        let end = if model.maze.marks.goals.is_empty() { "exit" } else { "goal" };
        notes.extend(model.overlays.path.iter().map(|&(_, rooms)| match rooms {
            0 => format!("No path leads to the {end}."),
            _ => format!("The shortest path has {}.", counted(rooms as u64, "room")),
        }));
        notes
    }

    fn check_view(&self) -> CheckView {
        let (output, case) = (&self.check.output, self.revision().case.as_ref());
        let is_shown = output.len() <= MAX_SHOWN_OUTPUT;
        let mismatches = self.check.mismatches.iter().enumerate().map(|(place, mismatch)| {
            let number = case.map_or(1, |case| case.number_of(mismatch.index));
            action(format!("Case #{number}: {}", mismatch.sentence), MazeEvent::ShowMismatch(place))
        });
        CheckView {
            output: if is_shown { output.to_string() } else { String::new() },
            placeholder: match is_shown {
                true => "Case #1:".into(),
                false => format!("{}: too many to show.", counted(output.len() as u64, "character")),
            },
            verdict: self.check.verdict.clone(),
            mismatches: mismatches.collect(),
        }
    }
}

fn file_view(case: &ChosenCase) -> Option<FileView> {
    let (list, edits) = (case.file.list.get()?, &case.edits);
    let outcome = |index: usize| -> &CaseOutcome {
        edits.get(&index).map_or(&list.cases[index].1, |edit| &edit.outcome)
    };
    let unmended = list.bad.iter().filter(|index| !edits.contains_key(index));
    let mut bad: Vec<usize> = unmended
        .chain(edits.keys().filter(|&&index| index < list.cases.len() && outcome(index).is_err()))
        .copied()
        .collect();
    sort_by_number(&mut bad, |&index| index as u64);

    let read =
        if bad.is_empty() { "all read".into() } else { format!("{} of them bad", grouped(bad.len() as u64)) };
    let edited =
        if edits.is_empty() { String::new() } else { format!("; {} edited", grouped(edits.len() as u64)) };
    let mut lines = vec![format!("{}, {read}{edited}.", counted(list.cases.len() as u64, "case"))];
    lines.extend((list.cases.len() > MAX_LISTED).then(|| "The list moves on as you near its end.".into()));
    lines.extend(list.faults.iter().chain(&list.notes).take(10).cloned());
    let fault =
        |&index: &usize| Some(format!("Case {}: {}", case.number_of(index), outcome(index).as_ref().err()?));
    lines.extend(bad.iter().take(3).filter_map(fault));

    // A longer list is slow to lay out, so it holds the cases around the chosen one.
    let half = MAX_LISTED / 2;
    let first = ((case.index + half / 2) / half).saturating_sub(1) * half;
    let options = (first..list.cases.len().min(first + MAX_LISTED)).map(|index| {
        let edited = if edits.contains_key(&index) { " (edited)" } else { "" };
        let outcome =
            outcome(index).as_ref().map_or_else(|sentence| format!("✗ {sentence}"), ToString::to_string);
        (format!("Case #{}{edited}: {outcome}", case.number_of(index)), index.to_string())
    });
    Some(FileView {
        name: if case.file.name.is_empty() { "Pasted text".into() } else { case.file.name.clone() },
        status: StatusLine::new(
            if bad.is_empty() && list.faults.is_empty() { Tone::Plain } else { Tone::Bad },
            lines.join("\n"),
        ),
        cases: Select { options: options.collect(), value: case.index.to_string() },
        is_case_edited: case.is_edited(),
    })
}
