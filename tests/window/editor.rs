//! The script editor and the manual.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::{Window, write};

fn editing(text: &str) -> Window {
    let mut window = Window::designing("dungeon");
    window.go_to("abilities/swap.lua");
    window.fill("Source", text);
    window
}

impl Window {
    /// A key at a time, but all within one frame, as on a slow machine.
    pub fn type_fast(&mut self, text: &str) {
        for c in text.chars() {
            let key =
                |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
            let event = match c {
                '\n' => key(Key::Enter),
                '\t' => key(Key::Tab),
                _ => Event::Text(c.into()),
            };
            self.harness.input_mut().events.push(event);
        }
        self.harness.run_steps(4 + 2 * text.matches(['\n', '\t']).count());
    }
}

#[test]
fn typing_indents_completes_and_shows_a_syntax_error_before_any_save() {
    let mut window = editing("-- gust\n");
    window.type_fast("return function(ctx)\nif ctx.row.man\t > 1 then\nctx.world:pass_t\n()\nend\n");
    window.harness.run_steps(8);
    assert!(window.shows("Line 6: 'end' expected"));
    window.type_fast("end");
    window.harness.run_steps(8);
    assert_eq!(
        window.source(),
        "-- gust\nreturn function(ctx)\n  if ctx.row.mana > 1 then\n    ctx.world:pass_turn()\n  end\nend"
    );
    assert!(!window.shows("Line 6"));
}

#[test]
fn text_is_found_replaced_and_searched_for_in_all_files() {
    let mut window = editing("local Aa, aa, b = 1, 2, 'aa'\n");
    window.chord(Modifiers::COMMAND, Key::F);
    window.send(Event::Text("aa".into()));
    assert!(window.shows("1 of 3"));
    window.submit("Replace with", "é");
    assert_eq!(window.source(), "local é, aa, b = 1, 2, 'aa'\n");
    window.click("Replace all");
    assert_eq!(window.source(), "local é, é, b = 1, 2, 'é'\n");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::F);
    window.enter("function resources.change");
    assert!(window.shows("dungeon:scripts/resources.lua") && window.source().contains("function resources.change"));
}

#[test]
fn a_name_leads_to_its_module_and_back_and_to_its_row() {
    let mut window = editing("print(tafl.data.dungeon.classes.mage)\nrequire('resources')");
    (0..4).for_each(|_| window.press(Key::ArrowLeft));
    window.press(Key::F12);
    assert!(window.source().contains("function resources.change"));
    window.click("Back to where you were");
    (0..3).for_each(|_| window.press(Key::ArrowLeft));
    window.press(Key::F12);
    assert!(window.shows("dungeon.classes.mage"));
}

#[test]
fn a_print_links_to_its_line_and_the_editor_fills_the_window_beside_the_manual() {
    let mut window = editing("\nprint('loaded', { 1 })\nreturn function() print({ hp = 2 }) end\n");
    window.chord(Modifiers::COMMAND, Key::S);
    window.console("tafl.data.dungeon.abilities.swap.effect()");
    window.click("scripts/abilities/swap.lua:3");
    ["Fill the window", "Help"].into_iter().for_each(|label| window.click(label));
    window.fill("Search the manual", "dice:roll");
    assert!(window.shows("A whole number from 1 to") && window.harness.query_by_label("Board").is_none());
    assert!(window.harness.get_by_label("Source").rect().width() > 900.0);
}

#[test]
fn a_game_that_does_not_load_is_mended_from_the_home_screen() {
    let folder = crate::checkout();
    write(&folder.path().join("mods/rooms/data/zz.toml"), "[player.nobody]\nsped = 1\n");
    let mut window = Window::open_in(folder, "");
    window.click("rooms/data/zz.toml:2");
    window.fill("Source", "# nothing\n");
    window.chord(Modifiers::COMMAND, Key::S);
    window.click("Back to the games");
    assert!(!window.shows("set aside") && window.read("mods/rooms/data/zz.toml") == "# nothing\n");
}

#[test]
fn resting_the_pointer_on_a_name_shows_its_help() {
    let mut window = editing("print(1)");
    let corner = window.harness.get_by_label("Source").rect().min;
    window.fill("Source", "require('tafl.effects').teleport()");
    window.press(Key::Escape);
    window.harness.hover_at(corner + egui::vec2(250.0, 8.0));
    window.harness.run_steps(12);
    assert!(window.shows("a flash at both ends"));
}
