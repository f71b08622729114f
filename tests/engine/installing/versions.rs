//! Which versions are chosen, and what is said when none fit.

use super::Player;
use crate::site::{Site, zip};

#[test]
fn an_older_version_is_taken_where_the_newest_leads_nowhere() {
    let site = Site::new();
    let player = Player::of(site.publish(&[
        "storm 1.0.0 dependencies = { frost = '*', wind = '*' }",
        "storm 2.0.0-beta.1",
        "frost 1.9.0 dependencies.water = '1'",
        "frost 1.10.0 dependencies.water = '1'",
        "frost 2.0.0 dependencies.water = '2'",
        "wind 1.0.0 dependencies.water = { version = '<2', optional = true }",
        "water 1.0.0",
        "water 1.1.0",
        "water 2.0.0",
        "fire 1.0.0 conflicts.water = '>=1.1'",
    ]));
    player.does("mods install storm");
    assert_eq!(player.mods(), "frost 1.10.0, storm 1.0.0, water 1.1.0, wind 1.0.0");
    assert_eq!(player.does("mods install fire"), "installed `fire` 1.0.0\nput `water` back from 1.1.0 to 1.0.0\n");
    let said = player.does("mods update");
    assert!(said.contains("`water` 2.0.0 is on offer, but 1.0.0 is the newest that fits"), "{said}");
    assert!(said.contains("nothing to update") && !said.contains("beta"), "{said}");
    player.does("mods install storm@2.0.0-beta.1");
    assert!(player.mods().contains("storm 2.0.0-beta.1"));
    assert_eq!(player.does("mods install storm"), "nothing to do: it is all installed\n");
}

#[test]
fn what_cannot_be_satisfied_is_explained() {
    let site = Site::new();
    let player = Player::of(site.publish(&[
        "storm 1.0.0 dependencies = { frost = '*', water = '2' }",
        "frost 1.0.0 dependencies.water = '1'",
        "frost 1.1.0 dependencies.water = '1'",
        "water 1.0.0",
        "water 2.0.0",
        "fire 1.0.0 conflicts.water = '*'",
        "orphan 1.0.0 dependencies.parent = '*'",
        "egg 1.0.0 dependencies.hen = '*'",
        "hen 1.0.0 dependencies.egg = '*'",
    ]));
    player.is_refused(
        "mods install storm",
        &[
            "gives `storm`",
            "`storm` 1.0.0 needs `water` ^2",
            "`frost` 1.0.0 or 1.1.0 needs `water` ^1",
            "`water` is on offer in 1.0.0 or 2.0.0",
        ],
    );
    player.is_refused("mods install orphan", &["`orphan` 1.0.0 needs `parent`", "no index has `parent`"]);
    player.is_refused("mods install water@3", &["gives `water` ^3", "on offer in 1.0.0 or 2.0.0"]);
    player.is_refused("mods install water@new", &["`new` is not a version"]);
    player.is_refused("mods install egg", &["egg -> hen -> egg", "nothing was changed"]);
    player.does("mods install water");
    player.is_refused(
        "mods install fire",
        &["`fire` 1.0.0 cannot be used with `water`", "`water` is installed in 2.0.0"],
    );
    player.is_refused("mods install frost", &["goes back only if you ask for that"]);
    player.does("mods install frost water@1");
    assert_eq!(player.mods(), "frost 1.1.0, water 1.0.0");
}

#[test]
fn a_version_for_another_tafl_is_passed_over() {
    let site = Site::new();
    let player = Player::of(site.publish(&["storm 1.0.0", "storm 2.0.0 api = '1.1'"]));
    let index = std::fs::read_to_string(site.path("index.json")).unwrap();
    std::fs::write(site.path("index.json"), index.replace("^1.1", "^7")).unwrap();
    assert!(player.does("mods install storm").contains("needs another version of Tafl in 2.0.0"));
    assert_eq!(player.mods(), "storm 1.0.0");
}

#[test]
fn two_games_of_one_id_are_not_installed_together() {
    let site = Site::new();
    let game = [("data/game.toml", "core.games.sokoban.rules = 'scripts/rules.lua'")];
    std::fs::write(site.path("rival.zip"), zip("rival 1.0.0", &game)).unwrap();
    let player = Player::of(site.publish(&[]));
    player.does("mods install sokoban");
    player.is_refused("mods install rival", &["define the game `sokoban`"]);
}

#[test]
fn a_mod_whose_tables_do_not_load_is_not_installed() {
    let site = Site::new();
    let typo = [("data/a.toml", "patch.maze_race.heroes.thor.sped = 1")];
    std::fs::write(site.path("typo.zip"), zip("typo 1.0.0 dependencies.maze_race = '*'", &typo)).unwrap();
    Player::of(site.publish(&[])).is_refused("mods install typo", &["no column `sped`", "nothing was changed"]);
}
