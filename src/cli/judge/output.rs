//! A report as text or as JSON.

use std::io::{self, IsTerminal, Write};

use serde_json::{Value, json};

use super::args::Common;
use crate::cli::Failure;
use crate::judge::{Attempt, FailureCause, GroupTally, JudgeReport};
use crate::link;

const STDERR_LINES: usize = 20;
const BOLD: &str = "1";
const FAINT: &str = "2";
const RED: &str = "1;31";
const GREEN: &str = "32";

/// A failure, as its puzzle presents it.
pub struct Exhibit {
    /// Paragraphs, each with its heading.
    pub sections: Vec<(String, Vec<String>)>,
    /// An object with the puzzle's own keys.
    pub json: Value,
    pub rerun: String,
    /// The link from its `#` on, if there is one.
    pub fragment: Option<String>,
}

/// Prints the report. It is an error if the solver failed, even when no one is reading any more.
pub fn finish<A: Attempt>(
    report: &JudgeReport<A>,
    exhibit: Option<Exhibit>,
    stderr: &str,
    args: &Common,
) -> Result<(), Failure> {
    let page = args.page.split('#').next().unwrap_or_default();
    let link = (exhibit.as_ref().and_then(|exhibit| exhibit.fragment.as_ref()))
        .filter(|fragment| fragment.len() <= link::MAX_LENGTH)
        .map(|fragment| format!("{page}{fragment}"));
    let render = if args.json { as_json } else { as_text };
    let written = io::stdout().write_all(render(report, exhibit, &tail(stderr), link).as_bytes());
    Failure::after(written, report.failure.is_none())
}

fn as_text<A: Attempt>(
    report: &JudgeReport<A>,
    exhibit: Option<Exhibit>,
    stderr: &[String],
    link: Option<String>,
) -> String {
    let width = report.groups.iter().map(|group| group.name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for group in &report.groups {
        let mark = match (group.played, group.lost()) {
            (0, _) => painted("  - ", FAINT),
            (_, 0) => painted("  ok", GREEN),
            _ => painted("FAIL", RED),
        };
        text += &format!("{mark}  {:width$}  {}\n", group.name, group.summary());
    }
    text += &format!("\n{}\n", painted(&report.verdict(), if exhibit.is_some() { RED } else { GREEN }));

    let Some(Exhibit { mut sections, rerun, .. }) = exhibit else { return text };
    if !stderr.is_empty() {
        sections.push(("The end of its stderr".into(), stderr.to_vec()));
    }
    let section = |heading: &str, body: &str| format!("\n{}\n{body}", painted(&format!("{heading}:"), BOLD));
    for (heading, lines) in sections {
        let body: String =
            lines.iter().map(|line| format!("  {}", inert(line)).trim_end().to_owned() + "\n").collect();
        text += &section(&heading, &body);
    }
    let link = link.as_deref().unwrap_or("It is too long for a link.");
    text + &section("Run it again", &format!("  {rerun}\n"))
        + &section("See it on the page", &format!("  {link}\n"))
}

fn as_json<A: Attempt>(
    report: &JudgeReport<A>,
    exhibit: Option<Exhibit>,
    stderr: &[String],
    link: Option<String>,
) -> String {
    let group = |group: &GroupTally| {
        let causes: Value = group.causes.iter().map(|&(cause, cases)| (cause.name(), cases)).collect();
        json!({ "name": group.name, "total": group.total, "played": group.played, "failed": group.lost(), "causes": causes })
    };
    let failure = exhibit.map(|Exhibit { mut json, rerun, .. }| {
        json["stderr"] = json!(stderr);
        json["rerun"] = json!(rerun);
        json["link"] = json!(link);
        json
    });
    let report = json!({
        "passed": failure.is_none(),
        "cause": report.cause().map(FailureCause::name),
        "verdict": report.verdict(),
        "groups": report.groups.iter().map(group).collect::<Value>(),
        "failure": failure,
    });
    format!("{report}\n")
}

fn painted(text: &str, style: &str) -> String {
    let is_set = |name, test: fn(&str) -> bool| std::env::var(name).is_ok_and(|value| test(&value));
    let is_plain = is_set("NO_COLOR", |value| !value.is_empty()) || is_set("TERM", |value| value == "dumb");
    if io::stdout().is_terminal() && !is_plain { format!("\x1b[{style}m{text}\x1b[0m") } else { text.into() }
}

/// The last lines that hold anything. A carriage return ends a line too.
fn tail(stderr: &str) -> Vec<String> {
    let lines: Vec<&str> = stderr.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    lines[lines.len().saturating_sub(STDERR_LINES)..].iter().map(|line| inert(line.trim_end())).collect()
}

/// `line` with nothing in it that a terminal would obey.
fn inert(line: &str) -> String {
    line.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}
