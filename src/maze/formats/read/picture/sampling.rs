//! From a tile for each pixel to a tile for each post, wall and room.
//!
//! Along each axis, the pitch is the widest at which every edge of the ink is the edge of a wall,
//! give or take a few pixels. Each tile is then probed well inside its edges, where it must be all
//! wall or all floor. So any scale is read, and a picture of something else is refused.

use std::ops::Range;

use crate::maze::formats::read::parse::tiles::{Edge, Origin, Pitch, TileGrid};
use crate::maze::formats::{MAX_PNG_SCALE, Role, png_wall_spread};

/// The walls along one axis, in pixels.
#[derive(Clone, Copy)]
struct PixelAxis {
    length: usize,
    thickness: f64,
    /// The steps from the first wall to the last.
    steps: usize,
}

/// A tile's pixels along one axis.
struct Band {
    whole: Range<usize>,
    probe: Range<usize>,
}

impl PixelAxis {
    fn span(self) -> f64 {
        self.length as f64 - self.thickness
    }

    fn pitch(self) -> f64 {
        self.span() / self.steps as f64
    }

    /// How far an edge may be from its place, through rounding, smoothing or the cap of a line.
    fn slack(self) -> f64 {
        let rounding = if self.pitch() >= 5.0 { 1.001 } else { 0.001 };
        (self.pitch() / 5.0).min(self.thickness + 1.0).max(rounding)
    }

    fn fits(self, edges: &[Edge]) -> bool {
        let is_near = |at: f64| (at - (at / self.pitch()).round() * self.pitch()).abs() <= self.slack();
        edges.iter().zip(0..).all(|(&edge, at)| {
            (!edge.begins || is_near(at.into())) && (!edge.ends || is_near(f64::from(at) - self.thickness))
        })
    }

    /// Whether a wall fills its step, as in a tile map, and leaves no place for a room.
    fn is_tiled(self) -> bool {
        self.thickness > 0.75 * self.pitch()
    }

    fn bands(self) -> Vec<Band> {
        let (pitch, slack) = (self.pitch(), self.slack());
        let wall = if self.is_tiled() { pitch } else { self.thickness };
        let band = |start: f64, width: f64, reach: f64| {
            let pixel = |at: f64| (at as usize).min(self.length - 1);
            let (middle, reach) = (start + width / 2.0, reach.max(0.0));
            Band {
                whole: pixel(start + 0.5)..pixel(start + width - 0.5) + 1,
                probe: pixel(middle - reach)..pixel(middle + reach) + 1,
            }
        };
        let starts = (0..).map(|step| f64::from(step) * pitch);
        if self.is_tiled() {
            let count = (self.length as f64 / pitch).round() as usize;
            return starts.take(count).map(|start| band(start, pitch, pitch / 2.0 - slack - 1.0)).collect();
        }
        // A thin wall is looked for as far as it may be off.
        let both = |start| {
            let room = pitch - wall;
            [band(start, wall, slack - wall / 2.0 + 0.49), band(start + wall, room, room / 2.0 - slack - 1.0)]
        };
        starts.flat_map(both).take(2 * self.steps + 1).collect()
    }
}

/// `pixels` has no margin. None if its ink is on no grid.
pub fn sample(pixels: &TileGrid) -> Option<TileGrid> {
    let thickness = commonest_run(pixels, Role::Wall)? as f64;
    let edges = pixels.edges();
    let [across, down] = edges.each_ref().map(|edges| {
        let axes = (1..edges.len()).map(|steps| PixelAxis { length: edges.len() - 1, thickness, steps });
        axes.take_while(|axis| axis.pitch() >= 1.0).find(|axis| axis.fits(edges))
    });
    let mut axes = [across?, down?];
    // Few walls may not show the pitch, so their rooms are taken to be square.
    if axes.iter().any(|axis| axis.steps < 4) {
        let pitch = axes[0].pitch().min(axes[1].pitch());
        axes = axes.map(|axis| PixelAxis { steps: (axis.span() / pitch).round() as usize, ..axis });
    }
    if axes[0].is_tiled() != axes[1].is_tiled()
        || !axes.iter().zip(&edges).all(|(axis, edges)| axis.fits(edges))
    {
        return None;
    }
    let [columns, rows] = axes.map(PixelAxis::bands);
    let tiles = rows.iter().flat_map(|row| columns.iter().map(move |column| tile(pixels, column, row)));
    let mut grid =
        TileGrid { width: columns.len(), height: rows.len(), tiles: tiles.collect::<Option<_>>()? };
    if 2.5 * thickness < axes[0].pitch() {
        // Lines are drawn without the posts that no wall meets.
        for post in grid.tiles.chunks_mut(grid.width).step_by(2).flat_map(|row| row.iter_mut().step_by(2)) {
            *post = Role::Wall;
        }
        return Some(grid).filter(|grid| grid.is_lattice(Origin::OuterWall));
    }
    // Any drawing is a tile map of its pixels, but few have corridors.
    let is_narrow = |tile| commonest_run(&grid, tile).is_some_and(|run| run <= 2);
    let is_maze = grid.floor() > 0
        && (grid.lattice_origin().is_some()
            || (is_narrow(Role::Wall) && is_narrow(Role::Floor) && grid.is_connected(90)));
    is_maze.then_some(grid)
}

/// The lattice of a picture that we drew. Its walls are at a scale that is known to the pixel, which
/// tells them from solid rooms however many those are.
pub fn sample_own(pixels: &TileGrid) -> Option<TileGrid> {
    let edges = pixels.edges();
    let at_scale = |scale: u32| {
        let wall = 2 * png_wall_spread(scale) as usize + 1;
        let period = 2 * scale as usize;
        let fits = |(at, edge): (usize, &Edge)| {
            (!edge.begins || at % period == 0) && (!edge.ends || at % period == wall)
        };
        if !edges.iter().all(|edges| edges.iter().enumerate().all(fits)) {
            return None;
        }
        let pitch = Pitch { wall, period };
        let grid = pixels.resampled(&pitch.stretches(pixels.width), &pitch.stretches(pixels.height));
        Some(grid).filter(|grid| grid.is_lattice(Origin::OuterWall))
    };
    (1..=MAX_PNG_SCALE).rev().find_map(at_scale)
}

/// None if ink lies in the probe without running through it.
fn tile(pixels: &TileGrid, column: &Band, row: &Band) -> Option<Role> {
    let (xs, ys) = (|| column.probe.clone(), || row.probe.clone());
    let inked_rows = ys().filter(|&y| xs().any(|x| pixels.is_wall(x, y))).count();
    if inked_rows == 0 {
        let whole = row.whole.clone().flat_map(|y| &pixels.tiles[y * pixels.width..][column.whole.clone()]);
        return whole.copied().chain([Role::Floor]).max();
    }
    let is_post = xs().len() > column.whole.len() && ys().len() > row.whole.len();
    let runs_through = inked_rows == ys().len() || xs().all(|x| ys().any(|y| pixels.is_wall(x, y)));
    (is_post || runs_through).then_some(Role::Wall)
}

/// The commonest length of the runs of `tile` along the rows, or along the columns if that is less.
pub fn commonest_run(grid: &TileGrid, tile: Role) -> Option<usize> {
    // How many runs there are of each length.
    let mut across = vec![0_usize; grid.width + 1];
    let mut down = vec![0; grid.height + 1];
    // For each column, the length of the run that reaches the current row.
    let mut open_runs = vec![0; grid.width];
    for row in grid.tiles.chunks(grid.width) {
        for run in row.split(|&other| other != tile) {
            across[run.len()] += 1;
        }
        for (run, &other) in open_runs.iter_mut().zip(row) {
            if other == tile {
                *run += 1;
            } else {
                down[*run] += 1;
                *run = 0;
            }
        }
    }
    for run in open_runs {
        down[run] += 1;
    }
    let commonest = |counts: Vec<usize>| {
        (1..counts.len()).rev().filter(|&run| counts[run] > 0).max_by_key(|&run| counts[run])
    };
    commonest(across).min(commonest(down))
}
