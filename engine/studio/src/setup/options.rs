//! The editors for a game's options, and the guide to a seat's choices.

use std::collections::BTreeMap;

use egui::{RichText, Ui};
use tafl_content::Name;
use tafl_play::{Choice, Game, GameOption, OptionKind, SetupError};
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::{tr, tr_with};
use tafl_shell::rows;
use tafl_world::Seat;

pub(super) fn option_editor(ui: &mut Ui, game: &Game, option: &GameOption, chosen: &mut BTreeMap<Name, Choice>) {
    let id = option.row.id;
    let OptionKind::Row { choices, default, .. } = &option.kind else {
        ui.horizontal(|ui| {
            number_editor(ui, option, chosen);
            ui.add(egui::Label::new(widgets::faint(rows::describe(&game.content, &option.row))).truncate());
        });
        return;
    };
    let current = chosen.get(&id).copied().or(default.map(Choice::Row));
    ui.horizontal_wrapped(|ui| {
        if default.is_none()
            && ui.add(Button::new(tr("Random")).icon("shuffle").compact().selected(current.is_none())).clicked()
        {
            chosen.remove(&id);
        }
        for row in choices {
            let button = Button::new(rows::name(row)).look(rows::look(&game.content, row)).compact();
            let response = ui.add(button.selected(current == Some(Choice::Row(row.path))));
            if widgets::explain(response, rows::describe(&game.content, row)).clicked() {
                chosen.insert(id, Choice::Row(row.path));
            }
        }
    });
    let row = choices.iter().find(|row| current == Some(Choice::Row(row.path)));
    if let Some(description) = row.map(|row| rows::describe(&game.content, row)).filter(|text| !text.is_empty()) {
        ui.label(widgets::faint(description));
    }
}

pub(super) fn seat_option_editor(
    ui: &mut Ui,
    game: &Game,
    option: &GameOption,
    seat: Seat,
    chosen: &mut BTreeMap<Name, Choice>,
) {
    ui.label(rows::name(&option.row));
    let OptionKind::Row { choices, default, .. } = &option.kind else { return number_editor(ui, option, chosen) };
    let id = option.row.id;
    let current = chosen.get(&id).copied().or(default.map(Choice::Row));
    let name =
        choices.iter().find(|row| current == Some(Choice::Row(row.path))).map_or(tr("Random"), |row| rows::name(row));
    let picker = egui::ComboBox::from_id_salt(id).width(120.0).height(360.0).selected_text(name).show_ui(ui, |ui| {
        if default.is_none() && ui.selectable_label(current.is_none(), tr("Random")).clicked() {
            chosen.remove(&id);
        }
        for row in choices {
            let response = ui.selectable_label(current == Some(Choice::Row(row.path)), rows::name(row));
            if widgets::explain(response, rows::describe(&game.content, row)).clicked() {
                chosen.insert(id, Choice::Row(row.path));
            }
        }
    });
    picker.response.accessible_name(format!("{} of seat {}", option.row.name(), seat.number()));
}

/// The buttons keep to legal values. A typed one is kept as it is, so that it can be refused with the reason.
fn number_editor(ui: &mut Ui, option: &GameOption, chosen: &mut BTreeMap<Name, Choice>) {
    let OptionKind::Number { min, max, step, default } = option.kind else { return };
    let before = if let Some(Choice::Number(number)) = chosen.get(&option.row.id) { *number } else { default };
    let legal = |number: i64| min + (number.clamp(min, max).saturating_sub(min)) / step * step;
    let (mut number, name) = (before, rows::name(&option.row));
    if ui.add(Button::new(tr_with("Less: {}", &[&name])).icon("minus").compact().icon_only()).clicked() {
        number = legal(number.saturating_sub(1));
    }
    let field = ui
        .add(egui::DragValue::new(&mut number).speed(0.2 * step as f64).update_while_editing(false))
        .accessible_name(&name);
    if field.dragged() {
        number = legal(number);
    }
    if ui.add(Button::new(tr_with("More: {}", &[&name])).icon("plus").compact().icon_only()).clicked() {
        number = legal(number.saturating_add(step));
    }
    if number != before {
        chosen.insert(option.row.id, Choice::Number(number));
    }
}

pub(super) fn complain(ui: &mut Ui, problems: &[SetupError], seat: Option<Seat>, option: Option<Name>) {
    for problem in problems.iter().filter(|problem| (problem.seat, problem.option) == (seat, option)) {
        ui.label(widgets::error(rows::phrase(&problem.message)));
    }
}

/// What each choice that a seat has is good for.
pub(super) fn guide(ui: &mut Ui, game: &Game) {
    for option in game.options.iter().filter(|option| option.per_seat) {
        let OptionKind::Row { choices, .. } = &option.kind else { continue };
        for row in choices {
            ui.horizontal_top(|ui| {
                rows::look_or_initial(&game.content, row).portrait(ui, 34.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.label(widgets::title(rows::name(row), 13.5));
                    ui.label(RichText::new(rows::describe(&game.content, row)).size(12.5));
                });
            });
            ui.add_space(6.0);
        }
    }
}
