//! The base games under Classic are those of the first release, and that release's add-ons hold under every rule set.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use tafl_content::{Content, Edition, Mods, Name, Package, Row, Shape};
use tafl_lab::{Batch, Progress};
use tafl_play::{Archive, Game, Match, Playback, Setup};

use crate::{CHECKOUT, advance, base_mods, kept, tafl};

const GAMES: [&str; 5] = ["dungeon", "maze_race", "rooms", "tactics", "party"];

fn released_mods() -> &'static Mods {
    static MODS: LazyLock<Mods> = LazyLock::new(|| {
        let open = |id: &str| Package::open(&kept("mods").join(id)).unwrap();
        Mods::new(vec![GAMES.into_iter().chain(["core"]).map(open).collect()], base_mods().library.clone())
    });
    &MODS
}

fn classic(id: &str) -> Edition {
    Edition::new(id, Some("classic"))
}

fn with_old_add_on(game: &str, files: &[(&str, &str)]) -> Mods {
    let manifest = format!("id = 'old'\nversion = '1.0.0'\ndependencies.{game} = '*'");
    let files = files.iter().copied().chain([("mod.toml", manifest.as_str())]);
    base_mods().with(vec![Package::embedded("old", files.map(|(path, text)| (path, text.as_bytes())))])
}

#[test]
fn it_has_the_released_rows_and_numbers_and_the_standard_rules_keep_every_row() {
    const FOR_SHOW: [&str; 8] = ["name", "description", "icon", "image", "color", "prompts", "sound", "tint"];
    for id in GAMES {
        let released = Game::load(released_mods(), id).unwrap().content;
        let [today, standard] =
            [classic(id), id.into()].map(|edition| Game::load(base_mods(), edition).unwrap().content);
        let is_of_play = |shape: &Shape| shape.owner == id && !shape.is("core.pages") && !shape.is("core.flashes");
        for table in released.tables().filter(|table| is_of_play(&table.shape)) {
            let ids = |table: &tafl_content::Table| table.rows.iter().map(|row| row.id).collect::<Vec<_>>();
            assert_eq!(ids(today.table(&table.shape.path).unwrap()), ids(table), "{}", table.shape.path);
            for row in &table.rows {
                assert!(standard.row(row.path).is_some(), "{} is gone", row.path);
                for column in row.shape.column_names().filter(|column| !FOR_SHOW.contains(&column.as_str())) {
                    let now = today.row(row.path).unwrap().get(&column);
                    assert_eq!(now.to_string(), row.get(&column).to_string(), "{}.{column}", row.path);
                }
            }
        }
    }
}

#[test]
fn it_plays_the_released_matches() {
    let runs: serde_json::Value = serde_json::from_slice(&std::fs::read(kept("digests.json")).unwrap()).unwrap();
    let mut compared = BTreeSet::new();
    for run in runs.as_array().unwrap().iter().filter(|run| run["mods"].as_array().unwrap().is_empty()) {
        let arguments: Vec<_> =
            run["arguments"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
        // The released bot of Maze Race saw through the dark.
        if GAMES.contains(&arguments[1]) && (arguments[1] != "maze_race" || arguments.contains(&"random")) {
            let printed =
                tafl(tempfile::tempdir().unwrap().path(), &[&arguments[..], &["--rules=classic", "--json"]].concat());
            assert_eq!(
                serde_json::from_str::<serde_json::Value>(&printed).unwrap()["digest"],
                run["digest"],
                "{arguments:?}"
            );
            compared.insert(arguments[1]);
        }
    }
    assert_eq!(compared.len(), GAMES.len());
}

#[test]
fn a_released_save_opens_as_classic_and_stays_so() {
    for id in GAMES {
        let save = Archive::open(&Path::new(CHECKOUT).join(format!("tests/fixtures/format_1/{id}.taflsave"))).unwrap();
        let mut live = Match::load(base_mods(), save).unwrap();
        advance(&mut live, &mut tafl_lab::bot_dice(1), 5);
        let again = Archive::from_bytes("the save", &live.save().to_bytes()).unwrap();
        assert_eq!(Match::load(base_mods(), again.clone()).unwrap().game().edition(), classic(id));
        Playback::new(again).unwrap().finish().unwrap();
    }
}

#[test]
fn the_released_add_ons_pass_their_tests_and_play_under_every_rule_set() {
    let (folder, examples) = (tempfile::tempdir().unwrap(), format!("--mod={}", kept("mods/examples").display()));
    let ids: Vec<_> =
        std::fs::read_dir(kept("mods/examples")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    let ids: Vec<_> = ids.iter().map(|id| id.to_str().unwrap()).collect();
    let report = tafl(folder.path(), &[&["test", &examples], &ids[..]].concat());
    assert!(["rooms_hunter", "party_veto", "storm_dungeon"].iter().all(|id| report.contains(&format!(" {id}/tests/"))));
    tafl(folder.path(), &[&["check", &examples, "--play", "storm_dungeon"], &GAMES[..]].concat());
}

#[test]
fn an_old_add_on_may_override_any_script_with_its_released_text() {
    for id in GAMES {
        let today = &base_mods().get(id).unwrap().package;
        for file in released_mods().get(id).unwrap().package.below("scripts", "lua") {
            if today.files[&file.path].bytes == file.bytes {
                continue;
            }
            let mods = with_old_add_on(id, &[(&format!("overrides/{id}/{}", file.path), file.text().unwrap())]);
            for edition in [id.into(), classic(id)] {
                let game = Game::load(&mods, edition).unwrap();
                let batch = Batch {
                    max_actions: 60,
                    threads: 1,
                    ..Batch::new(game.clone(), Setup::new(&game, game.default_players, 1), 1)
                };
                let results = batch.run(&Progress::default()).unwrap_or_else(|why| panic!("{}: {why}", file.shown));
                assert_eq!(results.failed, 0, "{} under {edition:?}: {:?}", file.shown, results.failures);
            }
        }
    }
}

/// A schema and a data file that the first release accepted, and that take every name which `today` has gained.
fn taking_all_later_names(released: &Content, today: &Content) -> (String, String) {
    let (mut columns, mut rows) = (BTreeMap::<Name, Name>::new(), String::new());
    for table in today.tables().filter(|table| table.shape.path != "core.games") {
        let Some(ancestor) = table.shape.lineage.iter().find(|path| released.table(path).is_some()) else { continue };
        let state = table.shape.state.iter().map(|(state, _)| state.name);
        for name in table.shape.column_names().chain(state) {
            if released.tables().filter(|old| old.shape.is(ancestor)).all(|old| old.shape.field(name).is_none()) {
                columns.entry(name).or_insert(*ancestor);
            }
        }
        // In another mod's table, a game's rows begin with its own id.
        let is_own = |row: &Row| row.author == table.shape.owner || !row.id.starts_with(row.author.as_str());
        let is_later = |row: &Row| *ancestor == table.shape.path && released.row(row.path).is_none() && is_own(row);
        for row in table.rows.iter().filter(|row| is_later(row)) {
            rows += &format!("{}._abstract = true\n", row.path);
        }
    }
    let column =
        |(name, table): (&Name, &Name)| format!("{table}.columns.{name} = {{ type = 'string', default = 'theirs' }}\n");
    (columns.iter().map(column).collect(), rows)
}

#[test]
fn an_old_add_on_may_have_taken_any_later_name() {
    for edition in GAMES.into_iter().flat_map(|id| base_mods().editions(id.into())) {
        let alone = Game::load(base_mods(), edition).unwrap();
        let released = Game::load(released_mods(), edition.game).unwrap();
        let (schema, rows) = taking_all_later_names(&released.content, &alone.content);
        assert!(!schema.is_empty());
        let files = [("schema.toml", &*schema), ("data/rows.toml", &rows)];
        let old = with_old_add_on(&edition.game, &files).get("old").unwrap().package.clone();
        Game::load(&released_mods().with(vec![old.clone()]), edition.game).unwrap_or_else(|why| panic!("{why}"));

        let beside = Game::load(&base_mods().with(vec![old]), edition).unwrap_or_else(|why| panic!("{why}"));
        let [alone, beside] = [alone, beside].map(|game| {
            let batch = Batch::new(game.clone(), Setup::new(&game, game.default_players, 1), 3);
            let results = batch.run(&Progress::default()).unwrap_or_else(|why| panic!("{why}"));
            assert_eq!(results.failed, 0, "{edition:?}: {:?}", results.failures);
            results.actions
        });
        assert_eq!(beside, alone, "{edition:?}");
    }
}
