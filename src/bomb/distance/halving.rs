//! The choice of a jump while many windows are left.
//!
//! Every direction has a jump that halves them, so there is room to ask for more: that the halves
//! be round, and that the jumps which will halve them in turn lie inside the building.

use std::f64::consts::PI;

use super::aim::{self, Aim, STRAIGHT};
use super::moments::Moments;
use super::shortlist::Shortlist;
use crate::bomb::rows::Rows;
use crate::{Point, Size};

// All four are in jumps. They were fitted by surveys, for the worst case first.
const THIN_WEIGHT: f64 = 0.1;
const HIDDEN_WEIGHT: f64 = 0.75;
/// A straight cut this near to a perfect halving is taken: straight edges make for long `SAME` lines later.
const GOOD_ENOUGH: f64 = 0.2;
/// A direction whose two sides are on average this far behind the best jump is dropped.
const HOPELESS: f64 = 0.1;

/// How many times a cut is moved towards an even split.
const SLIDES: usize = 3;

/// The jumps from `at` whose hardest outcome is easiest. There is at least one, and each rules out a window.
pub fn best_jumps(size: Size, rows: &Rows, at: Point) -> Shortlist {
    let mut halving = Halving { size, rows, at, whole: Moments::of(rows), best: Shortlist::new() };
    // Where the walls forbid every cut, a landing among the windows prepares the next one.
    if let Some(middle) = rows.middle() {
        halving.weigh(middle);
    }
    for direction in STRAIGHT {
        let aim = Aim { size, from: at, direction };
        let length = halving.slide(aim);
        // A step more or less decides whether the cut meets a line of windows, and which.
        halving.weigh(aim.jump(length - 1.0));
        halving.weigh(aim.jump(length + 1.0));
    }
    if halving.best.lowest() > libm::log2(rows.count() as f64 / 2.0) + GOOD_ENOUGH {
        for direction in aim::oblique() {
            halving.slide(Aim { size, from: at, direction });
        }
    }
    halving.best
}

struct Halving<'a> {
    size: Size,
    rows: &'a Rows,
    at: Point,
    whole: Moments,
    best: Shortlist,
}

impl Halving<'_> {
    /// Slides a cut from the centre until its sides are equally hard, and gives that jump's length.
    fn slide(&mut self, aim: Aim) -> f64 {
        let (dx, dy) = aim.direction;
        // Lengthening a jump by this much shifts about one jump of difficulty between its sides.
        let stride = self.whole.spread(aim.direction) / (dx * dx + dy * dy);
        let mut length = aim.through(self.whole.centre());
        let mut last_tried = self.at;
        for _ in 0..SLIDES {
            let to = aim.jump(length);
            if to == last_tried {
                break;
            }
            last_tried = to;
            let [colder, warmer, _] = self.weigh(to);
            if (colder + warmer) / 2.0 > self.best.lowest() + HOPELESS {
                break;
            }
            length += (warmer - colder).clamp(-1.0, 1.0) * stride.copysign(length);
        }
        length
    }

    /// Considers a jump, and gives the difficulty of each side.
    fn weigh(&mut self, to: Point) -> [f64; 3] {
        let parts = Moments::of_parts(self.rows, self.at, to);
        let [colder, warmer, same] = parts.each_ref().map(|part| difficulty(part, self.size, to));
        if parts.iter().all(|part| part.count < self.whole.count) {
            self.best.offer(colder.max(warmer).max(same), to);
        }
        [colder, warmer, same]
    }
}

/// About how many jumps the windows of `part` need, from `at`.
fn difficulty(part: &Moments, size: Size, at: Point) -> f64 {
    if part.count == 0 {
        return 0.0;
    }
    // The even cuts come from jumps on the circle through `at` about the centre. Each wall hides an arc.
    let (x, y) = part.centre();
    let (dx, dy) = (x - f64::from(at.x), y - f64::from(at.y));
    let radius = (dx * dx + dy * dy).sqrt();
    let walls = [x, y, f64::from(size.width - 1) - x, f64::from(size.height - 1) - y];
    let hidden: f64 =
        walls.iter().filter(|&&wall| wall < radius).map(|wall| libm::acos(wall / radius) / PI).sum();
    libm::log2(part.count as f64)
        + THIN_WEIGHT * libm::log2(part.thinness())
        + HIDDEN_WEIGHT * hidden * hidden
}
