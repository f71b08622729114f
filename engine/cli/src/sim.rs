//! `sim` and `perft`.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};
use tafl_content::spreadsheet;
use tafl_lab::{Batch, Comparison, Estimate, Figure, Progress, Results, Shard};
use tafl_play::{Game, REPLAY_EXTENSION, Sources, Vm, Workspace};

use crate::arguments::MatchArguments;
use crate::batch::watched;
use crate::batch_arguments::Sim;
use crate::failure::{Outcome, emit, note, say, warn};
use crate::parts::{self, Work};

#[derive(Clone, Copy)]
pub enum Form {
    Words,
    Json,
    Csv,
}

impl Form {
    pub fn of(is_json: bool, is_csv: bool) -> Self {
        match (is_json, is_csv) {
            (true, _) => Self::Json,
            (_, true) => Self::Csv,
            _ => Self::Words,
        }
    }
}

pub fn run(workspace: &Workspace, options: &Sim) -> Outcome {
    let batch =
        Batch { shard: options.sharding.shard.unwrap_or(Shard::WHOLE), ..options.matches.study(workspace)?.batch };
    let baseline = (!options.against.is_empty()).then(|| {
        let extra = options.against.iter().filter(|path| *path != Path::new("none")).cloned().collect();
        let other = Workspace::open(Sources { extra, ..workspace.sources().clone() });
        crate::stop_on_errors(other.mods().problems.clone())?;
        Outcome::Ok(Game::load(other.mods(), batch.game.edition())?)
    });
    let baseline = baseline.transpose()?;
    let passes = 1 + u64::from(baseline.is_some()) + u64::from(options.record.is_some());
    let (played, is_whole) =
        watched(batch.shard.share_of(batch.matches).saturating_mul(passes), |progress| -> Outcome<_> {
            let played = match &baseline {
                Some(baseline) => batch.compare(baseline, progress)?,
                None => Comparison::of_one(batch.run(progress)?),
            };
            options.record.as_deref().map(|folder| record(&batch, folder, progress)).transpose()?;
            Ok((played, !progress.is_stopped()))
        })?;
    let Some(shard) = options.sharding.shard else {
        return present(
            workspace,
            batch,
            baseline,
            &played,
            Form::of(options.json, options.csv),
            options.record.as_deref(),
        );
    };
    played.after.warnings.iter().for_each(warn);
    let games: Vec<_> = [&batch.game].into_iter().chain(&baseline).collect();
    parts::print(Work::Sim, shard, &options.matches, &games, &played, is_whole)
}

/// `recorded` is the folder that has every match's replay already.
pub fn present(
    workspace: &Workspace,
    batch: Batch,
    baseline: Option<Game>,
    played: &Comparison,
    form: Form,
    recorded: Option<&Path>,
) -> Outcome {
    let (results, comparison) = (&played.after, baseline.is_some().then_some(played));
    match form {
        Form::Json => say(to_json(results, comparison))?,
        Form::Csv => emit(&to_csv(results, comparison))?,
        Form::Words => say(describe(&batch, results, comparison))?,
    }
    results.warnings.iter().for_each(warn);
    if results.is_cut_short {
        note(format_args!(
            "warning: a report holds {} figures, so some of the metrics are left out",
            tafl_lab::MAX_FIGURES
        ));
    }
    let untaken: Vec<_> = results.untaken(&batch.game).iter().map(|action| format!("`{action}`")).collect();
    if !untaken.is_empty() && results.finished > 0 {
        note(format_args!("warning: no bot ever took {}", untaken.join(", ")));
    }
    let endless = results.matches - results.finished - results.failed;
    if endless > 0 {
        note(format_args!("warning: {endless} of {} did not end, and were cut off", results.matches));
    }
    keep_failures(workspace, &batch, results, recorded)?;
    baseline.map_or(Ok(()), |game| keep_failures(workspace, &Batch { game, ..batch }, &played.before, None))
}

fn replay_name(batch: &Batch, index: u64) -> String {
    format!("{}-{}-{:04}.{REPLAY_EXTENSION}", batch.game.id(), batch.setup.seed, index + 1)
}

fn record(batch: &Batch, folder: &Path, progress: &Progress) -> Outcome {
    batch.share_out(progress, |indices| {
        for index in indices {
            batch.record(index).write(&folder.join(replay_name(batch, index)))?;
            progress.played.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        }
        Ok(())
    })?;
    Ok(())
}

/// Writes the replays of the first failed matches, unless all are recorded anyway, and fails with the first error.
fn keep_failures(workspace: &Workspace, batch: &Batch, results: &Results, recorded: Option<&Path>) -> Outcome {
    let Some(first) = results.failures.first() else { return Ok(()) };
    let folder = recorded.map_or_else(|| workspace.sources().replays(), Path::to_owned);
    let path = |index| folder.join(replay_name(batch, index));
    let written = results
        .failures
        .iter()
        .filter(|_| recorded.is_none())
        .try_for_each(|failure| batch.record(failure.index).write(&path(failure.index)));
    let kept = written.map_or_else(
        |problem| problem.summary(),
        |()| format!("to see it again: tafl replay {}", path(first.index).display()),
    );
    Err(first
        .told(batch)
        .note(format!("{} of {} matches failed; this is match {}", results.failed, results.matches, first.index + 1))
        .note(kept)
        .into())
}

pub fn line(figure: Figure, estimate: Estimate) -> String {
    let is_known = figure.is_rate() || estimate.samples > 1;
    let interval = if is_known {
        format!("{} to {}", figure.words(estimate.low), figure.words(estimate.high))
    } else {
        String::new()
    };
    format!("  {:<32}{:>9}   {interval:<20}", figure.to_string(), figure.words(estimate.mean))
}

fn describe(batch: &Batch, results: &Results, comparison: Option<&Comparison>) -> String {
    let failed = if results.failed > 0 { format!(", {} failed", results.failed) } else { String::new() };
    let bots: Vec<_> = batch.bots.iter().map(|bot| bot.name().as_str()).collect();
    let mut lines = vec![
        format!(
            "{}: {} match{}, {} finished{failed}, {} actions",
            batch.game.row.name(),
            results.matches,
            if results.matches == 1 { "" } else { "es" },
            results.finished,
            results.actions
        ),
        format!("bots: {}{}", bots.join(", "), if batch.rotates { ", rotated" } else { "" }),
    ];
    let mut group = String::new();
    let mut add = |figure: Figure, line: String| {
        let title = match figure {
            Figure::Wins(_) | Figure::Draws => "Wins by seat".into(),
            Figure::WinsWith(option, _) => format!("Wins by {option}"),
            Figure::Actions | Figure::Rounds => "Length of a match".into(),
            Figure::Metric(_) => "Recorded in a match".into(),
            Figure::MetricAt(name, _) => format!("The curve of {name}"),
        };
        if title != group {
            let legend = if comparison.is_some() {
                "against → now, and the change with its 95% interval"
            } else {
                "with 95% intervals"
            };
            lines.push(format!("\n{title}{}", if group.is_empty() { format!(" ({legend})") } else { String::new() }));
            group = title;
        }
        lines.push(line.trim_end().into());
    };
    match comparison {
        None => results.figures().into_iter().for_each(|(figure, estimate)| {
            let tally = if figure.is_rate() {
                format!("{} of {}", (estimate.mean * estimate.samples as f64).round(), estimate.samples)
            } else {
                String::new()
            };
            add(figure, line(figure, estimate) + &tally);
        }),
        Some(comparison) => comparison.differences().into_iter().for_each(|difference| {
            let (figure, change) = (difference.figure, difference.change);
            let [before, after, mean, reach] =
                [difference.before.mean, difference.after.mean, change.mean, change.high - change.mean]
                    .map(|value| figure.words(value));
            let verdict = if difference.exceeds_noise() { "exceeds the noise" } else { "" };
            add(figure, format!("  {:<32}{before:>9} → {after:<9}{mean:>9} ± {reach:<8}{verdict}", figure.to_string()));
        }),
    }
    lines.push(format!("\ndigest {:016x}", results.digest));
    lines.join("\n")
}

fn to_json(results: &Results, comparison: Option<&Comparison>) -> Value {
    let figures: serde_json::Map<_, _> =
        results.figures().iter().map(|(figure, estimate)| (figure.to_string(), json!(estimate))).collect();
    let mut object = json!({
        "matches": results.matches,
        "finished": results.finished,
        "failed": results.failed,
        "actions": results.actions,
        "wins": results.wins,
        "draws": results.draws,
        "figures": figures,
        "digest": format!("{:016x}", results.digest),
    });
    if let Some(comparison) = comparison {
        let entry = |each: &tafl_lab::Difference| {
            (each.figure.to_string(), json!({ "change": each.change, "exceeds_noise": each.exceeds_noise() }))
        };
        object["against"] = to_json(&comparison.before, None);
        object["differences"] = Value::Object(comparison.differences().iter().map(entry).collect());
    }
    object
}

fn to_csv(results: &Results, comparison: Option<&Comparison>) -> Vec<u8> {
    let differences = comparison.into_iter().flat_map(Comparison::differences);
    let differences: BTreeMap<_, _> = differences.map(|difference| (difference.figure, difference)).collect();
    let numbers =
        |estimate: Estimate| [estimate.mean, estimate.low, estimate.high].map(|number| format!("{number:.6}"));
    let header =
        ["figure", "mean", "low", "high", "samples", "against", "change", "change_low", "change_high", "exceeds_noise"];
    let header = &header[..if comparison.is_some() { header.len() } else { 5 }];
    let rows = results.figures().into_iter().map(|(figure, estimate)| {
        let mut row = [&[figure.to_string()][..], &numbers(estimate), &[estimate.samples.to_string()]].concat();
        if let Some(found) = differences.get(&figure) {
            row.extend(
                [&numbers(found.before)[..1], &numbers(found.change), &[found.exceeds_noise().to_string()]].concat(),
            );
        }
        row.resize(header.len(), String::new());
        row
    });
    spreadsheet::write_block([header.iter().map(|name| name.to_string()).collect()].into_iter().chain(rows), b',')
}

pub fn perft(workspace: &Workspace, seating: &MatchArguments, depth: u32) -> Outcome {
    let game = Game::load(workspace.mods(), seating.edition())?;
    let vm = Vm::load(game.content.clone())?;
    vm.set_world(seating.setup(&game)?.world(&game)?);
    vm.start()?;
    vm.with_world(tafl_world::World::forget);
    say(tafl_lab::perft(&vm, depth)?)
}
