//! Whether skill pays: one seat is given to a weaker or a stronger bot, on the seeds that the game's own bots played.

use serde::Serialize;

use super::evidence::Ending;
use super::{Case, Exhibit, Finding, Severity, percent, percent_within, risk};
use crate::figures::Sums;
use crate::{Bot, Estimate};

/// A smaller gain is no reward for skill.
const WORTHWHILE: f64 = 0.1;

#[derive(Clone, Serialize)]
pub struct Rung {
    pub bot: String,
    pub name: String,
    /// In one seat, among the batch's bots.
    pub wins: Estimate,
    #[serde(skip)]
    sums: Sums,
    #[serde(skip)]
    kind: Kind,
    /// A match that it wins, and one that it loses.
    #[serde(skip)]
    examples: [Option<Exhibit>; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Random,
    Own,
    Search,
}

/// From the weakest up.
pub(super) fn judge(case: &Case, findings: &mut Vec<Finding>) -> Vec<Rung> {
    let (batch, free) = (&case.study.batch, case.study.batch.free_seats());
    let Some(own_bot) = free.first().map(|seat| batch.bots[*seat]) else { return Vec::new() };
    let seat_of = |index: u64| tafl_world::Seat(free[index as usize % free.len()] as u8);
    let own =
        case.evidence.sound().map(|(index, played)| (Exhibit::Match(index), played.ending.is_won_by(seat_of(index))));
    let mut rungs =
        vec![rung(case, own_bot, if own_bot == Bot::Random { Kind::Random } else { Kind::Own }, own.collect())];
    for (position, challenger) in case.plan.challengers.iter().enumerate() {
        let played = case
            .evidence
            .challenges
            .range((position, 0)..(position + 1, 0))
            .filter(|(_, own)| own.ending != Ending::Failed);
        let results =
            played.map(|((_, index), own)| (Exhibit::Challenge(position, *index), own.ending.is_won_by(own.seat)));
        rungs.push(rung(
            case,
            challenger.bot(),
            if challenger.iterations.is_some() { Kind::Search } else { Kind::Random },
            results.collect(),
        ));
    }
    rungs.retain(|rung| rung.sums.count > 0);
    rungs.sort_by_key(|rung| rung.kind as u8);
    findings.extend(verdict(case, &rungs));
    rungs
}

fn rung(case: &Case, bot: Bot, kind: Kind, results: Vec<(Exhibit, bool)>) -> Rung {
    let name = match bot {
        Bot::Random => "Random play".into(),
        Bot::Script(row) => {
            case.game().content.row(row.0).map_or(row.id().into(), |row| crate::labels::row_label(row))
                + ", the game's bot"
        }
        search => format!("A search of {} iterations", search.iterations()),
    };
    let sums = Sums::of(results.iter().map(|(_, has_won)| f64::from(*has_won)));
    let examples =
        [true, false].map(|wanted| results.iter().find(|(_, has_won)| *has_won == wanted).map(|(exhibit, _)| *exhibit));
    Rung { bot: bot.name().to_string(), name, wins: sums.estimate(true), sums, kind, examples }
}

fn verdict(case: &Case, rungs: &[Rung]) -> Option<Finding> {
    let (random, others) =
        rungs.split_first().filter(|(first, others)| first.kind == Kind::Random && !others.is_empty())?;
    let errors = case.threshold(risk::SKILL, 2 * others.len());
    // Newcombe's interval for how much more often one wins than the other.
    let gain = |better: &Sums, worse: &Sums| {
        let [a, b] = [better, worse].map(|sums| sums.estimate_within(true, errors));
        (
            a.mean - b.mean - libm::hypot(a.mean - a.low, b.high - b.mean),
            a.mean - b.mean + libm::hypot(a.high - a.mean, b.mean - b.low),
        )
    };
    let mut all = Sums::default();
    others.iter().for_each(|rung| all.absorb(rung.sums));
    let best = others.iter().max_by(|a, b| a.wins.low.total_cmp(&b.wins.low))?;
    let own = others.iter().find(|rung| rung.kind == Kind::Own);
    let (pays, rates) = (
        gain(&best.sums, &random.sums).0 > 0.0,
        format!("{} against {}", percent(best.wins.mean), percent(random.wins.mean)),
    );
    let finding = match own {
        Some(own) if gain(&own.sums, &random.sums).1 < WORTHWHILE / 2.0 && pays => {
            let sentence =
                "The game's own bot plays no better than random, though skill pays. This report is about poor play.";
            Finding::new(Severity::Flaw, "skill", 0.4, sentence.into()).shown_by(own.examples[1])
        }
        Some(own) if best.kind == Kind::Search && gain(&best.sums, &own.sums).0 > WORTHWHILE => {
            let sentence = format!(
                "Skill pays, and a search plays much better than the game's own bot: it wins {} against {}.",
                percent(best.wins.mean),
                percent(own.wins.mean)
            );
            Finding::new(Severity::Note, "skill", 0.2, sentence).shown_by(best.examples[0])
        }
        _ if pays => {
            Finding::new(Severity::Note, "skill", 0.01, format!("Skill pays: good play wins {rates} for random play."))
                .shown_by(random.examples[1])
        }
        _ if gain(&all, &random.sums).1 < WORTHWHILE => Finding::new(
            Severity::Flaw,
            "skill",
            0.4,
            "Skill hardly pays: random play wins about as often as any other.".into(),
        )
        .shown_by(random.examples[0]),
        _ => Finding::new(
            Severity::Note,
            "skill",
            0.01,
            format!("Noise hides whether skill pays: the best play wins {rates} for random play."),
        )
        .shown_by(random.examples[0]),
    };
    let line = |rung: &Rung| format!("{}: {} of {} matches.", rung.name, percent_within(rung.wins), rung.sums.count);
    Some(rungs.iter().map(line).fold(finding, Finding::because))
}
