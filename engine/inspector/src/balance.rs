//! Bot matches in the background: a run, before and after an edit, a sweep, and tuning.

use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};

use egui::Ui;
use tafl_content::{Diagnostic, Diagnostics};
use tafl_lab::{Axis, Batch, Bot, Comparison, Goal, Progress, Study, Sweep, Tuned};
use tafl_play::{Game, Setup};

use super::{Desk, charts};
use tafl_screen::kit::{theme, widgets};
use tafl_shell::notices;

pub struct Balance {
    matches: u64,
    /// Without one, each seat's own.
    bot: Option<Bot>,
    is_live: bool,
    /// The fields for sweeping and tuning are on show.
    searches: bool,
    /// The rules of the last run that was finished, and of the last that was begun.
    measured: Option<Game>,
    begun: Option<Game>,
    /// As `tafl sweep --vary` and `tafl tune --target` take them.
    range: String,
    target: String,
    job: Option<Job>,
    was_cancelled: bool,
    result: Option<Result<Finding, Diagnostics>>,
    choices: charts::Choices,
}

enum Finding {
    Run(Box<Comparison>, Game),
    Sweep(Sweep),
    Tuned(Vec<Axis>, Tuned),
}

struct Job {
    progress: Arc<Progress>,
    matches: u64,
    answer: mpsc::Receiver<Result<Finding, Diagnostics>>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

impl Default for Balance {
    fn default() -> Self {
        Self {
            matches: 200,
            bot: None,
            is_live: false,
            searches: false,
            measured: None,
            begun: None,
            range: String::new(),
            target: String::new(),
            job: None,
            was_cancelled: false,
            result: None,
            choices: charts::Choices::default(),
        }
    }
}

impl Balance {
    /// Takes in a finished job, and while live begins one at each change of the rules.
    pub fn advance(&mut self, ctx: &egui::Context, desk: &Desk) {
        if self.begun.as_ref().is_some_and(|game| game.id() != desk.game.id()) {
            *self = Self { matches: self.matches, ..Self::default() };
        }
        if let Some(result) = self.job.as_ref().and_then(|job| job.answer.try_recv().ok()) {
            if let Ok(Finding::Run(_, game)) = &result {
                self.measured = Some(game.clone());
            }
            self.was_cancelled = self.job.as_ref().is_some_and(|job| job.progress.is_stopped());
            (self.job, self.result) = (None, Some(result));
        }
        if self.is_live && self.begun.as_ref().is_none_or(|game| !Arc::ptr_eq(&game.content, &desk.content)) {
            self.run(ctx, desk);
        }
    }

    /// With the match's player count and options. The seats' choices go round.
    fn study(&self, desk: &Desk) -> Study {
        let playing = desk.hosted.as_ref().map(|table| table.live().setup());
        let mut setup = Setup::new(&desk.game, playing.map_or(desk.game.default_players, |setup| setup.seats.len()), 1);
        setup.options = playing.map(|setup| setup.options.clone()).unwrap_or_default();
        let mut batch = Batch {
            maps_heat: true,
            threads: tafl_lab::cores().saturating_sub(1).max(1),
            ..Batch::new(desk.game.clone(), setup, self.matches)
        };
        self.bot.into_iter().for_each(|bot| batch.bots.fill(bot));
        Study { mods: desk.shell.workspace.mods().clone(), batch }
    }

    fn begin(
        &mut self,
        ctx: &egui::Context,
        desk: &Desk,
        batches: u64,
        work: impl FnOnce(Study, &Progress) -> Result<Finding, Diagnostics> + Send + 'static,
    ) {
        let (study, progress, (sender, answer), ctx) =
            (self.study(desk), Arc::new(Progress::default()), mpsc::channel(), ctx.clone());
        (self.job, self.begun) = (
            Some(Job { progress: progress.clone(), matches: self.matches * batches, answer }),
            Some(desk.game.clone()),
        );
        let started = std::thread::Builder::new().stack_size(tafl_lab::STACK_BYTES).spawn(move || {
            let _ = sender.send(work(study, &progress));
            ctx.request_repaint();
        });
        if let Err(error) = started {
            self.fail(format!("cannot start a thread: {error}"));
        }
    }

    fn fail(&mut self, reason: String) {
        (self.job, self.result) = (None, Some(Err(Diagnostic::error("bad-value", reason).into())));
    }

    fn run(&mut self, ctx: &egui::Context, desk: &Desk) {
        let before = self.measured.clone().filter(|game| !Arc::ptr_eq(&game.content, &desk.content));
        self.begin(ctx, desk, 1 + u64::from(before.is_some()), move |Study { batch, .. }, progress| {
            let comparison = match before {
                Some(before) => batch.compare(&before, progress)?,
                None => Comparison::of_one(batch.run(progress)?),
            };
            Ok(Finding::Run(comparison.into(), batch.game))
        });
    }

    pub fn sweep(&mut self, ctx: &egui::Context, desk: &Desk, range: String) {
        (self.range, self.searches, self.result) = (range, true, None);
        match self.axes(desk).and_then(|axes| Ok((Study::size(&axes)?, axes))) {
            Ok((points, axes)) => {
                if let [only] = &axes[..] {
                    self.range = format!("{}={}..{}:{}", only.path, only.low, only.high, only.step);
                }
                self.begin(ctx, desk, points, move |study, progress| study.sweep(axes, progress).map(Finding::Sweep))
            }
            Err(reason) => self.fail(reason),
        }
    }

    fn tune(&mut self, ctx: &egui::Context, desk: &Desk) {
        const TRIES: usize = 30;
        let axes = self
            .range
            .split_whitespace()
            .map(|range| Axis::parse_for_search(&desk.content, range))
            .collect::<Result<Vec<_>, _>>();
        match axes.and_then(|axes| Ok((axes.concat(), Goal::parse(&self.target)?))) {
            Ok((axes, goal)) => self.begin(ctx, desk, TRIES as u64, move |study, progress| {
                study.tune(&axes, &[goal], TRIES, progress).map(|tuned| Finding::Tuned(axes, tuned))
            }),
            Err(reason) => self.fail(reason),
        }
    }

    fn axes(&self, desk: &Desk) -> Result<Vec<Axis>, String> {
        Ok(self
            .range
            .split_whitespace()
            .map(|range| Axis::parse(&desk.content, range))
            .collect::<Result<Vec<_>, _>>()?
            .concat())
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.controls(ui, desk);
        if self.searches {
            self.search_controls(ui, desk);
        }
        widgets::scrolled(ui, |ui| {
            if self.was_cancelled && self.job.is_none() {
                ui.label(widgets::faint("Cancelled: these results are partial.").color(theme::CURSOR));
            }
            match &self.result {
                None => drop(ui.label(widgets::faint("Run lets bots play. With Live on, each edit is compared with the rules before it. To sweep or tune a number, right-click its cell."))),
                Some(Err(problems)) => problems.iter().for_each(|problem| notices::problem(ui, problem)),
                Some(Ok(Finding::Run(comparison, game))) => charts::run(ui, comparison, game, &mut self.choices),
                Some(Ok(Finding::Sweep(sweep))) => charts::sweep(ui, sweep, &mut self.choices),
                Some(Ok(Finding::Tuned(axes, tuned))) => {
                    axes.iter().zip(&tuned.values).for_each(|(axis, value)| drop(ui.label(format!("{}: {} → {value}", axis.path, axis.now))));
                    for (figure, found, aim) in &tuned.confirmed {
                        let [mean, low, high, target] = [found.mean, found.low, found.high, *aim].map(|value| figure.words(value));
                        let (verdict, color) = if found.covers(*aim) { ("met", theme::GOOD) } else { ("missed", theme::ERROR) };
                        ui.colored_label(color, format!("On fresh seeds {figure} is {mean} ({low} to {high}): {target} is {verdict}"));
                    }
                    if let Some(first) = axes.first().filter(|_| !tuned.changes.is_empty() && widgets::tool(ui, "Apply these values", "check")) {
                        desk.shell.edit(&desk.content, &first.path, &tuned.changes);
                    }
                }
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, desk: &Desk) {
        ui.horizontal(|ui| {
            if let Some(job) = &self.job {
                if widgets::tool(ui, "Cancel", "stop-fill") {
                    job.progress.stop();
                }
            } else if widgets::tool(ui, "Run", "play-fill") {
                self.run(ui.ctx(), desk);
            }
            ui.add(egui::DragValue::new(&mut self.matches).range(1..=1_000_000).suffix(" matches"))
                .accessible_name("Matches");
            let name = |bot: Option<Bot>| bot.map_or("own bots", |bot| bot.name().as_str());
            egui::ComboBox::from_id_salt("bot")
                .width(80.0)
                .selected_text(name(self.bot))
                .show_ui(ui, |ui| {
                    [None, Some(Bot::Random), Some(Bot::Counted(100))]
                        .into_iter()
                        .for_each(|bot| drop(ui.selectable_value(&mut self.bot, bot, name(bot))));
                })
                .response
                .accessible_name("Bots");
            ui.checkbox(&mut self.is_live, "Live");
            self.searches ^= ui
                .add(
                    widgets::Button::new("Sweep or tune")
                        .icon("crosshair")
                        .compact()
                        .icon_only()
                        .selected(self.searches),
                )
                .clicked();
            if let Some(job) = &self.job {
                let share = job.progress.played.load(Ordering::Relaxed) as f32 / job.matches as f32;
                ui.add(egui::ProgressBar::new(share).desired_height(8.0)).accessible_name("Progress");
                ui.ctx().request_repaint_after_secs(0.1);
            }
        });
    }

    fn search_controls(&mut self, ui: &mut Ui, desk: &Desk) {
        ui.horizontal(|ui| {
            let field = widgets::field(ui, "PATH=LOW..HIGH", &mut self.range, ui.available_width() - 100.0);
            if widgets::tool(ui, "Sweep", "chart-line") | widgets::is_entered(&field) {
                self.sweep(ui.ctx(), desk, self.range.clone());
            }
        });
        ui.horizontal(|ui| {
            let field =
                widgets::field(ui, "A target, such as wins.1=50%", &mut self.target, ui.available_width() - 100.0);
            if widgets::tool(ui, "Tune", "crosshair") | widgets::is_entered(&field) {
                self.tune(ui.ctx(), desk);
            }
        });
    }
}
