//! Reading and editing a mod's Lua, and its other texts.

mod buffer;
mod completion;
mod files;
mod finder;
mod keys;
mod quitting;
mod surface;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align, Key, Layout, Modifiers, Ui};
use tafl_assist::{Home, Knowledge};
use tafl_content::{Change, Content, Place};
use tafl_debug::LineMap;
use tafl_play::Script;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};

use self::buffer::Buffer;
pub use self::files::{current, targets};
use crate::debugging::Debugging;
use crate::outside::open_outside;
use crate::{Bench, Jump};

#[derive(Default)]
pub struct Scripts {
    /// By `mod:path`: the file on show, and any with unsaved text.
    buffers: BTreeMap<String, Buffer>,
    shown: Option<String>,
    /// The files and lines that were left for others.
    trail: Vec<(String, usize)>,
    files: files::Files,
    finder: finder::Finder,
    surface: surface::Surface,
    knowledge: Option<Knowledge>,
    /// It is asking what to do with unsaved text before quitting.
    pub is_asking: bool,
}

impl Scripts {
    pub fn knowledge(&mut self, content: &Arc<Content>) -> &Knowledge {
        self.knowledge.take_if(|known| !Arc::ptr_eq(known.content(), content));
        self.knowledge.get_or_insert_with(|| Knowledge::new(content.clone()))
    }

    /// Tells whether it could. The file of a mod that is not loaded goes to the user's own editor.
    pub fn open(&mut self, bench: &mut Bench, place: &Place) -> bool {
        let Some(target) = files::target_of(bench.shell.workspace.mods(), &place.file) else {
            open_outside(bench.shell, place);
            return false;
        };
        self.buffers
            .entry(target.clone())
            .or_insert_with(|| Buffer::new(&target, place.file.clone(), bench.content.scope.focus));
        self.show(target, place.line());
        true
    }

    /// Shows a line of a script that has run, where that line is now. The keyboard stays where it is.
    pub fn reveal(&mut self, bench: &Bench, script: &Script, line: usize) {
        let (target, focus) = (script.target.to_string(), bench.content.scope.focus);
        let fresh = || Buffer::new(&target, files::current(bench, &target).unwrap_or(script.file.clone()), focus);
        let buffer = self.buffers.entry(target.clone()).or_insert_with(fresh);
        buffer.go_to_line(LineMap::new(script.file.text().unwrap_or_default(), &buffer.text).follow(line));
        (buffer.is_moved, self.shown) = (Some(false), Some(target));
    }

    fn show(&mut self, target: String, line: usize) {
        let left = self.shown.replace(target).and_then(|left| Some((self.buffers.get(&left)?.line(), left)));
        self.trail.extend(left.map(|(line, left)| (left, line)));
        self.go_to_line(line);
    }

    pub fn go_to_line(&mut self, line: usize) {
        if let Some(buffer) = self.shown.as_ref().and_then(|target| self.buffers.get_mut(target)) {
            buffer.go_to_line(line);
        }
    }

    /// Shows the search of all files, for the selected text.
    pub fn search(&mut self) {
        let selected = self.shown.take().and_then(|target| Some(self.buffers.get(&target)?.selected().to_owned()));
        self.files.search(selected.filter(|text| !text.is_empty() && !text.contains('\n')));
    }

    pub fn ui(&mut self, ui: &mut Ui, bench: &mut Bench, debugging: &mut Debugging) {
        let is_of_this_game = |buffer: &Buffer| buffer.focus == bench.content.scope.focus;
        self.buffers.retain(|target, buffer| {
            buffer.is_dirty() || (self.shown.as_ref() == Some(target) && is_of_this_game(buffer))
        });
        let Some((target, mut buffer)) = self.shown.as_ref().and_then(|target| self.buffers.remove_entry(target))
        else {
            return self.files.ui(ui, bench, &self.buffers);
        };
        let is_contested = buffer.follow_file(ui, bench);
        let (saves, goes_back) = self.header(ui, bench, &buffer, is_contested);
        self.finder.ui(ui, &mut buffer);
        self.knowledge(bench.content);
        let Some(knowledge) = &self.knowledge else { return };
        let (room, below) = ui.available_rect_before_wrap().split_top_bottom_at_y(ui.max_rect().max.y - theme::ROW);
        let places = bench.errors.iter().filter_map(|error| error.place.as_ref());
        let errors =
            places.filter(|place| place.file.shown == buffer.base.shown && !buffer.is_dirty()).map(Place::line);
        let debugged = debugging.marks_for(target.as_str().into(), &buffer.text);
        let value_of = |name: &str| debugging.value_in(target.as_str().into(), name);
        let found = self.finder.matches(&buffer.text);
        let marks = surface::Marks { lines: errors.collect(), found, debugged, value_of: &value_of };
        let wanted = ui
            .scope_builder(egui::UiBuilder::new().max_rect(room), |ui| {
                self.surface.ui(ui, &mut buffer, knowledge, marks)
            })
            .inner;
        let status = egui::UiBuilder::new().max_rect(below).layout(Layout::left_to_right(Align::Center));
        ui.scope_builder(status, |ui| self.surface.status(ui, &mut buffer, knowledge, bench.shell));
        // After the text has taken this frame's keys.
        let is_keyed = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
        if (saves || is_keyed) && buffer.is_dirty() && !is_contested {
            buffer.save(bench.shell);
        }
        match wanted {
            Some(surface::Wish::Go(Home::Offset(offset))) => {
                self.trail.push((target.clone(), buffer.line()));
                buffer.select(offset..offset, true);
            }
            Some(surface::Wish::Go(Home::Place(place))) => bench.jumps.push(Jump::Place(place)),
            Some(surface::Wish::Go(Home::Path(path))) => bench.jumps.push(Jump::Path(path)),
            Some(surface::Wish::ToggleBreakpoint(line)) => {
                debugging.toggle_breakpoint(bench, target.as_str().into(), &buffer.text, line)
            }
            Some(surface::Wish::Leave) if !self.finder.close() => ui.memory_mut(|memory| memory.stop_text_input()),
            _ => {}
        }
        self.buffers.insert(target, buffer);
        if goes_back {
            self.go_back(bench);
        }
    }

    fn go_back(&mut self, bench: &mut Bench) {
        let Some((target, line)) = self.trail.pop() else { return };
        if let Some(file) = files::current(bench, &target) {
            self.buffers.entry(target.clone()).or_insert_with(|| Buffer::new(&target, file, bench.content.scope.focus));
            self.shown = Some(target);
            self.go_to_line(line);
        }
    }

    /// Tells whether to save, and whether to go back.
    fn header(&mut self, ui: &mut Ui, bench: &mut Bench, buffer: &Buffer, is_contested: bool) -> (bool, bool) {
        let shown = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            if widgets::icon_tool(ui, "All files, and search (Ctrl-Shift-F)", "files") {
                self.shown = None;
            }
            let back = Button::new("Back to where you were").icon("arrow-left").compact().icon_only();
            let goes_back = ui.add_enabled(!self.trail.is_empty(), back).clicked();
            let saves = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let more = ui.add(Button::new("More").icon("dots-three-bold").compact().icon_only());
                egui::Popup::menu(&more).show(|ui| self.menu(ui, bench, buffer));
                if widgets::icon_tool(ui, "Find and replace (Ctrl-F)", "binoculars") {
                    self.finder.open(buffer);
                }
                let save = Button::new("Save").key(Some("Ctrl-S")).compact();
                let saves = ui.add_enabled(buffer.is_dirty() && !is_contested, save).clicked();
                let title =
                    widgets::title(format!(" {}{}", buffer.target, if buffer.is_dirty() { " •" } else { "" }), 13.0);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(egui::Label::new(title).truncate()));
                saves
            });
            (saves.inner, goes_back)
        });
        shown.inner
    }

    fn menu(&mut self, ui: &mut Ui, bench: &mut Bench, buffer: &Buffer) {
        if ui.button("Open in your editor").clicked() {
            open_outside(bench.shell, &buffer.base.line(buffer.line()));
        }
        let is_override = tafl_content::Override::at(&buffer.base.path).is_some();
        if ui.button(if is_override { "Remove the override" } else { "Delete this file" }).clicked()
            && bench.shell.edit(bench.content, &buffer.target, &[Change::RemoveFile { target: buffer.target.clone() }])
        {
            bench.shell.toast.say(format!("Deleted {}. Ctrl-Z brings it back", buffer.base.path));
            self.shown = None;
        }
    }
}
