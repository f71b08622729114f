//! How early a match is decided: it is played on from several points with other dice, to see how often it ends alike.

use serde::Serialize;
use tafl_world::Seat;

use super::evidence::{Branched, Ending};
use super::{Case, Exhibit, Finding, Severity, percent, percent_within, risk};
use crate::Estimate;
use crate::figures::Sums;
use crate::statistics::USUAL;

/// As shares of a match's moves.
pub(super) const POINTS: [f64; 5] = [0.0, 0.2, 0.4, 0.6, 0.8];

/// Each share of the outcome is 0 if knowing that much tells nothing of who wins, and 1 if it tells all.
#[derive(Default, Serialize)]
pub struct Course {
    /// By the choices that the seats were dealt.
    pub decided_by_choices: Option<Estimate>,
    /// By all the rest of the setup.
    pub decided_by_setup: Option<Estimate>,
    /// At each share of the moves, all that came before included.
    pub decided: Vec<(f64, Estimate)>,
    /// In a match.
    pub lead_changes: Option<Estimate>,
    /// The share of matches won by a seat that was not the first to lead.
    pub comebacks: Option<Estimate>,
}

pub(super) fn judge(case: &Case, findings: &mut Vec<Finding>) -> Course {
    const FEWEST: usize = 8;
    let courses: Vec<_> =
        case.evidence.courses.iter().filter(|(_, course)| course.alike.len() == POINTS.len()).collect();
    let by_chance = alike_by_chance(case);
    if courses.len() < FEWEST || by_chance > 0.95 {
        return Course::default();
    }
    // Tries that all agree have no variance, which must not pass for certainty.
    let share = |gain: &dyn Fn(&Branched) -> f64, errors: f64| {
        let gains = Sums::of(courses.iter().map(|(_, course)| gain(course) / (1.0 - by_chance)));
        let (count, mean) = (gains.count as f64, gains.mean());
        let reach = errors * (gains.doubt() + (1.0 / (1.0 - by_chance) / count).powi(2)).sqrt();
        let [mean, low, high] = [mean, mean - reach, mean + reach].map(|share| share.clamp(0.0, 1.0));
        Estimate { mean, low, high, samples: gains.count }
    };
    let has_choices = case.game().options.iter().any(|option| option.per_seat);
    let by_setup = |course: &Branched| course.alike[0] - course.alike_by_choices;
    let mut course = Course {
        decided_by_choices: has_choices.then(|| share(&|course| course.alike_by_choices - by_chance, USUAL)),
        decided_by_setup: Some(share(&by_setup, USUAL)),
        decided: (0..)
            .zip(POINTS)
            .map(|(index, point)| (point, share(&|course| course.alike[index] - by_chance, USUAL)))
            .collect(),
        ..Course::default()
    };
    let settled_from = |point: usize| {
        courses
            .iter()
            .find(|(_, own)| own.alike[point..].iter().all(|alike| *alike == 1.0))
            .map(|(index, _)| Exhibit::Match(**index))
    };
    let (setup, early) = (
        share(&by_setup, case.threshold(risk::SETUP, 1)),
        share(&|course| course.alike[2] - by_chance, case.threshold(risk::EARLY, 1)),
    );
    if setup.low > 0.08 && setup.mean > 0.2 {
        let again =
            |alike: fn(&Branched) -> f64| percent(Sums::of(courses.iter().map(|(_, course)| alike(course))).mean());
        let sentence = format!(
            "The setup decides much of the match: {} of who wins is settled before the first move.",
            percent(setup.mean)
        );
        let evidence = format!(
            "Played again from the same setup with other dice, {} of {} matches end alike; from another setup, {}. The setup's share is {}.",
            again(|course| course.alike[0]),
            courses.len(),
            again(|course| course.alike_by_choices),
            percent_within(share(&by_setup, USUAL))
        );
        findings.push(
            Finding::new(Severity::Flaw, "setup", setup.mean, sentence).because(evidence).shown_by(settled_from(0)),
        );
    } else if early.low > 0.75 {
        let sentence = format!(
            "The winner is decided early: after 40% of the moves, {} of the outcome is settled.",
            percent(early.mean)
        );
        let evidence = format!(
            "That is {}, from {} matches that were played on from there with other dice.",
            percent_within(course.decided[2].1),
            courses.len()
        );
        findings.push(
            Finding::new(Severity::Flaw, "early", early.mean / 3.0, sentence)
                .because(evidence)
                .shown_by(settled_from(2)),
        );
    }
    follow_leads(&courses, &mut course, findings);
    course
}

/// How often two matches that have nothing to do with each other end alike.
fn alike_by_chance(case: &Case) -> f64 {
    let mut counts: Vec<(Ending, f64)> = Vec::new();
    for (_, played) in case.evidence.sound() {
        match counts.iter_mut().find(|(ending, _)| *ending == played.ending) {
            Some((_, count)) => *count += 1.0,
            None => counts.push((played.ending, 1.0)),
        }
    }
    let all: f64 = counts.iter().map(|(_, count)| count).sum();
    if all < 2.0 {
        1.0
    } else {
        counts.iter().map(|(_, count)| count * (count - 1.0)).sum::<f64>() / (all * (all - 1.0))
    }
}

fn follow_leads(courses: &[(&u64, &Branched)], course: &mut Course, findings: &mut Vec<Finding>) {
    let led: Vec<_> =
        courses.iter().filter(|(_, own)| !own.leaders.is_empty() && matches!(own.ending, Ending::Won(_))).collect();
    let is_overtaken = |own: &Branched, leader: Option<&Seat>| leader.is_some_and(|seat| !own.ending.is_won_by(*seat));
    let changes = |own: &Branched| {
        own.leaders.windows(2).filter(|pair| pair[0] != pair[1]).count()
            + usize::from(is_overtaken(own, own.leaders.last()))
    };
    let Some((liveliest, _)) = led.iter().max_by_key(|(_, own)| changes(own)).filter(|_| led.len() > 1) else { return };
    let mean = Sums::of(led.iter().map(|(_, own)| changes(own) as f64)).estimate(false);
    let comebacks =
        Sums::of(led.iter().map(|(_, own)| f64::from(is_overtaken(own, own.leaders.first())))).estimate(true);
    let sentence = format!(
        "The lead changes {:.1} times in a match, and the first to lead loses {}.",
        mean.mean,
        percent(comebacks.mean)
    );
    let evidence = format!(
        "From {} matches. The lead is looked at only now and then, so brief changes are missed. The replay has the most.",
        led.len()
    );
    findings.push(
        Finding::new(Severity::Note, "lead", 0.0, sentence)
            .because(evidence)
            .shown_by(Some(Exhibit::Match(**liveliest))),
    );
    (course.lead_changes, course.comebacks) = (Some(mean), Some(comebacks));
}
