//! What is kept across reloads.
//!
//! Each key is written for the window, so that a reload gives it its own work back, and for the
//! browser. Before that, whatever another window has put there is merged in, so it is never
//! overwritten. A key ends in the version of its format, and every later release must open it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::context::Context;
use super::effect::Effect;

/// One store's keys, less the page's prefix, and their texts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Items(pub Vec<(String, String)>);

impl Items {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|item| item.0 == key).map(|item| item.1.as_str())
    }
}

/// A part of the page that has a key of its own.
pub trait Persistent {
    const KEY: &'static str;
    /// Stored as JSON.
    type Saved: Serialize + DeserializeOwned;

    /// Reads the keys of earlier versions.
    fn migrate(_items: &Items) -> Option<Self::Saved> {
        None
    }

    fn saved(&self) -> Self::Saved;
    /// Takes this window's own work, before anything is shown.
    fn restore(&mut self, saved: Self::Saved);
    /// Takes in another window's work, and changes nothing that is on screen.
    fn merge(&mut self, saved: Self::Saved);
}

#[derive(Default)]
pub struct Storage {
    /// What this window last wrote under each key.
    written: Items,
    refused: Vec<String>,
}

impl Storage {
    pub fn load<P: Persistent>(&mut self, part: &mut P, session: &Items, local: &Items) {
        let mut found = [session, local].into_iter().filter_map(read::<P>);
        found.next().into_iter().for_each(|own| part.restore(own));
        found.for_each(|shared| part.merge(shared));
    }

    pub fn save<P: Persistent>(&mut self, part: &mut P, local: &Items, context: &mut Context) {
        let (mut text, written) = (write(part), self.written.get(P::KEY));
        if written == Some(&text) && self.refused.iter().all(|key| key != P::KEY) {
            return;
        }
        if let Some(shared) = (local.get(P::KEY) != written).then(|| read::<P>(local)).flatten() {
            part.merge(shared);
            text = write(part);
        }
        self.written.0.retain(|item| item.0 != P::KEY);
        self.written.0.push((P::KEY.into(), text.clone()));
        context.emit(Effect::Store { key: P::KEY, text });
    }

    pub fn record(&mut self, key: String, is_kept: bool) {
        self.refused.retain(|other| *other != key);
        self.refused.extend((!is_kept).then_some(key));
    }

    pub fn is_failing(&self) -> bool {
        !self.refused.is_empty()
    }
}

fn read<P: Persistent>(items: &Items) -> Option<P::Saved> {
    items.get(P::KEY).and_then(|text| serde_json::from_str(text).ok()).or_else(|| P::migrate(items))
}

fn write<P: Persistent>(part: &P) -> String {
    serde_json::to_string(&part.saved()).expect("what is saved has only strings as keys")
}
