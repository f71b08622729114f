//! Which of the game's numbers move each result.

use serde::Serialize;

use super::{Case, Exhibit, Finding, Severity, risk};
use crate::labels::{figure_label, number_label};
use crate::numbers::{is_among, suspects};
use crate::{Estimate, Figure};

#[derive(Clone, Serialize)]
pub struct Lever {
    pub path: String,
    pub name: String,
    pub now: f64,
    /// The two values that were played.
    pub low: f64,
    pub high: f64,
    /// The strongest first.
    pub effects: Vec<Pull>,
    #[serde(skip)]
    axis: usize,
}

/// What going from a lever's low value to its high one does to a figure.
#[derive(Clone, Serialize)]
pub struct Pull {
    #[serde(serialize_with = "as_text")]
    pub figure: Figure,
    pub name: String,
    pub change: Estimate,
    /// Wins and draws come first, then the length, then metrics. Within each, by share of the whole.
    #[serde(skip)]
    strength: (u8, f64),
}

/// What the search for levers could and could not see.
#[derive(Serialize)]
pub struct Reach {
    pub numbers: usize,
    pub matches: u64,
    /// The numbers that the game's checks or scripts refuse any change of.
    pub fixed: Vec<String>,
    /// The share of the random sets of values that could be played.
    pub playable: f64,
    pub figures: Vec<Noise>,
}

#[derive(Serialize)]
pub struct Noise {
    #[serde(serialize_with = "as_text")]
    pub figure: Figure,
    pub name: String,
    /// A number whose effect is smaller goes unseen. `None` if there were too few matches to see any.
    pub hides: Option<f64>,
}

fn as_text<S: serde::Serializer>(figure: &Figure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(figure)
}

pub(super) fn find(case: &Case) -> (Vec<Lever>, Reach) {
    let (screening, game) = (&case.plan.screening, case.game());
    let pairs = screening.table(case.evidence.contrasts.iter().map(|(pair, contrast)| (*pair, contrast)));
    let lever = |(axis, own): (usize, &crate::Axis)| {
        let name = number_label(&game.content, &own.path);
        Lever { path: own.path.clone(), name, now: own.now, low: own.low, high: own.high, effects: Vec::new(), axis }
    };
    let (mut levers, mut figures): (Vec<_>, _) = (screening.axes.iter().enumerate().map(lever).collect(), Vec::new());
    let is_metric = |figure: &Figure| matches!(figure, Figure::Metric(_));
    let count_suspects = |figure: &Figure| {
        let rows = suspects(game, *figure);
        levers.iter().filter(|lever| is_among(&lever.path, &rows)).count()
    };
    // They are few, so less evidence convicts them.
    let for_suspects = case.threshold(risk::LEVERS_OF_CHOICES, screening.figures.iter().map(count_suspects).sum());
    for figure in &screening.figures {
        let peers = screening.figures.iter().filter(|other| is_metric(other) == is_metric(figure)).count();
        let threshold = case.threshold(
            if is_metric(figure) { risk::LEVERS_OF_METRICS } else { risk::LEVERS_OF_RESULTS },
            peers * levers.len(),
        );
        let (effects, name) = (pairs.effects(*figure), figure_label(game, *figure));
        let suspects = suspects(game, *figure);
        for (lever, effect) in levers.iter_mut().zip(&effects) {
            let least = if is_among(&lever.path, &suspects) { for_suspects.min(threshold) } else { threshold };
            if effect.score.abs() <= least {
                continue;
            }
            let strength = match figure {
                _ if figure.is_rate() => (2, effect.change.abs()),
                _ => (u8::from(!is_metric(figure)), effect.change.abs() / pairs.mean(*figure).abs().max(1e-9)),
            };
            let change = Estimate::around(
                effect.change,
                effect.error.powi(2),
                (screening.density() * (pairs.len() as u64 * screening.matches_each) as f64) as u64,
            );
            lever.effects.push(Pull { figure: *figure, name: name.clone(), change, strength });
        }
        // A score cannot exceed the root of the number of pairs.
        let room = 1.0 - threshold * threshold / (pairs.len().max(1) as f64 * screening.density());
        let error = effects.iter().map(|effect| effect.error).fold(0.0, f64::max);
        figures.push(Noise { figure: *figure, name, hides: (room > 0.1).then(|| threshold * error / room.sqrt()) });
    }
    let stronger_first =
        |a: &Pull, b: &Pull| b.strength.0.cmp(&a.strength.0).then(b.strength.1.total_cmp(&a.strength.1));
    levers.retain(|lever| !lever.effects.is_empty());
    levers.iter_mut().for_each(|lever| lever.effects.sort_by(stronger_first));
    levers.sort_by(|a, b| stronger_first(&a.effects[0], &b.effects[0]));
    let tried = screening.pairs.min((screening.pairs * case.evidence.matches.len() as u64).div_ceil(case.plan.matches));
    let reach = Reach {
        numbers: screening.axes.len(),
        matches: 2 * pairs.len() as u64 * screening.matches_each,
        fixed: case.plan.fixed.clone(),
        playable: (pairs.len() as f64 / tried.max(1) as f64).min(1.0),
        figures,
    };
    (levers, reach)
}

/// The levers of one figure, the strongest first.
pub(super) fn of(levers: &[Lever], figure: Figure) -> Vec<(&Lever, &Pull)> {
    let mut found: Vec<_> = levers
        .iter()
        .filter_map(|lever| Some((lever, lever.effects.iter().find(|pull| pull.figure == figure)?)))
        .collect();
    found.sort_by(|a, b| b.1.change.mean.abs().total_cmp(&a.1.change.mean.abs()));
    found
}

/// Such as `+12 points` or `-3.5`.
pub(super) fn change_words(figure: Figure, change: f64) -> String {
    if figure.is_rate() {
        format!("{:+.0} points", 100.0 * change)
    } else {
        format!("{:+}", crate::numbers::rounded(change))
    }
}

impl Noise {
    pub fn words(&self) -> String {
        match self.hides {
            None => "There were too few matches to find any lever.".into(),
            Some(0.0) => "No other number changed it in any match.".into(),
            Some(size) => format!(
                "Noise hides any effect of less than about {}.",
                &change_words(self.figure, size.max(if self.figure.is_rate() { 0.01 } else { 0.0 }))[1..]
            ),
        }
    }
}

/// Gives each finding about a result its causes, and names the strongest lever.
pub(super) fn tell(case: &Case, levers: &[Lever], reach: &Reach, findings: &mut Vec<Finding>) {
    const MOST_NAMED: usize = 4;
    let cause = |(lever, pull): &(&Lever, &Pull)| {
        format!("{} from {} to {}: {}", lever.name, lever.low, lever.high, change_words(pull.figure, pull.change.mean))
    };
    for finding in findings.iter_mut().filter(|_| reach.numbers > 0) {
        let Some(noise) = reach.figures.iter().find(|noise| Some(noise.figure) == finding.figure) else { continue };
        let causes: Vec<_> = of(levers, noise.figure).iter().take(MOST_NAMED).map(cause).collect();
        finding.evidence.push(match &causes[..] {
            [] => format!(
                "None of the {} numbers was seen to move it. {}",
                reach.numbers,
                noise.words().replace("other ", "")
            ),
            _ => format!("What moves it most: {}.", causes.join("; ")),
        });
    }
    let Some((lever, pull)) = levers.first().map(|lever| (lever, &lever.effects[0])) else { return };
    let sentence = format!(
        "The strongest lever is {}. From {} to {}, it moves “{}” by {}.",
        lever.name,
        lever.low,
        lever.high,
        pull.name,
        change_words(pull.figure, pull.change.mean)
    );
    let is_high = lever.high != lever.now;
    let evidence = format!(
        "{} of {} numbers were seen to move something, in {} matches. In the replay it is {}.",
        levers.len(),
        case.plan.screening.axes.len(),
        reach.matches,
        if is_high { lever.high } else { lever.low }
    );
    let exhibit =
        Exhibit::Lever { axis: lever.axis, is_high, figure: pull.figure, raises: is_high == (pull.change.mean > 0.0) };
    findings.push(Finding::new(Severity::Note, "lever", 0.3, sentence).because(evidence).shown_by(Some(exhibit)));
}
