//! The keyboard in a table, as in a spreadsheet.

use egui::{Event, Key, Ui};
use tafl_content::spreadsheet;
use tafl_content::{FileKind, Kind};

use super::listing::Listing;
use super::{Editing, Spot, Tables};
use crate::{Desk, Jump, Tab, editors, picker};

impl Tables {
    pub(super) fn read_keys(&mut self, ui: &Ui, desk: &mut Desk, listing: &Listing) {
        let is_typing = matches!(self.editing, Some(Editing::Text { .. }));
        let is_elsewhere = ui.ctx().text_edit_focused()
            || ui.ctx().any_popup_open()
            || self.editing.is_some()
            || ui.memory(|memory| memory.top_modal_layer().is_some());
        if !self.has_keys || (is_elsewhere && !is_typing) {
            return;
        }

        let mut events = std::mem::take(&mut self.late_keys);
        events.extend(ui.input_mut(|input| std::mem::take(&mut input.events)));
        let mut unused = Vec::new();
        for event in events {
            let leaves = matches!(event, Event::Key { key: Key::Enter | Key::Tab | Key::ArrowUp | Key::ArrowDown, .. });
            let is_early = leaves && unused.iter().any(|own| matches!(own, Event::Text(_)));
            if is_early || !self.late_keys.is_empty() {
                self.late_keys.push(event);
                ui.ctx().request_repaint();
            } else if !self.take_event(ui.ctx(), desk, listing, &event) {
                unused.push(event);
            }
        }
        ui.input_mut(|input| input.events = unused);
    }

    fn take_event(&mut self, ctx: &egui::Context, desk: &mut Desk, listing: &Listing, event: &Event) -> bool {
        const PAGE: isize = 15;
        let is_typing = self.editing.is_some();
        let (key, modifiers) = match (event, &mut self.editing) {
            (Event::Key { key, pressed: true, modifiers, .. }, _) => (*key, *modifiers),
            // The field is not there before the next frame.
            (Event::Text(more), Some(Editing::Text { text, is_fresh: true })) => {
                text.push_str(more);
                return true;
            }
            (Event::Text(_) | Event::Copy | Event::Paste(_), None) => {
                match event {
                    Event::Paste(text) => self.paste(desk, listing, text),
                    _ if listing.rows.is_empty() => {}
                    Event::Text(text) => self.begin(ctx, desk, listing, Some(text)),
                    _ => ctx.copy_text(self.copy(listing)),
                }
                return true;
            }
            _ => return false,
        };
        let (far, back) = (if modifiers.command { isize::MAX } else { 1 }, if modifiers.shift { -1 } else { 1 });
        let (down, right) = match key {
            Key::Tab => (0, back),
            Key::Enter if is_typing => (back, 0),
            Key::ArrowUp => (-far, 0),
            Key::ArrowDown => (far, 0),
            Key::Escape => {
                self.has_keys = self.editing.take().is_some();
                desk.shell.edits.refusal = None;
                return true;
            }
            _ if is_typing => return false,
            Key::ArrowLeft => (0, -far),
            Key::ArrowRight => (0, far),
            Key::PageUp => (-PAGE, 0),
            Key::PageDown => (PAGE, 0),
            Key::Home => (0, -isize::MAX),
            Key::End => (0, isize::MAX),
            Key::Enter | Key::Delete | Key::Backspace => {
                if key == Key::Enter {
                    self.begin(ctx, desk, listing, None)
                } else {
                    self.clear(desk, listing)
                }
                return true;
            }
            Key::D if modifiers.command => {
                self.fill_down(desk, listing);
                return true;
            }
            Key::A if modifiers.command => {
                (self.anchor, self.cursor) =
                    (listing.clamp(Spot { row: usize::MAX, column: usize::MAX }), Spot::default());
                return true;
            }
            _ => return false,
        };
        // After a sum the block stays selected, for the next.
        let stays = is_typing && key == Key::Enter && self.anchor != self.cursor;
        if self.finish_typing(desk, listing) && !stays {
            let spot = Spot {
                row: self.cursor.row.saturating_add_signed(down),
                column: self.cursor.column.saturating_add_signed(right),
            };
            self.move_to(listing.clamp(spot), modifiers.shift && !matches!(key, Key::Tab | Key::Enter));
            self.scrolls = true;
        }
        true
    }

    pub(super) fn move_to(&mut self, spot: Spot, extends: bool) {
        (self.cursor, self.anchor, self.has_keys) = (spot, if extends { self.anchor } else { spot }, true);
    }

    /// Starts editing the cursor's cell, with its own text or with what was typed.
    pub(super) fn begin(&mut self, ctx: &egui::Context, desk: &mut Desk, listing: &Listing, typed: Option<&str>) {
        let (Some((row, column, value)), Some(path)) = (listing.cell(self.cursor), listing.path(self.cursor)) else {
            return self.begin_renaming(listing);
        };
        // A sum is for the numbers in the block, whichever cell the cursor is on.
        if let Some(sum) = typed.filter(|typed| self.anchor != self.cursor && typed.starts_with(['+', '-', '*', '/'])) {
            self.editing = Some(Editing::Text { text: sum.into(), is_fresh: true });
            return ctx.request_repaint();
        }
        let script = value.target().and_then(|target| desk.content.file(&target));
        match (editors::kind_of(column), typed) {
            (Kind::Bool, None | Some(" ")) => _ = desk.shell.set(&desk.content, &path, (!value.is_true()).to_string()),
            (Kind::File(FileKind::Script), None) if let Some(file) = script => {
                desk.jumps.push(Jump::Place(file.line(1)))
            }
            (Kind::Enum(_) | Kind::Ref(_) | Kind::File(_), _) => {
                picker::begin_picking(ctx, typed.unwrap_or_default());
                self.editing = Some(Editing::Picking);
            }
            (Kind::Board, _) => desk.jumps.push(Jump::Map(row.path, column.name)),
            (_, None) if value.text().is_some_and(|text| text.contains('\n')) => desk.jumps.push(Jump::Tab(Tab::Cell)),
            _ => {
                self.editing = Some(Editing::Text {
                    text: typed.map_or_else(|| spreadsheet::cell_text(value), String::from),
                    is_fresh: true,
                })
            }
        }
        ctx.request_repaint();
    }

    /// Saves what was typed, or gives it up if that is refused.
    pub(super) fn leave_cell(&mut self, desk: &mut Desk, listing: &Listing) {
        if !self.finish_typing(desk, listing) {
            self.editing = None;
        }
    }

    /// False if what was typed is refused. It then stays, to be mended.
    fn finish_typing(&mut self, desk: &mut Desk, listing: &Listing) -> bool {
        let typed = self.editing.take_if(|editing| matches!(editing, Editing::Text { .. }));
        let Some(Editing::Text { text, .. }) = typed else { return true };
        let changes = self.typed_changes(desk, listing, &text);
        let is_taken = self.make(desk, listing, changes);
        self.editing = (!is_taken).then_some(Editing::Text { text, is_fresh: true });
        is_taken
    }
}
