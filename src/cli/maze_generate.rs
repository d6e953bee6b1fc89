use std::io::{self, Write};

use super::{Failure, names};
use crate::Size;
use crate::maze::{Algorithm, MAX_ROOMS, Maze, check_size};

/// Print a Code Jam input file of random perfect mazes
///
/// The same size, seed and algorithm give the same maze on every platform and in every release.
/// For a picture, pipe it to "reckon maze convert --to ascii".
#[derive(clap::Args)]
pub struct GenerateArgs {
    /// Each maze's width and height in rooms
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// The first maze's seed; each further maze takes the next number
    #[arg(long, value_name = "S")]
    seed: u64,
    /// The number of mazes
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,
    /// How the passages are laid out
    #[arg(long, value_name = "A", default_value = "backtracker", value_parser = names::algorithm())]
    algorithm: Algorithm,
}

pub fn run(args: GenerateArgs) -> Result<(), Failure> {
    check_size(args.size, MAX_ROOMS)?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    writeln!(out, "{}", args.cases)?;
    for case in 0..args.cases {
        let seed = args.seed.wrapping_add(case.into());
        let [there, back] = Maze::generate(args.size, args.algorithm, seed)?.to_walks()?;
        writeln!(out, "{there} {back}")?;
    }
    Ok(out.flush()?)
}
