//! `reckon bomb survey`: the jumps that a strategy needs, over every bomb of a building.

use std::io::{self, Write};

use super::{Failure, names, progress};
use crate::bomb::{Game, Hints, Solver, Strategy, Survey, Surveyor};
use crate::words::{counted, grouped};
use crate::{Point, Size};

/// Count the jumps that a strategy needs for every bomb of a building
#[derive(clap::Args)]
pub struct SurveyArgs {
    /// The building's width and height
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// The searcher's first window; 0,0 is the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Point,
    /// [default: bisect for direction hints, cut for distance hints]
    #[arg(long, value_parser = names::strategy())]
    strategy: Option<Strategy>,
    /// [default: those that the strategy reads, or direction]
    #[arg(long, value_parser = names::hints())]
    hints: Option<Hints>,
    /// Count the bombs that need more jumps than this [default: one that a sound solver meets]
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: SurveyArgs) -> Result<(), Failure> {
    let hints = args.hints.or(args.strategy.map(Strategy::hints)).unwrap_or(Hints::Direction);
    let strategy = args.strategy.unwrap_or(Strategy::best_for(hints));
    let game = Game::new(args.size, args.start, hints)?;
    let game = game.with_limit(args.limit.unwrap_or(game.limit))?;
    let survey = with_progress(Surveyor::new(Solver::new(strategy, game).map_err(Failure::usage)?, game));

    let mut out = io::BufWriter::new(io::stdout().lock());
    if args.json {
        writeln!(out, "{}", json(strategy, game, &survey))?;
    } else {
        write_table(&mut out, strategy, game, &survey)?;
    }
    Ok(out.flush()?)
}

fn with_progress(mut surveyor: Surveyor) -> Survey {
    let bar = progress::bar(surveyor.total, "bomb");
    while surveyor.advance() {
        bar.set_position(surveyor.survey.bombs());
    }
    surveyor.survey
}

fn json(strategy: Strategy, game: Game, survey: &Survey) -> serde_json::Value {
    serde_json::json!({
        "strategy": strategy.name(),
        "hints": game.hints.name(),
        "size": [game.size.width, game.size.height],
        "start": [game.start.x, game.start.y],
        "bombs": survey.bombs(),
        "sampled": survey.is_sample,
        "worst": survey.worst(),
        "worst_bomb": survey.worst_bomb.map(|bomb| [bomb.x, bomb.y]),
        "mean": survey.mean(),
        "par": game.par(),
        "limit": game.limit,
        "over_limit": survey.over(game.limit),
        "never_found": survey.never_found,
        "histogram": survey.histogram,
    })
}

fn write_table(out: &mut impl Write, strategy: Strategy, game: Game, survey: &Survey) -> io::Result<()> {
    const BAR: u64 = 40;
    let scope = if survey.is_sample { "a sample of" } else { "all" };
    let bombs = counted(survey.bombs(), "bomb");
    writeln!(out, "{} in {} from {}, over {scope} {bombs}", strategy.name(), game.size, game.start)?;
    let Some(worst_bomb) = survey.worst_bomb else { return Ok(()) };
    match survey.never_found {
        0 => writeln!(out, "worst  {}, with the bomb at {worst_bomb}", survey.worst())?,
        never => writeln!(out, "worst  never finds {}, such as {worst_bomb}", counted(never, "bomb"))?,
    }
    writeln!(out, "mean   {:.4}", survey.mean())?;
    if let Some(par) = game.par() {
        writeln!(out, "par    {par}")?;
    }
    writeln!(out, "limit  {}, with {} over it", game.limit, counted(survey.over(game.limit), "bomb"))?;
    writeln!(out, "\njumps        bombs")?;
    let most = survey.histogram.iter().copied().max().unwrap_or(1);
    for (jumps, &bombs) in survey.histogram.iter().enumerate().filter(|&(_, &bombs)| bombs > 0) {
        writeln!(
            out,
            "{jumps:>5} {:>12}  {}",
            grouped(bombs),
            "#".repeat((BAR * bombs).div_ceil(most) as usize)
        )?;
    }
    Ok(())
}
