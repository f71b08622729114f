//! `tafl merge`.

use anyhow::{Context, ensure};
use tafl_lab::report::{Evidence, Plan};
use tafl_lab::{Comparison, Sweep};
use tafl_play::{Game, Workspace};

use crate::batch_arguments::Merge;
use crate::failure::{Outcome, Usage};
use crate::parts::{Parts, Work};
use crate::{balance, report, sim};

pub fn run(workspace: &Workspace, options: &Merge) -> Outcome {
    let parts = Parts::read(&options.parts)?;
    let study = parts.first.matches.study_of(parts.mods(0)?.context("a part has no rules")?)?;
    let refuse = |flag: &str, is_given: bool, work: &str| {
        if is_given {
            Err(Usage(format!("these parts are of a {work}, which has no use for `{flag}`")))
        } else {
            Ok(())
        }
    };
    match &parts.first.work {
        Work::Sim => {
            refuse("--out", options.out.is_some(), "sim").and(refuse("--record", options.record.is_some(), "sim"))?;
            let baseline = parts.mods(1)?.map(|mods| Game::load(&mods, study.batch.game.edition())).transpose()?;
            let results = parts.merged(|all: &mut Comparison, more| {
                all.absorb(more);
                Ok(())
            })?;
            sim::present(workspace, study.batch, baseline, &results, sim::Form::of(options.json, options.csv), None)
        }
        Work::Sweep { plot, .. } => {
            refuse("--json", options.json, "sweep").and(refuse("--record", options.record.is_some(), "sweep"))?;
            let sweep = parts.merged(|all: &mut Sweep, more| {
                all.absorb(more);
                Ok(())
            })?;
            balance::present_sweep(&study, &sweep, plot, options.out.as_deref().unwrap_or("sweep.svg".as_ref()))
        }
        Work::Report => {
            refuse("--csv", options.csv, "report")?;
            let (plan, evidence) = parts.merged(|(plan, all): &mut (Plan, Evidence), (own_plan, more)| {
                ensure!(
                    *plan == own_plan,
                    "the shards have planned different trials; a script may keep state in a Lua variable"
                );
                all.absorb(more);
                Ok(())
            })?;
            let output = report::Output::new(&study, options.json, options.out.clone(), options.record.clone());
            output.present(
                &study,
                &plan,
                &tafl_lab::report::Report::new(&study, &plan, &evidence, tafl_lab::report::LOOKS - 1),
            )
        }
    }
}
