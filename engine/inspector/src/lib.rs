//! The inspector: a designer's tools, beside the match. All of it is built from schemas.

mod balance;
mod charts;
mod console;
mod editors;
mod maps;
mod mods;
mod outside;
mod palette;
mod profiler;
mod scripts;
mod tables;
mod timeline;
mod world;

use std::sync::Arc;

use egui::{Key, Modifiers, Ui};
use tafl_content::{Content, Diagnostic, Place};
use tafl_play::Game;
use tafl_shell::settings::{Layout, Tab};

pub use self::mods::{ModList, install};
pub use self::outside::open_outside;
use tafl_shell::keys::Command;

use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_shell::hosted::{HostedMatch, Lens};
use tafl_shell::{Shell, notices};

#[derive(Default)]
pub struct Inspector {
    pub is_open: bool,
    tables: tables::Tables,
    scripts: scripts::Scripts,
    world: world::WorldTools,
    maps: maps::Maps,
    mods: ModList,
    timeline: timeline::Timeline,
    balance: balance::Balance,
    console: console::Console,
    palette: Option<palette::Palette>,
    /// With the workspace's revision and the game that they were found for.
    warnings: Option<((u64, tafl_content::Focus), Vec<Diagnostic>)>,
}

const UPPER: [Tab; 5] = [Tab::Tables, Tab::Scripts, Tab::World, Tab::Maps, Tab::Mods];
const LOWER: [Tab; 6] = [Tab::Cell, Tab::Timeline, Tab::Balance, Tab::Problems, Tab::Console, Tab::Profiler];

/// What the panels work on in one frame.
pub struct Desk<'a> {
    shell: &'a mut Shell,
    game: Game,
    content: Arc<Content>,
    hosted: Option<&'a mut HostedMatch>,
    errors: Vec<Diagnostic>,
    jumps: Vec<Jump>,
}

/// Where one panel sends the designer.
#[derive(Clone)]
enum Jump {
    Tab(Tab),
    /// A table, a row or a value.
    Path(String),
    Place(Place),
    Sweep(String),
    /// A row and a column.
    Map(tafl_content::Name, tafl_content::Name),
}

impl<'a> Desk<'a> {
    pub fn new(
        shell: &'a mut Shell,
        game: Game,
        content: Arc<Content>,
        hosted: Option<&'a mut HostedMatch>,
        errors: Vec<Diagnostic>,
    ) -> Self {
        Self { shell, content, game, hosted, errors, jumps: Vec::new() }
    }
}

impl Inspector {
    /// The keyboard is the inspector's, not the game's.
    pub fn has_keys(&self) -> bool {
        self.is_open && self.tables.has_keys()
    }

    pub fn is_modal(&self) -> bool {
        self.palette.is_some() || self.scripts.is_asking
    }

    pub fn guard_quitting(&mut self, ctx: &egui::Context, shell: &mut Shell) {
        self.scripts.guard_quitting(ctx, shell);
    }

    /// Returns whether the pointer is over it.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        desk.jumps.extend(notices::take_clicked(ui.ctx()).map(Jump::Place));
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::P)) {
            self.palette = Some(palette::Palette::default());
        }
        self.palette.take_if(|palette| !palette.ui(ui.ctx(), desk));
        self.follow_jumps(ui.ctx(), desk);
        let layout = desk.shell.settings.inspector.clone();
        if let Some(hosted) = &mut desk.hosted {
            hosted.live().vm().profile(self.is_open && layout.lower == Tab::Profiler);
            let vantage = if self.is_open { hosted.lens.vantage } else { Default::default() };
            hosted.lens = Lens { vantage, clicked: hosted.lens.clicked.filter(|_| self.is_open), ..Lens::default() };
        }
        if !self.is_open || layout.upper != Tab::Tables {
            self.tables.let_go();
        }
        if !self.is_open {
            return false;
        }
        self.balance.advance(ui.ctx(), desk);
        // Tab and the arrows move the table's cursor, so no button may take the focus by them.
        if self.tables.has_keys() && !ui.ctx().any_popup_open() && self.palette.is_none() {
            let is_typing = ui.ctx().text_edit_focused();
            ui.memory_mut(|memory| {
                memory.move_focus(egui::FocusDirection::None);
                memory.focused().filter(|_| !is_typing).into_iter().for_each(|id| memory.surrender_focus(id));
            });
        }
        let widest = (ui.available_width() - 360.0).max(420.0);
        let panel =
            egui::Panel::left("inspector").frame(theme::panel()).default_size(layout.width).size_range(420.0..=widest);
        let shown = panel.show(ui, |ui| self.docks(ui, desk, &layout)).response;
        // Only a drag counts: a small window squeezes the panels without the designer wanting that.
        if ui.input(|input| input.pointer.is_decidedly_dragging()) {
            desk.shell.settings.inspector.width = shown.rect.width().round();
        }
        self.follow_jumps(ui.ctx(), desk);
        shown.contains_pointer()
    }

    fn docks(&mut self, ui: &mut Ui, desk: &mut Desk, layout: &Layout) {
        self.header(ui, desk);
        let frame = egui::Frame::new().inner_margin(egui::Margin { top: 8, ..Default::default() });
        let tallest = (ui.available_height() - 120.0).max(60.0);
        // Charts need more room than the other panels, so their dock has a height of its own.
        let has_charts = layout.lower == Tab::Balance;
        let height = if has_charts { layout.balance_height } else { layout.lower_height };
        let lower = egui::Panel::bottom(("inspector_lower", has_charts))
            .resizable(true)
            .default_size(height)
            .size_range(40.0..=tallest)
            .frame(frame)
            .show(ui, |ui| {
                ui.horizontal(|ui| tabs(ui, &LOWER, &mut desk.shell.settings.inspector.lower, desk.errors.len()));
                confined(ui, layout.lower, |ui| self.panel(ui, desk, layout.lower));
            });
        if ui.input(|input| input.pointer.is_decidedly_dragging()) {
            let layout = &mut desk.shell.settings.inspector;
            *if has_charts { &mut layout.balance_height } else { &mut layout.lower_height } =
                lower.response.rect.height().round();
        }
        confined(ui, layout.upper, |ui| self.panel(ui, desk, layout.upper));
    }

    fn header(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.horizontal(|ui| {
            tabs(ui, &UPPER, &mut desk.shell.settings.inspector.upper, 0);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                self.is_open &= !widgets::icon_tool(ui, "Close the inspector", "x");
                if widgets::icon_tool(ui, "Go to anything (Ctrl-P)", "magnifying-glass") {
                    self.palette = Some(palette::Palette::default());
                }
                let steps = [
                    (
                        true,
                        "Redo the edit (Ctrl-Y)",
                        "arrow-u-up-right",
                        desk.shell.edits.can_redo(),
                        [(Modifiers::COMMAND, Key::Y), (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)],
                    ),
                    (
                        false,
                        "Undo the edit (Ctrl-Z)",
                        "arrow-u-up-left",
                        desk.shell.edits.can_undo(),
                        [(Modifiers::COMMAND, Key::Z); 2],
                    ),
                ];
                for (is_redo, label, icon, is_possible, keys) in steps {
                    let is_keyed = !ui.ctx().text_edit_focused()
                        && keys.iter().any(|(with, key)| ui.input_mut(|input| input.consume_key(*with, *key)));
                    if ui
                        .add_enabled(
                            is_possible || desk.shell.settings.inspector.upper == Tab::World,
                            Button::new(label).icon(icon).compact().icon_only(),
                        )
                        .clicked()
                        || is_keyed
                    {
                        match desk.shell.settings.inspector.upper {
                            Tab::World => desk.shell.command(if is_redo { Command::Redo } else { Command::Undo }),
                            _ => desk.shell.undo_edit(is_redo),
                        }
                    }
                }
            });
        });
        ui.horizontal(|ui| {
            let layout = &mut desk.shell.settings.inspector;
            ui.checkbox(&mut layout.uses_patch_mod, "Send edits to a patch mod");
            if layout.uses_patch_mod {
                widgets::field(ui, "Its id", &mut layout.patch_mod, 120.0);
                if tafl_content::check_name("a mod", layout.patch_mod.trim()).is_err() {
                    ui.label(widgets::error("Use a to z, digits and _"));
                }
            } else {
                ui.add(egui::Label::new(widgets::faint("Now: to the value's own file, else user_edits")).truncate());
            }
        });
        ui.separator();
    }

    fn panel(&mut self, ui: &mut Ui, desk: &mut Desk, tab: Tab) {
        match (tab, &mut desk.hosted) {
            (Tab::Tables, _) => self.tables.ui(ui, desk),
            (Tab::Cell, _) => self.tables.details(ui, desk),
            (Tab::Scripts, _) => self.scripts.ui(ui, desk),
            (Tab::Maps, _) => self.maps.ui(ui, desk),
            (Tab::Mods, _) => self.mods.ui(ui, desk.shell, Some(&desk.game)),
            (Tab::Balance, _) => self.balance.ui(ui, desk),
            (Tab::Problems, _) => self.problems(ui, desk),
            (_, None) => drop(ui.label(widgets::faint("This shows a running match. Start one."))),
            (Tab::World, Some(hosted)) => self.world.ui(ui, hosted, desk.shell, &mut desk.jumps),
            (Tab::Timeline, Some(hosted)) => self.timeline.ui(ui, hosted, desk.shell),
            (Tab::Console, Some(hosted)) => self.console.ui(ui, hosted),
            (Tab::Profiler, Some(hosted)) => profiler::ui(ui, hosted.live().vm()),
        }
    }

    fn problems(&mut self, ui: &mut Ui, desk: &Desk) {
        let wanted = (desk.shell.workspace.revision(), desk.content.scope.focus);
        self.warnings.take_if(|(known, _)| *known != wanted);
        let (_, warnings) =
            self.warnings.get_or_insert_with(|| (wanted, tafl_play::warnings(desk.shell.workspace.mods(), wanted.1)));
        let of_the_match = desk.hosted.iter().flat_map(|hosted| &hosted.warnings);
        let mut all = desk.errors.iter().chain(of_the_match).chain(warnings.iter()).take(200).peekable();
        widgets::scrolled(ui, |ui| {
            if all.peek().is_none() {
                ui.label(widgets::faint("No errors and no warnings."));
            }
            all.for_each(|problem| notices::problem(ui, problem));
        });
    }

    fn follow_jumps(&mut self, ctx: &egui::Context, desk: &mut Desk) {
        for jump in std::mem::take(&mut desk.jumps) {
            let tab = match jump {
                Jump::Tab(tab) => tab,
                Jump::Path(path) => {
                    self.tables.reveal(&path);
                    Tab::Tables
                }
                Jump::Place(place) => {
                    self.scripts.open(desk, &place);
                    Tab::Scripts
                }
                Jump::Map(row, column) => {
                    self.maps.show(row, column);
                    Tab::Maps
                }
                Jump::Sweep(path) => {
                    self.balance.sweep(ctx, desk, path);
                    Tab::Balance
                }
            };
            let layout = &mut desk.shell.settings.inspector;
            *if UPPER.contains(&tab) { &mut layout.upper } else { &mut layout.lower } = tab;
            self.is_open = true;
            ctx.request_repaint();
        }
    }
}

fn tabs(ui: &mut Ui, all: &[Tab], chosen: &mut Tab, errors: usize) {
    ui.spacing_mut().item_spacing.x = 3.0;
    let label =
        |tab: Tab| if tab == Tab::Problems && errors > 0 { format!("Problems ({errors})") } else { format!("{tab:?}") };
    widgets::choice(ui, chosen, all.iter().map(|tab| (*tab, label(*tab))));
}

/// A panel gets the room that is left, and nothing in it can push its dock wider.
fn confined(ui: &mut Ui, tab: Tab, add: impl FnOnce(&mut Ui)) {
    let rect = ui.available_rect_before_wrap();
    // A scroll bar must not lie on the edge that resizes the dock.
    let inner = rect.with_max_y(rect.max.y - if UPPER.contains(&tab) { theme::GAP } else { 0.0 });
    let mut child = ui.new_child(egui::UiBuilder::new().id_salt(tab as u8).max_rect(inner));
    child.set_clip_rect(rect.expand(2.0).intersect(ui.clip_rect()));
    add(&mut child);
    ui.advance_cursor_after_rect(rect);
}
