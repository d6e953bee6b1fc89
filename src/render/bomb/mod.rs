//! A building, with a search or a heat map on it.

mod building;
mod guides;
mod heat;
mod search;
mod sprites;

use super::Painter;
use crate::app::Stage;
use crate::app::bomb::BombTab;
use crate::app::bomb::board::Board;
use crate::link::Mode;

pub fn draw(painter: &Painter, tab: &BombTab, stage: Stage) {
    let board = tab.board(stage);
    let searcher = board.searcher_place(tab.cursor());

    building::draw_background(painter);
    draw_windows(painter, board, tab.shows_possible());
    let mut lit = None;
    if let Some((trace, snapshot)) = board.search() {
        if tab.shows_possible() {
            search::draw_belief(painter, trace, snapshot);
            search::draw_thin_lights(painter, snapshot);
            search::draw_bisectors(painter, trace, snapshot);
            lit = snapshot.known.bounds();
        }
        search::draw_trail(painter, trace, snapshot, searcher);
    }
    guides::draw_rulers(painter);
    guides::draw_minimap(painter, searcher, lit);
    // The pointer is drawn before the searcher, so that its label does not hide the hint.
    if let Some((pointed, window)) = tab.pointer.window
        && pointed == stage
    {
        if tab.pointer.is_dragging {
            sprites::searcher(painter, painter.middle(window));
        }
        sprites::pointer(painter, window, &board.describe(window));
    }
    let Some((trace, snapshot)) = board.search() else { return sprites::searcher(painter, searcher) };
    if board.setup.mode.shows_bomb() || board.is_over() {
        search::draw_bomb(painter, trace, snapshot);
    }
    search::draw_searcher(painter, snapshot, searcher, board.flight(tab.cursor()));
}

/// The light or the colours behind the windows, and the wall between them.
fn draw_windows(painter: &Painter, board: &Board, shows_possible: bool) {
    if let Some(heat) = &board.heat {
        heat::draw(painter, heat);
        building::draw_grid(painter);
        heat::draw_numbers(painter, heat);
        return;
    }
    match board.search() {
        Some((_, snapshot)) if shows_possible => search::draw_lights(painter, snapshot),
        Some((trace, snapshot)) if snapshot.is_found() => search::light_window(painter, trace.bomb),
        // A survey is dark until its first colours come.
        _ if board.setup.mode == Mode::Survey => {}
        _ => building::light_all(painter),
    }
    building::draw_front(painter);
}
