//! Commands as a shell takes them: those to be pasted, and one that would not start.

use std::io;
use std::time::Duration;

use super::args::{Common, DEFAULT_PAGE};
use super::languages::LANGUAGES;
use crate::cli::Failure;

/// This very command, with `options` to pick one case, and the others that still matter.
pub fn rerun(options: &str, timeout: Option<Duration>, args: &Common) -> String {
    let judge = std::env::args_os().next().unwrap_or_else(|| "reckon".into());
    let mut words = vec![quote(&judge.to_string_lossy()), format!("judge {options}")];
    words.extend(timeout.map(|time| format!("--timeout {}", time.as_secs_f64())));
    words.extend((args.page != DEFAULT_PAGE).then(|| format!("--page {}", quote(&args.page))));
    words.push("--".into());
    words.extend(args.command.iter().map(|word| quote(word)));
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

/// The error, and what may be wrong with the command.
pub fn cannot_start(program: &str, error: &io::Error) -> Failure {
    let is_here = std::path::Path::new(program).is_file();
    let known: Vec<&str> = LANGUAGES.iter().map(|language| language.extensions[0]).collect();
    let sources = format!("A source file ends in .{}.", known.join(", ."));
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
