//! The app as a figure: what it says, and when it moves.

use super::browser::{Browser, BrowserWindow};
use crate::app::event::{Event, Stage};
use crate::app::figure::{FigureRequest, FigureView};
use crate::app::playback::TransportEvent;

const CAPTION: &str = "The lesson's own words.";
const WATCH: &str = "#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&strategy=bisect&v=1";

fn in_lesson(link: &str) -> FigureRequest {
    FigureRequest { link: link.into(), caption: Some(CAPTION.into()), ..FigureRequest::default() }
}

fn open(request: FigureRequest) -> BrowserWindow {
    let mut window = Browser::default().open("");
    window.send(Event::ShowFigure(request));
    window
}

impl BrowserWindow {
    fn figure(&self) -> FigureView {
        self.view().figure.unwrap()
    }

    fn press_on_figure(&mut self, label: &str) {
        let action = self.figure().actions.into_iter().find(|action| action.label == label);
        self.send(action.unwrap().event);
    }
}

#[test]
fn an_untouched_survey_plays_its_worst_and_its_caption_waits_for_the_way_back() {
    let mut window = open(in_lesson("#bomb?size=16x1&start=0,0&limit=9&mode=survey&v=1"));
    assert_eq!(window.figure().sentence, "With 15 windows to search, bisect takes at most 4 jumps.");
    window.press_on_figure("Play the worst");
    assert!(window.view().transport.is_playing);
    assert_ne!(window.figure().prompt, CAPTION);
    window.press_on_figure("Back to every bomb");
    assert_eq!(window.figure().prompt, CAPTION);
}

#[test]
fn reset_always_gives_the_figure_as_it_was_at_first() {
    let maze = "#maze?first=WWW&second=WWLWLWRRWRWLW&v=1";
    let uses: [fn(&mut BrowserWindow); 3] = [
        |_| {},
        |window| window.send(Event::Transport(TransportEvent::Seek(2))),
        |window| window.drag(Stage::Bomb, &[window.place_of(3, 3)]),
    ];
    for (link, uses) in [(WATCH, &uses[..]), (maze, &uses[..2])] {
        for use_it in uses {
            let mut window = open(in_lesson(link));
            let first = (window.figure(), window.view().transport);
            use_it(&mut window);
            window.send(Event::ShowFigure(in_lesson(link)));
            assert_eq!((window.figure(), window.view().transport), first);
        }
    }
}

#[test]
fn a_notice_hides_no_status_and_goes_with_the_next_step() {
    let mut window = open(in_lesson(WATCH));
    window.drag(Stage::Bomb, &[window.place_of(1, 1)]);
    let sentence = window.figure().sentence;
    assert!(sentence.contains("the searcher starts there") && sentence.contains("Hint DR"), "{sentence}");
    window.send(Event::Transport(TransportEvent::StepForward));
    assert_eq!(window.figure().sentence, "Jump 1 to (4,4). Hint DR, 9 possible.");
}

#[test]
fn par_and_the_limit_are_told_only_on_request() {
    let told = |request: FigureRequest| {
        let mut window = open(request);
        window.seek_to_end();
        format!("{} {}", window.figure().sentence, window.figure().note)
    };
    assert_eq!(told(in_lesson(WATCH)), "Found in 3 jumps. ");
    assert!(told(FigureRequest { shows_par: true, ..in_lesson(WATCH) }).contains("exactly par. Par is 3"));
    assert!(told(FigureRequest { shows_limit: true, ..in_lesson(WATCH) }).ends_with("The limit is 4 jumps."));
}

#[test]
fn a_click_leaves_a_recorded_game_as_it_is() {
    let mut window = open(in_lesson("#bomb?size=8x1&start=0,0&mode=replay&bomb=7,0&jumps=4,0_7,0&v=1"));
    window.drag(Stage::Bomb, &[window.place_of(2, 0)]);
    assert_eq!(window.view().transport.length, 2);
}
