//! Updates, the user's own work, and the way back.

use std::fs;

use super::Player;
use crate::site::{Site, zip};

#[test]
fn an_update_is_taken_back_to_the_byte_with_no_network() {
    let site = Site::new();
    let player = Player::of(site.publish(&["storm 1.0.0 dependencies.frost = '1'", "frost 1.0.0", "calm 1.0.0"]));
    player.does("mods install storm calm");
    player.does("mods disable calm");
    let before = player.files();
    site.publish(&[
        "storm 2.0.0 dependencies = { frost = '2', hail = '*' }",
        "frost 2.0.0",
        "hail 1.0.0",
        "calm 2.0.0",
    ]);
    assert!(player.does("mods search storm").contains("(an update from 1.0.0)"));
    let foretold = player.does("mods update --dry-run").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(foretold.starts_with("frost 1.0.0 2.0.0 hail - 1.0.0 storm 1.0.0 2.0.0 warning"), "{foretold}");
    assert!(foretold.contains("`calm` is not updated, since it is disabled"), "{foretold}");
    assert!(player.files() == before);
    player.does("mods update");
    assert_eq!(player.mods(), "frost 2.0.0, hail 1.0.0, storm 2.0.0");
    site.requests();
    player.does("mods undo");
    assert!(player.files() == before && site.requests().is_empty());
    player.does("mods undo");
    assert_eq!(player.mods(), "");
    player.is_refused("mods undo", &["no change"]);
}

#[test]
fn an_edited_mod_is_never_replaced() {
    let site = Site::new();
    let player =
        Player::of(site.publish(&["zipped 1.0.0", "unpacked 1.0.0", "forked 1.0.0", "broken 1.0.0", "plain 1.0.0"]));
    player.does("mods install zipped unpacked forked broken plain");
    let edited = zip("zipped 1.0.0", &[("README.md", "mine")]);
    player.write("home/mods/zipped.zip", &edited);
    player.write("home/mods/broken.zip", zip("broken 1.0.0 half a line", &[]));
    player.does("mods unpack unpacked home/mods/unpacked");
    fs::remove_file(player.path("home/mods/unpacked.zip")).unwrap();
    player.write("fork.zip", zip("forked 1.0.0", &[("README.md", "mine")]));
    player.does("mods install fork.zip");

    site.publish(&[
        "zipped 2.0.0",
        "unpacked 2.0.0",
        "forked 2.0.0",
        "broken 2.0.0",
        "plain 2.0.0",
        "needy 1.0.0 dependencies.zipped = '2'",
    ]);
    let said = player.does("mods update");
    assert!(said.contains("`zipped` stays at 1.0.0 although 2.0.0 is on offer: you have edited it"), "{said}");
    assert_eq!(player.mods(), "forked 1.0.0, plain 2.0.0, unpacked 1.0.0, zipped 1.0.0");
    for id in ["zipped", "unpacked", "forked", "broken"] {
        player.is_refused(&format!("mods install {id}"), &[id]);
        player.is_refused(&format!("mods install {id}@2.0.0"), &[id]);
        player.is_refused(&format!("mods update {id}"), &[id]);
        player.is_refused(&format!("mods install {}", site.url(&format!("{id}-2.0.0.zip"))), &[id]);
    }
    player.is_refused("mods install needy", &["`zipped` stays at 1.0.0, since you have edited it"]);
    player.is_refused("mods remove unpacked", &["may hold your own work"]);

    player.write("home/mods/plain.zip", zip("plain 2.0.0", &[("README.md", "mine")]));
    player.is_refused("mods undo", &["you have edited `plain`"]);

    // Their copies outlast the ten changes that can be taken back, and those of plain downloads do not.
    assert_eq!(player.does("mods remove zipped forked").matches("the old zip is kept as").count(), 2);
    for version in ["1.0.0", "2.0.0"].repeat(6) {
        player.does(&format!("mods install zipped@{version}"));
    }
    let copies: Vec<_> =
        player.files().into_iter().filter(|(path, _)| path.starts_with(player.path("home/earlier"))).collect();
    assert_eq!(copies.len(), 4);
    assert!(copies.iter().any(|(_, bytes)| *bytes == edited));
}

#[test]
fn edits_of_a_mods_tables_outlive_its_update_and_its_removal() {
    let site = Site::new();
    let publish = |version: &str, reach: u32| {
        let rows = format!("winds.gale = {{ force = 8, reach = {reach} }}");
        let files =
            [("schema.toml", "winds.columns = { force.type = 'int', reach.type = 'int' }"), ("data/a.toml", &rows)];
        fs::write(site.path(&format!("{version}.zip")), zip(&format!("storm {version}"), &files)).unwrap();
        site.publish(&[])
    };
    let player = Player::of(publish("1.0.0", 1));
    player.does("mods install storm");
    player.does("set storm.winds.gale.force 9");
    publish("1.1.0", 2);
    player.does("mods update");
    assert_eq!(["force", "reach"].map(|column| player.does(&format!("get storm.winds.gale.{column}"))), ["9\n", "2\n"]);
    player.does("mods remove storm");
    player.does("perft hex 1");
    player.does("mods undo");
    assert_eq!(player.does("get storm.winds.gale.force"), "9\n");
}

#[test]
fn a_mod_is_updated_only_from_where_it_came() {
    let (first, second) = (Site::new(), Site::new());
    let player = Player::of(first.publish(&["other 1.0.0"]));
    player.does(&format!("mods install storm --index {}", second.publish(&["storm 1.0.0", "frost 1.0.0"]).index()));
    first.publish(&["storm 9.0.0 name = 'Impostor'"]);
    // A zip from the index's page is known by its hash.
    player.write("home/mods/frost-1.0.0.zip", zip("frost 1.0.0", &[]));
    second.publish(&["storm 1.1.0", "frost 1.1.0"]);
    player.does("mods update");
    assert_eq!(player.mods(), "frost 1.1.0, storm 1.1.0");
    player.does("mods undo");
    assert!(player.path("home/mods/frost-1.0.0.zip").exists() && !player.path("home/mods/frost.zip").exists());

    player.does(&format!("mods indexes remove {}", second.index()));
    second.requests();
    assert_eq!(player.does("mods update"), "nothing to update\n");
    assert!(second.requests().is_empty());
    assert!(player.does("mods update frost").contains("none of your indexes has it"));
    assert!(player.does("mods search impostor").contains("(1.0.0 is installed from elsewhere)"));
    player.is_refused("mods install storm@9", &["has a `storm` too; `--index` takes it from there"]);
    player.does(&format!("mods update storm --index {}", first.index()));
    assert_eq!(player.mods(), "frost 1.0.0, storm 9.0.0");
}
