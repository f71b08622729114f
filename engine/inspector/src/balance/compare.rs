//! A batch under today's rules, beside the same seeds under a baseline.

use std::collections::BTreeMap;

use egui::Ui;
use tafl_content::Name;
use tafl_lab::report::{Bar, Scale};
use tafl_lab::{Batch, Comparison, Difference, Estimate, Figure, Results, figure_label, group_label};
use tafl_play::Game;
use tafl_screen::kit::{theme, widgets};
use tafl_shell::notices;

use super::job::{Conditions, Job};
use crate::Desk;
use crate::charts::{self, BarRow, LineChart};

#[derive(Default)]
pub struct Comparing {
    job: Job<Run>,
    is_live: bool,
    /// Without it, the baseline is the last run.
    pinned: Option<Rules>,
    curve: Option<Name>,
    heat: Option<Name>,
}

/// With the workspace's revision.
#[derive(Clone)]
struct Rules(Game, u64);

struct Run {
    rules: Rules,
    baseline: Option<Rules>,
    comparison: Comparison,
    figures: BTreeMap<Figure, Estimate>,
    differences: BTreeMap<Figure, Difference>,
    fair_share: Option<f64>,
    failure: Option<tafl_content::Diagnostic>,
}

impl Comparing {
    pub fn metrics(&self) -> impl Iterator<Item = Figure> {
        let figures = self.job.result().into_iter().flat_map(|run| run.figures.keys().copied());
        figures.filter(|figure| matches!(figure, Figure::Metric(_)))
    }

    pub fn advance(&mut self, ctx: &egui::Context, desk: &Desk, conditions: Conditions) {
        self.job.take_messages();
        if self.is_live && self.job.begun_at != Some(desk.shell.workspace.revision()) {
            self.begin(ctx, desk, conditions);
        }
    }

    fn begin(&mut self, ctx: &egui::Context, desk: &Desk, conditions: Conditions) {
        let revision = desk.shell.workspace.revision();
        // A second run of the same rules keeps the baseline of the first.
        let last = self
            .job
            .result()
            .and_then(|run| if run.rules.1 == revision { run.baseline.as_ref() } else { Some(&run.rules) });
        let baseline = self.pinned.as_ref().or(last).filter(|rules| rules.1 != revision).cloned();
        self.job.begin(ctx, desk, conditions, move |study, messenger| {
            let batch = Batch { maps_heat: true, ..study.batch };
            messenger.expect(batch.matches * (1 + u64::from(baseline.is_some())));
            let comparison = match &baseline {
                Some(Rules(before, _)) => batch.compare(before, &messenger.progress)?,
                None => Comparison::of_one(batch.run(&messenger.progress)?),
            };
            messenger.show(Run {
                figures: comparison.after.figures(),
                differences: comparison.differences().into_iter().map(|own| (own.figure, own)).collect(),
                fair_share: comparison.after.fair_share(&batch.game),
                failure: comparison.after.failures.first().map(|failure| failure.told(&batch)),
                rules: Rules(batch.game, revision),
                baseline,
                comparison,
            });
            Ok(())
        });
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, conditions: Conditions) {
        let begins = self.job.controls(ui, desk, |ui, run| {
            ui.checkbox(&mut self.is_live, "Live").on_hover_text("Runs again at each edit");
            let pin =
                widgets::Button::new(if self.pinned.is_some() { "Unpin the baseline" } else { "Pin as baseline" });
            let pin = pin.icon("push-pin").compact().selected(self.pinned.is_some());
            if ui.add_enabled(run.is_some() || self.pinned.is_some(), pin).clicked() {
                self.pinned = run.filter(|_| self.pinned.is_none()).map(|run| run.rules.clone());
            }
        });
        if begins {
            self.begin(ui.ctx(), desk, conditions);
        }
        let hint = "Run lets the bots play. After an edit, the next run is compared with this one on the same seeds.";
        widgets::scrolled(ui, |ui| {
            self.job.show(ui, hint, |ui, run| {
                run.summary(ui, self.pinned.as_ref());
                run.wins(ui);
                run.amounts(ui);
                run.curves(ui, &mut self.curve);
                charts::heading(ui, "Matches by their length");
                charts::histogram(ui, "Moves", &run.comparison.after.lengths);
                run.heat_map(ui, &mut self.heat);
            });
        });
    }
}

impl Run {
    fn summary(&self, ui: &mut Ui, pinned: Option<&Rules>) {
        let results = &self.comparison.after;
        let against = |name| format!(" Rings are {name}, on the same seeds. Yellow changes exceed the noise.");
        let baseline = match self.baseline.as_ref().map(|own| pinned.is_some_and(|pinned| pinned.1 == own.1)) {
            Some(true) => against("the pinned baseline"),
            Some(false) => against("the run before"),
            None => String::new(),
        };
        let failed = if results.failed > 0 { format!(", of which {} failed", results.failed) } else { String::new() };
        ui.label(widgets::faint(format!("{} matches{failed}; 95% intervals.{baseline}", results.matches)));
        self.failure.iter().for_each(|error| notices::problem(ui, error));
    }

    fn before(&self, figure: Figure) -> Option<(f64, bool)> {
        self.differences.get(&figure).map(|own| (own.before.mean, own.exceeds_noise()))
    }

    fn wins(&self, ui: &mut Ui) {
        let game = &self.rules.0;
        let is_shown = |figure: &Figure| {
            *figure != Figure::Draws
                || self.figures[figure].mean > 0.0
                || self.before(*figure).is_some_and(|(was, _)| was > 0.0)
        };
        let rates: Vec<_> =
            self.figures.keys().copied().filter(|figure| figure.is_rate() && is_shown(figure)).collect();
        let option = |figure: &Figure| if let Figure::WinsWith(option, _) = figure { Some(*option) } else { None };
        let mark = self.fair_share.map(|fair| (fair, format!("fair: {}", Scale::Share.words(fair))));
        for group in rates.chunk_by(|a, b| option(a) == option(b)) {
            let row = |figure: &Figure| BarRow {
                bar: Bar { label: figure_label(game, *figure), estimate: self.figures[figure], path: None },
                before: self.before(*figure),
            };
            charts::heading(ui, &group_label(game, option(&group[0])));
            charts::bars(ui, &group.iter().map(row).collect::<Vec<_>>(), Scale::Share, mark.as_ref());
        }
        let untaken = self.comparison.after.untaken(game);
        let names: Vec<_> = untaken.iter().filter_map(|path| game.content.row(*path)).map(|row| row.name()).collect();
        if !names.is_empty() {
            ui.label(widgets::faint(format!("No bot ever took: {}", names.join(", "))));
        }
    }

    fn amounts(&self, ui: &mut Ui) {
        let has_curve = |name: Name| {
            self.figures.range(Figure::MetricAt(name, i64::MIN)..=Figure::MetricAt(name, i64::MAX)).next().is_some()
        };
        let is_listed = |(figure, _): &(&Figure, &Estimate)| match figure {
            Figure::Metric(name) => !has_curve(*name),
            other => matches!(other, Figure::Actions | Figure::Rounds),
        };
        charts::heading(ui, "On average");
        ui.scope(|ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 18.0);
            widgets::paged_from(ui, "amounts", 12, self.figures.iter().filter(is_listed), |ui, (figure, found)| {
                let [mean, reach] = [found.mean, found.high - found.mean].map(|value| Scale::Amount.words(value));
                let (words, color) = match self.before(*figure) {
                    Some((before, is_real)) => (
                        format!("{} → {mean}", Scale::Amount.words(before)),
                        if is_real { theme::CURSOR } else { theme::STRONG },
                    ),
                    None => (format!("{mean} ± {reach}"), theme::STRONG),
                };
                ui.columns_const(|[name, value]| {
                    name.add(
                        egui::Label::new(egui::RichText::new(figure_label(&self.rules.0, *figure)).size(13.0))
                            .truncate(),
                    );
                    value.label(egui::RichText::new(words).size(13.0).color(color));
                });
            });
        });
    }

    fn metric_choices(&self, names: impl Iterator<Item = Name>) -> Vec<(Option<Name>, String)> {
        names.map(|name| (Some(name), figure_label(&self.rules.0, Figure::Metric(name)))).collect()
    }

    fn curves(&self, ui: &mut Ui, chosen: &mut Option<Name>) {
        let curve_of = |figure: &Figure| if let Figure::MetricAt(name, _) = figure { Some(*name) } else { None };
        let mut choices = self.metric_choices(self.figures.keys().filter_map(curve_of));
        choices.dedup();
        if !charts::heading_with_menu(ui, "Curve", chosen, &choices) {
            return;
        }
        let line = |(label, results): (&str, &Results)| {
            let point = |(figure, found)| match figure {
                Figure::MetricAt(name, at) if Some(name) == *chosen => Some((at as f64, found)),
                _ => None,
            };
            let points: Vec<_> = results.figures().into_iter().filter_map(point).collect();
            (!points.is_empty()).then(|| (label.into(), points))
        };
        let lines: Vec<_> = [("Now", &self.comparison.after), ("Baseline", &self.comparison.before)]
            .into_iter()
            .filter_map(line)
            .collect();
        let axis = "Where in the match it was recorded";
        LineChart { name: "the curve", axis, lines: &lines, scale: Scale::Amount, fair_share: None }.ui(ui, 190.0);
    }

    fn heat_map(&self, ui: &mut Ui, chosen: &mut Option<Name>) {
        let heat = &self.comparison.after.heat;
        let mut choices = self.metric_choices(heat.keys().copied());
        choices.sort_by_key(|(name, _)| *name != Some("moves".into()));
        if charts::heading_with_menu(ui, "Heat map", chosen, &choices)
            && let Some(amounts) = chosen.and_then(|name| heat.get(&name))
        {
            charts::heat_map(ui, amounts);
        }
    }
}
