//! The program is killed, paused or run twice at once.

use std::fs;
use std::path::Path;
use std::process::{Child, Stdio};

use crate::{command, tafl};

fn write(folder: &Path, path: &str, text: &str) {
    tafl_content::replace_file(&folder.join(path), text.as_bytes()).unwrap();
}

fn spawn(folder: &Path, arguments: &[&str]) -> Child {
    command(folder).args(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

#[cfg(unix)]
fn signal(child: &Child, name: &str) {
    let kill = std::process::Command::new("sh").args(["-c", "kill $0 $1", name, &child.id().to_string()]).status();
    assert!(kill.unwrap().success());
}

#[test]
fn a_killed_import_is_whole_or_absent_and_can_be_retried() {
    const FILES: usize = 60;
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    write(folder, "home/mods/m/mod.toml", "id = 'm'\nversion = '1.0.0'");
    write(folder, "home/mods/m/schema.toml", "items.columns.hp = { type = 'int' }");
    (0..FILES).for_each(|n| write(folder, &format!("home/mods/m/data/{n:02}.toml"), &format!("items.r{n}.hp = 0")));
    let sheet = |hp: usize| format!("id,hp\n{}", (0..FILES).map(|n| format!("r{n},{hp}\n")).collect::<String>());
    let exported = || tafl(folder, &["export", "m.items"]).replace("\r\n", "\n");

    // The import is killed as soon as its note is there: before the point of no return, and after it.
    let mut hp = 0;
    for (note, is_decided) in [("home/.edit-planned", false), ("home/.edit-decided", true)] {
        let is_caught = (0..200).any(|_| {
            hp += 1;
            write(folder, "sheet.csv", &sheet(hp));
            let mut import = spawn(folder, &["import", "m.items", "sheet.csv"]);
            while !folder.join(note).exists() && import.try_wait().unwrap().is_none() {}
            import.kill().and_then(|()| import.wait()).unwrap();
            let is_caught = folder.join(note).exists();

            let found = exported();
            assert!(found == sheet(hp) || found == sheet(hp - 1), "half an import:\n{found}");
            assert!(!is_caught || (found == sheet(hp)) == is_decided);
            tafl(folder, &["import", "m.items", "sheet.csv"]);
            assert_eq!(exported(), sheet(hp));
            let files = walkdir::WalkDir::new(folder.join("home/mods")).into_iter().flatten();
            assert_eq!(files.filter(|entry| entry.path().is_file()).count(), FILES + 2, "something was left behind");
            is_caught
        });
        assert!(is_caught, "no kill came while {note} was there");
    }
}

#[test]
fn changes_to_the_settings_at_the_same_time_all_hold() {
    let games = ["classics", "dungeon", "maze_race", "party", "rooms", "tactics"];
    for _ in 0..5 {
        let folder = tempfile::tempdir().unwrap();
        let runs = games.map(|id| spawn(folder.path(), &["mods", "disable", id]));
        assert!(runs.map(|mut run| run.wait().unwrap().success()).iter().all(|is_done| *is_done));
        let settings: toml::Table =
            fs::read_to_string(folder.path().join("home/settings.toml")).unwrap().parse().unwrap();
        assert_eq!(settings["disabled"], toml::Value::from(games.to_vec()));
    }
}

fn game_whose_move_is(folder: &Path, statements: &str) {
    write(folder, "home/mods/g/mod.toml", "id = 'g'\nversion = '1.0.0'");
    let rows =
        "core.games.g = { rules = 'scripts/rules.lua', actions = ['go'] }\ncore.actions.go.effect = 'scripts/go.lua'";
    write(folder, "home/mods/g/data/game.toml", rows);
    write(folder, "home/mods/g/scripts/rules.lua", "return { setup = function() end }");
    write(folder, "home/mods/g/scripts/go.lua", &format!("return function(ctx) {statements} end"));
}

#[test]
#[cfg(unix)]
fn a_pause_longer_than_the_clocks_backstop_fails_no_move() {
    use std::time::Duration;

    let folder = tempfile::tempdir().unwrap();
    let busy = "for _ = 1, 4e7 do end if ctx.world.turn == 12 then ctx.world:finish() else ctx.world:pass_turn() end";
    game_whose_move_is(folder.path(), busy);
    let mut run = spawn(folder.path(), &["sim", "g", "--matches", "1", "--threads", "1"]);
    // The moves take nearly all of the run, so of several pauses some fall into one.
    for _ in 0..3 {
        std::thread::sleep(Duration::from_millis(250));
        signal(&run, "-STOP");
        std::thread::sleep(Duration::from_millis(2_200));
        signal(&run, "-CONT");
    }
    assert!(run.wait().unwrap().success());
}

#[test]
fn a_failure_exits_with_1_though_nobody_reads_the_output() {
    let folder = tempfile::tempdir().unwrap();
    game_whose_move_is(folder.path(), "error('no')");
    for arguments in [&["sim", "g", "--matches", "1"][..], &["check", "--play", "g", "--json"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = command(folder.path()).args(arguments).stdout(writer).stderr(Stdio::null()).status().unwrap();
        assert_eq!(status.code(), Some(1), "{arguments:?}");
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_does_not_wait_for_a_search() {
    let folder = tempfile::tempdir().unwrap();
    // A move of this search would take hours.
    let mut run = spawn(folder.path(), &["sim", "tactics", "--matches", "1", "--bots", "mcts:1000000"]);
    std::thread::sleep(std::time::Duration::from_secs(2));
    signal(&run, "-INT");
    let has_ended = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        run.try_wait().unwrap().is_some()
    });
    run.kill().and_then(|()| run.wait()).unwrap();
    assert!(has_ended, "the search goes on");
}
