//! The inspector's maps.

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use crate::Window;

#[test]
fn a_map_is_painted_played_and_saved_from_the_live_board() {
    let mut window = Window::designing("tactics");
    window.go_to("Show Maps");
    let water = window
        .live()
        .game()
        .content
        .rows_of("tactics.terrain")
        .find(|row| row.get("symbol").text() == Some("~"))
        .unwrap()
        .id;
    window.click(&format!("Paint {water}"));
    let (canvas, width) =
        (window.harness.get_by_label("Map canvas").rect(), window.live().vm().picture().find('\n').unwrap());
    let spot = |x: f32| canvas.min + vec2(x + 0.5, 0.5) * canvas.width() / width as f32;
    window.drag(spot(0.0), spot(2.0));
    let (old, new) = window.changed_lines("mods/tactics/data/battle_1_skirmish.toml");
    assert_eq!((old.len(), &new[0].trim()[..3], &new[0].trim()[3..]), (1, "~~~", &old[0].trim()[3..]));
    window.click("Play this map");
    assert!(window.live().vm().picture().starts_with("~~~"));
    window.console("board:set_terrain(board:cell(3, 0), board:terrain(1))");
    window.click("Save the live board as a row");
    window.click("Play this map");
    assert!(window.live().vm().picture().starts_with("~~~~") && window.live().history().is_empty());
    assert_eq!(
        window.value("tactics.maps.skirmish_2", "deployment").items().len(),
        window.value("tactics.maps.skirmish", "deployment").items().len()
    );
}

#[test]
fn a_refused_stroke_waits_as_a_draft_until_the_map_is_valid() {
    const FILE: &str = "mods/tactics/data/battle_1_skirmish.toml";
    let mut window = Window::designing("tactics");
    window.go_to("Show Maps");
    let paint = |window: &mut Window, terrain: &str, cells: [(f32, f32); 2]| {
        window.click(&format!("Paint {terrain}"));
        let canvas = window.harness.get_by_label("Map canvas").rect();
        let [from, to] = cells.map(|(x, y)| canvas.min + vec2(x + 0.5, y + 0.5) * canvas.width() / 10.0);
        window.drag(from, to);
    };
    // The king stands on the second cell.
    paint(&mut window, "village", [(8.0, 0.0), (9.0, 0.0)]);
    assert!(window.shows("Not saved yet") && window.changed_lines(FILE).1.is_empty());
    let digest = window.digest();
    window.click("Play this map");
    assert!(window.shows("The map is not saved yet") && window.digest() == digest);
    window.chord(Modifiers::COMMAND, Key::Z);
    assert!(!window.shows("Not saved yet"));
    window.chord(Modifiers::COMMAND, Key::Y);
    paint(&mut window, "forest", [(9.0, 0.0), (9.0, 0.0)]);
    assert_eq!(window.changed_lines(FILE).1, ["..F...MM#F"]);
    assert!(!window.shows("Not saved yet"));
}

#[test]
fn a_graphs_node_is_dragged_and_only_its_line_changes() {
    let mut window = Window::designing("party");
    window.go_to("Show Maps");
    let node = window.centre("Node main_3");
    window.drag(node, node - vec2(0.0, 40.0));
    let (old, new) = window.changed_lines("mods/party/data/board.toml");
    assert!(old.len() == 1 && new.len() == 1 && new[0].starts_with("main_3 "), "{new:?}");
}

#[test]
fn a_blank_map_is_drawn_with_each_tool_resized_and_zoomed() {
    let mut window = Window::designing("tactics");
    window.go_to("Show Maps");
    window.click("Blank map");
    [("Id", "moor"), ("Width", "6"), ("Height", "4")].into_iter().for_each(|(label, text)| window.fill(label, text));
    window.press(Key::Enter);
    let board = |window: &Window| window.value("tactics.maps.moor", "board").text().unwrap().to_owned();
    assert_eq!(board(&window), "......\n".repeat(4));
    let canvas = window.harness.get_by_label("Map canvas").rect();
    let spot = |x: f32, y: f32| canvas.min + vec2(x + 0.5, y + 0.5) * canvas.width() / 6.0;
    ["Rectangle", "Paint forest"].into_iter().for_each(|label| window.click(label));
    window.drag(spot(1.0, 0.0), spot(2.0, 3.0));
    window.click("Fill");
    window.click_at(spot(0.0, 0.0));
    assert_eq!(board(&window), "FFF...\n".repeat(4));
    window.chord(Modifiers::COMMAND, Key::Z);
    ["Resize", "Right"].into_iter().for_each(|label| window.click(label));
    window.submit("Width", "8");
    assert_eq!(board(&window), "...FF...\n".repeat(4));
    let before = window.harness.get_by_label("Map canvas").rect().height();
    window.click("Zoom in (the wheel)");
    assert!(window.harness.get_by_label("Map canvas").rect().height() > before * 1.3);
    window.click("Play this map");
    assert_eq!(window.live().vm().picture().lines().map(str::len).collect::<Vec<_>>(), [8; 4]);
}
