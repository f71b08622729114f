//! The watches and the variables of the waiting script, as one tree.

use std::collections::{BTreeMap, BTreeSet};

use egui::{RichText, Ui};
use tafl_debug::Debugger;
use tafl_play::{Moment, Question, Variable};
use tafl_screen::kit::art::Look;
use tafl_screen::kit::{theme, widgets};
use tafl_world::Site;

use super::why_button;

const ROW: f32 = 20.0;

pub struct Values {
    watches: Vec<String>,
    typed: String,
    /// By path, which stays the same from step to step.
    opened: BTreeSet<String>,
    lines: Vec<Line>,
    pub is_stale: bool,
    /// By path: the values at the stop before.
    earlier: BTreeMap<String, String>,
    /// What the line under the pointer stands for.
    pub pointed_at: Option<Site>,
}

struct Line {
    path: String,
    depth: usize,
    kind: Kind,
    variable: Variable,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Group,
    Watch,
    /// A watch that has no value here.
    Failure,
    Value,
}

impl Default for Values {
    fn default() -> Self {
        Self {
            watches: Vec::new(),
            typed: String::new(),
            opened: ["/Locals", "/ctx"].map(String::from).into(),
            lines: Vec::new(),
            is_stale: true,
            earlier: BTreeMap::new(),
            pointed_at: None,
        }
    }
}

impl Values {
    pub fn note_step(&mut self) {
        self.earlier = self.lines.iter().map(|line| (line.path.clone(), line.variable.value.clone())).collect();
        self.is_stale = true;
    }

    /// Returns what has been asked with a `?` or with `why`.
    pub fn ui(&mut self, ui: &mut Ui, debugger: &Debugger, frame: usize) -> Option<Result<Question, String>> {
        let mut question = self.watch_field(ui, debugger, frame);
        if self.is_stale && !debugger.is_running() {
            let (watches, opened) = (self.watches.clone(), self.opened.clone());
            self.lines = debugger.look(move |moment| list(moment, frame, &watches, &opened)).unwrap_or_default();
            self.is_stale = false;
        }
        self.pointed_at = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW;
        let lines = std::mem::take(&mut self.lines);
        egui::ScrollArea::vertical().id_salt("values").auto_shrink(false).show_rows(
            ui,
            ROW,
            lines.len(),
            |ui, shown| {
                for line in &lines[shown] {
                    if let Some(site) = ui.push_id(&line.path, |ui| self.line(ui, line)).inner {
                        question = debugger.look(move |moment| moment.question_about(site));
                    }
                }
            },
        );
        self.lines = lines;
        if self.is_stale {
            ui.ctx().request_repaint();
        }
        question
    }

    fn watch_field(&mut self, ui: &mut Ui, debugger: &Debugger, frame: usize) -> Option<Result<Question, String>> {
        let field = widgets::field(ui, "Watch an expression, or ask why(…)", &mut self.typed, f32::INFINITY);
        if !widgets::is_entered(&field) || self.typed.trim().is_empty() {
            return None;
        }
        let expression = std::mem::take(&mut self.typed).trim().trim_start_matches('=').to_owned();
        if !expression.starts_with("why(") {
            self.watches.retain(|known| *known != expression);
            self.watches.push(expression);
            self.is_stale = true;
            return None;
        }
        debugger.look(move |moment| moment.evaluate(frame, &expression).map(|_| moment.take_question()).transpose())?
    }

    /// Returns its site if that is asked about.
    fn line(&mut self, ui: &mut Ui, Line { path, depth, kind, variable }: &Line) -> Option<Site> {
        let (rect, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), ROW), egui::Sense::click());
        let label = if *kind == Kind::Group {
            variable.name.clone()
        } else {
            format!("{} = {}", variable.name, variable.value)
        };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
        let is_pointed_at = ui.rect_contains_pointer(rect);
        if is_pointed_at {
            ui.painter().rect_filled(rect, 4, theme::CONTROL);
            self.pointed_at.clone_from(&variable.site);
        }
        if variable.node.is_some() && response.clicked() {
            if !self.opened.remove(path) {
                self.opened.insert(path.clone());
            }
            self.is_stale = true;
        }
        let mut room = rect.with_min_x(rect.min.x + *depth as f32 * 12.0);
        if variable.node.is_some() {
            let caret = Look::icon(if self.opened.contains(path) { "caret-down" } else { "caret-right" });
            caret.paint(ui.painter(), room.left_center() + egui::vec2(7.0, 0.0), 10.0, theme::FAINT);
        }
        room.min.x += 16.0;
        let mut buttons = ui.new_child(
            egui::UiBuilder::new()
                .max_rect(rect.expand2(egui::vec2(0.0, 2.0)))
                .layout(egui::Layout::right_to_left(egui::Align::Center)),
        );
        buttons.spacing_mut().item_spacing.x = 0.0;
        let is_asked = is_pointed_at && variable.site.is_some() && why_button(&mut buttons, &variable.name);
        if is_pointed_at
            && matches!(kind, Kind::Watch | Kind::Failure)
            && widgets::icon_tool(&mut buttons, "Remove the watch", "x")
        {
            self.watches.retain(|watch| *watch != variable.name);
            self.is_stale = true;
        }
        room.max.x = buttons.min_rect().min.x.min(rect.max.x);
        let color = match kind {
            Kind::Failure => theme::FAINT,
            _ if self.earlier.get(path).is_some_and(|earlier| *earlier != variable.value) => theme::CURSOR,
            _ => theme::STRONG,
        };
        let name_color = if *kind == Kind::Group { theme::FAINT } else { theme::ACCENT };
        let is_plain =
            ["integer", "number", "string", "boolean", "nil", "table", "function"].contains(&variable.note.as_str());
        for (text, color) in [
            (&*variable.name, name_color),
            (&variable.value, color),
            (if is_plain { "" } else { &variable.note }, theme::FAINT),
        ] {
            room.min.x += widgets::line(ui, room, text, color) + theme::GAP;
        }
        if room.width() < 8.0 {
            response.on_hover_text(RichText::new(&label).monospace());
        }
        variable.site.clone().filter(|_| is_asked)
    }
}

fn list(moment: &Moment, frame: usize, watches: &[String], opened: &BTreeSet<String>) -> Vec<Line> {
    let named = |name: &str, value: String| Variable { name: name.into(), value, ..Variable::default() };
    let watched = watches.iter().map(|watch| match moment.evaluate(frame, watch) {
        Ok(variable) => (Kind::Watch, variable),
        Err(problem) => (Kind::Failure, named(watch, problem)),
    });
    let groups = moment
        .groups(frame)
        .into_iter()
        .map(|group| (Kind::Group, Variable { node: Some(group.node), ..named(group.name, String::new()) }));
    let line = |parent: &str, depth, kind, variable: Variable| {
        let joint = if matches!(kind, Kind::Watch | Kind::Failure) { "=" } else { "/" };
        Line { path: format!("{parent}{joint}{}", variable.name), depth, kind, variable }
    };
    let mut waiting: Vec<_> = watched.chain(groups).map(|(kind, variable)| line("", 0, kind, variable)).collect();
    waiting.reverse();
    let mut lines = Vec::new();
    while let Some(next) = waiting.pop() {
        if let Some(node) = next.variable.node.filter(|_| opened.contains(&next.path)) {
            let children = moment.children(node).unwrap_or_else(|problem| vec![named("…", problem)]);
            waiting
                .extend(children.into_iter().rev().map(|child| line(&next.path, next.depth + 1, Kind::Value, child)));
        }
        lines.push(next);
    }
    lines
}
