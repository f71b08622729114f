//! Each game from the home screen to its end screen. A bot advises the human's seat, whose moves go in as clicks and keys.

use egui::Key;
use tafl_lab::Bot;
use tafl_play::Stage;
use tafl_world::{Move, Seat, Target};

use crate::Window;

impl Window {
    pub fn click_cell(&mut self, cell: tafl_world::Cell) {
        self.click_at(self.app().position_of(cell).unwrap());
    }

    fn make(&mut self, chosen: &Move) {
        let (live, before) = (self.live(), self.live().history().len());
        let action = live.game().content.row(chosen.action.0).unwrap().clone();
        let is_sticky = live.game().row.get("cursor").text() == Some("sticky");
        let is_aimed =
            action.get("direct").is_true() || (live.vm().actions().unwrap().len() == 1 && !chosen.targets.is_empty());
        if !is_aimed {
            self.click(action.name());
        }
        for (count, target) in chosen.targets.iter().enumerate() {
            let vm = self.live().vm();
            assert!(matches!(vm.stage(chosen.action, &chosen.targets[..count]).unwrap(), Stage::Pick(_)));
            let (label, cell) = match *target {
                Target::Cell(cell) => (format!("Cell {}", cell.number()), Some(cell)),
                Target::Entity(id) => (vm.title(id), vm.world().entity(id).unwrap().cell),
                Target::Row(row) => (vm.content().row(row.0).unwrap().name().into(), None),
                Target::Text(text) => (text.to_string(), None),
                other => panic!("{other:?} is no plain pick"),
            };
            let has_button = !is_sticky && !matches!(target, Target::Cell(_)) && self.button(&label).is_some();
            match cell.filter(|_| !has_button) {
                Some(cell) => (0..1 + usize::from(is_sticky && self.app().cursor() != Some(cell)))
                    .for_each(|_| self.click_cell(cell)),
                None => self.click_at(self.button(&label).unwrap()),
            }
        }
        if action.get("confirm").is_true() {
            self.click("Confirm");
        }
        let made = self.live().history().get(before).and_then(|record| record.chosen.as_ref());
        assert_eq!(made, Some(chosen), "after {before} moves");
    }

    fn button(&self, label: &str) -> Option<egui::Pos2> {
        use egui_kittest::kittest::Queryable;
        self.harness.query_all_by_role_and_label(egui::Role::Button, label).next().map(|button| button.rect().center())
    }

    pub fn play_to_the_end(&mut self) {
        let mut dice = tafl_lab::bot_dice(1);
        loop {
            self.until("the human's move", |window| {
                window.live().vm().world().seat_to_move().is_none_or(|seat| seat == Seat(0))
            });
            self.until("the animation's end", |window| !window.shows("skip ahead"));
            self.harness.run_steps(6);
            if self.live().vm().world().outcome().is_some() {
                return self.wait_for("Watch the replay");
            }
            let chosen = Bot::default_for(self.live().game(), Seat(0)).choose(self.live().vm(), &mut dice).unwrap();
            self.make(&chosen);
        }
    }
}

fn play(card: &str, set_up: impl FnOnce(&mut Window)) -> Window {
    let mut window = Window::open("");
    window.click(card);
    set_up(&mut window);
    window.click("Start");
    window.play_to_the_end();
    assert!(!window.shows("The inspector was opened"));
    window
}

#[test]
fn dungeon() {
    play("Random Dungeon", |_| {});
}

#[test]
fn maze_race() {
    play("Maze Race", |window| {
        window.click("2");
        window.submit("Map size", "15");
    });
}

#[test]
fn tactics() {
    play("Tactics", |_| {});
}

#[test]
fn party() {
    play("Star Party", |window| window.click("2"));
}

#[test]
fn the_classics() {
    for name in ["Tic-tac-toe", "Connect Four", "Othello", "Hex", "Chess", "Backgammon"] {
        play(name, |window| {
            window.click("Bot of seat 2");
            window.click("Random");
        });
    }
}

#[test]
fn each_tutorial_leads_on_to_its_game() {
    for (id, name) in
        [("dungeon", "Random Dungeon"), ("maze_race", "Maze Race"), ("tactics", "Tactics"), ("party", "Star Party")]
    {
        let mut window = Window::open(id);
        window.click("Tutorial");
        assert!(window.shows("Lesson 1 of"));
        window.play_to_the_end();
        window.click(&format!("Play {name}"));
        window.click("Start");
        assert_eq!(window.live().game().id(), id);
    }
}

/// In real time the keys are held, one tick at a time.
#[test]
fn rooms() {
    let mut window = Window::playing("rooms");
    let mut dice = tafl_lab::bot_dice(1);
    while window.live().vm().world().outcome().is_none() {
        let (live, ticks) = (window.live(), window.live().history().len());
        let chosen = Bot::default_for(live.game(), Seat(0)).choose(live.vm(), &mut dice).unwrap();
        let key = live
            .game()
            .content
            .row(chosen.action.0)
            .unwrap()
            .get("keys")
            .items()
            .first()
            .and_then(|name| Key::from_name(name.text()?));
        let stroke = |pressed| {
            key.map(|key| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Default::default(),
            })
        };
        window.harness.input_mut().events.extend([stroke(true), stroke(false)].into_iter().flatten());
        window.until("the next tick", |window| window.live().history().len() > ticks);
        assert_eq!(window.live().history()[ticks].chosen, Some(chosen));
    }
    window.wait_for("Watch the replay");
    assert!(window.read("home/records.toml").contains("rooms"));
}

#[test]
fn the_keyboard_alone_gets_from_the_home_screen_to_a_move() {
    use egui_kittest::kittest::Queryable;
    let mut window = Window::open("");
    for _ in 0..20 {
        if !window.harness.get_by_label("Tic-tac-toe").is_focused() {
            window.press(Key::Tab);
        }
    }
    [Key::Enter, Key::Enter, Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::Enter]
        .into_iter()
        .for_each(|key| window.press(key));
    assert_eq!(window.live().history()[0].words, "seat 1: mark (1,1)");
}
