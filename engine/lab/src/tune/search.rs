//! The course of a tuning: it learns what the numbers do, tries the step that looks best, and keeps it if it is.

use tafl_content::{Diagnostic, Diagnostics, Kind};
use tafl_world::Dice;

use super::Budget;
use super::goal::{Aim, Goal, Verdict};
use super::model::{Belief, Model, badness, means};
use crate::numbers::{is_among, numbers_of, rounded, suspects};
use crate::screening::Screening;
use crate::{Axis, Batch, Progress, Results, Study};

/// Up to this many numbers are tried one by one. More are screened together.
const FEW: usize = 6;
const SMALLEST_TRY: u64 = 240;
/// Streams of the seed.
const VERDICTS: u64 = u64::MAX - 1;
const STAGES: u64 = u64::MAX - 3;

pub(super) struct Search<'a> {
    pub study: &'a Study,
    goals: &'a [Goal],
    pub budget: Budget,
    pub progress: &'a Progress,
    /// Each from the least to the most that it may be, with the size of a first step.
    pub axes: Vec<Axis>,
    pub model: Model,
    /// The best so far, and what they came to on this stage's seeds.
    pub values: Vec<f64>,
    aims: Vec<Aim>,
    /// The tries of a stage share their seeds. New ones keep the search from learning those by heart.
    stage: u64,
    pub size: u64,
    tried: Vec<Vec<f64>>,
    pub tries: usize,
    screenings: u32,
    /// Since a step was last kept.
    vain_screenings: u32,
    mean_moves: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        study: &'a Study,
        given: &[Axis],
        goals: &'a [Goal],
        budget: Budget,
        progress: &'a Progress,
    ) -> Result<Self, Diagnostics> {
        let content = &study.batch.game.content;
        let widened = |axis: Axis| {
            let (min, max) = content.kind_at(&axis.path).map(Kind::limits).unwrap_or_default();
            let low = if axis.low < axis.now {
                (axis.now - 2.0 * axis.step).max(min.unwrap_or(axis.low.min(0.0) * 3.0))
            } else {
                axis.low
            };
            Axis { low, high: (axis.now + 6.0 * axis.step).min(max.unwrap_or(f64::MAX)), ..axis }
        };
        let stepped = |axis: &Axis| {
            let quarter = (axis.high - axis.low) / 4.0;
            let step = if axis.now == 0.0 { quarter } else { quarter.min(axis.now.abs() / 2.0) };
            Axis { step: if axis.is_whole { step.round().max(1.0) } else { rounded(step).max(1e-6) }, ..axis.clone() }
        };
        let axes: Vec<_> = if given.is_empty() {
            numbers_of(&study.batch.game).into_iter().map(widened).collect()
        } else {
            given.iter().map(stepped).collect()
        };
        let values: Vec<_> = axes.iter().map(|axis| axis.snap(axis.now)).collect();
        let size = budget.matches.unwrap_or(SMALLEST_TRY);
        let results = play(&Batch { matches: size, ..study.batch_with(&axes, &values)? }, progress)?;
        let aims = aims_in(goals, &results)?;
        Ok(Self {
            study,
            goals,
            budget,
            progress,
            model: Model::new(&values, aims.len()),
            tried: vec![values.clone()],
            axes,
            values,
            aims,
            stage: 0,
            size,
            tries: 1,
            screenings: 0,
            vain_screenings: 0,
            mean_moves: results.actions / results.matches.max(1),
        })
    }

    pub fn has_tries_left(&self) -> bool {
        self.tries < self.budget.tries && !self.progress.is_stopped()
    }

    /// Returns the verdict on the values that it ends with, and how many matches that took.
    pub fn run(&mut self) -> Result<(Vec<Aim>, u64), Diagnostics> {
        /// In tolerances. Further out, a verdict would take too many matches to be worth asking for.
        const PROMISING: f64 = 0.65;
        const LEAST_CAUTION: f64 = 0.02;
        let mut judged = Vec::new();
        while self.has_tries_left() {
            if self.sharpen()? {
                continue;
            }
            if self.worst_miss() < PROMISING && !judged.contains(&self.values) {
                self.take_back_idle_changes();
                let (aims, matches) = self.verdict(true)?;
                if aims.iter().all(|aim| aim.verdict == Verdict::Met) {
                    return Ok((aims, matches));
                }
                judged.push(self.values.clone());
                self.begin_stage(self.size)?;
                continue;
            }
            match self.model.best_step(&self.aims, &self.axes, &self.values, |values| {
                !self.tried.iter().any(|tried| tried == values)
            }) {
                Some(values) if self.drop_idle_numbers(&values) => {}
                Some(values) => self.attempt(values, true),
                None if self.explore()? => {}
                // With nothing left to find out, a long shot is better than none.
                None if self.model.caution > LEAST_CAUTION => self.model.caution = LEAST_CAUTION,
                None => break,
            }
        }
        self.verdict(false)
    }

    fn worst_miss(&self) -> f64 {
        self.aims.iter().map(Aim::miss).fold(0.0, f64::max)
    }

    fn seed(&self) -> u64 {
        let own = self.study.batch.setup.seed;
        if self.stage == 0 { own } else { Dice::derive(Dice::derive(own, STAGES), self.stage) }
    }

    /// One try. Values that a table's rules refuse, or that a script fails on, give an error.
    fn measure(&mut self, values: &[f64]) -> Result<Vec<Aim>, Diagnostics> {
        self.tries += 1;
        self.tried.push(values.to_vec());
        let mut batch =
            Batch { matches: self.size, max_actions: self.max_actions(), ..self.study.batch_with(&self.axes, values)? };
        batch.setup.seed = self.seed();
        let results = play(&batch, self.progress)?;
        Ok(self.aims.iter().map(|aim| aim.measured_by(&results)).collect())
    }

    fn max_actions(&self) -> u64 {
        self.study.batch.max_actions.min(100 * self.mean_moves + 1_000)
    }

    fn begin_stage(&mut self, size: u64) -> Result<(), Diagnostics> {
        (self.stage, self.size) = (self.stage + 1, size);
        let aims = self.measure(&self.values.clone())?;
        if !self.progress.is_stopped() {
            self.aims = aims;
        }
        Ok(())
    }

    /// Plays more matches in a try once noise would hide what is left to do. Tells whether it has.
    fn sharpen(&mut self) -> Result<bool, Diagnostics> {
        let (wanted, error) = (
            (self.worst_miss() / 6.0).max(0.25),
            self.aims.iter().map(|aim| aim.error() / aim.tolerance).fold(0.0, f64::max),
        );
        let size = ((self.size as f64 * (error / wanted).powi(2)) as u64)
            .next_multiple_of(SMALLEST_TRY)
            .min(Budget::LARGEST_TRY);
        let is_due = self.budget.matches.is_none() && 2 * size >= 3 * self.size;
        if is_due {
            self.begin_stage(size)?;
        }
        Ok(is_due)
    }

    /// Learns from some values, and goes to them if it may and they are better.
    fn attempt(&mut self, values: Vec<f64>, may_go: bool) {
        let Some(aims) = self.measure(&values).ok().filter(|_| !self.progress.is_stopped()) else { return };
        self.model.learn((&self.values, &self.aims), (&values, &aims));
        if badness(&aims, &means(&aims), &self.axes, &values)
            >= badness(&self.aims, &means(&self.aims), &self.axes, &self.values)
        {
            return;
        }
        if may_go {
            self.model.move_to(&self.values, &values);
            (self.values, self.aims, self.vain_screenings) = (values, aims, 0);
        } else {
            // It may yet be gone to.
            self.tried.pop();
        }
    }

    /// Among many numbers, some pass for levers by chance. One whose change alters none of a few matches is left alone
    /// from now on. Tells whether there was any.
    fn drop_idle_numbers(&mut self, step: &[f64]) -> bool {
        const MATCHES: u64 = 72;
        let course = |values: &[f64]| {
            let batch = Batch {
                matches: MATCHES,
                max_actions: self.max_actions(),
                ..self.study.batch_with(&self.axes, values).ok()?
            };
            let results = batch.run(self.progress).ok()?;
            Some((results.actions, self.aims.iter().map(|aim| results.sums_of(aim.figure).total()).collect::<Vec<_>>()))
        };
        let is_new =
            |index: &usize| step[*index] != self.values[*index] && self.values[*index] == self.axes[*index].now;
        let new: Vec<_> = (0..step.len()).filter(is_new).collect();
        let Some(with_all) = (self.axes.len() > FEW && !new.is_empty()).then(|| course(step)).flatten() else {
            return false;
        };
        let is_idle = |index: &usize| {
            course(&[&step[..*index], &[self.values[*index]], &step[index + 1..]].concat()).as_ref() == Some(&with_all)
        };
        let idle: Vec<_> = new.into_iter().filter(is_idle).collect();
        for index in &idle {
            (self.axes[*index].low, self.axes[*index].high) = (self.values[*index], self.values[*index]);
        }
        !idle.is_empty()
    }

    /// Tries without each change that the model thinks little of.
    fn take_back_idle_changes(&mut self) {
        const SLACK: f64 = 0.5;
        for index in 0..self.axes.len() {
            let mut values = self.values.clone();
            values[index] = self.axes[index].snap(self.axes[index].now);
            let foreseen = |to: &[f64]| self.model.foresee(&self.aims, &self.axes, &self.values, to);
            if self.has_tries_left()
                && !self.tried.contains(&values)
                && foreseen(&values) < foreseen(&self.values) + SLACK
            {
                self.attempt(values, true);
            }
        }
    }

    /// Finds out more of what the numbers do. Tells whether there was anything left to find out.
    fn explore(&mut self) -> Result<bool, Diagnostics> {
        if self.axes.len() <= FEW { Ok(self.probe()) } else { self.screen() }
    }

    /// Tries for each number the nearest value that has not been tried: a step either way, then ever further.
    fn probe(&mut self) -> bool {
        let (tries, from) = (self.tries, self.values.clone());
        for (index, start) in from.into_iter().enumerate() {
            let axis = &self.axes[index];
            let steps = [1.0, -1.0, 2.0, -2.0].map(|steps| start + steps * axis.step);
            let eighths = [8.0, 0.0, 4.0, 6.0, 2.0].map(|eighths| axis.low + (axis.high - axis.low) * eighths / 8.0);
            let with = |value: f64| [&self.values[..index], &[value], &self.values[index + 1..]].concat();
            let mut values = steps.into_iter().chain(eighths).map(|value| axis.snap(value));
            let fresh = values.find(|value| !self.model.knows(index, *value) && !self.tried.contains(&with(*value)));
            if let Some(values) = fresh.map(with).filter(|_| self.has_tries_left()) {
                // Only once all have been looked at is it known which is best to change, if there are tries left for that.
                let is_last_chance = self.axes.len() == 1 || self.budget.tries <= tries + self.axes.len();
                self.attempt(values, is_last_chance);
            }
        }
        self.tries > tries
    }

    /// Varies all numbers together round their values of now. Where that has led nowhere, it reaches further.
    fn screen(&mut self) -> Result<bool, Diagnostics> {
        const PAIRS: u64 = 480;
        const MOST_VAIN: u32 = 3;
        const LEAST_SCORE: f64 = 3.2;
        let tries_left = self.budget.tries.saturating_sub(self.tries) as u64;
        let tries = if self.budget.matches.is_some() { (tries_left / 3).max(2) } else { 4 };
        if self.vain_screenings == MOST_VAIN || tries > tries_left {
            return Ok(false);
        }
        let focus = self.focus();
        let matches = match self.budget.matches {
            Some(size) => tries * size,
            None => tries * self.size.max(4 * SMALLEST_TRY) / if focus.is_empty() { 1 } else { 3 },
        };
        let (mut axes, pairs) = (self.screened_axes(), PAIRS.min(matches.div_ceil(2)));
        for (axis, value) in
            axes.iter_mut().zip(&self.values).filter(|(axis, _)| !focus.is_empty() && !is_among(&axis.path, &focus))
        {
            (axis.low, axis.high) = (*value, *value);
        }
        self.study.keep_what_works(&mut axes, &self.values, self.progress);
        (self.tries, self.screenings, self.vain_screenings) =
            (self.tries + tries as usize, self.screenings + 1, self.vain_screenings + 1);
        let screening = Screening {
            axes,
            centre: self.values.clone(),
            figures: self.aims.iter().map(|aim| aim.figure).collect(),
            pairs,
            matches_each: (matches / (2 * pairs)).max(1),
            seed: Dice::derive(self.seed(), STAGES - u64::from(self.screenings)),
            max_actions: self.study.batch.max_actions.min(10 * self.mean_moves + 1_000),
        };
        let contrast = |pairs: &mut dyn Iterator<Item = u64>| {
            Ok(pairs
                .filter_map(|pair| Some((pair, screening.play(self.study, pair, self.progress)?)))
                .collect::<Vec<_>>())
        };
        let shares = Batch { matches: pairs, ..self.study.batch.clone() }.share_out(self.progress, contrast)?;
        let contrasts: std::collections::BTreeMap<_, _> = shares.into_iter().flatten().collect();
        let table = screening.table(contrasts.iter().map(|(pair, contrast)| (*pair, contrast)));
        let by_figure: Vec<_> = self.aims.iter().map(|aim| table.effects(aim.figure)).collect();
        let slope = |aim: &Aim| {
            if aim.figure.is_rate() {
                1.0 / (table.mean(aim.figure) * (1.0 - table.mean(aim.figure))).max(0.01).sqrt()
            } else {
                1.0
            }
        };
        let slopes: Vec<_> = self.aims.iter().map(slope).collect();
        for (index, axis) in screening.axes.iter().enumerate() {
            let stands_out = by_figure.iter().any(|effects| effects[index].score.abs() > LEAST_SCORE);
            for value in [axis.low, axis.high].into_iter().filter(|value| *value != self.values[index]) {
                let share = (value - self.values[index]) / (axis.high - axis.low);
                let belief = |(effects, slope): (&Vec<crate::screening::Effect>, &f64)| Belief {
                    mean: effects[index].change * share * slope,
                    variance: (effects[index].error * share * slope).powi(2),
                };
                if stands_out || self.model.knows(index, value) {
                    self.model.learn_directly(
                        index,
                        value,
                        &by_figure.iter().zip(&slopes).map(belief).collect::<Vec<_>>(),
                    );
                }
            }
        }
        self.tried.clear();
        if self.screenings > 1 && self.has_tries_left() {
            self.begin_stage(self.size)?;
        }
        Ok(true)
    }

    /// After a step has been kept: the rows of the choices that still miss their targets. With none, all are screened.
    fn focus(&self) -> Vec<tafl_content::Name> {
        let is_early = self.screenings > 0 && self.vain_screenings == 0;
        let missing = self.aims.iter().filter(|aim| is_early && aim.miss() > self.worst_miss() / 2.0);
        missing.flat_map(|aim| suspects(&self.study.batch.game, aim.figure)).collect()
    }

    /// Each number a step either way. One whose step is far too strong for what is left to do stays where it is, so
    /// that the others are seen in the game as it now is.
    fn screened_axes(&self) -> Vec<Axis> {
        let reach = if self.vain_screenings < 2 { 1.0 } else { 3.0 };
        let standing = self.model.foresee(&self.aims, &self.axes, &self.values, &self.values);
        let ranged = |(index, axis): (usize, &Axis)| {
            let now = self.values[index];
            let is_too_strong = |value: f64| {
                let changed = [&self.values[..index], &[value], &self.values[index + 1..]].concat();
                self.model.candidates(index, axis).len() > 1
                    && self.model.foresee(&self.aims, &self.axes, &self.values, &changed) > 2.0 * standing + 4.0
            };
            let [low, high] = [-1.0, 1.0]
                .map(|sign| axis.snap(now + sign * reach * axis.step))
                .map(|value| if is_too_strong(value) { now } else { value });
            Axis { low, high, ..axis.clone() }
        };
        self.axes.iter().enumerate().map(ranged).collect()
    }

    /// Plays fresh seeds, twice as many each time, until every verdict is known or the budget ends. While the search can
    /// still go on, it gives up sooner.
    fn verdict(&mut self, can_go_on: bool) -> Result<(Vec<Aim>, u64), Diagnostics> {
        let mut batch = self.study.batch_with(&self.axes, &self.values)?;
        let (mut all, first_seed) = (Results::default(), Dice::derive(self.seed(), VERDICTS));
        let (is_interrupted, undisturbed) = (self.progress.is_stopped(), Progress::default());
        loop {
            batch.matches =
                all.matches.max(self.size).min(self.budget.verdict_matches.saturating_sub(all.matches)).max(1);
            batch.setup.seed = Dice::derive(first_seed, all.matches);
            all.absorb(play(&batch, if is_interrupted { &undisturbed } else { self.progress })?);
            let aims = aims_in(self.goals, &all)?;
            let is_hopeless =
                can_go_on && aims.iter().any(|aim| aim.miss() > 0.8 && aim.error() < 0.25 * aim.tolerance);
            let is_known = aims.iter().all(|aim| aim.verdict != Verdict::Inconclusive);
            if is_known || is_hopeless || all.matches >= self.budget.verdict_matches || self.progress.is_stopped() {
                return Ok((aims, all.matches));
            }
        }
    }
}

/// A script that fails spoils the whole batch.
fn play(batch: &Batch, progress: &Progress) -> Result<Results, Diagnostics> {
    let results = batch.run(progress)?;
    results.failures.first().map_or(Ok(()), |failure| Err(failure.told(batch)))?;
    Ok(results)
}

fn aims_in(goals: &[Goal], results: &Results) -> Result<Vec<Aim>, Diagnostics> {
    let aims: Result<Vec<_>, _> =
        goals.iter().enumerate().map(|(position, goal)| goal.aims(position, results)).collect();
    Ok(aims.map_err(|why| Diagnostic::error("bad-value", why))?.concat())
}
