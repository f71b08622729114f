//! An editor for each type of value. Each asks for its edit once: at Enter, or when a drag ends.

use crate::picker::{choices, picker};
use egui::{Key, Response, TextEdit, Ui};
use tafl_content::{Color, Column, Content, FileKind, Kind, Name, Value, list_text, quote, quote_lines, table_text};
use tafl_shell::rows;

use tafl_screen::kit::{art, widgets};
use tafl_shell::notices;

/// The path to set, which is `path` or a key below it, and the new value as TOML.
pub fn edit(ui: &mut Ui, content: &Content, path: &str, kind: &Kind, value: &Value) -> Option<(String, String)> {
    let change = ui.push_id(path, |ui| Editor { content }.any(ui, path, kind, value)).inner?;
    Some((change.keys.iter().fold(path.into(), |path, key| format!("{path}.{key}")), change.toml))
}

struct Editor<'a> {
    content: &'a Content,
}

/// A new value for what lies at `keys` below the edited one.
struct Part {
    keys: Vec<Name>,
    toml: String,
}

impl From<String> for Part {
    fn from(toml: String) -> Self {
        Self { keys: Vec::new(), toml }
    }
}

impl Editor<'_> {
    fn any(&self, ui: &mut Ui, name: &str, kind: &Kind, value: &Value) -> Option<Part> {
        match kind {
            Kind::List(item) => self.list(ui, name, item, value.items()).map(Part::from),
            Kind::Record(_) if *value == Value::Nil => {
                widgets::tool(ui, "Set it", "plus").then(|| blank(self.content, kind).into())
            }
            Kind::Record(fields) => self.entries(
                ui,
                name,
                fields.iter().map(|field| (field.name, &field.kind, describe(field))).collect(),
                value,
            ),
            Kind::Map(item) => self.map(ui, name, item, value),
            _ => {
                let (response, new) = ui.horizontal(|ui| self.plain(ui, kind, value)).inner;
                response.accessible_name(format!("Value of {name}"));
                new.filter(|new| *new != value.to_string()).map(Part::from)
            }
        }
    }

    fn plain(&self, ui: &mut Ui, kind: &Kind, value: &Value) -> (Response, Option<String>) {
        let quoted = |(response, new): (Response, Option<String>)| (response, new.map(|text| quote_lines(&text)));
        match kind {
            Kind::Bool => {
                let mut flag = value.is_true();
                let response = ui.checkbox(&mut flag, "");
                let new = response.changed().then(|| flag.to_string());
                (response, new)
            }
            Kind::Int { .. } | Kind::Float { .. } if *value != Value::Nil => {
                number(ui, kind, value.float().unwrap_or_default())
            }
            Kind::Int { .. } | Kind::Float { .. } => text(ui, ""),
            Kind::Color => quoted(color(ui, value)),
            Kind::Enum(_) | Kind::Ref(_) | Kind::File(_) => {
                if let Some(file) = value.target().and_then(|target| self.content.file(&target)) {
                    if matches!(kind, Kind::File(FileKind::Image)) {
                        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(48.0), egui::Sense::hover());
                        art::paint_image(ui.painter(), &rows::image(file), rect, egui::Color32::WHITE);
                    } else if file.is_lua() && widgets::tool(ui, "Open", "code") {
                        notices::follow(ui.ctx(), file.line(1));
                    }
                }
                let menu = egui::ComboBox::from_id_salt("picker")
                    .width(ui.available_width().min(300.0) - 34.0)
                    .truncate()
                    .selected_text(written(value));
                let shown = menu
                    .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
                    .height(320.0)
                    .show_ui(ui, |ui| picker(ui, self.content, kind, value));
                (shown.response, shown.inner.flatten())
            }
            _ => quoted(text(ui, value.text().unwrap_or_default())),
        }
    }

    fn list(&self, ui: &mut Ui, name: &str, kind: &Kind, items: &[Value]) -> Option<String> {
        let texts = || items.iter().map(|item| lean(kind, item).to_string()).collect::<Vec<_>>();
        let mut new = None;
        widgets::paged(ui, "items", items.iter().enumerate(), |ui, (index, item)| {
            let name = format!("{name}.{}", index + 1);
            ui.push_id(index, |ui| {
                ui.horizontal_top(|ui| {
                    if widgets::icon_tool(ui, &format!("Remove {name}"), "minus") {
                        new.insert(texts()).remove(index);
                    }
                    if index > 0 && widgets::icon_tool(ui, &format!("Move {name} up"), "arrow-up") {
                        new.insert(texts()).swap(index, index - 1);
                    }
                    if let Some(part) = ui.vertical(|ui| self.any(ui, &name, kind, item)).inner {
                        new.insert(texts())[index] = with(&lean(kind, item), &part.keys, &part.toml);
                    }
                })
            });
        });
        if widgets::tool(ui, "Add an item", "plus") {
            new.insert(texts()).push(items.last().map_or_else(|| blank(self.content, kind), Value::to_string));
        }
        new.map(|items| list_text(&items))
    }

    fn entries(&self, ui: &mut Ui, name: &str, fields: Vec<(Name, &Kind, String)>, value: &Value) -> Option<Part> {
        let mut change = None;
        for (key, kind, doc) in fields {
            let (label, part) = ui
                .push_id(key, |ui| {
                    widgets::labelled(ui, &key, 84.0, |ui| {
                        self.any(ui, &format!("{name}.{key}"), kind, value.get(&key))
                    })
                })
                .inner;
            widgets::explain(label, doc);
            change = change.or(part.map(|part| Part { keys: [&[key], &part.keys[..]].concat(), ..part }));
        }
        change
    }

    fn map(&self, ui: &mut Ui, name: &str, kind: &Kind, value: &Value) -> Option<Part> {
        let keys: Vec<Name> = if let Value::Map(map) = value { map.keys().copied().collect() } else { Vec::new() };
        let mut change = None;
        widgets::paged(ui, "keys", keys, |ui, key| {
            ui.horizontal_top(|ui| {
                let removed = widgets::icon_tool(ui, &format!("Remove {name}.{key}"), "minus")
                    .then(|| with(value, &[key], "").into());
                let part = ui.vertical(|ui| self.entries(ui, name, vec![(key, kind, String::new())], value)).inner;
                // A key with a dot in it has no path of its own.
                let part =
                    part.map(|part| if key.contains('.') { with(value, &part.keys, &part.toml).into() } else { part });
                change = change.take().or(removed).or(part);
            });
        });
        let (_, (_, key)) = widgets::labelled(ui, "New key", 84.0, |ui| text(ui, ""));
        let added = |key: String| {
            let (keys, toml) = (vec![key.trim().into()], blank(self.content, kind));
            if key.contains('.') { with(value, &keys, &toml).into() } else { Part { keys, toml } }
        };
        change.or(key.filter(|key| *value.get(key.trim()) == Value::Nil).map(added))
    }
}

/// A record without the fields that are at their default, which its file need not say.
pub fn lean(kind: &Kind, value: &Value) -> Value {
    let (Kind::Record(fields), Value::Map(map)) = (kind, value) else { return value.clone() };
    let is_default = |key: Name, item: &Value| {
        fields.iter().any(|field| field.name == key && field.default_text() == Some(&item.to_string()))
    };
    let mut map = (**map).clone();
    map.retain(|key, item| !is_default(*key, item));
    Value::Map(map.into())
}

/// One item of a list, and its new value as TOML.
pub fn edit_item(ui: &mut Ui, content: &Content, name: &str, kind: &Kind, item: &Value) -> Option<String> {
    ui.push_id(name, |ui| Editor { content }.any(ui, name, kind, item))
        .inner
        .map(|part| with(&lean(kind, item), &part.keys, &part.toml))
}

/// A value as TOML, with what lies at `keys` replaced, or for an empty text left out.
pub fn with(value: &Value, keys: &[Name], toml: &str) -> String {
    let Some((key, below)) = keys.split_first() else { return toml.into() };
    record_text(value, &[(key, with(value.get(key), below, toml))])
}

/// A map or a record as TOML, with some keys replaced or added. An empty text leaves its key out.
pub fn record_text(value: &Value, changes: &[(&str, String)]) -> String {
    let mut entries: Vec<(&str, String)> = match value {
        Value::Map(map) => map
            .iter()
            .map(|(key, item)| (key.as_str(), if *item == Value::Nil { String::new() } else { item.to_string() }))
            .collect(),
        _ => Vec::new(),
    };
    for (key, text) in changes {
        match entries.iter_mut().find(|(known, _)| known == key) {
            Some(entry) => entry.1.clone_from(text),
            None => entries.push((key, text.clone())),
        }
    }
    table_text(entries.into_iter().filter(|(_, text)| !text.is_empty()))
}

/// Some valid value of a type, to begin with.
pub fn blank(content: &Content, kind: &Kind) -> String {
    let (min, max) = kind.limits();
    match kind {
        Kind::Bool => "false".into(),
        Kind::Int { .. } | Kind::Float { .. } => {
            number_text(kind, 0f64.clamp(min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX)))
        }
        Kind::Color => quote("#808080"),
        Kind::Board => quote("."),
        Kind::List(_) => "[]".into(),
        Kind::Map(_) => "{}".into(),
        Kind::Record(fields) => {
            let needed = fields.iter().filter(|field| field.is_required());
            record_text(
                &Value::Nil,
                &needed.map(|field| (field.name.as_str(), blank(content, &field.kind))).collect::<Vec<_>>(),
            )
        }
        _ => quote(&choices(content, kind).next().unwrap_or_default()),
    }
}

pub fn number_text(kind: &Kind, number: f64) -> String {
    if matches!(kind, Kind::Int { .. }) { number.to_string() } else { format!("{number:?}") }
}

/// A value without TOML's quotes.
pub fn written(value: &Value) -> String {
    match value {
        Value::Nil => String::new(),
        Value::Text(text) => text.to_string(),
        Value::Row(link) | Value::File(link) => link.written.to_string(),
        other => other.to_string(),
    }
}

/// How a reference to a row is written in a column that refers to `table`.
pub fn reference(table: Name, row: &tafl_content::Row) -> String {
    if row.shape.path == table { row.id } else { row.path }.to_string()
}

/// The type whose editor a column gets. The engine's `icon` is a string to any other part of Tafl.
pub fn kind_of(column: &Column) -> &Kind {
    static ICONS: std::sync::LazyLock<Kind> =
        std::sync::LazyLock::new(|| Kind::Enum(tafl_content::icons::names().map(Name::from).collect()));
    if column.name == "icon" && column.author == tafl_content::CORE { &ICONS } else { &column.kind }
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

/// The nearest number that a drag may give.
pub fn dragged_to(kind: &Kind, number: f64) -> f64 {
    let ((min, max), unit) = (kind.limits(), if matches!(kind, Kind::Int { .. }) { 1.0 } else { 100.0 });
    ((number * unit).round() / unit + 0.0).clamp(min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX))
}

/// How much one point of dragging adds.
pub fn drag_speed(kind: &Kind) -> f64 {
    if matches!(kind, Kind::Int { .. }) { 0.1 } else { 0.01 }
}

/// A drag stays within the limits. A typed number is passed on as it is, so that it can be refused with the reason.
fn number(ui: &mut Ui, kind: &Kind, now: f64) -> (Response, Option<String>) {
    let (response, new) = draft(ui, now, |ui, value| {
        let field = egui::DragValue::new(value)
            .speed(drag_speed(kind))
            .update_while_editing(false)
            .custom_formatter(|number, _| number.to_string());
        let mut response = ui.add(field);
        let mut is_dragged = response.dragged();
        if let (Some(min), Some(max)) = kind.limits() {
            let slider = egui::Slider::new(value, min..=max).show_value(false).clamping(egui::SliderClamping::Never);
            let slider = ui
                .add(if matches!(kind, Kind::Int { .. }) { slider.step_by(1.0) } else { slider })
                .accessible_name("Slider");
            is_dragged |= slider.is_pointer_button_down_on();
            if slider.changed() {
                *value = dragged_to(kind, *value);
                response.mark_changed();
            }
        }
        if is_dragged {
            *value = dragged_to(kind, *value);
        }
        (response, is_dragged)
    });
    (response, new.map(|new| number_text(kind, new)))
}

/// A text that has several lines ends when it loses the focus.
pub fn text(ui: &mut Ui, now: &str) -> (Response, Option<String>) {
    let (response, new) = draft(ui, now.to_owned(), |ui, text| {
        let field =
            if now.contains('\n') { TextEdit::multiline(text).code_editor() } else { TextEdit::singleline(text) };
        let response = ui.add(field.desired_width(ui.available_width()).hint_text("not set").margin(4));
        if response.gained_focus() && now.parse::<f64>().is_ok() {
            widgets::select(ui.ctx(), response.id, 0..now.len());
        }
        let has_focus = response.has_focus();
        (response, has_focus)
    });
    (response, new.filter(|new| new != now))
}

fn color(ui: &mut Ui, value: &Value) -> (Response, Option<String>) {
    let now = value.color().unwrap_or(Color([128, 128, 128, 255]));
    let (_, picked) = draft(ui, now.0, |ui, channels| {
        let before = *channels;
        let response = ui.color_edit_button_srgba_unmultiplied(channels).accessible_name("Colour picker");
        if !response.changed() {
            // The picker's own round trip through another colour space is no edit.
            *channels = before;
        }
        let is_open = (*channels != now.0) && ui.input(|input| input.pointer.any_down());
        (response, is_open)
    });
    let (response, typed) = text(ui, value.text().unwrap_or_default());
    (response, typed.or(picked.map(|channels| Color(channels).to_string())))
}

/// A column's doc, type and limits in one line.
pub fn describe(column: &Column) -> String {
    let range = match column.kind.limits() {
        (Some(min), Some(max)) => format!(", {min} to {max}"),
        (Some(min), None) => format!(", at least {min}"),
        (None, Some(max)) => format!(", at most {max}"),
        (None, None) => String::new(),
    };
    format!("{} ({}{range})", column.doc, column.kind.name()).trim_start().into()
}
