//! Why a target is not met.

use super::goal::{Aim, Verdict};
use super::model::Belief;
use super::search::Search;
use crate::labels::{figure_label, number_label};

pub(super) fn of(search: &Search, aims: &[Aim], verdict_matches: u64) -> Vec<String> {
    let game = &search.study.batch.game;
    let mut sentences = Vec::new();
    for (position, aim) in aims.iter().enumerate().filter(|(_, aim)| aim.verdict != Verdict::Met) {
        let name = figure_label(game, aim.figure);
        let is_near = aim.verdict == Verdict::Inconclusive && (aim.miss() < 1.0 || aim.estimate.covers(aim.target));
        sentences.push(match is_near {
            true => {
                format!("“{name}” may be within its tolerance, but {verdict_matches} matches are too few to be sure.")
            }
            false => format!("For “{name}”, {}.", obstacle(search, aims, position)),
        });
    }
    if !sentences.is_empty() && !search.has_tries_left() {
        sentences.push(format!("The search ended after {} tries with more left to try.", search.tries));
    }
    sentences
}

fn obstacle(search: &Search, aims: &[Aim], position: usize) -> String {
    let (aim, game) = (&aims[position], &search.study.batch.game);
    let wanted = (aim.target - aim.estimate.mean).signum();
    let is_sure = |belief: &Belief| belief.mean.abs() > 2.0 * belief.variance.sqrt() && belief.mean != 0.0;
    let mut steps = Vec::new();
    for (index, axis) in search.axes.iter().enumerate() {
        for value in search.model.candidates(index, axis).into_iter().filter(|value| search.model.knows(index, *value))
        {
            let effects = search.model.effects(index, value);
            steps.extend(effects.get(position).is_some_and(is_sure).then_some((index, value, effects)));
        }
    }
    let name = |index: usize| number_label(&game.content, &search.axes[index].path);
    let helping = steps.iter().filter(|(.., effects)| effects[position].mean * wanted > 0.0);
    let gentlest = helping.min_by(|a, b| a.2[position].mean.abs().total_cmp(&b.2[position].mean.abs()));
    let Some((index, value, effects)) = gentlest else {
        let is_at_limit =
            |index: &usize| [search.axes[*index].low, search.axes[*index].high].contains(&search.values[*index]);
        return match (steps.iter().map(|(index, ..)| *index).find(is_at_limit), steps.is_empty()) {
            (Some(index), _) => {
                format!("{} moves it, but is at the end of its range, {}", name(index), search.values[index])
            }
            (None, true) if search.axes.len() == 1 => format!("{} was not seen to move it", name(0)),
            (None, true) => format!("none of the {} numbers was seen to move it", search.axes.len()),
            (None, false) => "every change that was seen to move it goes the wrong way".into(),
        };
    };
    let after = |position: usize| super::model::shifted(&aims[position], effects[position].mean);
    let harm = |other: &usize| {
        ((after(*other) - aims[*other].target).abs() / aims[*other].tolerance - aims[*other].miss().max(1.0)).max(0.0)
    };
    let step = format!("{} at {value}", name(*index));
    match (0..aims.len().min(effects.len()))
        .filter(|other| harm(other) > 0.0)
        .max_by(|a, b| harm(a).total_cmp(&harm(b)))
    {
        Some(other) if other == position => format!(
            "the smallest step that was seen to help, {step}, overshoots to about {}",
            aim.figure.words(after(other))
        ),
        Some(other) => format!(
            "{step} would help, but would take “{}” to about {}",
            figure_label(game, aims[other].figure),
            aims[other].figure.words(after(other))
        ),
        None => format!("{step} should help, but only to about {}", aim.figure.words(after(position))),
    }
}
