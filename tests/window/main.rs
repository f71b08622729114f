//! The window, driven by real input events. Each test has its own copy of the base mods to edit.

mod authoring;
mod balance;
mod debugger;
mod editor;
mod friends;
mod games;
mod inspector;
mod installing;
mod maps;
mod records;
mod screens;
#[path = "../site/mod.rs"]
mod site;
mod tables;
mod tabletop;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tafl_content::{Edition, Name, Package, Value};
use tafl_play::{Builtin, Match, Sources, Workspace};
use tafl_studio::{App, Start};
use tempfile::TempDir;

const MANUAL: &[(&str, &str)] =
    &[("lua.md", include_str!("../../docs/lua.md")), ("api.md", include_str!("../../docs/api.md"))];

struct Window {
    harness: Harness<'static, Option<App>>,
    folder: TempDir,
}

impl Window {
    /// At the setup of `GAME` or `GAME/RULE_SET`, or without one at the home screen.
    fn open(game: &str) -> Self {
        Self::open_in(checkout(), game)
    }

    fn open_in(folder: TempDir, game: &str) -> Self {
        let example =
            |id| Package::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("mods/examples").join(id)).unwrap();
        let builtin = Builtin {
            mods: Vec::new(),
            examples: vec![example("sokoban")],
            library: Package::embedded("", []).into(),
            manual: MANUAL,
        };
        let sources = Sources {
            builtin,
            checkout: Some(folder.path().into()),
            home: folder.path().join("home"),
            extra: Vec::new(),
            switched_off: Vec::new(),
        };
        let (game, rule_set) = game.split_once('/').map_or((game, None), |(game, rule_set)| (game, Some(rule_set)));
        let game = (!game.is_empty()).then(|| Edition::new(game, rule_set));
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let start = || Start { game, seed: Some(5), file: None };
            app.get_or_insert_with(|| App::new(ui.ctx(), Workspace::open(sources.clone()), start())).ui(ui);
        };
        let harness = Harness::builder()
            .with_size([1600.0, 1000.0])
            .with_step_dt(0.1)
            .with_accessibility_check(false)
            .allow_missing_glyphs()
            .build_ui_state(show, None);
        let mut window = Self { harness, folder };
        window.settle();
        window
    }

    /// In a match, with one human against bots.
    fn playing(game: &str) -> Self {
        let mut window = Self::open(game);
        window.click("Start");
        window
    }

    /// In a match of a game as it was first released.
    fn designing(game: &str) -> Self {
        let mut window = Self::open_in(first_release(), game);
        window.click("Start");
        window
    }

    /// As an installed program has them, the base mods cannot be written.
    fn installed(game: &str) -> Self {
        let folder = first_release();
        for file in walkdir::WalkDir::new(folder.path().join("mods"))
            .into_iter()
            .flatten()
            .filter(|file| file.file_type().is_file())
        {
            let mut permissions = file.metadata().unwrap().permissions();
            permissions.set_readonly(true);
            fs::set_permissions(file.path(), permissions).unwrap();
        }
        Self::open_in(folder, game)
    }

    fn reopen(self) -> Self {
        let Self { harness, folder } = self;
        drop(harness);
        Self::open_in(folder, "")
    }

    fn settle(&mut self) {
        self.harness.run_steps(3);
    }

    /// For what other threads do: bots, batches and the watcher.
    #[track_caller]
    fn until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(180);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}");
            std::thread::sleep(Duration::from_micros(200));
            self.harness.step();
        }
    }

    /// Like `until`, for something that is then clicked, once it has found its place.
    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        self.until(text, |window| window.shows(text));
        self.settle();
    }

    fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    #[track_caller]
    fn live(&self) -> &Match {
        self.app().live().expect("no match is on the screen")
    }

    fn digest(&self) -> u64 {
        self.live().vm().world().digest()
    }

    /// The value that the match plays by.
    #[track_caller]
    fn value(&self, row: &str, column: &str) -> Value {
        self.live().game().content.row(Name::from(row)).unwrap().get(column).clone()
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn centre(&self, label: &str) -> Pos2 {
        self.harness.get_all_by_label(label).last().unwrap().rect().center()
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.click_at(self.centre(label));
    }

    fn click_at(&mut self, point: Pos2) {
        self.drag(point, point);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        // Long enough after the last click not to make a double one.
        self.harness.hover_at(from);
        self.harness.run_steps(4);
        self.harness.drag_at(from);
        [from.lerp(to, 0.5), to].into_iter().filter(|_| from != to).for_each(|point| self.harness.hover_at(point));
        self.harness.event(Event::PointerButton {
            pos: to,
            button: egui::PointerButton::Primary,
            pressed: false,
            modifiers: Modifiers::NONE,
        });
        self.settle();
    }

    fn press(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    fn enter(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
        self.press(Key::Enter);
    }

    /// Replaces the text of a field.
    #[track_caller]
    fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.chord(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.into()));
    }

    #[track_caller]
    fn submit(&mut self, label: &str, text: &str) {
        self.fill(label, text);
        self.press(Key::Enter);
    }

    /// Through the palette.
    fn go_to(&mut self, query: &str) {
        self.chord(Modifiers::COMMAND, Key::P);
        self.enter(query);
    }

    fn console(&mut self, line: &str) {
        self.go_to("Show Console");
        self.submit("Lua prompt", line);
        self.press(Key::Escape);
    }

    fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// The lines that a file of `first_release` has lost, and those that it has gained.
    fn changed_lines(&self, path: &str) -> (Vec<String>, Vec<String>) {
        let (old, new) = (fs::read_to_string(first_release().path().join(path)).unwrap(), self.read(path));
        let [old, new] = [&old, &new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let before = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let after = old[before..].iter().rev().zip(new[before..].iter().rev()).take_while(|(a, b)| a == b).count();
        let middle =
            |lines: &[&str]| lines[before..lines.len() - after].iter().map(|line| line.trim_end().to_owned()).collect();
        (middle(&old), middle(&new))
    }
}

fn checkout() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    ["mods", "scripts"].into_iter().for_each(|top| copy(top, &folder.path().join(top)));
    let settings = "[window]\nlanguage = 'en'\npace = 1000.0\nvolume = 0.0\nfriends.listen = '127.0.0.1:0'\n";
    write(&folder.path().join("home/settings.toml"), settings);
    folder
}

/// With the five games as they were first released. Tests of editing use these, so that tuning cannot break them.
fn first_release() -> TempDir {
    let folder = checkout();
    for id in ["dungeon", "maze_race", "party", "rooms", "tactics"] {
        let game = folder.path().join("mods").join(id);
        fs::remove_dir_all(&game).unwrap();
        copy(&format!("tests/fixtures/release_1/mods/{id}"), &game);
    }
    folder
}

/// A folder of the project.
fn copy(from: &str, to: &Path) {
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join(from);
    for file in walkdir::WalkDir::new(&from).into_iter().flatten().filter(|file| file.file_type().is_file()) {
        write(&to.join(file.path().strip_prefix(&from).unwrap()), fs::read(file.path()).unwrap());
    }
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}
