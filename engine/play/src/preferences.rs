//! The user's `settings.toml`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tafl_content::Name;

use crate::user_file::UserFile;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// The mods that are installed but switched off.
    pub disabled: BTreeSet<Name>,
    /// Whatever the window wants to remember.
    pub window: toml::Table,
}

impl UserFile for Preferences {
    const NAME: &str = "settings";
    const CODE: &str = "bad-settings";
}
