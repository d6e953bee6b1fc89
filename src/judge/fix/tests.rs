use std::cell::Cell;

use proptest::prelude::*;

use super::code::Code;
use super::draft::Sites;
use super::*;
use crate::bomb::Hints;
use crate::judge::Language::{self, C, Cpp, Java, JavaScript, Python};
use crate::judge::bomb::{BombSession, BombTrial, Played, Referee};
use crate::judge::{Attempt, Stop, Suite};

fn changed_sources(language: Language, source: &str) -> Vec<String> {
    changes::all(&Code::read(source, language)).iter().map(|change| change.apply(source)).collect()
}

/// In each source, `«wrong¦right»` marks a slip and what mends it.
const SLIPS: &[(Language, &str)] = &[
    (Python, "left = «x¦x + 1»\n"),
    (Python, "top = «y + 1¦y»\n"),
    (C, "int f(int x) { left=«x¦x-1»; }"),
    (Python, "while low «<=¦<» high:\n    step()\n"),
    (Python, "x = (left + right) «/¦//» 2\ny = (top + bottom) «/¦//» 2\n"),
    (JavaScript, "x = «(a + b) / 2¦Math.floor((a + b) / 2)»\ny = «(c + d) / 2¦Math.floor((c + d) / 2)»\n"),
    (Python, "x = «left + right¦(left + right)» // 2\n"),
    (Python, "high = «total // 2 - 1¦(total - 1) // 2»\n"),
    (JavaScript, "high = Math.min(high, «(sum >> 1) - 1¦(sum - 1) >> 1»);"),
    (C, "void f() { d = («d - 1¦d + 3») % 4; }"),
    (Python, "x = y = 0\ntop = «x¦y» + 1\n"),
    (C, "int min_x, min_y, X0, Y0; void f() { «min_x = X0¦min_y = Y0»; }"),
    (Python, "if a:\n    f()\n«elif¦if» b:\n    g()\n"),
    (Java, "class A { void f() { if (a) f(); «else if¦if» (b) g(); } }"),
    (Cpp, "const int SIDE[] = {1, «2, 8¦8, 2», 4};"),
    (Python, "BIT = {'N': 1, 'W': «8, 'E': 4¦4, 'E': 8»}\n"),
    (Python, "print(f\"{«y} {x¦x} {y»}\")\n"),
    (Cpp, "int main() { cout << «y << \" \" << x¦x << \" \" << y» << endl; }"),
    (Python, "if c == 'L':\n    d += «1¦3»\nif c == 'R':\n    d += «3¦1»\n"),
    (Python, "a = 1\n«a = 0\n¦»print(a)\n"),
    (Python, "if «hint == 'U'¦'U' in hint»:\n    f()\n"),
    (JavaScript, "if (h.includes('U')) f();\nif («h[0] == 'L'¦h.includes('L')») g();\n"),
    (Python, "if x < left«¦ and i < n»:\n    left = x\nif x > right and i < n:\n    right = x\n"),
    (
        Cpp,
        "void f(int i, int n) {\n  «¦if (i < n) »left = min(left, x);\n  if (i < n) right = max(right, x);\n}",
    ),
    (C, "void f() {\n switch (c) {\n case 1:\n  a();«¦\n  break;»\n case 2:\n  b();\n }\n}"),
    (Python, "for c in walk:\n    step(c)\n«    ¦»turn()\n"),
    (Python, "«seen = {}\n¦»for case in cases:\n«¦    seen = {}\n»    solve(seen)\n"),
    (Python, "x = y = new_x = new_y = 0\nwhile True:\n    x = new_x«¦\n    y = new_y»\n"),
    (C, "void f() { printf(\"«%X¦%x»\", room); }"),
    (C, "void f() { grid[y][x] «=¦|=» side; }"),
    (JavaScript, "xs.sort(«¦(a, b) => a - b»);"),
    (JavaScript, "let x = «words[0]¦Number(words[0])»;"),
    (JavaScript, "g = «new Array(h + 1).fill(row(w))¦Array.from({ length: h + 1 }, () => row(w))»;"),
    (Python, "grid = [[0] * (w + 1)«] * h¦ for _ in range(h)]»\n"),
    (Python, "«dx = dy\ndy = -dx¦dx, dy = dy, -dx»\n"),
    (
        Python,
        "seen = {}\ndef f(c):\n    seen[c] = 1\nfor c in cases:\n«¦    seen.clear()\n»    print('Case', f(c))\n",
    ),
    (Cpp, "void turn(Walker«¦&» walker, int n) { walker.side += n; }"),
    (Cpp, "void f() { if (hint.find('U')«¦ != std::string::npos») g(); }"),
];

#[test]
fn a_change_that_repeats_a_name_comes_after_the_natural_one() {
    let sources = changed_sources(C, "void f() { if (done_x || done_y) g(); }");
    let place = |text: &str| sources.iter().position(|source| source.contains(text)).unwrap();
    assert!(place("done_x && done_y") < place("done_y || done_y"));
}

#[test]
fn each_kind_of_slip_has_its_natural_change() {
    let mut missed = Vec::new();
    for &(language, marked) in SLIPS {
        let version = |side: usize| -> String {
            let pieces = marked.split(['«', '»']);
            pieces.map(|piece| piece.split('¦').nth(side).unwrap_or(piece)).collect()
        };
        if !changed_sources(language, &version(0)).contains(&version(1)) {
            missed.push(marked);
        }
    }
    assert_eq!(missed, Vec::<&str>::new());
}

/// A run of each takes seconds, so this only shows that the search meets each fix early.
#[test]
fn the_fix_of_each_example_of_the_page_is_among_the_first_changes() {
    const EARLY: usize = 400;
    let all = [
        (Python, include_str!("../../app/solver/programs/python.txt"), "x < left and index < len(walk) - 1:"),
        (JavaScript, include_str!("../../app/solver/programs/javascript.txt"), "- 1) left = Math.min"),
        (
            Language::TypeScript,
            include_str!("../../app/solver/programs/typescript.txt"),
            "- 1) left = Math.min",
        ),
        (C, include_str!("../../app/solver/programs/c.txt"), "x < left && letter[1]"),
        (Cpp, include_str!("../../app/solver/programs/cpp.txt"), "walk.size()) left = min"),
    ];
    for (language, programs, maze_fix) in all {
        let fixes: [(&str, &[&str]); 3] = [
            ("direction", &["left = x + 1"]),
            ("distance", &["high = total // 2\n", "high = sum >> 1;", "high = sum / 2;"]),
            ("maze", &[maze_fix]),
        ];
        for (problem, spellings) in fixes {
            let from_title = programs.split(&format!("=== {problem} example\n")).nth(1).unwrap();
            let example = from_title.split("\n=== ").next().unwrap();
            let is_mended = |source: &str| spellings.iter().any(|fix| source.contains(fix));
            let place = changed_sources(language, example).iter().position(|source| is_mended(source));
            assert!(
                !is_mended(example) && place.is_some_and(|place| place < EARLY),
                "{language:?} {problem}: {place:?}"
            );
        }
    }
}

#[test]
fn no_change_is_written_as_nobody_would() {
    for source in changed_sources(Python, "y = 5\nbottom = y + 1\ntop = y - 1\n") {
        assert!(!source.contains("+ 0") && !source.contains("- 0") && !source.contains("1 - 1"), "{source}");
    }
}

#[test]
fn comments_imports_and_types_are_left_alone() {
    let source = "#include <map>\n// a < b + 1\nmap<int, vector<int>> rows; /* x - 1 */\n";
    assert_eq!(changed_sources(Cpp, source), Vec::<String>::new());
}

#[test]
fn a_compile_error_in_a_draft_names_its_change() {
    let source = "int main() {\n  int a = 1, b = 2;\n  a = b;\n}\n";
    let code = Code::read(source, C);
    let sites = Sites::find(&code, source.into()).unwrap();
    let all = changes::all(&code);
    let number = all.iter().position(|change| change.apply(source).contains("a = b + 1;")).unwrap();
    let switchable: Vec<_> =
        all.iter().enumerate().filter(|(_, change)| sites.size_of(change).is_some()).collect();
    let draft = sites.draft(&switchable).unwrap();
    let line = draft.program(None).text.lines().position(|line| line.contains("a = b + 1;")).unwrap() + 1;
    let blame =
        draft.blame(&format!("solver.c:{line}:7: error: no\nsolver.c:{}:1: warning: maybe", line + 2));
    assert_eq!(Vec::from_iter(blame.invalid), [number]);
}

const PIECES: &[&str] = &[
    "if", "else", "elif", "for", "while", "do", "switch", "case", "def", "int", "x", "y", "f", "é", "0", "1",
    "(", ")", "[", "]", "{", "}", ";", ":", ",", ".", "=", "==", "+", "-", "/", "<", ">", "?", "&&", "\n",
    "\n    ", " ", "\"", "'", "'U'", "`${", "f\"{", "#", "//", "/*", "\\",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_can_be_changed_and_drafted(
        pieces in prop::collection::vec((prop::sample::select(PIECES), any::<bool>()), 0..30),
        language in prop::sample::select(Vec::from_iter(Language::all())),
    ) {
        let source: String = pieces.iter().flat_map(|&(piece, has_space)| [piece, if has_space { " " } else { "" }]).collect();
        let code = Code::read(&source, language);
        let all = changes::all(&code);
        for change in &all {
            change.apply(&source);
        }
        if let Some(sites) = Sites::find(&code, source.as_str().into()) {
            let switchable: Vec<_> = all.iter().enumerate().filter(|(_, change)| sites.size_of(change).is_some()).collect();
            prop_assert!(sites.draft(&switchable).is_some());
        }
    }
}

/// A halving search in a language so small that a test can run it: each line is `NAME = SUM` or
/// `if "LETTER" in hint: NAME = SUM`, where a sum may be bracketed and halved.
const HALVING: &str = r#"width = columns
height = rows
left = 0
right = width - 1
top = 0
bottom = height - 1
while True:
    if "U" in hint: bottom = y - 1
    if "D" in hint: top = y + 1
    if "L" in hint: right = x - 1
    if "R" in hint: left = x + 1
    x = (left + right) // 2
    y = (top + bottom) // 2
"#;

/// Any other line is a crash.
fn play(source: &str, trial: BombTrial) -> Played {
    use std::collections::HashMap;
    fn run<'a>(lines: &'a str, hint: &str, values: &mut HashMap<&'a str, i32>) -> Option<()> {
        for line in lines.lines().map(str::trim) {
            let (test, assignment) = line.split_once(": ").unwrap_or(("if \"\" in hint", line));
            let letter = test.strip_prefix("if \"")?.strip_suffix("\" in hint")?;
            let (name, value) = assignment.split_once(" = ")?;
            let halved = value.strip_prefix('(').and_then(|value| value.strip_suffix(") // 2"));
            let words: Vec<&str> = std::iter::once("+").chain(halved.unwrap_or(value).split(' ')).collect();
            let mut sum = 0;
            for pair in words.chunks(2) {
                let term = pair.get(1)?.parse().ok().or_else(|| values.get(pair[1]).copied())?;
                sum += term * format!("{}1", pair[0]).parse::<i32>().ok()?;
            }
            if hint.contains(letter) {
                values.insert(name, if halved.is_some() { sum.div_euclid(2) } else { sum });
            }
        }
        Some(())
    }
    let mut referee = Referee::new(trial);
    let (size, start) = (trial.game.size, trial.game.start);
    let mut values = HashMap::from([
        ("columns", size.width as i32),
        ("rows", size.height as i32),
        ("x", start.x),
        ("y", start.y),
    ]);
    let mut hint = referee.opening().lines().last().map(String::from);
    if let Some((setup, turn)) = source.split_once("while True:\n")
        && run(setup, "", &mut values).is_some()
    {
        while hint.as_ref().is_some_and(|hint| run(turn, hint, &mut values).is_some()) {
            hint = referee.hear(&format!("{} {}", values["x"], values["y"])).map(|hint| hint.to_string());
        }
    }
    referee.stop(Stop::Crash("a line that is not known".into()));
    referee.finish()
}

fn search_with(source: &str, play: impl Fn(&str, BombTrial) -> Played) -> Search<Played> {
    let trials = BombSession::new(Hints::Direction, 0, Suite::Usual).trials();
    let failure =
        trials.into_iter().map(|trial| play(source, trial)).find(|played| played.fault().is_some()).unwrap();
    let mut search = Search::new(Python, source, &failure, 0, Suite::Usual);
    while !search.batch().is_empty() {
        let result = |one: &Try<BombTrial>| {
            TryResult::Played(one.trials.iter().map(|&trial| play(&one.program.text, trial)).collect())
        };
        search.record(search.batch().iter().map(result).collect());
    }
    search
}

#[test]
fn up_to_three_slips_are_mended_on_their_own_lines() {
    let slips = [
        ("left = x + 1", "left = x"),
        ("bottom = y - 1", "bottom = y + 1"),
        ("right = width - 1", "right = height - 1"),
    ];
    let mut source = HALVING.to_owned();
    for ((right, wrong), lines) in slips.into_iter().zip([&[11][..], &[8, 11], &[4, 8, 11]]) {
        source = source.replace(right, wrong);
        let search = search_with(&source, play);
        let fix = search.fix().unwrap_or_else(|| panic!("no fix for\n{source}"));
        assert_eq!(fix.lines(), lines, "{}", fix.text);
        let others = BombSession::new(Hints::Direction, 77, Suite::Usual).trials();
        assert!(others.into_iter().all(|trial| play(&fix.text, trial).fault().is_none()), "{}", fix.text);
        assert!(matches!(fix.proof, Proof::WinsAll { judged: 1253, new: 100.. }), "{:?}", fix.proof);
    }
}

#[test]
fn a_change_that_loses_only_a_game_outside_the_judge_is_not_offered() {
    let judged = BombSession::new(Hints::Direction, 0, Suite::Usual).trials();
    let unseen = BombSession::new(Hints::Direction, 1, Suite::Usual)
        .trials()
        .into_iter()
        .rfind(|trial| !judged.contains(trial));
    let source = HALVING.replace("left = x + 1", "left = x");
    let search =
        search_with(&source, |text, trial| play(if Some(trial) == unseen { "" } else { text }, trial));
    assert_eq!(search.fix(), None);
    assert!(search.tried() > 100, "{}", search.tried());
}

#[test]
fn a_fix_is_found_though_a_busy_machine_holds_up_one_of_its_quick_runs() {
    let source = HALVING.replace("left = x + 1", "left = x");
    let tried_when_idle = search_with(&source, play).tried();
    for held_run in [1, 2, 5, 30] {
        let runs = Cell::new(0);
        let search = search_with(&source, |text, trial| {
            runs.set(runs.get() + usize::from(text == HALVING));
            if text != HALVING || runs.get() != held_run {
                return play(text, trial);
            }
            let mut referee = Referee::new(trial);
            referee.stop(Stop::Silent);
            referee.finish()
        });
        assert_eq!(search.fix().map(|fix| fix.text.as_str()), Some(HALVING), "run {held_run}");
        assert_eq!(search.tried(), tried_when_idle, "run {held_run}");
    }
}

#[test]
fn a_source_past_the_limit_is_not_searched() {
    let source = "x = 1\n".repeat(MAX_SOURCE_BYTES);
    assert_eq!(search_with(&source, play).tried(), 0);
    assert!(no_fix_sentence(&source, 0).contains("more than 50,000 bytes"));
}
