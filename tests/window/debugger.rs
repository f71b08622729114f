//! The debugger in the window.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};

use crate::{Window, checkout, write};

const STRIKE: &str = "home/mods/duel/scripts/strike.lua";

/// With the add-on that cancels all damage in round 2. Two humans have made this many strikes.
fn duel(strikes: usize) -> Window {
    let (folder, root) = (checkout(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mods"));
    for file in walkdir::WalkDir::new(&root).into_iter().flatten().filter(|file| file.file_type().is_file()) {
        write(
            &folder.path().join("home/mods").join(file.path().strip_prefix(&root).unwrap()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    let mut window = Window::open_in(folder, "duel");
    ["Human", "Start"].into_iter().for_each(|label| window.click(label));
    (0..strikes).for_each(|_| window.strike());
    window
}

impl Window {
    fn strike(&mut self) {
        let rival = 1 - self.live().vm().world().turn().seat.index() as i64;
        self.click("Strike");
        self.click_cell(self.cell(rival, 0));
    }

    #[track_caller]
    fn click_text(&mut self, text: &str) {
        let point = self.harness.get_all_by_label_contains(text).last().unwrap().rect().left_center();
        self.click_at(point + egui::vec2(20.0, 0.0));
    }

    /// Until the debugger's innermost call is at this line.
    #[track_caller]
    fn stands_at(&mut self, place: &str) {
        self.until(place, |window| window.harness.query_by_label(place).is_some());
        self.settle();
    }

    fn break_at(&mut self, line: usize) {
        self.go_to("duel:scripts/strike.lua");
        self.go_to(&format!(":{line}"));
        self.press(Key::F9);
    }
}

#[test]
fn the_timeline_tells_who_cancelled_a_strike_and_leads_to_that_line() {
    let mut window = duel(3);
    let (digest, replay) = (window.digest(), window.live().history().len());
    window.go_to("Show Timeline");
    assert!(
        window.shows("event damage is cancelled")
            && window.shows("adds 1 (Sharp)")
            && window.shows("sets amount: 4 → 3")
    );
    window.click_text("cancels it");
    window.stands_at("init.lua:8");
    assert!(
        window.shows("amount = 3") && window.shows("entity = knight#2") && window.source().contains("ctx.cancelled")
    );
    window.chord(Modifiers::COMMAND, Key::F10);
    window.click("Step back");
    window.stands_at("init.lua:6");
    assert!(window.shows("amount = 4"));
    window.click("strike.lua:20");
    assert!(window.shows("amount = 3") && window.source().contains("BONUS"));
    window.click("Back to the game");
    assert!(!window.shows("Step over"));
    assert_eq!((window.digest(), window.live().history().len()), (digest, replay));
}

#[test]
fn a_move_stops_at_a_breakpoint_and_a_saved_edit_is_seen_at_that_line() {
    let mut window = duel(0);
    window.break_at(21);
    window.go_to("Show Debug");
    window.fill("Only if", "ctx.seat == 2");
    window.press(Key::Escape);
    window.strike();
    window.harness.run_steps(20);
    window.strike();
    window.stands_at("strike.lua:21");
    window.submit("Watch an expression, or ask why(…)", "ctx.target.hp");
    assert!(window.shows("ctx.target.hp = 17") && window.shows("seat = 2"));
    window.fill("Source", &window.read(STRIKE).replace("BONUS = 1", "BONUS = 5\n"));
    window.chord(Modifiers::COMMAND, Key::S);
    window.stands_at("strike.lua:22");
    assert!(window.shows("ctx.target.hp = 13") && window.shows("duel:strike.lua:22"));
    window.press(Key::F5);
    window.until("the game", |window| !window.shows("Step over"));
    assert_eq!(window.live().history().len(), 2, "F5 has restarted the match");
}

#[test]
fn a_failed_move_and_a_failed_setup_open_at_their_lines() {
    let mut window = duel(0);
    write(&window.path(STRIKE), window.read(STRIKE).replace("total + BONUS", "total + attacker.row"));
    window.wait_for("Reloaded");
    window.strike();
    window.click("Debug");
    window.stands_at("strike.lua:10");
    assert!(window.shows("total = 2"));
    window.click("Back to the game");

    let rules = "home/mods/duel/scripts/rules.lua";
    write(&window.path(rules), window.read(rules).replace("seat - 1, 0", "seat - 1, assert(seat == 1) and 0"));
    window.until("the reload", |window| !window.shows("A script failed"));
    window.press(Key::F5);
    window.wait_for("assertion failed");
    let beside_the_error = window.harness.get_all_by_label("Debug").next().unwrap().rect().center();
    window.click_at(beside_the_error);
    window.stands_at("rules.lua:10");
    assert!(window.shows("seat = 2"));
}

#[test]
fn why_is_asked_in_the_world_panel_and_at_the_console_and_leads_to_the_write() {
    let mut window = duel(2);
    window.go_to("Show World");
    window.harness.run_steps(20);
    window.click_cell(window.cell(1, 0));
    window.click("Why is hp so?");
    assert!(window.shows("move 1, seat 1: strike knight#2") && !window.shows("move 2"));
    window.click_text("knight#2.hp: 20 → 17");
    window.stands_at("strike.lua:20");
    ["Close the explanation", "Back to the game"].into_iter().for_each(|label| window.click(label));
    window.console("=why(tafl.vars, 'blows')");
    assert!(window.shows("Close the explanation") && window.shows("duel.blows: 1 → 2"));
}

#[test]
fn tests_are_stepped_through_and_their_coverage_is_listed() {
    let mut window = duel(0);
    window.go_to("Show Debug");
    window.click("Of the tests");
    window.wait_for("duel ran");
    window.settle();
    window.click("scripts/rest.lua");
    assert!(window.source().contains("rested"));
    egui_kittest::kittest::Queryable::get_by_label(&window.harness, "Step the tests").scroll_to_me();
    window.harness.run_steps(30);
    window.click("Step the tests");
    window.stands_at("duel.lua:4");
    window.press(Key::F11);
    window.stands_at("rules.lua:8");
}

#[test]
fn an_editor_attaches_to_the_window_and_both_see_the_same_line() {
    let mut window = duel(1);
    let mut program = Command::new(env!("CARGO_BIN_EXE_tafl"));
    program.arg("debug").env("TAFL_HOME", window.path("home")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut adapter = program.spawn().unwrap();
    let (mut input, mut output) = (adapter.stdin.take().unwrap(), BufReader::new(adapter.stdout.take().unwrap()));
    let (sender, messages) = mpsc::channel::<Value>();
    std::thread::spawn(move || {
        while let Some(Ok(header)) = output.by_ref().lines().next() {
            let mut body = vec![0; 2 + header.trim_start_matches("Content-Length: ").parse::<usize>().unwrap()];
            output.read_exact(&mut body).unwrap();
            let _ = sender.send(serde_json::from_slice(&body).unwrap());
        }
    });
    let await_message = |window: &mut Window, key: &str, wanted: &str| {
        let found = std::cell::RefCell::new(None);
        window.until(wanted, |_| {
            found.replace(messages.try_iter().find(|message| message[key] == wanted)).is_some()
                || found.borrow().is_some()
        });
        found.take().unwrap()
    };
    let mut sent = 0;
    let mut ask = |window: &mut Window, command: &str, arguments: Value| {
        sent += 1;
        let body = json!({ "seq": sent, "type": "request", "command": command, "arguments": arguments }).to_string();
        write!(input, "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        let response = await_message(window, "command", command);
        assert_eq!(response["success"], true, "{response}");
        response["body"].clone()
    };
    let source = json!({ "path": window.path(STRIKE) });
    ask(&mut window, "initialize", json!({}));
    ask(&mut window, "setBreakpoints", json!({ "source": source, "breakpoints": [{ "line": 21 }] }));
    ask(&mut window, "attach", json!({}));
    ask(&mut window, "configurationDone", json!({}));
    window.strike();
    assert_eq!(await_message(&mut window, "event", "stopped")["body"]["reason"], "breakpoint");
    ask(&mut window, "reverseContinue", json!({}));
    await_message(&mut window, "event", "stopped");
    assert_eq!(ask(&mut window, "evaluate", json!({ "expression": "ctx.seat" }))["result"], "1");
    window.stands_at("strike.lua:21");
    window.click("Step back");
    await_message(&mut window, "event", "stopped");
    let frame = ask(&mut window, "stackTrace", json!({}))["stackFrames"][0].clone();
    assert_eq!((&frame["line"], &frame["source"]["path"]), (&json!(20), &source["path"]));
    ask(&mut window, "disconnect", json!({}));
    assert!(adapter.wait().unwrap().success());
    window.until("the game", |window| !window.shows("Step over"));
}
