use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::failure::tell;
use super::{Failure, input, names};
use crate::maze::formats::{self, Form, Reading};
use crate::maze::{RuleViolation, code_jam};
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
    /// Draw the shortest path from the entrance or the start to the exit or a goal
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
    /// Close the outer wall, and mark the rooms of the entrance and the exit, as mms needs
    #[arg(long, help_heading = "Changes, made in this order")]
    close_border: bool,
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
            Form::WRITABLE.into_iter().filter(|form| form.shows_solution()).map(Form::name).collect();
        return Err(Failure::Usage(format!(
            "The form {} cannot show a solution; these can: {}.",
            args.to.name(),
            forms.join(", ")
        )));
    }
    let bytes = input::read(args.file.as_deref())?;
    let document = input::document(&bytes, args.from);
    let (cases, mut faults) = (document.len(), document.faults.clone());
    let chosen = || (0..cases).filter(|&index| args.case.is_none_or(|case| document.number(index) == case));
    let held = counted(cases as u64, "case");
    match args.case {
        Some(case) if cases > 0 && chosen().next().is_none() => {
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

    let is_headed = args.to == Form::Hex || (args.to != Form::Walks && cases > 1 && args.case.is_none());
    let mut bad_cases = 0;
    let converted = chosen().filter_map(|index| {
        let result = document.case(index).and_then(|reading| convert(reading, &args, cases > 1));
        bad_cases += usize::from(result.is_err());
        result.map_err(tell).ok()
    });
    let written = write(converted, args.to, is_headed);
    document.notes.iter().for_each(tell);
    // With --case too, since a fault of the whole file may mean that the cases are misnumbered.
    faults.iter().for_each(tell);
    if args.from.is_some()
        && bad_cases == cases
        && let Some(form) = input::other_form(&bytes, &document).filter(|form| !form.is_picture())
    {
        tell(format!(
            "This looks like another form, which --from {} reads. {}.",
            form.name(),
            form.summary()
        ));
    }
    Failure::after(written, bad_cases == 0 && faults.is_empty())
}

fn write(cases: impl Iterator<Item = (usize, Vec<u8>)>, form: Form, is_headed: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if form == Form::Walks {
        // The count comes first, and is that of the good cases.
        let (mut count, mut lines) = (0, Vec::new());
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
        tell(if is_batch { format!("case {case}: ") } else { String::new() } + &notes.join(" "));
    }

    let bytes = formats::write_case(&maze, args.to, args.solution).map_err(|mut fault| {
        if fault.kind == FaultKind::NoWalks {
            let violations = maze.violations();
            let advice = violations.iter().map(|&violation| {
                format!("{} ({}).", violation.sentence(&maze).trim_end_matches('.'), flag(violation))
            });
            fault.message = advice
                .chain(["Or use --mend, which does all that is needed.".into()])
                .collect::<Vec<_>>()
                .join(" ");
        } else if fault.kind == FaultKind::Missing {
            let violation = if maze.start_room().is_none() || maze.goal_rooms().is_empty() {
                RuleViolation::Openings
            } else {
                RuleViolation::NotPerfect
            };
            fault.message += &format!(" Use {}.", flag(violation));
        }
        fault.place.case = is_batch.then_some(case);
        fault
    })?;
    Ok((case, bytes))
}

fn flag(violation: RuleViolation) -> &'static str {
    match violation {
        RuleViolation::Openings => "--add-openings",
        RuleViolation::EntranceNotNorth => "--turn",
        RuleViolation::NotPerfect => "--make-perfect",
    }
}
