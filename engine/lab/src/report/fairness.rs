//! Who wins, by seat and by choice, and who beats whom.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tafl_content::Name;
use tafl_world::Seat;

use super::evidence::{Ending, Played};
use super::{Case, Exhibit, Finding, Measured, Severity, percent, percent_within, risk};
use crate::figures::Sums;
use crate::labels::{choice_label, option_label, seat_label};
use crate::{Estimate, Figure};

/// A smaller lean is only noted.
const SEAT_TOLERANCE: f64 = 0.03;
const CHOICE_TOLERANCE: f64 = 0.05;
const MATCHUP_TOLERANCE: f64 = 0.15;
const MOST_MATCHED_CHOICES: usize = 24;

#[derive(Serialize)]
pub struct Fairness {
    /// What a seat wins on average. `None` if only one is a player's.
    pub fair_share: Option<f64>,
    pub seats: Vec<Measured>,
    pub draws: Estimate,
    pub options: Vec<OptionFairness>,
}

#[derive(Serialize)]
pub struct OptionFairness {
    pub id: Name,
    pub name: String,
    pub choices: Vec<Measured>,
    /// By the choices' positions: of the matches that one of two won and the other did not, the share of the first.
    pub matchups: Vec<Vec<Option<Estimate>>>,
}

/// Some of the seats of each match, which should win as often as the others.
struct Party {
    figure: Figure,
    measured: Measured,
    /// Its lead over the other seats of its matches, in standard errors.
    score: f64,
    /// A match that it wins, and one that it loses.
    examples: [Option<u64>; 2],
}

pub(super) fn judge(case: &Case, findings: &mut Vec<Finding>) -> Fairness {
    let free: Vec<_> = case.study.batch.free_seats().into_iter().map(|seat| Seat(seat as u8)).collect();
    let seat_party = |seat: &Seat| {
        party(case, &free, Figure::Wins(seat.0 + 1), seat_label(case.game(), seat.index()), |_| vec![*seat])
    };
    let seats: Vec<_> = free.iter().map(seat_party).collect();
    let fair_share =
        (free.len() > 1).then(|| seats.iter().map(|own| own.measured.estimate.mean).sum::<f64>() / free.len() as f64);
    match (fair_share, &seats[..]) {
        (Some(fair), [first, second]) => {
            let ahead = if first.score >= second.score { first } else { second };
            findings.extend(lean(ahead, "seat", fair, SEAT_TOLERANCE, case.threshold(risk::SEATS, 1)));
        }
        (Some(fair), _) => findings.extend(
            seats
                .iter()
                .filter_map(|own| lean(own, "seat", fair, SEAT_TOLERANCE, case.threshold(risk::SEATS, seats.len()))),
        ),
        (None, [alone]) => findings.extend(solo(case, free[0], alone)),
        (None, _) => {}
    }

    let mut by_option = BTreeMap::<Name, BTreeSet<Name>>::new();
    for chosen in case.evidence.sound().flat_map(|(_, played)| &played.choices).filter(|chosen| chosen.seat.is_some()) {
        by_option.entry(chosen.option).or_default().insert(chosen.choice);
    }
    by_option.retain(|_, choices| choices.len() > 1);
    let choice_count = by_option.values().map(BTreeSet::len).sum();
    let pair_count = by_option.values().map(|choices| choices.len() * (choices.len() - 1) / 2).sum();
    let mut options = Vec::new();
    for (option, choices) in by_option {
        let choice_party = |choice: &Name| {
            let seats_of =
                |played: &Played| played.seats_with(option, *choice).filter(|seat| free.contains(seat)).collect();
            (
                *choice,
                party(
                    case,
                    &free,
                    Figure::WinsWith(option, *choice),
                    choice_label(case.game(), option, *choice),
                    seats_of,
                ),
            )
        };
        let mut parties: Vec<_> = choices.iter().map(choice_party).collect();
        parties.sort_by(|a, b| b.1.measured.estimate.mean.total_cmp(&a.1.measured.estimate.mean));
        let threshold = case.threshold(risk::CHOICES, choice_count);
        // Of two, one wins what the other loses.
        let judged = &parties[..if parties.len() == 2 { 1 } else { parties.len() }];
        findings
            .extend(judged.iter().filter_map(|(_, own)| lean(own, "choice", fair_share?, CHOICE_TOLERANCE, threshold)));
        let matchups = matchups(case, option, &parties, case.threshold(risk::MATCHUPS, pair_count), findings);
        let choices = parties.into_iter().map(|(_, own)| own.measured).collect();
        options.push(OptionFairness { id: option, name: option_label(case.game(), option), choices, matchups });
    }
    let draws =
        Sums::of(case.evidence.sound().map(|(_, played)| f64::from(played.ending == Ending::Draw))).estimate(true);
    Fairness { fair_share, seats: seats.into_iter().map(|own| own.measured).collect(), draws, options }
}

/// If it is no different from the others, its seats might as well have been drawn by lot in each match.
fn party(case: &Case, free: &[Seat], figure: Figure, name: String, seats_of: impl Fn(&Played) -> Vec<Seat>) -> Party {
    let (mut wins, mut lead, mut variance, mut examples) = (Sums::default(), 0.0, 0.0, [None; 2]);
    for (index, played) in case.evidence.sound() {
        let (own, count) = (seats_of(played), free.len() as f64);
        let mean = free.iter().filter(|seat| played.ending.is_won_by(**seat)).count() as f64 / count;
        for has_won in own.iter().map(|seat| played.ending.is_won_by(*seat)) {
            wins.add(has_won.into());
            lead += f64::from(has_won) - mean;
            examples[usize::from(!has_won)].get_or_insert(index);
        }
        variance += own.len() as f64 * (count - own.len() as f64) / (count - 1.0).max(1.0) * mean * (1.0 - mean);
    }
    // Wins come in whole numbers, and the normal distribution does not.
    let score = if variance > 0.0 { lead.signum() * (lead.abs() - 0.5).max(0.0) / variance.sqrt() } else { 0.0 };
    Party {
        figure,
        measured: Measured { id: figure.to_string(), name, estimate: wins.estimate(true) },
        score,
        examples,
    }
}

fn lean(party: &Party, kind: &'static str, fair: f64, tolerance: f64, threshold: f64) -> Option<Finding> {
    let Measured { name, estimate, .. } = &party.measured;
    let gap = estimate.mean - fair;
    if party.score.abs() < threshold || gap * party.score <= 0.0 {
        return None;
    }
    let severity = if gap.abs() > tolerance { Severity::Flaw } else { Severity::Note };
    let how = match (estimate.mean, severity) {
        (0.0, _) => "never wins".into(),
        (mean, Severity::Note) => format!(
            "wins a little {} than is fair: {}",
            if gap > 0.0 { "more" } else { "less" },
            Figure::Draws.words(mean)
        ),
        (mean, _) => format!("wins {}: {}", if gap > 0.0 { "too often" } else { "too seldom" }, percent(mean)),
    };
    let wins = (estimate.mean * estimate.samples as f64).round();
    let finding =
        Finding::new(severity, kind, 2.0 * gap.abs(), format!("{name} {how}, where {} would be fair.", percent(fair)))
            .because(format!("It won {wins} of {} times: {}.", estimate.samples, percent_within(*estimate)));
    Some(finding.about(party.figure).shown_by(party.examples[usize::from(gap < 0.0)].map(Exhibit::Match)))
}

fn solo(case: &Case, seat: Seat, alone: &Party) -> Option<Finding> {
    const NEARLY_ALL: f64 = 0.9;
    let wins = Sums::of(case.evidence.sound().map(|(_, played)| f64::from(played.ending.is_won_by(seat))));
    let sure = wins.estimate_within(true, case.threshold(risk::SOLO, 1));
    let (sentence, example) = match (sure.low > NEARLY_ALL, sure.high < 1.0 - NEARLY_ALL) {
        (true, _) => {
            ("The bot nearly always wins, so changes to the difficulty hardly show in its results.", alone.examples[0])
        }
        (_, true) => {
            ("The bot hardly ever wins: the game is too hard, or the bot too weak to tell.", alone.examples[1])
        }
        _ => return None,
    };
    let evidence = format!("It wins {} of {} matches.", percent_within(alone.measured.estimate), wins.count);
    Some(
        Finding::new(Severity::Flaw, "solo", 0.5, sentence.into())
            .because(evidence)
            .about(alone.figure)
            .shown_by(example.map(Exhibit::Match)),
    )
}

fn matchups(
    case: &Case,
    option: Name,
    parties: &[(Name, Party)],
    threshold: f64,
    findings: &mut Vec<Finding>,
) -> Vec<Vec<Option<Estimate>>> {
    if parties.len() > MOST_MATCHED_CHOICES || case.study.batch.free_seats().len() < 2 {
        return Vec::new();
    }
    let (mut table, mut lopsided) = (vec![vec![None; parties.len()]; parties.len()], Vec::new());
    for (row, column) in (0..parties.len()).flat_map(|row| (0..parties.len()).map(move |column| (row, column))) {
        // Where a choice sits twice, its first seat stands for it.
        let first_wins = |(index, played): (u64, &Played)| {
            let [a, b] = [row, column]
                .map(|own| played.seats_with(option, parties[own].0).next().map(|seat| played.ending.is_won_by(seat)));
            a.zip(b).filter(|(a, b)| a != b).map(|(a, _)| (index, a))
        };
        let meetings: Vec<_> = case.evidence.sound().filter_map(first_wins).collect();
        let wins = Sums::of(meetings.iter().map(|(_, has_won)| f64::from(*has_won)));
        table[row][column] = (wins.count > 0).then(|| wins.estimate(true));
        if wins.count > 0 && wins.estimate_within(true, threshold).low > 0.5 + MATCHUP_TOLERANCE {
            lopsided.push((
                wins.estimate(true),
                row,
                column,
                meetings.iter().find(|(_, has_won)| *has_won).map(|(index, _)| *index),
            ));
        }
    }
    lopsided.sort_by(|a, b| b.0.low.total_cmp(&a.0.low));
    if let Some((worst, row, column, example)) = lopsided.first().filter(|_| parties.len() > 2) {
        let (winner, loser, wins) = (
            &parties[*row].1.measured.name,
            &parties[*column].1.measured.name,
            (worst.mean * worst.samples as f64).round(),
        );
        let sentence = format!(
            "{winner} beats {loser} {wins} to {}, in the matches that either of them wins.",
            worst.samples as f64 - wins
        );
        let evidence = format!(
            "{} of the {} matchups are surely beyond 65 to 35.",
            lopsided.len(),
            parties.len() * (parties.len() - 1) / 2
        );
        findings.push(
            Finding::new(Severity::Flaw, "matchup", (worst.mean - 0.5) / 2.0, sentence)
                .because(evidence)
                .shown_by(example.map(Exhibit::Match)),
        );
    }
    table
}
