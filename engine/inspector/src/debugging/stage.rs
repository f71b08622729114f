//! What takes the game's place while a script waits: the steps, the board, the calls and the values.

use egui::{Key, Modifiers, RichText, Ui};
use tafl_debug::{Opening, Reason, Reel, Way};
use tafl_play::{Code, Run};
use tafl_screen::kit::theme;
use tafl_screen::kit::widgets::{self, Button};
use tafl_world::Site;

use super::{Debugging, story};
use crate::{Desk, Jump};

struct Step {
    way: Way,
    label: &'static str,
    icon: &'static str,
    modifiers: Modifiers,
    key: Key,
}

const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Ctrl turns each of them round.
const STEPS: [Step; 8] = [
    Step {
        way: Way::RunBack,
        label: "Run back (Ctrl-F5)",
        icon: "rewind-fill",
        modifiers: Modifiers::COMMAND,
        key: Key::F5,
    },
    Step {
        way: Way::BackOut,
        label: "Back to the call (Ctrl-Shift-F11)",
        icon: "arrow-elbow-up-left",
        modifiers: CTRL_SHIFT,
        key: Key::F11,
    },
    Step {
        way: Way::BackInto,
        label: "Step back into (Ctrl-F11)",
        icon: "arrow-elbow-down-left",
        modifiers: Modifiers::COMMAND,
        key: Key::F11,
    },
    Step {
        way: Way::Back,
        label: "Step back (Ctrl-F10)",
        icon: "arrow-arc-left",
        modifiers: Modifiers::COMMAND,
        key: Key::F10,
    },
    Step {
        way: Way::Over,
        label: "Step over (F10)",
        icon: "arrow-arc-right",
        modifiers: Modifiers::NONE,
        key: Key::F10,
    },
    Step {
        way: Way::Into,
        label: "Step into (F11)",
        icon: "arrow-elbow-down-right",
        modifiers: Modifiers::NONE,
        key: Key::F11,
    },
    Step {
        way: Way::Out,
        label: "Step out (Shift-F11)",
        icon: "arrow-elbow-up-right",
        modifiers: Modifiers::SHIFT,
        key: Key::F11,
    },
    Step { way: Way::Run, label: "Run (F5)", icon: "fast-forward-fill", modifiers: Modifiers::NONE, key: Key::F5 },
];

const CODES: [(Code, &str); 4] =
    [(Code::Moves, "Move"), (Code::Targets, "Targets"), (Code::Views, "Views"), (Code::Bots, "Bot")];

pub fn is_step_key(key: Key) -> bool {
    STEPS.iter().any(|step| step.key == key)
}

fn is_pressed(ui: &Ui, step: &Step) -> bool {
    let is_it = |event: &egui::Event| matches!(event, egui::Event::Key { key, modifiers, pressed: true, .. } if *key == step.key && modifiers.matches_exact(step.modifiers));
    ui.input(|input| input.events.iter().any(is_it))
}

impl Debugging {
    pub fn stage(&mut self, ui: &mut Ui, desk: &mut Desk) {
        egui::Panel::top("debugger_steps").frame(theme::panel().inner_margin(8)).resizable(false).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.steps(ui));
            ui.horizontal(|ui| self.run_picker(ui, desk));
            self.remarks(ui, desk);
        });
        let height = ui.available_height();
        let below = egui::Panel::bottom("debugger_values").frame(theme::panel().inner_margin(8)).resizable(true);
        below.default_size(height * 0.55).size_range(100.0..=(height - 60.0).max(100.0)).show(ui, |ui| {
            let calls =
                egui::Panel::left("debugger_calls").frame(egui::Frame::new()).default_size(ui.available_width() * 0.42);
            calls.show(ui, |ui| self.calls(ui, desk));
            egui::CentralPanel::default()
                .frame(egui::Frame::new().inner_margin(egui::Margin { left: 8, ..Default::default() }))
                .show(ui, |ui| {
                    let question = self.values.ui(ui, &self.debugger, self.frame);
                    self.ask_the_stop(desk, question);
                });
        });
        egui::CentralPanel::no_frame().show(ui, |ui| {
            let Some((reel, stop)) = self.debugger.reel().zip(self.debugger.stop()) else { return };
            let highlighted = match self.values.pointed_at {
                Some(Site::Cell(cell)) => Some(cell),
                Some(Site::Entity(id) | Site::Field(id, _)) => {
                    stop.world.entity(id).ok().and_then(|entity| entity.cell)
                }
                _ => None,
            };
            if let Some(cell) = self.board.ui(ui, reel, stop, highlighted) {
                let question = self.debugger.look(move |moment| moment.question_about(Site::Cell(cell)));
                self.ask_the_stop(desk, question);
            }
        });
    }

    fn steps(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 3.0;
        let is_running = self.debugger.is_running();
        for step in &STEPS {
            let (name, _) = step.label.split_once(" (").unwrap_or_default();
            let is_spelt_out = matches!(step.way, Way::Back | Way::Over | Way::Into);
            let button = Button::new(if is_spelt_out { name } else { step.label }).icon(step.icon).compact();
            let response = ui.add_enabled(!is_running, if is_spelt_out { button } else { button.icon_only() });
            let response = if is_spelt_out { response.on_hover_text(step.label) } else { response };
            if (response.clicked() || is_pressed(ui, step)) && self.debugger.go(step.way) {
                self.said = None;
                ui.ctx().request_repaint();
            }
        }
        if ui
            .add_enabled(is_running, Button::new("Pause the script").icon("pause-fill").compact().icon_only())
            .clicked()
        {
            self.debugger.pause();
        }
    }

    fn run_picker(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.spacing_mut().item_spacing.x = 3.0;
        if widgets::tool(ui, "Back to the game", "sign-out") {
            self.leave();
        }
        let Some((reel, stop)) = self.debugger.reel().zip(self.debugger.stop()) else {
            return drop(ui.label(widgets::faint("Running…")));
        };
        if let Reel::Match { past, code } = reel {
            let mut wanted = *code;
            if widgets::choice(ui, &mut wanted, CODES.map(|(code, name)| (code, name.into()))) {
                // A move goes with what was asked before it.
                let before = stop.run.saturating_sub(usize::from(*code == Code::Moves));
                let entry = (before + usize::from(wanted == Code::Moves)).min(past.entries(wanted).end - 1);
                desk.jumps.push(Jump::Debug(Some(Run { code: wanted, entry }), Opening::Start));
            }
        }
        let mut chosen = None;
        let menu = egui::ComboBox::from_id_salt("run")
            .width(ui.available_width() - 8.0)
            .truncate()
            .selected_text(reel.title(stop.run));
        let shown = menu.height(320.0).show_ui(ui, |ui| {
            const AROUND: usize = 200;
            for run in stop.run.saturating_sub(AROUND)..reel.runs().end.min(stop.run + AROUND) {
                let row = widgets::list_row(ui, &reel.title(run), "", run == stop.run);
                if run == stop.run && ui.is_sizing_pass() {
                    row.scroll_to_me(Some(egui::Align::Center));
                }
                chosen = row.clicked().then_some(run).or(chosen);
            }
        });
        shown.response.accessible_name("What is being debugged");
        if let Some(run) = chosen {
            self.begin(reel.clone(), run, Opening::Start);
        }
    }

    fn remarks(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some((reel, stop)) = self.debugger.reel().zip(self.debugger.stop()) else { return };
        if let Reason::Failure(message) = &stop.reason {
            let area = egui::ScrollArea::vertical().id_salt("failure").max_height(70.0);
            area.show(ui, |ui| ui.add(egui::Label::new(widgets::error(message)).selectable(true)));
        }
        if let Some(remark) = stop.remark.as_ref().or(self.said.as_ref()) {
            ui.add(egui::Label::new(RichText::new(remark).color(theme::CURSOR)).truncate());
        }
        let script = &stop.bookmark.script;
        let is_recorded = script.file.shown.starts_with("(recorded)");
        if is_recorded
            && crate::scripts::current(&desk.bench(), &script.target).is_some_and(|own| own.bytes != script.file.bytes)
        {
            ui.horizontal(|ui| {
                ui.label(widgets::faint("The replay's script differs from yours."));
                if widgets::tool(ui, "Run my files", "repeat")
                    && let Err(problems) = self.debugger.reload(desk.shell.workspace.mods())
                {
                    desk.shell.toast.warn(problems[0].summary());
                }
            });
        } else if matches!(reel, Reel::Match { past, .. } if past.has_other_rules(stop.run)) && stop.remark.is_none() {
            ui.add(egui::Label::new(widgets::faint(
                "It runs under today's files, from the world as it was played. Earlier moves keep their old results.",
            )));
        }
    }

    fn calls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.horizontal(|ui| {
            widgets::choice(ui, &mut self.shows_story, [(false, "Calls".into()), (true, "So far".into())])
        });
        if self.shows_story {
            return self.story_so_far(ui, desk);
        }
        let Some(stop) = self.debugger.stop() else { return };
        widgets::long_list(ui, "calls", stop.frames.len(), |ui, index| {
            let frame = &stop.frames[index];
            let place = format!("{}:{}", frame.script.file.path.rsplit('/').next().unwrap_or_default(), frame.line);
            let row =
                widgets::list_row(ui, &place, &format!("{}  {}", frame.script.author, frame.name), index == self.frame);
            if row.on_hover_text(format!("{}:{}\n{}", frame.script.target, frame.line, frame.name)).clicked() {
                (self.frame, self.is_line_due, self.values.is_stale) = (index, true, true);
            }
        });
    }

    fn story_so_far(&mut self, ui: &mut Ui, desk: &mut Desk) {
        const MOST_SHOWN: usize = 200;
        if self.story.is_none() {
            self.story = self.debugger.look(|moment| {
                let mut deeds: Vec<_> = moment.story().into_iter().filter(|deed| !deed.is_detail()).collect();
                deeds.split_off(deeds.len().saturating_sub(MOST_SHOWN))
            });
        }
        egui::ScrollArea::vertical().id_salt("so far").auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            let clicked = story::ui(ui, "so far", self.story.as_deref().unwrap_or_default());
            desk.jumps.extend(clicked.map(|mark| Jump::Debug(None, Opening::Bookmark(mark))));
        });
    }
}
