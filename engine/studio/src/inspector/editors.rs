//! An editor for each type of value. Each asks for its edit once: at Enter, or when a drag ends.

use egui::{Key, Response, Stroke, StrokeKind, TextEdit, Ui};
use tafl_content::{Color, Column, Content, Kind, Row, Value, quote};

use super::Request;
use crate::theme;

#[derive(Default)]
pub struct Editing {
    /// The path of the cell that was last clicked.
    pub touched: Option<String>,
    /// The path of the last edit that was refused, and why.
    pub refusal: Option<(String, String)>,
    pub request: Option<Request>,
}

impl Editing {
    pub fn cell(&mut self, ui: &mut Ui, content: &Content, row: &Row, column: &Column) {
        let (path, value) = (format!("{}.{}", row.path, column.name), row.get(&column.name));
        let (response, new) = ui.push_id(&path, |ui| editor(ui, content, &column.kind, value)).inner;
        let response = response.accessible_name(format!("{}.{}", row.id, column.name));
        if self.refusal.as_ref().is_some_and(|(refused, _)| *refused == path) {
            ui.painter().rect_stroke(response.rect, 4, Stroke::new(1.5, theme::ERROR), StrokeKind::Inside);
        }
        if response.clicked() || response.gained_focus() || response.drag_started() {
            self.touched = Some(path.clone());
        }
        if let Some(new) = new.filter(|new| *new != value.to_string()) {
            self.request = Some(Request { path, value: new });
        }
    }
}

/// The widget, and the new value as TOML once there is one.
fn editor(ui: &mut Ui, content: &Content, kind: &Kind, value: &Value) -> (Response, Option<String>) {
    let as_toml = || if *value == Value::Nil { String::new() } else { value.to_string() };
    match (kind, value) {
        (Kind::Bool, _) => {
            let mut flag = value.is_true();
            let response = ui.checkbox(&mut flag, "");
            let new = response.changed().then(|| flag.to_string());
            (response, new)
        }
        (Kind::Int { min, max }, Value::Int(now)) => {
            let (response, new) = number(ui, *now as f64, (min.map(|min| min as f64), max.map(|max| max as f64)), true);
            (response, new.map(|new| new.to_string()))
        }
        (Kind::Float { min, max }, Value::Float(now)) => {
            let (response, new) = number(ui, *now, (*min, *max), false);
            (response, new.map(|new| format!("{new:?}")))
        }
        (Kind::Enum(values), _) => {
            picker(ui, value.text().unwrap_or_default(), || values.iter().map(|value| value.to_string()).collect())
        }
        (Kind::Ref(table), _) => {
            let current = if let Value::Row(link) = value { &*link.written } else { "" };
            let name = |row: &std::sync::Arc<Row>| if row.shape.path == *table { row.id } else { row.path }.to_string();
            picker(ui, current, || content.rows_of(table).map(name).collect())
        }
        (Kind::Color, _) => ui.horizontal(|ui| color(ui, value)).inner,
        (Kind::String | Kind::Text, _) if !value.text().is_some_and(|text| text.contains('\n')) => {
            quoted(text(ui, value.text().unwrap_or_default()))
        }
        (Kind::File(_), Value::File(link)) => quoted(text(ui, &link.written)),
        (Kind::File(_), _) => quoted(text(ui, "")),
        _ => text(ui, &as_toml()),
    }
}

fn quoted((response, new): (Response, Option<String>)) -> (Response, Option<String>) {
    (response, new.map(|text| quote(&text)))
}

/// Keeps what is being typed or dragged, which the tables do not hold yet.
fn draft<T: Clone + Send + Sync + 'static>(
    ui: &mut Ui,
    now: T,
    edit: impl FnOnce(&mut Ui, &mut T) -> (Response, bool),
) -> (Response, Option<T>) {
    let id = ui.make_persistent_id("draft");
    let mut value = ui.data(|data| data.get_temp(id)).unwrap_or(now);
    let (response, is_open) = edit(ui, &mut value);
    let was_open = ui.data(|data| data.get_temp::<T>(id).is_some());
    if is_open {
        ui.data_mut(|data| data.insert_temp(id, value.clone()));
    } else {
        ui.data_mut(|data| data.remove::<T>(id));
    }
    let is_done = !is_open && (was_open || response.changed()) && !ui.input(|input| input.key_pressed(Key::Escape));
    (response, is_done.then_some(value))
}

/// A drag stays within the limits. A typed number is passed on as it is, so that it can be refused with the reason.
fn number(ui: &mut Ui, now: f64, (min, max): (Option<f64>, Option<f64>), is_whole: bool) -> (Response, Option<f64>) {
    draft(ui, now, |ui, value| {
        let speed = if is_whole { 0.1 } else { 0.01 };
        let field = egui::DragValue::new(value)
            .speed(speed)
            .update_while_editing(false)
            .custom_formatter(|number, _| number.to_string());
        let response = ui.add(field);
        let is_dragged = response.dragged();
        if is_dragged {
            let rounded = if is_whole { value.round() } else { (*value * 100.0).round() / 100.0 };
            *value = rounded.clamp(min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX));
        }
        (response, is_dragged)
    })
}

fn text(ui: &mut Ui, now: &str) -> (Response, Option<String>) {
    let (response, new) = draft(ui, now.to_owned(), |ui, text| {
        let response = ui.add(TextEdit::singleline(text).desired_width(ui.available_width()).hint_text("not set"));
        let has_focus = response.has_focus();
        (response, has_focus)
    });
    (response, new.filter(|new| new != now))
}

fn picker(ui: &mut Ui, current: &str, choices: impl FnOnce() -> Vec<String>) -> (Response, Option<String>) {
    let menu =
        egui::ComboBox::from_id_salt("picker").width(ui.available_width().min(220.0)).truncate().selected_text(current);
    let shown = menu.show_ui(ui, |ui| {
        choices().into_iter().filter(|choice| ui.selectable_label(choice == current, choice).clicked()).last()
    });
    quoted((shown.response, shown.inner.flatten()))
}

fn color(ui: &mut Ui, value: &Value) -> (Response, Option<String>) {
    let now = value.color().unwrap_or(Color([128, 128, 128, 255]));
    let (_, picked) = draft(ui, now.0, |ui, channels| {
        ui.spacing_mut().interact_size.x = 22.0;
        let before = *channels;
        let response = ui.color_edit_button_srgba_unmultiplied(channels);
        if !response.changed() {
            // The picker's own round trip through another colour space is no edit.
            *channels = before;
        }
        let is_open = (*channels != now.0) && ui.input(|input| input.pointer.any_down());
        (response, is_open)
    });
    let (response, typed) = text(ui, value.text().unwrap_or_default());
    quoted((response, typed.or(picked.map(|channels| Color(channels).to_string()))))
}

/// A column's doc, type and limits in one line.
pub fn describe(column: &Column) -> String {
    let limits = match column.kind {
        Kind::Int { min, max } => [min, max].map(|limit| limit.map(|limit| limit.to_string())),
        Kind::Float { min, max } => [min, max].map(|limit| limit.map(|limit| limit.to_string())),
        _ => [None, None],
    };
    let range = match limits {
        [Some(min), Some(max)] => format!(", {min} to {max}"),
        [Some(min), None] => format!(", at least {min}"),
        [None, Some(max)] => format!(", at most {max}"),
        [None, None] => String::new(),
    };
    let when = if column.setup_only { "; takes effect in the next match" } else { "" };
    format!("{} ({}{range}{when})", column.doc, column.kind.name()).trim_start().into()
}
