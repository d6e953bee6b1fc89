//! The strategies for direction hints. Each keeps four edges and jumps midway between them; they
//! differ only in how a hint moves the edges.

use super::Hint;
use crate::grid::Rect;
use crate::{Point, Size};

/// Moves the edges for a hint that was heard at a window.
type Rule = fn(&mut Rect, Point, Hint);

#[derive(Clone, Copy, Debug)]
pub struct Edges {
    pub rect: Rect,
    rule: Rule,
}

impl Edges {
    pub fn bisect(size: Size) -> Self {
        Self { rect: Rect::covering(size), rule: bisect }
    }

    pub fn fence(size: Size) -> Self {
        Self {
            rect: Rect { left: 0, top: 0, right: size.width as i32, bottom: size.height as i32 },
            rule: fence,
        }
    }

    pub fn slip(size: Size) -> Self {
        Self { rect: Rect::covering(size), rule: slip }
    }

    #[cfg(test)]
    pub fn with_rule(size: Size, rule: Rule) -> Self {
        Self { rect: Rect::covering(size), rule }
    }

    pub fn jump(&mut self, at: Point, hint: Hint) -> Point {
        (self.rule)(&mut self.rect, at, hint);
        self.rect.centre()
    }
}

pub fn bisect(rect: &mut Rect, at: Point, hint: Hint) {
    let narrow = |low: &mut i32, high: &mut i32, at: i32, sign: i32| match sign {
        -1 => *high = at - 1,
        1 => *low = at + 1,
        _ => {
            *low = at;
            *high = at;
        }
    };
    let (x_sign, y_sign) = hint.signs().unwrap_or_default();
    narrow(&mut rect.left, &mut rect.right, at.x, x_sign);
    narrow(&mut rect.top, &mut rect.bottom, at.y, y_sign);
}

fn fence(rect: &mut Rect, at: Point, hint: Hint) {
    let narrow = |low: &mut i32, high: &mut i32, at: i32, sign: i32| match sign {
        -1 => *high = at,
        1 => *low = at,
        _ => {}
    };
    let (x_sign, y_sign) = hint.signs().unwrap_or_default();
    narrow(&mut rect.left, &mut rect.right, at.x, x_sign);
    narrow(&mut rect.top, &mut rect.bottom, at.y, y_sign);
}

fn slip(rect: &mut Rect, at: Point, hint: Hint) {
    let top = rect.top;
    bisect(rect, at, hint);
    if hint == Hint::Left {
        rect.left = at.x;
        rect.top = top;
    }
}
