use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::failure::tell;
use super::{Failure, input, names};
use crate::maze::formats::{self, Form, Reading};
use crate::maze::{MAX_ROOMS, RuleViolation, code_jam, text};
use crate::words::counted;
use crate::{Fault, FaultKind};

/// Write mazes in another form: walks, hex, a drawing or a picture
///
/// The input's form is recognised. Any maze can be drawn, but only one that keeps Code Jam's rules
/// has walks: --mend brings that about. A bad case is reported on stderr, and the others are
/// still written.
#[derive(clap::Args)]
pub struct ConvertArgs {
    /// The mazes [default: stdin]
    file: Option<PathBuf>,
    /// The form to write
    #[arg(long, value_name = "FORMAT", value_parser = names::form_to_write())]
    to: Form,
    /// The form to read, in place of the one recognised
    #[arg(long, value_name = "FORMAT", value_parser = names::form_to_read())]
    from: Option<Form>,
    /// Write only the case with this number
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Draw the shortest path from the entrance to the exit
    #[arg(long)]
    solution: bool,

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
    /// All of --add-openings, --turn and --make-perfect
    #[arg(long)]
    mend: bool,
}

pub fn run(args: ConvertArgs) -> Result<(), Failure> {
    if args.to == Form::Png && io::stdout().is_terminal() {
        return Err(Failure::usage("A PNG cannot be shown in a terminal: add \"> maze.png\" to save it."));
    }
    if args.solution && !args.to.shows_solution() {
        let forms: Vec<_> =
            Form::ALL.into_iter().filter(|form| form.shows_solution()).map(Form::name).collect();
        return Err(Failure::Usage(format!(
            "The form {} cannot show a solution; these can: {}.",
            args.to.name(),
            forms.join(", ")
        )));
    }
    let mut readings = read(&args)?;
    let cases = readings.iter().filter(|reading| case_of(reading).is_some()).count();
    if let Some(case) = args.case.filter(|_| cases > 0) {
        // A fault of the whole file may mean that the cases are misnumbered.
        readings.retain(|reading| case_of(reading).is_none_or(|number| number == case));
        if readings.iter().all(|reading| case_of(reading).is_none()) {
            let message =
                format!("There is no case {case}: the file holds {}.", counted(cases as u64, "case"));
            readings.push(Err(Fault::new(FaultKind::Missing, message)));
        }
    } else if args.to.is_picture() && cases > 1 {
        let cases = counted(cases as u64, "case");
        return Err(Failure::Usage(format!(
            "A picture holds one maze, and the file has {cases}: choose one with --case N."
        )));
    }

    let mut written = Vec::new();
    let total = readings.len();
    for reading in readings {
        match reading.and_then(|reading| convert(reading, &args, cases > 1)) {
            Ok(case) => written.push(case),
            Err(fault) => tell(fault),
        }
    }
    let is_headed = args.to == Form::Hex || (args.to != Form::Walks && cases > 1 && args.case.is_none());
    Failure::after(write(&written, args.to, is_headed), written.len() == total)
}

fn write(cases: &[(usize, Vec<u8>)], form: Form, is_headed: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if form == Form::Walks && !cases.is_empty() {
        writeln!(out, "{}", cases.len())?;
    }
    for (case, bytes) in cases {
        if is_headed {
            writeln!(out, "{}", code_jam::heading(*case))?;
        }
        out.write_all(bytes)?;
    }
    out.flush()
}

fn read(args: &ConvertArgs) -> Result<Vec<Result<Reading, Fault>>, Failure> {
    let bytes = input::read(args.file.as_deref())?;
    let text = text::decode(&bytes);
    let form = args.from.map_or_else(|| formats::recognise(&text), Ok)?;
    Ok(formats::read_as(&text, form, MAX_ROOMS))
}

fn case_of(reading: &Result<Reading, Fault>) -> Option<usize> {
    reading.as_ref().map_or_else(|fault| fault.place.case, |reading| Some(reading.case))
}

fn convert(reading: Reading, args: &ConvertArgs, is_batch: bool) -> Result<(usize, Vec<u8>), Fault> {
    let Reading { mut maze, case, is_entrance_guessed, mut notes } = reading;
    if is_entrance_guessed && !args.swap {
        notes.push("--swap exchanges the entrance and the exit.".into());
    }
    if args.add_openings || args.mend {
        notes.extend(maze.fix_openings());
    }
    let is_mark_lost = !maze.marks.is_empty();
    if is_mark_lost && args.to != Form::Walks {
        notes.push("A mark with no opening is left out: --add-openings opens the wall.".into());
    }
    if args.swap {
        maze.swap_openings();
    }
    if args.turn || args.mend {
        maze.turn_entrance_north();
    }
    if (args.make_perfect || args.mend) && !maze.is_perfect() {
        maze.make_perfect(&[]);
    }
    if !args.to.keeps_openings(&maze) {
        notes.push(format!(
            "The form {} has no marks, so a reader will take another gap for the entrance.",
            args.to.name()
        ));
    }
    if !notes.is_empty() {
        tell(if is_batch { format!("case {case}: ") } else { String::new() } + &notes.join(" "));
    }

    let bytes = formats::write_case(&maze, args.to, args.solution).map_err(|mut fault| {
        if fault.kind == FaultKind::NoWalks {
            let needs = maze.violations();
            let advice = needs
                .iter()
                .map(|&need| format!("{} ({}).", need.sentence(&maze).trim_end_matches('.'), flag(need)));
            fault.message = advice
                .chain(["Or use --mend, which does all that is needed.".into()])
                .collect::<Vec<_>>()
                .join(" ");
        } else if fault.kind == FaultKind::Missing {
            let need = if maze.entrance.zip(maze.exit).is_none() {
                RuleViolation::Openings
            } else {
                RuleViolation::NotPerfect
            };
            fault.message += &format!(" Use {}.", flag(need));
        }
        fault.place.case = is_batch.then_some(case);
        fault
    })?;
    Ok((case, bytes))
}

fn flag(need: RuleViolation) -> &'static str {
    match need {
        RuleViolation::Openings => "--add-openings",
        RuleViolation::EntranceNotNorth => "--turn",
        RuleViolation::NotPerfect => "--make-perfect",
    }
}
