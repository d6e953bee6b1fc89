//! What the panel says of the maze on screen.

use serde::Serialize;
use tsify::Tsify;

use super::route::Route;
use super::sheet::Sheet;
use crate::Fault;
use crate::link::maze_answer;
use crate::maze::walks::Suggestion;
use crate::maze::{MAX_EDITED_ROOMS, RuleViolation};
use crate::words::{counted, grouped};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[tsify(type = "'complete' | 'unfinished' | 'wrong' | 'unwalkable'")]
    status: &'static str,
    sentence: String,
    /// What was guessed, and what cannot be done.
    pub notes: Vec<String>,
    /// The walk and the letter at fault.
    fault: Option<[usize; 2]>,
    mend: Option<WalksMend>,
    needs: Vec<Repair>,
    pub can_swap: bool,
    /// The letters of each walk, and how many of them can be played.
    letters: [usize; 2],
    sound: [usize; 2],
    width: u32,
    height: u32,
    is_editable: bool,
    has_answer: bool,
    /// Restores what is on screen, however long that makes it. None past the editing limit.
    pub link: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct WalksMend {
    label: String,
    walks: [String; 2],
}

#[derive(Serialize, Tsify)]
pub struct Repair {
    /// For `MazeScene.edit`.
    action: &'static str,
    label: &'static str,
    sentence: String,
}

impl Report {
    fn new(sheet: &Sheet, status: &'static str, sentence: String) -> Self {
        Self {
            status,
            sentence,
            notes: Vec::new(),
            fault: None,
            mend: None,
            needs: Vec::new(),
            can_swap: false,
            letters: sheet.walks.each_ref().map(Route::letter_count),
            sound: sheet.walks.each_ref().map(|walk| walk.sound),
            width: sheet.maze.size.width,
            height: sheet.maze.size.height,
            is_editable: sheet.is_editable(),
            has_answer: !sheet.answer.is_empty(),
            link: None,
        }
    }

    pub fn of_maze(sheet: &Sheet) -> Self {
        let maze = &sheet.maze;
        let mut report = match sheet.length() {
            0 => Self {
                needs: maze.violations().into_iter().map(|need| Repair::of(need, sheet)).collect(),
                ..Self::new(sheet, "unwalkable", format!("No walks describe this {} maze yet.", maze.size))
            },
            _ => Self::new(
                sheet,
                "complete",
                format!("A perfect maze of {}, with {}.", maze.size, counted(maze.size.area(), "room")),
            ),
        };
        if sheet.is_editable() {
            report.link = Some(maze_answer(maze, Some(&sheet.answer)));
        } else {
            let limit = grouped(MAX_EDITED_ROOMS);
            report.notes.push(format!(
                "It can be viewed, played and saved, but not edited: the limit for that is {limit} rooms."
            ));
            report
                .notes
                .extend((sheet.length() == 0).then(|| "The command reckon maze convert can mend it.".into()));
        }
        report
    }

    pub fn unfinished(sheet: &Sheet, fault: Fault) -> Self {
        Self::new(sheet, "unfinished", fault.message)
    }

    pub fn wrong(sheet: &Sheet, fault: Fault, mend: Option<Suggestion>) -> Self {
        Self {
            fault: fault.place.letter.map(Into::into),
            mend: mend.map(|Suggestion { label, walks }| WalksMend { label, walks }),
            ..Self::new(sheet, "wrong", fault.message)
        }
    }
}

impl Repair {
    fn of(need: RuleViolation, sheet: &Sheet) -> Self {
        let (action, label) = match need {
            RuleViolation::Openings => ("openings", "Fix the openings"),
            RuleViolation::EntranceNotNorth => ("turn", "Turn it"),
            RuleViolation::NotPerfect => ("perfect", "Make perfect"),
        };
        Self { action, label, sentence: need.sentence(&sheet.maze) }
    }
}
