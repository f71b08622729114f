//! What can go wrong on the way, and where Tafl may go.

use std::fs;

use serde_json::{Value, json};

use super::Player;
use crate::site::{Quirk, Site, zip};

const MODS: [&str; 2] = ["storm 1.0.0 dependencies.frost = '*'", "frost 1.0.0"];

fn edit_index(site: &Site, change: impl FnOnce(&mut Value)) {
    let mut index = serde_json::from_slice(&fs::read(site.path("index.json")).unwrap()).unwrap();
    change(&mut index);
    site.misbehave("index.json", Quirk::Body(index.to_string().into()));
}

#[test]
fn a_bad_download_of_the_last_mod_installs_none() {
    let site = Site::new();
    let (player, good) = (Player::of(site.publish(&MODS)), zip(MODS[0], &[]));
    let mut flipped = good.clone();
    flipped[10] ^= 1;
    for (quirk, words) in [
        (Quirk::Body(flipped), "SHA-256 hash differs".into()),
        (Quirk::Body([&good[..], b"!"].concat()), format!("more than the {} bytes", good.len())),
        (Quirk::Endless, format!("more than the {} bytes", good.len())),
        (Quirk::CutOff, format!("cut off after {} of {} bytes", good.len() / 2, good.len())),
        (Quirk::Body(good[..9].into()), "cut off after 9 of".into()),
        (Quirk::Status(404), "no such file (404)".into()),
        (Quirk::Status(503), "error 503".into()),
    ] {
        site.misbehave("storm-1.0.0.zip", quirk);
        player.is_refused("mods install storm", &[&words, "storm-1.0.0.zip"]);
    }
    site.behave();
    player.does("mods install storm");
}

#[test]
fn a_download_that_is_killed_leaves_nothing() {
    let site = Site::new();
    let player = Player::of(site.publish(&MODS));
    let before = player.files();
    site.misbehave("storm-1.0.0.zip", Quirk::Stall);
    let mut child = crate::command(&player.path("")).args(["mods", "install", "storm"]).spawn().unwrap();
    while !site.requests().contains(&"/storm-1.0.0.zip".into()) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(player.files() == before);
}

#[test]
fn a_dead_index_is_named_and_holds_up_nothing_else() {
    let (site, other) = (Site::new(), Site::new());
    let player = Player::of(site.publish(&MODS));
    player.does(&format!("mods indexes add {}", other.publish(&["hail 1.0.0"]).index()));
    for (quirk, words) in [
        (Quirk::Status(404), "no such file"),
        (Quirk::Body("<html>Parked</html>".into()), "is not an index of mods"),
        (Quirk::Body("{}".into()), "missing field `format`"),
        (Quirk::Body(r#"{ "format": 2 }"#.into()), "a newer Tafl"),
        (Quirk::Endless, "limit of 32 MiB"),
        (Quirk::Redirect("index.json".into()), "in a circle"),
        (Quirk::CutOff, "cut off"),
    ] {
        site.misbehave("index.json", quirk);
        player.is_refused("mods install storm", &[words, &site.index(), "no index that could be read"]);
    }
    player.is_refused("mods update", &[&site.index()]);
    assert!(player.does("mods install hail sokoban").contains("warning[cut-off]"));

    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    player.is_refused(
        &format!("mods install storm --index http://me:secret@{closed}/"),
        &["refused the connection", "//me@"],
    );
    player.is_refused(&format!("mods indexes add http://{closed}/"), &["refused the connection"]);
}

#[test]
fn only_the_addresses_that_are_given_or_listed_are_reached() {
    let (site, mirror) = (Site::new(), Site::new());
    let player = Player::of(site.publish(&MODS));
    mirror.publish(&MODS);
    site.misbehave("frost-1.0.0.zip", Quirk::Redirect(mirror.url("frost-1.0.0.zip")));
    player.is_refused("mods install storm", &["leads to another site", &mirror.url("frost-1.0.0.zip")]);
    assert!(mirror.requests().is_empty());

    let on_disk = format!("file://{}", site.path("frost-1.0.0.zip").display());
    site.misbehave("frost-1.0.0.zip", Quirk::Redirect(on_disk.clone()));
    player.is_refused("mods install frost", &["no web address"]);
    edit_index(&site, |index| index["mods"][0]["file"] = on_disk.into());
    player.is_refused("mods install frost", &["is no web address"]);

    edit_index(&site, |index| index["mods"][0]["file"] = mirror.url("frost-1.0.0.zip").into());
    site.misbehave("old/index.json", Quirk::Redirect("/index.json".into()));
    player.does(&format!("mods install storm --index {}", site.url("old")));
    assert_eq!(mirror.requests(), ["/frost-1.0.0.zip"]);

    site.requests();
    for line in ["mods", "mods remove storm", "mods undo", "perft hex 1"] {
        player.does(line);
    }
    assert!(site.requests().is_empty());
}

#[test]
fn an_index_cannot_pass_one_mod_off_as_another() {
    let site = Site::new();
    let player =
        Player::of(site.publish(&[MODS[0], MODS[1], "dungeon 9.0.0", "usurper 1.0.0 dependencies.dungeon = '9'"]));
    player.is_refused("mods install usurper", &["`dungeon` stays at 1.0.0, since it is part of Tafl"]);
    edit_index(&site, |index| index["mods"][0]["id"] = "harmless".into());
    player.is_refused("mods install harmless", &["it holds dungeon 9.0.0"]);
    edit_index(&site, |index| index["mods"][2]["dependencies"] = json!({}));
    player.is_refused("mods install storm", &["`storm` needs the mod `frost`", "nothing was changed"]);

    edit_index(&site, |index| {
        index["mods"][0]["id"] = "../../escape".into();
        index["mods"][1]["description"] = "Cold\u{1b}[2J".into();
        index["mods"][1]["added_later"] = true.into();
        index["mods"][3]["id"] = "user_edits".into();
    });
    let found = player.does("mods search cold");
    assert!(found.starts_with("frost") && !found.contains('\u{1b}'), "{found}");
    assert!(found.contains("entry 1 of") && found.contains("entry 4 of"), "{found}");
}
