use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::args::{Common, FileNames, MazeArgs};
use super::driver::{SolverRun, TrialRunner, drive};
use super::output::{self, FailureDetails};
use super::process::{Process, StdoutKind};
use super::program::RunFolder;
use super::rows::side_by_side;
use super::shell;
use crate::cli::failure::tell;
use crate::cli::{Failure, input};
use crate::judge::maze::{Answered, MazeSession, MazeTrial};
use crate::judge::{FailureCause, Stop};
use crate::link;
use crate::maze::Maze;
use crate::maze::formats::Form;
use crate::words::{counted, grouped};

const BASE_TIME: Duration = Duration::from_secs(6);
const TIME_PER_LETTER: Duration = Duration::from_micros(10);
/// Output past twice the right answer and this much more is a flood.
const SPARE_OUTPUT: usize = 1 << 20;
/// A longer input is saved to a file, in place of being printed.
const LONGEST_SHOWN: usize = 2000;
const LISTED_CASES: usize = 20;
const NEVER_READ: &str = "It never read its stdin. If it opens files, name them: --reads NAME for its input, \
                          and --writes NAME for its answer.";

pub fn run(args: &MazeArgs) -> Result<(), Failure> {
    let mut session = match &args.input {
        Some(file) => MazeSession::given(read_mazes(file)?, !args.no_shrink),
        None => MazeSession::new(args.common.seed, args.common.suite(), !args.no_shrink),
    };
    let facts = drive(&mut session, args)?;
    let report = session.report();
    let details = report.failure.as_ref().map(|least| details(least, report.shrunk_from.as_ref(), args));
    output::finish(report, details.transpose()?.flatten(), &facts, &args.common)
}

/// All of the file's mazes, or none: a verdict on only some of them would mislead.
fn read_mazes(file: &Path) -> Result<Vec<Maze>, Failure> {
    let bytes = input::read(Some(file))?;
    let document = input::document(&bytes, Some(Form::Walks));
    let mut faults = document.faults.clone();
    let cases = (0..document.len()).map(|index| document.case(index));
    let mazes = cases.filter_map(|case| Some(case.map_err(|fault| faults.push(fault)).ok()?.maze)).collect();
    document.notes.iter().for_each(tell);
    if faults.is_empty() {
        return Ok(mazes);
    }
    faults.iter().for_each(tell);
    tell("The solver was not run, since the input is at fault.");
    Err(Failure::Reported)
}

impl TrialRunner for MazeArgs {
    type Attempt = Answered;

    fn common(&self) -> &Common {
        &self.common
    }

    fn files(&self) -> &FileNames {
        &self.files
    }

    fn stdout(&self) -> StdoutKind {
        if self.files.writes.is_some() { StdoutKind::Stderr } else { StdoutKind::Pipe }
    }

    fn play<'a>(
        &self,
        trial: &MazeTrial,
        folder: Option<&RunFolder>,
        start: impl FnOnce() -> Result<Process<'a>, Failure>,
    ) -> Result<SolverRun<Answered>, Failure> {
        let input = trial.input()?;
        let [reads, writes] = [&self.files.reads, &self.files.writes]
            .map(|name| Some(FileNames::path(name.as_ref()?, &folder?.path)));
        if let Some(path) = &reads {
            fs::write(path, &input)?;
        }
        let given = folder.map(RunFolder::files).unwrap_or_default();
        let mut process = start()?;
        process.send(if reads.is_some() { "" } else { &input });

        let time = self.timeout.unwrap_or(BASE_TIME + TIME_PER_LETTER.mul_f64(input.len() as f64));
        let size =
            |maze: &Maze| "Case #1000000:\r\n".len() + maze.rooms.len() + 2 * maze.size.height as usize;
        let most = 2 * trial.mazes.iter().map(|maze| size(maze)).sum::<usize>() + SPARE_OUTPUT;
        let answer = |printed: &[u8]| match &writes {
            Some(path) => read_answer(path, most),
            None => String::from_utf8_lossy(printed).into_owned(),
        };
        let (printed, stop) = process.run_to_end(time, most, |printed| looks_whole(trial, &answer(printed)));
        let is_unread = reads.is_none() && process.has_read_nothing();
        let (stderr, answer) = (process.finish(), answer(printed.as_bytes()));

        let mut advice = Vec::from_iter(is_unread.then(|| NEVER_READ.into()));
        if answer.trim().is_empty() && stop == Stop::Ended {
            let written =
                folder.map(RunFolder::files).unwrap_or_default().into_iter().find(|it| !given.contains(it));
            advice.extend(advice_on_no_answer(self.files.writes.as_deref(), written, is_unread));
        }
        let stop = if answer.len() > most { Stop::Flood } else { stop };
        Ok(SolverRun { attempt: Answered::new(trial.clone(), &answer, stop), stderr, advice })
    }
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
    answer
        .split_inclusive('\n')
        .nth(lines - 1)
        .is_some_and(|last| last.ends_with('\n') || last.len() >= last_width)
}

/// `written` is a file that the solver made, if one is known.
fn advice_on_no_answer(writes: Option<&str>, written: Option<String>, is_unread: bool) -> Option<String> {
    match (writes, written.map(|name| shell::quote(&name))) {
        (Some(writes), Some(other)) if other != shell::quote(writes) => Some(format!(
            "It wrote nothing to {writes}, but it made {other}. If that is its answer, give --writes {other}."
        )),
        (Some(writes), Some(_)) => Some(format!("It left {writes} empty. The file may need closing.")),
        (Some(writes), None) => Some(format!("It made no file named {writes}.")),
        (None, Some(other)) => Some(format!(
            "It printed nothing, but it made {other}. If that is its answer, give --writes {other}."
        )),
        (None, None) => (!is_unread)
            .then(|| "It printed nothing. If it writes its answer to a file, give --writes NAME.".into()),
    }
}

fn details(
    least: &Answered,
    shrunk_from: Option<&Answered>,
    args: &MazeArgs,
) -> Result<Option<FailureDetails>, Failure> {
    let Some((wrong, maze)) = least.first_wrong() else { return Ok(None) };
    let input = least.trial.input()?;
    let flags = [("--reads", &args.files.reads), ("--writes", &args.files.writes)];
    let flags: String = flags
        .iter()
        .flat_map(|(flag, name)| Some(format!(" {flag}={}", shell::quote(name.as_ref()?))))
        .collect();
    let rerun = |file: &str| {
        shell::rerun(&format!("maze --input {file} --no-shrink{flags}"), args.timeout, &args.common)
    };
    let saved = (input.len() > LONGEST_SHOWN).then(|| save(&input)).and_then(|saved| {
        saved.inspect_err(|error| tell(format!("Cannot save the input, so it is printed: {error}."))).ok()
    });
    let (shown, rerun) = match &saved {
        Some(path) => (
            vec![format!("{}, saved as {path}", counted(input.len() as u64, "byte"))],
            rerun(&shell::quote(path)),
        ),
        None => {
            let words: Vec<String> = input.lines().map(shell::quote).collect();
            (
                input.lines().map(String::from).collect(),
                format!("printf '%s\\n' {} | {}", words.join(" "), rerun("-")),
            )
        }
    };

    let mut sentences = vec![wrong.sentence.clone()];
    if shrunk_from.is_some() && least.trial.mazes.len() > 1 && wrong.cause != FailureCause::NoAnswer {
        sentences.push(
            "It failed only with other cases in the file. Is something kept from one case to the next?"
                .into(),
        );
    }
    let given_wrongs = args.input.as_ref().map(|_| &shrunk_from.unwrap_or(least).wrongs);
    let given_cases: Option<Vec<usize>> =
        given_wrongs.map(|wrongs| wrongs.iter().map(|wrong| wrong.case).collect());
    let heading = if args.no_shrink { "The input" } else { "The smallest input that it was seen to fail" };
    let mut sections = Vec::new();
    if let Some(cases) = given_cases.as_ref().filter(|_| shrunk_from.unwrap_or(least).trial.mazes.len() > 1) {
        sections.push(("The cases of your file that it fails".into(), vec![listed(cases)]));
    }
    sections.extend([
        (heading.into(), shown),
        (format!("Case {}, a maze of {}", wrong.case, maze.size), side_by_side(maze, wrong)),
    ]);
    Ok(Some(FailureDetails {
        sections,
        sentences,
        json: json!({
            "input": saved.is_none().then_some(&input),
            "input_file": saved,
            "case": wrong.case,
            "size": [maze.size.width, maze.size.height],
            "expected": maze.to_hex().lines().collect::<Vec<_>>(),
            "printed": wrong.printed,
            "rooms": wrong.rooms.iter().map(|room| [room.x, room.y]).collect::<Vec<_>>(),
            "failed_cases": given_cases,
        }),
        rerun,
        // A link takes at least a letter for every three rooms.
        fragment: (maze.rooms.len() <= 3 * link::MAX_LENGTH)
            .then(|| link::maze_answer(maze, wrong.answer.as_deref())),
    }))
}

/// To a new file among the temporary ones.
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
