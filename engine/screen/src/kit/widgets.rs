//! The few widgets that every screen is built from.

use egui::{Color32, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo, pos2, vec2};

use crate::kit::art::Look;
use crate::kit::theme;
use crate::kit::words::tr_with;

/// A button with an optional picture and key. It is quiet until hovered, unless it is the main one.
#[derive(Default)]
pub struct Button {
    label: String,
    look: Look,
    key: Option<String>,
    primary: bool,
    selected: bool,
    /// It looks unavailable but still answers, so that it can say why.
    dimmed: bool,
    compact: bool,
    icon_only: bool,
    /// It is filled with its picture's colour.
    swatch: bool,
    width: f32,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn icon(self, name: &str) -> Self {
        self.look(Look::icon(name))
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn key(self, key: Option<impl Into<String>>) -> Self {
        Self { key: key.map(Into::into), ..self }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub fn dimmed(self, dimmed: bool) -> Self {
        Self { dimmed, ..self }
    }

    pub fn compact(self) -> Self {
        Self { compact: true, ..self }
    }

    pub fn icon_only(self) -> Self {
        Self { icon_only: true, ..self }
    }

    pub fn swatch(self) -> Self {
        Self { swatch: true, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        const ICON: f32 = 16.0;
        let (height, padding) = if self.compact { (theme::ROW, 7.0) } else { (32.0, 11.0) };
        let layout = |text: &str, font| ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
        let font = if self.primary { theme::bold(13.5) } else { theme::body(if self.compact { 12.5 } else { 13.5 }) };
        let text = (!self.icon_only).then(|| layout(&self.label, font));
        let key = self.key.as_deref().filter(|key| *key != self.label).map(|key| layout(key, theme::bold(10.5)));
        let parts = [
            (!self.look.is_blank()).then_some(ICON),
            text.as_ref().map(|t| t.size().x),
            key.as_ref().map(|k| k.size().x + 10.0),
        ];
        let content = parts.iter().flatten().map(|width| width + 6.0).sum::<f32>() - 6.0;
        let (rect, response) =
            ui.allocate_exact_size(vec2(self.width.max(content + 2.0 * padding), height), Sense::click());
        response.widget_info(|| WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), self.selected, &self.label));

        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let (fill, ink) = match (self.dimmed || !ui.is_enabled(), self.primary, response.hovered()) {
            (true, ..) => (theme::CARD, theme::FAINT),
            (_, true, hovered) => {
                (theme::ACCENT.lerp_to_gamma(Color32::WHITE, if hovered { 0.2 } else { 0.0 }), theme::VOID)
            }
            _ if self.selected => (theme::CONTROL.lerp_to_gamma(theme::ACCENT, 0.3), theme::STRONG),
            (.., true) => (theme::HOVER, theme::STRONG),
            _ => (theme::CONTROL, theme::TEXT),
        };
        let outline = if response.has_focus() {
            theme::STRONG
        } else if self.selected {
            theme::ACCENT
        } else {
            Color32::TRANSPARENT
        };
        let swatch = self.look.color.filter(|_| self.swatch);
        let painter = ui.painter();
        painter.rect(
            rect,
            theme::RADIUS,
            swatch.unwrap_or(fill),
            Stroke::new(if self.swatch { 2.0 } else { 1.0 }, outline),
            StrokeKind::Inside,
        );
        let (mut x, y) = (rect.center().x - content / 2.0, rect.center().y);
        if !self.look.is_blank() {
            let tint = self.look.color.filter(|_| !self.primary && !self.dimmed).unwrap_or(ink);
            self.look.paint(painter, pos2(x + ICON / 2.0, y), ICON, swatch.map_or(tint, theme::ink_on));
            x += ICON + 6.0;
        }
        if let Some(text) = text {
            painter.galley(pos2(x, y - text.size().y / 2.0), text.clone(), ink);
            x += text.size().x + 6.0;
        }
        if let Some(key) = key {
            let cap = egui::Rect::from_min_size(pos2(x, y - 9.0), vec2(key.size().x + 10.0, 18.0));
            painter.rect_stroke(cap, 4, Stroke::new(1.0, ink.gamma_multiply(0.45)), StrokeKind::Inside);
            painter.galley(cap.center() - key.size() / 2.0, key, ink);
        }
        if self.icon_only { response.on_hover_text(self.label) } else { response }
    }
}

pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size)).color(theme::STRONG)
}

pub fn faint(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.5).color(theme::FAINT)
}

pub fn error(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.5).color(theme::ERROR)
}

pub fn icon(ui: &mut Ui, look: &Look, size: f32, color: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    look.paint(ui.painter(), rect.center(), size, color);
}

/// A label in a column of fixed width, and whatever belongs beside it.
pub fn labelled<R>(ui: &mut Ui, label: &str, width: f32, add: impl FnOnce(&mut Ui) -> R) -> (Response, R) {
    let row = ui.horizontal_top(|ui| {
        let size = vec2(width, theme::ROW);
        let name = ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(egui::Label::new(label).truncate())
        });
        (name.inner, ui.vertical(add).inner)
    });
    row.inner
}

/// A scrolling page whose content keeps to a readable width in the middle.
pub fn page(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let side = ((ui.available_width() - width) / 2.0).max(20.0);
        let mut column = ui.available_rect_before_wrap().shrink2(vec2(side, 0.0));
        column.max.y = f32::INFINITY;
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            ui.add_space(20.0);
            add(ui);
            ui.add_space(20.0);
        });
    });
}

/// A line of a list, as wide as there is room.
pub fn list_row(ui: &mut Ui, label: &str, detail: &str, is_selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), theme::ROW), Sense::click());
    response.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, is_selected, label));
    let fill = if is_selected {
        theme::SELECTED
    } else if response.hovered() || response.has_focus() {
        theme::CONTROL
    } else {
        Color32::TRANSPARENT
    };
    ui.painter().rect_filled(rect, 4, fill);
    let inner = rect.shrink2(vec2(7.0, 0.0));
    let used = line(ui, inner, label, if is_selected { theme::STRONG } else { theme::TEXT });
    line(ui, inner.with_min_x(inner.min.x + used + theme::GAP), detail, theme::FAINT);
    response
}

/// Paints one line of text, cut to fit, and returns its width.
pub fn line(ui: &Ui, rect: egui::Rect, text: &str, color: Color32) -> f32 {
    const MOST_CHARACTERS: usize = 200;
    if text.is_empty() || rect.width() < 8.0 {
        return 0.0;
    }
    let text = text.chars().take(MOST_CHARACTERS).map(|c| if c == '\n' { '↵' } else { c }).collect();
    let mut job = egui::text::LayoutJob::simple_singleline(text, theme::body(13.0), color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let words = ui.painter().layout_job(job);
    let size = words.size();
    ui.painter().galley(rect.left_center() - vec2(0.0, size.y / 2.0), words, color);
    size.x
}

/// A row of buttons of which one is on. Tells whether that changed.
pub fn choice<T: PartialEq>(ui: &mut Ui, chosen: &mut T, options: impl IntoIterator<Item = (T, String)>) -> bool {
    let mut changed = false;
    for (value, label) in options {
        if ui.add(Button::new(label).compact().selected(*chosen == value)).clicked() {
            (*chosen, changed) = (value, true);
        }
    }
    changed
}

/// A small button, and whether it was clicked.
pub fn tool(ui: &mut Ui, label: &str, icon: &str) -> bool {
    ui.add(Button::new(label).icon(icon).compact()).clicked()
}

pub fn icon_tool(ui: &mut Ui, label: &str, icon: &str) -> bool {
    ui.add(Button::new(label).icon(icon).compact().icon_only()).clicked()
}

pub fn field(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Response {
    ui.add(egui::TextEdit::singleline(text).hint_text(name).desired_width(width).margin(4)).accessible_name(name)
}

/// Gives a text field the keyboard, with its cursor before a character.
pub fn focus_at(ctx: &egui::Context, field: egui::Id, character: usize) {
    select(ctx, field, character..character);
    ctx.memory_mut(|memory| memory.request_focus(field));
}

pub fn select(ctx: &egui::Context, field: egui::Id, characters: std::ops::Range<usize>) {
    use egui::text::{CCursor, CCursorRange};
    let mut state = egui::text_edit::TextEditState::load(ctx, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(characters.start), CCursor::new(characters.end))));
    state.store(ctx, field);
}

/// It takes the key, so that nothing else acts on it too.
pub fn is_entered(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter))
}

pub fn scrolled<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, add).inner
}

/// A tooltip, if there is anything to say.
pub fn explain(response: Response, text: String) -> Response {
    if text.is_empty() { response } else { response.on_hover_text(text) }
}

pub fn file_size(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => tr_with("{} kB", &[&bytes.div_ceil(1000)]),
        _ => tr_with("{} MB", &[&format!("{:.1}", bytes as f64 / 1e6)]),
    }
}

/// What to print on a button for a key that a table names.
pub fn key_label(name: &str) -> &str {
    if name == "Escape" { "Esc" } else { name }
}

/// The first items of a list that may be long, and a button for more of them.
pub fn paged<T>(ui: &mut Ui, name: &str, items: impl IntoIterator<Item = T>, add: impl FnMut(&mut Ui, T)) {
    const PAGE: usize = 200;
    paged_from(ui, name, PAGE, items, add);
}

pub fn paged_from<T>(
    ui: &mut Ui,
    name: &str,
    at_first: usize,
    items: impl IntoIterator<Item = T>,
    mut add: impl FnMut(&mut Ui, T),
) {
    let (id, mut items) = (ui.scope_id().with(("shown", name)), items.into_iter());
    let shown = ui.data(|data| data.get_temp(id)).unwrap_or(at_first);
    items.by_ref().take(shown).for_each(|item| add(ui, item));
    let left = items.count();
    if left > 0 && tool(ui, &tr_with("Show more ({} left)", &[&left]), "caret-down") {
        ui.data_mut(|data| data.insert_temp(id, (2 * shown).max(200)));
    }
}

/// A list of any length, of which only the lines in view cost anything. Each is one `list_row`.
pub fn long_list(ui: &mut Ui, name: &str, count: usize, mut add: impl FnMut(&mut Ui, usize)) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.show_rows(ui, theme::ROW, count, |ui, shown| shown.for_each(|index| add(ui, index)));
}
