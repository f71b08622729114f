//! Charts, painted to fit a narrow dock. They know nothing of what they show.

mod axes;
mod bars;
mod heat;
mod lines;

pub use self::axes::Axes;
pub use self::bars::{BarRow, bars, histogram};
pub use self::heat::heat_map;
pub use self::lines::LineChart;

use egui::Ui;
use tafl_screen::kit::widgets;

pub fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    ui.add(egui::Label::new(widgets::title(title, 13.0)).wrap());
}

/// A title with a menu of choices and their names, of which `chosen` becomes one. Tells whether there is any.
pub fn heading_with_menu<T: Clone + PartialEq>(
    ui: &mut Ui,
    title: &str,
    chosen: &mut T,
    choices: &[(T, String)],
) -> bool {
    let Some((shown, name)) = choices.iter().find(|(own, _)| own == chosen).or(choices.first()) else { return false };
    chosen.clone_from(shown);
    ui.horizontal(|ui| {
        ui.label(widgets::title(title, 13.0));
        let menu = egui::ComboBox::from_id_salt(title).height(320.0).selected_text(name).show_ui(ui, |ui| {
            choices.iter().for_each(|(own, name)| drop(ui.selectable_value(chosen, own.clone(), name)));
        });
        menu.response.accessible_name(title);
    });
    true
}
