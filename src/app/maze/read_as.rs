//! The panel "Read as": how a drawing or a picture was read, and the user's corrections to that.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::cases::{ChosenCase, Content, MazeFile};
use super::event::MazeEvent;
use super::revision::{Cause, NewStep, Revision};
use super::view::action;
use crate::Fault;
use crate::app::widgets::{Action, Select};
use crate::maze::formats::{Form, ReadAs, Role, Separator, Settings, Symbol};
use crate::words::grouped;

/// A change to one of a file's settings. An empty text leaves that setting to be guessed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SettingChange {
    Form(String),
    Lines(String),
    Separator(String),
    Role {
        symbol: String,
        #[tsify(type = "string")]
        role: Role,
    },
    /// Leaves every setting to be guessed.
    Reset,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadAsView {
    pub note: String,
    /// The fields that only text has. None for a picture.
    pub text: Option<TextSettingsView>,
    pub symbols: Vec<SymbolView>,
    /// The flags that say the same to `reckon maze convert`.
    pub flags: String,
    /// Whether the user has changed any setting.
    pub can_reset: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TextSettingsView {
    pub form: Select,
    pub lines: String,
    /// None for a drawing in lines, which has no cells to part.
    pub separator: Option<Select>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SymbolView {
    pub label: String,
    /// For a picture, the colour that it is, as `#rrggbb`.
    pub colour: Option<String>,
    /// How often it occurs.
    pub count: String,
    /// A button for each role that it can have, and the index of the one that it has.
    pub roles: Vec<Action>,
    pub role: usize,
}

const ROLES: [(Role, &str); 4] =
    [(Role::Wall, "Wall"), (Role::Floor, "Floor"), (Role::Start, "Start"), (Role::Goal, "Goal")];

/// The step that reads the file of `case` again, with one setting changed.
pub fn change(case: &ChosenCase, change: SettingChange) -> Result<NewStep, Fault> {
    let given = &case.file.content.settings;
    let (settings, index) = match change {
        SettingChange::Role { symbol, role } => {
            let read_as = case.read_as().cloned().unwrap_or_default();
            (read_as.with_role(given, &symbol, role), case.index)
        }
        // These change which cases there are. The first two change what a symbol is, too.
        SettingChange::Form(name) => {
            (Settings { form: parse(&name)?, lines: given.lines.clone(), ..Settings::default() }, 0)
        }
        SettingChange::Separator(name) => {
            let layout = Settings { form: given.form, lines: given.lines.clone(), ..Settings::default() };
            (Settings { separator: parse(&name)?, ..layout }, 0)
        }
        SettingChange::Lines(range) => (Settings { lines: parse(range.trim())?, ..given.clone() }, 0),
        SettingChange::Reset => (Settings::default(), 0),
    };
    Ok(read_again(case, settings, index))
}

fn parse<T: std::str::FromStr<Err = Fault>>(text: &str) -> Result<Option<T>, Fault> {
    if text.is_empty() { Ok(None) } else { text.parse().map(Some) }
}

/// The edits of `case` stay behind, since they were made to other mazes. Undo brings them back.
fn read_again(case: &ChosenCase, settings: Settings, index: usize) -> NewStep {
    let content = Content { settings, ..case.file.content.clone() };
    let file = MazeFile::new(case.file.name.clone(), content);
    NewStep::open(Revision::of_case(ChosenCase { index, ..ChosenCase::first_of(file) }), Cause::Reread)
}

/// None unless something was guessed, refused or changed.
pub fn view(case: &ChosenCase) -> Option<ReadAsView> {
    let list = case.file.list.get()?;
    let given = &case.file.content.settings;
    let can_reset = *given != Settings::default();
    // Settings can make the text read as something that has none to show. They must stay in reach.
    let as_given = ReadAs { settings: given.clone(), ..ReadAs::default() };
    let read_as = if can_reset { case.read_as().unwrap_or(&as_given) } else { case.read_as()? };
    let is_refused = list.cases.get(case.index).is_none_or(|listed| listed.outcome.is_err());
    if !read_as.is_guess && !can_reset && !is_refused {
        return None;
    }

    let is_picture = read_as.settings.form.is_some_and(Form::is_picture);
    let note = if !case.edits.is_empty() {
        "A change here reads it afresh, without your edits. Undo brings them back."
    } else if is_picture {
        "Choose the colours that are wall, and the maze follows."
    } else if is_refused {
        "Say which lines hold the maze, what parts its cells, and which symbols are wall."
    } else {
        "Change whatever was taken wrongly, and the maze follows."
    };
    Some(ReadAsView {
        note: note.into(),
        text: (!is_picture).then(|| text_settings_view(read_as)),
        symbols: read_as.symbols.iter().map(|symbol| symbol_view(symbol, is_picture)).collect(),
        flags: read_as.settings.flags(),
        can_reset,
    })
}

fn text_settings_view(read_as: &ReadAs) -> TextSettingsView {
    let settings = &read_as.settings;
    let mut forms = vec![("Guess it".to_owned(), String::new())];
    for form in Form::READABLE {
        forms.push((format!("{}: {}", form.name(), form.summary()), form.name().into()));
    }
    TextSettingsView {
        form: Select { options: forms, value: settings.form.map_or("", Form::name).into() },
        lines: settings.lines.as_ref().map(ToString::to_string).unwrap_or_default(),
        separator: settings.separator.map(|chosen| separator_view(chosen, &read_as.symbols)),
    }
}

/// The usual separators, and any other punctuation that the text has.
fn separator_view(chosen: Separator, symbols: &[Symbol]) -> Select {
    let characters = symbols.iter().flat_map(|symbol| symbol.text.chars());
    let punctuation =
        characters.filter(|character| !character.is_alphanumeric() && !character.is_whitespace());
    let mut separators = Separator::USUAL.to_vec();
    for separator in punctuation.map(Separator::Character).chain([chosen]) {
        if !separators.contains(&separator) {
            separators.push(separator);
        }
    }
    let label = |separator| match separator {
        Separator::None => "None".into(),
        Separator::Spaces => "Spaces".into(),
        Separator::Character('\t') => "Tab".into(),
        Separator::Character(',') => "Comma".into(),
        Separator::Character(';') => "Semicolon".into(),
        Separator::Character(character) => character.to_string(),
    };
    let options = separators.into_iter().map(|separator| (label(separator), separator.to_string()));
    Select { options: options.collect(), value: chosen.to_string() }
}

fn symbol_view(symbol: &Symbol, is_colour: bool) -> SymbolView {
    let button = |(role, label)| {
        action(label, MazeEvent::ChangeSetting(SettingChange::Role { symbol: symbol.text.clone(), role }))
    };
    SymbolView {
        label: if symbol.text == " " { "space".into() } else { symbol.text.clone() },
        colour: is_colour.then(|| symbol.text.clone()),
        count: format!("×{}", grouped(symbol.count as u64)),
        roles: ROLES.map(button).into(),
        role: ROLES.iter().position(|&(role, _)| role == symbol.role).unwrap_or_default(),
    }
}
