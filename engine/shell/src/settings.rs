//! What the window remembers from one run to the next.

use serde::{Deserialize, Serialize};

/// The `window` table of the user's `settings.toml`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: String,
    pub scale: f32,
    /// Of bots and animation; 1 is the usual speed.
    pub pace: f64,
    pub volume: f32,
    /// A command with `{file}` and `{line}` in it. Without one, the system chooses.
    pub editor: String,
    pub inspector: Layout,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            scale: 1.0,
            pace: 1.0,
            volume: 0.6,
            editor: String::new(),
            inspector: Layout::default(),
        }
    }
}

/// The inspector's.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    pub width: f32,
    pub lower_height: f32,
    pub balance_height: f32,
    pub upper: Tab,
    pub lower: Tab,
    pub uses_patch_mod: bool,
    pub patch_mod: String,
    pub redoes_on_reload: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            width: 560.0,
            lower_height: 250.0,
            balance_height: 380.0,
            upper: Tab::Tables,
            lower: Tab::Cell,
            uses_patch_mod: false,
            patch_mod: "my_mod".into(),
            redoes_on_reload: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    Tables,
    Scripts,
    World,
    Maps,
    Mods,
    Cell,
    Timeline,
    Balance,
    Problems,
    Console,
    Profiler,
}
