//! Language, scale, speed, volume and keys.

use egui::{Event, Ui};
use tafl_content::language::{self, Catalog};
use tafl_content::{CORE, Change, Content, Diagnostics, EDITS, Focus, Name, Row, quote};
use tafl_play::Game;
use tafl_shell::{Shell, keys, rows, sound};

use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};

const LABEL_WIDTH: f32 = 220.0;

#[derive(Default)]
pub struct Options {
    revision: Option<u64>,
    /// Each language's code, and its name for itself.
    languages: Vec<(String, String)>,
    everything: Option<Content>,
    /// The row whose key is about to be pressed.
    rebinding: Option<Name>,
}

impl Options {
    pub fn ui(&mut self, ui: &mut Ui, shell: &mut Shell, game: Option<&Game>) {
        let mods = shell.workspace.mods();
        if self.revision.replace(shell.workspace.revision()) != Some(shell.workspace.revision()) {
            let own_name = |code: String| {
                let catalog = Catalog::new(mods, &code, &mut Diagnostics::default());
                let name = if catalog.has("English") || code == language::ENGLISH {
                    catalog.format("English", Vec::new())
                } else {
                    code.clone()
                };
                (code, name)
            };
            self.languages = language::languages(mods).into_iter().map(own_name).collect();
            self.everything = tafl_play::content(mods, Focus::Mod(CORE.into())).ok();
        }
        widgets::scrolled(ui, |ui| {
            self.general(ui, shell);
            let Some(content) = game.map(|game| &*game.content).or(self.everything.as_ref()) else { return };
            let has_key = |row: &&std::sync::Arc<Row>| row.get("button").is_true() || keys::label(row).is_some();
            let actions = content
                .rows_of("core.actions")
                .filter(|row| game.is_none() || content.scope.is_active(row.author))
                .filter(has_key);
            let rows: Vec<_> = content.rows_of("core.commands").chain(actions).collect();
            for group in rows.chunk_by(|a, b| a.author == b.author) {
                let maker = content.scope.get(&group[0].author).filter(|maker| maker.id() != CORE);
                ui.add_space(theme::GAP);
                ui.label(widgets::title(
                    maker.map_or(tr("Keys"), |maker| tr_with("Keys of {}", &[&tr(&maker.manifest.name)])),
                    15.0,
                ));
                group.iter().for_each(|row| key_row(ui, shell, content, row, &mut self.rebinding));
            }
        });
    }

    fn general(&self, ui: &mut Ui, shell: &mut Shell) {
        let settings = &mut shell.settings;
        let mut row = |label: String, add: &mut dyn FnMut(&mut Ui)| {
            drop(widgets::labelled(ui, &label, LABEL_WIDTH, |ui| ui.horizontal_wrapped(add)))
        };
        row(tr("Language"), &mut |ui| {
            let current = tr("English");
            let mut shown = self
                .languages
                .iter()
                .find(|(_, name)| *name == current)
                .map_or(&settings.language, |(code, _)| code)
                .clone();
            if widgets::choice(ui, &mut shown, self.languages.clone()) {
                settings.language = shown;
            }
        });
        row(tr("Interface scale"), &mut |ui| {
            _ = widgets::choice(
                ui,
                &mut settings.scale,
                [0.75, 1.0, 1.25, 1.5, 2.0].map(|scale| (scale, format!("{}%", scale * 100.0))),
            )
        });
        row(tr("Bots and animation"), &mut |ui| {
            _ = widgets::choice(
                ui,
                &mut settings.pace,
                [(0.6, tr("Slow")), (1.0, tr("Normal")), (3.0, tr("Fast")), (1000.0, tr("Instant"))],
            )
        });
        row(tr("Volume"), &mut |ui| {
            ui.add_enabled(
                sound::IS_BUILT_IN,
                egui::Slider::new(&mut settings.volume, 0.0..=1.0).step_by(0.05).show_value(false),
            )
            .accessible_name(tr("Volume"));
            if !sound::IS_BUILT_IN {
                ui.label(widgets::faint(tr("This build has no sound")));
            }
        });
        row(tr("Text editor"), &mut |ui| {
            drop(widgets::field(ui, "code --goto {file}:{line}", &mut settings.editor, 260.0))
        });
        row(tr("Listen for friends on"), &mut |ui| {
            drop(widgets::field(ui, "0.0.0.0:8235", &mut settings.friends.listen, 260.0))
        });
        row(tr("Their links begin with"), &mut |ui| {
            drop(widgets::field(ui, &tr("Only behind a tunnel"), &mut settings.friends.public_url, 260.0))
        });
    }
}

/// A key is a column like any other, so rebinding it is a patch in the user's own mod.
fn key_row(ui: &mut Ui, shell: &mut Shell, content: &Content, row: &Row, rebinding: &mut Option<Name>) {
    let (path, name, is_waiting) = (format!("{}.keys", row.path), rows::name(row), *rebinding == Some(row.path));
    let mut change = None;
    if is_waiting {
        let take = |input: &mut egui::InputState| {
            let key = input
                .events
                .iter()
                .find_map(|event| if let Event::Key { key, pressed: true, .. } = event { Some(*key) } else { None })?;
            input.consume_key(input.modifiers, key);
            Some(key)
        };
        if let Some(key) = ui.input_mut(take) {
            *rebinding = None;
            change = (key != egui::Key::Escape)
                .then(|| Change::Set { path: path.clone(), value: format!("[{}]", quote(key.name())) });
        }
    }
    widgets::labelled(ui, &name, LABEL_WIDTH, |ui| {
        ui.horizontal(|ui| {
            let bound: Vec<_> = keys::of(row).map(|key| key.name()).collect();
            let label = if is_waiting {
                tr("Press a key")
            } else if bound.is_empty() {
                tr("No key")
            } else {
                bound.join(", ")
            };
            if ui
                .add(Button::new(label).compact().width(120.0).selected(is_waiting))
                .accessible_name(tr_with("Key for {}", &[&name]))
                .clicked()
                && change.is_none()
            {
                *rebinding = Some(row.path);
            }
            let is_rebound = row.last_step("keys").is_some_and(|step| step.author == EDITS);
            if is_rebound && widgets::tool(ui, &tr("Reset"), "arrow-counter-clockwise") {
                change = Some(Change::Reset { path: path.clone() });
            }
            let rivals = content.rows_of("core.commands").chain(
                content.rows_of("core.actions").filter(|other| row.author == CORE || other.author == row.author),
            );
            if let Some(rival) = rivals
                .filter(|other| is_rebound && other.path != row.path)
                .find(|other| keys::of(other).any(|key| bound.contains(&key.name())))
            {
                ui.label(widgets::error(tr_with("Also the key for {}", &[&rows::name(rival)])));
            }
        })
    });
    if let Some(change) = change {
        shell.edit_into(Focus::Mod(row.author), &path, &[change], Some(EDITS.into()));
    }
}
