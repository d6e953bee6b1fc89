//! Getting the maze out of the page: as a file, as text, or on paper.

use super::event::{Export, MazeOption};
use super::jobs::{Destination, MazeJob};
use super::state::MazeTab;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::job::{Job, Worker};
use crate::maze::formats::{self, Form};
use crate::maze::{MAX_EDITED_ROOMS, Maze};
use crate::words::counted;

impl MazeTab {
    pub(super) fn export(&mut self, export: Export, context: &mut Context) {
        let (job, blob) = match export {
            Export::CopyWalk(walk) => {
                return context.emit(Effect::Copy { text: self.box_text(walk % 2).into() });
            }
            Export::SaveWalk(walk) => {
                let name = format!("{}-{}-walk.txt", self.file_stem(), ["first", "second"][walk % 2]);
                return context
                    .emit(Effect::Download { name, bytes: format!("{}\n", self.box_text(walk % 2)).into() });
            }
            _ if self.is_exporting => {
                return context.notify("Please wait: the last one is still being written.");
            }
            Export::AllOutput => {
                let (Some(case), Some(cases)) = (&self.revision().case, self.case_set()) else { return };
                let name = format!("{}.out", stem(&case.file.name).unwrap_or("mazes"));
                let blob = cases.blob();
                (MazeJob::SolveAll(cases, Destination::File(name)), blob)
            }
            _ if !self.model.is_whole() => return context.warn("The walks do not give a maze yet."),
            Export::CopyHex => (MazeJob::CopyHex(self.model.maze.clone(), self.case_number()), None),
            Export::Copy => (self.write_job(Destination::Clipboard), None),
            Export::Download => (self.write_job(Destination::File(self.file_name())), None),
        };
        if matches!(export, Export::Copy | Export::CopyHex) {
            context.emit(Effect::ExpectCopy);
        }
        self.is_exporting = true;
        context.start_job(Worker::MazeExport, &Job::Maze(job), blob);
    }

    /// In a form that opens again as just what is on screen.
    pub(super) fn save_whole(&self, context: &mut Context) {
        if self.model.is_whole() && !self.model.is_perfect() {
            let to = Destination::File(format!("{}.txt", self.file_stem()));
            let job = MazeJob::Write {
                maze: self.model.maze.clone(),
                form: Form::Blocks.name().into(),
                solution: false,
                to,
            };
            return context.start_job(Worker::MazeExport, &Job::Maze(job), None);
        }
        let [first, second] = self.model.walks.routes.each_ref().map(|route| &route.letters);
        let bytes = format!("1\n{first} {second}\n").into();
        context.emit(Effect::Download { name: format!("{}.in", self.file_stem()), bytes });
    }

    fn write_job(&self, to: Destination) -> MazeJob {
        let (form, solution) = (self.form.name().into(), self.is_on(MazeOption::Solution));
        MazeJob::Write { maze: self.saved_maze(self.closes_border()), form, solution, to }
    }

    /// Only a drawing can have marks in place of the openings.
    pub(super) fn can_close_border(&self) -> bool {
        self.form.shows_solution()
    }

    fn closes_border(&self) -> bool {
        self.is_on(MazeOption::ClosedBorder) && self.can_close_border()
    }

    fn saved_maze(&self, is_closed: bool) -> Maze {
        let mut maze = self.model.maze.clone();
        if is_closed {
            maze.close_border();
        }
        maze
    }

    /// It tells mazes apart, and a puzzle from its solution.
    fn file_name(&self) -> String {
        let parts = [
            (self.form.extension() == "txt", self.form.name()),
            (self.closes_border(), "closed"),
            (self.is_on(MazeOption::Solution) && self.form.shows_solution(), "solution"),
        ];
        let suffix: String = parts.iter().filter(|part| part.0).map(|part| format!("-{}", part.1)).collect();
        format!("{}{suffix}.{}", self.file_stem(), self.form.extension())
    }

    fn file_stem(&self) -> String {
        match (&self.revision().case, self.recipe()) {
            (Some(case), _) => {
                let (file, edited) =
                    (stem(&case.file.name).unwrap_or("maze"), if case.is_edited() { "-edited" } else { "" });
                format!("{file}-case-{}{edited}", self.case_number())
            }
            (None, Some((size, algorithm, seed))) => {
                format!("maze-{}x{}-{}-{seed}", size.width, size.height, algorithm.name())
            }
            (None, None) => format!("maze-{}x{}", self.model.maze.size.width, self.model.maze.size.height),
        }
    }

    /// An SVG for paper. Without one, the canvas is printed as it is.
    pub(super) fn printout(&self) -> Option<String> {
        let maze = &self.model.maze;
        (self.is_printing && self.model.is_whole() && maze.size.area() <= MAX_EDITED_ROOMS).then_some(())?;
        let (maze, solution) = (self.saved_maze(self.closes_border()), self.is_on(MazeOption::Solution));
        Some(formats::printout(&maze, solution))
    }
}

/// Hands over what a worker has written.
pub fn deliver(bytes: Vec<u8>, to: Destination, left_out: usize, context: &mut Context) {
    context.emit(match to {
        Destination::Clipboard => Effect::Copy { text: String::from_utf8_lossy(&bytes).into() },
        Destination::File(name) => Effect::Download { name, bytes },
    });
    if left_out > 0 {
        context.warn(format!("The output leaves out {}.", counted(left_out as u64, "bad case")));
    }
}

/// A file's name without its extension. Pasted text has none.
fn stem(name: &str) -> Option<&str> {
    Some(name.rsplit_once('.').map_or(name, |(stem, _)| stem)).filter(|stem| !stem.is_empty())
}
