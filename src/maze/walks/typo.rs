//! The one letter to insert, delete or change that makes two faulty walks valid.
//!
//! A slip may show only many letters later. But the two walks are a closed tour, so at each letter
//! we know both where the walker is and where it must be for the rest to lead home. An edit has to
//! bridge the two, which takes constant time to test. The few that do are then tried in full.

use super::letters::START;
use super::{Suggestion, valid_maze};
use crate::maze::Pose;
use crate::words::grouped;
use crate::{Fault, FaultKind};

/// Longer walks are not searched.
const MAX_LETTERS: usize = 1_000_000;
/// The letters that one search may read, over all the edits that it tries in full.
const MAX_WORK: usize = 10_000_000;
/// Stands between the two walks, where the walker turns about.
const JOINT: u8 = b' ';

/// Replaces `removed` letters, one or none, at a place in the tour.
#[derive(Clone, Copy)]
struct Splice {
    place: usize,
    removed: usize,
    added: Option<u8>,
}

/// A sentence to follow that of `fault`, where the marked letter need not be the wrong one.
pub fn caveat(fault: &Fault) -> Option<&'static str> {
    use FaultKind::*;
    matches!(fault.kind, PassesOpening | ThroughWall | Loop | UnenteredRoom | LeavesMaze | ExitInside)
        .then_some("The mistake itself may be at an earlier letter.")
}

/// The edit nearest to `marked`, which is a walk and a letter of it. Edits further off may give
/// other mazes. The walks have no whitespace.
pub fn nearest_edit(walks: [&str; 2], marked: (usize, usize), max_rooms: u64) -> Option<Suggestion> {
    if walks[0].len() + walks[1].len() > MAX_LETTERS {
        return None;
    }
    let [first, second] = walks.map(|walk| {
        let byte =
            |letter: char| if letter.is_ascii_graphic() { letter.to_ascii_uppercase() as u8 } else { b'?' };
        walk.chars().map(byte).collect::<Vec<u8>>()
    });
    let starts = [0, first.len() + 1];
    let tour = [first, second].join(&JOINT);
    let mut splices = closing_splices(&tour);
    let (marked_walk, marked_index) = marked;
    splices.sort_by_key(|splice| splice.place.abs_diff(starts[marked_walk] + marked_index));
    splices.into_iter().take(MAX_WORK / tour.len()).find_map(|splice| {
        let Splice { place, removed, added } = splice;
        let text =
            String::from_utf8([&tour[..place], added.as_slice(), &tour[place + removed..]].concat()).ok()?;
        let mended: [&str; 2] = text.split_once(char::from(JOINT))?.into();
        valid_maze(mended, max_rooms)?;
        let walk = usize::from(place >= starts[1]);
        let index = place - starts[walk];
        // An insertion is named by the letter before it.
        let named = if removed == 0 { index.saturating_sub(1) } else { index };
        Some(Suggestion {
            label: splice.label(walk, index),
            walks: mended.map(String::from),
            letter: Some((walk, named)),
        })
    })
}

/// Every edit after which the tour ends just outside the entrance, facing away.
fn closing_splices(tour: &[u8]) -> Vec<Splice> {
    let home = forwards(START, JOINT);
    let mut needed = tour.iter().rfold(home, |pose, &letter| backwards(pose, letter));
    let mut pose = START;
    let mut splices = Vec::new();
    for place in 0..=tour.len() {
        // Within a run of one letter, an edit is the same wherever it is made.
        let is_new = |letter| place == 0 || tour[place - 1] != letter;
        let bridges =
            move |target| b"WLR".iter().copied().filter(move |&letter| pose.after(letter) == target);
        let splice = |removed, added| Splice { place, removed, added };
        for inserted in bridges(needed).filter(|&letter| is_new(letter)) {
            splices.push(splice(0, Some(inserted)));
        }
        let Some(&letter) = tour.get(place) else { break };
        needed = forwards(needed, letter);
        if letter != JOINT {
            if pose == needed && is_new(letter) {
                splices.push(splice(1, None));
            }
            for replacement in bridges(needed).filter(|&other| other != letter) {
                splices.push(splice(1, Some(replacement)));
            }
        }
        pose = forwards(pose, letter);
    }
    splices
}

fn forwards(pose: Pose, letter: u8) -> Pose {
    if letter == JOINT { Pose { facing: pose.facing.opposite(), ..pose } } else { pose.after(letter) }
}

/// The inverse of [`forwards`].
fn backwards(pose: Pose, letter: u8) -> Pose {
    match letter {
        b'W' => Pose { at: pose.at.step(pose.facing.opposite()), ..pose },
        b'L' => pose.after(b'R'),
        b'R' => pose.after(b'L'),
        _ => forwards(pose, letter),
    }
}

impl Splice {
    fn label(self, walk: usize, index: usize) -> String {
        let walk = ["the first walk", "the second walk"][walk];
        let letter = |number: usize| format!("letter {} of {walk}", grouped(number as u64));
        match (self.removed, self.added.map(char::from)) {
            (0, Some(added)) if index == 0 => format!("Insert {added} at the start of {walk}"),
            (0, Some(added)) => format!("Insert {added} after {}", letter(index)),
            (_, Some(added)) => format!("Change {} to {added}", letter(index + 1)),
            (_, None) => format!("Delete {}", letter(index + 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::maze::samples::perfect;
    use crate::maze::{Algorithm, MAX_ROOMS, Maze};
    use crate::random::Random;

    const SAMPLE: [&str; 2] = ["WRWWLWWLWWLWLWRRWRWWWRWWRWLW", "WWRRWLWLWWLWWLWWRWWRWWLW"];

    /// None for valid walks too.
    fn typo([first, second]: &[String; 2]) -> Option<Suggestion> {
        let fault = Maze::from_walks(first, second).err()?;
        nearest_edit([first, second], fault.place.letter.unwrap_or_default(), MAX_ROOMS)
    }

    fn is_valid([first, second]: &[String; 2]) -> bool {
        Maze::from_walks(first, second).is_ok()
    }

    fn edited(walks: &[String; 2], walk: usize, index: usize, edit: usize) -> [String; 2] {
        let (mut walks, end) = (walks.clone(), (index + edit / 4).min(walks[walk].len()));
        walks[walk].replace_range(index..end, ["", "W", "L", "R"][edit % 4]);
        walks
    }

    fn one_edit_away(walks: &[String; 2]) -> impl Iterator<Item = [String; 2]> {
        let places = (0..2).flat_map(|walk| (0..=walks[walk].len()).map(move |index| (walk, index)));
        places.flat_map(move |(walk, index)| (1..8).map(move |edit| edited(walks, walk, index, edit)))
    }

    fn slip(walks: &[String; 2], random: &mut Random) -> [String; 2] {
        let walk = random.below(2);
        edited(walks, walk, random.below(walks[walk].len() + 1), 1 + random.below(7))
    }

    #[test]
    fn an_edit_is_found_exactly_where_trying_every_one_finds_one() {
        let (mut random, mut counts) = (Random::new(2), [0, 0]);
        for (nth, maze) in perfect(300).enumerate() {
            let once = slip(&maze.to_walks().unwrap(), &mut random);
            let walks = if nth % 2 == 0 { once } else { slip(&once, &mut random) };
            if !is_valid(&walks) {
                let mends: Vec<_> = one_edit_away(&walks).filter(is_valid).collect();
                let found = typo(&walks);
                counts[usize::from(found.is_some())] += 1;
                assert!(found.map_or(mends.is_empty(), |typo| mends.contains(&typo.walks)), "{walks:?}");
            }
        }
        assert!(counts[0] > 50 && counts[1] > 100, "{counts:?}");
    }

    #[test]
    fn a_slip_in_long_walks_is_found_within_the_bound_on_work() {
        let mut random = Random::new(3);
        for algorithm in Algorithm::ALL {
            let walks = Maze::generate(Size::new(60, 60), algorithm, 1).unwrap().to_walks().unwrap();
            for faulty in (0..20).map(|_| slip(&walks, &mut random)).filter(|walks| !is_valid(walks)) {
                assert!(is_valid(&typo(&faulty).unwrap().walks));
            }
        }
    }

    #[test]
    fn a_dropped_letter_that_shows_later_is_said_to_be_earlier_and_is_put_back() {
        use crate::maze::walks::{Status, examine};
        let found = examine([&SAMPLE[0].replacen("WW", "W", 1), SAMPLE[1]], MAX_ROOMS);
        let Status::Wrong(fault) = found.status else { panic!("{found:?}") };
        assert!(fault.place.letter > Some((0, 5)) && caveat(&fault).is_some());
        assert_eq!(found.suggestion.unwrap().walks, SAMPLE);
    }

    #[test]
    fn the_label_names_the_edit() {
        let label = |first: &str, second: &str| {
            let typo = typo(&[first.into(), second.into()]).unwrap();
            assert_eq!(typo.walks, SAMPLE);
            typo.label
        };
        let [first, second] = SAMPLE;
        assert_eq!(label(&first[1..], second), "Insert W at the start of the first walk");
        assert_eq!(
            label(first, &second.replacen("RR", "R", 1)),
            "Insert R after letter 2 of the second walk"
        );
        assert_eq!(label(&first.replacen('L', "Ł", 1), second), "Change letter 5 of the first walk to L");
        assert_eq!(
            label(&first.to_lowercase(), &format!("{second}.")),
            "Delete letter 25 of the second walk"
        );
    }
}
