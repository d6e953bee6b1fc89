//! Finds the statements and blocks of a source, from its brackets, its line ends and a few keywords.
//!
//! This is no parser, and it may misread unusual code. That only costs tries: a change that makes no
//! sense does not compile, or does not pass.

use std::ops::Range;

use super::Code;
use super::syntax::{ASSIGNMENTS, BEFORE_A_VALUE, Layout, Precedence};
use super::tokens::TokenKind;

/// Blocks that are nested more deeply are not looked into.
const MAX_DEPTH: usize = 60;
const WITH_CONDITION: &[&str] =
    &["if", "elif", "elsif", "elseif", "while", "unless", "until", "switch", "match"];
const WITH_HEADER: &[&str] = &["for", "foreach", "catch", "except", "with"];
const WITHOUT_HEADER: &[&str] = &["else", "do", "try", "finally", "loop"];
const CONTINUATIONS: &[&str] = &["else", "elif", "elsif", "elseif", "catch", "except", "finally"];
const WITH_MEMBERS: &[&str] = &["class", "struct", "namespace", "interface", "impl", "record"];
const IMPORTS: &[&str] = &["import", "from", "using", "use", "package", "typedef", "global", "nonlocal", "#"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatementKind {
    /// An assignment, a call or a jump.
    Simple,
    Declaration,
    /// A loop, or one branch of an `if`.
    Control,
    /// A function or a class.
    Definition,
    /// As in `case 'W':`.
    Label,
    Import,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    /// All of it, with its body and its semicolon.
    pub tokens: Range<usize>,
    /// The part before its body or its semicolon.
    pub head: Range<usize>,
    pub condition: Option<Range<usize>>,
    /// The index of the block that holds it.
    pub block: usize,
    /// The index of its own block.
    pub body: Option<usize>,
    /// Whether it belongs to the statement before it, as an `else` does.
    pub continues: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlockKind {
    /// The file, or a class.
    Members,
    Statements,
    /// The body of a `switch`.
    Cases,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub kind: BlockKind,
    /// What lies between its braces, if it has any.
    pub tokens: Range<usize>,
    /// The same with its header, where parameters and loop variables are declared.
    pub scope: Range<usize>,
    pub has_braces: bool,
    pub statements: Vec<usize>,
}

impl Code<'_> {
    pub(super) fn outline(&mut self) {
        let all = 0..self.tokens.len();
        let file = self.add_block(BlockKind::Members, 0, all.clone(), false);
        self.read_statements(all, file, 0);
    }

    fn add_block(&mut self, kind: BlockKind, header: usize, tokens: Range<usize>, has_braces: bool) -> usize {
        self.blocks.push(Block {
            kind,
            scope: header..tokens.end,
            tokens,
            has_braces,
            statements: Vec::new(),
        });
        self.blocks.len() - 1
    }

    fn add_statement(&mut self, statement: Statement) {
        self.blocks[statement.block].statements.push(self.statements.len());
        self.statements.push(statement);
    }

    fn read_statements(&mut self, tokens: Range<usize>, block: usize, depth: usize) {
        let mut next = tokens.start;
        while next < tokens.end && depth < MAX_DEPTH {
            next = self.read_chain(next..tokens.end, block, depth);
        }
    }

    /// Reads the first statement in `rest` with those that continue it, and gives the token after them.
    fn read_chain(&mut self, rest: Range<usize>, block: usize, depth: usize) -> usize {
        let is_do = self.at(rest.start) == "do" && self.syntax.layout != Layout::Lines;
        let mut next = self.read_statement(rest.clone(), block, depth, false);
        if is_do && next < rest.end {
            return self.read_statement(next..rest.end, block, depth, true);
        }
        let takes_else =
            matches!(self.at(rest.start), "if" | "try") || self.syntax.layout == Layout::Indentation;
        while takes_else && next < rest.end && CONTINUATIONS.contains(&self.at(next)) {
            next = self.read_statement(next..rest.end, block, depth, true);
        }
        next
    }

    fn read_statement(&mut self, rest: Range<usize>, block: usize, depth: usize, continues: bool) -> usize {
        let start = rest.start;
        let mut statement = Statement {
            kind: StatementKind::Simple,
            tokens: start..start,
            head: start..start,
            condition: None,
            block,
            body: None,
            continues,
        };
        let first = self.at(start);
        let is_control =
            [WITH_CONDITION, WITH_HEADER, WITHOUT_HEADER].iter().any(|words| words.contains(&first))
                && !ASSIGNMENTS.contains(&self.at(start + 1));
        match self.syntax.layout {
            _ if depth >= MAX_DEPTH => statement.tokens = rest,
            Layout::Indentation if is_control || matches!(first, "def" | "class" | "case") => {
                self.read_indented(&mut statement, rest, depth);
            }
            Layout::Lines if is_control => {
                statement.kind = StatementKind::Control;
                statement.tokens = start..self.line_end(rest);
                statement.head = statement.tokens.clone();
                statement.condition =
                    WITH_CONDITION.contains(&first).then_some(start + 1..statement.head.end);
            }
            _ if is_control || first == "{" => self.read_control(&mut statement, rest, depth),
            _ => self.read_simple(&mut statement, rest, depth),
        }
        statement.condition = statement.condition.filter(|condition| !condition.is_empty());
        statement.tokens.end = statement.tokens.end.max(start + 1);
        let end = statement.tokens.end;
        self.add_statement(statement);
        end
    }

    /// Reads one of Python's compound statements.
    fn read_indented(&mut self, statement: &mut Statement, rest: Range<usize>, depth: usize) {
        let start = rest.start;
        let line_end = self.line_end(rest.clone());
        let Some(colon) = self.find(start..line_end, ":") else {
            return self.read_simple(statement, rest, depth);
        };
        let mut end = line_end;
        while end < rest.end && self.indentation(end).len() > self.indentation(start).len() {
            end = self.line_end(end..rest.end);
        }
        let is_definition = matches!(self.at(start), "def" | "class");
        statement.kind = if is_definition { StatementKind::Definition } else { StatementKind::Control };
        statement.tokens = start..end;
        statement.head = start..colon;
        statement.condition = WITH_CONDITION.contains(&self.at(start)).then_some(start + 1..colon);
        let body = self.add_block(BlockKind::Statements, start, colon + 1..end, false);
        self.read_statements(colon + 1..end, body, depth + 1);
        statement.body = Some(body);
    }

    /// Reads a loop, a branch or a bare block, in a language with braces.
    fn read_control(&mut self, statement: &mut Statement, rest: Range<usize>, depth: usize) {
        let start = rest.start;
        let is_else_if = self.at(start) == "else" && self.at(start + 1) == "if";
        let keyword = if is_else_if { start + 1 } else { start };
        let word = self.at(keyword);
        let (header, body_start) = if word == "{" {
            (start..start, start)
        } else if WITHOUT_HEADER.contains(&word) {
            (start..start, keyword + 1)
        } else if self.syntax.brackets_conditions && self.at(keyword + 1) == "(" {
            let after = self.after(keyword + 1);
            (keyword + 2..after - 1, after)
        } else {
            let brace = self.find(keyword..rest.end, "{").unwrap_or(rest.end);
            (keyword + 1..brace, brace)
        };
        statement.kind = StatementKind::Control;
        statement.head = start..body_start.min(rest.end);
        if WITH_CONDITION.contains(&word) {
            statement.condition = Some(header);
        } else if let [_, middle, _] = &self.split(header, ";")[..] {
            statement.condition = Some(middle.clone());
        }
        let kind = match word {
            "switch" => BlockKind::Cases,
            "match" => BlockKind::Members,
            _ => BlockKind::Statements,
        };
        if body_start >= rest.end {
            statement.tokens.end = rest.end;
        } else if self.at(body_start) == "{" {
            statement.body = Some(self.read_braces(kind, start, body_start, depth));
            statement.tokens.end = self.after(body_start);
        } else if self.at(body_start) == ";" || (statement.continues && word == "while") {
            statement.tokens.end = body_start + usize::from(self.at(body_start) == ";");
        } else {
            let body = self.add_block(kind, start, body_start..body_start, false);
            let end = self.read_chain(body_start..rest.end, body, depth + 1);
            self.blocks[body].tokens.end = end;
            self.blocks[body].scope.end = end;
            statement.body = Some(body);
            statement.tokens.end = end;
        }
    }

    fn read_braces(&mut self, kind: BlockKind, header: usize, brace: usize, depth: usize) -> usize {
        let inside = self.inside(brace);
        let block = self.add_block(kind, header, inside.clone(), true);
        self.read_statements(inside, block, depth + 1);
        block
    }

    /// Reads a statement that starts with no keyword of control. It may turn out to be a definition.
    fn read_simple(&mut self, statement: &mut Statement, rest: Range<usize>, depth: usize) {
        let start = rest.start;
        let first = self.at(start);
        let is_label =
            first == "case" || (self.at(start + 1) == ":" && self.syntax.layout != Layout::Indentation);
        let mut is_assignment = false;
        let mut next = start;
        while next < rest.end
            && self.at(next) != ";"
            && (next == start || !self.starts_statement(next, first))
        {
            if is_label && matches!(self.at(next), ":" | "->") {
                statement.kind = StatementKind::Label;
                statement.head = start..next;
                statement.tokens = start..next + 1;
                return;
            }
            is_assignment |= ASSIGNMENTS.contains(&self.at(next)) || self.at(next) == "return";
            if !is_assignment && self.at(next) == "{" && self.is_definition(start..next) {
                let has_members = (start..next).any(|index| WITH_MEMBERS.contains(&self.at(index)))
                    && self.before(next) != ")";
                let kind = if has_members { BlockKind::Members } else { BlockKind::Statements };
                statement.kind = StatementKind::Definition;
                statement.body = Some(self.read_braces(kind, start, next, depth));
                statement.head = start..next;
                statement.tokens = start..self.after(next);
                return;
            }
            next = self.after(next);
        }
        let end = next.min(rest.end);
        statement.head = start..end;
        statement.tokens = start..end + usize::from(end < rest.end && self.at(end) == ";");
        if IMPORTS.contains(&first) && self.at(start + 1) != "define" && !is_assignment {
            statement.kind = StatementKind::Import;
        } else if first == "#" || self.declares(start) {
            statement.kind = StatementKind::Declaration;
        }
        self.read_function_values(start..end, depth);
    }

    /// Reads the bodies of the functions that are values within a statement, such as callbacks.
    fn read_function_values(&mut self, tokens: Range<usize>, depth: usize) {
        let mut next = tokens.start;
        while next < tokens.end && self.has_braces() {
            if self.at(next) == "{" && matches!(self.before(next), ")" | "=>" | "->") {
                self.read_braces(BlockKind::Statements, tokens.start, next, depth);
                next = self.after(next);
            } else {
                next += 1;
            }
        }
    }

    /// Whether a brace after `head` opens a function or a class, and not a list of values.
    fn is_definition(&self, head: Range<usize>) -> bool {
        let has = |words: &[&str]| head.clone().any(|index| words.contains(&self.at(index)));
        self.has_braces() && !has(&["enum"]) && (has(WITH_MEMBERS) || has(&["(", "=>", "sub"]))
    }

    /// Whether the statement at `start` begins with a type or a word such as `let`, and then a name.
    fn declares(&self, start: usize) -> bool {
        if !self.has_braces() || !self.is(start, TokenKind::Word) || BEFORE_A_VALUE.contains(&self.at(start))
        {
            return false;
        }
        if matches!(self.at(start), "let" | "const" | "var" | "auto" | "my" | "enum") {
            return true;
        }
        let mut next = start + 1;
        loop {
            match (self.at(next), self.at(next + 1)) {
                ("::" | ".", _) | ("[", "]") => next += 2,
                ("*" | "**" | "&", _) => next += 1,
                _ => return self.is(next, TokenKind::Word),
            }
        }
    }

    /// Whether a line break before the token ends the statement that began with `first`.
    fn starts_statement(&self, index: usize, first: &str) -> bool {
        if !self.tokens[index].starts_line {
            return false;
        }
        let joins = |word: &str| {
            Precedence::of(word).is_some()
                || ASSIGNMENTS.contains(&word)
                || [",", ".", "?", ":", "=>"].contains(&word)
        };
        match self.syntax.layout {
            Layout::Semicolons => first == "#",
            Layout::LinesAndBraces => {
                !joins(self.before(index)) && !joins(self.at(index)) && self.at(index) != "{"
            }
            Layout::Indentation | Layout::Lines => true,
        }
    }

    /// The first token of the next line that is outside all brackets.
    fn line_end(&self, rest: Range<usize>) -> usize {
        let mut next = self.after(rest.start);
        while next < rest.end && !self.tokens[next].starts_line {
            next = self.after(next);
        }
        next.min(rest.end)
    }
}
