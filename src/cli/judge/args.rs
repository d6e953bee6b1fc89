//! The command line of `reckon judge`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use crate::bomb::Hints;
use crate::cli::names;
use crate::judge::Suite;
use crate::{Point, Size};

pub const DEFAULT_PAGE: &str = "http://127.0.0.1:8080/";

#[derive(clap::Subcommand)]
pub enum JudgeCommand {
    Bomb(BombArgs),
    Maze(MazeArgs),
}

/// Judge a program that plays CodinGame's protocol
///
/// Gives it a clean start for each game: the official ones, every small one, then seeded large, thin and
/// corner ones. Shows the smallest game that it loses. Exits with 0 if it passes, and 1 if it fails.
#[derive(clap::Args)]
#[command(after_help = "Example: reckon judge bomb Main.java --quick")]
pub struct BombArgs {
    /// With distance hints, it plays observed, seeded and corner bombs in the official buildings
    #[arg(long, value_parser = names::hints(), default_value = "direction")]
    pub hints: Hints,
    /// The time for each jump [default: 2, and 6 for the first, while the solver starts]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub game: OneGame,
}

#[derive(clap::Args)]
#[command(next_help_heading = "To play just one game")]
pub struct OneGame {
    /// The building's width and height
    #[arg(long, value_name = "WxH", requires_all = ["start", "bomb"], conflicts_with_all = ["seed", "thorough", "quick"])]
    pub size: Option<Size>,
    /// The searcher's first window; 0,0 is the top left
    #[arg(long, value_name = "X,Y", requires = "size", allow_hyphen_values = true)]
    pub start: Option<Point>,
    /// The bomb's window
    #[arg(long, value_name = "X,Y", requires = "size", allow_hyphen_values = true)]
    pub bomb: Option<Point>,
    /// The jumps allowed [default: as many as a sound solver needs]
    #[arg(long, value_name = "N", requires = "size")]
    pub limit: Option<u32>,
}

/// Judge a program that turns Code Jam's input into its output
///
/// Gives it every tiny maze, then seeded small, thin and large ones, 100 to a file. Shows the
/// smallest maze that it gets wrong. Exits with 0 if it passes, and 1 if it fails.
#[derive(clap::Args)]
#[command(after_help = "Example: reckon judge maze solve.py --reads in.txt --writes out.txt")]
pub struct MazeArgs {
    /// Judge it on these walks instead; - is stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "thorough", "quick"])]
    pub input: Option<PathBuf>,
    /// Show a failure as it was found
    #[arg(long)]
    pub no_shrink: bool,
    /// The time for each file [default: 6, and 1 more for each 100,000 letters]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub files: FileNames,
}

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "For a solver that opens files; each run gets a folder of its own")]
pub struct FileNames {
    /// Put the input in a file of this name, not on stdin
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    pub reads: Option<String>,
    /// Take the answer from a file of this name, not from stdout
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    pub writes: Option<String>,
}

#[derive(clap::Args)]
pub struct Common {
    /// Picks the seeded cases
    #[arg(long, value_name = "S", default_value_t = crate::judge::DEFAULT_SEED)]
    pub seed: u64,
    /// At most 64 runs: the official games, and the few others that catch the most
    #[arg(long, conflicts_with = "thorough")]
    pub quick: bool,
    /// About ten times as many cases
    #[arg(long)]
    pub thorough: bool,
    /// How many solvers run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Where the page is, for the link that replays a failure
    #[arg(long, value_name = "URL", default_value = DEFAULT_PAGE)]
    pub page: String,
    /// After a failure, look for a small change that passes, and print it as a diff. This runs
    /// thousands of altered copies of your program, each in a folder of its own. Your file is never changed
    #[arg(long, conflicts_with_all = ["each", "csv"])]
    pub fix: bool,
    /// How long new changes are tried. The check of a likely fix may go on for longer
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60", requires = "fix")]
    pub fix_time: Duration,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Print a row of CSV for each solver
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Take each word for a source file or a folder, judge every source, and print a table
    #[arg(long)]
    pub each: bool,
    /// The solver: a source file, or a command; put -- before it if an argument begins with -.
    /// Or a folder, to judge every source in it and below it
    #[arg(value_name = "CMD", required = true)]
    pub command: Vec<String>,
}

impl Common {
    pub fn suite(&self) -> Suite {
        if self.quick {
            Suite::Quick
        } else if self.thorough {
            Suite::Thorough
        } else {
            Suite::Usual
        }
    }

    /// The whole link to a `fragment` of the page.
    pub fn link_to(&self, fragment: &str) -> String {
        let page = self.page.split('#').next().unwrap_or_default();
        format!("{page}{fragment}")
    }
}

fn file_name(text: &str) -> Result<String, &'static str> {
    let is_folder = ["", ".", ".."].contains(&text.rsplit('/').next().unwrap_or_default());
    if is_folder { Err("write the name of a file, as in input.txt") } else { Ok(text.into()) }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("write a number of seconds from 0.001 to 86400, as in 2.5"),
    }
}
