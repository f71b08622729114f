//! What is around a match: saves, replays, settings, mods and secrets.

use egui::Key;

use crate::{Window, checkout, write};

#[test]
fn a_match_is_saved_by_itself_and_continues_in_the_next_run() {
    let mut window = Window::playing("dungeon");
    window.press(Key::N);
    window.until("the human's next turn", |window| {
        window.live().vm().world().turn().round == 2 && !window.shows("skip ahead")
    });
    let digest = window.digest();
    let mut window = window.reopen();
    window.click("Continue Random Dungeon");
    assert_eq!(window.digest(), digest);
}

#[test]
fn a_save_is_listed_and_is_never_written_over() {
    let mut window = Window::playing("dungeon");
    let digest = window.digest();
    [Key::F3, Key::F3, Key::N].into_iter().for_each(|key| window.press(key));
    assert!(["", "-2"].iter().all(|end| window.path(&format!("home/saves/dungeon-5-round-1{end}.taflsave")).exists()));
    assert_ne!(window.digest(), digest);
    window.press(Key::F4);
    window.click("Random Dungeon, round 1");
    assert_eq!(window.digest(), digest);
}

#[test]
fn the_replay_of_a_match_plays_to_the_same_end_and_tells_of_the_inspector() {
    let mut window = Window::playing("tic_tac_toe");
    [Key::F1, Key::F1].into_iter().for_each(|key| window.press(key));
    window.play_to_the_end();
    assert!(window.shows("The inspector was opened in this match"));
    let digest = window.digest();
    window.click("Watch the replay");
    assert!(window.live().future().len() > 0);
    window.wait_for("Play again");
    assert_eq!(window.digest(), digest);
    window.click("Play again");
    assert!(window.live().history().is_empty() && window.live().setup().seed != 5);
    let window = window.reopen();
    assert!(window.path("home/replays/tic_tac_toe-5.taflreplay").exists() && !window.shows("Continue"));
}

#[test]
fn undo_stops_at_a_roll_until_the_inspector_is_open() {
    let mut window = Window::playing("party");
    let digest = window.digest();
    window.click("Roll");
    window.press(Key::Z);
    assert!(window.shows("Dice were rolled") && window.digest() != digest);
    [Key::F1, Key::Z].into_iter().for_each(|key| window.press(key));
    assert_eq!(window.digest(), digest);
}

#[test]
fn between_two_humans_the_screen_is_blank_until_the_next_is_ready() {
    let mut window = Window::open("maze_race");
    ["2", "Human", "Start"].into_iter().for_each(|label| window.click(label));
    assert!(window.shows("Pass the screen to Player 1") && !window.shows("Board"));
    [Key::Enter, Key::N].into_iter().for_each(|key| window.press(key));
    window.until("the hand-over", |window| window.shows("Pass the screen to Player 2"));
    window.press(Key::N);
    assert!(!window.shows("Board") && window.live().history().len() == 1);
    window.click("I am ready");
    assert!(window.shows("Board") && window.shows("Player 2 to move"));
}

/// Two humans, of whom the first is to move with these hands, on the five of clubs.
fn crazy_eights(first: &str, second: &str) -> Window {
    let folder = checkout();
    let own = folder.path().join("mods/crazy_eights");
    std::fs::rename(folder.path().join("mods/examples/crazy_eights"), &own).unwrap();
    let deal = format!(
        "tafl.on('match_start', function()
          local piles, _ENV = require('piles'), tafl.data.crazy_eights.cards
          piles.set_hand(1, {{}}) piles.set_hand(2, {{}}) piles.discard(1, five_of_clubs)
          piles.set_hand(1, {{ {first} }}) piles.set_hand(2, {{ {second} }})
        end)"
    );
    write(&own.join("init.lua"), std::fs::read_to_string(own.join("init.lua")).unwrap() + &deal);
    let mut window = Window::open_in(folder, "crazy_eights");
    ["Human", "Start", "I am ready"].into_iter().for_each(|label| window.click(label));
    window
}

#[test]
fn a_card_is_played_by_a_click_or_by_keys_and_a_refused_one_says_why() {
    let mut window = crazy_eights("king_of_clubs, ace_of_hearts", "king_of_hearts, king_of_spades, ace_of_spades");
    window.click("Ace of Hearts");
    assert!(window.live().history().is_empty() && window.shows("Needs Clubs"));
    window.click("King of Clubs");
    window.wait_for("Pass the screen to Player 2");
    [Key::Enter, Key::Z].into_iter().for_each(|key| window.press(key));
    assert!(window.shows("another player's") && window.live().history().len() == 1);
    [Key::Tab, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| window.press(key));
    assert!(window.live().history()[1].words.contains("king_of_spades"), "{}", window.live().history()[1].words);
}

#[test]
fn a_secret_is_read_before_the_hand_over_and_the_next_players_moves_stay_hidden() {
    let mut window = crazy_eights("ace_of_hearts", "king_of_clubs, ace_of_spades");
    window.press(Key::D);
    window.harness.run_steps(50);
    assert!(
        window.shows("Player 1 draws the") && !window.shows("Pass the screen to") && !window.shows("King of Clubs")
    );
    window.press(Key::Enter);
    assert!(window.shows("Pass the screen to Player 2"));
    window.press(Key::Enter);
    assert!(window.shows("King of Clubs") && !window.shows("Player 1 draws the"));
}

#[test]
fn two_keys_in_one_frame_are_two_steps() {
    let folder = checkout();
    std::fs::rename(folder.path().join("mods/examples/sokoban"), folder.path().join("mods/sokoban")).unwrap();
    let mut window = Window::open_in(folder, "sokoban");
    window.click("Start");
    let start = window.live().vm().picture();
    for (key, pressed) in [Key::ArrowDown, Key::ArrowUp].into_iter().flat_map(|key| [(key, true), (key, false)]) {
        let modifiers = egui::Modifiers::NONE;
        window.harness.input_mut().events.push(egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        });
    }
    window.settle();
    assert_eq!((window.live().history().len(), window.live().vm().picture()), (2, start));
}

#[test]
fn a_language_and_a_key_are_remembered_and_a_name_is_never_translated() {
    let mut window = Window::open("dungeon");
    window.submit("Seat 1", "Settings");
    window.click("Start");
    window.go_to("Settings");
    window.click("Key for Panel");
    window.press(Key::Q);
    window.click("Español");
    window.press(Key::Escape);
    assert_eq!(window.value("core.commands.panel", "keys").to_string(), "[\"Q\"]");
    assert!(window.shows("Settings") && !window.shows("Ajustes") && window.shows("Energía"));
    window.press(Key::Q);
    assert!(!window.shows("Energía"));
    assert_eq!(window.changed_lines("mods/core/data/commands.toml"), (vec![], vec![]));
    assert!(window.reopen().shows("Ajustes"));
}

#[test]
fn the_encyclopedia_has_a_modded_row_and_a_patched_number() {
    let folder = checkout();
    write(
        &folder.path().join("home/mods/gale/mod.toml"),
        "id = 'gale'\nversion = '1.0.0'\ndependencies.maze_race = '*'",
    );
    write(
        &folder.path().join("home/mods/gale/data/a.toml"),
        "maze_race.heroes.magni = { extends = 'thor', name = 'Magni' }\npatch.maze_race.heroes.thor.health = 41",
    );
    let mut window = Window::open_in(folder, "maze_race");
    ["How to play", "Heroes"].into_iter().for_each(|label| window.click(label));
    window.fill("Search", "magni");
    assert!(window.shows("Magni") && window.shows("Health 41"));
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_zip_is_installed_and_can_be_set_and_unticked() {
    let mut window = Window::open("dungeon");
    let files = [
        ("mod.toml", "id = 'gale'\nname = 'Gale'\nversion = '1.0.0'"),
        ("schema.toml", "settings.columns.gusts = { type = 'int', default = 1 }"),
    ];
    let package = tafl_content::Package::embedded("gale", files.map(|(path, text)| (path, text.as_bytes())));
    let zip = window.path("download.zip");
    tafl_play::authoring::pack(&package, &zip).unwrap();
    window.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(zip)));
    window.wait_for("Installed Gale");
    window.click("Start");
    window.go_to("Show Mods");
    window.submit("Value of gale.settings.chosen.gusts", "4");
    assert_eq!(window.value("gale.settings.chosen", "gusts").int(), Some(4));
    window.click("Gale");
    assert!(window.live().game().content.scope.get("gale").is_none());
    assert!(window.read("home/settings.toml").contains("disabled = [\"gale\"]"));
}

#[test]
fn a_broken_add_on_is_set_aside_until_it_is_mended() {
    let folder = checkout();
    write(&folder.path().join("home/mods/gale/mod.toml"), "id = 'gale'\nversion = '1.0.0'");
    write(&folder.path().join("home/mods/gale/init.lua"), "\nlocal = 1");
    let mut window = Window::open_in(folder, "dungeon");
    window.click("Start");
    assert!(window.shows("Some mods were set aside") && window.shows("gale/init.lua:2"));
    write(&window.path("home/mods/gale/init.lua"), "local _ = 1");
    window.until("the reload", |window| window.live().game().content.scope.get("gale").is_some());
    window.settle();
    assert!(!window.shows("set aside"));
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut window = Window::playing("tactics");
    window.press(Key::F1);
    window.until("the window to rest", |window| !window.harness.ctx.has_requested_repaint());
    window.harness.run_steps(100);
    assert_eq!(
        window.harness.output().viewport_output.values().map(|output| output.repaint_delay).min(),
        Some(std::time::Duration::MAX)
    );
}

#[test]
fn a_match_with_secrets_pauses_over_the_blank_screen_and_shows_no_seed() {
    let mut window = Window::open("maze_race");
    ["2", "Human", "Start"].into_iter().for_each(|label| window.click(label));
    window.press(Key::Escape);
    assert!(window.shows("Paused") && !window.shows("Board") && !window.shows(", seed "));

    let mut window = Window::playing("tic_tac_toe");
    window.press(Key::Escape);
    assert!(window.shows(", seed 5"));
}

#[test]
fn a_match_gets_a_long_seed_unless_one_is_typed() {
    let seeds = [(); 3].map(|()| {
        let mut window = Window::open("tic_tac_toe");
        window.fill("Seed", " ");
        window.click("Start");
        window.live().setup().seed
    });
    assert!(seeds.iter().any(|seed| *seed > 1 << 56) && seeds[0] != seeds[1], "{seeds:?}");
}

#[test]
fn tapping_to_skip_a_roll_does_not_roll_for_the_next_player() {
    let folder = checkout();
    write(&folder.path().join("home/settings.toml"), "[window]\nlanguage = 'en'\nvolume = 0.0\n");
    for (path, text) in [
        ("mod.toml", "id = 'rolls'\nversion = '1.0.0'"),
        (
            "data/a.toml",
            "core.games.rolls = { rules = 'scripts/rules.lua', actions = ['roll'] }\ncore.actions.roll = { effect = 'scripts/roll.lua', keys = ['Space'] }",
        ),
        ("scripts/rules.lua", "return { setup = function() end }"),
        ("scripts/roll.lua", "return function(ctx) ctx.show.dice(ctx.dice:roll(6)) ctx.world:pass_turn() end"),
    ] {
        write(&folder.path().join("mods/rolls").join(path), text);
    }
    let mut window = Window::open_in(folder, "rolls");
    ["Human", "Start"].into_iter().for_each(|label| window.click(label));
    for _ in 0..4 {
        window.harness.key_press(Key::Space);
        window.harness.step();
    }
    assert_eq!(window.live().history().len(), 1);
    window.harness.run_steps(10);
    window.press(Key::Space);
    assert_eq!(window.live().history().len(), 2);
}

#[test]
fn a_save_is_deleted_at_the_second_click() {
    let mut window = Window::playing("dungeon");
    [Key::F3, Key::F4].into_iter().for_each(|key| window.press(key));
    let save = window.path("home/saves/dungeon-5-round-1.taflsave");
    window.click("Delete");
    assert!(save.exists());
    window.click("Delete for good");
    assert!(!save.exists() && !window.shows("Random Dungeon, round 1 "));
}

#[test]
fn a_campaign_that_is_left_at_a_victory_goes_on_in_the_next_run() {
    let mut window = Window::playing("tactics");
    window.press(Key::F1);
    window.console("world:finish({ winners = 1, carry = {} })");
    let mut window = window.reopen();
    window.click("Continue Tactics");
    window.wait_for("Continue the campaign");
    assert!(window.shows("Victory"));
}

#[test]
fn a_game_in_real_time_is_continued_paused() {
    let mut window = Window::playing("rooms");
    window.until("a tick", |window| !window.live().history().is_empty());
    let mut window = window.reopen();
    window.click("Continue Rooms");
    window.harness.run_steps(20);
    assert!(window.shows("Paused") && window.live().history().is_empty());
}
