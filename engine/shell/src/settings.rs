//! What the window remembers from one run to the next.

use std::collections::BTreeMap;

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
    pub friends: Hosting,
    pub inspector: Layout,
}

/// Where friends' browsers find the window.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hosting {
    pub listen: String,
    /// What links begin with, behind a tunnel. Empty for this machine's address in the home network.
    pub public_url: String,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { listen: "0.0.0.0:8235".into(), public_url: String::new() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            scale: 1.0,
            pace: 1.0,
            volume: 0.6,
            editor: String::new(),
            friends: Hosting::default(),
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
    pub is_dock_folded: bool,
    /// The switch and its mod, for `game`.
    pub uses_patch_mod: bool,
    pub patch_mod: String,
    pub game: String,
    /// The patch mods of the other games in which the switch is on.
    pub patch_mods: BTreeMap<String, String>,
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
            game: String::new(),
            patch_mods: BTreeMap::new(),
            is_dock_folded: false,
            redoes_on_reload: false,
        }
    }
}

impl Layout {
    /// Each game has a switch of its own. One that was set for no game goes to the first.
    pub fn turn_to(&mut self, game: &str) {
        let left = std::mem::replace(&mut self.game, game.into());
        if left.is_empty() || left == game {
            return;
        }
        self.patch_mods.extend(self.uses_patch_mod.then(|| (left, self.patch_mod.clone())));
        let own = self.patch_mods.remove(game);
        (self.uses_patch_mod, self.patch_mod) = (own.is_some(), own.unwrap_or(format!("my_{game}")));
    }

    pub fn send_edits_to(&mut self, id: &str) {
        (self.uses_patch_mod, self.patch_mod) = (true, id.into());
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
    Changes,
    Help,
    Debug,
}
