//! The inspector: what a frame costs before it is drawn, and how soon a saved file is live.

use std::time::Instant;

use egui::{Event, Key, Modifiers};
use tafl_play::Workspace;
use tafl_studio::{App, Start};

use crate::{Target, package, report, seconds, workspace};

struct Window {
    ctx: egui::Context,
    app: App,
}

impl Window {
    /// In a match, with the inspector open at what the palette finds for `query`.
    fn new(workspace: Workspace, game: &str, query: &str) -> Self {
        let ctx = egui::Context::default();
        let mut window =
            Self { app: App::new(&ctx, workspace, Start { game: Some(game.into()), seed: Some(1), file: None }), ctx };
        let key = |key, modifiers| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        let release = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: false,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        for event in [
            release.clone(),
            key(Key::Enter, Modifiers::NONE),
            release,
            key(Key::P, Modifiers::COMMAND),
            Event::Text(query.into()),
            key(Key::Enter, Modifiers::NONE),
        ] {
            window.frame(vec![event]);
            (0..3).for_each(|_| window.frame(Vec::new()));
        }
        window
    }

    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1920.0, 1080.0)));
        let mut output =
            self.ctx.run_ui(egui::RawInput { screen_rect, events, ..Default::default() }, |ui| self.app.ui(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, 1.0));
    }

    fn value(&self, row: &str, column: &str) -> Option<i64> {
        self.app.live().expect("a match is running").game().content.row(row.into())?.get(column).int()
    }
}

pub fn frame() {
    let [few, many] = [100, 100_000].map(|count| {
        let rows =
            (0..count).map(|row| format!("relics.r{row} = {{ name = 'Relic {row}', power = {row} }}\n")).collect();
        let schema = "relics.columns = { name = { type = 'string' }, power = { type = 'int' } }";
        let files = [
            ("mod.toml".into(), "id = 'big'\nversion = '1.0.0'".into()),
            ("schema.toml".into(), schema.into()),
            ("data/rows.toml".into(), rows),
        ];
        let home = tempfile::tempdir().unwrap();
        let mut window =
            Window::new(workspace(home.path(), vec![package("big", &files)]), "tic_tac_toe", "big.relics.r50.power");
        let time = seconds(|| (0..200).for_each(|_| window.frame(Vec::new()))) / 200.0;
        // An edit shows that the table was indeed open.
        window.frame(vec![Event::Text("7".into())]);
        window.frame(vec![Event::Key {
            key: Key::Tab,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }]);
        assert_eq!(window.value("big.relics.r50", "power"), Some(7));
        time
    });
    report("ms for a frame with 100,000 rows open", many * 1e3, Target::None);
    report("  against 100 rows", many / few, Target::AtMost(2.0));
}

pub fn reload() {
    let folder = tempfile::tempdir().unwrap();
    let mut sources = workspace(&folder.path().join("home"), Vec::new()).sources().clone();
    let packages = sources.builtin.mods.iter().map(|package| (format!("mods/{}", package.likely_id()), package));
    for (root, package) in packages.chain([("scripts".into(), &*sources.builtin.library)]) {
        package.files.values().for_each(|file| {
            tafl_content::replace_file(&folder.path().join(&root).join(&file.path), &file.bytes).unwrap()
        });
    }
    sources.checkout = Some(folder.path().into());
    let mut window = Window::new(Workspace::open(sources), "maze_race", "thunder.range");
    let path = folder.path().join("mods/maze_race/data/abilities.toml");
    let original = std::fs::read_to_string(&path).unwrap();
    let waits = (4..=9).cycle().take(18).map(|range| {
        std::thread::sleep(std::time::Duration::from_millis(200));
        let start = Instant::now();
        std::fs::write(&path, original.replace("range = 3", &format!("range = {range}"))).unwrap();
        while window.value("maze_race.abilities.thunder", "range") != Some(range) {
            assert!(start.elapsed().as_secs() < 10, "the new value never arrived");
            window.frame(Vec::new());
        }
        start.elapsed().as_secs_f64()
    });
    report(
        "ms from saving a file to its value being live, worst of 18",
        waits.fold(0.0, f64::max) * 1e3,
        Target::AtMost(100.0),
    );
}
