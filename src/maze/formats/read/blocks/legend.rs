//! What the symbols of a grid stand for. No list could hold every choice that people make, so the
//! wall is the symbol that makes most sense as one, and all that is no wall is floor.

use crate::maze::formats::read::grid::TileGrid;
use crate::maze::formats::read::lattice::{MOST_LETTERS_WITH_MARKS, Tile};
use crate::maze::formats::read::lines::is_box;

/// Symbols that are walls by custom, the likeliest first.
const WALLS: &[u8] = b"#%1XxWw*@";

/// Symbols that are never the wall.
const FLOORS: &[u8] = b" ._";

/// Symbols that need no word when they are taken for floor.
const USUAL: &[u8] = b" .01+*xXoO@<>^vVsSeEgG";

/// The rows of a grid, padded with spaces.
pub struct Symbols {
    pub width: usize,
    pub cells: Vec<u8>,
}

/// The tile of each symbol.
pub struct Legend {
    pub tiles: [Tile; 256],
    pub wall: u8,
    /// The commonest symbol that is no wall.
    pub floor: u8,
}

impl Legend {
    /// Whether its wall is one by custom.
    pub fn is_usual(&self) -> bool {
        WALLS.contains(&self.wall) || b"-|".contains(&self.wall) || is_box(self.wall)
    }

    /// Whether `symbol` is floor only for want of a better idea.
    pub fn is_unknown(&self, symbol: u8) -> bool {
        self.tiles[usize::from(symbol)] == Tile::Floor && symbol != self.floor && !USUAL.contains(&symbol)
    }
}

type Counts = [usize; 256];

fn count<'a>(symbols: impl Iterator<Item = &'a u8>) -> Counts {
    let mut counts = [0; 256];
    symbols.for_each(|&symbol| counts[usize::from(symbol)] += 1);
    counts
}

impl Symbols {
    pub fn to_grid(&self, legend: &Legend) -> TileGrid {
        let tiles = self.cells.iter().map(|&symbol| legend.tiles[usize::from(symbol)]).collect();
        TileGrid { width: self.width, height: self.cells.len() / self.width, tiles }
    }

    /// The likeliest legend, or none if this is no grid of wall and floor.
    pub fn legend(&self) -> Option<Legend> {
        let (cells, width) = (&self.cells, self.width);
        let sides =
            cells[width..cells.len() - width].chunks(width).flat_map(|row| [&row[0], &row[width - 1]]);
        let on_border = count(cells[..width].iter().chain(&cells[cells.len() - width..]).chain(sides));
        let counts = count(cells.iter());
        let of = |symbol: u8| counts[usize::from(symbol)];
        let mut common: Vec<u8> = (0..=255).filter(|&symbol| of(symbol) > 0).collect();
        common.sort_by_key(|&symbol| std::cmp::Reverse(of(symbol)));

        let share = |symbols: &[u8]| 100 * symbols.iter().copied().map(of).sum::<usize>() / cells.len();
        let digits = || common.iter().copied().filter(u8::is_ascii_digit);
        // Where it is no lattice, a drawing in strokes is a map of them.
        if of(b'-') + of(b'|') > of(b'#') + digits().map(of).sum::<usize>() && of(b'-').min(of(b'|')) >= 4 {
            let mut legend = legend(b'-', &common, &counts, &on_border);
            b"|+".iter().for_each(|&stroke| legend.tiles[usize::from(stroke)] = Tile::Wall);
            return Some(legend);
        }
        let sure = b"#%X".iter().copied().chain((0x80..0x90).filter(|&symbol| is_box(symbol)));
        let mut sure = sure.filter(|&symbol| of(symbol) > 0).max_by_key(|&symbol| of(symbol));
        // A rare one may be an item, and one that another symbol surrounds may be the path.
        let is_surrounded = |symbol: u8| {
            let is_outer = |other: &u8| on_border[usize::from(*other)] > on_border[usize::from(symbol)];
            common.iter().take(2).filter(|other| !FLOORS.contains(other)).any(is_outer)
        };
        sure.take_if(|&mut symbol| !is_box(symbol) && (share(&[symbol]) < 15 || is_surrounded(symbol)));
        if let Some(wall) = sure {
            return Some(legend(wall, &common, &counts, &on_border));
        }
        // Games number the pieces of their walls, and strew the floor with dots.
        if digits().count() > 4 && share(&digits().collect::<Vec<_>>()) >= 25 && share(b".") >= 10 {
            let is_wall = |symbol: u8| symbol.is_ascii_digit() || symbol == b'X';
            let tiles = std::array::from_fn(|it| if is_wall(it as u8) { Tile::Wall } else { Tile::Floor });
            return Some(Legend { tiles, wall: digits().next()?, floor: b'.' });
        }
        // Two symbols fill most of a maze, or three if one of them frames it.
        let is_frame = |&symbol: &u8| of(symbol) == on_border[usize::from(symbol)] && of(symbol) > 2 * width;
        let main = &common[..common.len().min(2 + usize::from(common.iter().any(is_frame)))];
        // Zeros or dashes that fill a grid are an open field, unless all the rest is one track.
        let is_field = b"0-".contains(&common[0])
            && share(&common[..1]) >= 80
            && !self.to_grid(&legend(common[0], &common, &counts, &on_border)).is_connected(100);
        let candidates = common.iter().take(3).filter(|&&symbol| {
            let is_floor = FLOORS.contains(&symbol) || (is_field && symbol == common[0]);
            !is_floor
                && of(symbol) >= 4
                && cells.chunks(width).filter(|row| row.contains(&symbol)).nth(1).is_some()
                && (share(&[symbol]) >= 15 || WALLS.contains(&symbol) || is_field)
        });
        let mut legends: Vec<Legend> =
            candidates.map(|&wall| legend(wall, &common, &counts, &on_border)).collect();
        if share(main) < 67 || common.len() < 2 {
            return None;
        }
        if legends.len() < 2 {
            return legends.pop();
        }
        let rank = |legend: &Legend| WALLS.iter().rev().position(|&wall| wall == legend.wall);
        let customary = legends.iter().map(rank).max().flatten();
        legends.into_iter().max_by_key(|legend| {
            let (grid, border) = (self.to_grid(legend), on_border.iter().sum::<usize>());
            let gaps = grid.border_floor().count();
            // The floor of a lattice without a border passes for the walls of one with many gaps.
            if grid.is_lattice(0) && (rank(legend) == customary || gaps == 0 || grid.is_connected(90)) {
                return ([true; 9], rank(legend));
            }
            let is_wall = |symbol: &u8| legend.tiles[usize::from(*symbol)] == Tile::Wall;
            // A frame around an empty hall is connected too, but leaves the maze in it unexplained.
            let is_main = main.iter().filter(|symbol| !is_wall(symbol)).count() == 1;
            // Only among digits does either choice come naturally.
            let is_natural = legend.wall.is_ascii_digit() || legend.is_usual() || gaps <= 2;
            let is_walled = gaps <= 2
                && 2 * on_border[usize::from(legend.wall)] > border
                && rank(legend).is_some_and(|rank| Some(rank) == customary);
            let place = |mark| grid.tiles.iter().position(|&tile| tile == mark);
            let is_solved =
                place(Tile::Start).zip(place(Tile::Goal)).is_some_and(|(from, to)| grid.joins(from, to));
            let signs = [
                false,
                is_main,
                is_natural,
                is_solved,
                is_walled || grid.is_connected(90),
                4 * gaps <= border,
                // Without marks, the way is often from corner to corner.
                grid.joins(0, cells.len() - 1),
                grid.is_connected(75),
                main.contains(&legend.wall),
            ];
            (signs, rank(legend))
        })
    }
}

fn legend(wall: u8, common: &[u8], counts: &Counts, on_border: &Counts) -> Legend {
    let inside = |symbol: u8| counts[usize::from(symbol)] - on_border[usize::from(symbol)];
    let others = common.iter().rev().copied().filter(|&symbol| {
        let least = if b"SEG".contains(&symbol) { counts[usize::from(wall)] / 2 + 8 } else { 1 };
        symbol != wall && !is_box(symbol) && counts[usize::from(symbol)] > least
    });
    let floor = others.max_by_key(|&symbol| inside(symbol)).unwrap_or(b' ');

    // Other symbols are wall too if they make sides of the border, and together close it.
    let border: usize = on_border.iter().sum();
    let is_second = |symbol: u8| {
        symbol != floor && !b" .0SEG".contains(&symbol) && on_border[usize::from(symbol)] > 2.max(border / 8)
    };
    let closed: usize =
        (0..=255).filter(|&it| it == wall || is_second(it)).map(|it| on_border[usize::from(it)]).sum();
    let is_closed = 10 * closed >= 9 * border;
    let is_wall = |symbol: u8| symbol == wall || is_box(symbol) || (is_closed && is_second(symbol));
    let mut tiles =
        std::array::from_fn(|symbol| if is_wall(symbol as u8) { Tile::Wall } else { Tile::Floor });

    let number =
        |symbol: u8| if is_wall(symbol) || symbol == floor { 0 } else { counts[usize::from(symbol)] };
    let letters = (b'a'..=b'z').filter(|&it| number(it) + number(it.to_ascii_uppercase()) > 0).count();
    let has = |symbols: &[u8]| symbols.iter().any(|&symbol| number(symbol) > 0);
    let [starts, goals]: [&[u8]; 2] = match () {
        // Keys and doors, not marks.
        () if letters > MOST_LETTERS_WITH_MARKS => [b"", b""],
        // Pacman, whose G is a ghost.
        () if wall == b'%' && has(b"P") => [b"P", if number(b'.') == 1 { b"." } else { b"" }],
        () if has(b"Ss") && has(b"EeGg") => [b"Ss", b"EeGg"],
        () if has(b"Ss") => [b"Ss", if number(b'T') == 1 && !has(b"Ff") { b"T" } else { b"Ff" }],
        () if number(b'A') == 1 && number(b'B') == 1 => [b"A", b"B"],
        () => [if number(b'P') + number(b'p') == 1 { b"Pp" } else { b"" }, b"EeGg"],
    };
    for (symbols, tile) in [(starts, Tile::Start), (goals, Tile::Goal)] {
        let is_free = |&&symbol: &&u8| number(symbol) > 0;
        symbols.iter().filter(is_free).for_each(|&symbol| tiles[usize::from(symbol)] = tile);
    }
    Legend { tiles, wall, floor }
}
