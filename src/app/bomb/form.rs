//! The fields and choices that make a setup.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::app::context::Context;
use crate::bomb::{Game, Hints, official};
use crate::link::{BombLink, Mode};
use crate::{Fault, FaultKind, Point, Size};

/// The official games that the tab opens with. Both are large enough to show halving, and fit on a phone.
const DIRECTION_EXAMPLE: usize = 1;
const DISTANCE_EXAMPLE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    Width,
    Height,
    Limit,
    StartX,
    StartY,
    BombX,
    BombY,
}

/// What the user is typing. It stays as typed, even while it makes no game.
#[derive(Default)]
pub struct TypedFields {
    /// In the order of [`Field`].
    texts: Option<[String; 7]>,
    /// A bomb that the numbers have left no place for. It returns if they make one again, since
    /// typing 100 passes through 1.
    displaced: Option<Point>,
    pub error: String,
    pub note: String,
}

impl TypedFields {
    pub fn texts(&self, setup: &BombLink) -> [String; 7] {
        if let Some(texts) = &self.texts {
            return texts.clone();
        }
        let Game { size, limit, start, .. } = setup.game;
        let [bomb_x, bomb_y] = bomb_texts(setup.bomb);
        let [width, height, limit] = [size.width, size.height, limit].map(|number| number.to_string());
        [width, height, limit, start.x.to_string(), start.y.to_string(), bomb_x, bomb_y]
    }

    /// The setup that the fields make, with `text` in one of them.
    pub fn type_in(&mut self, field: Field, text: String, setup: &BombLink) -> Result<BombLink, Fault> {
        let texts = self.texts.insert(self.texts(setup));
        texts[field as usize] = text;
        let [width, height, limit, start_x, start_y, bomb_x, bomb_y] = texts;
        let size = Size::new(count(width, "width")?, count(height, "height")?);
        let game = Game::new(size, point(start_x, start_y, "start")?, setup.game.hints)?;
        let game = game.with_limit(count(limit, "limit")?)?;
        let mut bomb = None;
        if matches!(field, Field::BombX | Field::BombY) {
            self.displaced = None;
            if !bomb_x.is_empty() && !bomb_y.is_empty() {
                bomb = Some(point(bomb_x, bomb_y, "bomb")?);
            }
        } else {
            let displaced = self.displaced.take();
            match point(bomb_x, bomb_y, "bomb").ok().or(displaced) {
                Some(wanted) if game.check_bomb(wanted).is_ok() => bomb = Some(wanted),
                wanted => self.displaced = wanted,
            }
            [*bomb_x, *bomb_y] = bomb_texts(bomb);
        }
        self.note = match self.displaced {
            Some(displaced) if setup.mode.shows_bomb() => removal_note(game, displaced),
            _ => String::new(),
        };
        self.error.clear();
        Ok(BombLink { game, bomb, ..setup.clone() })
    }
}

/// Says why `bomb` has no place in `game`.
pub fn removal_note(game: Game, bomb: Point) -> String {
    let cause = if bomb == game.start {
        "the searcher now starts there".into()
    } else {
        format!("it is outside the {} building", game.size)
    };
    format!("The bomb at {bomb} was taken away: {cause}. Click a window to hide another.")
}

fn bomb_texts(bomb: Option<Point>) -> [String; 2] {
    bomb.map(|Point { x, y }| [x.to_string(), y.to_string()]).unwrap_or_default()
}

pub fn point(x: &str, y: &str, name: &str) -> Result<Point, Fault> {
    Ok(Point::new(whole(x, &format!("{name}'s x"))?, whole(y, &format!("{name}'s y"))?))
}

/// A number field may hold any number, such as `1e3`.
fn whole(text: &str, name: &str) -> Result<i32, Fault> {
    match text.trim().parse::<f64>() {
        Ok(number) if number.abs() > f64::from(i32::MAX) => {
            Err(Fault::new(FaultKind::TooLarge, format!("The {name} is far too large.")))
        }
        Ok(number) if f64::from(number as i32) == number => Ok(number as i32),
        _ => Err(Fault::new(FaultKind::Unreadable, format!("The {name} must be a whole number."))),
    }
}

fn count(text: &str, name: &str) -> Result<u32, Fault> {
    let negative = |_| Fault::new(FaultKind::OutOfRange, format!("The {name} cannot be negative."));
    whole(text, name)?.try_into().map_err(negative)
}

/// The official game that the tab opens with.
pub fn example(hints: Hints) -> BombLink {
    let index = if hints == Hints::Direction { DIRECTION_EXAMPLE } else { DISTANCE_EXAMPLE };
    let official = official::games(hints)[index];
    BombLink::new(official.game, Mode::Watch, official.bomb)
}

pub fn preset_name(game: Game) -> Option<&'static str> {
    official::games(game.hints)
        .into_iter()
        .find(|official| official.game == game)
        .map(|official| official.name)
}

pub fn with_preset(setup: BombLink, name: &str) -> BombLink {
    match official::games(setup.game.hints).into_iter().find(|official| official.name == name) {
        Some(official) => BombLink { game: official.game, bomb: Some(official.bomb), ..setup },
        None => setup,
    }
}

/// The setup for other `hints`. A building of the user's own stays, if those hints allow its size, and
/// gets a limit that suits them.
pub fn with_hints(setup: &BombLink, hints: Hints, context: &mut Context) -> BombLink {
    let example = BombLink { mode: setup.mode, ..example(hints) };
    if preset_name(setup.game).is_some() {
        return example;
    }
    match Game::new(setup.game.size, setup.game.start, hints) {
        Ok(game) => BombLink { game, bomb: setup.bomb, ..example },
        Err(fault) => {
            context.notify(fault.to_string());
            example
        }
    }
}
