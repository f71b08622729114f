//! `tafl report`.

use std::path::PathBuf;

use anyhow::Context;
use tafl_content::{Edition, STANDARD_RULES};
use tafl_lab::report::{Evidence, LOOKS, Plan, Report, Severity};
use tafl_lab::{Progress, Shard, Study};
use tafl_play::Workspace;

use crate::batch::watched;
use crate::batch_arguments;
use crate::failure::{Outcome, Reported, Usage, note, say};
use crate::parts::{self, Work};

pub fn run(workspace: &Workspace, options: &batch_arguments::Report) -> Outcome {
    let (mut study, shard) = (options.matches.study(workspace)?, options.sharding.shard);
    if options.matches.matches.is_some_and(|matches| !(1..=Plan::MOST_MATCHES).contains(&matches)) {
        return Err(Usage(format!("a report plays from 1 to {} matches", Plan::MOST_MATCHES)).into());
    }
    study.batch.shard = shard.unwrap_or(Shard::WHOLE);
    let output = Output::new(&study, options.json, options.out.clone(), options.record.clone());
    let (plan, mut evidence, mut latest) =
        (Plan::new(&study, options.matches.matches, &Progress::default())?, Evidence::default(), None);
    watched(study.batch.shard.share_of(plan.size()), |progress| -> Outcome {
        for look in 0..LOOKS {
            let more = plan.play(&study, look, progress)?;
            if progress.is_stopped() {
                break;
            }
            evidence.absorb(more);
            latest = Some(look);
            if shard.is_none() && look + 1 < LOOKS {
                output.keep_interim(&study, &plan, &evidence, look)?;
            }
        }
        Ok(())
    })?;
    match shard {
        Some(shard) => parts::print(
            Work::Report,
            shard,
            &options.matches,
            &[&study.batch.game],
            &(plan, evidence),
            latest == Some(LOOKS - 1),
        ),
        None => output.present(
            &study,
            &plan,
            &Report::new(&study, &plan, &evidence, latest.context("it was interrupted before it had any result")?),
        ),
    }
}

pub struct Output {
    is_json: bool,
    page: Option<PathBuf>,
    replays: Option<PathBuf>,
}

impl Output {
    pub fn new(study: &Study, is_json: bool, page: Option<PathBuf>, replays: Option<PathBuf>) -> Self {
        Self { is_json, page: page.or((!is_json).then(|| usual_page(study.batch.game.edition()))), replays }
    }

    /// So that the page can be read while the report goes on.
    fn keep_interim(&self, study: &Study, plan: &Plan, evidence: &Evidence, look: usize) -> Outcome {
        let Some(path) = &self.page else { return Ok(()) };
        let report = Report::new(study, plan, evidence, look);
        write_page(&report, &report.replays(study, plan), path)?;
        if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            note(format_args!(
                "\r\x1b[K{} so far, after {} matches. {}",
                path.display(),
                report.matches,
                report.worst_flaw().map_or("", |worst| &worst.sentence)
            ));
        }
        Ok(())
    }

    pub fn present(&self, study: &Study, plan: &Plan, report: &Report) -> Outcome {
        say(if self.is_json { serde_json::to_string(report)? } else { in_words(report) })?;
        let replays =
            if self.page.is_some() || self.replays.is_some() { report.replays(study, plan) } else { Vec::new() };
        if let Some(folder) = &self.replays {
            for (name, bytes) in report
                .findings
                .iter()
                .zip(&replays)
                .filter_map(|(finding, bytes)| finding.replay.as_ref().zip(bytes.as_ref()))
            {
                tafl_content::replace_file(&folder.join(name), bytes)
                    .with_context(|| format!("cannot write into {}", folder.display()))?;
            }
        }
        if let Some(path) = &self.page {
            write_page(report, &replays, path)?;
            note(format_args!("wrote {}", path.display()));
        }
        if report.findings.iter().any(|finding| finding.kind == "error") { Err(Reported.into()) } else { Ok(()) }
    }
}

fn usual_page(Edition { game, rule_set }: Edition) -> PathBuf {
    if rule_set == STANDARD_RULES { format!("{game}-report.html") } else { format!("{game}-{rule_set}-report.html") }
        .into()
}

fn write_page(report: &Report, replays: &[Option<Vec<u8>>], path: &std::path::Path) -> Outcome {
    tafl_content::replace_file(path, report.page(replays).as_bytes())
        .with_context(|| format!("cannot write {}", path.display()))
}

fn in_words(report: &Report) -> String {
    let mut lines = vec![format!("{}: {}", report.name, report.basis())];
    if report.worst_flaw().is_none() {
        lines.push("\nNo flaw stands out from the noise.".into());
    }
    for finding in &report.findings {
        lines.push(format!(
            "\n{}: {}",
            if finding.severity == Severity::Flaw { "flaw" } else { "note" },
            finding.sentence
        ));
        lines.extend(finding.evidence.iter().map(|evidence| format!("  {evidence}")));
    }
    lines.join("\n")
}
