use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use tafl_content::{Change, Focus};
use tafl_play::{Watcher, Workspace};
use tempfile::TempDir;

use crate::workspace;

const FOCUS: &str = "arms";

/// A mod with two data files, and the path of the first.
fn arms() -> (TempDir, Workspace, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let files = [
        ("mod.toml", "id = 'arms'\nversion = '1.0.0'"),
        ("schema.toml", "relics.columns.power = { type = 'int' }"),
        ("data/a.toml", "relics.hammer.power = 1\n"),
        ("data/b.toml", "relics.anvil.power = 2\n"),
    ];
    files.iter().for_each(|(path, text)| {
        tafl_content::replace_file(&home.path().join("mods/arms").join(path), text.as_bytes()).unwrap()
    });
    let (workspace, path) = (workspace(home.path(), &[]), home.path().join("mods/arms/data/a.toml"));
    (home, workspace, path)
}

fn power(workspace: &Workspace) -> Option<i64> {
    tafl_play::content(workspace.mods(), Focus::Mod(FOCUS.into()))
        .ok()?
        .row("arms.relics.hammer".into())?
        .get("power")
        .int()
}

#[test]
fn a_reload_parses_only_the_file_that_changed() {
    let (_home, mut workspace, path) = arms();
    let file = |workspace: &Workspace, name: &str| workspace.mods().get(FOCUS).unwrap().package.files[name].clone();
    let before = ["data/a.toml", "data/b.toml"].map(|name| file(&workspace, name));
    fs::write(path, "relics.hammer.power = 5").unwrap();
    assert!(workspace.refresh());
    assert_eq!(
        before.map(|old| old.is_parsed() && std::sync::Arc::ptr_eq(&old, &file(&workspace, &old.path))),
        [false, true]
    );
    assert!(!workspace.refresh());
}

#[test]
fn a_file_that_is_emptied_first_and_written_later_is_never_seen_empty() {
    let (_home, mut workspace, path) = arms();
    fs::write(&path, "").unwrap();
    let just_now = std::time::SystemTime::now();
    fs::File::options().write(true).open(&path).unwrap().set_modified(just_now).unwrap();
    assert!(!workspace.refresh());
    assert_eq!(power(&workspace), Some(1));
    fs::write(&path, "relics.hammer.power = 7").unwrap();
    assert!(workspace.refresh());
    assert_eq!(power(&workspace), Some(7));
}

#[test]
fn the_watcher_notices_each_save_by_rename() {
    let (_home, mut workspace, path) = arms();
    let (sender, woken) = mpsc::channel();
    let _watcher = Watcher::new(workspace.sources(), move || _ = sender.send(())).unwrap();
    for value in [8, 9] {
        tafl_content::replace_file(&path, format!("relics.hammer.power = {value}").as_bytes()).unwrap();
        await_power(&mut workspace, &woken, Some(value));
    }
}

#[test]
fn an_edit_never_overwrites_a_change_made_on_disk_since_loading() {
    let (_home, mut workspace, path) = arms();
    fs::write(&path, "relics.hammer.power = 1 # mine\n").unwrap();
    let change = Change::Set { path: "arms.relics.hammer.power".into(), value: "3".into() };
    assert_eq!(workspace.edit(Focus::Mod(FOCUS.into()), &[change], None).unwrap_err()[0].code, "edit-conflict");
    assert_eq!(fs::read_to_string(path).unwrap(), "relics.hammer.power = 1 # mine\n");
}

/// Waits until the watcher has brought the hammer to this power.
fn await_power(workspace: &mut Workspace, woken: &mpsc::Receiver<()>, value: Option<i64>) {
    while power(workspace) != value {
        woken.recv_timeout(Duration::from_secs(60)).expect("the watcher never woke");
        workspace.refresh();
    }
}

#[test]
fn the_watcher_follows_a_folder_that_is_deleted_and_made_again() {
    let (elsewhere, _, path) = arms();
    let (home, folder) = (tempfile::tempdir().unwrap(), elsewhere.path().join("mods/arms"));
    let mut workspace = workspace(home.path(), &[&folder]);
    let (sender, woken) = mpsc::channel();
    let _watcher = Watcher::new(workspace.sources(), move || _ = sender.send(())).unwrap();
    for value in [8, 9] {
        fs::remove_dir_all(&folder).unwrap();
        await_power(&mut workspace, &woken, None);
        let (again, ..) = arms();
        fs::rename(again.path().join("mods/arms"), &folder).unwrap();
        await_power(&mut workspace, &woken, Some(1));
        fs::write(&path, format!("relics.hammer.power = {value}")).unwrap();
        await_power(&mut workspace, &woken, Some(value));
    }
}
