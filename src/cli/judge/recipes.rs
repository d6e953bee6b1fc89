//! How a source file of each [`Language`] is built and run.
//!
//! A command is split at spaces, and then these are filled in:
//! - `{source}`: a copy of the user's file;
//! - `{out}`: a folder for what is built, which holds the [`SUPPORT_FILES`];
//! - `{name}`: the copy's file name;
//! - `{printed}`: what the build printed;
//! - `{class}`: Java's main class.

use crate::judge::Language;

pub struct Toolchain {
    /// What must be installed, in words.
    pub needs: &'static str,
    /// These are tried in order, until one builds.
    pub recipes: Vec<Recipe>,
}

#[derive(Clone, Copy)]
pub struct Recipe {
    /// The programs that must be on the `PATH`.
    pub tools: &'static str,
    /// Exit code 127 means that a tool is missing after all.
    pub build: &'static str,
    /// True if `build` only checks the syntax, and `run` needs nothing that it makes.
    pub is_interpreted: bool,
    pub run: &'static str,
    /// Starts a host that plays one game after another: see [`super::warm`].
    pub host: Option<&'static str>,
    /// What the user should know if this is the recipe that builds.
    pub note: Option<&'static str>,
}

pub const SUPPORT_FILES: [(&str, &str); 10] = [
    ("check.py", include_str!("support/check.py")),
    ("codingame.cjs", include_str!("support/codingame.cjs")),
    ("headers.h", include_str!("support/headers.h")),
    ("host.cjs", include_str!("support/host.cjs")),
    ("host.py", include_str!("support/host.py")),
    ("Host.java", include_str!("support/Host.java")),
    ("solver.csproj", include_str!("support/solver.csproj")),
    ("strip-types.cjs", include_str!("support/strip-types.cjs")),
    ("tsc.sh", include_str!("support/tsc.sh")),
    // Without this one, a `package.json` further up could make every script a module.
    ("../package.json", "{}"),
];

/// The crates that CodinGame gives to a solver in Rust, and that `rustc` alone does not have.
pub const CODINGAME_CRATES: [&str; 6] = ["chrono", "itertools", "libc", "rand", "regex", "time"];

const BINARY: &str = "{out}/solver";

pub fn toolchain(language: Language) -> Toolchain {
    let (needs, recipes) = match language {
        Language::Python => ("python3", python()),
        Language::JavaScript => ("node", javascript()),
        Language::TypeScript => ("node 22.13 or later, or any node with esbuild or tsc", typescript()),
        Language::C => ("cc", c()),
        Language::Cpp => ("c++", cpp()),
        Language::CSharp => ("dotnet, or mcs and mono", csharp()),
        Language::Kotlin => ("kotlinc and java", kotlin()),
        Language::Java => ("javac and java", java()),
        Language::Rust => ("rustc", rust()),
        Language::Go => ("go", vec![compiled("go", "go build -o {out}/solver {source}", BINARY)]),
        Language::Php => ("php", php()),
        Language::Ruby => ("ruby", vec![interpreted("ruby", "ruby -c {source}", "ruby {source}")]),
        Language::Perl => ("perl", vec![interpreted("perl", "perl -c {source}", "perl {source}")]),
        Language::Bash => ("bash", vec![interpreted("bash", "bash -n {source}", "bash {source}")]),
    };
    Toolchain { needs, recipes }
}

fn python() -> Vec<Recipe> {
    vec![
        interpreted("python3", "python3 {out}/check.py {source}", "{printed} -B {source}")
            .with_host("{printed} -B {out}/host.py {name}"),
        interpreted("python2", "python2 {out}/check.py {source}", "{printed} -B {source}")
            .with_note("It was run as Python 2."),
    ]
}

fn javascript() -> Vec<Recipe> {
    let run = "node --require {out}/codingame.cjs {source}";
    vec![interpreted("node", "node --check {source}", run).with_host("node {out}/host.cjs src/{name}")]
}

fn typescript() -> Vec<Recipe> {
    let built_by = |tools, build| {
        compiled(tools, build, "node --enable-source-maps --require {out}/codingame.cjs {out}/solver.js")
            .with_host("node {out}/host.cjs out/solver.js")
    };
    vec![
        built_by(
            "esbuild node",
            "esbuild {source} --bundle --platform=node --sourcemap --log-level=error --outfile={out}/solver.js",
        ),
        built_by("tsc node", "sh {out}/tsc.sh {source} {out}"),
        built_by("node", "node --no-warnings {out}/strip-types.cjs {source} {out}/solver.js"),
    ]
}

fn c() -> Vec<Recipe> {
    let built_by = |build| compiled("cc", build, BINARY);
    vec![
        built_by("cc -O2 -w -o {out}/solver {source} -lm"),
        built_by("cc -O2 -w -std=gnu17 -include {out}/headers.h -o {out}/solver {source} -lm")
            .with_note("It compiles only as C17, with the usual standard headers added."),
    ]
}

fn cpp() -> Vec<Recipe> {
    let built_by = |build| compiled("c++", build, BINARY);
    vec![
        built_by("c++ -O2 -Werror=return-type -std=gnu++2a -o {out}/solver {source}"),
        // The headers are not added at first, since `<cmath>` takes names that solvers like, such as `y0`.
        built_by(
            "c++ -O2 -Werror=return-type -std=gnu++2a -include {out}/headers.h -o {out}/solver {source}",
        )
        .with_note("It compiles only with standard headers that it does not include, so they were added."),
        built_by("c++ -O0 -w -std=gnu++2a -o {out}/solver {source}")
            .with_note("A function may end without returning its value, so it was not optimised."),
        built_by("c++ -O0 -w -std=gnu++11 -include {out}/headers.h -o {out}/solver {source}")
            .with_note("It compiles only as C++11."),
    ]
}

fn csharp() -> Vec<Recipe> {
    vec![
        compiled(
            "dotnet",
            "dotnet build {out}/solver.csproj -nologo -v:q -clp:ErrorsOnly --disable-build-servers \
             -p:Solver={source} -o {out}/bin",
            "dotnet {out}/bin/solver.dll",
        ),
        compiled(
            "mcs mono",
            "mcs -optimize -unsafe -warn:0 -out:{out}/solver.exe {source}",
            "mono {out}/solver.exe",
        ),
    ]
}

fn kotlin() -> Vec<Recipe> {
    vec![compiled(
        "kotlinc java",
        "kotlinc -nowarn -include-runtime -d {out}/solver.jar {source}",
        "java -XX:+UseSerialGC -XX:-UsePerfData -jar {out}/solver.jar",
    )]
}

/// A JVM that is killed would leave the file of its performance counters behind, so it gets none.
/// `javac` runs too briefly to gain from the optimising compiler. Strings are joined by plain calls,
/// since the usual way is linked anew in each game.
fn java() -> Vec<Recipe> {
    let build = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDstringConcat=inline -encoding UTF-8 \
                 -nowarn -Xmaxerrs 10000 -proc:none -cp . -d {out} {source} {out}/Host.java";
    vec![
        compiled("javac java", build, "java -XX:+UseSerialGC -XX:-UsePerfData -cp {out} {class}")
            .with_host("java -XX:+UseSerialGC -XX:-UsePerfData -cp {out} reckon.Host {class}"),
    ]
}

fn rust() -> Vec<Recipe> {
    let built_by = |build| compiled("rustc", build, BINARY);
    vec![
        built_by("rustc --edition=2021 -O -Awarnings --crate-name=solver --out-dir {out} {source}"),
        built_by("rustc --edition=2024 -O -Awarnings --crate-name=solver --out-dir {out} {source}"),
    ]
}

fn php() -> Vec<Recipe> {
    vec![interpreted(
        "php",
        "php -d display_errors=stderr -d log_errors=0 -l {source}",
        "php -d display_errors=stderr -d log_errors=0 {source}",
    )]
}

fn compiled(tools: &'static str, build: &'static str, run: &'static str) -> Recipe {
    Recipe { tools, build, is_interpreted: false, run, host: None, note: None }
}

fn interpreted(tools: &'static str, check: &'static str, run: &'static str) -> Recipe {
    Recipe { is_interpreted: true, ..compiled(tools, check, run) }
}

impl Recipe {
    fn with_host(self, host: &'static str) -> Self {
        Self { host: Some(host), ..self }
    }

    fn with_note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }
}
