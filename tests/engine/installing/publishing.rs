//! `tafl index`.

use std::fs;

use serde_json::{Value, json};

use super::Player;
use crate::site::{Site, zip};

#[test]
fn an_index_describes_each_zip_and_its_page_keeps_text_as_text() {
    let (site, player) = (Site::new(), Player::new());
    let manifest = "storm 1.0.0 name = '<script>alert(1)</script>'\ndescription = 'Wind & \"rain\"'\nauthors = ['Åsa']
        homepage = 'javascript:alert(2)'\ndependencies = { maze_race = '1', frost = { optional = true } }";
    let cover = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 1'><rect width='3' height='1' fill='red' opacity='0.5'/></svg>";
    let bytes = zip(manifest, &[("assets/a.svg", "not a picture"), ("assets/cover.svg", cover)]);
    tafl_content::replace_file(&site.path("new mods/storm #1.ZIP"), &bytes).unwrap();
    let index = format!("index '{}'", site.path("").display());
    assert!(!player.does(&format!("{index} --name 'Mine & yours'")).contains("warning"));

    let written = fs::read_to_string(site.path("index.json")).unwrap();
    let entry = &serde_json::from_str::<Value>(&written).unwrap()["mods"][0];
    assert_eq!((&entry["file"], &entry["size"]), (&json!("new%20mods/storm%20%231.ZIP"), &json!(bytes.len())));
    assert_eq!(entry["dependencies"]["frost"], json!({ "version": "*", "optional": true }));
    let picture = image::open(site.path(entry["picture"].as_str().unwrap())).unwrap().into_rgba8();
    assert_eq!((picture.dimensions(), picture[(9, 9)].0), ((480, 160), [255, 0, 0, 128]));

    player.does(&index);
    assert_eq!(fs::read_to_string(site.path("index.json")).unwrap(), written);
    let page = fs::read_to_string(site.path("index.html")).unwrap();
    assert!(
        ["<h1>Mine &amp; yours", "&lt;script&gt;alert(1)", "Wind &amp; &quot;rain", "Åsa"]
            .iter()
            .all(|part| page.contains(part))
    );
    assert!(!page.contains("<script>alert") && !page.contains("href=\"javascript"));
    player.does(&format!("mods install storm --index {}", site.index()));
    assert_eq!(fs::read(player.path("home/mods/storm.zip")).unwrap(), bytes);
}

#[test]
fn a_fault_in_one_zip_leaves_the_old_index() {
    let player = Player::new();
    player.write("site/a.zip", zip("storm 1.0.0 dependencies.frost = '2'", &[]));
    player.write("site/index.html", "My own page");
    player.write("site/draft/mod.toml", "");
    let said = player.does("index site");
    assert!(
        ["needs `frost` ^2, which is not here", "a page of your own", "draft is not packed"]
            .iter()
            .all(|part| said.contains(part)),
        "{said}"
    );
    assert_eq!(fs::read(player.path("site/index.html")).unwrap(), b"My own page");
    for (bytes, words) in [
        (b"not a zip".into(), "cannot read site/b.zip"),
        (zip("frost one", &[]), "site/b.zip/mod.toml:2"),
        (zip("storm 1.0.0", &[]), "both are `storm` 1.0.0"),
        (zip("frost 1.0.0", &[("data/a.toml", "[[x")]), "b.zip/data/a.toml:1"),
        (zip("user_edits 1.0.0", &[]), "needs a name of its own"),
    ] {
        player.write("site/b.zip", bytes);
        player.is_refused("index site", &[words]);
    }
    fs::remove_file(player.path("site/b.zip")).unwrap();
    player.write("site/a.zip", zip("storm 1.0.0", &[]));
    assert!(player.does("index site").contains("`storm` 1.0.0 has changed since it was last listed"));
    player.is_refused("index site/draft", &["not a folder of packed mods"]);
    player.is_refused("index nowhere", &["is not a folder"]);
}
