//! From the first edit to a packed mod, and into a friend's window.

use std::path::{Path, PathBuf};

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::{Window, write};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    fn drop_file(&mut self, path: PathBuf) {
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
        self.settle();
    }

    /// Returns a friend's window, at the home screen, with the zip installed.
    fn pack_for_a_friend(&mut self, zip: &str) -> Self {
        self.click("Pack");
        self.wait_for("acked.");
        let mut friend = Window::installed("");
        friend.drop_file(self.path(&format!("home/exports/{zip}")));
        friend.wait_for("Installed ");
        friend
    }
}

#[test]
fn a_class_with_a_new_column_script_and_picture_is_named_packed_and_played_by_a_friend() {
    let mut window = Window::installed("dungeon");
    window.go_to("dungeon.abilities.instinct");
    window.click("Duplicate");
    window.enter("gust");
    window.click("Column");
    window.fill("Name", "force");
    window.submit("Default", "2");
    window.enter("7");
    window.go_to("gust.effect");
    window.click("Give it a script of its own");
    window.fill("Source", "return function(ctx) ctx.actor.energy = ctx.row.force end\n");
    window.chord(Modifiers::COMMAND, Key::S);
    window.go_to("dungeon.classes.mage");
    window.click("Extend");
    window.enter("monk");
    write(
        &window.path("My Monk.svg"),
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='4'/></svg>",
    );
    window.drop_file(window.path("My Monk.svg"));
    window.go_to("monk.ability");
    window.enter("gust");
    window.go_to("swap.mana");
    window.enter("9");

    window.go_to("Show My changes");
    assert!(window.shows("dungeon.abilities.swap.mana: 3 → 9") && window.shows("+ return function(ctx) ctx.actor"));
    window.click("Revert dungeon.abilities.swap.mana");
    window.click("Pack");
    assert!(window.shows("Your edits need a name first"));
    window.enter("Wind Monks");
    window.submit("The mod's description", "Adds the \"Monk\".");
    // Neither whole nor confirmed when Pack is clicked.
    window.fill("The mod's version", "0.2");
    let mut friend = window.pack_for_a_friend("wind_monks-0.2.0.zip");

    ["Random Dungeon", "Start"].into_iter().for_each(|label| friend.click(label));
    friend.console("world:set_actor(1, world:spawn(tafl.data.dungeon.classes.monk, ctx.actor.cell, { owner = 1, mana = 5 })) play('gust')");
    friend.console("=world:actor(1).energy * 111");
    assert!(friend.shows("777"));
    assert_eq!(friend.value("dungeon.classes.monk", "image").target().unwrap(), "wind_monks:assets/my_monk.svg");
    assert_eq!(friend.value("dungeon.abilities.swap", "mana").int(), Some(3));
}

#[test]
fn a_new_game_is_changed_tested_packed_and_played_by_a_friend() {
    let mut window = Window::installed("");
    window.click("New game");
    window.enter("Hop Race");
    window.submit("Value of hop_race.runners.runner.speed", "9");
    ["New, rename or remove a table", "New table"].into_iter().for_each(|label| window.click(label));
    window.enter("prizes");
    window.click("Add");
    window.enter("cup");
    window.go_to("hop_race:data/game.toml");
    let text = window.source().replace("Be the first", "Hop");
    window.fill("Source", &text);
    window.chord(Modifiers::COMMAND, Key::S);
    window.go_to("Show My changes");
    window.click_at(window.harness.get_by_role_and_label(egui::Role::Button, "Hop Race").rect().center());
    assert!(window.shows("hop_race.prizes: table added") && window.shows("hop_race.runners.runner.speed: 2 → 9"));
    window.click("Test");
    window.wait_for("Tests: 1 passed, 0 failed.");
    let mut friend = window.pack_for_a_friend("hop_race-0.1.0.zip");

    ["Hop Race", "Start"].into_iter().for_each(|label| friend.click(label));
    friend.click_cell(friend.cell(6, 1));
    assert!(friend.live().vm().world().outcome().is_some());
    assert_eq!(friend.value("hop_race.prizes.cup", "description").text(), Some(""));
}

#[test]
fn a_new_add_on_takes_the_edits_of_its_own_game_only() {
    let mut window = Window::installed("dungeon");
    window.click("New add-on");
    window.enter("Cheap Swap");
    window.go_to("swap.mana");
    window.enter("1");
    assert_eq!(window.read("home/mods/cheap_swap/data/edits.toml"), "[patch.dungeon.abilities.swap]\nmana = 1\n");
    ["Back", "Maze Race"].into_iter().for_each(|label| window.click(label));
    window.go_to("thor.speed");
    window.enter("4");
    assert!(window.read("home/mods/user_edits/data/edits.toml").contains("speed = 4"));
    window.press(Key::ArrowUp);
    window.press(Key::Delete);
    assert!(!window.path("home/mods/user_edits/data/edits.toml").exists());
}
