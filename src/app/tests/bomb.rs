use super::browser::{Browser, BrowserWindow};
use crate::Point;
use crate::app::bomb::{BombEvent, BombView, Field, SolverNotes};
use crate::app::event::{CanvasInput, Event, Stage};
use crate::app::playback::TransportEvent;
use crate::app::widgets::Tone;
use crate::bomb::{Game, Hints, Strategy, survey};
use crate::link::{BombLink, Mode, Puzzle};
use crate::random::Random;

const PLAY: &str = "#bomb?size=77x55&start=0,0&limit=9&mode=play&secret=5&v=1";

impl BrowserWindow {
    pub fn bomb(&mut self, event: BombEvent) {
        self.send(Event::Bomb(event));
    }

    pub fn bomb_view(&self) -> BombView {
        self.view().bomb.unwrap()
    }

    fn jump(&mut self, x: i32, y: i32) {
        self.bomb(BombEvent::JumpTo(x.to_string(), y.to_string()));
    }

    fn type_number(&mut self, field: Field, text: &str) {
        self.bomb(BombEvent::Type(field, text.into()));
    }

    fn hidden_bomb(&self) -> Point {
        self.app.bomb.board(Stage::Bomb).trace.as_ref().unwrap().bomb
    }

    pub fn place_of(&self, x: i32, y: i32) -> [f64; 2] {
        self.app.bomb.board(Stage::Bomb).viewport.middle(Point::new(x, y))
    }

    pub fn seek_to_end(&mut self) {
        self.send(Event::Transport(TransportEvent::Seek(usize::MAX)));
    }

    pub fn press_on_card(&mut self, label: &str) {
        let actions = self.bomb_view().cards.remove(0).actions;
        self.send(actions.into_iter().find(|action| action.label == label).unwrap().event);
    }
}

#[test]
fn with_the_storage_full_a_reload_finds_the_jumps_in_the_address() {
    let browser = Browser::default();
    let mut window = browser.open(PLAY);
    window.wait(1000.0);
    browser.is_storage_full.set(true);
    window.jump(38, 27);
    let played = window.bomb_view();
    window.reload();
    assert_eq!(window.bomb_view(), played);
}

#[test]
fn the_storage_of_version_2_opens_whole() {
    let (browser, fixture) =
        Browser::with_fixture(include_str!("../../../tests/fixtures/storage-bomb-2.json"));
    let mut window = browser.open("");
    for shows in fixture["showsAfterEachUndo"].as_array().unwrap() {
        window.seek_to_end();
        let view = format!("{:?}", window.bomb_view());
        for text in shows.as_array().unwrap() {
            assert!(view.contains(text.as_str().unwrap()), "{text} is not in {view}");
        }
        window.send(Event::Undo);
    }
}

#[test]
fn a_game_survives_a_reload_from_the_other_tab() {
    let mut window = Browser::default().open(PLAY);
    window.jump(38, 27);
    window.jump(10, 10);
    let played = window.bomb_view();
    assert_eq!(played.cards[0].log.len(), 3);
    window.send(Event::SelectTab(Puzzle::Maze));
    window.reload();
    window.send(Event::SelectTab(Puzzle::Bomb));
    assert_eq!(window.bomb_view(), played);
}

#[test]
fn a_solvers_game_keeps_its_verdict_and_debug_output() {
    let mut window = Browser::default().open("");
    let link = BombLink::read("#bomb?size=8x1&start=0,0&mode=replay&bomb=7,0&jumps=1,0&v=1").unwrap();
    let remarks = SolverNotes {
        sentences: vec!["It crashed.".into()],
        debug: vec![vec!["x = 1".into()]],
        ..SolverNotes::default()
    };
    window.app.bomb.replay(link, remarks, &mut window.app.context);
    window.send(Event::SelectTab(Puzzle::Maze));
    window.reload();
    window.go(-1);
    window.send(Event::SelectTab(Puzzle::Bomb));
    window.send(Event::Redo);
    window.seek_to_end();
    let card = window.bomb_view().cards.remove(0);
    assert_eq!((&*card.status.text, &*card.log[0].debug), ("It crashed.", "x = 1"));
}

#[test]
fn a_game_that_a_number_interrupts_can_be_got_back() {
    let mut window = Browser::default().open(PLAY);
    window.jump(38, 27);
    let (played, bomb) = (window.bomb_view(), window.hidden_bomb());
    for text in ["", "6", "60"] {
        window.type_number(Field::Width, text);
    }
    assert_eq!(window.bomb_view().cards[0].log.len(), 1);
    window.bomb(BombEvent::SetMode(Mode::Watch));
    window.send(window.view().notice.unwrap().actions.remove(0).event);
    assert_eq!((window.bomb_view(), window.hidden_bomb()), (played, bomb));
}

#[test]
fn every_restart_hides_another_bomb() {
    let restarts: [fn(&mut BrowserWindow); 4] = [
        |window| window.drag(Stage::Bomb, &[window.place_of(0, 0), window.place_of(3, 0)]),
        |window| window.type_number(Field::Limit, "5"),
        |window| window.press_on_card("Again"),
        |window| window.key(Stage::Bomb, "s", false),
    ];
    for (secret, restart) in (0..40).zip(restarts.iter().cycle()) {
        let mut window = Browser::default()
            .open(&format!("#bomb?size=4x1&start=0,0&limit=1&mode=play&secret={secret}&v=1"));
        let bomb = window.hidden_bomb();
        if secret % 8 >= 4 {
            window.jump(if bomb.x == 1 { 2 } else { 1 }, 0);
            assert_eq!(window.bomb_view().cards[0].status.tone, Tone::Bad);
        }
        restart(&mut window);
        assert_ne!(window.hidden_bomb(), bomb, "{secret}");
    }
}

#[test]
fn a_bomb_that_a_size_leaves_outside_goes_from_its_fields_and_returns_with_room() {
    let mut window = Browser::default().open("#bomb?size=40x60&start=0,6&limit=32&bomb=38,38&v=1");
    window.type_number(Field::Width, "10");
    let view = window.bomb_view();
    assert_eq!(view.fields, ["10", "60", "32", "0", "6", "", ""]);
    assert!(view.field_status.text.contains("(38,38) was taken away: it is outside the 10×60"));
    assert!(!window.fragment().contains("bomb="));
    window.type_number(Field::Width, "100");
    assert_eq!(window.bomb_view().fields[5..], ["38", "38"]);
    assert_eq!((window.hidden_bomb(), &*window.bomb_view().field_status.text), (Point::new(38, 38), ""));
}

#[test]
fn a_survey_can_be_played_from_cancelled_and_gone_on_with() {
    let mut window = Browser::default().open("");
    window.holds_jobs = true;
    let link = "#bomb?size=150x150&start=3,4&hints=distance&strategy=axis&mode=survey&v=1";
    window.send(Event::OpenLink(link.into()));
    window.run_job();
    let card = window.bomb_view().cards.remove(0);
    assert!(card.status.text.contains("so far") && card.actions[0].label == "Play the worst");
    window.press_on_card("Cancel the survey");
    while window.run_job() {}
    let cancelled = window.bomb_view().cards.remove(0);
    assert!(cancelled.status.text.starts_with("The survey was cancelled") && cancelled.progress.is_none());

    window.press_on_card("Go on");
    let mut progress = window.bomb_view().cards[0].progress.unwrap();
    while window.run_job() {
        let next = window.bomb_view().cards[0].progress.unwrap_or(1.0);
        assert!(next >= progress && progress > 0.0);
        progress = next;
    }
    let game = Game::new(crate::Size::new(150, 150), Point::new(3, 4), Hints::Distance).unwrap();
    let whole = survey(Strategy::Axis, game).unwrap();
    assert_eq!(window.bomb_view().cards[0].figures[1].1, format!("{:.4}", whole.mean()));
    window.press_on_card("Play the worst");
    assert_eq!(Some(window.hidden_bomb()), whole.worst_bomb);
}

#[test]
fn a_lucky_jump_is_called_that() {
    // Par is 3 from the left of eight windows, and only a jump to the middle one keeps it.
    for secret in 0..20 {
        let link = format!("#bomb?size=8x1&start=0,0&limit=9&mode=play&secret={secret}&v=1");
        let mut window = Browser::default().open(&link);
        let bomb = window.hidden_bomb();
        window.jump(bomb.x, 0);
        let text = window.bomb_view().cards.remove(0).status.text;
        assert_eq!(
            [text.contains("was lucky"), text.contains("Every jump")],
            [bomb.x != 4, bomb.x == 4],
            "{text}"
        );
    }
}

#[test]
fn a_double_click_spends_one_jump() {
    let mut window = Browser::default().open("#bomb?size=8x8&start=0,0&limit=9&mode=hard&v=1");
    let at = window.place_of(4, 4);
    for pause in [0.0, 150.0] {
        window.wait(pause);
        window.drag(Stage::Bomb, &[at]);
    }
    assert!(window.fragment().contains("jumps=4,4&"));
}

#[test]
fn what_cut_takes_is_told_only_at_the_end() {
    let mut window = Browser::default().open("#bomb?size=9x9&start=0,0&limit=2&hints=distance&mode=play&v=1");
    let cut_jumps = |window: &BrowserWindow| window.bomb_view().cards[0].figures[2].1.clone();
    window.jump(1, 0);
    assert_eq!(cut_jumps(&window), "?");
    window.jump(0, 0);
    assert!(cut_jumps(&window).parse::<u32>().is_ok());
}

#[test]
fn the_searcher_can_be_dragged_from_where_it_is_drawn_after_a_find() {
    let mut window = Browser::default().open("#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&v=1");
    let before = window.bomb_view().prompt;
    window.seek_to_end();
    assert_ne!(window.bomb_view().prompt, before);
    let drawn = window.app.bomb.board(Stage::Bomb).searcher_place(window.app.bomb.cursor());
    window.drag(Stage::Bomb, &[drawn, window.place_of(2, 5)]);
    assert!(window.fragment().contains("start=2,5"));
}

#[test]
fn a_followed_search_always_has_its_possible_windows_in_view_and_large() {
    let link =
        "#bomb?size=8000x8000&start=3200,2100&limit=31&hints=distance&bomb=6911,5407&strategy=axis&v=1";
    let mut window = Browser::default().open(link);
    for jumps in 0..window.view().transport.length {
        window.send(Event::Transport(TransportEvent::Seek(jumps)));
        let board = window.app.bomb.board(Stage::Bomb);
        let possible = board.snapshot.as_ref().unwrap().known.bounds().unwrap();
        assert_eq!(possible.intersection(board.viewport.visible()), possible);
        let longest = f64::from(possible.size().width.max(possible.size().height));
        assert!(board.viewport.cell() >= 10.0 || longest * board.viewport.cell() > 130.0, "jump {jumps}");
    }
}

#[test]
fn a_pinch_changes_only_the_view() {
    let mut window = Browser::default().open("#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&v=1");
    let (view, viewport) = (window.view(), window.app.bomb.board(Stage::Bomb).viewport.clone());
    let [x, y] = window.place_of(1, 1);
    for input in [
        CanvasInput::Down { pointer: 1, at: [x, y], is_touch: true, only_pans: false },
        CanvasInput::Move { pointer: 1, at: [x + 80.0, y] },
        CanvasInput::Down { pointer: 2, at: [x + 200.0, y], is_touch: true, only_pans: false },
        CanvasInput::Move { pointer: 2, at: [x + 300.0, y] },
        CanvasInput::Up { pointer: 1 },
        CanvasInput::Up { pointer: 2 },
    ] {
        window.input(Stage::Bomb, input);
    }
    assert!(view.transport.is_playing);
    assert_eq!(window.view(), view);
    assert!(window.app.bomb.board(Stage::Bomb).viewport.cell() > viewport.cell());
}

#[test]
fn par_is_explained_with_the_games_own_numbers() {
    let glossary = |size: &str| {
        let window = Browser::default().open(&format!("#bomb?size={size}&start=0,0&v=1"));
        window.bomb_view().cards.remove(0).glossary
    };
    assert!(glossary("17x3").starts_with("Par is 5, "));
    assert!(glossary("17x3").ends_with("16 windows away, and 4 jumps can settle only 15 windows."));
    assert!(glossary("3x1").ends_with("2 windows away, and 1 jump can settle only 1 window."));
    assert_eq!(glossary("2x2"), "Par is 1, the fewest jumps that are sure to be enough.");
}

#[test]
fn the_pseudocode_says_which_jump_it_shows_and_is_there_with_no_game() {
    let mut window = Browser::default().open("#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&v=1");
    let method = window.bomb_view().methods.remove(0);
    assert_eq!(method.caption, "The marked lines turn the hint DR into jump\u{a0}1, to (4,4).");
    let values: Vec<_> = method.listing.variables.iter().map(|variable| &*variable.value).collect();
    assert_eq!(values, ["2", "7", "2", "7", "1", "1"], "x and y are where the searcher stands");
    window.seek_to_end();
    let method = window.bomb_view().methods.remove(0);
    assert!(method.caption.is_empty() && method.listing.lines.iter().all(|line| !line.ran));
    window.bomb(BombEvent::SetMode(Mode::Survey));
    let method = window.bomb_view().methods.remove(0);
    assert!(method.caption.is_empty() && method.listing.lines.len() == 11);
    assert!(method.listing.lines.iter().all(|line| !line.ran));
}

#[test]
fn on_a_phone_a_finished_game_shows_all_of_a_modest_building() {
    let mut window = Browser::default().open("#bomb?size=25x33&start=2,29&limit=9&bomb=24,2&v=1");
    window.input(Stage::Bomb, CanvasInput::Resize { width: 340.0, height: 295.0, ratio: 3.0 });
    window.seek_to_end();
    let board = window.app.bomb.board(Stage::Bomb);
    assert_eq!(board.viewport.visible().size(), board.setup.game.size);
    assert_eq!(board.snapshot.as_ref().unwrap().ruled_out.len(), 5);
}

#[test]
fn the_options_outlast_a_reload() {
    let mut window = Browser::default().open(PLAY);
    window.bomb(BombEvent::ShowPossible(false));
    window.bomb(BombEvent::Follow(false));
    window.jump(38, 27);
    window.reload();
    let view = window.bomb_view();
    assert!(!view.shows_possible && !view.follows);
    assert_eq!(view.cards[0].log[0].cells[2], "?");
}

#[test]
fn a_limit_that_is_raised_to_watch_holds_for_that_game_only() {
    let ways_on: [fn(&mut BrowserWindow); 4] = [
        |window| window.bomb(BombEvent::SetMode(Mode::Survey)),
        |window| window.bomb(BombEvent::HideBomb(Point::new(3, 3))),
        |window| window.type_number(Field::Width, "17"),
        |window| window.drag(Stage::Bomb, &[window.place_of(15, 15), window.place_of(9, 9)]),
    ];
    for go_on in ways_on {
        let mut window =
            Browser::default().open("#bomb?size=16x16&start=15,15&limit=4&bomb=1,7&strategy=slip&v=1");
        window.seek_to_end();
        window.press_on_card("Raise the limit and watch");
        window.reload();
        assert!(window.fragment().contains("limit=10&"));
        assert!(window.bomb_view().field_status.text.contains("from 4 to 10 for this game only"));
        go_on(&mut window);
        assert!(window.fragment().contains("limit=4&"), "{}", window.fragment());
    }
}

#[test]
fn a_game_with_fewer_jumps_than_par_says_so_and_offers_more() {
    let mut window = Browser::default().open("#bomb?size=1x80&start=0,1&limit=6&mode=play&v=1");
    assert_eq!(window.bomb_view().prompt, "Only luck can win this game: par is 7, but the limit is 6.");
    window.bomb(BombEvent::SetMode(Mode::Hard));
    assert_eq!(window.bomb_view().prompt, "This game cannot be won: par is 7, but the limit is 6.");
    window.press_on_card("Allow 7 jumps");
    assert!(window.fragment().contains("limit=7&") && window.bomb_view().prompt.contains("Click to jump"));
}

#[test]
fn a_click_on_the_searcher_costs_no_jump() {
    for size in ["8x8", "9999x9999"] {
        let mut window = Browser::default().open(&format!("#bomb?size={size}&start=4,4&mode=hard&v=1"));
        let [x, y] = window.place_of(4, 4);
        window.drag(Stage::Bomb, &[[x + 4.0, y + 4.0]]);
        window.jump(4, 4);
        assert!(!window.fragment().contains("jumps="), "{size}");
        assert!(window.view().notice.unwrap().text.contains("already at (4,4)"));
    }
}

#[test]
fn a_thin_strip_of_possible_windows_is_shown_wide() {
    let link =
        "#bomb?size=8000x8000&start=3200,2100&limit=31&hints=distance&bomb=6911,5407&strategy=axis&v=1";
    let mut window = Browser::default().open(link);
    for jumps in 0..window.view().transport.length {
        window.send(Event::Transport(TransportEvent::Seek(jumps)));
        let board = window.app.bomb.board(Stage::Bomb);
        let possible = board.snapshot.as_ref().unwrap().known.bounds().unwrap();
        let pixels = f64::from(possible.size().width) * board.viewport.scale()[0];
        assert!(pixels > 12.0, "jump {jumps}: {pixels}");
    }
    window.send(Event::Transport(TransportEvent::Seek(9)));
    window.input(Stage::Bomb, CanvasInput::Fit);
    let [width, height] = window.app.bomb.board(Stage::Bomb).viewport.scale();
    assert_eq!(width, height);
}

/// One thing that a user might do in this tab.
pub fn random_bomb_action(window: &mut BrowserWindow, random: &mut Random) {
    let mut pick = |names: &[&str]| names[random.below(names.len())].to_owned();
    let (mode, hints) =
        (pick(&["watch", "survey", "play", "play", "hard", "replay"]), pick(&["direction", "distance"]));
    let (strategy, versus) = (pick(&["bisect", "slip", "step", "axis"]), pick(&["", "fence", "axis"]));
    let (preset, key) =
        (pick(&["Tower", "A lot of jumps"]), pick(&["Enter", "s", "ArrowLeft", "ArrowDown", " ", "+", "0"]));
    let [x, y] = [(); 2].map(|()| pick(&["", "0", "1", "2", "3", "5", "9", "12", "-1", "2.5"]));
    let fields =
        [Field::Width, Field::Height, Field::Limit, Field::StartX, Field::StartY, Field::BombX, Field::BombY];
    let places = [(); 2].map(|()| [random.below(800) as f64, random.below(600) as f64]);
    match random.below(13) {
        0 | 1 => window.bomb(BombEvent::SetMode(mode.parse().unwrap())),
        2 => window.bomb(BombEvent::SetHints(hints.parse().unwrap())),
        3 => window.bomb(BombEvent::SetStrategy(strategy.parse().unwrap())),
        4 => window.bomb(BombEvent::SetVersus(versus.parse().ok())),
        5 => window.bomb(BombEvent::ChoosePreset(preset)),
        6 | 7 => window.bomb(BombEvent::Type(fields[random.below(7)], x)),
        8 => window.bomb(BombEvent::JumpTo(x, y)),
        9 => window.drag(Stage::Bomb, &places[..1]),
        10 => window.drag(Stage::Bomb, &[window.app.bomb.board(Stage::Bomb).searcher_place(0.0), places[1]]),
        11 => window.key(Stage::Bomb, &key, false),
        _ => {
            if let Some(action) = window.bomb_view().cards[0].actions.first() {
                window.send(action.event.clone());
            }
        }
    }
}
