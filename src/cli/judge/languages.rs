//! How a source file of each language is built and run. To add a language, add a row.
//!
//! A command is split at spaces, and then these are filled in:
//! - `{source}`: a copy of the user's file;
//! - `{out}`: a folder for what is built, which holds the [`SUPPORT_FILES`];
//! - `{printed}`: what the build printed;
//! - `{class}`: Java's main class.

pub struct SourceLanguage {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What must be installed, in words.
    pub needs: &'static str,
    /// Tried in order, until one builds.
    pub recipes: &'static [BuildRecipe],
}

pub struct BuildRecipe {
    /// The programs that must be on the `PATH`.
    pub tools: &'static str,
    /// For an interpreter, a check of the syntax. Exit code 127 means that the tool is missing after all.
    pub build: &'static str,
    pub run: &'static str,
    /// What the user should know if this is the one that builds.
    pub note: Option<&'static str>,
}

pub const SUPPORT_FILES: [(&str, &str); 7] = [
    ("check.py", include_str!("support/check.py")),
    ("codingame.cjs", include_str!("support/codingame.cjs")),
    ("headers.h", include_str!("support/headers.h")),
    ("solver.csproj", include_str!("support/solver.csproj")),
    ("strip-types.cjs", include_str!("support/strip-types.cjs")),
    ("tsc.sh", include_str!("support/tsc.sh")),
    // Else a `package.json` further up could make every script a module.
    ("../package.json", "{}"),
];

const BINARY: &str = "{out}/solver";
const FROM_TYPESCRIPT: &str = "node --enable-source-maps --require {out}/codingame.cjs {out}/solver.js";

pub const LANGUAGES: &[SourceLanguage] = &[
    SourceLanguage {
        name: "Python",
        extensions: &["py"],
        needs: "python3",
        recipes: &[
            recipe("python3", "python3 {out}/check.py {source}", "{printed} -B {source}"),
            recipe("python2", "python2 {out}/check.py {source}", "{printed} -B {source}")
                .noting("It was run as Python 2."),
        ],
    },
    SourceLanguage {
        name: "Java",
        extensions: &["java"],
        needs: "javac and java",
        recipes: &[recipe(
            "javac java",
            "javac -encoding UTF-8 -nowarn -proc:none -cp . -d {out} {source}",
            // With its performance counters, a JVM that is killed leaves a file behind.
            "java -XX:+UseSerialGC -XX:-UsePerfData -cp {out} {class}",
        )],
    },
    SourceLanguage {
        name: "C",
        extensions: &["c"],
        needs: "cc",
        recipes: &[
            recipe("cc", "cc -O2 -w -o {out}/solver {source} -lm", BINARY),
            recipe(
                "cc",
                "cc -O2 -w -std=gnu17 -include {out}/headers.h -o {out}/solver {source} -lm",
                BINARY,
            )
            .noting("It compiles only as C17, with the usual standard headers added."),
        ],
    },
    SourceLanguage {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        needs: "c++",
        recipes: &[
            recipe("c++", "c++ -O2 -Werror=return-type -std=gnu++2a -o {out}/solver {source}", BINARY),
            // Not at first, since `<cmath>` takes names that solvers like, such as `y0`.
            recipe(
                "c++",
                "c++ -O2 -Werror=return-type -std=gnu++2a -include {out}/headers.h -o {out}/solver {source}",
                BINARY,
            )
            .noting("It compiles only with standard headers that it does not include, so they were added."),
            recipe("c++", "c++ -O0 -w -std=gnu++2a -o {out}/solver {source}", BINARY)
                .noting("A function may end without returning its value, so it was not optimised."),
            recipe(
                "c++",
                "c++ -O0 -w -std=gnu++11 -include {out}/headers.h -o {out}/solver {source}",
                BINARY,
            )
            .noting("It compiles only as C++11."),
        ],
    },
    SourceLanguage {
        name: "C#",
        extensions: &["cs"],
        needs: "dotnet, or mcs and mono",
        recipes: &[
            recipe(
                "dotnet",
                "dotnet build {out}/solver.csproj -nologo -v:q -clp:ErrorsOnly --disable-build-servers \
                 -p:Solver={source} -o {out}/bin",
                "dotnet {out}/bin/solver.dll",
            ),
            recipe(
                "mcs mono",
                "mcs -optimize -warn:0 -out:{out}/solver.exe {source}",
                "mono {out}/solver.exe",
            ),
        ],
    },
    SourceLanguage {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        needs: "node",
        recipes: &[recipe("node", "node --check {source}", "node --require {out}/codingame.cjs {source}")],
    },
    SourceLanguage {
        name: "TypeScript",
        extensions: &["ts"],
        needs: "node 22.13 or later, or any node with esbuild or tsc",
        recipes: &[
            recipe(
                "esbuild node",
                "esbuild {source} --bundle --platform=node --sourcemap --log-level=error --outfile={out}/solver.js",
                FROM_TYPESCRIPT,
            ),
            recipe("tsc node", "sh {out}/tsc.sh {source} {out}", FROM_TYPESCRIPT),
            recipe(
                "node",
                "node --no-warnings {out}/strip-types.cjs {source} {out}/solver.js",
                FROM_TYPESCRIPT,
            ),
        ],
    },
    SourceLanguage {
        name: "Rust",
        extensions: &["rs"],
        needs: "rustc",
        recipes: &[
            recipe(
                "rustc",
                "rustc --edition=2021 -O -Awarnings --crate-name=solver --out-dir {out} {source}",
                BINARY,
            ),
            recipe(
                "rustc",
                "rustc --edition=2024 -O -Awarnings --crate-name=solver --out-dir {out} {source}",
                BINARY,
            ),
        ],
    },
    SourceLanguage {
        name: "Go",
        extensions: &["go"],
        needs: "go",
        recipes: &[recipe("go", "go build -o {out}/solver {source}", BINARY)],
    },
    SourceLanguage {
        name: "PHP",
        extensions: &["php"],
        needs: "php",
        recipes: &[recipe(
            "php",
            "php -d display_errors=stderr -d log_errors=0 -l {source}",
            "php -d display_errors=stderr -d log_errors=0 {source}",
        )],
    },
    SourceLanguage {
        name: "Ruby",
        extensions: &["rb"],
        needs: "ruby",
        recipes: &[recipe("ruby", "ruby -c {source}", "ruby {source}")],
    },
    SourceLanguage {
        name: "Perl",
        extensions: &["pl"],
        needs: "perl",
        recipes: &[recipe("perl", "perl -c {source}", "perl {source}")],
    },
    SourceLanguage {
        name: "Bash",
        extensions: &["sh"],
        needs: "bash",
        recipes: &[recipe("bash", "bash -n {source}", "bash {source}")],
    },
];

const fn recipe(tools: &'static str, build: &'static str, run: &'static str) -> BuildRecipe {
    BuildRecipe { tools, build, run, note: None }
}

impl BuildRecipe {
    const fn noting(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }
}
