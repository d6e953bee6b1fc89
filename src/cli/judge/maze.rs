use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::args::{Common, MazeArgs};
use super::driver::{Examiner, drive};
use super::output::{self, Exhibit};
use super::process::{Process, Stdout};
use super::rows::side_by_side;
use super::shell;
use crate::cli::failure::tell;
use crate::cli::{Failure, input};
use crate::judge::FailureCause;
use crate::judge::maze::{Answered, MazeSession, MazeTrial};
use crate::link;
use crate::maze::{MAX_ROOMS, Maze, text, walks};
use crate::words::{counted, grouped};

const BASE_TIME: Duration = Duration::from_secs(6);
const TIME_PER_LETTER: Duration = Duration::from_micros(10);
/// Output past twice the right answer and this much more is a flood.
const SPARE_OUTPUT: usize = 1 << 20;
/// A longer input is saved to a file, in place of being printed.
const LONGEST_SHOWN: usize = 2000;
const LISTED_CASES: usize = 20;

pub fn run(args: &MazeArgs) -> Result<(), Failure> {
    let mut session = match &args.input {
        Some(file) => MazeSession::given(read_mazes(file)?, !args.no_shrink),
        None => MazeSession::new(args.common.seed, args.common.suite(), !args.no_shrink),
    };
    let stderr = drive(&mut session, args)?;
    let report = session.report();
    let exhibit = report.failure.as_ref().map(|least| exhibit(least, report.shrunk_from.as_ref(), args));
    output::finish(report, exhibit.transpose()?.flatten(), &stderr, &args.common)
}

/// All of the file's mazes, or none: a verdict on only some of them would mislead.
fn read_mazes(file: &Path) -> Result<Vec<Maze>, Failure> {
    let bytes = input::read(Some(file))?;
    let text = text::decode(&bytes);
    let walks::Batch { cases, mut faults } = walks::read(&text);
    let mazes = cases
        .iter()
        .filter_map(|case| case.rebuild(MAX_ROOMS).map_err(|fault| faults.push(fault)).ok())
        .collect();
    if faults.is_empty() {
        return Ok(mazes);
    }
    faults.iter().for_each(tell);
    tell("The solver was not run, since the input is at fault.");
    Err(Failure::Reported)
}

impl Examiner for MazeArgs {
    type Attempt = Answered;
    const STDOUT: Stdout = Stdout::Pipe;

    fn common(&self) -> &Common {
        &self.common
    }

    fn play(&self, process: &mut Process, trial: &MazeTrial) -> Result<Answered, Failure> {
        let input = trial.input()?;
        process.send(&input);
        let time = self.timeout.unwrap_or(BASE_TIME + TIME_PER_LETTER.mul_f64(input.len() as f64));
        let answer =
            |maze: &Maze| "Case #1000000:\r\n".len() + maze.rooms.len() + 2 * maze.size.height as usize;
        let most = 2 * trial.mazes.iter().map(|maze| answer(maze)).sum::<usize>() + SPARE_OUTPUT;
        let (output, stop) = process.run_to_end(time, most);
        Ok(Answered::new(trial.clone(), &output, stop))
    }
}

fn exhibit(
    least: &Answered,
    shrunk_from: Option<&Answered>,
    args: &MazeArgs,
) -> Result<Option<Exhibit>, Failure> {
    let Some((wrong, maze)) = least.first_wrong() else { return Ok(None) };
    let input = least.trial.input()?;
    let rerun =
        |file: &str| shell::rerun(&format!("maze --input {file} --no-shrink"), args.timeout, &args.common);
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
        ("What went wrong".into(), sentences.clone()),
    ]);
    Ok(Some(Exhibit {
        sections,
        json: json!({
            "input": saved.is_none().then_some(&input),
            "input_file": saved,
            "case": wrong.case,
            "size": [maze.size.width, maze.size.height],
            "expected": maze.to_hex().lines().collect::<Vec<_>>(),
            "printed": wrong.printed,
            "rooms": wrong.rooms.iter().map(|room| [room.x, room.y]).collect::<Vec<_>>(),
            "sentences": sentences,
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
