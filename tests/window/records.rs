//! Rule sets, records and the daily seed, in a game that one click ends.

use egui::Key;
use tafl_play::Day;

use crate::{Window, checkout, write};

fn open() -> Window {
    let folder = checkout();
    for (path, text) in [
        ("mod.toml", "id = 'darts'\nversion = '1.0.0'\napi = '1.1'\nrule_sets.doubles.name = 'Doubles'"),
        ("schema.toml", "throws = { extends = 'core.actions', columns.points.type = 'int' }\nranges.extends = 'core.things'"),
        (
            "data/a.toml",
            "core.games.darts = { name = 'Darts', rules = 'scripts/rules.lua', players = [1], actions = ['low', 'high'], options = ['range'] }
            core.options.range = { choices = 'ranges', default_choice = 'near' }
            core.records.score = { name = 'Score', result = 'scripts/score.lua', by = ['range'] }
            ranges = { near.name = 'Near', far.name = 'Far' }
            throws.low = { name = 'Low', points = 3, effect = 'scripts/throw.lua' }
            throws.high = { name = 'High', points = 20, effect = 'scripts/throw.lua' }",
        ),
        ("data/doubles.toml", "_rules = 'doubles'\npatch.throws.low.points.mul = 2\npatch.ranges.far._remove = true"),
        (
            "scripts/rules.lua",
            "tafl.view('panel', function(ctx) return { text = 'To beat ' .. (ctx.options.records and ctx.options.records.score or 0) } end)
            return { setup = function() end }",
        ),
        ("scripts/throw.lua", "return function(ctx) tafl.vars.score = ctx.row.points ctx.world:finish({ winners = 1 }) end"),
        ("scripts/score.lua", "return function() return tafl.vars.score end"),
    ] {
        write(&folder.path().join("mods/darts").join(path), text);
    }
    Window::open_in(folder, "darts")
}

impl Window {
    fn throw(&mut self, action: &str) {
        self.click(action);
        self.wait_for("Play again");
    }

    fn back_to_setup(&mut self) {
        ["All games", "Darts"].into_iter().for_each(|label| self.click(label));
    }
}

#[test]
fn a_record_is_announced_kept_and_passed_into_the_next_setup() {
    let mut window = open();
    window.click("Start");
    window.throw("Low");
    assert!(window.shows("New record! Score: 3"));
    window.click("Play again");
    assert!(window.shows("To beat 3"));
    window.throw("High");
    window.click("Play again");
    window.throw("Low");
    assert!(!window.shows("New record!"));

    let mut window = window.reopen();
    window.click("Darts");
    assert!(window.shows("Score: 20"));
    window.click("Far");
    assert!(!window.shows("Score: 20"));
    ["Near", "Forget these records"].into_iter().for_each(|label| window.click(label));
    assert!(window.shows("Score: 20"));
    window.click("Forget for good");
    assert!(!window.shows("Score: 20") && !window.read("home/records.toml").contains("20"));
}

#[test]
fn a_match_with_the_inspector_sets_no_record_and_a_damaged_file_is_left_alone() {
    let mut window = open();
    window.click("Start");
    [Key::F1, Key::F1].into_iter().for_each(|key| window.press(key));
    window.throw("High");
    assert!(!window.shows("New record!") && !window.path("home/records.toml").exists());

    write(&window.path("home/records.toml"), "[[records");
    window.click("Play again");
    window.throw("High");
    assert!(window.shows("invalid records") && window.read("home/records.toml") == "[[records");
}

#[test]
fn a_rule_set_is_chosen_in_setup_and_has_records_of_its_own() {
    let mut window = open();
    ["Far", "Doubles", "Start"].into_iter().for_each(|label| window.click(label));
    window.throw("Low");
    assert!(window.shows("New record! Score: 6") && window.shows("Darts (Doubles), seed 5"));
    window.click("Play again");
    assert_eq!(window.live().game().edition().rule_set, "doubles");
    window.throw("Low");
    window.back_to_setup();
    assert!(!window.shows("Score: 6"));
    window.click("Doubles");
    assert!(window.shows("Score: 6"));
}

#[test]
fn the_daily_seed_is_the_date_and_is_played_again_for_a_record_of_the_day() {
    let (mut window, before) = (open(), Day::today());
    window.click("Start");
    window.throw("High");
    window.back_to_setup();
    ["Daily seed", "Start"].into_iter().for_each(|label| window.click(label));
    let seed = window.live().setup().seed;
    assert!([before, Day::today()].map(Day::seed).contains(&seed) && (20_260_101..30_000_000).contains(&seed));
    window.throw("Low");
    assert!(window.shows("New record! Score, daily seed: 3") && !window.shows("New record! Score: 3"));
    window.click("Play again");
    assert_eq!(window.live().setup().seed, seed);
}
