//! The code in the editor and its language: what typing, pasting and opening a file do to them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::code::{Code, CodeId, Slot};
use super::language::{PageLanguage, Problem};
use super::versions::Versions;
use crate::app::context::Context;
use crate::words::{counted, grouped};

/// Twice what CodinGame takes.
pub const MAX_CODE_LENGTH: usize = 200_000;
/// A shorter paste into the middle of the code is a piece of it, whatever it looks like.
const PROGRAM_LINES: usize = 10;
/// Fewer characters than this are no program, and are quickly typed again.
const SHORTEST_PROGRAM: usize = 30;
/// Of the line by which "Load…" names a version, in characters.
const LABEL_LENGTH: usize = 40;

/// One change that the user made in the editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct CodeEdit {
    /// All that the editor holds now.
    pub code: String,
    /// The text that came in, in one piece: a key, or all of a paste. It is empty for Undo and Redo.
    pub pasted: String,
    /// How many characters the change took away.
    pub removed: usize,
}

impl CodeEdit {
    /// Whether a program was pasted, and is now all of the code.
    pub fn is_whole_paste(&self) -> bool {
        self.pasted.len() >= SHORTEST_PROGRAM && self.pasted.trim() == self.code.trim()
    }
}

/// What "Load…" can put in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CodeSource {
    Starter,
    Example,
    /// By its id.
    Version(u32),
}

/// Code that the editor did not take.
pub struct TooLong;

impl TooLong {
    pub fn sentence(&self) -> String {
        format!("A solver may have {} characters, and that has more.", grouped(MAX_CODE_LENGTH as u64))
    }
}

/// A language, and when some window changed to it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LanguageChange {
    time: f64,
    language: PageLanguage,
}

/// A paste into the middle of the code that looks like a whole program in another language.
struct ForeignPaste {
    /// The code with the paste in it. The offer to open the paste by itself ends when that is edited.
    after: CodeId,
    before: String,
    pasted: String,
    language: PageLanguage,
}

#[derive(Default)]
pub struct Editor {
    language: PageLanguage,
    /// Whether the user chose the language. If so, C is not taken for C++, nor the reverse.
    is_language_chosen: bool,
    /// The latest in any window. A new window opens in that language.
    last_change: Option<LanguageChange>,
    versions: Versions,
    foreign_paste: Option<ForeignPaste>,
    /// The problem for which this window last showed the editor. Its code must not change under the user.
    last_shown: Option<Problem>,
}

pub struct SavedEditor {
    pub language: PageLanguage,
    pub last_change: Option<LanguageChange>,
    pub codes: Versions,
    pub last_shown: Option<Problem>,
}

impl Editor {
    pub fn language(&self) -> PageLanguage {
        self.language
    }

    pub fn slot(&self, problem: Problem) -> Slot {
        Slot { problem, language: self.language }
    }

    pub fn text(&self, problem: Problem) -> &str {
        self.versions.code(self.slot(problem))
    }

    pub fn code_id(&self, problem: Problem) -> CodeId {
        CodeId::of(self.slot(problem), self.text(problem))
    }

    pub fn code(&self, problem: Problem) -> Code {
        Code::new(self.slot(problem), self.text(problem))
    }

    pub fn note_shown(&mut self, problem: Problem) {
        self.last_shown = Some(problem);
    }

    pub fn choose_language(&mut self, language: PageLanguage, context: &Context) {
        self.language = language;
        self.is_language_chosen = true;
        self.last_change = Some(LanguageChange { time: context.now, language });
    }

    /// Takes a change. Only a paste that is all of the code can change the language.
    pub fn edit(&mut self, problem: Problem, edit: CodeEdit, context: &mut Context) -> Result<(), TooLong> {
        check_length(&edit.code)?;
        let slot = self.slot(problem);
        if edit.is_whole_paste() {
            return self.open(problem, self.language_of_paste(slot, &edit.code), &edit.code, context);
        }
        let CodeEdit { code, pasted, removed } = edit;
        let before = self.versions.code(slot);
        self.foreign_paste = self.foreign_language(&pasted).map(|language| ForeignPaste {
            after: CodeId::of(slot, &code),
            before: before.into(),
            pasted,
            language,
        });
        let takes_most_away = removed >= SHORTEST_PROGRAM && 2 * removed > before.chars().count();
        let empties = code.trim().is_empty() && removed > 1;
        if takes_most_away || empties {
            self.versions.open(slot, code, context);
        } else {
            self.versions.edit(slot, code, context);
        }
        Ok(())
    }

    /// Puts `code` in the editor, and keeps what was there as another version.
    pub fn open(
        &mut self,
        problem: Problem,
        language: PageLanguage,
        code: &str,
        context: &mut Context,
    ) -> Result<(), TooLong> {
        let code = as_held(code)?;
        self.switch_to(problem, language, context);
        self.versions.open(self.slot(problem), code, context);
        Ok(())
    }

    /// As [`Self::open`], but what was there is not kept if it `is_kept_elsewhere`.
    pub fn open_over(
        &mut self,
        code: &Code,
        is_kept_elsewhere: impl Fn(&str) -> bool,
        context: &mut Context,
    ) {
        let slot = code.id.slot;
        self.switch_to(slot.problem, slot.language, context);
        if is_kept_elsewhere(self.versions.code(slot)) && !self.versions.contains(slot, &code.text) {
            self.versions.edit(slot, code.text.clone(), context);
        } else {
            self.versions.open(slot, code.text.clone(), context);
        }
    }

    /// Changes the language for some code that is about to be opened.
    fn switch_to(&mut self, problem: Problem, language: PageLanguage, context: &mut Context) {
        if language != self.language {
            // The editor may have been emptied just to make room for this code.
            self.versions.refill(self.slot(problem), context.now);
            self.choose_language(language, context);
            self.is_language_chosen = false;
            context.announce(format!("The language is now {}.", language.name()));
        }
    }

    pub fn load(&mut self, problem: Problem, source: CodeSource, context: &mut Context) {
        let slot = self.slot(problem);
        match source {
            CodeSource::Starter => self.versions.open(slot, slot.starter(), context),
            CodeSource::Example => self.versions.open(slot, slot.example().into(), context),
            CodeSource::Version(id) => self.versions.choose(slot, id, context.now),
        }
    }

    /// Puts the starter in the place of each language's untouched example. The user's own code stays.
    pub fn begin_task(&mut self, problem: Problem, context: &mut Context) {
        for language in PageLanguage::all() {
            let slot = Slot { problem, language };
            if self.versions.code(slot) == slot.example() {
                self.versions.open(slot, slot.starter(), context);
            }
        }
    }

    /// What "Load…" offers, each with its label.
    pub fn sources(&self, problem: Problem) -> Vec<(String, CodeSource)> {
        let mut sources = vec![
            ("The starter".into(), CodeSource::Starter),
            ("The example, with one bug".into(), CodeSource::Example),
        ];
        for version in self.versions.others(self.slot(problem)) {
            sources.push((label(&version.code, self.text(problem)), CodeSource::Version(version.id)));
        }
        sources
    }

    /// The language that the last paste seems to be in, if that is another and nothing was edited since.
    pub fn offered_language(&self, problem: Problem) -> Option<PageLanguage> {
        let paste = self.foreign_paste.as_ref()?;
        (paste.after == self.code_id(problem)).then_some(paste.language)
    }

    /// Takes the last paste out of the code again, and opens it by itself in its own language.
    pub fn open_paste_alone(&mut self, problem: Problem, context: &mut Context) -> Result<(), TooLong> {
        let shown = self.code_id(problem);
        let Some(paste) = self.foreign_paste.take_if(|paste| paste.after == shown) else { return Ok(()) };
        self.versions.edit(shown.slot, paste.before, context);
        self.open(problem, paste.language, &paste.pasted, context)
    }

    /// The language for a paste that is all of the code.
    fn language_of_paste(&self, slot: Slot, code: &str) -> PageLanguage {
        let Some(language) = PageLanguage::of_code(code) else { return self.language };
        let is_choice_among_kin = self.is_language_chosen && language.is_akin(self.language);
        if is_choice_among_kin || self.versions.contains(slot, code) { self.language } else { language }
    }

    fn foreign_language(&self, pasted: &str) -> Option<PageLanguage> {
        if pasted.lines().count() < PROGRAM_LINES {
            return None;
        }
        PageLanguage::of_code(pasted).filter(|language| !language.is_akin(self.language))
    }

    pub fn saved(&self) -> SavedEditor {
        SavedEditor {
            language: self.language,
            last_change: self.last_change,
            codes: self.versions.clone(),
            last_shown: self.last_shown,
        }
    }

    pub fn restore(&mut self, saved: SavedEditor) {
        self.language = saved.language;
        self.last_change = saved.last_change;
        self.last_shown = saved.last_shown;
        self.versions = saved.codes;
        self.versions.tidy();
    }

    /// Takes in another window's versions, and changes no code that this one has shown.
    pub fn merge(&mut self, saved: SavedEditor) {
        self.versions.merge(saved.codes, self.last_shown.map(|problem| self.slot(problem)));
        let changes = self.last_change.into_iter().chain(saved.last_change);
        self.last_change = changes.max_by(|one, other| one.time.total_cmp(&other.time));
    }

    /// Goes on from what was done last in any window. A new window starts so.
    pub fn resume_latest(&mut self) {
        self.versions.choose_latest();
        if let Some(change) = self.last_change {
            self.language = change.language;
        }
    }
}

/// `code` as the editor holds it: with no byte order mark, and only Unix's line ends.
pub fn as_held(code: &str) -> Result<String, TooLong> {
    check_length(code)?;
    Ok(code.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn check_length(code: &str) -> Result<(), TooLong> {
    if code.chars().nth(MAX_CODE_LENGTH).is_some() { Err(TooLong) } else { Ok(()) }
}

/// Names a version by its length and by its first line that the `shown` code lacks, which tells it apart best.
fn label(code: &str, shown: &str) -> String {
    let lines = || code.lines().map(str::trim).filter(|line| !line.is_empty());
    let line = lines().find(|line| !shown.contains(line)).or(lines().next()).unwrap_or_default();
    let start: String = line.chars().take(LABEL_LENGTH).collect();
    format!("Yours, {}: {start}", counted(code.lines().count() as u64, "line"))
}
