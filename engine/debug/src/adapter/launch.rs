//! What `launch` asks for.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use tafl_content::{Diagnostic, Diagnostics, Name, Package};
use tafl_play::{Archive, Code, Playback, Sources, Workspace};

use crate::{Opening, Reel};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Arguments {
    replay: Option<PathBuf>,
    /// A mod's id, or its folder.
    test: Option<String>,
    #[serde(default)]
    filter: String,
    #[serde(default)]
    mods: Vec<PathBuf>,
    /// The replay's moves run under today's mods.
    #[serde(default)]
    current: bool,
    #[serde(default)]
    code: Code,
    #[serde(default, rename = "move")]
    entry: usize,
    #[serde(default)]
    stop_on_entry: bool,
}

pub struct Launch {
    pub workspace: Workspace,
    pub reel: Reel,
    pub run: usize,
    pub opening: Opening,
    /// It runs the installed mods, so it follows their changes.
    pub is_current: bool,
    /// For the editor's console.
    pub warning: Option<String>,
}

impl Arguments {
    pub fn prepare(self, mut sources: Sources) -> Result<Launch, Diagnostics> {
        let folder = self.test.as_deref().map(Path::new).filter(|folder| folder.join("mod.toml").is_file());
        sources.extra.extend(self.mods.into_iter().chain(folder.map(PathBuf::from)));
        let (workspace, mut warning) = (Workspace::open(sources), None);
        let (mods, is_current) = (workspace.mods(), self.current || self.test.is_some());
        if is_current && mods.problems.has_errors() {
            return Err(mods.problems.clone());
        }
        let reel = match (&self.replay, &self.test) {
            (Some(file), None) => {
                let mut playback = Playback::new(Archive::open(file)?)?;
                warning = playback
                    .finish()
                    .err()
                    .map(|problems| format!("{problems}\nOnly the moves up to there can be debugged."));
                let mut past = playback.live.past();
                past.is_as_recorded = true;
                let recorded = Reel::of_match(past, self.code);
                if self.current { recorded.reloaded(mods)? } else { recorded }
            }
            (None, Some(id)) => {
                let owner =
                    folder.map_or(Ok(Name::from(id)), |folder| Package::open(folder).map(|own| own.likely_id()))?;
                Reel::of_tests(mods, owner, &self.filter)?
            }
            _ => return Err(Diagnostic::error("bad-value", "give either `replay`, a file, or `test`, a mod").into()),
        };
        if !reel.runs().contains(&self.entry) {
            let message = format!("there is no move {}: the last is {}", self.entry, reel.runs().end - 1);
            return Err(Diagnostic::error("bad-value", message).into());
        }
        let opening = if self.stop_on_entry { Opening::Start } else { Opening::Breakpoint };
        Ok(Launch { workspace, reel, run: self.entry, opening, is_current, warning })
    }
}
