//! The inspector's tables.

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use crate::Window;

const THUNDER: &str = "maze_race.abilities.thunder";
const ABILITIES: &str = "mods/maze_race/data/abilities.toml";
const THOR: &str = "maze_race.heroes.thor";
const HEROES: &str = "mods/maze_race/data/heroes.toml";

fn at(path: &str) -> Window {
    let mut window = Window::designing("maze_race");
    window.go_to(path);
    window
}

fn lines(old: &[&str], new: &[&str]) -> (Vec<String>, Vec<String>) {
    [old, new].map(|lines| lines.iter().map(|line| line.to_string()).collect()).into()
}

#[test]
fn a_typed_number_reaches_the_match_and_one_line_of_the_file_and_can_be_undone() {
    let mut window = at("thunder.range");
    let digest = window.digest();
    window.enter("7");
    assert_eq!((window.value(THUNDER, "range").int(), window.digest()), (Some(7), digest));
    assert_eq!(window.changed_lines(ABILITIES), lines(&["range = 3"], &["range = 7"]));
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!((window.value(THUNDER, "range").int(), window.changed_lines(ABILITIES)), (Some(3), lines(&[], &[])));
    window.chord(Modifiers::COMMAND, Key::Y);
    assert_eq!(window.value(THUNDER, "range").int(), Some(7));
}

#[test]
fn an_invalid_value_stays_in_its_cell_with_the_reason() {
    let mut window = at("thunder.range");
    window.enter("-4");
    assert!(window.shows("below its minimum"));
    assert_eq!(window.harness.get_by_label("Cell editor").value().as_deref(), Some("-4"));
    assert_eq!((window.value(THUNDER, "range").int(), window.changed_lines(ABILITIES)), (Some(3), lines(&[], &[])));
}

#[test]
fn a_drag_is_one_edit() {
    let mut window = at("thor.health");
    let cell = window.centre("thor.health");
    window.drag(cell, cell + vec2(40.0, 0.0));
    assert_eq!(window.changed_lines(HEROES), lines(&["health = 7"], &["health = 11"]));
    window.click("Undo the edit (Ctrl-Z)");
    assert_eq!(window.changed_lines(HEROES), lines(&[], &[]));
}

#[test]
fn keys_move_as_in_a_spreadsheet_and_a_block_copies_and_pastes() {
    let mut window = at("thor.health");
    window.send(Event::Text("8".into()));
    window.press(Key::Tab);
    window.enter("4");
    assert_eq!([window.value(THOR, "health").int(), window.value(THOR, "speed").int()], [Some(8), Some(4)]);
    window.press(Key::ArrowUp);
    window.chord(Modifiers::SHIFT, Key::ArrowLeft);
    window.harness.event(Event::Copy);
    window.harness.step();
    assert!(window.harness.output().platform_output.commands.contains(&egui::OutputCommand::CopyText("8\t4".into())));
    window.send(Event::Paste("9\t1\r\n6\t5\r\n".into()));
    assert_eq!(
        [window.value(THOR, "health").int(), window.value("maze_race.heroes.hermes", "speed").int()],
        [Some(9), Some(5)]
    );
    let before = window.read(HEROES);
    window.send(Event::Paste("3\t2\n4\tfast\n".into()));
    assert_eq!(window.read(HEROES), before);
    assert!(window.live().history().is_empty());
}

#[test]
fn a_reference_is_picked_and_rows_are_extended_renamed_and_deleted() {
    let mut window = at(THOR);
    window.click("Extend");
    window.enter("magni");
    window.go_to("magni.ability");
    window.enter("gaze");
    assert_eq!(
        window.changed_lines(HEROES),
        lines(&[], &["", "[heroes.magni]", "extends = \"thor\"", "name = \"Magni\"", "ability = \"gaze\""])
    );
    window.go_to("maze_race.abilities.gaze");
    window.click("Rename");
    window.submit("New id", "stare");
    assert_eq!(window.value("maze_race.heroes.magni", "ability").to_string(), "\"stare\"");
    window.go_to("maze_race.heroes.magni");
    window.click("Delete");
    assert!(
        !window.read(HEROES).contains("magni")
            && window.live().game().content.row("maze_race.heroes.magni".into()).is_none()
    );
}

#[test]
fn the_switch_sends_an_edit_to_a_patch_mod_and_the_cell_tells_its_whole_story() {
    let mut window = at("thunder.range");
    assert!(window.shows("abilities.toml") && window.shows("maze_race.heroes.thor.ability"));
    window.click("Send edits to a patch mod");
    window.submit("Its id", "storm");
    window.submit(&format!("Value of {THUNDER}.range"), "6");
    assert_eq!(window.read("home/mods/storm/data/edits.toml"), "[patch.maze_race.abilities.thunder]\nrange = 6\n");
    assert_eq!((window.value(THUNDER, "range").int(), window.changed_lines(ABILITIES)), (Some(6), lines(&[], &[])));
    assert!(window.shows("set by maze_race: 3") && window.shows("set by storm: 6"));
}

#[test]
fn rows_are_sorted_filtered_and_found_in_any_table() {
    let mut window = at("maze_race.heroes");
    ["Sort by health", "Sort by health"].into_iter().for_each(|label| window.click(label));
    assert!(
        window.centre("heracles").y < window.centre("thor").y && window.centre("thor").y < window.centre("athena").y
    );
    window.fill("Filter", "health > 7");
    assert!(window.shows("heracles.health") && !window.shows("thor.health"));
    window.fill("Filter", "thunder.lua");
    window.click("All tables");
    window.click(&format!("{THUNDER}.effect"));
    assert!(window.shows("thunder.range"));
}

#[test]
fn a_column_that_matters_only_at_setup_says_so_and_one_key_restarts() {
    let mut window = Window::designing("dungeon");
    window.go_to("standard.loop_chance");
    let maze = window.live().vm().picture();
    window.enter("50");
    assert!(window.shows("It matters only at setup") && window.live().vm().picture() == maze);
    window.press(Key::F5);
    assert!(window.live().setup().seed == 5 && window.live().vm().picture() != maze);
}

#[test]
fn removing_a_row_in_use_is_refused_with_the_offer_of_a_restart() {
    let mut window = Window::designing("maze_race");
    let (heroes, digest) = (window.read(HEROES), window.digest());
    crate::write(&window.path(HEROES), format!("{heroes}\n[heroes.magni]\nextends = 'thor'\n"));
    window.until("the new row", |window| window.live().game().content.row("maze_race.heroes.magni".into()).is_some());
    window.console("world:spawn(tafl.data.maze_race.heroes.magni)");
    crate::write(&window.path(HEROES), heroes);
    window.wait_for("this match still uses it");
    window.click("Restart under the new rules");
    assert!(!window.shows("this match still uses it"));
    assert_eq!(window.digest(), digest);
}

fn numbers(window: &Window, column: &str, heroes: &[&str]) -> Vec<i64> {
    heroes.iter().map(|hero| window.value(&format!("maze_race.heroes.{hero}"), column).int().unwrap()).collect()
}

#[test]
fn a_sum_and_fill_down_work_on_the_selection_and_undo_takes_back_its_marks() {
    const THREE: [&str; 3] = ["athena", "medusa", "thor"];
    let mut window = at("athena.health");
    [Key::ArrowDown, Key::ArrowDown, Key::ArrowRight].into_iter().for_each(|key| window.chord(Modifiers::SHIFT, key));
    window.enter("+1");
    window.enter("*1.5");
    assert_eq!([numbers(&window, "health", &THREE), numbers(&window, "speed", &THREE)], [[9, 11, 12], [6, 6, 5]]);
    window.chord(Modifiers::COMMAND, Key::D);
    assert_eq!(numbers(&window, "health", &THREE), [9, 9, 9]);
    assert!(window.shows("edited"));
    (0..3).for_each(|_| window.chord(Modifiers::COMMAND, Key::Z));
    assert!(window.shows("set by its row") && window.changed_lines(HEROES) == lines(&[], &[]));
}

#[test]
fn a_pasted_header_chooses_the_columns_and_a_new_id_adds_a_row() {
    let mut window = at("thor.health");
    window.send(Event::Paste("Speed\tVision\n5\t6\n".into()));
    window.send(Event::Paste("id\thealth\tspeed\tability\nmagni\t4\t2\tthunder\nathena\t8\t3\taegis\n".into()));
    assert_eq!([numbers(&window, "speed", &["thor"]), numbers(&window, "vision", &["thor"])], [[5], [6]]);
    assert_eq!(numbers(&window, "health", &["magni", "athena"]), [4, 8]);
    assert!(window.shows("New rows: magni"));
}

#[test]
fn a_table_goes_out_as_csv_and_comes_back() {
    let mut window = at("maze_race.heroes");
    ["CSV out", "Export"].into_iter().for_each(|label| window.click(label));
    let path = window.path("home/exports/maze_race.heroes.csv");
    crate::write(&path, std::fs::read_to_string(&path).unwrap().replace(",Thor,", ",Þórr,"));
    window.click("CSV in");
    window.enter(path.to_str().unwrap());
    assert_eq!(window.changed_lines(HEROES), lines(&["name = \"Thor\""], &["name = \"Þórr\""]));
}

#[test]
fn an_inherited_value_is_unset_and_a_form_shows_the_row() {
    let mut window = at(THOR);
    window.click("Extend");
    window.enter("magni");
    window.go_to("magni.image");
    window.press(Key::Delete);
    assert_eq!(window.value("maze_race.heroes.magni", "image"), tafl_content::Value::Nil);
    window.click("Form");
    window.click("image: Take out the last assignment");
    window.submit("Value of maze_race.heroes.magni.speed", "4");
    assert_eq!(window.changed_lines(HEROES).1[2..], ["extends = \"thor\"", "name = \"Magni\"", "speed = 4"]);
}

#[test]
fn the_inspector_opens_on_the_games_main_table_and_the_switch_takes_the_keys() {
    let mut window = Window::open("rooms");
    window.press(Key::F1);
    assert!(window.shows("enemy_count.base"));
    window.click("Send edits to a patch mod");
    window.enter("harder");
    assert!(window.app().live().is_none());
    assert_eq!(window.harness.get_by_label("Its id").value().as_deref(), Some("harder"));
}

#[test]
fn a_long_list_offers_the_rest() {
    let mut window = Window::designing("maze_race");
    window.console("for _ = 1, 250 do world:spawn(tafl.data.maze_race.rewards.heart) end");
    window.go_to("Show World");
    let count = window.live().vm().world().entities().count();
    assert!(window.shows(&format!("Show more ({} left)", count - 200)));
}

#[test]
fn keys_that_come_faster_than_frames_are_all_typed() {
    let mut window = Window::open_in(crate::first_release(), "rooms");
    window.go_to("enemy_damage.coefficient");
    window.send(egui::Event::Text("1".into()));
    let enter = egui::Event::Key {
        key: egui::Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    };
    window.harness.input_mut().events.extend([egui::Event::Text(".5".into()), enter]);
    window.settle();
    assert!(window.read("mods/rooms/data/difficulty.toml").contains("coefficient = 1.5"));
}
