//! Serde for what crosses to and from a worker, and has none of its own.

use serde::{Deserialize, Serialize};

use crate::Size;
use crate::maze::{Marks, Maze, Opening};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Maze")]
pub struct MazeFields {
    size: Size,
    #[serde(with = "serde_bytes")]
    rooms: Vec<u8>,
    entrance: Option<Opening>,
    exit: Option<Opening>,
    marks: Marks,
    solid: Vec<bool>,
}

/// A cache goes along if it is filled.
pub mod cache {
    use std::cell::OnceCell;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize, S: Serializer>(cell: &OnceCell<T>, out: S) -> Result<S::Ok, S::Error> {
        cell.get().serialize(out)
    }

    pub fn deserialize<'a, T: Deserialize<'a>, D: Deserializer<'a>>(
        from: D,
    ) -> Result<OnceCell<T>, D::Error> {
        Ok(Option::<T>::deserialize(from)?.map_or_else(OnceCell::new, OnceCell::from))
    }
}

/// A form goes by the name that the terminal has for it.
pub mod form_by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::maze::formats::Form;

    pub fn serialize<S: Serializer>(form: &Form, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(form.name())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Form, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
