//! What users had on their disks under Tafl 0.1.1, in `tests/fixtures/release_2`, gives what it gave then. `BLESS=1`
//! writes only those saves and lists that are missing.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde_json::Value;
use tafl_content::{Edition, Focus, Package};
use tafl_play::{Archive, Day, Game, Match, RecordBook, Setup};

use crate::{
    CHECKOUT, EXAMPLE_GAMES, advance, base_mods, command, digest, games, tafl, verified, with_home, workspace,
};

fn kept(path: &str) -> PathBuf {
    Path::new(CHECKOUT).join("tests/fixtures/release_2").join(path)
}

fn kept_or_made(path: &str, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    if std::env::var_os("BLESS").is_some() && !kept(path).exists() {
        tafl_content::replace_file(&kept(path), &make()).unwrap();
    }
    fs::read(kept(path)).unwrap()
}

/// Today's base mods, with the example games of then.
fn mods() -> tafl_content::Mods {
    let zips = fs::read_dir(kept("site")).unwrap().flatten().filter_map(|entry| Package::open(&entry.path()).ok());
    base_mods().with(zips.filter(|zip| EXAMPLE_GAMES.contains(&zip.likely_id().as_str())).collect())
}

/// One of each game, and one under another rule set. Each has a guest's flag.
fn saves() -> Vec<(String, Archive)> {
    let (mods, editions) = (mods(), games().map(|id| (id, "standard")).chain([("dungeon", "classic")]));
    let save = |(id, rule_set)| {
        let name = format!("saves/{id}-{rule_set}.taflsave");
        let bytes = kept_or_made(&name, || {
            let game = Game::load(&mods, Edition::new(id, Some(rule_set))).unwrap();
            let mut live = Match::start(game.clone(), Setup::new(&game, game.default_players, 3)).unwrap();
            advance(
                &mut live,
                &mut tafl_lab::bot_dice(3),
                if ["tic_tac_toe", "connect_four"].contains(&id) { 4 } else { 25 },
            );
            live.flag("Guest", "Too slow");
            live.save().to_bytes()
        });
        let archive = Archive::from_bytes(&name, &bytes).unwrap();
        (name, archive)
    };
    editions.map(save).collect()
}

#[test]
fn its_saves_verify_open_whole_and_go_on() {
    let mods = mods();
    for (name, save) in saves() {
        let mut live = Match::load(&mods, save.clone()).unwrap();
        assert_eq!(digest(&live), digest(&verified(save)), "{name}");
        assert!(live.vm().take_warnings().is_empty() && live.flags()[0].note == "Too slow", "{name}");
        assert!(name.contains(live.game().edition().rule_set.as_str()), "{name}");
        advance(&mut live, &mut tafl_lab::bot_dice(1), 20);
        verified(live.replay());
    }
}

#[test]
fn the_mods_of_its_index_install_and_pass_their_own_tests() {
    let (folder, index) = (tempfile::tempdir().unwrap(), kept("site/index.json"));
    let entries: Value = serde_json::from_slice(&fs::read(&index).unwrap()).unwrap();
    let ids: Vec<_> = entries["mods"].as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap()).collect();
    tafl(folder.path(), &[&["mods", "install", "--index", index.to_str().unwrap()], &ids[..]].concat());
    let report = tafl(folder.path(), &[&["test"], &ids[..]].concat());
    assert!(ids.len() == 15 && ids.iter().all(|id| report.contains(&format!(" {id}/tests/"))), "{report}");
}

#[test]
fn its_indexes_are_remembered_and_its_update_can_be_taken_back() {
    let folder = with_home(&kept("home"));
    let listed = || tafl(folder.path(), &["mods"]).split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(tafl(folder.path(), &["mods", "indexes"]), "http://127.0.0.1:8461/index.json\n");
    assert!(listed().contains("storm 1.1.0 enabled"));
    tafl(folder.path(), &["mods", "undo"]);
    assert!(listed().contains("storm 1.0.0 enabled") && listed().contains("frost 1.0.0 enabled"));
    tafl(folder.path(), &["mods", "remove", "storm"]);
    assert!(!listed().contains("frost"));
}

#[test]
fn its_records_and_settings_hold() {
    let game = Game::load(base_mods(), "rooms").unwrap();
    let setup = Setup { day: Some(Day(20261231)), ..Setup::new(&game, 1, 20261231) };
    kept_or_made("home/records.toml", || {
        let (home, mut live) = (tempfile::tempdir().unwrap(), Match::start(game.clone(), setup.clone()).unwrap());
        advance(&mut live, &mut tafl_lab::bot_dice(1), usize::MAX);
        RecordBook::enter(home.path(), &live, &[tafl_world::Seat(0)]).unwrap();
        fs::read(home.path().join("records.toml")).unwrap()
    });
    let home = kept("home");
    let bests = RecordBook::open(&home).unwrap().bests(&game, &setup);
    assert_eq!(
        bests.iter().map(|best| (best.value, best.day)).collect::<Vec<_>>(),
        [(9314.0, None), (9314.0, setup.day)]
    );

    let friends = tafl_shell::Shell::new(workspace(&home, &[])).settings.friends;
    assert_eq!((&*friends.listen, &*friends.public_url), ("127.0.0.1:9000", "https://play.example.org"));
}

#[test]
fn the_same_command_serves_its_match_at_the_same_links() {
    let folder = with_home(&kept("home"));
    let save = folder.path().join("home/served/hex/hex-1.taflsave");
    let (live, _) = tafl_server::Store::new(save.clone(), String::new()).recover(base_mods(), |_| None).unwrap();
    assert_eq!(live.vm().world().turn().number, 4, "three moves are in the journal");

    let arguments = "serve hex --name 2=Bo --seed 7 --name 1=Al --listen 127.0.0.1:0 --json".split(' ');
    let mut server =
        command(folder.path()).args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let printed = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().and_then(|()| server.wait()).unwrap();
    let links: Value = serde_json::from_str(&printed.unwrap().unwrap()).unwrap();
    let journal = fs::read_to_string(kept("home/served/hex/hex-1.taflguests")).unwrap();
    for link in [&links["seats"][0], &links["seats"][1], &links["watch"]] {
        assert!(journal.contains(link.as_str().unwrap().trim_end_matches('/').rsplit('/').next().unwrap()), "{link}");
    }
}

#[test]
fn every_name_that_it_gave_is_still_there() {
    let mut names = BTreeSet::new();
    add_commands(&[], &mut names);
    for file in base_mods().library.files.values().filter(|file| file.is_lua()) {
        let functions =
            file.text().unwrap().lines().filter_map(|line| line.strip_prefix("function ")?.split('(').next());
        names.extend(functions.map(|name| format!("function {name}")));
    }
    for table in tafl_play::content(base_mods(), Focus::Mod("core".into())).unwrap().tables() {
        names.extend(table.shape.column_names().map(|column| format!("column {}.{column}", table.shape.path)));
        names.extend(table.rows.iter().map(|row| format!("row {}", row.path)));
    }
    for (_, save) in saves() {
        let view = verified(save).screen(tafl_world::Seat(0)).unwrap();
        add_keys("view", &serde_json::from_str(&view).unwrap(), &mut names);
    }
    let then = kept_or_made("names.txt", || names.iter().flat_map(|name| [name, "\n"]).collect::<String>().into());
    let then = String::from_utf8(then).unwrap();
    let lost: Vec<_> = then.lines().filter(|name| !names.contains(*name)).collect();
    assert!(then.lines().count() > 1_000 && lost.is_empty(), "{lost:#?}");
}

/// From the help of a command and of those below it.
fn add_commands(words: &[&str], names: &mut BTreeSet<String>) {
    let (help, name) = (tafl(Path::new(CHECKOUT), &[words, &["-h"]].concat()), [&["tafl"], words].concat().join(" "));
    let section = |heading: &str| {
        let lines = help.lines().skip_while(move |line| *line != heading).skip(1).take_while(|line| !line.is_empty());
        lines.filter_map(|line| line.split_whitespace().next()).collect::<Vec<_>>()
    };
    names.extend(section("Options:").iter().filter(|flag| flag.starts_with("--")).map(|flag| format!("{name} {flag}")));
    for inner in section("Commands:").into_iter().filter(|inner| *inner != "help") {
        add_commands(&[words, &[inner]].concat(), names);
    }
}

/// Each key with the one above it.
fn add_keys(parent: &str, json: &Value, names: &mut BTreeSet<String>) {
    for (key, member) in json.as_object().into_iter().flatten() {
        names.insert(format!("key {parent}.{key}"));
        add_keys(key, member, names);
    }
    json.as_array().into_iter().flatten().for_each(|item| add_keys(parent, item, names));
}

#[test]
fn a_save_of_a_newer_engine_is_refused_as_such() {
    let mut old = zip::ZipArchive::new(fs::File::open(kept("saves/hex-standard.taflsave")).unwrap()).unwrap();
    let mut new = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    new.raw_copy_file(old.by_name("tafl.json").unwrap()).unwrap();
    new.start_file("log.json", zip::write::SimpleFileOptions::default()).unwrap();
    new.write_all(br#"{ "entries": [{ "event": "unheard_of" }], "engine_revisions": [2, 200] }"#).unwrap();
    assert_eq!(Archive::from_bytes("it", new.finish().unwrap().get_ref()).unwrap_err().code, "newer-format");
}
