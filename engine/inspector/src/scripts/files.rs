//! The game's text files: their list, a search through them, and new ones.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Ui;
use tafl_content::{Change, File, Focus, LIBRARY, Mods, Name, Override, Place, Scope};
use tafl_screen::kit::widgets;

use super::buffer::{Buffer, plain_text};
use crate::prompt::Prompt;
use crate::{Bench, Jump};

/// Every text file, as `mod:path`. An override goes by the name of what it replaces.
pub fn targets(scope: &Scope) -> impl Iterator<Item = String> {
    let packages = scope.mods.iter().rev().map(|owner| (owner.id().as_str(), &owner.package));
    packages.chain([(LIBRARY, &*scope.library)]).flat_map(|(id, package)| {
        let is_listed = |file: &&Arc<File>| {
            ["lua", "toml", "ftl", "md"].contains(&file.extension().as_str()) && Override::at(&file.path).is_none()
        };
        package.files.values().filter(is_listed).map(move |file| format!("{id}:{}", file.path))
    })
}

/// `None` for a file of no loaded mod.
pub fn target_of(mods: &Mods, file: &Arc<File>) -> Option<String> {
    let recorded = || file.shown.strip_prefix("(recorded) ")?.split('/').next();
    let library = || (mods.library.shown(&file.path) == file.shown).then_some(LIBRARY);
    let owner = mods.owner_of(file).map(|owner| owner.id().as_str()).or_else(recorded).or_else(library)?;
    Some(Override::target(owner, &file.path))
}

/// The file as it is on disk now, which a refused reload has kept from the match.
pub fn current(bench: &Bench, target: &str) -> Option<Arc<File>> {
    bench.shell.workspace.mods().scope(bench.content.scope.focus).ok()?.file_for(target).cloned()
}

#[derive(Default)]
pub struct Files {
    query: String,
    /// The only mod to list.
    only: Option<Name>,
    takes_keys: bool,
    /// The files whose name holds the query, then the lines that do.
    found: Vec<Found>,
    found_for: Option<(u64, Focus, String, Option<Name>, usize)>,
}

struct Found {
    label: String,
    detail: String,
    place: Place,
}

impl Files {
    pub fn search(&mut self, query: Option<String>) {
        (self.query, self.takes_keys, self.found_for) = (query.unwrap_or(self.query.clone()), true, None);
    }

    pub fn ui(&mut self, ui: &mut Ui, bench: &mut Bench, unsaved: &BTreeMap<String, Buffer>) {
        let Ok(scope) = bench.shell.workspace.mods().scope(bench.content.scope.focus) else { return };
        self.only = self.only.filter(|only| scope.package(only).is_some());
        ui.horizontal(|ui| self.toolbar(ui, bench, &scope));
        let wanted =
            Some((bench.shell.workspace.revision(), scope.focus, self.query.clone(), self.only, unsaved.len()));
        if self.found_for != wanted {
            (self.found, self.found_for) = (self.find(&scope, unsaved), wanted);
        }
        if self.found.is_empty() {
            ui.label(widgets::faint("No file has that in its name or its text."));
        }
        widgets::long_list(ui, "files", self.found.len(), |ui, index| {
            let Found { label, detail, place } = &self.found[index];
            if widgets::list_row(ui, label, detail, false).clicked() {
                bench.jumps.push(Jump::Place(place.clone()));
                self.found_for = None;
            }
        });
    }

    fn toolbar(&mut self, ui: &mut Ui, bench: &mut Bench, scope: &Scope) {
        let menu = egui::ComboBox::from_id_salt("mod")
            .width(110.0)
            .truncate()
            .selected_text(self.only.map_or("Every mod", |id| id.as_str()));
        let menu = menu.show_ui(ui, |ui| {
            ui.selectable_value(&mut self.only, None, "Every mod");
            for id in scope.mods.iter().rev().map(|owner| owner.id()).chain([LIBRARY.into()]) {
                ui.selectable_value(&mut self.only, Some(id), id.as_str());
            }
        });
        menu.response.accessible_name("In the mod");
        let field =
            widgets::field(ui, "A file's name, or any text in one", &mut self.query, ui.available_width() - 104.0);
        if std::mem::take(&mut self.takes_keys) {
            widgets::select(ui.ctx(), field.id, 0..self.query.chars().count());
            field.request_focus();
        }
        if widgets::is_entered(&field) {
            bench.jumps.extend(self.found.first().map(|first| Jump::Place(first.place.clone())));
        }
        if widgets::tool(ui, "New file", "file-plus") {
            let maker = scope.focus.game().and_then(|game| bench.shell.workspace.mods().maker_of(game));
            let author = self.only.or(maker.map(|maker| maker.id())).unwrap_or(tafl_content::EDITS.into());
            bench.jumps.push(Jump::Ask(new_file(bench.shell.home_for(bench.content, author))));
        }
    }

    fn find(&self, scope: &Scope, unsaved: &BTreeMap<String, Buffer>) -> Vec<Found> {
        let wanted = self.query.trim().to_lowercase();
        let others = targets(scope).filter(|target| !unsaved.contains_key(target));
        let (mut files, mut lines) = (Vec::new(), Vec::new());
        for target in unsaved.keys().cloned().chain(others) {
            let buffer = unsaved.get(&target);
            let is_in_mod = self.only.is_none_or(|only| target.split(':').next() == Some(&only));
            let Some(file) = buffer
                .map(|buffer| buffer.base.clone())
                .or_else(|| scope.file_for(&target).cloned())
                .filter(|_| is_in_mod)
            else {
                continue;
            };
            if !wanted.is_empty() {
                let text = buffer.map_or_else(|| plain_text(&file), |buffer| buffer.text.clone());
                // The lines of unsaved text are not those of its file.
                let searched = File::new(&file.path, &file.shown, text.as_bytes());
                let holding = (1..).zip(text.lines()).filter(|(_, line)| line.to_lowercase().contains(&wanted));
                lines.extend(holding.map(|(number, line)| Found {
                    label: format!("{target}:{number}"),
                    detail: line.trim().into(),
                    place: if buffer.is_some() { &searched } else { &file }.line(number),
                }));
            }
            if target.to_lowercase().contains(&wanted) {
                let state = buffer.map(|_| "not saved").or(Override::at(&file.path).map(|_| "overridden"));
                files.push(Found { label: target, detail: state.unwrap_or_default().into(), place: file.line(1) });
            }
        }
        files.into_iter().chain(lines).collect()
    }
}

fn new_file(owner: Name) -> Prompt {
    Prompt::line((format!("A new file in {owner}"), "Make it"), "Path", "scripts/new.lua".into(), move |bench, path| {
        let target = format!("{owner}:{path}");
        if current(bench, &target).is_some() {
            return Err(format!("{owner} already has {path}"));
        }
        let text = match (path.split('/').next(), path.rsplit('.').next()) {
            (Some("init.lua"), _) => "tafl.on(\"turn_start\", function(ctx)\nend)\n",
            (Some("tests"), Some("lua")) => {
                "local test = require(\"tafl.testing\")\n\ntest(\"it starts\", function(t)\n  t:start()\n  t:equal(t.world.round, 1)\nend)\n"
            }
            (Some("scripts"), Some("lua")) => "---@param ctx tafl.Context\nreturn function(ctx)\nend\n",
            (_, Some("lua" | "toml" | "ftl" | "md")) => "\n",
            _ => {
                return Err(
                    "Write it like scripts/fireball.lua, data/spells.toml, tests/fireball.lua or init.lua".into()
                );
            }
        };
        bench.shell.try_edit(
            bench.content,
            &target,
            &[Change::File { target: target.clone(), bytes: text.as_bytes().into() }],
        )?;
        bench.jumps.extend(current(bench, &target).map(|file| Jump::Place(file.line(1))));
        Ok(())
    })
}
