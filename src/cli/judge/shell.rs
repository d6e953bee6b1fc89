//! Commands as a shell takes them: those to be pasted, and one that would not start.

use std::io;
use std::time::Duration;

use super::args::{Common, DEFAULT_PAGE};
use crate::cli::Failure;
use crate::judge::Language;

/// The command that judges `solver` with `options` that pick one case, and the others that still matter.
pub fn rerun(options: &str, timeout: Option<Duration>, args: &Common, solver: &[String]) -> String {
    let judge = std::env::args_os().next().unwrap_or_else(|| "reckon".into());
    let mut words = vec![quote(&judge.to_string_lossy()), format!("judge {options}")];
    if let Some(time) = timeout {
        words.push(format!("--timeout {}", time.as_secs_f64()));
    }
    if args.page != DEFAULT_PAGE {
        words.push(format!("--page {}", quote(&args.page)));
    }
    words.push("--".into());
    words.extend(solver.iter().map(|word| quote(word)));
    words.join(" ")
}

/// `word` as a POSIX shell must be given it.
pub fn quote(word: &str) -> String {
    // Only a zero byte cannot be quoted, and no argument holds one.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// This very command, as it was typed.
pub fn as_typed() -> String {
    std::env::args_os().map(|word| quote(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
}

/// The sentence that says which files are taken for sources.
pub fn source_extensions() -> String {
    let known: Vec<&str> = Language::all().map(|language| language.extensions()[0]).collect();
    format!("A source file ends in .{}.", known.join(", ."))
}

/// The error, and what may be wrong with the command.
pub fn cannot_start(program: &str, error: &io::Error) -> Failure {
    let is_here = std::path::Path::new(program).is_file();
    let sources = source_extensions();
    let advice = match error.kind() {
        io::ErrorKind::NotFound if is_here && !program.contains('/') => {
            format!(" To run the file here, write ./{program}. {sources}")
        }
        io::ErrorKind::NotFound if is_here => {
            " The file is there, so check the interpreter in its first line.".into()
        }
        io::ErrorKind::NotFound if program.contains(' ') => {
            " Write the command without quotes around it.".into()
        }
        io::ErrorKind::PermissionDenied if is_here => {
            format!(" Make it executable, or put its interpreter before it. {sources}")
        }
        _ => String::new(),
    };
    Failure::Usage(format!("Cannot start {}: {error}.{advice}", quote(program)))
}
