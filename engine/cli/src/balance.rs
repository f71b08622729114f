//! `sweep` and `tune`.

use std::path::Path;

use anyhow::Context;
use tafl_lab::{Aim, Axis, Budget, Goal, Shard, Study, Verdict};
use tafl_play::Workspace;

use crate::batch::watched;
use crate::batch_arguments::{Sweep, Tune};
use crate::failure::{Outcome, Usage, emit, note, say};
use crate::parts::{self, Work};

type Parser = fn(&tafl_content::Content, &str) -> Result<Vec<Axis>, String>;

fn axes(study: &Study, ranges: &[String], parse: Parser) -> Outcome<Vec<Axis>> {
    let axes: Result<Vec<_>, _> = ranges.iter().map(|range| parse(&study.batch.game.content, range)).collect();
    let axes = axes.map_err(Usage)?.concat();
    match axes.iter().enumerate().find(|(index, axis)| axes[..*index].iter().any(|other| other.path == axis.path)) {
        Some((_, twice)) => Err(Usage(format!("`--vary` names `{}` twice", twice.path)).into()),
        None => Ok(axes),
    }
}

pub fn sweep(workspace: &Workspace, options: &Sweep) -> Outcome {
    let mut study = options.matches.study(workspace)?;
    study.batch.shard = options.sharding.shard.unwrap_or(Shard::WHOLE);
    let axes = axes(&study, &options.vary, Axis::parse)?;
    let matches = Study::size(&axes).map_err(Usage)?.saturating_mul(study.batch.shard.share_of(study.batch.matches));
    let (sweep, is_whole) =
        watched(matches, |progress| study.sweep(axes, progress).map(|sweep| (sweep, !progress.is_stopped())))?;
    let Some(shard) = options.sharding.shard else { return present_sweep(&study, &sweep, &options.plot, &options.svg) };
    let work = Work::Sweep { vary: options.vary.clone(), plot: options.plot.clone() };
    parts::print(work, shard, &options.matches, &[&study.batch.game], &sweep, is_whole)
}

pub fn present_sweep(study: &Study, sweep: &tafl_lab::Sweep, plot: &str, svg: &Path) -> Outcome {
    study.failure_in(sweep).map_or(Ok(()), Err)?;
    emit(&sweep.to_csv())?;
    let picture = sweep.to_svg(plot).map_err(Usage)?;
    tafl_content::replace_file(svg, picture.as_bytes()).with_context(|| format!("cannot write {}", svg.display()))?;
    note(format_args!("wrote {}", svg.display()));
    Ok(())
}

pub fn tune(workspace: &mut Workspace, options: &Tune) -> Outcome {
    let study = options.matches.study(workspace)?;
    let axes = axes(&study, &options.vary, Axis::parse_for_search)?;
    let goals: Vec<_> =
        options.target.iter().map(|target| Goal::parse(target)).collect::<Result<_, _>>().map_err(Usage)?;
    let mut budget = Budget::new(options.tries, options.matches.matches);
    budget.verdict_matches = options.confirm.unwrap_or(budget.verdict_matches);
    let most = budget.matches.unwrap_or(Budget::LARGEST_TRY).saturating_mul(options.tries as u64);
    let tuned =
        watched(most.saturating_add(budget.verdict_matches), |progress| study.tune(&axes, &goals, budget, progress))?;
    say(format_args!(
        "After {} tries of {}{} matches",
        tuned.tries,
        if budget.matches.is_some() { "" } else { "up to " },
        tuned.matches
    ))?;
    for (axis, value) in &tuned.values {
        say(format_args!("  {:<48} {} → {value}", axis.path, axis.now))?;
    }
    say("\nOn fresh seeds, with 95% intervals")?;
    for Aim { figure, estimate, target, verdict, .. } in &tuned.aims {
        let verdict = match verdict {
            Verdict::Met => "met",
            Verdict::Missed => "MISSED",
            Verdict::Inconclusive => "inconclusive",
        };
        say(format_args!("{}  target {}: {verdict}", crate::sim::line(*figure, *estimate), figure.words(*target)))?;
    }
    let mut tolerances: Vec<_> = tuned.aims.iter().map(|aim| format!("±{}", aim.figure.words(aim.tolerance))).collect();
    tolerances.dedup();
    say(format_args!(
        "  That took {} matches. The tolerance is {}.",
        tuned.verdict_matches,
        tolerances.join(", then ")
    ))?;
    if !tuned.obstacles.is_empty() {
        say(format_args!("\nWhat stands in the way\n  {}", tuned.obstacles.join("\n  ")))?;
    }
    let into = options.into.clone().unwrap_or(format!("{}_tuned", study.batch.game.id()));
    let mut changes = options.matches.changes()?;
    let path_of = |change: &tafl_content::Change| {
        if let tafl_content::Change::Set { path, .. } = change { path.clone() } else { String::new() }
    };
    changes.retain(|tried| tuned.changes.iter().all(|found| path_of(found) != path_of(tried)));
    changes.extend(tuned.changes);
    crate::data::edit(workspace, study.batch.game.content.scope.focus, &changes, Some(&into))?;
    if !changes.is_empty() {
        note(format_args!("`{into}` now applies to every match; `tafl mods disable {into}` switches it off"));
    }
    Ok(())
}
