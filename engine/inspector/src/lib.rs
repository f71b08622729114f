//! The inspector: a designer's tools, beside the match. All of it is built from schemas.

mod assets;
mod balance;
mod changes;
mod charts;
mod console;
mod debugging;
mod desk;
mod docks;
mod editors;
mod help;
mod maps;
mod mods;
mod new_mod;
mod outside;
mod palette;
mod picker;
mod profiler;
mod prompt;
mod scripts;
mod tables;
mod timeline;
mod world;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Key, Modifiers, Ui};
use tafl_content::{CORE, Content, Diagnostic, Focus, Name};
use tafl_play::{Past, Run};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets;
use tafl_shell::hosted::{HostedMatch, Lens};
use tafl_shell::settings::Tab;
use tafl_shell::{Shell, notices};

pub use self::desk::Desk;
use self::desk::{Bench, Jump};
pub use self::mods::ModManager;

pub struct Inspector {
    pub is_open: bool,
    is_filling: bool,
    tables: tables::Tables,
    scripts: scripts::Scripts,
    world: world::WorldTools,
    maps: maps::Maps,
    mods: ModManager,
    changes: changes::Changes,
    timeline: timeline::Timeline,
    balance: balance::Balance,
    console: console::Console,
    help: help::Help,
    debugging: debugging::Debugging,
    palette: Option<palette::Palette>,
    prompt: Option<prompt::Prompt>,
    /// Where a prompt sends the designer. What it has made is in the tables from the next frame on.
    awaiting_reload: Vec<Jump>,
    /// The files that have been dropped on the window.
    dropped: Vec<PathBuf>,
    /// With the workspace's revision and the game that they were found for.
    warnings: Option<((u64, Focus), Vec<Diagnostic>)>,
    /// While there is no game: the tables of all mods, with the workspace's revision.
    everything: Option<(u64, Arc<Content>)>,
    /// Without a game it shows only the editor, for mending one that does not load.
    is_mending: bool,
}

impl Inspector {
    pub fn new(ctx: &egui::Context) -> Self {
        Self {
            is_open: false,
            is_filling: false,
            tables: Default::default(),
            scripts: Default::default(),
            world: Default::default(),
            maps: Default::default(),
            mods: Default::default(),
            changes: Default::default(),
            timeline: Default::default(),
            balance: Default::default(),
            console: Default::default(),
            help: Default::default(),
            debugging: debugging::Debugging::new(ctx),
            palette: None,
            prompt: None,
            awaiting_reload: Vec::new(),
            dropped: Vec::new(),
            warnings: None,
            everything: None,
            is_mending: false,
        }
    }

    /// The debugger has taken the game's place on the screen.
    pub fn is_debugging(&self) -> bool {
        self.debugging.is_on_stage()
    }

    /// Whether a function key is the debugger's now.
    pub fn takes_key(&self, key: Key) -> bool {
        self.is_debugging() && debugging::is_step_key(key)
    }

    /// Opens the debugger where a run fails with this error.
    pub fn debug_failure(&mut self, past: Past, run: Run, error: &Diagnostic) {
        self.debugging.open_failure(past, run, error);
        self.is_open = true;
    }

    /// Lets in an editor that wants to attach its debugger, if one does.
    pub fn admit_editor(&mut self, shell: &mut Shell) {
        self.debugging.admit_editor(shell);
    }

    /// Call it often, also while the inspector is closed: it watches the match for breakpoints.
    pub fn attend(&mut self, shell: &mut Shell, hosted: Option<&mut HostedMatch>) {
        self.is_open |= self.debugging.attend(shell, hosted);
    }

    /// The keyboard is the inspector's, not the game's.
    pub fn has_keys(&self) -> bool {
        self.is_open && self.tables.has_keys()
    }

    pub fn is_modal(&self) -> bool {
        self.palette.is_some() || self.prompt.is_some() || self.scripts.is_asking
    }

    pub fn fills_window(&self) -> bool {
        self.is_mending || (self.is_open && (self.is_filling || self.is_debugging()))
    }

    pub fn guard_quitting(&mut self, ctx: &egui::Context, shell: &mut Shell) {
        self.scripts.guard_quitting(ctx, shell);
    }

    /// An add-on for this game, or without one a game.
    pub fn ask_for_new_mod(&mut self, game: Option<Name>) {
        self.prompt = Some(new_mod::prompt(game));
    }

    /// An image, a sound or a spreadsheet, for the table on show.
    pub fn take_file(&mut self, path: PathBuf) {
        self.dropped.push(path);
    }

    /// Returns whether the pointer is over it.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        self.is_mending = false;
        desk.jumps.extend(notices::take_clicked(ui.ctx()).map(Jump::Place));
        if self.prompt.is_none() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::P)) {
            self.palette = Some(palette::Palette::default());
        }
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::F)) {
            self.scripts.search();
            desk.jumps.push(Jump::Tab(Tab::Scripts));
        }
        self.palette.take_if(|palette| {
            let knowledge = self.scripts.knowledge(&desk.content);
            !palette.ui(ui.ctx(), desk, knowledge)
        });
        desk.jumps.append(&mut self.awaiting_reload);
        desk.jumps.extend(self.debugging.take_line_to_show());
        self.follow_jumps(ui.ctx(), desk);
        self.prompt.take_if(|prompt| !prompt.ui(ui.ctx(), &mut desk.bench()));
        self.awaiting_reload = std::mem::take(&mut desk.jumps);
        let layout = desk.shell.settings.inspector.clone();
        if let Some(hosted) = &mut desk.hosted {
            hosted.live().vm().profile(self.is_open && layout.lower == Tab::Profiler && !layout.is_dock_folded);
            let vantage = if self.is_open { hosted.lens.vantage } else { Default::default() };
            hosted.lens = Lens { vantage, clicked: hosted.lens.clicked.filter(|_| self.is_open), ..Lens::default() };
        }
        if !self.is_open || layout.upper != Tab::Tables {
            self.tables.let_go();
        }
        if self.is_open {
            desk.shell.settings.inspector.turn_to(&desk.game.id());
        }
        for path in std::mem::take(&mut self.dropped) {
            match self.is_open {
                true => self.tables.take_file(desk, &path, layout.upper == Tab::Tables),
                false => desk.shell.toast.say("To give the game a file, open the inspector with F1 first"),
            }
        }
        if !self.is_open {
            self.debugging.leave();
            return false;
        }
        self.balance.advance(ui.ctx(), desk);
        // Tab and the arrows move the table's cursor, so no button may take the focus by them.
        if self.tables.has_keys() && !ui.ctx().any_popup_open() && !self.is_modal() {
            let is_typing = ui.ctx().text_edit_focused();
            ui.memory_mut(|memory| {
                memory.move_focus(egui::FocusDirection::None);
                if let Some(id) = memory.focused().filter(|_| !is_typing) {
                    memory.surrender_focus(id);
                }
            });
        }
        let is_debugging = self.is_debugging();
        let is_pointed_at = self.docks(ui, desk, &layout, self.is_filling && !is_debugging);
        if is_debugging {
            self.debugging.stage(ui, desk);
        }
        self.debugging.explanation_window(ui.ctx(), &mut desk.jumps);
        self.follow_jumps(ui.ctx(), desk);
        is_pointed_at
    }

    /// On the home screen: a prompt, and the editor for the file that an error links to.
    pub fn show_without_a_game(&mut self, ui: &mut Ui, shell: &mut Shell, errors: &[Diagnostic]) {
        self.debugging.leave();
        let place = notices::take_clicked(ui.ctx());
        (self.is_filling, self.is_mending) = (false, self.is_mending || place.is_some());
        if !self.is_mending && self.prompt.is_none() {
            return;
        }
        self.everything.take_if(|(revision, _)| *revision != shell.workspace.revision());
        if self.everything.is_none() {
            let content = tafl_play::content_so_far(shell.workspace.mods(), Focus::Mod(CORE.into()));
            self.everything = content.map(|content| (shell.workspace.revision(), content.into()));
        }
        let Some((_, content)) = self.everything.clone() else { return (self.is_mending, self.prompt) = (false, None) };
        let mut jumps = Vec::from_iter(place.map(Jump::Place));
        let mut bench = Bench { shell, content: &content, errors, jumps: &mut jumps };
        self.prompt.take_if(|prompt| !prompt.ui(ui.ctx(), &mut bench));
        if self.is_mending {
            egui::CentralPanel::default().frame(theme::panel()).show(ui, |ui| {
                self.is_mending = !widgets::tool(ui, "Back to the games", "house");
                self.scripts.ui(ui, &mut bench, &mut self.debugging);
            });
        }
        for jump in std::mem::take(bench.jumps) {
            match jump {
                Jump::Place(place) => self.is_mending = self.scripts.open(&mut bench, &place),
                Jump::Ask(prompt) => self.prompt = Some(prompt),
                _ => {}
            }
            ui.ctx().request_repaint();
        }
    }

    fn panel(&mut self, ui: &mut Ui, desk: &mut Desk, tab: Tab) {
        match (tab, &mut desk.hosted) {
            (Tab::Tables, _) => self.tables.ui(ui, desk),
            (Tab::Cell, _) => self.tables.details(ui, desk),
            (Tab::Scripts, _) => self.scripts.ui(ui, &mut desk.bench(), &mut self.debugging),
            (Tab::Debug, _) => self.debugging.panel(ui, desk),
            (Tab::Maps, _) => self.maps.ui(ui, desk),
            (Tab::Mods, _) => self.mods.ui(ui, desk.shell, Some(&desk.game)),
            (Tab::Changes, _) => self.changes.ui(ui, desk),
            (Tab::Balance, _) => self.balance.ui(ui, desk),
            (Tab::Problems, _) => self.problems(ui, desk),
            (Tab::Help, _) => self.help.ui(ui, desk.shell.workspace.sources().builtin.manual),
            (_, None) => drop(ui.label(widgets::faint("This shows a running match. Start one."))),
            (Tab::World, Some(hosted)) => self.world.ui(ui, hosted, desk.shell, &mut desk.jumps),
            (Tab::Timeline, Some(hosted)) => self.timeline.ui(ui, hosted, desk.shell, &mut desk.jumps),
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
        let mut all = desk.errors.iter().chain(of_the_match).chain(warnings.iter()).peekable();
        widgets::scrolled(ui, |ui| {
            if all.peek().is_none() {
                ui.label(widgets::faint("No errors and no warnings."));
            }
            widgets::paged(ui, "problems", all, notices::problem);
        });
    }

    fn follow_jumps(&mut self, ctx: &egui::Context, desk: &mut Desk) {
        for jump in std::mem::take(&mut desk.jumps) {
            ctx.request_repaint();
            let tab = match jump {
                Jump::Tab(tab) => tab,
                Jump::Path(path) => {
                    self.tables.reveal(&path);
                    Tab::Tables
                }
                Jump::Place(place) if self.scripts.open(&mut desk.bench(), &place) => Tab::Scripts,
                Jump::Place(_) => continue,
                Jump::Script(script, line) => {
                    self.scripts.reveal(&desk.bench(), &script, line);
                    Tab::Scripts
                }
                Jump::Debug(run, opening) => {
                    self.debugging.open(desk, run, opening);
                    continue;
                }
                Jump::Why(site) => {
                    self.debugging.ask_the_match(desk, site);
                    continue;
                }
                Jump::Line(line) => {
                    self.scripts.go_to_line(line);
                    Tab::Scripts
                }
                Jump::Map(row, column) => {
                    self.maps.show(row, column);
                    Tab::Maps
                }
                Jump::Sweep(path) => {
                    self.balance.sweep(ctx, desk, &path);
                    Tab::Balance
                }
                Jump::Mod(id) => {
                    self.changes.show(id);
                    Tab::Changes
                }
                Jump::Ask(prompt) => {
                    self.prompt = Some(prompt);
                    continue;
                }
            };
            docks::bring_up(&mut desk.shell.settings.inspector, tab);
            self.is_open = true;
        }
    }
}
