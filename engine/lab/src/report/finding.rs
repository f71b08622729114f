//! One thing that a report has to say.

use serde::Serialize;

use super::evidence::Ending;
use super::{Case, Exhibit, percent};
use crate::Figure;

#[derive(Clone, Serialize)]
pub struct Finding {
    pub severity: Severity,
    /// `error`, `endless`, `seat`, `choice`, `matchup`, `solo`, `setup`, `early`, `lead`, `skill`, `action`, `unused` or `lever`.
    pub kind: &'static str,
    pub sentence: String,
    pub evidence: Vec<String>,
    /// The name of the file that shows it.
    pub replay: Option<String>,
    #[serde(skip)]
    pub exhibit: Option<Exhibit>,
    /// The result that it is about.
    #[serde(skip)]
    pub(super) figure: Option<Figure>,
    /// About the share of matches that it spoils.
    #[serde(skip)]
    pub(super) weight: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Flaw,
    Note,
}

impl Finding {
    pub(super) fn new(severity: Severity, kind: &'static str, weight: f64, sentence: String) -> Self {
        Self { severity, kind, sentence, evidence: Vec::new(), replay: None, exhibit: None, figure: None, weight }
    }

    pub(super) fn because(mut self, evidence: impl Into<String>) -> Self {
        self.evidence.push(evidence.into());
        self
    }

    pub(super) fn shown_by(self, exhibit: Option<Exhibit>) -> Self {
        Self { exhibit, ..self }
    }

    pub(super) fn about(self, figure: Figure) -> Self {
        Self { figure: Some(figure), ..self }
    }
}

pub(super) fn of_broken_matches(case: &Case, findings: &mut Vec<Finding>) {
    let all = &case.evidence.matches;
    let ending_so =
        |ending| all.iter().filter(|(_, played)| played.ending == ending).map(|(index, _)| *index).collect::<Vec<_>>();
    let (failed, endless) = (ending_so(Ending::Failed), ending_so(Ending::CutOff));
    if let Some(first) = failed.first() {
        let sentence = format!(
            "A script fails in {} of {} matches, which the rest of this report leaves out.",
            failed.len(),
            all.len()
        );
        let finding = Finding::new(Severity::Flaw, "error", 3.0, sentence).because(error_in(&case.study.batch, *first));
        findings.push(finding.shown_by(Some(Exhibit::Match(*first))));
    }
    let failed_challenge = case.evidence.challenges.iter().find(|(_, own)| own.ending == Ending::Failed);
    if let Some((&(position, index), _)) = failed_challenge.filter(|_| failed.is_empty()) {
        let sentence =
            format!("A script fails when the bot `{}` takes a seat.", case.plan.challengers[position].bot().name());
        let error = error_in(&case.plan.challenge(&case.study.batch, position, index).0, index);
        let finding = Finding::new(Severity::Flaw, "error", 2.0, sentence).because(error);
        findings.push(finding.shown_by(Some(Exhibit::Challenge(position, index))));
    }
    if let Some(first) = endless.first() {
        let share = endless.len() as f64 / all.len() as f64;
        let finding = Finding::new(
            Severity::Flaw,
            "endless",
            1.0 + share,
            format!("{} of the matches do not end.", percent(share)),
        );
        let evidence =
            format!("{} of {} were cut off after {} moves.", endless.len(), all.len(), case.study.batch.max_actions);
        findings.push(finding.because(evidence).shown_by(Some(Exhibit::Match(*first))));
    }
}

fn error_in(batch: &crate::Batch, index: u64) -> String {
    let words = batch.error_of(index).map(|error| match &error.place {
        Some(place) => format!("{}:{}: {}", place.file.path, place.line(), error.summary()),
        None => error.summary(),
    });
    words.unwrap_or_default()
}
