//! The text on screen: its colours, its line numbers and marks, and the help for what the pointer is on.

use std::ops::Range;

use egui::text::{CCursor, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{Color32, Event, FontId, Rect, Shape, Ui};
use tafl_assist::{Home, Knowledge, Symbol, typing};
use tafl_play::lexer::{self, Token};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::Shell;

use super::buffer::Buffer;
use super::completion::{self, Completion};
use crate::debugging::LineMarks;

const FONT: FontId = FontId::monospace(12.5);
/// The width of the breakpoints and the line numbers.
const GUTTER: i8 = 48;
/// How long the typing must rest before a half-written line is called a mistake.
const PATIENCE_SECONDS: f64 = 0.4;

#[derive(Default)]
pub struct Surface {
    pub(super) completion: Option<Completion>,
    /// Events that must follow what the field is typing in this frame.
    pub(super) waiting: Vec<Event>,
    typed_at: f64,
    /// The syntax error when the typing last rested.
    mistake: Option<(usize, String)>,
    hovered: Known<Symbol>,
    call: Known<(Symbol, usize)>,
}

/// Something about a text of some length at some offset, which is too slow to work out in every frame.
type Known<T> = Option<((usize, usize), Option<T>)>;

fn known<T>(cache: &mut Known<T>, key: (usize, usize), work_out: impl FnOnce() -> Option<T>) -> Option<&T> {
    cache.take_if(|(old, _)| *old != key);
    cache.get_or_insert_with(|| (key, work_out())).1.as_ref()
}

pub struct Marks<'a> {
    /// Those that errors point at.
    pub lines: Vec<usize>,
    pub found: Vec<Range<usize>>,
    pub debugged: LineMarks,
    /// What a name holds in the script that waits.
    pub value_of: &'a dyn Fn(&str) -> Option<String>,
}

pub enum Wish {
    Go(Home),
    Leave,
    ToggleBreakpoint(usize),
}

impl Surface {
    pub fn ui(&mut self, ui: &mut Ui, buffer: &mut Buffer, knowledge: &Knowledge, mut marks: Marks) -> Option<Wish> {
        let id = ui.scope_id().with(("source", &buffer.target));
        let has_keys = ui.memory(|memory| memory.has_focus(id));
        self.completion.take_if(|open| !(has_keys || open.is_pointed_at) || open.offset != buffer.selection.end);
        let wish = if has_keys { self.read_keys(ui, buffer, knowledge) } else { None };
        if ui.ctx().time() > self.typed_at + PATIENCE_SECONDS {
            self.mistake = buffer.syntax_error().cloned();
        }
        marks.lines.extend(self.mistake.as_ref().map(|(line, _)| *line));
        let shown =
            egui::ScrollArea::both().id_salt(&buffer.target).auto_shrink(false).animated(false).show(ui, |ui| {
                let (backdrop, length) = (ui.painter().add(Shape::Noop), buffer.text.len());
                let is_moved = bring_selection(ui, id, buffer);
                let output = field(ui, id, buffer);
                let cursor = place_of(&output, buffer, buffer.selection.end);
                if is_moved && !ui.clip_rect().contains_rect(cursor) {
                    // Typing on at the edge scrolls by a line, and a jump lands in the middle.
                    let is_near = ui.clip_rect().expand(theme::ROW).contains_rect(cursor);
                    ui.scroll_to_rect(
                        cursor.with_min_x(cursor.min.x - 200.0),
                        (!is_near).then_some(egui::Align::Center),
                    );
                }
                marks.found.retain(|_| length == buffer.text.len());
                ui.painter().set(backdrop, decorations(ui, &output, buffer, &marks));
                if output.response.response.changed() {
                    self.after_typing(ui, buffer, knowledge);
                }
                if self.completion.as_mut().is_some_and(|open| open.ui(ui.ctx(), cursor))
                    && let Some(chosen) = self.completion.take()
                {
                    chosen.accept(buffer);
                }
                let toggled = toggled_line(ui, &output, buffer).filter(|_| buffer.base.is_lua());
                toggled.map(Wish::ToggleBreakpoint).or(self.point(ui, output, buffer, knowledge, &marks))
            });
        wish.or(shown.inner)
    }

    fn after_typing(&mut self, ui: &Ui, buffer: &mut Buffer, knowledge: &Knowledge) {
        self.typed_at = ui.ctx().time();
        ui.ctx().request_repaint_after_secs(PATIENCE_SECONDS as f32 + 0.05);
        let is_typed = ui
            .input(|input| input.events.iter().any(|event| matches!(event, Event::Text(text) if !text.contains('\n'))));
        if is_typed && buffer.base.is_lua() {
            let aligned = typing::align_closer(&mut buffer.text, buffer.selection.end);
            if aligned != buffer.selection {
                buffer.select(aligned, true);
            }
        }
        self.completion =
            (is_typed || self.completion.is_some()).then(|| Completion::at(buffer, knowledge, false)).flatten();
        ui.ctx().request_repaint();
    }

    fn point(
        &mut self,
        ui: &Ui,
        output: TextEditOutput,
        buffer: &Buffer,
        knowledge: &Knowledge,
        marks: &Marks,
    ) -> Option<Wish> {
        let response = output.response.response.clone().accessible_name("Source");
        let pointer =
            response.hover_pos().filter(|_| self.completion.is_none() && output.galley.text() == buffer.text)?;
        let offset = offset_of(&buffer.text, output.galley.cursor_from_pos(pointer - output.galley_pos));
        if !place_of(&output, buffer, offset).expand2(egui::vec2(6.0, 0.0)).contains(pointer) {
            return None;
        }
        let is_plain_hover = ui.input(|input| !input.modifiers.command);
        if let Some(value) = name_at(&buffer.text, offset).filter(|_| is_plain_hover).and_then(marks.value_of) {
            response.on_hover_text_at_pointer(egui::RichText::new(value).monospace());
            return None;
        }
        let symbol = known(&mut self.hovered, (buffer.text.len(), offset), || knowledge.symbol(buffer.cursor(offset)))?;
        if response.clicked() && ui.input(|input| input.modifiers.command) {
            return symbol.home.clone().map(Wish::Go);
        }
        let has_moved_since_typing =
            ui.input(|input| input.pointer.time_since_last_movement() < (input.time - self.typed_at) as f32);
        if has_moved_since_typing && !(symbol.doc.is_empty() && symbol.shape().is_empty()) {
            response.on_hover_ui_at_pointer(|ui| completion::help(ui, symbol));
        }
        None
    }

    /// One line: the call that is being written, else a syntax error, else where the text is saved.
    pub fn status(&mut self, ui: &mut Ui, buffer: &mut Buffer, knowledge: &Knowledge, shell: &Shell) {
        let offset = buffer.selection.end;
        match (
            known(&mut self.call, (buffer.text.len(), offset), || knowledge.call(buffer.cursor(offset))),
            &self.mistake,
        ) {
            // An open bracket is no mistake while the cursor is in it.
            (Some((function, position)), mistake)
                if mistake.as_ref().is_none_or(|(line, _)| *line >= buffer.line()) =>
            {
                ui.add(egui::Label::new(signature(function, *position)).truncate());
            }
            (_, Some((line, message))) => {
                let label =
                    egui::Label::new(widgets::error(format!("Line {line}: {message}"))).sense(egui::Sense::click());
                if ui.add(label.truncate()).on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                    buffer.go_to_line(*line);
                }
            }
            _ => drop(ui.add(egui::Label::new(widgets::faint(buffer.destination(shell))).truncate())),
        }
    }
}

/// Such as `ctx.target`, for an offset in `target`. A function that is being called has none.
fn name_at(text: &str, offset: usize) -> Option<&str> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let rest = text[offset..].trim_start_matches(is_word);
    let before = text[..offset].trim_end_matches(|c| is_word(c) || c == '.');
    let name = text[before.len()..text.len() - rest.len()].trim_end_matches('.');
    let is_value = !rest.starts_with('(') && !before.ends_with([':', '"']);
    (is_value && name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')).then_some(name)
}

/// Gives the field the buffer's selection, and tells whether that was new.
fn bring_selection(ui: &Ui, id: egui::Id, buffer: &mut Buffer) -> bool {
    let Some(takes_keys) = buffer.is_moved else { return false };
    let [start, end] =
        [buffer.selection.start, buffer.selection.end].map(|offset| buffer.text[..offset].chars().count());
    widgets::select(ui.ctx(), id, start..end);
    // A field cannot take the keyboard before a dialog's layer has gone.
    let is_covered =
        ui.memory(|memory| memory.top_modal_layer().is_some()) || ui.input(|input| input.pointer.any_released());
    if is_covered {
        ui.ctx().request_repaint();
    } else {
        buffer.is_moved = None;
        ui.memory_mut(|memory| (takes_keys && !memory.has_focus(id)).then(|| memory.request_focus(id)));
    }
    true
}

fn field(ui: &mut Ui, id: egui::Id, buffer: &mut Buffer) -> TextEditOutput {
    let (extension, fixed) = (buffer.base.extension(), (!buffer.is_editable()).then(|| buffer.text.clone()));
    let mut layouter =
        |ui: &Ui, text: &dyn egui::TextBuffer, _| ui.painter().layout_job(highlight(text.as_str(), &extension));
    let mut fixed = fixed.as_deref();
    let text: &mut dyn egui::TextBuffer = if let Some(fixed) = &mut fixed { fixed } else { &mut buffer.text };
    let output = egui::TextEdit::multiline(text)
        .id(id)
        .code_editor()
        .event_filter(egui::EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true })
        .frame(egui::Frame::new().inner_margin(egui::Margin { left: GUTTER, ..4.into() }))
        .desired_width(f32::INFINITY)
        .min_size(ui.available_size())
        .layouter(&mut layouter)
        .show(ui);
    if let Some(range) = output.cursor_range.filter(|_| buffer.is_moved.is_none() || output.response.response.changed())
    {
        let [start, end] = range.sorted_cursors().map(|cursor| offset_of(&buffer.text, cursor));
        buffer.selection = start..end;
    }
    output
}

fn offset_of(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.into()).map_or(text.len(), |(offset, _)| offset)
}

fn place_of(output: &TextEditOutput, buffer: &Buffer, offset: usize) -> Rect {
    let cursor = CCursor::new(buffer.text[..offset].chars().count());
    output.galley.pos_from_cursor(cursor).translate(output.galley_pos.to_vec2())
}

/// It stays in place, over the text that has been scrolled to the left.
fn gutter(ui: &Ui) -> Rect {
    ui.clip_rect().with_max_x(ui.clip_rect().min.x + f32::from(GUTTER) - 4.0)
}

/// The line whose number has been clicked, or on F9 the cursor's.
fn toggled_line(ui: &Ui, output: &TextEditOutput, buffer: &Buffer) -> Option<usize> {
    let response = ui.interact(gutter(ui), ui.scope_id().with("gutter"), egui::Sense::CLICK);
    let response = response.accessible_name("Breakpoints").on_hover_cursor(egui::CursorIcon::PointingHand);
    if ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F9)) {
        return Some(buffer.line());
    }
    let y = response.interact_pointer_pos().filter(|_| response.clicked())?.y - output.galley_pos.y;
    Some(1 + output.galley.rows.iter().position(|row| row.rect().y_range().contains(y))?)
}

/// Paints the line numbers, and returns what goes behind the text.
fn decorations(ui: &Ui, output: &TextEditOutput, buffer: &Buffer, marks: &Marks) -> Vec<Shape> {
    let (mut shapes, current) = (vec![Shape::rect_filled(ui.clip_rect(), 4, theme::BACKDROP)], buffer.line());
    let gutter = gutter(ui);
    if output.galley_pos.x < gutter.max.x {
        ui.painter().rect_filled(gutter, 4, theme::BACKDROP);
    }
    let mut start = 0;
    for ((number, row), line) in (1..).zip(&output.galley.rows).zip(buffer.text.split('\n')) {
        let (span, own) = (start..start + line.len(), row.rect().translate(output.galley_pos.to_vec2()));
        start = span.end + 1;
        let rect = Rect::from_x_y_ranges(ui.clip_rect().x_range(), own.y_range());
        if !ui.is_rect_visible(rect) {
            continue;
        }
        let plain = if number == current { theme::CARD } else { Color32::TRANSPARENT };
        shapes.push(Shape::rect_filled(
            rect,
            0,
            if marks.lines.contains(&number) { theme::ERROR.gamma_multiply(0.25) } else { plain },
        ));
        marks.debugged.paint(ui.painter(), number, rect, &mut shapes);
        let first = marks.found.partition_point(|found| found.start < span.start);
        for found in marks.found[first..].iter().take_while(|found| found.end <= span.end) {
            let [left, right] = [found.start, found.end]
                .map(|offset| place_of(output, buffer, buffer.text.floor_char_boundary(offset)));
            let strength = if *found == buffer.selection { 0.55 } else { 0.22 };
            shapes.push(Shape::rect_filled(left.union(right), 2, theme::CURSOR.gamma_multiply(strength)));
        }
        ui.painter().text(
            egui::pos2(gutter.max.x - 6.0, rect.min.y),
            egui::Align2::RIGHT_TOP,
            number,
            FONT,
            theme::FAINT,
        );
    }
    shapes
}

fn signature(function: &Symbol, position: usize) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut write = |text: &str, color| job.append(text, 0.0, egui::TextFormat::simple(FONT, color));
    write(&format!("{}(", function.name), theme::TEXT);
    for (index, parameter) in function.signature.iter().flat_map(|signature| &signature.parameters).enumerate() {
        write(if index == 0 { "" } else { ", " }, theme::TEXT);
        match (index == position, parameter.kind.as_str()) {
            (false, _) => write(&parameter.name, theme::TEXT),
            (true, "") => write(&parameter.name, theme::CURSOR),
            (true, kind) => write(&format!("{}: {kind}", parameter.name), theme::CURSOR),
        }
    }
    write(")  ", theme::TEXT);
    job.append(&function.doc, 0.0, egui::TextFormat::simple(theme::body(12.5), theme::FAINT));
    job
}

fn highlight(source: &str, extension: &str) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut write = |piece: &str, color| job.append(piece, 0.0, egui::TextFormat::simple(FONT, color));
    let color_of = |token| match token {
        Token::Comment if extension == "lua" => theme::FAINT,
        Token::String => theme::GOOD,
        Token::Number => theme::CURSOR,
        Token::Keyword if extension == "lua" => theme::PATCHED,
        _ => theme::TEXT,
    };
    match extension {
        "lua" if !source.is_empty() => lexer::tokens(source).for_each(|(token, piece)| write(piece, color_of(token))),
        "toml" if !source.is_empty() => {
            let mut is_in_long_string = false;
            for line in source.split_inclusive('\n') {
                let is_long = is_in_long_string;
                is_in_long_string ^= line.matches("\"\"\"").count() % 2 == 1;
                match line.trim_start().chars().next() {
                    _ if is_long => write(line, theme::GOOD),
                    Some('#') => write(line, theme::FAINT),
                    Some('[') if line.starts_with('[') => write(line, theme::PATCHED),
                    _ => lexer::tokens(line).for_each(|(token, piece)| write(piece, color_of(token))),
                }
            }
        }
        _ => write(source, theme::TEXT),
    }
    job
}
