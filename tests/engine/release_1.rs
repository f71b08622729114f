//! What users had on their disks under the first release, in `tests/fixtures/release_1`, gives what it gave then.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use tafl_play::{Archive, Match, Playback};

use crate::{advance, base_mods, command, digest, kept, tafl, with_home, workspace};

fn json(path: &str) -> Value {
    serde_json::from_slice(&fs::read(kept(path)).unwrap()).unwrap()
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap())
}

fn with_mods(arguments: &[&str], folders: &[&str]) -> String {
    let folders: Vec<_> = folders.iter().map(|folder| format!("--mod={}", kept(folder).display())).collect();
    let arguments: Vec<_> = arguments.iter().copied().chain(folders.iter().map(String::as_str)).collect();
    tafl(tempfile::tempdir().unwrap().path(), &arguments)
}

#[test]
fn its_base_mods_and_examples_pass_their_own_tests() {
    let report = with_mods(&["test"], &["mods", "mods/examples"]);
    for id in ["dungeon", "maze_race", "rooms", "tactics", "party", "classics", "storm_dungeon"] {
        assert!(report.contains(&format!(" {id}/tests/")), "no test of {id} ran");
    }
}

#[test]
fn other_peoples_mods_pass_their_own_tests() {
    let ids = ["caravan", "hex_siege", "lantern", "siege_winter", "toolbelt", "winter_veterans", "wordsmith"];
    let report = with_mods(&[&["test"], &ids[..]].concat(), &["strangers"]);
    for id in ids {
        assert!(report.contains(&format!(" {id}/tests/")), "no test of {id} ran");
    }
}

#[test]
fn its_replays_end_as_they_did() {
    for (name, recorded) in json("replays/expected.json").as_object().unwrap() {
        // That release used the platform's `pow`, and so its replays do.
        if name.starts_with("powers_with_rounded") && cfg!(not(all(target_os = "linux", target_env = "gnu"))) {
            continue;
        }
        let output = command(&kept("replays")).args(["replay", name, "--json"]).output().unwrap();
        let now: Value = serde_json::from_slice(&output.stdout).unwrap();
        if name.starts_with("fails_replaced_variable") {
            assert_eq!((&now["fixed_since"][0], &now["verified"]), (&recorded["error"], &Value::Bool(true)));
            assert!(output.status.success());
        } else {
            assert_eq!(&now, recorded, "{name}: {}", String::from_utf8_lossy(&output.stderr));
            assert_eq!(output.status.success(), recorded["error"].is_null(), "{name}");
        }
    }
}

#[test]
fn its_mods_play_the_same_matches() {
    for run in json("digests.json").as_array().unwrap() {
        let arguments: Vec<_> = strings(&run["arguments"]).chain(["--json"]).collect();
        let folders: Vec<_> = ["mods"].into_iter().chain(strings(&run["mods"])).collect();
        let report: Value = serde_json::from_str(&with_mods(&arguments, &folders)).unwrap();
        assert_eq!(report["digest"], run["digest"], "{arguments:?} with {folders:?}");
    }
}

#[test]
fn its_saves_open_whole_and_go_on() {
    let home = tempfile::tempdir().unwrap();
    for path in fs::read_dir(kept("saves")).unwrap().map(|entry| entry.unwrap().path()) {
        let save = Archive::open(&path).unwrap();
        let needed = match path.file_stem().unwrap().to_str().unwrap() {
            "hex_siege" => vec![kept("strangers/toolbelt"), kept("strangers/hex_siege")],
            "crazy_eights" | "sokoban" => vec![kept("mods/examples").join(path.file_stem().unwrap())],
            _ => vec![kept("strangers")],
        };
        let mods = workspace(home.path(), &needed.iter().map(PathBuf::as_path).collect::<Vec<_>>()).mods().clone();
        let mut live = Match::load(&mods, save.clone()).unwrap();
        assert!(live.vm().take_warnings().is_empty(), "{}", path.display());

        let mut as_recorded = Playback::new(save).unwrap();
        as_recorded.finish().unwrap();
        assert_eq!(digest(&live), digest(&as_recorded.live), "{}", path.display());

        advance(&mut live, &mut tafl_lab::bot_dice(1), 20);
        Playback::new(live.replay()).unwrap().finish().unwrap();
    }
}

#[test]
fn its_settings_and_edits_hold_and_survive_a_change() {
    let folder = with_home(&kept("home"));
    let settings = || fs::read_to_string(folder.path().join("home/settings.toml")).unwrap().parse::<toml::Table>();
    let before = settings().unwrap();
    tafl(folder.path(), &["set", "party.events.duel.cards", "4"]);
    tafl(folder.path(), &["mods", "disable", "rooms"]);
    tafl(folder.path(), &["mods", "enable", "rooms"]);
    assert_eq!(settings().unwrap(), before);
    for (path, value) in json("home_expected.json").as_object().unwrap() {
        // One value is unedited, to show that a mod stays switched off. The standard rules have another.
        let rules = (path == "maze_race.heroes.heracles.speed").then_some("--rules=classic");
        let printed = tafl(folder.path(), &["get", path].into_iter().chain(rules).collect::<Vec<_>>());
        assert_eq!(&serde_json::from_str::<Value>(&printed).unwrap(), value, "{path}");
    }
}

#[test]
fn every_function_of_its_library_is_still_declared() {
    let released = tafl_content::Package::open(&kept("scripts")).unwrap();
    for file in released.below("types", "lua").chain(released.below("tafl", "lua")) {
        let today = base_mods().library.files[&file.path].text().unwrap();
        for name in file.text().unwrap().lines().filter_map(|line| line.strip_prefix("function ")?.split('(').next()) {
            assert!(today.contains(&format!("function {name}(")), "{} has lost {name}", file.path);
        }
    }
}
