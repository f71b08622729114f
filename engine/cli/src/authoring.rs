//! `new`, `types`, `pack` and `index`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tafl_content::{Manifest, Mod, Name, Package};
use tafl_play::{Sources, Workspace, authoring};

use crate::failure::{Outcome, count, note, say, warn};

pub fn new(workspace: &Workspace, folder: &Path, game: Option<String>, is_game: bool) -> Outcome {
    let game = game
        .as_deref()
        .map(Name::from)
        .or_else(|| authoring::usual_game(&workspace.sources().builtin))
        .filter(|_| !is_game);
    let id = authoring::scaffold(workspace, folder, authoring::Blueprint { game, title: None, is_bare: false })?;
    let (with_it, own) = open(workspace, folder)?;
    authoring::write_editor_files(with_it.mods(), &own, folder)?;
    let shown = folder.display().to_string();
    let (shown, game) = (if shown.contains(' ') { format!("\"{shown}\"") } else { shown }, game.unwrap_or(id));
    note(format_args!("made the mod `{id}`; next:\n  tafl play {game} --mod {shown}\n  tafl test {id} --mod {shown}"));
    Ok(())
}

pub fn types(workspace: &Workspace, folder: &Path) -> Outcome {
    anyhow::ensure!(!folder.is_file(), "{} is a file; give a mod's folder", folder.display());
    let (workspace, own) = open(workspace, folder)?;
    authoring::write_editor_files(workspace.mods(), &own, folder)?;
    note(format_args!("wrote the editor's types and schemas for `{}`", own.id()));
    Ok(())
}

pub fn pack(workspace: &Workspace, folder: &Path, out: Option<PathBuf>) -> Outcome {
    let (workspace, own) = open(workspace, folder)?;
    if let Some(warning) = authoring::lacks_a_name(&own) {
        note(format_args!("{warning}\n"));
    }
    let mods = authoring::without_strangers(workspace.mods(), &own);
    crate::stop_on_errors(tafl_play::check(&mods))?;
    crate::test::run(&mods, crate::test::Choice { ids: &[own.id().to_string()], ..Default::default() }, |line| {
        note(line);
        Ok(())
    })?;
    let out = out.unwrap_or_else(|| authoring::zip_name(&own).into());
    authoring::pack(&own.package, &out)?;
    say(out.display())
}

pub fn index(workspace: &Workspace, folder: &Path, name: Option<&str>) -> Outcome {
    let published = tafl_install::publish(folder, name, &workspace.sources().builtin)?;
    published.warnings.iter().for_each(warn);
    note(format_args!("listed {} in {}", count(published.mods, "mod"), count(published.versions, "version")));
    say(published.index.display())
}

/// The installed mods with the one in this folder.
fn open(workspace: &Workspace, folder: &Path) -> Outcome<(Workspace, Arc<Mod>)> {
    let id = Manifest::read(Package::open(folder)?.manifest()?)?.id;
    let sources = workspace.sources().clone();
    let workspace = Workspace::open(Sources { extra: [&sources.extra[..], &[folder.into()]].concat(), ..sources });
    let own = workspace.mods().get(&id).cloned().ok_or_else(|| workspace.mods().problems.clone())?;
    Ok((workspace, own))
}
