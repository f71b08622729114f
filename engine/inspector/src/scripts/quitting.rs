//! Asking what to do with unsaved text before the window closes.

use egui::ViewportCommand;
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_shell::Shell;

use super::Scripts;
use super::buffer::Buffer;

impl Scripts {
    pub fn guard_quitting(&mut self, ctx: &egui::Context, shell: &mut Shell) {
        if ctx.input(|input| input.viewport().close_requested()) && self.buffers.values().any(Buffer::is_dirty) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.is_asking = true;
        }
        if !self.is_asking {
            return;
        }
        let shown = egui::Modal::new(egui::Id::unique("unsaved")).frame(theme::dialog()).show(ctx, |ui| {
            ui.label(widgets::title("Some files are not saved", 18.0));
            for buffer in self.buffers.values().filter(|buffer| buffer.is_dirty()) {
                ui.label(&buffer.target);
            }
            ui.horizontal(|ui| {
                let mut unsaved = self.buffers.values_mut().filter(|buffer| buffer.is_dirty());
                let is_saved = ui.add(Button::new("Save and quit").primary()).clicked()
                    && unsaved.all(|buffer| buffer.save(shell));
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
