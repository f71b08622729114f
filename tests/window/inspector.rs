//! The inspector's other panels.

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use tafl_world::{Cell, Seat};

use crate::{Window, write};

const MARK: &str = "mods/classics/scripts/tic_tac_toe/mark.lua";

impl Window {
    pub fn cell(&self, x: i64, y: i64) -> Cell {
        let world = self.live().vm().world();
        let board = world.main_board().unwrap();
        Cell { board, index: world.board(board).unwrap().shape.index(x, y).unwrap() }
    }

    pub fn source(&self) -> String {
        self.harness.get_by_label("Source").value().unwrap()
    }
}

/// Two humans, of whom the first has taken the corner.
pub fn corner_taken() -> Window {
    let mut window = Window::open("tic_tac_toe");
    ["Human", "Start"].into_iter().for_each(|label| window.click(label));
    window.click_cell(window.cell(0, 0));
    window
}

#[test]
fn a_saved_script_makes_the_same_move_land_differently_even_after_it_was_broken() {
    let mut window = corner_taken();
    let original = window.read(MARK);
    window.go_to("Show Timeline");
    window.click("at each reload");
    window.go_to("tic_tac_toe/mark.lua");
    for (target, picture) in
        [("ctx.target + 1", ".x.\n...\n..."), ("nowhere", "...\n...\n..."), ("ctx.target + 4", "...\n.x.\n...")]
    {
        let text = original.replace("ctx.target", target);
        window.fill("Source", &text);
        window.chord(Modifiers::COMMAND, Key::S);
        assert_eq!((window.read(MARK), window.live().vm().picture()), (text, picture.into()));
        assert_eq!(window.shows("the global `nowhere` is not defined"), target == "nowhere");
    }
}

#[test]
fn an_outside_syntax_error_shows_its_line_and_the_old_code_keeps_working() {
    let mut window = corner_taken();
    let original = window.read(MARK);
    write(&window.path(MARK), format!("\nlocal = 1\n{original}"));
    window.wait_for("tic_tac_toe/mark.lua:2");
    window.harness.run_steps(20);
    window.click_cell(window.cell(1, 0));
    assert_eq!(window.live().vm().picture(), "xo.\n...\n...");
    window.click("scripts/tic_tac_toe/mark.lua:2");
    assert!(window.source().starts_with("\nlocal = 1"));
    write(&window.path(MARK), original);
    window.until("the error to clear", |window| !window.shows("mark.lua:2"));
}

#[test]
fn unsaved_text_survives_an_outside_change_and_a_request_to_quit() {
    let mut window = corner_taken();
    window.go_to("tic_tac_toe/mark.lua");
    window.send(Event::Text("-- mine\n".into()));
    write(&window.path(MARK), format!("-- theirs\n{}", window.read(MARK)));
    window.until("the notice", |window| window.shows("has changed on disk"));
    assert!(window.source().starts_with("-- mine"));
    window
        .harness
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .events
        .push(egui::ViewportEvent::Close);
    window.harness.step();
    assert!(
        window.harness.output().viewport_output[&egui::ViewportId::ROOT]
            .commands
            .contains(&egui::ViewportCommand::CancelClose)
    );
    window.settle();
    window.click("Save and quit");
    assert!(window.read(MARK).starts_with("-- mine"));
}

#[test]
fn saving_a_read_only_script_makes_an_override() {
    let mut window = corner_taken();
    let (original, mut permissions) = (window.read(MARK), window.path(MARK).metadata().unwrap().permissions());
    permissions.set_readonly(true);
    std::fs::set_permissions(window.path(MARK), permissions).unwrap();
    window.go_to("tic_tac_toe/mark.lua");
    window.fill("Source", &original.replace("ctx.target", "9"));
    window.click("Save");
    assert_eq!(window.read(MARK), original);
    assert!(window.read("home/mods/user_edits/overrides/classics/scripts/tic_tac_toe/mark.lua").contains("rules, 9"));
    window.press(Key::F6);
    assert_eq!(window.live().vm().picture(), "...\n...\n..x");
}

#[test]
fn the_timeline_tells_what_changed_scrubs_and_plays_on() {
    let mut window = corner_taken();
    window.click_cell(window.cell(1, 1));
    window.go_to("Show Timeline");
    assert!(window.shows("cell (1,1): blank → nought") && window.shows("run mark"));
    window.click("1  seat 1: mark (0,0)");
    assert_eq!(window.live().vm().picture(), "x..\n...\n...");
    window.click("One step on");
    assert_eq!(window.live().vm().picture(), "x..\n.o.\n...");
    ["One step back", "Play on from here"].into_iter().for_each(|label| window.click(label));
    window.click_cell(window.cell(2, 2));
    assert_eq!(window.live().vm().picture(), "x..\n...\n..o");
}

#[test]
fn the_timeline_names_a_traps_script_and_the_value_that_a_field_had_by_its_row() {
    let mut window = Window::playing("maze_race");
    window.console("world:spawn(tafl.data.maze_race.traps.darts, board:neighbours(ctx.actor.cell)[1])");
    window.console("ctx.actor:place(board:neighbours(ctx.actor.cell)[1])");
    window.go_to("Show Timeline");
    let health =
        window.live().vm().world().player(Seat(0)).actor.map(|id| window.live().vm().world().entity(id).unwrap().row.0);
    let health = window.value(&health.unwrap(), "health").int().unwrap();
    assert!(window.shows(&format!(".hp: {health} → {}", health - 2)) && window.shows("hurt.lua:"));
}

#[test]
fn the_world_is_edited_by_clicks_and_each_edit_is_undone_like_a_move() {
    let mut window = Window::playing("dungeon");
    window.go_to("Show World");
    window.harness.run_steps(20);
    let (digest, id) = (window.digest(), window.live().vm().world().player(Seat(0)).actor.unwrap());
    let hero = |window: &Window| window.live().vm().world().entity(id).unwrap().clone();
    window.click_cell(hero(&window).cell.unwrap());
    window.submit("Value of energy", "9");
    window.submit("Value of mana", "1 world:finish({})");
    assert_eq!(hero(&window).field("energy".into()), Some(&tafl_world::Value::Int(9)));
    assert!(window.shows("expected a whole number") && window.live().history().len() == 1);
    window.click("Move");
    window.click_cell(window.cell(3, 3));
    assert_eq!(hero(&window).cell, Some(window.cell(3, 3)));
    ["Paint", "Brush", "dungeon.terrain.chamber"].into_iter().for_each(|label| window.click(label));
    window.click_cell(window.cell(0, 0));
    assert_eq!(window.live().vm().world().terrain(window.cell(0, 0)).unwrap().id(), "chamber");
    window.click("Remove it");
    assert!(window.live().vm().world().entity(id).is_err());
    (0..4).for_each(|_| window.chord(Modifiers::COMMAND, Key::Z));
    assert_eq!(window.digest(), digest);
}

#[test]
fn the_console_completes_remembers_and_logs_by_mod_and_the_profiler_counts() {
    let mut window = corner_taken();
    window.go_to("Show Console");
    window.fill("Lua prompt", "=board.wid");
    window.press(Key::Tab);
    window.enter(" * 100");
    window.press(Key::ArrowUp);
    window.enter(" + 1");
    assert!(window.shows("300") && window.shows("301"));
    window.enter("print('hello')");
    window.enter("print({ hp = 3 })");
    assert!(window.shows("[classics] hello") && window.shows("[classics] { hp = 3 }"));
    window.click("Profiler");
    window.click_cell(window.cell(1, 1));
    assert!(
        window.shows("run mark")
            && window.live().vm().costs().iter().any(|cost| cost.calls == 1 && cost.instructions > 0)
    );
}

#[test]
fn the_layout_is_remembered() {
    let mut window = corner_taken();
    window.go_to("Show Console");
    let edge = egui::pos2(window.harness.get_by_label("Board").rect().min.x - 1.0, 400.0);
    window.drag(edge, edge + vec2(200.0, 0.0));
    let width = window.harness.get_by_label("Board").rect().min.x;
    assert!(width > edge.x + 150.0);
    let mut window = window.reopen();
    window.click("Continue Tic-tac-toe");
    window.press(Key::F1);
    assert!(window.shows("Lua prompt") && (window.harness.get_by_label("Board").rect().min.x - width).abs() < 2.0);
}
