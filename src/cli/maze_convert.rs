use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::failure::tell;
use super::{Failure, input, names};
use crate::maze::formats::{self, Document, Form, Lines, Reading, Separator, Settings, Which};
use crate::maze::{Maze, RuleViolation, code_jam};
use crate::words::counted;
use crate::{Fault, FaultKind};

/// Write mazes in another form: walks, hex, a drawing or a picture
///
/// How to read the input is guessed, and a line "Read as:" on stderr gives the flags that repeat the
/// guess: change those that are wrong. Any maze can be drawn, but only one that keeps Code Jam's rules
/// has walks: --mend brings that about. A bad case is reported on stderr, and the others are
/// still written.
#[derive(clap::Args)]
pub struct ConvertArgs {
    /// The mazes [default: stdin]
    file: Option<PathBuf>,
    /// The form to write
    #[arg(long, value_name = "FORMAT", value_parser = names::form_to_write())]
    to: Form,
    /// Write only the case with this number
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Draw the shortest path from the entrance or the start to the exit or a goal
    #[arg(long)]
    solution: bool,

    #[command(flatten)]
    read_as: ReadAsArgs,

    /// Add a missing entrance or exit, and close any other gap in the outer wall
    #[arg(long, help_heading = "Changes, made in this order")]
    add_openings: bool,
    /// Exchange the entrance and the exit
    #[arg(long, help_heading = "Changes, made in this order")]
    swap: bool,
    /// Turn the maze until its entrance is in the north wall
    #[arg(long, help_heading = "Changes, made in this order")]
    turn: bool,
    /// Break the loops and open the sealed rooms, changing the fewest walls
    #[arg(long, help_heading = "Changes, made in this order")]
    make_perfect: bool,
    /// Close the outer wall, and mark the rooms of the entrance and the exit, as mms needs
    #[arg(long, help_heading = "Changes, made in this order")]
    close_border: bool,
    /// All of --add-openings, --turn and --make-perfect
    #[arg(long, help_heading = "Changes, made in this order")]
    mend: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "How to read the input; what is left out is guessed")]
struct ReadAsArgs {
    /// The form to read
    #[arg(long, value_name = "FORMAT", value_parser = names::form_to_read())]
    from: Option<Form>,
    /// The lines that hold the grid, from 1
    #[arg(long, value_name = "A-B")]
    lines: Option<Lines>,
    /// What parts the cells of a row: none, spaces, tab or a character
    #[arg(long, value_name = "SEPARATOR", allow_hyphen_values = true)]
    separator: Option<Separator>,
    /// A symbol that is wall: a character, a whole cell, or a picture's colour as #rrggbb. May be repeated
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// The start: a symbol, a room as X,Y from 0,0 at the top left, or none
    #[arg(long, value_name = "WHICH", allow_hyphen_values = true)]
    start: Vec<Which>,
    /// The goal, in the same way. May be repeated
    #[arg(long, value_name = "WHICH", allow_hyphen_values = true)]
    goal: Vec<Which>,
}

impl ReadAsArgs {
    fn settings(&self) -> Settings {
        Settings {
            form: self.from,
            lines: self.lines.clone(),
            separator: self.separator,
            walls: self.wall.clone(),
            starts: self.start.clone(),
            goals: self.goal.clone(),
        }
    }
}

pub fn run(args: ConvertArgs) -> Result<(), Failure> {
    check_output(&args)?;
    let bytes = input::read(args.file.as_deref())?;
    let document = input::document_with(&bytes, &args.read_as.settings());
    let cases = document.len();
    let mut faults = document.faults.clone();
    let chosen = (0..cases).filter(|&index| args.case.is_none_or(|case| document.number(index) == case));
    let held = counted(cases as u64, "case");
    match args.case {
        Some(case) if cases > 0 && chosen.clone().next().is_none() => {
            faults.push(Fault::new(
                FaultKind::Missing,
                format!("There is no case {case}: the file holds {held}."),
            ));
        }
        None if args.to.is_picture() && cases > 1 => {
            let message =
                format!("A picture holds one maze, and the file has {held}: choose one with --case N.");
            return Err(Failure::Usage(message));
        }
        _ => {}
    }

    for flags in guessed_flags(&document, chosen.clone()) {
        // Not through `tell`, since scripts look for these words at the start of a line.
        let _ = writeln!(io::stderr(), "Read as: {flags}");
    }
    let is_headed = args.to == Form::Hex || (args.to != Form::Walks && cases > 1 && args.case.is_none());
    let mut bad_cases = 0;
    let converted = chosen.filter_map(|index| {
        let result = document.case(index).and_then(|reading| convert(reading, &args, cases > 1));
        bad_cases += usize::from(result.is_err());
        result.map_err(tell).ok()
    });
    let written = write(converted, args.to, is_headed);
    for note in &document.notes {
        tell(note);
    }
    // With --case too, since a fault of the whole file may mean that the cases are misnumbered.
    for fault in &faults {
        tell(fault);
    }
    if bad_cases == cases
        && let Some(advice) = advice(&bytes, &document, &args.read_as)
    {
        tell(advice);
    }
    Failure::after(written, bad_cases == 0 && faults.is_empty())
}

fn check_output(args: &ConvertArgs) -> Result<(), Failure> {
    if args.to == Form::Png && io::stdout().is_terminal() {
        return Err(Failure::usage("A PNG cannot be shown in a terminal: add \"> maze.png\" to save it."));
    }
    if args.solution && !args.to.shows_solution() {
        let forms: Vec<_> =
            Form::WRITABLE.into_iter().filter(|form| form.shows_solution()).map(Form::name).collect();
        let (form, forms) = (args.to.name(), forms.join(", "));
        return Err(Failure::Usage(format!("The form {form} cannot show a solution; these can: {forms}.")));
    }
    Ok(())
}

/// The flags that repeat the guess at each of the `chosen` cases. Cases that differ only in their
/// lines share one set.
fn guessed_flags(document: &Document, chosen: impl Iterator<Item = usize>) -> Vec<String> {
    let read_as = chosen.filter_map(|index| document.read_as(index)).filter(|read_as| read_as.is_guess);
    let guesses: Vec<Settings> = read_as.map(|read_as| read_as.settings).collect();
    let on_any_lines = |settings: &Settings| Settings { lines: None, ..settings.clone() };
    if let [first, _, ..] = &guesses[..]
        && guesses.iter().all(|other| on_any_lines(other) == on_any_lines(first))
    {
        return vec![on_any_lines(first).flags()];
    }
    guesses.iter().map(Settings::flags).collect()
}

/// What to try next on `bytes`, which gave no good case as `tried`.
fn advice(bytes: &[u8], tried: &Document, given: &ReadAsArgs) -> Option<String> {
    if given.from.is_some()
        && let Some(form) = input::other_form(bytes, tried).filter(|form| !form.is_picture())
    {
        return Some(format!(
            "This looks like another form, which --from {} reads. {}.",
            form.name(),
            form.summary()
        ));
    }
    let may_be_grid = tried.is_empty() && tried.read_as(0).is_some_and(|attempt| attempt.symbols.len() > 1);
    (may_be_grid && given.wall.is_empty())
        .then(|| "If it holds a grid, say which symbol is its wall with --wall.".into())
}

fn write(cases: impl Iterator<Item = (usize, Vec<u8>)>, form: Form, is_headed: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if form == Form::Walks {
        // The count comes first, and is that of the good cases.
        let mut count = 0;
        let mut lines = Vec::new();
        for (_, mut line) in cases {
            count += 1;
            lines.append(&mut line);
        }
        if count > 0 {
            writeln!(out, "{count}")?;
        }
        out.write_all(&lines)?;
    } else {
        for (case, bytes) in cases {
            if is_headed {
                writeln!(out, "{}", code_jam::heading(case))?;
            }
            out.write_all(&bytes)?;
        }
    }
    out.flush()
}

fn convert(reading: Reading, args: &ConvertArgs, is_batch: bool) -> Result<(usize, Vec<u8>), Fault> {
    let Reading { mut maze, case, is_entrance_guessed, mut notes } = reading;
    if is_entrance_guessed && !args.swap {
        notes.push("--swap exchanges the entrance and the exit.".into());
    }
    let moved = if args.add_openings || args.mend { maze.fix_openings() } else { Vec::new() };
    notes.extend_from_slice(&moved);
    if args.swap {
        if maze.marks.goals.len() > 1 {
            notes.push("A maze has one start, so only the first goal became it.".into());
        }
        maze.swap_openings();
    }
    let unturned = maze.exit;
    if args.turn || args.mend {
        maze.turn_entrance_north();
    }
    if let Some(exit) = maze.exit.filter(|_| !moved.is_empty() && maze.exit != unturned) {
        notes.push(format!("After the turn, the exit is {exit}."));
    }
    if (args.make_perfect || args.mend) && !maze.is_perfect() {
        notes.extend(maze.make_perfect(&[]));
    }
    if args.close_border {
        maze.close_border();
    }
    notes.extend(args.to.losses(&maze));
    if !notes.is_empty() {
        let place = if is_batch { format!("case {case}: ") } else { String::new() };
        tell(place + &notes.join(" "));
    }

    let bytes = formats::write_case(&maze, args.to, args.solution).map_err(|mut fault| {
        name_flags(&mut fault, &maze);
        fault.place.case = is_batch.then_some(case);
        fault
    })?;
    Ok((case, bytes))
}

/// Makes a `fault` in writing `maze` name the flags that would mend it.
fn name_flags(fault: &mut Fault, maze: &Maze) {
    if fault.kind == FaultKind::NoWalks {
        fault.message.clear();
        for violation in maze.violations() {
            let sentence = violation.sentence(maze);
            fault.message += &format!("{} ({}). ", sentence.trim_end_matches('.'), flag(violation));
        }
        fault.message += "Or use --mend, which does all that is needed.";
    } else if fault.kind == FaultKind::Missing {
        let lacks_an_end = maze.start_room().is_none() || maze.goal_rooms().is_empty();
        fault.message +=
            if lacks_an_end { " Use --add-openings, or --start and --goal." } else { " Use --make-perfect." };
    }
}

fn flag(violation: RuleViolation) -> &'static str {
    match violation {
        RuleViolation::Openings => "--add-openings",
        RuleViolation::EntranceNotNorth => "--turn",
        RuleViolation::NotPerfect => "--make-perfect",
    }
}
