use strum::{EnumString, IntoStaticStr};

use super::fields::{Fields, Writer, damaged, point, unreadable};
use crate::bomb::{Game, Hints, Solver, Strategy, Trace};
use crate::{Fault, Point};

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

/// A link that replays the very jumps of `trace`.
pub fn bomb_replay(trace: &Trace) -> String {
    BombLink::replaying(trace).write()
}

impl BombLink {
    /// Whether this is the `earlier` game with more jumps.
    pub fn continues(&self, earlier: &Self) -> bool {
        let jumps = self.jumps.iter().copied().take(earlier.jumps.len()).collect();
        self.jumps.len() > earlier.jumps.len() && Self { jumps, ..self.clone() } == *earlier
    }

    pub fn new(game: Game, mode: Mode, bomb: Point) -> Self {
        let strategy = Strategy::best_for(game.hints);
        Self { game, mode, bomb: Some(bomb), strategy, versus: None, secret: 0, jumps: Vec::new() }
    }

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
            .finish()
    }

    pub fn read(link: &str) -> Result<Self, Fault> {
        let fields = Fields::read(link, "bomb")?;
        fields.allow(&[
            "size", "start", "limit", "hints", "mode", "bomb", "strategy", "versus", "secret", "jumps",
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
        };
        link.check()?;
        Ok(link)
    }

    /// Whether the parts fit together.
    pub fn check(&self) -> Result<(), Fault> {
        for strategy in [self.strategy].into_iter().chain(self.versus) {
            Solver::check(strategy, self.game)?;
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
