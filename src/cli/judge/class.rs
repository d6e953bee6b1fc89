//! Marks a class: judges each of several sources, and prints a row for each.

use std::io;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};
use walkdir::{DirEntry, WalkDir};

use super::args::Common;
use super::driver::{FirstFailure, drive};
use super::output::{self, Judgement};
use super::program::SolverProgram;
use super::puzzle::Puzzle;
use super::source::{self, SourceFile};
use super::supervisor::Supervisor;
use super::table::{self, TextTable};
use super::{progress_bar, shell};
use crate::cli::Failure;
use crate::cli::failure::tell;
use crate::judge::Language;
use crate::judge::marking::{self, MarkRow};
use crate::words::counted;

/// Folders that tools make, and that hold no one's solver.
const TOOL_FOLDERS: [&str; 3] = ["node_modules", "__pycache__", "__MACOSX"];
/// A folder that holds one of these files is Python's virtual environment, or a cache such as Cargo's.
const TOOL_FOLDER_MARKS: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];

/// Whether the command line asks for a table. A program on the `PATH` comes before a folder of its name.
pub fn is_asked_for(args: &Common) -> bool {
    let first = &args.command[0];
    let is_command_with_arguments = args.command.len() > 1 && which::which(first).is_ok();
    args.each || (Path::new(first).is_dir() && !is_command_with_arguments)
}

pub fn mark(puzzle: &impl Puzzle) -> Result<(), Failure> {
    let args = puzzle.common();
    let files = sources(&args.command)?;
    let supervisor = Arc::new(Supervisor::new()?);
    let table = TextTable::new(files.iter().map(|(file, _)| file.as_str()), args);
    let is_text = !args.json && !args.csv;
    let mut rows = Vec::new();
    let mut reports = Vec::new();
    let mut not_started = 0;
    let mut written = if is_text { table.print_heading() } else { Ok(()) };
    for (file, language) in &files {
        let judgement = match supervisor.watch(|| judge_source(puzzle, file, *language, &supervisor))? {
            Ok(judgement) => judgement,
            Err(failure) => {
                not_started += 1;
                Judgement::of_refusal(file, &sentence_of(failure)?, args)
            }
        };
        if is_text {
            written = written.and_then(|()| table.print_row(&judgement.row));
        }
        reports.push(with_row(judgement.json, &judgement.row));
        rows.push(judgement.row);
    }

    let have_all_passed = rows.iter().all(MarkRow::has_passed);
    let summary = marking::summary(&rows);
    written = written.and_then(|()| {
        if args.json {
            output::print_json(&json!({ "passed": have_all_passed, "verdict": summary, "solvers": reports }))
        } else if args.csv {
            table::print_csv(&rows, args)
        } else {
            output::print_text(&format!("\n{summary}\n"))
        }
    });
    if not_started > 0 {
        return Err(Failure::Usage(format!("{} could not be started.", counted(not_started, "solver"))));
    }
    Failure::after(written, have_all_passed)
}

/// A source is always built from a copy, even if it can be executed, so that each has a folder of its own.
fn judge_source(
    puzzle: &impl Puzzle,
    file: &str,
    language: Language,
    supervisor: &Arc<Supervisor>,
) -> Result<Judgement, Failure> {
    let words = [file.to_owned()];
    let mut session = puzzle.session();
    let bar = progress_bar(&session, &format!("building {}", output::inert(file)));
    let source = SourceFile::open(file, language)?;
    let program = match SolverProgram::build(source, &words, &puzzle.files(), supervisor)? {
        Ok(program) => program,
        Err(error) => return Ok(Judgement::of_compile_error(&error, file, puzzle.common())),
    };
    let facts = drive(&mut session, puzzle, &program, &bar, FirstFailure::Unannounced)?;
    Judgement::of(puzzle, session.report(), facts, &words)
}

/// What kept one source from being judged, which must not keep the others from it.
fn sentence_of(failure: Failure) -> Result<String, Failure> {
    match failure {
        Failure::Usage(sentence) => Ok(sentence),
        Failure::Io(error) if error.kind() != io::ErrorKind::Interrupted => Ok(format!("{error}.")),
        other => Err(other),
    }
}

/// One solver's JSON `report`, with the columns that only the table has.
fn with_row(mut report: Value, row: &MarkRow) -> Value {
    report["file"] = json!(row.file);
    report["wins_official"] = json!(row.wins_official);
    report["mistake"] = json!(row.mistake);
    report
}

/// The source files that `words` name, and those in the folders that they name, each once.
fn sources(words: &[String]) -> Result<Vec<(String, Language)>, Failure> {
    let mut files = Vec::new();
    for word in words {
        let found = if Path::new(word).is_dir() {
            sources_in(word)?
        } else if let Some(language) = source::language_of(word) {
            vec![(word.clone(), language)]
        } else {
            let word = shell::quote(word);
            return Err(Failure::Usage(format!(
                "Cannot judge {word}: it is no source file and no folder. {}",
                shell::source_extensions()
            )));
        };
        for file in found {
            if !files.contains(&file) {
                files.push(file);
            }
        }
    }
    Ok(files)
}

fn sources_in(folder: &str) -> Result<Vec<(String, Language)>, Failure> {
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_made_by_a_tool(entry)) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                tell(format!("Some files may be left out: {error}."));
                continue;
            }
        };
        // A name that is not UTF-8 cannot be opened after this, and its row says so.
        let name = entry.path().to_string_lossy();
        if entry.path().is_file()
            && let Some(language) = Language::of_file(&name)
        {
            files.push((name.into_owned(), language));
        }
    }
    if files.is_empty() {
        let folder = shell::quote(folder);
        return Err(Failure::Usage(format!(
            "There is no source file in {folder}. {}",
            shell::source_extensions()
        )));
    }
    Ok(files)
}

fn is_made_by_a_tool(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.')
        || TOOL_FOLDERS.contains(&name.as_ref())
        || TOOL_FOLDER_MARKS.iter().any(|mark| entry.path().join(mark).exists())
}
