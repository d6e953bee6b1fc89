use strum::{Display, EnumString, IntoStaticStr};

use super::fields::{Fields, Writer, damaged, point, unreadable};
use crate::bomb::{Game, Hints, Solver, Strategy, Trace};
use crate::{Fault, Point};

/// The version of links that has the field `lost`. Version 2 added fields only to a maze's link.
const VERSION_WITH_LOSS: u32 = 3;

/// All that the bomb tab shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BombLink {
    pub game: Game,
    pub mode: Mode,
    pub bomb: Option<Point>,
    pub strategy: Strategy,
    /// A second strategy, shown beside the first.
    pub versus: Option<Strategy>,
    /// The seed that hides the bomb from someone who plays, so that the link does not give it away.
    pub secret: u32,
    /// Made by a person or by their program.
    pub jumps: Vec<Point>,
    /// Why a program made no jump at all. Without it, such a game would look like one that is yet to be played.
    pub early_loss: Option<EarlyLoss>,
}

/// How a program lost a game before its first jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum EarlyLoss {
    Crash,
    Ended,
    Silent,
    Unreadable,
}

impl EarlyLoss {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Crash => "The solver crashed before jump 1.",
            Self::Ended => "The solver ended before jump 1.",
            Self::Silent => "The solver gave no answer in time before jump 1.",
            Self::Unreadable => "The solver's output for jump 1 was unreadable.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(any(feature = "web", test), serde(rename_all = "lowercase"))]
pub enum Mode {
    Watch,
    Survey,
    Play,
    /// Play against a bomb that keeps moving to the hardest place.
    Hard,
    /// The jumps of someone's own solver.
    Replay,
}

impl Mode {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether one of our strategies searches.
    pub fn has_strategy(self) -> bool {
        matches!(self, Self::Watch | Self::Survey)
    }

    /// Whether there is one bomb, which the user can see and place.
    pub fn shows_bomb(self) -> bool {
        matches!(self, Self::Watch | Self::Replay)
    }

    /// Whether the user makes the jumps.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Play | Self::Hard)
    }
}

impl BombLink {
    /// Whether this is the `earlier` game with more jumps.
    pub fn continues(&self, earlier: &Self) -> bool {
        let jumps = self.jumps.iter().copied().take(earlier.jumps.len()).collect();
        self.jumps.len() > earlier.jumps.len() && Self { jumps, ..self.clone() } == *earlier
    }

    pub fn new(game: Game, mode: Mode, bomb: Point) -> Self {
        let strategy = Strategy::best_for(game.hints);
        Self {
            game,
            mode,
            bomb: Some(bomb),
            strategy,
            versus: None,
            secret: 0,
            jumps: Vec::new(),
            early_loss: None,
        }
    }

    /// Whether someone has played this game, if only to lose it at once.
    pub fn was_played(&self) -> bool {
        !self.jumps.is_empty() || self.early_loss.is_some()
    }

    /// The link that replays the very jumps of `trace`.
    pub fn replaying(trace: &Trace) -> Self {
        let jumps = trace.steps.iter().map(|step| step.to).collect();
        Self { jumps, ..Self::new(trace.game, Mode::Replay, trace.bomb) }
    }

    pub fn write(&self) -> String {
        let Self { game, mode, .. } = *self;
        let has_strategy = mode.has_strategy();
        let jumps: Vec<String> = self.jumps.iter().copied().map(point).collect();
        Writer::new("bomb")
            .size(game.size)
            .field("start", point(game.start))
            .field("limit", game.limit)
            .optional("hints", (game.hints != Hints::Direction).then(|| game.hints.name()))
            .optional("mode", (mode != Mode::Watch).then(|| mode.name()))
            .optional("bomb", self.bomb.filter(|_| !mode.is_played()).map(point))
            .optional("strategy", has_strategy.then(|| self.strategy.name()))
            .optional("versus", self.versus.filter(|_| has_strategy).map(Strategy::name))
            .optional("secret", (mode == Mode::Play).then_some(self.secret))
            .optional("jumps", (!jumps.is_empty()).then(|| jumps.join("_")))
            .optional("lost", self.early_loss)
            .finish_as(if self.early_loss.is_some() { VERSION_WITH_LOSS } else { 1 })
    }

    pub fn read(link: &str) -> Result<Self, Fault> {
        let fields = Fields::read(link, "bomb", &[1, VERSION_WITH_LOSS])?;
        fields.allow(&[
            "size", "start", "limit", "hints", "mode", "bomb", "strategy", "versus", "secret", "jumps",
            "lost",
        ])?;
        let hints = fields.optional("hints")?.unwrap_or(Hints::Direction);
        let game = Game::new(fields.required("size")?, fields.required("start")?, hints)?;
        let mode = fields.text("mode").unwrap_or("watch");
        let jumps = fields.text("jumps").into_iter().flat_map(|jumps| jumps.split('_'));
        let link = Self {
            game: game.with_limit(fields.optional("limit")?.unwrap_or(game.limit))?,
            mode: mode.parse().map_err(|_| unreadable("mode", mode))?,
            bomb: fields.optional("bomb")?,
            strategy: fields.optional("strategy")?.unwrap_or(Strategy::best_for(hints)),
            versus: fields.optional("versus")?,
            secret: fields.optional("secret")?.unwrap_or(0),
            jumps: jumps
                .map(|jump| jump.parse().map_err(|_| unreadable("jump", jump)))
                .collect::<Result<_, _>>()?,
            early_loss: fields.optional("lost")?,
        };
        link.check()?;
        Ok(link)
    }

    /// Whether the parts fit together.
    pub fn check(&self) -> Result<(), Fault> {
        for strategy in [self.strategy].into_iter().chain(self.versus) {
            Solver::check(strategy, self.game)?;
        }
        let has_no_jump_yet = self.mode == Mode::Replay && self.bomb.is_some() && self.jumps.is_empty();
        if self.early_loss.is_some() && !has_no_jump_yet {
            return Err(damaged("only a solver's game with a bomb and no jumps can be lost at once"));
        }
        match self.bomb {
            Some(bomb) => self.game.check_bomb(bomb),
            None if self.mode == Mode::Replay && !self.jumps.is_empty() => {
                Err(damaged("it has jumps but no bomb"))
            }
            None => Ok(()),
        }
    }
}
