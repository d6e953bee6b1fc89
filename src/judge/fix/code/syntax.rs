//! The little that the search knows of each language.

use crate::judge::Language;

/// How a language marks its statements and blocks.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Braces and semicolons, as in C.
    Semicolons,
    /// Braces, and a statement may end with its line, as in JavaScript.
    LinesAndBraces,
    /// As in Python.
    Indentation,
    /// Blocks end with a word, as in Ruby. Each line is then read as a statement of its own.
    Lines,
}

pub struct Syntax {
    pub layout: Layout,
    /// What starts a comment that ends with its line.
    pub line_comments: &'static [&'static str],
    /// Whether `Map<int, int>` is a type, and no comparison.
    pub has_generics: bool,
    /// Whether the condition of an `if` stands in brackets.
    pub brackets_conditions: bool,
    pub else_if: &'static str,
    pub and: &'static str,
    pub not: &'static str,
    /// The function that rounds down, where `/` on whole numbers gives a fraction.
    pub floor: Option<&'static str>,
    /// The test of whether the string `TEXT` holds the string `PART`.
    pub contains: Option<&'static str>,
}

const LIKE_C: Syntax = Syntax {
    layout: Layout::Semicolons,
    line_comments: &["//"],
    has_generics: true,
    brackets_conditions: true,
    else_if: "else if",
    and: "&&",
    not: "!",
    floor: None,
    contains: None,
};

const SCRIPT: Syntax = Syntax {
    layout: Layout::Lines,
    line_comments: &["#"],
    has_generics: false,
    brackets_conditions: false,
    else_if: "elif",
    ..LIKE_C
};

impl Syntax {
    pub fn of(language: Language) -> Self {
        match language {
            Language::C => Self { has_generics: false, ..LIKE_C },
            Language::Cpp => Self { contains: Some("TEXT.find(PART) != std::string::npos"), ..LIKE_C },
            Language::Java => LIKE_C,
            Language::CSharp => Self { contains: Some("TEXT.Contains(PART)"), ..LIKE_C },
            Language::Kotlin => Self { layout: Layout::LinesAndBraces, ..LIKE_C },
            Language::Rust => {
                Self { brackets_conditions: false, contains: Some("TEXT.contains(PART)"), ..LIKE_C }
            }
            Language::Go => Self { layout: Layout::LinesAndBraces, brackets_conditions: false, ..LIKE_C },
            Language::JavaScript | Language::TypeScript => Self {
                layout: Layout::LinesAndBraces,
                has_generics: language == Language::TypeScript,
                floor: Some("Math.floor"),
                contains: Some("TEXT.includes(PART)"),
                ..LIKE_C
            },
            Language::Php => Self {
                line_comments: &["//", "#"],
                has_generics: false,
                floor: Some("floor"),
                contains: Some("str_contains(TEXT, PART)"),
                ..LIKE_C
            },
            Language::Perl => Self {
                line_comments: &["#"],
                has_generics: false,
                else_if: "elsif",
                floor: Some("int"),
                ..LIKE_C
            },
            Language::Python => Self {
                layout: Layout::Indentation,
                and: "and",
                not: "not ",
                contains: Some("PART in TEXT"),
                ..SCRIPT
            },
            Language::Ruby => Self { else_if: "elsif", contains: Some("TEXT.include?(PART)"), ..SCRIPT },
            Language::Bash => SCRIPT,
        }
    }
}

/// Words that name no variable, in any of the languages.
pub const RESERVED: &[&str] = &[
    "Console",
    "False",
    "Integer",
    "Math",
    "NULL",
    "None",
    "Number",
    "String",
    "System",
    "True",
    "and",
    "as",
    "async",
    "auto",
    "await",
    "bool",
    "boolean",
    "break",
    "case",
    "catch",
    "char",
    "cin",
    "class",
    "console",
    "const",
    "constexpr",
    "continue",
    "cout",
    "def",
    "dec",
    "default",
    "del",
    "hex",
    "do",
    "double",
    "elif",
    "else",
    "elseif",
    "elsif",
    "endl",
    "enum",
    "except",
    "false",
    "final",
    "finally",
    "float",
    "fn",
    "for",
    "foreach",
    "func",
    "function",
    "global",
    "if",
    "in",
    "int",
    "is",
    "lambda",
    "let",
    "long",
    "loop",
    "match",
    "math",
    "mut",
    "my",
    "new",
    "nonlocal",
    "not",
    "null",
    "nullptr",
    "of",
    "or",
    "pass",
    "private",
    "process",
    "public",
    "return",
    "self",
    "short",
    "size_t",
    "sizeof",
    "static",
    "std",
    "stdin",
    "stdout",
    "str",
    "string",
    "struct",
    "switch",
    "sys",
    "then",
    "this",
    "throw",
    "true",
    "try",
    "undefined",
    "unless",
    "unsigned",
    "until",
    "var",
    "void",
    "while",
    "with",
    "yield",
];

/// Words after which comes a value, so that `return x` declares no `x`.
pub const BEFORE_A_VALUE: &[&str] = &[
    "and", "await", "case", "del", "do", "echo", "elif", "else", "elsif", "for", "goto", "if", "in", "is",
    "match", "new", "not", "of", "or", "print", "puts", "range", "return", "switch", "then", "throw",
    "typeof", "unless", "until", "while", "yield",
];

pub const ASSIGNMENTS: &[&str] =
    &["=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "<<=", ">>=", "??=", "||=", ":=", ".="];

/// How tightly a binary operator binds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Or,
    And,
    Comparison,
    Bits,
    Shift,
    Sum,
    Product,
}

impl Precedence {
    pub fn of(operator: &str) -> Option<Self> {
        Some(match operator {
            "||" | "or" | "??" => Self::Or,
            "&&" | "and" => Self::And,
            "==" | "!=" | "===" | "!==" | "<" | "<=" | ">" | ">=" | "in" | "is" | "eq" | "ne" => {
                Self::Comparison
            }
            "|" | "&" | "^" => Self::Bits,
            "<<" | ">>" | ">>>" => Self::Shift,
            "+" | "-" => Self::Sum,
            "*" | "/" | "//" | "%" | "**" => Self::Product,
            _ => return None,
        })
    }
}
