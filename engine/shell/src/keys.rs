//! Keys, as the tables name them.

use crate::rows;
use egui::Key;
use tafl_content::{Content, Name, Row};

use tafl_screen::kit::widgets::{self, Button};

/// The keys in a row's `keys` column.
pub fn of(row: &Row) -> impl Iterator<Item = Key> {
    row.get("keys").items().iter().filter_map(|name| Key::from_name(name.text()?))
}

/// What to print on a row's button.
pub fn label(row: &Row) -> Option<&str> {
    row.get("keys").items().first()?.text().map(widgets::key_label)
}

pub fn is_function(key: Key) -> bool {
    key.name().len() > 1 && key.name().starts_with('F')
}

/// One of the window's own commands: a row of `core.commands`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Inspector,
    Pause,
    Map,
    Panel,
    Undo,
    Redo,
    Guide,
    Save,
    Load,
    Restart,
    Again,
    ZoomIn,
    ZoomOut,
    Mods,
    Settings,
}

impl Command {
    const IDS: [(Self, &str); 15] = [
        (Self::Inspector, "inspector"),
        (Self::Pause, "pause"),
        (Self::Map, "map"),
        (Self::Panel, "panel"),
        (Self::Undo, "undo"),
        (Self::Redo, "redo"),
        (Self::Guide, "guide"),
        (Self::Save, "save"),
        (Self::Load, "load"),
        (Self::Restart, "restart"),
        (Self::Again, "again"),
        (Self::ZoomIn, "zoom_in"),
        (Self::ZoomOut, "zoom_out"),
        (Self::Mods, "mods"),
        (Self::Settings, "settings"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::IDS.into_iter().map(|(command, _)| command)
    }

    pub fn row(self, content: &Content) -> Option<&Row> {
        content.row(Name::from(&format!("core.commands.{}", Self::IDS[self as usize].1))).map(|row| &**row)
    }

    pub fn for_key(content: &Content, key: Key) -> Option<Self> {
        Self::all().find(|command| command.row(content).is_some_and(|row| of(row).any(|own| own == key)))
    }

    pub fn button(self, content: &Content) -> Button {
        let Some(row) = self.row(content) else { return Button::new(Self::IDS[self as usize].1) };
        Button::new(rows::name(row)).look(rows::look(content, row)).key(label(row))
    }
}
