//! A building, with a search or a heat map on it.

mod building;
mod heat;
mod search;
mod sprites;

use super::Painter;
use crate::app::Stage;
use crate::app::bomb::BombTab;
use crate::link::Mode;

pub fn draw(painter: &Painter, tab: &BombTab, stage: Stage) {
    let board = tab.board(stage);
    let lit = board.search().filter(|_| tab.shows_possible());
    let searcher = board.searcher_place(tab.cursor());

    building::draw_background(painter);
    match (&board.heat, lit) {
        (Some(heat), _) => heat::draw(painter, heat),
        (None, Some((_, snapshot))) => search::draw_lights(painter, snapshot),
        (None, None) if board.setup.mode != Mode::Survey => building::light_all(painter),
        (None, None) => {}
    }
    building::draw_front(painter, board.heat.is_none());
    board.heat.iter().for_each(|heat| heat::draw_numbers(painter, heat));
    lit.into_iter().for_each(|(trace, snapshot)| search::draw_reasoning(painter, trace, snapshot));
    if let Some((trace, snapshot)) = board.search() {
        search::draw_trail(painter, trace, snapshot, searcher);
    }
    lit.into_iter().for_each(|(_, snapshot)| search::draw_thin_lights(painter, snapshot));
    building::draw_rulers(painter);
    building::draw_minimap(painter, searcher);
    // Before the searcher, whose hint its label must not hide.
    if let Some((_, window)) = tab.pointer.window.filter(|&(pointed, _)| pointed == stage) {
        if tab.pointer.is_dragging {
            sprites::searcher(painter, painter.middle(window));
        }
        sprites::pointer(painter, window, &board.describe(window));
    }
    match board.search() {
        Some((trace, snapshot)) => {
            if !board.setup.mode.is_played() || board.is_over() {
                search::draw_bomb(painter, trace, snapshot);
            }
            search::draw_searcher(painter, snapshot, searcher, board.flight(tab.cursor()));
        }
        None => sprites::searcher(painter, searcher),
    }
}
