//! `tafl index` and `tafl mods`, against web hosts on loopback.

mod downloads;
mod generated;
mod publishing;
mod updates;
mod versions;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::site::{Site, zip};

struct Player(tempfile::TempDir);

impl Player {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn of(site: &Site) -> Self {
        let player = Self::new();
        player.does(&format!("mods indexes add {}", site.index()));
        player
    }

    /// The exit code, and all that is printed.
    fn run(&self, line: &str) -> (i32, String) {
        let output = crate::command(self.0.path())
            .args(shlex::split(line).unwrap())
            .env("NO_PROXY", "127.0.0.1")
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    #[track_caller]
    fn does(&self, line: &str) -> String {
        let (code, said) = self.run(line);
        assert_eq!(code, 0, "{line}: {said}");
        said
    }

    /// It must say each of these things, and leave every file as it was.
    #[track_caller]
    fn is_refused(&self, line: &str, words: &[&str]) {
        let (before, (code, said)) = (self.files(), self.run(line));
        assert!([1, 2].contains(&code), "{line} ends with {code}: {said}");
        assert!(words.iter().all(|word| said.contains(word)), "{line} should say {words:#?}: {said}");
        assert!(self.files() == before, "{line} has changed a file");
    }

    /// The user's mods that load.
    fn mods(&self) -> String {
        let workspace = crate::workspace(&self.path("home"), &[]);
        let own = workspace.mods().iter().filter(|each| crate::base_mods().get(&each.id()).is_none());
        let mut own: Vec<_> = own.map(|each| format!("{} {}", each.id(), each.manifest.version)).collect();
        own.sort();
        own.join(", ")
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        tafl_content::replace_file(&self.path(path), bytes.as_ref()).unwrap();
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let files = walkdir::WalkDir::new(self.0.path()).into_iter().flatten().filter(|file| file.path().is_file());
        files.map(|file| (file.path().into(), fs::read(file.path()).unwrap())).collect()
    }
}

#[test]
fn a_mod_comes_with_what_it_needs_and_goes_with_it() {
    let (site, player) = (Site::new(), Player::new());
    site.publish(&[
        "storm 1.0.0 dependencies = { frost = '1', maze_race = '*', hail = { optional = true } }",
        "frost 1.2.0 dependencies.water = '*'",
        "frost 2.0.0",
        "water 0.1.0",
        "hail 1.0.0",
        "rain 1.0.0 dependencies.water = '*'",
    ]);
    // A folder of that name does not get in the way.
    player.write("storm/notes.txt", "");
    player.does(&format!("mods install storm --index {}", site.index()));
    assert_eq!(player.mods(), "frost 1.2.0, storm 1.0.0, water 0.1.0");
    assert_eq!(site.requests(), ["/index.json", "/frost-1.2.0.zip", "/storm-1.0.0.zip", "/water-0.1.0.zip"]);

    player.does("mods install rain");
    player.is_refused("mods remove frost", &["`storm` cannot do without `frost`"]);
    player.is_refused("mods remove dungeon", &["is part of Tafl"]);
    player.is_refused("mods remove ../settings", &["there is no mod"]);
    player.does("mods remove storm");
    assert_eq!(player.mods(), "rain 1.0.0, water 0.1.0");
    player.does("mods install water");
    player.does("mods remove rain");
    assert_eq!(player.mods(), "water 0.1.0", "the user has asked for it");
}

#[test]
fn the_examples_need_no_network() {
    let player = Player::new();
    let found = player.does("mods search TACTICS poison");
    assert!(found.starts_with("poison_tactics") && found.lines().count() == 1, "{found}");
    player.does("mods install poison_tactics sokoban");
    assert_eq!(player.mods(), "poison_tactics 1.0.0, sokoban 1.0.0");
    let found: serde_json::Value = serde_json::from_str(&player.does("mods search crate --json")).unwrap();
    assert_eq!((&found[0]["games"][0], &found[0]["installed"]), (&"sokoban".into(), &"1.0.0".into()));
    player.is_refused("mods install sokobam", &["no index has a mod `sokobam`", "did you mean `sokoban`?"]);
}

#[test]
fn a_zip_installs_by_its_address_or_its_path() {
    let (site, elsewhere) = (Site::new(), Site::new());
    let player = Player::of(site.publish(&["frost 1.0.0"]));
    elsewhere.publish(&["storm 1.0.0 dependencies.frost = '*'", "gale 1.0.0 dependencies.lost = '*'", "calm 1.0.0"]);
    player.does(&format!("mods install {}", elsewhere.url("storm-1.0.0.zip")));
    assert_eq!(player.mods(), "frost 1.0.0, storm 1.0.0");
    player.is_refused(&format!("mods install {}", elsewhere.url("gale-1.0.0.zip")), &["no index has `lost`"]);
    player.is_refused(&format!("mods install {}", elsewhere.url("index.html")), &["add it to your indexes"]);

    site.requests();
    player.write("calm.zip", zip("calm 1.0.0", &[]));
    assert_eq!(player.does("mods install calm.zip"), "installed `calm`\n");
    assert!(site.requests().is_empty(), "a file that lacks nothing needs no index");

    // Files may be installed in any order.
    player.write("gale.zip", zip("gale 1.0.0 dependencies.lost = '1'", &[]));
    assert!(player.does("mods install gale.zip").contains("`gale` needs the mod `lost`"));
    site.publish(&["lost 1.0.0", "lost 2.0.0"]);
    player.does("mods install lost");
    assert_eq!(player.mods(), "calm 1.0.0, frost 1.0.0, gale 1.0.0, lost 1.0.0, storm 1.0.0");
}

#[test]
fn a_save_fetches_the_versions_that_it_was_made_with() {
    let site = Site::new();
    site.publish(&["storm 1.0.0", "storm 1.1.0", "frost 1.0.0"]);
    let (maker, friend) = (Player::of(&site), Player::of(&site));
    maker.does("mods install storm@1.0.0 frost");
    let mods = crate::workspace(&maker.path("home"), &[]).mods().clone();
    friend.write("a.taflsave", crate::start(&mods, "tic_tac_toe", 1).save().to_bytes());
    friend.does("mods install frost");
    friend.does("mods disable frost");
    friend.is_refused("console tic_tac_toe --load a.taflsave", &["needs the mod `storm` 1.0.0", "tafl mods install"]);
    assert_eq!(friend.does("mods install a.taflsave"), "enabled `frost`\ninstalled `storm` 1.0.0\n");
    friend.does("console tic_tac_toe --load a.taflsave");
    friend.does("mods undo");
    assert_eq!(friend.mods(), "");
}

#[test]
fn an_index_is_known_by_its_page_or_its_folder_too() {
    let (site, player) = (Site::new(), Player::new());
    site.publish(&["storm 1.0.0"]);
    for address in
        [site.url(""), site.url("index.html#mod-storm"), site.index(), site.url("").trim_end_matches('/').into()]
    {
        player.does(&format!("mods indexes add '{address}'"));
    }
    assert_eq!(player.does("mods indexes"), site.index() + "\n");
    player.does(&format!("mods indexes remove {}", site.url("")));
    site.requests();
    player.does(&format!("mods indexes add '{}'", site.path("").display()));
    player.does("mods install storm");
    player.does("mods update");
    assert!(site.requests().is_empty());
    player.is_refused("mods indexes add example.invalid/mods", &["begins with `https://`"]);
}

#[test]
fn pasted_words_are_understood_and_two_copies_are_not_half_removed() {
    let player = Player::new();
    player.write("my mods/a.zip", zip("calm 2.0.0", &[]));
    player.write("b.zip", zip("calm 1.0.0", &[]));
    player.does(r#"mods install " 'my mods/a.zip' " "Sokoban ""#);
    assert_eq!(player.does("mods install b.zip"), "put `calm` back from 2.0.0 to 1.0.0\n");
    player.write("home/mods/calm (1).zip", zip("calm 1.0.0", &[]));
    player.is_refused("mods remove calm", &["more than once", "calm (1).zip"]);
}

#[test]
fn installs_at_the_same_time_all_hold() {
    let (player, ids) = (Player::new(), ["a", "b", "c", "d"]);
    std::thread::scope(|scope| {
        for id in ids {
            player.write(&format!("{id}.zip"), zip(&format!("{id} 1.0.0"), &[]));
            let player = &player;
            scope.spawn(move || player.does(&format!("mods install {id}.zip")));
        }
    });
    assert_eq!(player.mods(), "a 1.0.0, b 1.0.0, c 1.0.0, d 1.0.0");
    ids.iter().for_each(|_| drop(player.does("mods undo")));
    assert_eq!(player.mods(), "");
}
