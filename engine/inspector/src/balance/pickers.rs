//! Choosing a number and its range by name.

use egui::Ui;
use tafl_content::Kind;
use tafl_lab::{Axis, number_label, numbers_of};
use tafl_screen::kit::widgets::{self, Button};

use crate::Desk;

/// A button that opens a list with a filter. `choices` is asked only while that is open.
pub fn search_menu<T>(ui: &mut Ui, label: &str, choices: impl FnOnce() -> Vec<(T, String)>) -> Option<T> {
    let button = ui.add(Button::new(label).icon("plus").compact());
    let id = button.id.with("filter");
    let popup = egui::Popup::menu(&button).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.show(|ui| {
        let mut filter = ui.data(|data| data.get_temp::<String>(id)).filter(|_| !button.clicked()).unwrap_or_default();
        ui.set_width(320.0);
        let is_entered = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
        widgets::field(ui, "Filter by name", &mut filter, f32::INFINITY).request_focus();
        let wanted = filter.to_lowercase();
        ui.data_mut(|data| data.insert_temp(id, filter));
        let mut found = choices();
        found.retain(|(_, name)| wanted.split_whitespace().all(|word| name.to_lowercase().contains(word)));
        let mut chosen = (is_entered && !found.is_empty()).then_some(0);
        ui.allocate_ui(egui::vec2(320.0, 220.0), |ui| {
            widgets::long_list(ui, "found", found.len(), |ui, index| {
                chosen = widgets::list_row(ui, &found[index].1, "", false).clicked().then_some(index).or(chosen);
            });
        });
        chosen.inspect(|_| ui.close()).map(|index| found.swap_remove(index).0)
    });
    shown?.inner
}

/// The path of one of the game's numbers that is not among `taken`.
pub fn number_menu(ui: &mut Ui, desk: &Desk, taken: &[Axis]) -> Option<String> {
    search_menu(ui, "Add a number", || {
        let free = numbers_of(&desk.game).into_iter().filter(|axis| taken.iter().all(|own| own.path != axis.path));
        free.map(|axis| (axis.path.clone(), number_label(&desk.content, &axis.path))).collect()
    })
}

/// A row for each, with a button that removes it.
pub fn ranges(ui: &mut Ui, desk: &Desk, axes: &mut Vec<Axis>, has_steps: bool) {
    axes.retain_mut(|axis| {
        let name = number_label(&desk.content, &axis.path);
        let (min, max) = desk.content.kind_at(&axis.path).map(Kind::limits).unwrap_or_default();
        let (min, max, is_whole) = (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX), axis.is_whole);
        let (speed, least_step) = if is_whole { (0.1, 1.0) } else { (axis.step / 10.0, 1e-6) };
        let number = |ui: &mut Ui, word: &str, value: &mut f64, range| {
            ui.label(widgets::faint(word));
            let field =
                egui::DragValue::new(value).range(range).speed(speed).max_decimals(if is_whole { 0 } else { 6 });
            ui.add(field).accessible_name(format!("{name} {word}"));
            *value = if is_whole { value.round() } else { *value };
        };
        let row = ui.horizontal_wrapped(|ui| {
            let is_kept = !widgets::icon_tool(ui, &format!("Remove {name}"), "x");
            ui.label(&name).on_hover_text(&axis.path);
            number(ui, "from", &mut axis.low, min..=axis.high);
            number(ui, "to", &mut axis.high, axis.low..=max);
            if has_steps {
                number(ui, "by", &mut axis.step, least_step..=f64::MAX);
            }
            is_kept
        });
        row.inner
    });
}

/// The same ranges, round the values that the tables have now.
pub fn refreshed(desk: &Desk, axes: &[Axis]) -> Result<Vec<Axis>, String> {
    let range = |axis: &Axis| format!("{}..{}:{}", axis.low, axis.high, axis.step);
    axes.iter().map(|axis| Axis::new(&desk.content, &axis.path, Some(&range(axis)))).collect()
}
