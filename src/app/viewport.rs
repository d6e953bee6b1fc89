//! The part of a grid that a canvas shows: pan, zoom and fit. Screen lengths are in CSS pixels.

use crate::grid::Rect;
use crate::{Direction, Point, Size};

const MARGIN: f64 = 38.0;
const LARGEST_FIT: f64 = 76.0;
const LARGEST_ZOOM: f64 = 160.0;
/// A grid is stretched to stay at least this thick, so that 1×1,000,000 is still there to see.
const THINNEST: f64 = 44.0;
/// iOS refuses a larger canvas.
const LARGEST_CANVAS: f64 = 4096.0;

/// A part of the grid, in cells: left, top, right, bottom.
pub type Area = [f64; 4];

pub fn area_of(rect: Rect) -> Area {
    [rect.left, rect.top, rect.right + 1, rect.bottom + 1].map(f64::from)
}

pub fn between<const N: usize>(from: [f64; N], to: [f64; N], share: f64) -> [f64; N] {
    std::array::from_fn(|index| from[index] + (to[index] - from[index]) * share)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    pub world: Size,
    centre: [f64; 2],
    zoom: f64,
    /// The least width and height of a cell in a [stretched](Self::frame_stretched) view, and otherwise 0.
    stretched: [f64; 2],
    /// Makes every cell the same whole number of device pixels, which keeps thin lines free of moiré.
    is_crisp: bool,
    is_fitted: bool,
}

impl Viewport {
    pub fn new(is_crisp: bool) -> Self {
        let world = Size::new(1, 1);
        Self {
            width: 1.0,
            height: 1.0,
            ratio: 1.0,
            world,
            centre: [0.5; 2],
            zoom: 1.0,
            stretched: [0.0; 2],
            is_crisp,
            is_fitted: true,
        }
    }

    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) {
        (self.width, self.height, self.ratio) =
            (width, height, ratio.min(LARGEST_CANVAS / width.max(height)));
        if self.is_fitted {
            self.fit();
        }
    }

    pub fn fit(&mut self) {
        self.frame(self.whole());
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        let (scale, [.., width, height]) = (self.scale(), self.whole());
        self.centre = [
            (self.centre[0] - dx / scale[0]).clamp(0.0, width),
            (self.centre[1] - dy / scale[1]).clamp(0.0, height),
        ];
        self.is_fitted = false;
    }

    /// Zooms about a point of the screen, which stays where it is; or else about the middle.
    pub fn zoom(&mut self, factor: f64, at: Option<[f64; 2]>) {
        let at = at.unwrap_or([self.width / 2.0, self.height / 2.0]);
        let anchor = self.to_grid(at);
        self.zoom = (self.zoom * factor).min(LARGEST_ZOOM).max(self.zoom_for(self.whole()) / 2.0);
        // A stretched view gets square cells again as the user zooms in, or out past the whole grid.
        self.stretched = self.stretched.map(|side| side * factor.min(1.0));
        let moved = self.to_screen(anchor);
        self.pan(at[0] - moved[0], at[1] - moved[1]);
    }

    /// Looks where `other` looks.
    pub fn mirror(&mut self, other: &Self) {
        self.centre = other.centre;
        self.zoom = other.zoom;
        self.stretched = other.stretched;
        self.is_fitted = other.is_fitted;
    }

    /// The cell under a point of the screen, if there is one.
    pub fn cell_at(&self, at: [f64; 2]) -> Option<Point> {
        let [x, y] = self.to_grid(at).map(|along| along.floor() as i32);
        Some(Point::new(x, y)).filter(|&cell| self.world.contains(cell))
    }

    /// The cell that an arrow key leads to, brought into view. A stride is a tenth of the view.
    pub fn step(&mut self, from: Point, arrow: Direction, is_stride: bool) -> Point {
        let (Size { width, height }, Point { x: dx, y: dy }) =
            (self.visible().size(), Point::default().step(arrow));
        let length = |visible: u32| if is_stride { (visible as i32 / 10).max(5) } else { 1 };
        let to = Point::new(
            (from.x + dx * length(width)).clamp(0, self.world.width as i32 - 1),
            (from.y + dy * length(height)).clamp(0, self.world.height as i32 - 1),
        );
        self.reveal(to);
        to
    }

    /// Shows a grid of `size`: all of it, unless the user has been looking closer at one like it.
    pub fn show(&mut self, size: Size) {
        let change = |a: u32, b: u32| a.abs_diff(b);
        let is_alike = change(size.width, self.world.width) + change(size.height, self.world.height) <= 1;
        let must_fit = size != self.world && (self.is_fitted || !is_alike);
        self.world = size;
        if must_fit {
            self.fit();
        }
    }

    pub fn frame(&mut self, area: Area) {
        self.centre = [(area[0] + area[2]) / 2.0, (area[1] + area[3]) / 2.0];
        self.zoom = self.zoom_for(area);
        self.stretched = [0.0; 2];
        self.is_fitted = area == self.whole();
    }

    /// Frames `area` with cells that need not be square. See [`Self::scale_for`].
    pub fn frame_stretched(&mut self, area: Area, stretch: f64) {
        self.frame(area);
        if stretch > 0.0 {
            self.stretched = self.scale_for(area, stretch);
        }
    }

    /// A cell's width and height with `area` in view. With a `stretch` of 0 they are equal, and with 1 the
    /// area fills the view both ways.
    pub fn scale_for(&self, area: Area, stretch: f64) -> [f64; 2] {
        let zoom = self.zoom_for(area);
        self.filling_scale(area).map(|side| zoom * (side / zoom).powf(stretch))
    }

    fn filling_scale(&self, area: Area) -> [f64; 2] {
        let room = [self.width, self.height].map(|length| (length - 2.0 * MARGIN).max(length * 0.8).max(1.0));
        [0, 1].map(|axis| (room[axis] / (area[axis + 2] - area[axis])).min(LARGEST_FIT))
    }

    /// Pans as little as it takes to bring `cell` into view.
    pub fn reveal(&mut self, cell: Point) {
        let [x, y] = self.middle(cell);
        let shift = |at: f64, length: f64| at.min(length - MARGIN / 2.0).max(MARGIN / 2.0) - at;
        let (dx, dy) = (shift(x, self.width), shift(y, self.height));
        if dx != 0.0 || dy != 0.0 {
            self.pan(dx, dy);
        }
    }

    pub fn whole(&self) -> Area {
        area_of(Rect::covering(self.world))
    }

    /// The size of a cell if `area` were to fill the view.
    pub fn zoom_for(&self, area: Area) -> f64 {
        let [width, height] = self.filling_scale(area);
        width.min(height)
    }

    /// A cell's width and height.
    pub fn scale(&self) -> [f64; 2] {
        if let Some(cell) = self.crisp_cell() {
            return [f64::from(cell) / self.ratio; 2];
        }
        let cells = [self.world.width, self.world.height].map(f64::from);
        [0, 1].map(|axis| self.zoom.max(self.stretched[axis]).max(THINNEST / cells[axis]))
    }

    /// A cell's side in device pixels, if it is crisp and has room for a wall and a floor.
    pub fn crisp_cell(&self) -> Option<i32> {
        Some((self.zoom * self.ratio) as i32).filter(|&cell| self.is_crisp && cell >= 2)
    }

    /// The smaller of a cell's width and height.
    pub fn cell(&self) -> f64 {
        self.scale()[0].min(self.scale()[1])
    }

    /// Where the grid's top left corner is: always on a device pixel.
    pub fn origin(&self) -> [f64; 2] {
        let (scale, screen) = (self.scale(), [self.width, self.height]);
        [0, 1].map(|axis| {
            ((screen[axis] / 2.0 - self.centre[axis] * scale[axis]) * self.ratio).round() / self.ratio
        })
    }

    pub fn to_screen(&self, place: [f64; 2]) -> [f64; 2] {
        let (origin, scale) = (self.origin(), self.scale());
        [0, 1].map(|axis| origin[axis] + place[axis] * scale[axis])
    }

    pub fn to_grid(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (origin, scale) = (self.origin(), self.scale());
        [(x - origin[0]) / scale[0], (y - origin[1]) / scale[1]]
    }

    /// Where the middle of `cell` is on the screen.
    pub fn middle(&self, cell: Point) -> [f64; 2] {
        self.to_screen([f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5])
    }

    /// Where `area` is on the screen, no thinner than `least`.
    pub fn outline(&self, area: Area, least: f64) -> Area {
        let ([left, top], [right, bottom]) =
            (self.to_screen([area[0], area[1]]), self.to_screen([area[2], area[3]]));
        let (dx, dy) = ((least - (right - left)).max(0.0) / 2.0, (least - (bottom - top)).max(0.0) / 2.0);
        [left - dx, top - dy, right + dx, bottom + dy]
    }

    /// The cells that are at least partly in view.
    pub fn visible(&self) -> Rect {
        let [left, top] = self.to_grid([0.0, 0.0]).map(|along| along.floor() as i32);
        let [right, bottom] = self.to_grid([self.width, self.height]).map(|along| along.floor() as i32);
        Rect { left, top, right, bottom }.intersection(Rect::covering(self.world))
    }
}
