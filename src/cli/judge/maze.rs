//! Gives a solver a file of mazes to rebuild, and presents one that it got wrong.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde_json::json;

use super::args::{Common, FileNames, MazeArgs};
use super::folders::RunFolder;
use super::output::FailureDetails;
use super::program::SolverProgram;
use super::puzzle::{Puzzle, RunOptions, SolverRun, Start};
use super::rows::side_by_side;
use super::shell;
use super::streams::StdoutKind;
use crate::cli::failure::tell;
use crate::cli::{Failure, input};
use crate::judge::maze::{Answered, MazeSession, MazeTrial};
use crate::judge::{FailureCause, JudgeReport, Stop, limits};
use crate::maze::Maze;
use crate::maze::formats::Form;
use crate::words::{counted, grouped};

/// A longer input is saved to a file, in place of being printed.
const LONGEST_SHOWN: usize = 2000;
const LISTED_CASES: usize = 20;
const NEVER_READ: &str = "It never read its stdin. If it opens files, name them: --reads NAME for its input, \
                          and --writes NAME for its answer.";
const ONLY_IN_COMPANY: &str =
    "It failed only with other cases in the file. Is something kept from one case to the next?";

pub struct MazePuzzle {
    args: MazeArgs,
    /// The mazes of `--input`.
    given: Option<Vec<Maze>>,
}

impl MazePuzzle {
    pub fn new(args: MazeArgs) -> Result<Self, Failure> {
        let given = args.input.as_deref().map(read_mazes).transpose()?;
        Ok(Self { args, given })
    }

    /// The command that judges `solver` on the input in `file`, which is quoted for a shell.
    fn rerun(&self, file: &str, solver: &[String]) -> String {
        let mut options = format!("maze --input {file} --no-shrink");
        for (flag, name) in [("--reads", &self.args.files.reads), ("--writes", &self.args.files.writes)] {
            if let Some(name) = name {
                options += &format!(" {flag}={}", shell::quote(name));
            }
        }
        shell::rerun(&options, self.args.timeout, self.common(), solver)
    }
}

impl Puzzle for MazePuzzle {
    type Attempt = Answered;

    fn common(&self) -> &Common {
        &self.args.common
    }

    fn files(&self) -> FileNames {
        self.args.files.clone()
    }

    fn session(&self) -> MazeSession {
        let shrinks = !self.args.no_shrink;
        match &self.given {
            Some(mazes) => MazeSession::given(mazes.clone(), shrinks),
            None => MazeSession::new(self.common().seed, self.common().suite(), shrinks),
        }
    }

    /// A verdict takes only a few files, so each gets a fresh process.
    fn play(
        &self,
        program: &SolverProgram,
        trial: &MazeTrial,
        options: &RunOptions,
    ) -> Result<SolverRun<Answered>, Failure> {
        let files = &self.args.files;
        let input = trial.input()?;
        let folder = program.new_run_folder()?;
        let path_of = |name: &Option<String>| Some(FileNames::path(name.as_ref()?, &folder.as_ref()?.path));
        let answer_path = path_of(&files.writes);
        if let Some(path) = path_of(&files.reads) {
            fs::write(path, &input)?;
        }
        let files_in_folder = || folder.as_ref().map(RunFolder::files).unwrap_or_default();
        let files_before = files_in_folder();

        let stdout = if files.writes.is_some() { StdoutKind::Stderr } else { StdoutKind::Pipe };
        let mut process = program.start(folder.as_ref(), stdout, options)?;
        if files.reads.is_none() {
            process.streams.send(&input);
        }
        let patience = options.patience(self.args.timeout.unwrap_or(limits::time_for_file(&input)));
        let most = limits::output_for_file(trial);
        let answer_after = |printed: &[u8]| match &answer_path {
            Some(path) => read_answer(path, most),
            None => String::from_utf8_lossy(printed).into_owned(),
        };
        let (printed, stop) =
            process.run_to_end(patience, most, |printed| looks_whole(trial, &answer_after(printed)));
        let is_unread = files.reads.is_none() && process.streams.has_read_nothing();
        let stderr = program.tidy(process.finish(), folder.as_ref());
        let answer = answer_after(printed.as_bytes());

        let mut advice = Vec::new();
        if is_unread {
            advice.push(NEVER_READ.into());
        }
        if answer.trim().is_empty() && stop == Stop::Ended {
            let written = files_in_folder().into_iter().find(|name| !files_before.contains(name));
            advice.extend(advice_on_no_answer(files.writes.as_deref(), written, is_unread));
        }
        let stop = if answer.len() > most { Stop::Flood } else { stop };
        Ok(SolverRun {
            attempt: Answered::new(trial.clone(), &answer, stop),
            stderr,
            advice,
            start: Start::Fresh,
        })
    }

    fn details(
        &self,
        report: &JudgeReport<Answered>,
        solver: &[String],
    ) -> Result<Option<FailureDetails>, Failure> {
        let Some(smallest) = &report.failure else { return Ok(None) };
        let Some((wrong, maze)) = smallest.first_wrong() else { return Ok(None) };
        let input = smallest.trial.input()?;
        let saved = save_if_long(&input);
        let (shown_input, rerun) = match &saved {
            Some(path) => {
                let line = format!("{}, saved as {path}", counted(input.len() as u64, "byte"));
                (vec![line], self.rerun(&shell::quote(path), solver))
            }
            None => {
                let words: Vec<String> = input.lines().map(shell::quote).collect();
                let rerun = format!("printf '%s\\n' {} | {}", words.join(" "), self.rerun("-", solver));
                (input.lines().map(String::from).collect(), rerun)
            }
        };

        let mut sentences = vec![wrong.sentence.clone()];
        let was_shrunk = report.shrunk_from.is_some();
        if was_shrunk && smallest.trial.mazes.len() > 1 && wrong.cause != FailureCause::NoAnswer {
            sentences.push(ONLY_IN_COMPANY.into());
        }

        let mut sections = Vec::new();
        let mut failed_cases = None;
        if let Some(given) = &self.given {
            let whole_file = report.shrunk_from.as_ref().unwrap_or(smallest);
            let cases: Vec<usize> = whole_file.wrongs.iter().map(|wrong| wrong.case).collect();
            if given.len() > 1 {
                sections.push(("The cases of your file that it fails".into(), vec![listed(&cases)]));
            }
            failed_cases = Some(cases);
        }
        let heading =
            if self.args.no_shrink { "The input" } else { "The smallest input that it was seen to fail" };
        sections.push((heading.into(), shown_input));
        sections.push((format!("Case {}, a maze of {}", wrong.case, maze.size), side_by_side(maze, wrong)));

        let json = json!({
            "input": saved.is_none().then_some(&input),
            "input_file": saved,
            "case": wrong.case,
            "size": [maze.size.width, maze.size.height],
            "expected": maze.to_hex().lines().collect::<Vec<_>>(),
            "printed": wrong.printed,
            "rooms": wrong.rooms.iter().map(|room| [room.x, room.y]).collect::<Vec<_>>(),
            "failed_cases": failed_cases,
        });
        Ok(Some(FailureDetails { sections, sentences, json, rerun }))
    }
}

/// All of the file's mazes, or none: a verdict on only some of them would mislead.
fn read_mazes(file: &Path) -> Result<Vec<Maze>, Failure> {
    let bytes = input::read(Some(file))?;
    let document = input::document(&bytes, Some(Form::Walks));
    let mut faults = document.faults.clone();
    let mut mazes = Vec::new();
    for index in 0..document.len() {
        match document.case(index) {
            Ok(case) => mazes.push(case.maze),
            Err(fault) => faults.push(fault),
        }
    }
    for note in &document.notes {
        tell(note);
    }
    if faults.is_empty() {
        return Ok(mazes);
    }
    for fault in faults {
        tell(fault);
    }
    tell("The solver was not run, since the input is at fault.");
    Err(Failure::Reported)
}

/// The start of the file, which is longer than `most` bytes only if the file is.
fn read_answer(path: &Path, most: usize) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Whether `answer` has all its lines, down to the last room.
fn looks_whole(trial: &MazeTrial, answer: &str) -> bool {
    let lines: usize = trial.mazes.iter().map(|maze| 1 + maze.size.height as usize).sum();
    let last_width = trial.mazes.last().map_or(0, |maze| maze.size.width as usize);
    let last_line = answer.split_inclusive('\n').nth(lines - 1);
    last_line.is_some_and(|line| line.ends_with('\n') || line.len() >= last_width)
}

/// `written` is a file that the solver made, if one is known.
fn advice_on_no_answer(writes: Option<&str>, written: Option<String>, is_unread: bool) -> Option<String> {
    let sentence = match (writes, written.map(|name| shell::quote(&name))) {
        (Some(writes), Some(other)) if other != shell::quote(writes) => format!(
            "It wrote nothing to {writes}, but it made {other}. If that is its answer, give --writes {other}."
        ),
        (Some(writes), Some(_)) => format!("It left {writes} empty. The file may need closing."),
        (Some(writes), None) => format!("It made no file named {writes}."),
        (None, Some(other)) => {
            format!("It printed nothing, but it made {other}. If that is its answer, give --writes {other}.")
        }
        (None, None) if is_unread => return None,
        (None, None) => "It printed nothing. If it writes its answer to a file, give --writes NAME.".into(),
    };
    Some(sentence)
}

/// The path of a new temporary file that holds `input`, if that is too long to be printed.
fn save_if_long(input: &str) -> Option<String> {
    if input.len() <= LONGEST_SHOWN {
        return None;
    }
    save(input).inspect_err(|error| tell(format!("Cannot save the input, so it is printed: {error}."))).ok()
}

fn save(input: &str) -> io::Result<String> {
    let (mut file, path) = tempfile::Builder::new().prefix("reckon-").suffix(".in").tempfile()?.keep()?;
    file.write_all(input.as_bytes())?;
    Ok(path.to_string_lossy().into_owned())
}

fn listed(cases: &[usize]) -> String {
    let numbers: Vec<String> = cases.iter().take(LISTED_CASES).map(usize::to_string).collect();
    match cases.len() - numbers.len() {
        0 => numbers.join(", "),
        more => format!("{} and {} more", numbers.join(", "), grouped(more as u64)),
    }
}
