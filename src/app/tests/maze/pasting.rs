//! What is typed or pasted into the boxes.

use super::*;
use crate::app::maze::texts::HighlightKind;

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
    window.send(window.view().notice.unwrap().actions[0].event.clone());
    assert_eq!(window.walk_boxes(), ["WRW WWRRWRW", "WLW"]);
}

#[test]
fn two_quick_pastes_wait_for_no_worker() {
    let mut window = Browser::default().open("#maze");
    window.holds_jobs = true;
    [0, 1].into_iter().for_each(|walk| window.paste_into(walk, WALKS[walk]));
    assert_eq!(window.hex(), HEX);
}

#[test]
fn a_paste_waits_for_the_one_that_is_being_read() {
    let mut window = Browser::default().open("#maze");
    window.holds_jobs = true;
    [0, 1].into_iter().for_each(|walk| window.paste_into(walk, &wrapped(WALKS[walk], 5, " ")));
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
        let Some(mark) = boxes[0].highlights.first().or(boxes[1].highlights.first()) else { continue };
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
