//! The project's chores, as `cargo xtask`. Each one installs what it needs.

mod bench;
mod browsers;
mod checks;
mod compilers;
mod elsewhere;
mod node;
mod serve;
mod shell;
mod site;
mod toolchain;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the page and serve it on this machine alone
    Serve {
        /// [default: 8080, or a free one after it]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Build the page's wasm into www/pkg
    Build,
    /// Write the static site, and the same as one HTML file, to dist/
    Dist,
    /// Check format, lints and types, and run every test
    Test {
        /// Run only these parts
        #[arg(value_enum)]
        parts: Vec<checks::Part>,
    },
    /// Serve and test a clone, and try `cargo install`, outside the checkout
    Elsewhere,
    /// Measure speed, memory and size against the targets
    Bench {
        /// Run only these parts
        #[arg(value_enum)]
        parts: Vec<bench::Part>,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Serve { port } => serve::run(port),
        Task::Build => site::build(),
        Task::Dist => site::dist(),
        Task::Test { parts } => checks::run(&parts),
        Task::Elsewhere => elsewhere::run(),
        Task::Bench { parts } => bench::run(&parts),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
