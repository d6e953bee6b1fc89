//! A scene as flat arrays, to go from the worker that built it to the page that draws it.
//!
//! Everything slow is worked out before packing, so the page only copies bytes.

use js_sys::{Array, Int32Array, Uint8Array, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::overview::Overview;
use super::report::Report;
use super::route::{Leg, Route};
use super::scene::MazeScene;
use super::sheet::Sheet;
use crate::grid::Rect;
use crate::maze::{Marks, Maze, Opening, Pose};
use crate::{Direction, Point, Size};

const ABSENT: i32 = i32::MIN;

#[wasm_bindgen]
impl MazeScene {
    /// With `walls_only`, just enough for `write`.
    #[wasm_bindgen(unchecked_return_type = "(Uint8Array | Int32Array | Uint32Array)[]")]
    pub fn pack(&self, walls_only: bool) -> Array {
        let Sheet { maze, unknown, flaws, answer, walks, fault_room, .. } = &self.sheet;
        let point = |point: Option<Point>| point.map_or([ABSENT; 3], |Point { x, y }| [x, y, 0]);
        let opening =
            |it: Option<Opening>| it.map_or([ABSENT; 3], |it| [it.room.x, it.room.y, it.side as i32]);
        let header = [
            [maze.size.width as i32, maze.size.height as i32, 0],
            opening(maze.entrance),
            opening(maze.exit),
            point(*fault_room),
            point(maze.marks.start),
            point(maze.marks.goals.first().copied()),
        ];
        let parts = Array::of1(&Int32Array::from(header.as_flattened()));
        let add_bytes = |bytes: &[u8]| _ = parts.push(&Uint8Array::from(bytes));
        [&maze.rooms, unknown, flaws, answer].into_iter().for_each(|bytes| add_bytes(bytes));
        if walls_only {
            return parts;
        }
        for route in [&walks[0], &walks[1], self.sheet.path()] {
            let legs = route.legs.iter().flat_map(
                |&Leg { first, pose, bounds: Rect { left, top, right, bottom } }| {
                    [first as i32, pose.at.x, pose.at.y, pose.facing as i32, left, top, right, bottom]
                },
            );
            add_bytes(route.letters.as_bytes());
            parts.push(&Int32Array::from(&legs.chain([route.sound as i32]).collect::<Vec<_>>()[..]));
        }
        add_bytes(&self.sheet.overview().tones);
        parts.push(&Uint32Array::from(&self.sheet.overview().reached[..]));
        parts
    }

    pub fn unpack(parts: &Array, report: Ts<Report>) -> MazeScene {
        let bytes = |index: u32| parts.get(index).unchecked_into::<Uint8Array>().to_vec();
        let numbers = |index: u32| parts.get(index).unchecked_into::<Int32Array>().to_vec();
        let header = numbers(0);
        let pose = |row: usize| {
            let [x, y, side] = header.as_chunks().0[row];
            (x != ABSENT).then(|| Pose { at: Point::new(x, y), facing: Direction::ALL[side as usize] })
        };
        let point = |row| pose(row).map(|pose| pose.at);
        let opening = |row| pose(row).map(|pose| Opening { room: pose.at, side: pose.facing });
        let route = |index: u32| {
            let numbers = numbers(index + 1);
            let (legs, sound) = numbers.as_chunks();
            let leg = |&[first, x, y, facing, left, top, right, bottom]: &[i32; 8]| Leg {
                first: first as usize,
                pose: Pose { at: Point::new(x, y), facing: Direction::ALL[facing as usize] },
                bounds: Rect { left, top, right, bottom },
            };
            let letters = String::from_utf8(bytes(index)).unwrap_or_default();
            Route { letters, sound: sound[0] as usize, legs: legs.iter().map(leg).collect() }
        };

        let size = Size::new(header[0] as u32, header[1] as u32);
        let marks = Marks { start: point(4), goals: point(5).into_iter().collect() };
        let maze = Maze { entrance: opening(1), exit: opening(2), marks, ..Maze::from_rooms(size, bytes(1)) };
        let mut sheet = Sheet {
            unknown: bytes(2),
            flaws: bytes(3),
            answer: bytes(4),
            fault_room: point(3),
            ..Sheet::bare(maze)
        };
        if parts.length() > 5 {
            let reached = parts.get(12).unchecked_into::<Uint32Array>().to_vec();
            (sheet.walks, sheet.path) = ([route(5), route(7)], route(9).into());
            sheet.overview = Overview { tones: bytes(11), reached }.into();
        }
        Self::new(sheet, report)
    }
}
