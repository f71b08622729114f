//! Searching for the values that meet some targets.

use std::collections::BTreeSet;

use egui::Ui;
use tafl_lab::{Axis, Budget, Figure, Goal, Tuned, Verdict, figure_label, group_label, number_label};
use tafl_play::OptionKind;
use tafl_screen::kit::{theme, widgets};

use super::job::{Conditions, Job, players};
use super::pickers;
use crate::Desk;

#[derive(Default)]
pub struct Tuning {
    job: Job<Tuned>,
    targets: Vec<Target>,
    /// With none, it chooses among all of the game's numbers.
    axes: Vec<Axis>,
}

/// A share and its tolerance are in per cent.
struct Target {
    key: String,
    name: String,
    /// `None` if the figures of a group should be equal.
    value: Option<f64>,
    tolerance: f64,
    is_share: bool,
}

impl Target {
    fn all(desk: &Desk, metrics: impl Iterator<Item = Figure>) -> Vec<Self> {
        let (game, seats) = (&desk.game, players(desk));
        let (mut groups, mut figures) = (Vec::new(), BTreeSet::from([Figure::Draws, Figure::Rounds, Figure::Actions]));
        groups.extend((seats > 1).then(|| ("wins".to_owned(), None)));
        figures.extend((1..=seats as u8).map(Figure::Wins).chain(metrics));
        for option in game.options.iter().filter(|option| option.per_seat) {
            if let OptionKind::Row { choices, .. } = &option.kind {
                groups.insert(0, (format!("wins.{}", option.row.id), Some(option.row.id)));
                figures.extend(choices.iter().map(|choice| Figure::WinsWith(option.row.id, choice.id)));
            }
        }
        let equal = |(key, option)| Self {
            key,
            name: format!("{}, all equal", group_label(game, option)),
            value: None,
            tolerance: 5.0,
            is_share: true,
        };
        let single = |figure: Figure| {
            let (value, tolerance) = if figure.is_rate() { ((100 / seats.max(2)) as f64, 5.0) } else { (20.0, 1.0) };
            Self {
                key: figure.to_string(),
                name: figure_label(game, figure),
                value: Some(value),
                tolerance,
                is_share: figure.is_rate(),
            }
        };
        groups.into_iter().map(equal).chain(figures.into_iter().map(single)).collect()
    }

    fn goal(&self) -> Goal {
        let unit = if self.is_share { 100.0 } else { 1.0 };
        Goal {
            name: self.key.clone(),
            value: self.value.map(|value| value / unit),
            tolerance: Some(self.tolerance / unit),
        }
    }

    /// Tells whether it is kept.
    fn ui(&mut self, ui: &mut Ui) -> bool {
        let (range, suffix) = if self.is_share { (0.0..=100.0, "%") } else { (-1e9..=1e9, "") };
        let row = ui.horizontal_wrapped(|ui| {
            let is_kept = !widgets::icon_tool(ui, &format!("Remove {}", self.name), "x");
            ui.label(&self.name);
            if let Some(value) = &mut self.value {
                ui.add(egui::DragValue::new(value).range(range).suffix(suffix))
                    .accessible_name(format!("Target of {}", self.name));
            }
            ui.label(widgets::faint("within"));
            let tolerance = egui::DragValue::new(&mut self.tolerance).range(0.01..=1e9).speed(0.1).suffix(suffix);
            ui.add(tolerance).accessible_name(format!("Tolerance of {}", self.name));
            is_kept
        });
        row.inner
    }
}

impl Tuning {
    fn begin(&mut self, ctx: &egui::Context, desk: &Desk, conditions: Conditions) {
        let goals: Vec<_> = self.targets.iter().map(Target::goal).collect();
        match pickers::refreshed(desk, &self.axes) {
            _ if goals.is_empty() => self.job.fail("add a target first".into()),
            Ok(axes) => self.job.begin(ctx, desk, conditions, move |study, messenger| {
                messenger.show(study.tune(
                    &axes,
                    &goals,
                    Budget::new(Budget::USUAL_TRIES, None),
                    &messenger.progress,
                )?);
                Ok(())
            }),
            Err(reason) => self.job.fail(reason),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, conditions: Conditions, metrics: impl Iterator<Item = Figure>) {
        let (mut target, mut number) = (None, None);
        let begins = self.job.controls(ui, desk, |ui, _| {
            target = pickers::search_menu(ui, "Add a target", || {
                let free = Target::all(desk, metrics)
                    .into_iter()
                    .filter(|new| self.targets.iter().all(|own| own.key != new.key));
                free.map(|target| {
                    let name = target.name.clone();
                    (target, name)
                })
                .collect()
            });
            number = pickers::number_menu(ui, desk, &self.axes);
        });
        self.targets.extend(target);
        match number.map(|path| Axis::new(&desk.content, &path, None)) {
            Some(Ok(axis)) => self.axes.push(axis),
            Some(Err(reason)) => self.job.fail(reason),
            None => {}
        }
        if begins {
            self.begin(ui.ctx(), desk, conditions);
        }
        widgets::scrolled(ui, |ui| {
            self.targets.retain_mut(|target| target.ui(ui));
            pickers::ranges(ui, desk, &mut self.axes, false);
            let hint = "Add a target. Run searches for values that meet it, which may take many minutes. Unless you add the numbers that it may change, it chooses them itself.";
            self.job.show(ui, hint, |ui, tuned| verdict(ui, desk, tuned));
        });
    }
}

fn verdict(ui: &mut Ui, desk: &mut Desk, tuned: &Tuned) {
    crate::charts::heading(ui, &format!("On fresh seeds, in {} matches", tuned.verdict_matches));
    for aim in &tuned.aims {
        let found = aim.estimate;
        let [mean, low, high, target] =
            [found.mean, found.low, found.high, aim.target].map(|value| aim.figure.words(value));
        let (word, color) = match aim.verdict {
            Verdict::Met => ("met", theme::GOOD),
            Verdict::Missed => ("missed", theme::ERROR),
            Verdict::Inconclusive => ("inconclusive", theme::CURSOR),
        };
        ui.colored_label(
            color,
            format!(
                "{}: {mean} ({low} to {high}). The target of {target} is {word}.",
                figure_label(&desk.game, aim.figure)
            ),
        );
    }
    tuned.obstacles.iter().for_each(|obstacle| drop(ui.label(widgets::faint(obstacle))));
    let changed: Vec<_> = tuned.values.iter().filter(|(axis, value)| axis.now != *value).collect();
    let Some((first, _)) = changed.first() else { return drop(ui.label("It changes nothing.")) };
    crate::charts::heading(ui, "With these changes");
    for (axis, value) in &changed {
        ui.label(format!("{}: {} → {value}", number_label(&desk.content, &axis.path), axis.now));
    }
    if widgets::tool(ui, "Apply these values", "check") {
        desk.shell.edit(&desk.content, &first.path, &tuned.changes);
    }
}
