//! `sweep` and `tune`.

use anyhow::Context;
use tafl_lab::{Axis, Goal, Study};
use tafl_play::Workspace;

use crate::arguments::{Sweep, Tune};
use crate::batch::watched;
use crate::failure::{Outcome, Usage, emit, note, say};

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
    let study = options.matches.study(workspace)?;
    let axes = axes(&study, &options.vary, Axis::parse)?;
    let matches = Study::size(&axes).map_err(Usage)?.saturating_mul(study.batch.matches);
    let sweep = watched(matches, |progress| study.sweep(axes, progress))?;
    emit(&sweep.to_csv())?;
    let picture = sweep.to_svg(&options.plot).map_err(Usage)?;
    tafl_content::replace_file(&options.svg, picture.as_bytes())
        .with_context(|| format!("cannot write {}", options.svg.display()))?;
    note(format_args!("wrote {}", options.svg.display()));
    Ok(())
}

pub fn tune(workspace: &mut Workspace, options: &Tune) -> Outcome {
    let study = options.matches.study(workspace)?;
    let axes = axes(&study, &options.vary, Axis::parse_for_search)?;
    let goals: Vec<_> =
        options.target.iter().map(|target| Goal::parse(target)).collect::<Result<_, _>>().map_err(Usage)?;
    let matches = study.batch.matches.saturating_mul(options.tries as u64);
    let tuned = watched(matches, |progress| study.tune(&axes, &goals, options.tries, progress))?;
    say(format_args!("After {} tries of {} matches", tuned.tried, study.batch.matches))?;
    for (axis, value) in axes.iter().zip(&tuned.values) {
        say(format_args!("  {:<48} {} → {value}", axis.path, axis.now))?;
    }
    say("\nOn fresh seeds, with 95% intervals")?;
    for (figure, estimate, aim) in &tuned.confirmed {
        let verdict = if estimate.covers(*aim) { "met" } else { "MISSED" };
        say(format_args!("{}  target {}: {verdict}", crate::sim::line(*figure, *estimate), figure.words(*aim)))?;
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
