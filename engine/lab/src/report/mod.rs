//! What is wrong with a game's balance, and why.
//!
//! A `Plan` lists the trials, and depends on no result of theirs. So they can be played in any order and on any machine,
//! and a `Report` is a function of the plan and of the `Evidence` that they leave.

mod course;
mod dead;
mod evidence;
mod exhibit;
mod fairness;
mod finding;
mod levers;
mod metrics;
mod page;
mod plan;
mod sections;
mod skill;
mod trials;

use serde::Serialize;
use tafl_content::Name;

pub(crate) use self::dead::own_rows;
pub use self::evidence::Evidence;
pub use self::exhibit::Exhibit;
pub use self::finding::{Finding, Severity};
pub use self::levers::Lever;
pub use self::plan::{LOOKS, Plan};
pub use self::sections::{Bar, Block, Scale, Section};
use crate::sweep::Study;
use crate::{Estimate, statistics};

/// The chance that a report on a fair game, with all its interim looks, says that something is wrong or that an idle
/// number matters.
const FALSE_ALARMS: f64 = 0.02;

/// Each takes the room of the game's rules in the page.
const MOST_REPLAYS: usize = 24;

#[derive(Serialize)]
pub struct Report {
    pub game: Name,
    pub name: String,
    pub rule_set: Name,
    pub players: usize,
    pub bots: Vec<Name>,
    pub seed: u64,
    /// Those under the game's own numbers and bots. The other trials play about six times as many.
    pub matches: u64,
    /// All of its trials have been played.
    pub is_final: bool,
    /// The worst first.
    pub findings: Vec<Finding>,
    pub fairness: fairness::Fairness,
    pub course: course::Course,
    pub skill: Vec<skill::Rung>,
    pub unused: Vec<Name>,
    pub action_use: Vec<dead::ActionUse>,
    /// The strongest first.
    pub levers: Vec<Lever>,
    pub screening: levers::Reach,
    pub metrics: Vec<metrics::Split>,
    #[serde(skip)]
    dead_rows: Vec<dead::DeadRow>,
}

/// Something measured, by its key and by its name.
#[derive(Clone, Serialize)]
pub struct Measured {
    pub id: String,
    pub name: String,
    #[serde(flatten)]
    pub estimate: Estimate,
}

/// What each part of a report is made from.
struct Case<'a> {
    study: &'a Study,
    plan: &'a Plan,
    evidence: &'a Evidence,
    /// This look's part of `FALSE_ALARMS`.
    risk: f64,
}

impl Case<'_> {
    /// The standard errors by which one of `tests` must stand out, if together they may use this share of the risk.
    fn threshold(&self, share: f64, tests: usize) -> f64 {
        statistics::threshold(self.risk * share / tests.max(1) as f64)
    }

    fn game(&self) -> &tafl_play::Game {
        &self.study.batch.game
    }
}

/// The parts' shares of the risk, which add up to 1.
mod risk {
    pub const SEATS: f64 = 0.2;
    pub const CHOICES: f64 = 0.2;
    pub const MATCHUPS: f64 = 0.05;
    pub const SOLO: f64 = 0.025;
    pub const SETUP: f64 = 0.05;
    pub const EARLY: f64 = 0.025;
    pub const SKILL: f64 = 0.05;
    pub const LEVERS_OF_RESULTS: f64 = 0.2;
    pub const LEVERS_OF_CHOICES: f64 = 0.15;
    pub const LEVERS_OF_METRICS: f64 = 0.05;
}

impl Report {
    /// From the trials of all looks up to this one, counted from 0.
    pub fn new(study: &Study, plan: &Plan, evidence: &Evidence, look: usize) -> Self {
        const INTERIM_SHARE: f64 = 0.1;
        let is_final = look + 1 == LOOKS;
        let share = if is_final { 1.0 - INTERIM_SHARE * (LOOKS - 1) as f64 } else { INTERIM_SHARE };
        let (case, mut findings) = (Case { study, plan, evidence, risk: FALSE_ALARMS * share }, Vec::new());
        finding::of_broken_matches(&case, &mut findings);
        let (levers, screening) = levers::find(&case);
        let fairness = fairness::judge(&case, &mut findings);
        let (course, skill) = (course::judge(&case, &mut findings), skill::judge(&case, &mut findings));
        let (dead_rows, actions) = dead::judge(&case, &mut findings);
        levers::tell(&case, &levers, &screening, &mut findings);
        findings.sort_by(|a, b| a.severity.cmp(&b.severity).then(b.weight.total_cmp(&a.weight)));
        let (batch, game) = (&study.batch, case.game());
        for (number, finding) in (1..).zip(&mut findings) {
            finding.exhibit.take_if(|_| number > MOST_REPLAYS);
            let name = format!("{}-finding-{number}.{}", game.id(), tafl_play::REPLAY_EXTENSION);
            finding.replay = finding.exhibit.as_ref().map(|_| name);
        }
        Self {
            game: game.id(),
            name: match game.content.scope.chosen_rule_set() {
                Some(chosen) => format!("{} ({})", game.row.name(), chosen.name),
                None => game.row.name().into(),
            },
            rule_set: game.edition().rule_set,
            players: batch.bots.len(),
            bots: batch.bots.iter().map(|bot| bot.name()).collect(),
            seed: batch.setup.seed,
            matches: evidence.matches.len() as u64,
            is_final,
            findings,
            fairness,
            course,
            skill,
            unused: dead_rows.iter().map(|dead| dead.path).collect(),
            action_use: actions,
            levers,
            screening,
            metrics: metrics::split(&case),
            dead_rows,
        }
    }

    pub fn worst_flaw(&self) -> Option<&Finding> {
        self.findings.first().filter(|finding| finding.severity == Severity::Flaw)
    }

    /// Each finding's, in their order.
    pub fn replays(&self, study: &Study, plan: &Plan) -> Vec<Option<Vec<u8>>> {
        self.findings.iter().map(|finding| Some(finding.exhibit?.replay(study, plan).to_bytes())).collect()
    }

    /// What it rests on, in a line.
    pub fn basis(&self) -> String {
        let mut bots: Vec<_> = self.bots.iter().map(|bot| bot.as_str()).collect();
        bots.dedup();
        let players = if self.players == 1 { "1 player".into() } else { format!("{} players", self.players) };
        let state = if self.is_final { "" } else { " so far" };
        format!(
            "{} matches{state} for {players}, played by {}, from seed {}",
            self.matches,
            bots.join(" and "),
            self.seed
        )
    }
}

fn percent(share: f64) -> String {
    let points = 100.0 * share;
    let is_near_an_end = (0.05..0.95).contains(&points) || (99.05..99.95).contains(&points);
    format!("{points:.0$}%", usize::from(is_near_an_end))
}

/// Such as `51% (48% to 54%)`.
fn percent_within(estimate: Estimate) -> String {
    let [mean, low, high] = [estimate.mean, estimate.low, estimate.high].map(|share| percent(share.clamp(0.0, 1.0)));
    format!("{mean} ({low} to {high})")
}

/// Such as `A, B and 3 more`.
fn listed(names: &[String], most: usize) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        _ if names.len() > most => format!("{} and {} more", names[..most].join(", "), names.len() - most),
        [first @ .., last] => format!("{} and {last}", first.join(", ")),
    }
}
