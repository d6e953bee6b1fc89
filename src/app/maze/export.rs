//! Getting the maze out of the page: as a file, as text, or on paper.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::cases::CaseSet;
use super::event::{Export, MazeOption};
use super::jobs::MazeJob;
use super::options::Options;
use super::revision::Recipe;
use super::timeline::Timeline;
use super::transfer::{MazeFields, form_by_name};
use super::worksheet::Worksheet;
use crate::Fault;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::job::{Job, JobHost, Worker};
use crate::maze::formats::{self, Form};
use crate::maze::{MAX_EDITED_ROOMS, Maze, code_jam};
use crate::words::counted;

#[derive(Default)]
pub struct Exporter {
    /// Whether the worker is writing. A second export would end it.
    is_writing: bool,
    /// What goes on paper, while the page is being printed. Without it the canvas is printed as it is.
    pub printout: Option<Printout>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Printout {
    /// An SVG.
    Maze(String),
    Worksheet(Worksheet),
}

/// What the worker is to write.
#[derive(Serialize, Deserialize)]
pub enum WriteJob {
    Maze {
        #[serde(with = "MazeFields")]
        maze: Maze,
        #[serde(with = "form_by_name")]
        form: Form,
        solution: bool,
        to: Destination,
    },
    /// Code Jam's output for one maze, under this case number, for the clipboard.
    Hex(#[serde(with = "MazeFields")] Maze, usize),
    /// Code Jam's output for all the good cases, under this file name.
    AllOutput(CaseSet, String),
}

#[derive(Serialize, Deserialize)]
pub enum Destination {
    Clipboard,
    File(String),
}

#[derive(Serialize, Deserialize)]
pub struct Written {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    to: Destination,
    /// Sentences about what it lacks.
    losses: Vec<String>,
}

impl Exporter {
    pub fn export(&mut self, export: Export, timeline: &Timeline, options: &Options, context: &mut Context) {
        let (revision, model) = (timeline.revision(), timeline.model());
        let write_to = |to| WriteJob::Maze {
            maze: saved_maze(timeline, options),
            form: options.form,
            solution: options.is_on(MazeOption::Solution, model),
            to,
        };
        match export {
            Export::CopyWalk(walk) => context.emit(Effect::Copy { text: timeline.box_text(walk).into() }),
            Export::SaveWalk(walk) => {
                let name = format!("{}-{}-walk.txt", file_stem(timeline), ["first", "second"][walk]);
                context
                    .emit(Effect::Download { name, bytes: format!("{}\n", timeline.box_text(walk)).into() });
            }
            Export::AllOutput => {
                if let (Some(case), Some(cases)) = (&revision.case, revision.case_set(model)) {
                    let name = format!("{}.out", stem(&case.file.name).unwrap_or("mazes"));
                    self.start(WriteJob::AllOutput(cases, name), context);
                }
            }
            _ if !model.is_whole() => context.warn("The walks do not give a maze yet."),
            Export::CopyHex => self.start(WriteJob::Hex(model.maze.clone(), revision.case_number()), context),
            Export::Copy => self.start(write_to(Destination::Clipboard), context),
            Export::Download => {
                self.start(write_to(Destination::File(file_name(timeline, options))), context)
            }
        }
    }

    /// Saves the maze in a form that opens again as just what is on screen.
    pub fn save_whole(&mut self, timeline: &Timeline, context: &mut Context) {
        let model = timeline.model();
        let do_walks_hold_it = !model.is_whole() || (model.is_perfect() && model.maze.marks.is_empty());
        if do_walks_hold_it {
            let [first, second] = &model.walks.routes;
            let bytes = format!("1\n{} {}\n", first.letters, second.letters).into();
            context.emit(Effect::Download { name: format!("{}.in", file_stem(timeline)), bytes });
        } else {
            let to = Destination::File(format!("{}.txt", file_stem(timeline)));
            self.start(
                WriteJob::Maze { maze: model.maze.clone(), form: Form::Blocks, solution: false, to },
                context,
            );
        }
    }

    fn start(&mut self, job: WriteJob, context: &mut Context) {
        if self.is_writing {
            return context.notify("Please wait: the last one is still being written.");
        }
        if matches!(job, WriteJob::Hex(..) | WriteJob::Maze { to: Destination::Clipboard, .. }) {
            context.emit(Effect::ExpectCopy);
        }
        self.is_writing = true;
        let job = MazeJob::Write(job);
        let blob = job.blob();
        context.start_job(Worker::MazeExport, &Job::Maze(job), blob);
    }

    /// Hands over what the worker has written, or tells the sentence with which it failed.
    pub fn finish(&mut self, result: Result<Written, String>, context: &mut Context) {
        self.is_writing = false;
        let Written { bytes, to, losses } = match result {
            Ok(written) => written,
            Err(sentence) => return context.warn(sentence),
        };
        context.emit(match to {
            Destination::Clipboard => Effect::Copy { text: String::from_utf8_lossy(&bytes).into() },
            Destination::File(name) => Effect::Download { name, bytes },
        });
        if !losses.is_empty() {
            context.warn(losses.join(" "));
        }
    }

    /// Lays out the maze on screen for paper, if it is small enough to be drawn at once.
    pub fn lay_out_maze(&mut self, timeline: &Timeline, options: &Options) {
        let model = timeline.model();
        self.printout = None;
        if model.is_whole() && model.maze.size.area() <= MAX_EDITED_ROOMS {
            let svg =
                formats::printout(&saved_maze(timeline, options), options.is_on(MazeOption::Solution, model));
            self.printout = Some(Printout::Maze(svg));
        }
    }
}

impl WriteJob {
    pub fn run(self, host: &dyn JobHost) -> Result<Written, Fault> {
        Ok(match self {
            Self::Maze { maze, form, solution, to } => {
                Written { bytes: formats::write(&maze, form, solution)?, to, losses: form.losses(&maze) }
            }
            Self::Hex(maze, number) => {
                let bytes = code_jam::output([(number, &maze)]).into();
                Written { bytes, to: Destination::Clipboard, losses: Vec::new() }
            }
            Self::AllOutput(cases, name) => {
                let mazes = cases.mazes(host)?;
                let good: Vec<(usize, &Maze)> =
                    mazes.iter().filter_map(|(number, maze)| Some((*number, maze.as_ref().ok()?))).collect();
                let mut losses = Vec::new();
                if good.len() < mazes.len() {
                    let bad = counted((mazes.len() - good.len()) as u64, "bad case");
                    losses.push(format!("The output leaves out {bad}."));
                }
                Written { bytes: code_jam::output(good).into(), to: Destination::File(name), losses }
            }
        })
    }
}

/// Sentences about what the chosen form would lose of the maze on screen.
pub fn losses(timeline: &Timeline, options: &Options) -> Vec<String> {
    let model = timeline.model();
    // This is asked after every event, so a larger maze is told only when it is saved.
    if model.is_editable() { options.form.losses(&model.maze) } else { Vec::new() }
}

fn saved_maze(timeline: &Timeline, options: &Options) -> Maze {
    let mut maze = timeline.model().maze.clone();
    if options.closes_border() {
        maze.close_border();
    }
    maze
}

/// A name that tells mazes apart, and a puzzle from its solution.
fn file_name(timeline: &Timeline, options: &Options) -> String {
    let form = options.form;
    let mut name = file_stem(timeline);
    if form.extension() == "txt" {
        name += "-";
        name += form.name();
    }
    if options.closes_border() {
        name += "-closed";
    }
    if options.is_on(MazeOption::Solution, timeline.model()) && form.shows_solution() {
        name += "-solution";
    }
    format!("{name}.{}", form.extension())
}

fn file_stem(timeline: &Timeline) -> String {
    let revision = timeline.revision();
    if let Some(case) = revision.listed_case() {
        let file = stem(&case.file.name).unwrap_or("maze");
        let edited = if case.is_edited() { "-edited" } else { "" };
        return format!("{file}-case-{}{edited}", revision.case_number());
    }
    let size = timeline.model().maze.size;
    let name = format!("maze-{}x{}", size.width, size.height);
    match revision.recipe() {
        Some(Recipe { algorithm, seed, .. }) => format!("{name}-{}-{seed}", algorithm.name()),
        None => name,
    }
}

/// A file's name without its extension. Pasted text has none.
fn stem(name: &str) -> Option<&str> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    (!stem.is_empty()).then_some(stem)
}
