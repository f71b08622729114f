//! Between an editor's files and the scripts of a game, which may lie in the program, in a zip or in a replay.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use tafl_content::{LIBRARY, Mods, Name, Override, Package};
use tafl_play::Script;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    path: Option<String>,
    source_reference: Option<usize>,
}

#[derive(Default)]
pub struct Sources {
    /// The files that the editor has named, by `mod:path`.
    named: BTreeMap<Name, PathBuf>,
    /// The scripts that have no file of their own, by their reference less one.
    handed_out: Vec<Arc<Script>>,
}

impl Sources {
    /// Its `mod:path`, and its text.
    pub fn read(&mut self, source: &Source, mods: &Mods) -> Result<(Name, String), String> {
        if let Some(script) = source.source_reference.and_then(|reference| self.script(reference)) {
            return Ok((script.target, String::from_utf8_lossy(&script.file.bytes).into()));
        }
        let path = source.path.as_deref().ok_or("this source has no path")?;
        if !Path::new(path).is_file() {
            return built_in(path, mods).ok_or_else(|| format!("there is no file {path}"));
        }
        let path = std::path::absolute(path).map_err(|error| error.to_string())?;
        let target = target_of(&path).ok_or_else(|| format!("{} is in no mod", path.display()))?;
        let text =
            std::fs::read_to_string(&path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        self.named.insert(target, path);
        Ok((target, text))
    }

    pub fn script(&self, reference: usize) -> Option<&Arc<Script>> {
        self.handed_out.get(reference.checked_sub(1)?)
    }

    /// A file, if there is one with just the text that runs. Otherwise the editor is given that text.
    pub fn describe(&mut self, script: &Arc<Script>, mods: &Mods) -> Value {
        let name = script.file.path.rsplit('/').next();
        let installed = mods.get(&script.author).map(|owner| PathBuf::from(owner.package.shown(&script.file.path)));
        let paths = self
            .named
            .get(&script.target)
            .cloned()
            .into_iter()
            .chain([PathBuf::from(&script.file.shown)])
            .chain(installed);
        let is_same = |path: &PathBuf| std::fs::read(path).is_ok_and(|bytes| *bytes == *script.file.bytes);
        if let Some(path) = paths.filter(is_same).find_map(|path| std::path::absolute(path).ok()) {
            return json!({ "name": name, "path": path.to_string_lossy() });
        }
        let is_it = |known: &Arc<Script>| known.target == script.target && known.file.bytes == script.file.bytes;
        let index = self.handed_out.iter().position(is_it).unwrap_or_else(|| {
            self.handed_out.push(script.clone());
            self.handed_out.len() - 1
        });
        json!({ "name": name, "path": script.target.as_str(), "sourceReference": index + 1, "origin": script.file.shown })
    }
}

/// A script with no file, by the name that `describe` or a message gives it.
fn built_in(path: &str, mods: &Mods) -> Option<(Name, String)> {
    let packages = mods.iter().map(|owner| (owner.id(), &owner.package)).chain([(LIBRARY.into(), &*mods.library)]);
    let files = packages
        .flat_map(|(id, package)| package.files.values().map(move |file| (Override::target(&id, &file.path), file)));
    let (target, file) = files.into_iter().find(|(target, file)| target == path || file.shown == path)?;
    Some((target.into(), file.text().ok()?.into()))
}

fn target_of(path: &Path) -> Option<Name> {
    let below = |root: &Path| Some(path.strip_prefix(root).ok()?.to_str()?.replace('\\', "/"));
    // `tafl types` copies the library and the dependencies' modules into a mod.
    if let Some(library) = path.ancestors().find(|folder| folder.ends_with(".tafl/library")) {
        let copied = below(library)?;
        let (owner, rest) = copied.split_once('/')?;
        return Some(format!("{owner}:{}/{rest}", if owner == LIBRARY { LIBRARY } else { "scripts" }).into());
    }
    match path.ancestors().find(|folder| folder.join("mod.toml").is_file()) {
        Some(root) => Some(Override::target(&Package::open(root).ok()?.likely_id(), &below(root)?).into()),
        None => {
            let library = path.ancestors().find(|folder| folder.ends_with("scripts/tafl"))?;
            Some(format!("{LIBRARY}:{LIBRARY}/{}", below(library)?).into())
        }
    }
}
