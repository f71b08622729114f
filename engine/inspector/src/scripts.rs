//! Reading and editing a mod's Lua.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, FontId, Key, Modifiers, Ui, ViewportCommand};
use tafl_content::{Change, Content, File, Focus, LIBRARY, Place};
use tafl_play::lexer::{self, Token};

use super::{Desk, open_outside};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_shell::Shell;

#[derive(Default)]
pub struct Scripts {
    /// By `mod:path`: the file on show, and any with unsaved text.
    buffers: BTreeMap<String, Buffer>,
    shown: Option<String>,
    /// The line to go to, and the one that the cursor is on.
    wanted_line: Option<usize>,
    line: usize,
    filter: String,
    /// It is asking what to do with unsaved text before quitting.
    pub is_asking: bool,
}

struct Buffer {
    /// The file that the text began as.
    base: Arc<File>,
    /// Without a byte order mark or carriage returns, as `saved` is.
    text: String,
    saved: String,
    focus: Focus,
}

impl Buffer {
    fn new(base: Arc<File>, focus: Focus) -> Self {
        let text = String::from_utf8_lossy(&base.bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n");
        Self { base, saved: text.clone(), text, focus }
    }

    fn is_dirty(&self) -> bool {
        self.text != self.saved
    }

    /// The file keeps its byte order mark and its line ends.
    fn save(&mut self, shell: &mut Shell, target: &str) -> bool {
        let old = String::from_utf8_lossy(&self.base.bytes);
        let mark = if old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        let text = format!("{mark}{}", self.text.replace('\n', if old.contains("\r\n") { "\r\n" } else { "\n" }));
        let is_saved =
            shell.edit_into(self.focus, target, &[Change::Script { target: target.into(), text }], shell.patch_mod());
        if is_saved {
            self.saved.clone_from(&self.text);
        }
        is_saved
    }
}

/// The file as it is on disk now, which a refused reload has kept from the match.
fn current(desk: &Desk, target: &str) -> Option<Arc<File>> {
    let (mods, (owner, path)) = (desk.shell.workspace.mods(), target.split_once(':')?);
    let (holder, path) =
        mods.scope(desk.content.scope.focus).map_or((owner.into(), path.into()), |scope| scope.holder(owner, path));
    let installed = mods.iter().chain(&mods.idle).find(|other| other.id() == holder).map(|other| &other.package);
    installed.or((holder == LIBRARY).then_some(&*mods.library))?.files.get(&path).cloned()
}

fn destination(desk: &Desk, file: &Arc<File>) -> String {
    let (mods, into) = (desk.shell.workspace.mods(), desk.shell.patch_mod());
    let package = mods.owner_of(file).map_or(&*mods.library, |owner| &owner.package);
    let is_own = package.writable(&file.path).is_some()
        && into.is_none_or(|into| mods.owner_of(file).is_some_and(|owner| owner.id() == into));
    if is_own {
        format!("Saving writes {}", file.shown)
    } else {
        format!("Saving makes an override in the mod {}", into.unwrap_or(tafl_content::EDITS.into()))
    }
}

/// Every text file of the game, as `mod:path`.
pub fn targets(content: &Content) -> impl Iterator<Item = String> {
    let packages = content
        .scope
        .mods
        .iter()
        .rev()
        .map(|owner| (owner.id().as_str(), &owner.package))
        .chain([(LIBRARY, &*content.scope.library)]);
    packages.flat_map(|(id, package)| {
        let files = package
            .files
            .values()
            .filter(|file| (file.is_lua() || file.path.ends_with(".toml")) && !file.path.starts_with("overrides/"));
        files.map(move |file| format!("{id}:{}", file.path))
    })
}

/// A script's text for use in another mod, where its own mod's modules need that mod's name.
pub fn moved(content: &Content, text: &str, from: &str, to: &str) -> String {
    let is_module =
        |name: &str| from != to && content.file(&format!("{from}:scripts/{}.lua", name.replace('.', "/"))).is_some();
    let mut pieces = text.split("require(\"");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let owner = if piece.split('"').next().is_some_and(is_module) { format!("{from}.") } else { String::new() };
        format!("{text}require(\"{owner}{piece}")
    })
}

impl Scripts {
    pub fn open(&mut self, desk: &mut Desk, place: &Place) {
        let (mods, file) = (desk.shell.workspace.mods(), &place.file);
        let owner = mods
            .iter()
            .chain(&mods.idle)
            .find(|owner| owner.package.shown(&file.path) == file.shown)
            .map(|owner| owner.id().as_str());
        let recorded = file.shown.strip_prefix("(recorded) ").and_then(|rest| rest.split('/').next());
        let owner =
            owner.or(recorded).unwrap_or(if mods.library.shown(&file.path) == file.shown { LIBRARY } else { "" });
        let target = file
            .path
            .strip_prefix("overrides/")
            .map_or(format!("{owner}:{}", file.path), |overridden| overridden.replacen('/', ":", 1));
        self.buffers.entry(target.clone()).or_insert_with(|| Buffer::new(file.clone(), desk.content.scope.focus));
        (self.shown, self.wanted_line) = (Some(target), Some(place.line()));
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.buffers.retain(|target, buffer| buffer.is_dirty() || self.shown.as_ref() == Some(target));
        let Some((target, buffer)) =
            self.shown.clone().and_then(|target| self.buffers.get_mut(&target).map(|buffer| (target, buffer)))
        else {
            return self.file_list(ui, desk);
        };
        let on_disk = current(desk, &target).filter(|file| !Arc::ptr_eq(file, &buffer.base));
        let newer = on_disk.map(|file| Buffer::new(file, buffer.focus));
        let mut is_contested = false;
        match newer {
            Some(newer) if newer.saved == buffer.saved => buffer.base = newer.base,
            Some(newer) if !buffer.is_dirty() => *buffer = newer,
            Some(newer) => {
                is_contested = true;
                ui.horizontal_wrapped(|ui| {
                    ui.label(widgets::error("The file has changed on disk. Your text is kept."));
                    if widgets::tool(ui, "Keep mine", "check") {
                        (buffer.base, buffer.saved) = (newer.base, newer.saved);
                    } else if widgets::tool(ui, "Take the file's", "arrow-counter-clockwise") {
                        *buffer = newer;
                    }
                });
            }
            None => {}
        }
        let is_editable = buffer.base.is_lua() && buffer.base.text().is_ok();
        ui.horizontal(|ui| {
            if widgets::icon_tool(ui, "All files", "arrow-left") {
                self.shown = None;
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if widgets::icon_tool(ui, "Open in your editor", "arrow-square-out") {
                    open_outside(desk.shell, &buffer.base.line(self.line));
                }
                let can_save = buffer.is_dirty() && !is_contested;
                let is_keyed = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
                if is_editable
                    && (ui.add_enabled(can_save, Button::new("Save").key(Some("Ctrl-S")).compact()).clicked()
                        || (is_keyed && can_save))
                {
                    buffer.save(desk.shell, &target);
                }
                let state = if buffer.is_dirty() {
                    " •"
                } else if is_editable {
                    ""
                } else {
                    " (read-only here)"
                };
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    ui.add(egui::Label::new(widgets::title(format!("{target}{state}"), 13.0)).truncate())
                        .on_hover_text(&buffer.base.shown);
                });
            });
        });
        if is_editable {
            ui.add(egui::Label::new(widgets::faint(destination(desk, &buffer.base))).truncate());
        }
        let places = desk.errors.iter().filter_map(|error| error.place.as_ref());
        let marked: Vec<_> = places.filter(|place| place.file.shown == buffer.base.shown).map(Place::line).collect();
        egui::ScrollArea::both().id_salt(&target).auto_shrink(false).show(ui, |ui| {
            // A field cannot take the keyboard before the palette's layer has gone.
            let wanted_line = self.wanted_line.take_if(|_| {
                ui.memory(|memory| memory.top_modal_layer().is_none())
                    && !ui.input(|input| input.pointer.any_released())
            });
            if self.wanted_line.is_some() {
                ui.ctx().request_repaint();
            }
            self.line = editor(ui, buffer, is_editable, wanted_line, &marked).unwrap_or(self.line);
        });
    }

    fn file_list(&mut self, ui: &mut Ui, desk: &mut Desk) {
        widgets::field(ui, "Filter the files", &mut self.filter, f32::INFINITY);
        let wanted = self.filter.trim().to_lowercase();
        let others =
            targets(&desk.content).filter(|target| target.ends_with(".lua") && !self.buffers.contains_key(target));
        let all: Vec<_> = self
            .buffers
            .keys()
            .cloned()
            .chain(others)
            .filter(|target| target.to_lowercase().contains(&wanted))
            .collect();
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW, all.len(), |ui, range| {
            for target in &all[range] {
                if widgets::list_row(
                    ui,
                    target,
                    if self.buffers.contains_key(target) { "not saved" } else { "" },
                    false,
                )
                .clicked()
                {
                    self.shown = Some(target.clone());
                    current(desk, target).map(|file| {
                        self.buffers
                            .entry(target.clone())
                            .or_insert_with(|| Buffer::new(file, desk.content.scope.focus))
                    });
                }
            }
        });
    }

    pub fn guard_quitting(&mut self, ctx: &egui::Context, shell: &mut Shell) {
        if ctx.input(|input| input.viewport().close_requested()) && self.buffers.values().any(Buffer::is_dirty) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.is_asking = true;
        }
        if !self.is_asking {
            return;
        }
        let shown = egui::Modal::new(egui::Id::unique("unsaved")).frame(theme::dialog()).show(ctx, |ui| {
            ui.label(widgets::title("Some scripts are not saved", 18.0));
            self.buffers.iter().filter(|(_, buffer)| buffer.is_dirty()).for_each(|(target, _)| drop(ui.label(target)));
            ui.horizontal(|ui| {
                let saves = ui.add(Button::new("Save and quit").primary()).clicked();
                let is_saved = saves
                    && self
                        .buffers
                        .iter_mut()
                        .filter(|(_, buffer)| buffer.is_dirty())
                        .all(|(target, buffer)| buffer.save(shell, target));
                if ui.add(Button::new("Quit without saving")).clicked() || is_saved {
                    self.buffers.clear();
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
                if ui.add(Button::new("Stay")).clicked() {
                    ui.close();
                }
            });
        });
        self.is_asking = !shown.should_close();
    }
}

/// Returns the line that the cursor is on.
fn editor(
    ui: &mut Ui,
    buffer: &mut Buffer,
    is_editable: bool,
    wanted_line: Option<usize>,
    marked: &[usize],
) -> Option<usize> {
    const GUTTER: i8 = 40;
    let (id, is_lua) = (ui.scope_id().with("source"), buffer.base.is_lua());
    if let Some(line) = wanted_line {
        let start = buffer.text.split_inclusive('\n').take(line - 1).map(|line| line.chars().count()).sum::<usize>();
        widgets::focus_at(ui.ctx(), id, start);
    }
    if ui.memory(|memory| memory.has_focus(id)) {
        indent(ui, id, &buffer.text);
    }
    let (backdrop, mut fixed) = (ui.painter().add(egui::Shape::Noop), buffer.saved.as_str());
    let mut layouter =
        |ui: &Ui, text: &dyn egui::TextBuffer, _| ui.painter().layout_job(highlight(text.as_str(), is_lua));
    let text: &mut dyn egui::TextBuffer = if is_editable { &mut buffer.text } else { &mut fixed };
    let frame = egui::Frame::new().inner_margin(egui::Margin { left: GUTTER, ..4.into() });
    let output = egui::TextEdit::multiline(text)
        .id(id)
        .code_editor()
        .frame(frame)
        .desired_width(f32::INFINITY)
        .min_size(ui.available_size())
        .layouter(&mut layouter)
        .show(ui);
    let line = output.cursor_range.map(|range| output.galley.layout_from_cursor(range.primary).row + 1);
    let mut shapes = vec![egui::Shape::rect_filled(ui.clip_rect(), 4, theme::BACKDROP)];
    for (number, row) in (1..).zip(&output.galley.rows) {
        let rect = egui::Rect::from_x_y_ranges(
            ui.clip_rect().x_range(),
            row.rect().translate(output.galley_pos.to_vec2()).y_range(),
        );
        if wanted_line == Some(number) {
            ui.scroll_to_rect(rect, Some(egui::Align::Center));
        }
        if ui.is_rect_visible(rect) {
            let fill = if marked.contains(&number) {
                theme::ERROR.gamma_multiply(0.25)
            } else if line == Some(number) {
                theme::CARD
            } else {
                Color32::TRANSPARENT
            };
            shapes.push(egui::Shape::rect_filled(rect, 0, fill));
            ui.painter().text(
                egui::pos2(output.galley_pos.x - 10.0, rect.min.y),
                egui::Align2::RIGHT_TOP,
                number,
                FontId::monospace(12.5),
                theme::FAINT,
            );
        }
    }
    ui.painter().set(backdrop, shapes);
    output.response.response.accessible_name("Source");
    line
}

/// Tab types two spaces, and Enter keeps the line's indentation.
fn indent(ui: &Ui, field: egui::Id, text: &str) {
    let cursor = egui::text_edit::TextEditState::load(ui.ctx(), field).and_then(|state| state.cursor.char_range());
    let before: String =
        text.chars().take(cursor.map_or(0, |range| range.primary.index.min(range.secondary.index).into())).collect();
    let line = before.rsplit('\n').next().unwrap_or_default();
    ui.input_mut(|input| {
        for event in &mut input.events {
            match event {
                egui::Event::Key { key: Key::Tab, pressed: true, modifiers, .. } if modifiers.is_none() => {
                    *event = egui::Event::Text("  ".into())
                }
                egui::Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if modifiers.is_none() => {
                    *event = egui::Event::Paste(format!("\n{}", &line[..line.len() - line.trim_start().len()]))
                }
                _ => {}
            }
        }
    });
}

fn highlight(source: &str, is_lua: bool) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (token, piece) in lexer::tokens(source) {
        let color = match token {
            Token::Comment => theme::FAINT,
            Token::String => theme::GOOD,
            Token::Number => theme::CURSOR,
            Token::Keyword if is_lua => theme::PATCHED,
            _ => theme::TEXT,
        };
        job.append(piece, 0.0, egui::TextFormat::simple(FontId::monospace(12.5), color));
    }
    if job.sections.is_empty() {
        LayoutJob::simple_singleline(String::new(), FontId::monospace(12.5), theme::TEXT)
    } else {
        job
    }
}
