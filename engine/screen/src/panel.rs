//! Beside the board: the game's own panel, and the log.

use egui::Ui;

use crate::kit::{theme, widgets};
use crate::{MatchScreen, items};

impl MatchScreen {
    pub fn side_panel(&mut self, ui: &mut Ui, width: f32) {
        const THREE_LINES: f32 = 62.0;
        egui::Panel::right("side").resizable(false).exact_size(width).frame(theme::panel()).show(ui, |ui| {
            let lines = &self.log[..self.log.len().saturating_sub(self.motion.lines_to_come())];
            let needed_id = egui::Id::unique("panel_height");
            let needed = ui.data(|data| data.get_temp::<f32>(needed_id)).unwrap_or_default();
            if !lines.is_empty() {
                // The log gives way to the game's own panel.
                let height = (ui.available_height() - needed - 4.0).min(ui.available_height() * 0.24).max(THREE_LINES);
                let frame = egui::Frame::new().inner_margin(egui::Margin { top: 8, ..Default::default() });
                let log = egui::Panel::bottom("log").resizable(false).exact_size(height.round()).frame(frame);
                log.show(ui, |ui| show_log(ui, lines));
            }
            let shown =
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| items::show(ui, &self.scene.panel));
            if (shown.content_size.y - needed).abs() > 0.5 {
                ui.data_mut(|data| data.insert_temp(needed_id, shown.content_size.y));
                ui.ctx().request_repaint();
            }
            self.choose(shown.inner);
        });
    }
}

fn show_log(ui: &mut Ui, lines: &[String]) {
    let shown =
        egui::ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (age, line) in lines.iter().rev().enumerate().rev() {
                ui.label(widgets::faint(line).color(if age < 2 { theme::TEXT } else { theme::FAINT }));
            }
        });
    // It scrolls to a new line only in the next frame.
    let (sizes, id) = ((shown.content_size.y, shown.inner_rect.height()), egui::Id::unique("log_sizes"));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<(f32, f32)>(id), sizes)) != sizes {
        ui.ctx().request_repaint();
    }
}
