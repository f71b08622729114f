//! The Debug panel: what to debug, the breakpoints, and coverage.

use egui::Ui;
use tafl_content::Name;
use tafl_debug::{Opening, Reel};
use tafl_lab::TestFile;
use tafl_play::{Code, Run};
use tafl_screen::kit::widgets;

use super::Debugging;
use crate::{Desk, Jump};

const LABEL_WIDTH: f32 = 80.0;

#[derive(Default)]
pub struct TestChoice {
    owner: Option<Name>,
    filter: String,
}

impl Debugging {
    pub fn panel(&mut self, ui: &mut Ui, desk: &mut Desk) {
        widgets::scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 2.0);
            widgets::labelled(ui, "Breakpoints", LABEL_WIDTH, |ui| self.breakpoints(ui, desk));
            if let Some(entry) = desk.hosted.as_ref().map(|hosted| hosted.live().history().len()) {
                widgets::labelled(ui, "Step into", LABEL_WIDTH, |ui| {
                    ui.horizontal_wrapped(|ui| parts(ui, entry, &mut desk.jumps))
                });
            }
            widgets::labelled(ui, "Tests", LABEL_WIDTH, |ui| ui.horizontal_wrapped(|ui| self.tests(ui, desk)));
            widgets::labelled(ui, "Coverage", LABEL_WIDTH, |ui| self.coverage.ui(ui, desk));
            if self.editor.is_some() {
                ui.label(widgets::faint("An editor is attached."));
            }
        });
    }

    fn breakpoints(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let all: Vec<_> = self.debugger.breakpoints().iter().map(|(target, point)| (target, point.clone())).collect();
        if all.is_empty() {
            ui.horizontal(|ui| ui.label(widgets::faint("None. Click a line's number under Scripts.")));
            return;
        }
        for (target, mut point) in all {
            let name = format!("{}:{}", target.replace(":scripts/", ":"), point.line);
            ui.push_id((target, point.line), |ui| {
                ui.horizontal(|ui| {
                    if widgets::icon_tool(ui, &format!("Remove the breakpoint at {name}"), "x") {
                        self.debugger.change_breakpoints(|all| all.remove(target, point.line));
                    }
                    if ui.link(&name).clicked() {
                        desk.jumps.extend(
                            desk.content.scope.file_for(&target).map(|file| Jump::Place(file.line(point.line))),
                        );
                    }
                    if widgets::field(ui, "Only if", &mut point.condition, f32::INFINITY).changed() {
                        self.debugger.change_breakpoints(|all| all.set_condition(target, point.line, &point.condition));
                    }
                })
            });
            if let Some((_, mistake)) = tafl_play::syntax_error(&format!("return {}", point.condition)) {
                ui.label(widgets::error(format!("This is no condition, such as `ctx.seat == 2`: {mistake}")));
            }
        }
        if desk.hosted.is_some() && widgets::tool(ui, "Run to the first, from the setup", "fast-forward-fill") {
            desk.jumps.push(Jump::Debug(Some(Run { code: Code::Moves, entry: 0 }), Opening::Breakpoint));
        }
    }

    fn tests(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let scope = &desk.content.scope;
        let tested = scope
            .mods
            .iter()
            .rev()
            .filter(|owner| scope.is_active(owner.id()) && TestFile::all_of(owner).next().is_some());
        let owners: Vec<_> = tested.map(|owner| owner.id()).collect();
        let Some(mut owner) = self.tests.owner.filter(|owner| owners.contains(owner)).or(owners.first().copied())
        else {
            return drop(ui.label(widgets::faint("No mod of this game has any.")));
        };
        let menu =
            egui::ComboBox::from_id_salt("tested").width(100.0).selected_text(owner.as_str()).show_ui(ui, |ui| {
                owners.iter().for_each(|id| drop(ui.selectable_value(&mut owner, *id, id.as_str())));
            });
        menu.response.accessible_name("The mod to test");
        self.tests.owner = Some(owner);
        widgets::field(ui, "A test's name or file", &mut self.tests.filter, 140.0);
        for (label, icon, opening) in
            [("Step", "bug", Opening::Start), ("Run", "fast-forward-fill", Opening::Breakpoint)]
        {
            let button =
                ui.add(widgets::Button::new(label).icon(icon).compact()).accessible_name(format!("{label} the tests"));
            if button.on_hover_text("Run stops at a breakpoint, or where a test fails").clicked() {
                match Reel::of_tests(desk.shell.workspace.mods(), owner, self.tests.filter.trim()) {
                    Ok(reel) => self.begin(reel, 0, opening),
                    Err(problems) => desk.shell.toast.warn(problems[0].summary()),
                }
            }
        }
    }
}

fn parts(ui: &mut Ui, entry: usize, jumps: &mut Vec<Jump>) {
    let parts = [
        ("The setup", Code::Moves, 0),
        ("The last move", Code::Moves, entry),
        ("Targets", Code::Targets, entry),
        ("Views", Code::Views, entry),
        ("The bot", Code::Bots, entry),
    ];
    for (label, code, entry) in parts {
        if ui.add(widgets::Button::new(label).compact()).clicked() {
            jumps.push(Jump::Debug(Some(Run { code, entry }), Opening::Start));
        }
    }
}
