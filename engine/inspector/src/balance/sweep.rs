//! A batch at each point of one or two ranges.

use std::collections::{BTreeMap, BTreeSet};

use egui::Ui;
use tafl_lab::report::Scale;
use tafl_lab::{Axis, Figure, Series, Study, Sweep, figure_label, group_label, number_label};
use tafl_play::Game;
use tafl_screen::kit::widgets;

use super::job::{Conditions, Job};
use super::pickers;
use crate::Desk;
use crate::charts::{self, LineChart};

#[derive(Default)]
pub struct Sweeping {
    job: Job<Swept>,
    axes: Vec<Axis>,
    /// The key of the figure or group on show.
    shown: String,
}

struct Swept {
    axis: String,
    fair_share: Option<f64>,
    /// The keys of what can be plotted, with their names.
    choices: Vec<(String, String)>,
    game: Game,
    sweep: Sweep,
    /// By key.
    labels: BTreeMap<String, String>,
}

impl Sweeping {
    pub fn begin_with(&mut self, ctx: &egui::Context, desk: &Desk, conditions: Conditions, path: &str) {
        self.axes.clear();
        self.add(desk, path);
        if !self.axes.is_empty() {
            self.begin(ctx, desk, conditions);
        }
    }

    fn add(&mut self, desk: &Desk, path: &str) {
        match Axis::new(&desk.content, path, None) {
            Ok(axis) => self.axes.push(axis),
            Err(reason) => self.job.fail(reason),
        }
    }

    fn begin(&mut self, ctx: &egui::Context, desk: &Desk, conditions: Conditions) {
        let (points, axes) = match pickers::refreshed(desk, &self.axes).and_then(|axes| Ok((Study::size(&axes)?, axes)))
        {
            Ok(sized) => sized,
            Err(reason) => return self.job.fail(reason),
        };
        self.job.begin(ctx, desk, conditions, move |study, messenger| {
            messenger.expect(points * study.batch.matches);
            let sweep = study.sweep(axes, &messenger.progress)?;
            study.failure_in(&sweep).map_or(Ok(()), Err)?;
            messenger.show(Swept::new(study.batch.game, sweep));
            Ok(())
        });
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, conditions: Conditions) {
        let mut added = None;
        let begins = self.job.controls(ui, desk, |ui, _| {
            added = (self.axes.len() < 2).then(|| pickers::number_menu(ui, desk, &self.axes)).flatten();
        });
        added.into_iter().for_each(|path| self.add(desk, &path));
        if begins {
            self.begin(ui.ctx(), desk, conditions);
        }
        let bottom = ui.max_rect().max.y - ui.cursor().min.y;
        widgets::scrolled(ui, |ui| {
            let top = ui.cursor().min.y;
            pickers::ranges(ui, desk, &mut self.axes, true);
            let hint =
                "Add one or two numbers, or right-click one under Tables. Run plays a batch at each of their values.";
            self.job.show(ui, hint, |ui, swept| {
                if !charts::heading_with_menu(ui, "Show", &mut self.shown, &swept.choices) {
                    return drop(ui.label(widgets::faint("The sweep was cancelled before its first point.")));
                }
                let is_wins = self.shown.starts_with("wins");
                let scale = if is_wins || self.shown == "draws" { Scale::Share } else { Scale::Amount };
                let (lines, fair_share) = (swept.lines(&self.shown), swept.fair_share.filter(|_| is_wins));
                let room = bottom - (ui.cursor().min.y - top) - 8.0;
                LineChart { name: "the sweep", axis: &swept.axis, lines: &lines, scale, fair_share }
                    .ui(ui, room.min(420.0));
            });
        });
    }
}

impl Swept {
    fn new(game: Game, sweep: Sweep) -> Self {
        let figures: BTreeSet<_> = sweep.points.iter().flat_map(|(_, results)| results.figures().into_keys()).collect();
        let choice = |figure: &Figure| match figure {
            Figure::MetricAt(..) => None,
            Figure::Wins(_) if sweep.axes.len() == 1 => Some(("wins".into(), group_label(&game, None))),
            Figure::WinsWith(option, _) if sweep.axes.len() == 1 => {
                Some((format!("wins.{option}"), group_label(&game, Some(*option))))
            }
            other => Some((other.to_string(), figure_label(&game, *other))),
        };
        let mut choices: Vec<_> = figures.iter().filter_map(choice).collect();
        choices.dedup();
        choices.sort_by_key(|(key, _)| !key.starts_with("wins."));
        Self {
            axis: number_label(&game.content, &sweep.axes[0].path),
            fair_share: sweep.points.first().and_then(|(_, results)| results.fair_share(&game)),
            labels: figures.iter().map(|figure| (figure.to_string(), figure_label(&game, *figure))).collect(),
            choices,
            game,
            sweep,
        }
    }

    fn lines(&self, key: &str) -> Vec<Series> {
        let named = |(label, points): Series| match (self.sweep.axes.get(1), label.rsplit_once(" = ")) {
            (Some(axis), Some((_, value))) => {
                (format!("{} {value}", number_label(&self.game.content, &axis.path)), points)
            }
            _ => (self.labels.get(&label).cloned().unwrap_or(label), points),
        };
        self.sweep.lines(key).unwrap_or_default().into_iter().map(named).collect()
    }
}
