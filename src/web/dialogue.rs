//! The referee, for the worker in which a user's solver plays.

use dead_reckoning::web::{BombLink, BombTrial, Referee};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Dialogue(Referee);

#[wasm_bindgen]
impl Dialogue {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Dialogue, JsError> {
        let BombLink { game, bomb, .. } = BombLink::read(link)?;
        let bomb = bomb.ok_or_else(|| JsError::new("The game has no bomb."))?;
        Ok(Self(Referee::new(BombTrial { game, bomb })))
    }

    pub fn opening(&self) -> String {
        self.0.opening()
    }

    /// The next hint; none once the game is over.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        self.0.hear(line).map(|hint| hint.to_string())
    }
}
