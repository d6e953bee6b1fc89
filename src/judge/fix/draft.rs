//! A draft holds hundreds of changes in one source, so that a compiled language needs one compile for them all.
//!
//! A site is a statement or a value that some change rewrites. It becomes a choice at run time:
//!
//! ```text
//! {if (reckon_on(0)) { if (reckon_on(1)) {
//! left = x + 1;
//! } else if (reckon_on(2)) {
//! left = x - 1;
//! }} else { left = x; }}
//! ```
//!
//! Each variant has lines of its own, so the line of a compile error says which change is at fault. The
//! technique is known as mutant schemata.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use super::changes::{Change, Edit, edited};
use super::code::{BlockKind, Code, Statement, StatementKind};
use super::{Program, SWITCHES_VARIABLE};
use crate::judge::Language;

/// A larger statement is not copied for each of its variants, in bytes.
const LARGEST_SITE: usize = 1500;

/// Optimising a draft takes longer than all its runs. The page turns that off itself, and does not take the
/// pragma. The heartbeat on stderr lets the page see that a loop has run out of time.
const C_PRELUDE: &str = r#"#ifndef __clang__
#pragma GCC optimize ("O0")
#elif !defined(__wasm__)
#pragma clang optimize off
#endif
#include <stdio.h>
#ifdef __cplusplus
#include <stdlib.h>
#else
char *getenv(const char *);
#endif
static int reckon_on(int index) {
    static const char *switches;
    static unsigned calls;
    if (!switches) switches = getenv("VARIABLE");
    if (++calls % 262144 == 0) fputs(".", stderr);
    return switches[index] == '1';
}
"#;

const JAVA_EPILOGUE: &str = r#"
class Reckon {
    static final String SWITCHES = System.getProperty("VARIABLE", System.getenv("VARIABLE"));
    static boolean on(int index) { return SWITCHES.charAt(index) == '1'; }
}
"#;

const RUST_EPILOGUE: &str = r#"
fn reckon_on(index: usize) -> bool {
    static SWITCHES: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    SWITCHES.get_or_init(|| std::env::var("VARIABLE").unwrap()).as_bytes()[index] == b'1'
}
"#;

/// How a language reads a switch.
struct Switching {
    prelude: &'static str,
    epilogue: &'static str,
    function: &'static str,
}

impl Switching {
    fn of(language: Language) -> Option<Self> {
        match language {
            Language::C | Language::Cpp => {
                Some(Self { prelude: C_PRELUDE, epilogue: "", function: "reckon_on" })
            }
            Language::Java => Some(Self { prelude: "", epilogue: JAVA_EPILOGUE, function: "Reckon.on" }),
            Language::Rust => {
                Some(Self { prelude: "", epilogue: RUST_EPILOGUE, function: "crate::reckon_on" })
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum SiteKind {
    Statements,
    Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    start: usize,
    /// In bytes. Reversed, so that a site is sorted before those within it.
    length: std::cmp::Reverse<usize>,
    kind: SiteKind,
}

impl Site {
    fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.length.0
    }
}

/// The places in a source at which a choice can be made at run time.
pub struct Sites {
    language: Language,
    text: Arc<str>,
    sites: Vec<Site>,
}

impl Sites {
    /// There are none in a language that has no drafts.
    pub fn find(code: &Code, text: Arc<str>) -> Option<Self> {
        Switching::of(code.language)?;
        let mut sites = Vec::new();
        let mut add = |kind: SiteKind, bytes: Range<usize>| {
            if bytes.len() <= LARGEST_SITE {
                sites.push(Site { start: bytes.start, length: std::cmp::Reverse(bytes.len()), kind });
            }
        };
        for block in code.blocks.iter().filter(|block| block.kind != BlockKind::Members) {
            if block.kind == BlockKind::Statements && block.has_braces && !block.tokens.is_empty() {
                let braces = code.bytes(&(block.tokens.start - 1..block.tokens.end + 1));
                add(SiteKind::Statements, braces.start + 1..braces.end - 1);
            }
            for chain in code.chains(block) {
                if matches!(chain.first.kind, StatementKind::Simple | StatementKind::Control) {
                    add(SiteKind::Statements, code.bytes(&chain.tokens));
                }
            }
        }
        for statement in &code.statements {
            for value in switchable_values(code, statement).iter().filter(|value| !value.is_empty()) {
                add(SiteKind::Value, code.bytes(value));
            }
        }
        Some(Self { language: code.language, text, sites })
    }

    /// The text of each site that `change` rewrites; none if one of its edits lies in no site.
    fn variants(&self, change: &Change) -> Option<BTreeMap<Site, String>> {
        let mut edits: BTreeMap<Site, Vec<Edit>> = BTreeMap::new();
        for edit in &change.edits {
            let edit = self.without_outer_space(edit);
            let holds_edit = |site: &&Site| site.start <= edit.start && edit.end <= site.bytes().end;
            let site = self.sites.iter().filter(holds_edit).max_by_key(|site| (site.length, site.kind))?;
            edits.entry(*site).or_default().push(edit);
        }
        let sites: Vec<&Site> = edits.keys().collect();
        if sites.windows(2).any(|pair| pair[1].start < pair[0].bytes().end) {
            return None;
        }
        Some(edits.iter().map(|(site, edits)| (*site, edited(&self.text, site.bytes(), edits))).collect())
    }

    /// An edit that removes whole lines, or adds one, reaches past its statement by white space alone.
    fn without_outer_space(&self, edit: &Edit) -> Edit {
        let old = &self.text[edit.start..edit.end];
        if old.is_empty() && edit.text.starts_with('\n') {
            let end = self.text[..edit.start].trim_end().len();
            return Edit { start: end, end, text: edit.text.clone() };
        }
        if !edit.text.is_empty() || old.trim().is_empty() {
            return edit.clone();
        }
        let start = edit.end - old.trim_start().len();
        Edit { start, end: start + old.trim().len(), text: String::new() }
    }

    /// The bytes that `change` adds to a draft; none if it cannot be in one.
    pub fn size_of(&self, change: &Change) -> Option<usize> {
        Some(self.variants(change)?.values().map(String::len).sum())
    }

    /// A draft of `changes`, each of which is known by its number.
    pub fn draft(&self, changes: &[(usize, &Change)]) -> Option<Draft> {
        let switching = Switching::of(self.language)?;
        let mut variants: BTreeMap<Site, Vec<(usize, String)>> = BTreeMap::new();
        for &(number, change) in changes {
            for (site, text) in self.variants(change)? {
                variants.entry(site).or_default().push((number, text));
            }
        }
        let mut writer = Writer {
            source: &self.text,
            language: self.language,
            function: switching.function,
            text: String::new(),
            draft: Draft {
                language: self.language,
                text: "".into(),
                lines: vec![LineOwner::Source],
                switch_count: 0,
                switches: BTreeMap::new(),
            },
        };
        writer.write(&switching.prelude.replace("VARIABLE", SWITCHES_VARIABLE), &LineOwner::Source);
        writer.write_source(0..self.text.len(), &Vec::from_iter(variants), &LineOwner::Source);
        writer.write(&switching.epilogue.replace("VARIABLE", SWITCHES_VARIABLE), &LineOwner::Source);
        Some(Draft { text: writer.text.into(), ..writer.draft })
    }
}

/// The conditions and the first values of variables that need not be constant.
fn switchable_values(code: &Code, statement: &Statement) -> Vec<Range<usize>> {
    let head = statement.head.clone();
    let mut values =
        Vec::from_iter(statement.condition.clone().filter(|condition| code.at(condition.start) != "let"));
    let has = |words: &[&str]| head.clone().any(|index| words.contains(&code.at(index)));
    let is_for = code.at(head.start) == "for" && code.at(head.start + 1) == "(";
    let is_global = code.blocks[statement.block].kind == BlockKind::Members || has(&["static"]);
    let declarators = if is_for {
        code.split(code.inside(head.start + 1), ";").swap_remove(0)
    } else if statement.kind == StatementKind::Declaration && !has(&["#", "enum", "constexpr"]) {
        head.clone()
    } else {
        return values;
    };
    if is_global && matches!(code.language, Language::C | Language::Rust) {
        return values;
    }
    for declarator in code.split(declarators, ",") {
        let is_list = |index: usize| code.at(index) == "{" && code.after(index) == declarator.end;
        if let Some(brace) = code.outside_brackets(declarator.clone()).find(|&index| is_list(index)) {
            // In Rust this is the end of an `if` or of a struct's fields.
            if code.language != Language::Rust {
                add_items(code, brace, &mut values);
            }
        } else if let Some(sign) = code.find(declarator.clone(), "=") {
            // A constant may be the size of an array, or the label of a case.
            if !(is_global && has(&["const", "final"])) {
                values.push(sign + 1..declarator.end);
            }
        }
    }
    values
}

/// Adds each value in a list of lists.
fn add_items(code: &Code, brace: usize, values: &mut Vec<Range<usize>>) {
    let mut lists = vec![brace];
    while let Some(list) = lists.pop() {
        for item in code.split(code.inside(list), ",") {
            if code.at(item.start) == "{" {
                lists.push(item.start);
            } else {
                values.push(item);
            }
        }
    }
}

/// What a line of a draft belongs to.
#[derive(Clone)]
enum LineOwner {
    Source,
    /// The variant of the change with this number.
    Variant(usize),
    /// The frame of a site, or its unchanged text. With the numbers of its changes.
    Site(Arc<[usize]>),
}

pub struct Draft {
    language: Language,
    text: Arc<str>,
    lines: Vec<LineOwner>,
    switch_count: usize,
    /// For each change, the switches that make it.
    switches: BTreeMap<usize, Vec<usize>>,
}

/// The changes that a compiler's errors point at.
#[derive(Default)]
pub struct Blame {
    /// These do not compile.
    pub invalid: BTreeSet<usize>,
    /// These may compile, but their site cannot be switched.
    pub unswitchable: BTreeSet<usize>,
}

impl Draft {
    /// The draft with one change turned on, or none.
    pub fn program(&self, change: Option<usize>) -> Program {
        let on = change.and_then(|number| self.switches.get(&number)).map_or(&[][..], Vec::as_slice);
        let switches =
            (0..self.switch_count).map(|index| if on.contains(&index) { '1' } else { '0' }).collect();
        Program { text: self.text.clone(), switches: Some(switches) }
    }

    pub fn blame(&self, log: &str) -> Blame {
        let mut blame = Blame::default();
        let mut is_in_error = false;
        // After an error of syntax a compiler loses its way, and finds fault with sound lines too.
        let is_of_syntax = |message: &&str| message.contains("error: expected");
        let has_syntax_error =
            log.lines().any(|message| is_of_syntax(&message) && self.line_named_in(message).is_some());
        for message in log.lines().filter(|message| !has_syntax_error || is_of_syntax(message)) {
            // Rust gives the place on the line after the word "error".
            let is_error = message.contains("error") || (is_in_error && message.contains("-->"));
            is_in_error = message.starts_with("error");
            let is_cause = message.contains("required from here") || message.contains("requested here");
            match self.line_named_in(message).and_then(|line| self.lines.get(line.checked_sub(1)?)) {
                Some(LineOwner::Variant(number)) if is_error || is_cause => {
                    blame.invalid.insert(*number);
                }
                Some(LineOwner::Site(numbers)) if is_error => blame.unswitchable.extend(numbers.iter()),
                _ => {}
            }
        }
        blame
    }

    /// The 12 of `solver.c:12:5`.
    fn line_named_in(&self, message: &str) -> Option<usize> {
        let after_name = |extension: &&str| Some(message.split_once(&format!(".{extension}:"))?.1);
        let rest = self.language.extensions().iter().find_map(after_name)?;
        rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
    }
}

struct Writer<'a> {
    source: &'a str,
    language: Language,
    function: &'static str,
    text: String,
    draft: Draft,
}

impl Writer<'_> {
    /// Each line that `text` begins belongs to `owner`.
    fn write(&mut self, text: &str, owner: &LineOwner) {
        self.text.push_str(text);
        let line_count = self.draft.lines.len() + text.matches('\n').count();
        self.draft.lines.resize(line_count, owner.clone());
    }

    /// Writes `bytes` of the source, with a choice for each of `sites`, which lie within them.
    fn write_source(
        &mut self,
        bytes: Range<usize>,
        mut sites: &[(Site, Vec<(usize, String)>)],
        owner: &LineOwner,
    ) {
        let mut copied = bytes.start;
        while let [(site, variants), rest @ ..] = sites {
            let inner_count = rest.iter().take_while(|(inner, _)| inner.start < site.bytes().end).count();
            self.write(&self.source[copied..site.start], owner);
            self.write_site(site, variants, &rest[..inner_count]);
            self.write("\n", owner);
            copied = site.bytes().end;
            sites = &rest[inner_count..];
        }
        self.write(&self.source[copied..bytes.end], owner);
    }

    fn write_site(
        &mut self,
        site: &Site,
        variants: &[(usize, String)],
        inner: &[(Site, Vec<(usize, String)>)],
    ) {
        let numbers: Arc<[usize]> = variants.iter().map(|(number, _)| *number).collect();
        let frame = LineOwner::Site(numbers.clone());
        let is_ternary = site.kind == SiteKind::Value && self.language != Language::Rust;
        let is_on = self.new_switch(&numbers);
        let (open, close) = if site.kind == SiteKind::Value { ("(", ")") } else { ("{", "}") };
        let opening = if is_ternary { format!("\n({is_on} ? (") } else { format!("\n{open}if ({is_on}) {{") };
        self.write(&opening, &frame);
        for (position, (number, text)) in variants.iter().enumerate() {
            let is_last = position + 1 == variants.len();
            let is_on = self.new_switch(&[*number]);
            let variant = match (is_ternary, is_last) {
                (true, false) => format!("\n{is_on} ? ({text}\n) :"),
                (true, true) => format!("\n({text}\n)"),
                (false, false) => format!("\nif ({is_on}) {{ {text}\n}} else"),
                (false, true) => format!("\n{{ {text}\n}}"),
            };
            self.write(&variant, &LineOwner::Variant(*number));
        }
        self.write(if is_ternary { "\n) : (" } else { "\n} else {" }, &frame);
        self.write_source(site.bytes(), inner, &frame);
        self.write(&format!("\n{}{close}", if is_ternary { ")" } else { "}" }), &frame);
    }

    /// The test of a new switch, which is on for the changes with these `numbers`.
    fn new_switch(&mut self, numbers: &[usize]) -> String {
        let index = self.draft.switch_count;
        self.draft.switch_count += 1;
        for &number in numbers {
            self.draft.switches.entry(number).or_default().push(index);
        }
        format!("{}({index})", self.function)
    }
}
