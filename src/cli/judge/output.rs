//! A report as text or as JSON.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};

use super::args::Common;
use super::compile::CompileError;
use super::shell;
use crate::cli::Failure;
use crate::judge::{Attempt, FailureCause, GroupTally, JudgeReport, JumpTime, Suite, Unrepeated, stderr};
use crate::link;
use crate::words::counted;

const COMPILER_LINES: usize = 40;
const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const RED: Style = AnsiColor::Red.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default();

/// A failure, as its puzzle presents it.
pub struct FailureDetails {
    /// Paragraphs, each with its heading.
    pub sections: Vec<(String, Vec<String>)>,
    /// What went wrong.
    pub sentences: Vec<String>,
    /// An object with the puzzle's own keys.
    pub json: Value,
    pub rerun: String,
    /// The link from its `#` on, if there is one.
    pub fragment: Option<String>,
}

/// What running a solver has shown, beyond the session's report.
pub struct SolverFacts {
    /// In the failure that is shown.
    pub stderr: String,
    pub advice: Vec<String>,
    /// Empty for a command.
    pub source: String,
    /// Sentences for under the verdict.
    pub notes: Vec<String>,
}

/// A failure's details, with all that both text and JSON add to it.
struct ShownFailure {
    details: FailureDetails,
    stderr: Vec<String>,
    link: Option<String>,
}

/// Prints the report. It is an error if the solver failed, even when no one is reading any more.
pub fn finish<A: Attempt>(
    report: &JudgeReport<A>,
    details: Option<FailureDetails>,
    facts: &SolverFacts,
    args: &Common,
) -> Result<(), Failure> {
    let page = args.page.split('#').next().unwrap_or_default();
    let failure = details.map(|mut details| {
        details.sentences.extend(facts.advice.iter().cloned());
        let fragment = details.fragment.as_ref().filter(|fragment| fragment.len() <= link::MAX_LENGTH);
        let link = fragment.map(|fragment| format!("{page}{fragment}"));
        ShownFailure {
            details,
            stderr: stderr::excerpt(&facts.stderr).iter().map(|line| inert(line)).collect(),
            link,
        }
    });
    let notes = [report.notes(), facts.notes.clone()].concat();
    let written = if args.json {
        print_json(&as_json(report, failure, &notes))
    } else {
        print_text(&as_text(report, failure, &notes))
    };
    Failure::after(written, report.failure.is_none())
}

/// Prints the verdict on a solver that does not compile.
pub fn compile_error(error: &CompileError, args: &Common) -> Failure {
    let sentence = format!("It does not compile as {}.", error.language);
    let verdict = format!("Failed: compile error. {sentence}");
    let not_tried = |tool| format!("It was not tried with {tool}, which is missing here.");
    let notes: Vec<String> = error.missing.iter().map(not_tried).collect();
    let mut lines: Vec<String> = error.messages.trim_end().lines().map(inert).collect();
    if lines.len() > COMPILER_LINES {
        let rest = format!("({} left out)", counted((lines.len() - COMPILER_LINES) as u64, "line"));
        lines.splice(COMPILER_LINES.., [rest]);
    }
    let written = if args.json {
        print_json(&json!({
            "passed": false,
            "cause": "compile error",
            "verdict": verdict,
            "quick": args.quick,
            "notes": notes,
            "slowest_jump": null,
            "unrepeated": [],
            "groups": [],
            "failure": { "sentences": [sentence], "stderr": lines, "rerun": shell::as_typed(), "link": null },
        }))
    } else {
        print_text(&(headline(&verdict, RED, &notes) + &section("The compiler said", &indented(&lines))))
    };
    Failure::after(written, false).err().unwrap_or(Failure::Reported)
}

fn print_text(text: &str) -> io::Result<()> {
    anstream::stdout().write_all(text.as_bytes())
}

fn print_json(json: &Value) -> io::Result<()> {
    io::stdout().write_all(format!("{json}\n").as_bytes())
}

fn as_text<A: Attempt>(report: &JudgeReport<A>, failure: Option<ShownFailure>, notes: &[String]) -> String {
    let width = report.groups.iter().map(|group| group.name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for group in &report.groups {
        let (mark, style) = match (group.played, group.lost()) {
            (0, _) => ("  - ", FAINT),
            (_, 0) => ("  ok", GREEN),
            _ => ("FAIL", RED),
        };
        text += &format!("{style}{mark}{style:#}  {:width$}  {}\n", group.name, group.summary());
    }
    text += "\n";
    text += &headline(&report.verdict(), if failure.is_some() { RED } else { GREEN }, notes);

    if let Some(ShownFailure { details, stderr, link }) = failure {
        let is_cut = stderr.iter().any(|line| line == stderr::GAP);
        let heading = if is_cut { "The start and the end of its stderr" } else { "The end of its stderr" };
        let last = [("What went wrong".into(), details.sentences), (heading.into(), stderr)];
        for (heading, lines) in
            details.sections.into_iter().chain(last).filter(|(_, lines)| !lines.is_empty())
        {
            text += &section(&heading, &indented(&lines));
        }
        let link = link.as_deref().unwrap_or("It is too long for a link.");
        text += &section("Run it again", &format!("  {}\n", details.rerun));
        text += &section("See it on the page", &format!("  {link}\n"));
    }
    text.extend(report.timing().map(|timing| format!("\n{timing}\n")));
    text
}

fn headline(verdict: &str, style: Style, notes: &[String]) -> String {
    notes.iter().fold(format!("{style}{verdict}{style:#}\n"), |text, note| text + note + "\n")
}

fn section(heading: &str, body: &str) -> String {
    format!("\n{BOLD}{heading}:{BOLD:#}\n{body}")
}

pub fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("  {}", inert(line)).trim_end().to_owned() + "\n").collect()
}

fn as_json<A: Attempt>(report: &JudgeReport<A>, failure: Option<ShownFailure>, notes: &[String]) -> Value {
    let group = |group: &GroupTally| {
        let causes: Value = group.causes.iter().map(|&(cause, cases)| (cause.name(), cases)).collect();
        json!({ "name": group.name, "total": group.total, "played": group.played, "failed": group.lost(), "causes": causes })
    };
    let slowest = |it: &JumpTime| json!({ "ms": it.time.as_micros() as f64 / 1000.0, "jump": it.jump, "game": it.game, "over_limit": it.is_over_limit() });
    let unrepeated = |it: &Unrepeated| json!({ "case": it.trial, "cause": it.cause.name(), "likely_cause": it.likely_cause() });
    let failure = failure.map(
        |ShownFailure { details: FailureDetails { mut json, sentences, rerun, .. }, stderr, link }| {
            json["sentences"] = json!(sentences);
            json["stderr"] = json!(stderr);
            json["rerun"] = json!(rerun);
            json["link"] = json!(link);
            json
        },
    );
    json!({
        "passed": failure.is_none(),
        "cause": report.cause().map(FailureCause::name),
        "verdict": report.verdict(),
        "quick": report.suite == Suite::Quick,
        "notes": notes,
        "slowest_jump": report.slowest_jump.as_ref().map(slowest),
        "unrepeated": report.unrepeated.iter().map(unrepeated).collect::<Value>(),
        "groups": report.groups.iter().map(group).collect::<Value>(),
        "failure": failure,
    })
}

/// `line` with nothing in it that a terminal would obey.
fn inert(line: &str) -> String {
    line.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}
