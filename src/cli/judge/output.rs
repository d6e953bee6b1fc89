//! What the judge found of one solver, as text, as JSON and as a row of a table.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};

use super::args::Common;
use super::compile::CompileError;
use super::puzzle::Puzzle;
use super::shell;
use crate::cli::Failure;
use crate::judge::diagnoses::Diagnosis;
use crate::judge::marking::MarkRow;
use crate::judge::{Attempt, FailureCause, GroupTally, JudgeReport, JumpTime, Suite, Unrepeated, stderr};
use crate::words::counted;

const COMPILER_LINES: usize = 40;
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default();

/// The verdict on one solver, in each form in which it can be printed.
pub struct Judgement {
    pub text: String,
    pub json: Value,
    pub row: MarkRow,
}

/// A failure, as its puzzle presents it.
pub struct FailureDetails {
    /// Paragraphs, each with its heading.
    pub sections: Vec<(String, Vec<String>)>,
    /// What went wrong.
    pub sentences: Vec<String>,
    /// An object with the puzzle's own keys.
    pub json: Value,
    pub rerun: String,
}

/// What running a solver has shown, beyond the session's report.
#[derive(Default)]
pub struct SolverFacts {
    /// The stderr of the failure that is shown.
    pub stderr: String,
    /// Sentences on how the solver may have to be started.
    pub advice: Vec<String>,
    /// Sentences for under the verdict.
    pub notes: Vec<String>,
}

/// A failure's details, with all that both text and JSON add to it.
struct ShownFailure {
    details: FailureDetails,
    stderr: Vec<String>,
    link: Option<String>,
    /// Their lessons are whole links.
    diagnoses: Vec<Diagnosis>,
}

impl Judgement {
    /// `solver` is the command or the source file, with its arguments.
    pub fn of<P: Puzzle>(
        puzzle: &P,
        report: &JudgeReport<P::Attempt>,
        facts: SolverFacts,
        solver: &[String],
    ) -> Result<Self, Failure> {
        let mut row = MarkRow::of(&solver[0], report);
        let mut failure = None;
        if let Some(mut details) = puzzle.details(report, solver)? {
            for sentence in facts.advice {
                row.add_sentence(&sentence);
                details.sentences.push(sentence);
            }
            let mut diagnoses = report.diagnoses();
            for diagnosis in &mut diagnoses {
                diagnosis.lesson = puzzle.common().link_to(&diagnosis.lesson);
            }
            failure = Some(ShownFailure {
                details,
                diagnoses,
                stderr: stderr::excerpt(&facts.stderr).iter().map(|line| inert(line)).collect(),
                link: row.link.as_ref().map(|fragment| puzzle.common().link_to(fragment)),
            });
        }
        let notes = [report.notes(), facts.notes].concat();
        let text = as_text(report, failure.as_ref(), &notes);
        let json = as_json(report, failure.as_ref(), &notes);
        Ok(Self { text, json, row })
    }

    pub fn of_compile_error(error: &CompileError, file: &str, args: &Common) -> Self {
        let mut lines: Vec<String> = error.messages.trim_end().lines().map(inert).collect();
        if lines.len() > COMPILER_LINES {
            let left_out = lines.split_off(COMPILER_LINES).len();
            lines.push(format!("({} left out)", counted(left_out as u64, "line")));
        }
        let not_tried = |tool| format!("It was not tried with {tool}, which is missing here.");
        let notes: Vec<String> = error.missing_tools.iter().map(not_tried).collect();

        let (sentence, row) = match missing_crates(&error.missing_crates) {
            Some(sentence) => (sentence.clone(), MarkRow::cannot_run(file, &sentence)),
            None => {
                let sentence = format!("It does not compile as {}.", error.language.name());
                (
                    sentence,
                    MarkRow::not_compiled(file, &[&[first_error(&lines)], &notes[..]].concat().join(" ")),
                )
            }
        };
        let verdict = format!("{}. {sentence}", row.headline);
        let text = headline(&verdict, RED, &notes) + &section("The compiler said", &lines);
        let mut json = unplayed_json(&verdict, args);
        json["cause"] = json!("compile error");
        json["notes"] = json!(notes);
        json["failure"] =
            json!({ "sentences": [sentence], "stderr": lines, "rerun": shell::as_typed(), "link": null });
        Self { text, json, row }
    }

    /// The verdict on one of several sources, which could not be started for this `reason`.
    pub fn of_refusal(file: &str, reason: &str, args: &Common) -> Self {
        let row = MarkRow::cannot_run(file, reason);
        let verdict = format!("{}. {reason}", row.headline);
        Self { text: headline(&verdict, RED, &[]), json: unplayed_json(&verdict, args), row }
    }
}

fn missing_crates(crates: &[&str]) -> Option<String> {
    let (last, others) = crates.split_last()?;
    let names = match others {
        [] => format!("the crate {last}"),
        _ => format!("the crates {} and {last}", others.join(", ")),
    };
    Some(format!(
        "It needs {names}, which CodinGame has, but a source is built here with rustc alone. \
         Build it with Cargo, and give the judge the program."
    ))
}

/// The line of a compiler's messages that says the most.
fn first_error(lines: &[String]) -> String {
    let error = lines.iter().find(|line| line.to_lowercase().contains("error"));
    error.or(lines.first()).map(|line| line.trim().to_owned()).unwrap_or_default()
}

pub fn print_text(text: &str) -> io::Result<()> {
    anstream::stdout().write_all(text.as_bytes())
}

pub fn print_json(json: &Value) -> io::Result<()> {
    io::stdout().write_all(format!("{json}\n").as_bytes())
}

fn as_text<A: Attempt>(report: &JudgeReport<A>, failure: Option<&ShownFailure>, notes: &[String]) -> String {
    let mut text = group_lines(&report.groups) + "\n";
    text += &headline(&report.verdict(), if failure.is_some() { RED } else { GREEN }, notes);
    if let Some(ShownFailure { details, stderr, link, diagnoses }) = failure {
        for Diagnosis { sentence, advice, lesson, .. } in diagnoses {
            text +=
                &section("The mistake", &[sentence.clone(), advice.clone(), format!("The lesson: {lesson}")]);
        }
        for (heading, lines) in &details.sections {
            text += &section(heading, lines);
        }
        text += &section("What went wrong", &details.sentences);
        let is_cut = stderr.iter().any(|line| line == stderr::GAP);
        text += &section(
            if is_cut { "The start and the end of its stderr" } else { "The end of its stderr" },
            stderr,
        );
        // The command must work when it is pasted, so it keeps any newline or tab.
        text += &format!("{}  {}\n", heading("Run it again"), details.rerun);
        let link = link.clone().unwrap_or("It is too long for a link.".into());
        text += &section("See it on the page", &[link]);
    }
    if let Some(timing) = report.timing() {
        text += &format!("\n{timing}\n");
    }
    text
}

fn group_lines(groups: &[GroupTally]) -> String {
    let width = groups.iter().map(|group| group.name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for group in groups {
        let (mark, style) = match (group.played, group.lost()) {
            (0, _) => ("  - ", FAINT),
            (_, 0) => ("  ok", GREEN),
            _ => ("FAIL", RED),
        };
        text += &format!("{style}{mark}{style:#}  {:width$}  {}\n", group.name, group.summary());
    }
    text
}

fn headline(verdict: &str, style: Style, notes: &[String]) -> String {
    let mut text = format!("{style}{verdict}{style:#}\n");
    for note in notes {
        text += &format!("{}\n", inert(note));
    }
    text
}

fn heading(words: &str) -> String {
    format!("\n{BOLD}{words}:{BOLD:#}\n")
}

/// A section with no lines is left out.
pub fn section(title: &str, lines: &[String]) -> String {
    if lines.is_empty() { String::new() } else { heading(title) + &indented(lines) }
}

pub fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("  {}", inert(line)).trim_end().to_owned() + "\n").collect()
}

fn as_json<A: Attempt>(report: &JudgeReport<A>, failure: Option<&ShownFailure>, notes: &[String]) -> Value {
    json!({
        "passed": failure.is_none(),
        "cause": report.cause().map(FailureCause::name),
        "verdict": report.verdict(),
        "quick": report.suite == Suite::Quick,
        "notes": notes,
        "slowest_jump": report.slowest_jump.as_ref().map(jump_json),
        "unrepeated": report.unrepeated.iter().map(unrepeated_json).collect::<Value>(),
        "groups": report.groups.iter().map(group_json).collect::<Value>(),
        "fix": null,
        "failure": failure.map(failure_json),
        "diagnoses": failure.map_or(&[][..], |failure| &failure.diagnoses),
    })
}

/// The keys of [`as_json`], for a solver that never ran.
fn unplayed_json(verdict: &str, args: &Common) -> Value {
    json!({
        "passed": false,
        "cause": null,
        "verdict": verdict,
        "quick": args.quick,
        "notes": [],
        "slowest_jump": null,
        "unrepeated": [],
        "groups": [],
        "fix": null,
        "failure": null,
        "diagnoses": [],
    })
}

fn group_json(group: &GroupTally) -> Value {
    let causes: Value = group.causes.iter().map(|&(cause, cases)| (cause.name(), cases)).collect();
    json!({
        "name": group.name,
        "total": group.total,
        "played": group.played,
        "failed": group.lost(),
        "causes": causes,
    })
}

fn jump_json(slowest: &JumpTime) -> Value {
    json!({
        "ms": slowest.time.as_micros() as f64 / 1000.0,
        "jump": slowest.jump,
        "game": slowest.game,
        "over_limit": slowest.is_over_limit(),
    })
}

fn unrepeated_json(failure: &Unrepeated) -> Value {
    json!({ "case": failure.trial, "cause": failure.cause.name(), "likely_cause": failure.likely_cause() })
}

fn failure_json(ShownFailure { details, stderr, link, .. }: &ShownFailure) -> Value {
    let mut json = details.json.clone();
    json["sentences"] = json!(details.sentences);
    json["stderr"] = json!(stderr);
    json["rerun"] = json!(details.rerun);
    json["link"] = json!(link);
    json
}

/// `line` with nothing in it that a terminal would obey.
pub fn inert(line: &str) -> String {
    line.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}
