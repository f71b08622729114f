//! The inspector's frame: its header, its two docks, and their tabs.

use egui::{Align, Key, Modifiers, Ui};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_shell::keys::Command;
use tafl_shell::settings::{Layout, Tab};

use crate::palette::Palette;
use crate::{Desk, Inspector};

pub const UPPER: [Tab; 6] = [Tab::Tables, Tab::Scripts, Tab::Maps, Tab::World, Tab::Changes, Tab::Mods];
pub const LOWER: [Tab; 8] =
    [Tab::Cell, Tab::Timeline, Tab::Debug, Tab::Balance, Tab::Problems, Tab::Console, Tab::Profiler, Tab::Help];

pub fn name_of(tab: Tab) -> String {
    if tab == Tab::Changes { "My changes".into() } else { format!("{tab:?}") }
}

pub fn bring_up(layout: &mut Layout, tab: Tab) {
    if UPPER.contains(&tab) {
        layout.upper = tab;
    } else {
        (layout.lower, layout.is_dock_folded) = (tab, false);
    }
}

impl Inspector {
    /// Returns whether the pointer is over them.
    pub(crate) fn docks(&mut self, ui: &mut Ui, desk: &mut Desk, layout: &Layout, is_filling: bool) -> bool {
        let is_debugging = self.is_debugging();
        let mut add = |ui: &mut Ui| {
            self.header(ui, desk);
            self.second_dock(ui, desk, layout, is_filling);
            confined(ui, layout.upper, |ui| self.panel(ui, desk, layout.upper));
        };
        if is_filling {
            egui::CentralPanel::default().frame(theme::panel()).show(ui, add);
            return true;
        }
        let widest = (ui.available_width() - 360.0).max(420.0);
        // Beside the debugger, a whole line of code matters more than a large board.

        let width = if is_debugging { layout.width.max(ui.available_width() * 0.56) } else { layout.width };
        let panel = egui::Panel::left(("inspector", is_debugging)).frame(theme::panel()).default_size(width);

        let shown = panel.size_range(420.0..=widest).show(ui, &mut add).response;
        // Only a drag counts: a small window squeezes the panels without the designer wanting that.
        if !is_debugging && ui.input(|input| input.pointer.is_decidedly_dragging()) {
            desk.shell.settings.inspector.width = shown.rect.width().round();
        }
        shown.contains_pointer()
    }

    fn second_dock(&mut self, ui: &mut Ui, desk: &mut Desk, layout: &Layout, is_filling: bool) {
        const BESIDE_THE_MAIN_WORK: f32 = 170.0;
        let margin = |left, top| egui::Frame::new().inner_margin(egui::Margin { left, top, ..Default::default() });
        // Charts, pages and stories need more room than the other panels. A script or a map needs it more still.
        let (is_tall, gives_way) = (
            matches!(layout.lower, Tab::Balance | Tab::Help | Tab::Timeline) && !self.is_debugging(),
            matches!(layout.upper, Tab::Scripts | Tab::Maps | Tab::Changes),
        );
        let height = match (gives_way, is_tall) {
            (true, _) => (ui.available_height() * if is_tall { 0.36 } else { 0.2 }).max(BESIDE_THE_MAIN_WORK),
            (_, true) => layout.balance_height,
            _ => layout.lower_height,
        };
        let panel = if layout.is_dock_folded {
            egui::Panel::bottom("inspector_folded").resizable(false).frame(margin(0, 8))
        } else if is_filling {
            let widest = (ui.available_width() - 360.0).max(300.0);
            egui::Panel::right("inspector_side").default_size(480.0).size_range(300.0..=widest).frame(margin(12, 0))
        } else {
            let tallest = (ui.available_height() - 120.0).max(60.0);
            let panel = egui::Panel::bottom(("inspector_lower", is_tall, gives_way)).resizable(true);
            panel.default_size(height).size_range(40.0..=tallest).frame(margin(0, 8))
        };
        let shown = panel.show(ui, |ui| {
            ui.horizontal_wrapped(|ui| lower_tabs(ui, &mut desk.shell.settings.inspector, desk.errors.len()));
            if !layout.is_dock_folded {
                confined(ui, layout.lower, |ui| self.panel(ui, desk, layout.lower));
            }
        });
        let is_remembered = !layout.is_dock_folded && !is_filling && !gives_way;
        if is_remembered && ui.input(|input| input.pointer.is_decidedly_dragging()) {
            let layout = &mut desk.shell.settings.inspector;
            let height = if is_tall { &mut layout.balance_height } else { &mut layout.lower_height };
            *height = shown.response.rect.height().round();
        }
    }

    fn header(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let from_the_right = egui::Layout::right_to_left(Align::Center);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            widgets::choice(ui, &mut desk.shell.settings.inspector.upper, UPPER.map(|tab| (tab, name_of(tab))));
            ui.with_layout(from_the_right, |ui| {
                self.is_open &= !widgets::icon_tool(ui, "Close the inspector", "x");
                if ui.available_width() > 30.0 {
                    let (label, icon) = if self.is_filling {
                        ("Show the game", "arrows-in")
                    } else {
                        ("Fill the window", "arrows-out")
                    };
                    self.is_filling ^= widgets::icon_tool(ui, label, icon);
                }
                if ui.available_width() > 30.0 && widgets::icon_tool(ui, "Go to anything (Ctrl-P)", "magnifying-glass")
                {
                    self.palette = Some(Palette::default());
                }
            });
        });
        ui.horizontal(|ui| {
            ui.with_layout(from_the_right, |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                self.history_button(ui, desk, true);
                self.history_button(ui, desk, false);
                ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = theme::GAP;
                    if self.patch_switch(ui, &mut desk.shell.settings.inspector) {
                        self.tables.let_go();
                    }
                });
            });
        });
        ui.separator();
    }

    fn history_button(&mut self, ui: &mut Ui, desk: &mut Desk, is_redo: bool) {
        let (edits, upper) = (&desk.shell.edits, desk.shell.settings.inspector.upper);
        let (label, icon, has_edit) = match is_redo {
            true => ("Redo the edit (Ctrl-Y)", "arrow-u-up-right", edits.can_redo()),
            false => ("Undo the edit (Ctrl-Z)", "arrow-u-up-left", edits.can_undo()),
        };
        let pressed = |with, key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND | with, key));
        let is_keyed = !ui.ctx().text_edit_focused()
            && !self.is_modal()
            && if is_redo {
                pressed(Modifiers::NONE, Key::Y) || pressed(Modifiers::SHIFT, Key::Z)
            } else {
                pressed(Modifiers::NONE, Key::Z)
            };
        let has_stroke = upper == Tab::Maps && self.maps.has_unsaved_stroke(is_redo);
        let button = Button::new(label).icon(icon).compact().icon_only();
        if !ui.add_enabled(has_edit || has_stroke || upper == Tab::World, button).clicked() && !is_keyed {
            return;
        }
        match upper {
            Tab::World => desk.shell.command(if is_redo { Command::Redo } else { Command::Undo }),
            _ if has_stroke => self.maps.undo_stroke(is_redo),
            _ => desk.shell.undo_edit(is_redo),
        }
    }

    /// Tells whether its field has just taken the keyboard.
    fn patch_switch(&self, ui: &mut Ui, layout: &mut Layout) -> bool {
        let is_ticked = ui.checkbox(&mut layout.uses_patch_mod, "Send edits to a patch mod").changed();
        if !layout.uses_patch_mod {
            let now = egui::Label::new(widgets::faint("Now: your own mod, or user_edits for a base mod")).truncate();
            ui.add(now).on_hover_text(
                "An edit goes to the value's own file. If that is read-only, it goes to the mod user_edits.",
            );
            return false;
        }
        let field = widgets::field(ui, "Its id", &mut layout.patch_mod, 120.0);
        if is_ticked {
            widgets::select(ui.ctx(), field.id, 0..layout.patch_mod.chars().count());
            field.request_focus();
        }
        // It must not start the match too.
        widgets::is_entered(&field);
        if tafl_content::check_name("a mod", layout.patch_mod.trim()).is_err() {
            ui.add(egui::Label::new(widgets::error("Use a to z, digits and _")).truncate());
        }
        is_ticked
    }
}

fn lower_tabs(ui: &mut Ui, layout: &mut Layout, errors: usize) {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
    let label =
        |tab: Tab| if tab == Tab::Problems && errors > 0 { format!("Problems ({errors})") } else { name_of(tab) };
    let mut chosen = (!layout.is_dock_folded).then_some(layout.lower);
    if widgets::choice(ui, &mut chosen, LOWER.map(|tab| (Some(tab), label(tab))))
        && let Some(tab) = chosen
    {
        bring_up(layout, tab);
    }
    if !layout.is_dock_folded {
        layout.is_dock_folded = widgets::icon_tool(ui, "Fold these panels away", "caret-down");
    }
}

/// A panel gets the room that is left, and nothing in it can push its dock wider.
fn confined(ui: &mut Ui, tab: Tab, add: impl FnOnce(&mut Ui)) {
    let rect = ui.available_rect_before_wrap();
    // A scroll bar must not lie on the edge that resizes the dock.
    let inner = rect.with_max_y(rect.max.y - if UPPER.contains(&tab) { theme::GAP } else { 0.0 });
    // With the same id in every layout, it keeps its place when the layout changes.
    let mut child =
        ui.new_child(egui::UiBuilder::new().scope_id(egui::Id::unique(("panel", tab as u8))).max_rect(inner));
    child.set_clip_rect(rect.expand(2.0).intersect(ui.clip_rect()));
    add(&mut child);
    ui.advance_cursor_after_rect(rect);
}
