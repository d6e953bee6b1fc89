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

    building::draw_shell(painter);
    match (&board.heat, lit) {
        (Some(heat), _) => heat::draw(painter, heat),
        (None, Some((_, moment))) => search::draw_lights(painter, moment),
        (None, None) if board.setup.mode != Mode::Survey => building::light_all(painter),
        (None, None) => {}
    }
    building::draw_front(painter, board.heat.is_none());
    board.heat.iter().for_each(|heat| heat::draw_numbers(painter, heat));
    lit.into_iter().for_each(|(trace, moment)| search::draw_reasoning(painter, trace, moment));
    building::draw_rulers(painter);
    building::draw_minimap(painter, searcher);
    match board.search() {
        Some((trace, moment)) => {
            search::draw_trail(painter, trace, moment, searcher);
            lit.into_iter().for_each(|(_, moment)| search::draw_thin_lights(painter, moment));
            if !board.setup.mode.is_played() || board.is_over() {
                search::draw_bomb(painter, trace, moment);
            }
            search::draw_searcher(painter, moment, searcher, board.flight(tab.cursor()));
        }
        None => sprites::searcher(painter, searcher),
    }
    if let Some((_, window)) = tab.pointer.window.filter(|&(pointed, _)| pointed == stage) {
        if tab.pointer.is_dragging {
            sprites::searcher(painter, painter.middle(window));
        }
        sprites::pointer(painter, window, &board.describe(window));
    }
}
