//! Finding, installing and updating mods.

use egui_kittest::kittest::Queryable;
use tafl_content::Package;
use tafl_play::{Game, Match, Setup};

use crate::site::{Quirk, Site, zip};
use crate::{Window, write};

const MOD_FIELD: &str = "To install a mod, drop its zip on the window, or type its path or address";
const INDEX_FIELD: &str = "To add an index, paste its address and press Enter";

impl Window {
    /// In the dialog Mods, with the site among its indexes.
    fn knowing(site: &Site) -> Self {
        let mut window = Self::open("");
        window.click("Mods");
        window.click("Indexes");
        window.submit(INDEX_FIELD, &site.url(""));
        window.wait_for(&site.index());
        window.wait_for("Look for updates");
        window
    }

    fn search(&mut self, words: &str) {
        self.click("Find more");
        self.fill("Search for a name, a game or an author", words);
    }
}

#[test]
fn a_mod_is_found_installed_updated_taken_back_and_removed() {
    let site = Site::new();
    let mut window =
        Window::knowing(site.publish(&["a_storm 1.0.0 name = 'Storm'\ndependencies.frost = '*'", "frost 1.0.0"]));
    window.search("storm");
    window.click("Install");
    window.wait_for("Make these changes?");
    assert!(window.shows("frost") && !window.path("home/mods").exists());
    window.click("Go ahead");
    window.wait_for("You have 1.0.0");

    site.publish(&["a_storm 1.1.0 name = 'Storm'\ndependencies.frost = '*'"]);
    window.click("Installed");
    window.click("Look for updates");
    window.wait_for("Update to 1.1.0");
    window.click("Update all (1)");
    window.wait_for("1.0.0 → 1.1.0");
    window.click("Go ahead");
    window.wait_for("a_storm 1.1.0");
    window.click("Take back");
    window.wait_for("1.1.0 → 1.0.0");
    window.click("Go ahead");
    window.wait_for("a_storm 1.0.0");

    window.click("Remove");
    window.wait_for("will be removed");
    window.click("Go ahead");
    window.until("its removal", |window| !window.shows("a_storm 1.0.0"));
    assert_eq!(std::fs::read_dir(window.path("home/mods")).unwrap().count(), 0);
}

#[test]
fn a_download_shows_its_progress_and_can_be_cancelled() {
    let site = Site::new();
    let mut window = Window::knowing(site.publish(&["storm 1.0.0"]));
    window.search("storm");
    site.misbehave("storm-1.0.0.zip", Quirk::Stall);
    window.click("Install");
    window.wait_for("/ 1 kB");
    window.click("Cancel");
    site.misbehave("storm-1.0.0.zip", Quirk::CutOff);
    window.click("Install");
    window.wait_for("the download was cut off");
    assert!(!window.path("home/mods").exists());
}

#[test]
fn an_example_installs_while_an_index_is_dead() {
    let site = Site::new();
    let mut window = Window::knowing(site.publish(&[]));
    site.misbehave("index.json", Quirk::Status(500));
    window.click("Look for updates");
    window.search("crate");
    window.wait_for("error 500");
    window.click("Install");
    window.wait_for("Go ahead");
    window.click("Go ahead");
    window.wait_for("You have 1.0.0");
    window.click("Close");
    assert!(window.shows("Sokoban"));
}

#[test]
fn what_does_not_install_stays_in_its_field() {
    let (site, mut window) = (Site::new(), Window::open(""));
    window.click("Mods");
    window.submit(MOD_FIELD, "nowhere.zip");
    window.wait_for("Nothing was changed");
    window.click("Close");
    assert_eq!(window.harness.get_by_label(MOD_FIELD).value().unwrap(), "nowhere.zip");
    window.submit(MOD_FIELD, &site.publish(&["storm 1.0.0"]).url("storm-1.0.0.zip"));
    window.wait_for("storm 1.0.0");
    assert_eq!(window.harness.get_by_label(MOD_FIELD).value().unwrap(), "");
}

#[test]
fn a_save_offers_to_fetch_its_mod_and_then_opens() {
    let site = Site::new();
    let mut window = Window::knowing(site.publish(&[]));
    window.click("Close");
    let open = |path: &str| Package::open(&window.path(path)).unwrap();
    let storm = Package::from_zip("storm".as_ref(), &zip("storm 1.0.0", &[])).unwrap();
    let mods =
        tafl_content::Mods::new(vec![vec![open("mods/core"), open("mods/classics"), storm]], open("scripts").into());
    let game = Game::load(&mods, "tic_tac_toe").unwrap();
    write(
        &window.path("home/saves/a.taflsave"),
        Match::start(game.clone(), Setup::new(&game, 2, 1)).unwrap().save().to_bytes(),
    );

    window.click("Saves and replays");
    window.click("Tic-tac-toe, round 1");
    window.wait_for("no index has a mod storm");
    window.click("Close");
    site.publish(&["storm 1.0.0"]);
    window.click("Tic-tac-toe, round 1");
    window.wait_for("This save needs more mods");
    window.click("Go ahead");
    window.until("the match", |window| window.app().live().is_some());
}
