//! What is typed or pasted into the boxes.

use super::*;
use crate::app::maze::highlight::HighlightKind;

fn wrapped(walk: &str, width: usize, separator: &str) -> String {
    walk.as_bytes()
        .chunks(width)
        .map(|piece| str::from_utf8(piece).unwrap())
        .collect::<Vec<_>>()
        .join(separator)
}

#[test]
fn one_walk_in_pieces_is_that_boxs_walk_right_or_wrong() {
    let mut random = Random::new(1);
    for seed in 0..60 {
        let maze = generated(random.between(12, 20), random.between(12, 20), seed);
        let walks = maze.to_walks().unwrap();
        let walk = usize::from(walks[1].len() > walks[0].len());
        let (width, separator) = [(5, " "), (10, " "), (40, "\n"), (60, "\r\n")][seed as usize % 4];
        let text = wrapped(&walks[walk], width, separator);
        let mut window = Browser::default().open("#maze");
        window.paste_into(1 - walk, &walks[1 - walk]);
        window.paste_into(walk, &text);
        assert_eq!(window.hex(), format!("Case #1:\n{}", maze.to_hex()), "seed {seed}");

        let mut typo = walks[walk].clone();
        let index = random.below(typo.len());
        typo.replace_range(index..=index, "E");
        window.paste_into(walk, &wrapped(&typo, width, separator));
        let view = window.maze_view();
        let (own, mark) = (&view.boxes[walk], view.boxes[walk].highlights[0]);
        assert_eq!(own.text.split_whitespace().collect::<String>(), typo, "seed {seed}");
        assert_eq!(view.boxes[1 - walk].text, walks[1 - walk]);
        assert_eq!((&own.text[mark.start..mark.end], mark.kind), ("E", HighlightKind::Fault));
        assert!(view.file.is_none() && !own.is_typing);
    }
}

#[test]
fn pairs_files_and_drawings_pasted_into_a_box_are_still_opened() {
    let pair = WALKS.join(" ");
    let texts = [
        &pair,
        &WALKS.join("\n"),
        &format!("1\n{pair}"),
        &format!("{pair}\nWW WW"),
        HEX,
        &wrapped(&pair, 20, "\n"),
    ];
    for (text, walk) in texts.into_iter().flat_map(|text| [(text, 0), (text, 1)]) {
        let mut window = Browser::default().open("#maze?first=WLW&second=WRW&v=1");
        window.paste_into(walk, text);
        assert_eq!(window.hex(), HEX, "{text}");
    }
}

#[test]
fn text_that_could_be_one_walk_or_two_can_be_read_the_other_way() {
    let mut window = Browser::default().open("#maze?first=&second=WLW&v=1");
    window.paste_into(0, "WRW WWRRWRW");
    assert_eq!(window.walk_boxes(), ["WRW", "WWRRWRW"]);
    // The choice outlasts any notice and a reload, goes both ways, and comes back with Undo.
    window.wait(60_000.0);
    for boxes in [["WRW WWRRWRW", "WLW"], ["WRW", "WWRRWRW"]] {
        window.reload();
        window.send(window.maze_view().paste_choice.unwrap().actions[0].event.clone());
        assert_eq!(window.walk_boxes(), boxes);
    }
    window.type_at_end(0, "W");
    assert_eq!(window.maze_view().paste_choice, None);
    window.send(Event::Undo);
    window.send(window.maze_view().paste_choice.unwrap().actions[0].event.clone());
    assert_eq!(window.walk_boxes(), ["WRW WWRRWRW", "WLW"]);
}

#[test]
fn both_walks_parted_by_a_blank_line_read_in_a_box_as_on_the_background() {
    let mut random = Random::new(2);
    for seed in 0..54 {
        let mut walks = generated(random.between(8, 14), random.between(8, 14), seed).to_walks().unwrap();
        let walk = random.below(2);
        let index = random.between(1, walks[walk].len() as u32 - 2) as usize;
        walks[walk].replace_range(index..=index, ["E", "", "LRW"][seed as usize % 3]);
        let width = [20, 40, 72][seed as usize / 3 % 3];
        let text = walks.each_ref().map(|walk| wrapped(walk, width, "\n")).join("\n\n");

        let shown = |target: Option<usize>| {
            let mut window = Browser::default().open("#maze");
            window.paste(&text, target.map(|walk| TextBox { walk, selection: [0, 0] }));
            (window.walk_boxes(), window.maze_status())
        };
        let on_background = shown(None);
        assert_eq!(on_background.0, walks, "seed {seed}");
        assert_eq!([shown(Some(0)), shown(Some(1))], [on_background.clone(), on_background], "seed {seed}");
    }
}

#[test]
fn one_walk_on_two_lines_parted_between_two_steps_is_that_boxs_walk() {
    let mut tried = 0;
    for seed in 0..8 {
        let maze = generated(7, 6, seed);
        let walks = maze.to_walks().unwrap();
        for walk in [0, 1] {
            for (index, _) in walks[walk].match_indices("WW") {
                let text = format!("{}\n{}", &walks[walk][..=index], &walks[walk][index + 1..]);
                let mut window = Browser::default().open("#maze");
                window.paste_into(walk, &text);
                assert_eq!(
                    (&window.walk_boxes()[walk], &window.walk_boxes()[1 - walk]),
                    (&text, &String::new())
                );
                window.paste_into(1 - walk, &walks[1 - walk]);
                assert_eq!(window.hex(), format!("Case #1:\n{}", maze.to_hex()));
                tried += 1;
            }
        }
    }
    assert!(tried > 100);
}

#[test]
fn both_walks_on_two_lines_are_still_a_pair_when_one_has_a_typo() {
    let mut random = Random::new(3);
    for seed in 0..40 {
        let mut walks = generated(7, 6, seed).to_walks().unwrap();
        let walk = usize::from(walks[1].len() > walks[0].len());
        walks[walk].remove(1 + random.below(walks[walk].len() - 2));
        let mut window = Browser::default().open("#maze");
        window.paste_into(0, &walks.join("\n"));
        assert_eq!(window.walk_boxes(), walks, "seed {seed}");
    }
}

#[test]
fn a_composing_keyboard_starts_in_empty_boxes_only_over_the_example() {
    let mut window = Browser::default().open("#maze");
    window.maze(MazeEvent::StartComposing);
    assert_eq!(window.walk_boxes(), ["", ""]);
    window.type_at_end(0, "WL");
    window.maze(MazeEvent::StartComposing);
    assert_eq!(window.walk_boxes(), ["WL", ""]);
}

#[test]
fn two_quick_pastes_wait_for_no_worker() {
    let mut window = Browser::default().open("#maze");
    window.holds_jobs = true;
    window.paste_into(0, WALKS[0]);
    window.paste_into(1, WALKS[1]);
    assert_eq!(window.hex(), HEX);
}

#[test]
fn a_paste_waits_for_the_one_that_is_being_read() {
    let mut window = Browser::default().open("#maze");
    window.holds_jobs = true;
    window.paste_into(0, &wrapped(WALKS[0], 5, " "));
    window.paste_into(1, &wrapped(WALKS[1], 5, " "));
    while window.run_job() {}
    assert_eq!(window.hex(), HEX);
}

#[test]
fn a_paste_goes_where_the_caret_is() {
    let mut window = Browser::default().open("#maze?first=W%F0%9F%A7%ADW&second=WRW&v=1");
    window.paste("L\n", Some(TextBox { walk: 0, selection: [1, 3] }));
    assert_eq!((window.hex().as_str(), window.maze_view().boxes[0].caret), ("Case #1:\n9\n", Some(2)));
}

#[test]
fn the_example_says_that_it_is_one_and_makes_way() {
    let mut window = Browser::default().open("#maze");
    assert!(window.maze_status().contains("This is an example"));
    window.type_at_end(0, "WW ");
    assert_eq!(window.walk_boxes(), ["WW", ""]);
    window.type_at_end(1, "WW");
    assert_eq!(window.hex(), "Case #1:\n3\n");
    assert!(!window.maze_status().contains("example"));
}

#[test]
fn a_dropped_letter_may_be_earlier_than_its_mark_and_is_offered_back() {
    let (mut warned, walks) = (0, generated(8, 8, 3).to_walks().unwrap());
    for index in (1..walks[0].len() - 1).step_by(3) {
        let mut first = walks[0].clone();
        first.remove(index);
        let mut window = Browser::default().open(&format!("#maze?first={first}&second={}&v=1", walks[1]));
        let boxes = window.maze_view().boxes;
        let mut highlights = boxes.iter().flat_map(|view| &view.highlights);
        let Some(mark) = highlights.find(|mark| mark.kind == HighlightKind::Fault) else { continue };
        if !boxes[0].is_invalid || mark.start > index + 3 {
            assert!(window.maze_status().contains("earlier letter"), "{}", window.maze_status());
            warned += 1;
        }
        window.take_offer("");
        assert!(window.maze_status().starts_with("A perfect maze of 8×8"));
    }
    assert!(warned > 5);
}

#[test]
fn the_letter_that_a_mend_names_is_lit_and_in_the_window_of_a_long_walk() {
    let mut far_from_fault = 0;
    for (side, tries) in [(12, 30), (110, 2)] {
        let walks = generated(side, side, 4).to_walks().unwrap();
        let long = usize::from(walks[1].len() > walks[0].len());
        for nth in 1..=tries {
            let mut faulty = walks.clone();
            let (index, _) = walks[long].match_indices("WW").nth(nth).unwrap();
            faulty[long].remove(index);
            let window =
                Browser::default().open(&format!("#maze?first={}&second={}&v=1", faulty[0], faulty[1]));
            let view = window.maze_view();
            let label = view.status.offers[0].label.replace(',', "");
            let number: usize = label.split(' ').find_map(|word| word.parse().ok()).unwrap();
            let own = &view.boxes[usize::from(label.contains("second"))];
            let first_shown =
                own.window.split(' ').nth(1).map_or(1, |word| word.replace(',', "").parse().unwrap());
            let lit = own.highlights.iter().find(|lit| first_shown + lit.start == number).expect(&label);
            far_from_fault += usize::from(lit.kind == HighlightKind::Mend);
        }
    }
    assert!(far_from_fault > 10);
}

#[test]
fn a_typo_in_a_long_walk_is_brought_into_its_window() {
    let mut walks = generated(150, 150, 1).to_walks().unwrap();
    let walk = usize::from(walks[1].len() > walks[0].len());
    walks[walk].replace_range(30_123..30_124, "é");
    let mut window = Browser::default().open("#maze");
    window.paste_into(1 - walk, &walks[1 - walk]);
    window.paste_into(walk, &wrapped(&walks[walk].replace('é', "x"), 76, "\n").replace('x', "é"));
    let view = window.maze_view().boxes.remove(walk);
    assert!(view.window.starts_with("Letters 30,101 to 30,200"));
    assert_eq!((view.text.chars().nth(23), view.highlights[0].start), (Some('é'), 23));
}
