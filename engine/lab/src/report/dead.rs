//! Dead content: rows that no match used, and actions that the bots never or always take.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;
use tafl_content::{CORE, Content, Name, Row};
use tafl_play::Game;

use super::evidence::Chances;
use super::{Case, Exhibit, Finding, Severity, listed};
use crate::labels::row_label;
use crate::numbers::OTHER_TABLES;

/// Their rows are used by being in a world or in a move.
const PLAYED_TABLES: [&str; 4] = ["core.actions", "core.entities", "core.terrain", "core.statuses"];
/// Among fewer, a rare row may well be missing.
const FEWEST_MATCHES: usize = 100;

pub(super) struct DeadRow {
    pub path: Name,
    pub name: String,
    pub reason: String,
}

#[derive(Serialize)]
pub struct ActionUse {
    pub path: Name,
    pub name: String,
    /// In the matches that were looked at closely: the moves at which it was legal.
    pub legal: u64,
    /// Those at which another action was legal too, and those of them at which it was taken.
    pub optional: u64,
    pub preferred: u64,
}

/// The rows of the mods that take part, but for the actions that only another of their games offers.
pub(crate) fn own_rows(game: &Game) -> impl Iterator<Item = &Arc<Row>> {
    let listed =
        |game: &Row| game.get("actions").items().iter().filter_map(|action| action.target()).collect::<Vec<_>>();
    let (content, own) = (&*game.content, listed(&game.row));
    let others: Vec<_> =
        content.rows_of("core.games").flat_map(|other| listed(other)).filter(|action| !own.contains(action)).collect();
    let is_own = move |row: &&Arc<Row>| {
        [row.author, row.shape.owner].iter().all(|id| content.scope.is_active(*id)) && !others.contains(&row.path)
    };
    content.tables().flat_map(|table| &table.rows).filter(is_own)
}

pub(super) fn judge(case: &Case, findings: &mut Vec<Finding>) -> (Vec<DeadRow>, Vec<ActionUse>) {
    let mut chances = BTreeMap::<Name, Chances>::new();
    for (action, more) in case.evidence.courses.values().flat_map(|course| &course.chances) {
        let sum = chances.entry(*action).or_default();
        *sum = Chances {
            legal: sum.legal + more.legal,
            optional: sum.optional + more.optional,
            preferred: sum.preferred + more.preferred,
        };
    }
    let content = &case.game().content;
    let use_of = |(path, own): (&Name, &Chances)| {
        let name = row_label(content.row(*path)?);
        Some(ActionUse { path: *path, name, legal: own.legal, optional: own.optional, preferred: own.preferred })
    };
    let (actions, dead): (Vec<_>, _) = (chances.iter().filter_map(use_of).collect(), dead_rows(case, &chances));
    let severity = if case.evidence.matches.len() < FEWEST_MATCHES { Severity::Note } else { Severity::Flaw };
    let (shunned, others): (Vec<_>, Vec<_>) = dead.iter().partition(|row| chances.contains_key(&row.path));
    findings.extend(shunned.iter().map(|row| never_taken(case, row, severity)));
    if !others.is_empty() {
        let names: Vec<_> = others.iter().map(|row| row.name.clone()).collect();
        let finding = Finding::new(severity, "unused", 0.05, format!("No match uses {}.", listed(&names, 5)));
        let evidence = format!(
            "None of {} matches, nor any of those with other options and player counts. The replay is an ordinary one.",
            case.evidence.matches.len()
        );
        findings.push(finding.because(evidence).shown_by(Some(Exhibit::Match(0))));
    }
    findings.extend(always_taken(case, &actions));
    (dead, actions)
}

fn never_taken(case: &Case, action: &DeadRow, severity: Severity) -> Finding {
    let with_it = case
        .evidence
        .courses
        .iter()
        .filter_map(|(index, course)| Some((*index, course.chances.get(&action.path)?.legal)));
    let (legal, example) =
        (with_it.clone().map(|(_, legal)| legal).sum::<u64>(), with_it.max_by_key(|(_, legal)| *legal));
    let is_search = |position: usize| case.plan.challengers[position].iterations.is_some();
    let is_searched = case
        .evidence
        .challenges
        .iter()
        .any(|((position, _), own)| is_search(*position) && own.taken.contains(&action.path));
    let mut finding = Finding::new(
        severity,
        "action",
        0.15,
        format!("The bots never take {}, so its numbers are not put to the test.", action.name),
    )
    .because(format!(
        "Not once in {} matches. In {} of them it was legal at {legal} moves.",
        case.evidence.matches.len(),
        case.evidence.courses.len()
    ));
    if is_searched {
        finding = finding.because("A search does take it.");
    }
    finding.shown_by(example.map(|(index, _)| Exhibit::Match(index)))
}

fn always_taken(case: &Case, actions: &[ActionUse]) -> Option<Finding> {
    const FEWEST_CHANCES: u64 = 100;
    let always: Vec<_> =
        actions.iter().filter(|own| own.optional >= FEWEST_CHANCES && own.preferred == own.optional).collect();
    let first = always.first()?;
    let names: Vec<_> = always.iter().map(|own| own.name.clone()).collect();
    let finding = Finding::new(
        Severity::Note,
        "action",
        0.1,
        format!("Whenever they can, the bots take {}: for them that is no decision.", listed(&names, 5)),
    );
    let example = case
        .evidence
        .courses
        .iter()
        .find(|(_, course)| course.chances.get(&first.path).is_some_and(|own| own.optional > 0));
    let evidence =
        always.iter().map(|own| format!("{}: all {} times that there was a choice.", own.name, own.optional));
    Some(evidence.fold(finding, Finding::because).shown_by(example.map(|(index, _)| Exhibit::Match(*index))))
}

fn dead_rows(case: &Case, chances: &BTreeMap<Name, Chances>) -> Vec<DeadRow> {
    let (game, content) = (case.game(), &case.game().content);
    let foreign = only_of_other_games(game);
    let is_judged = |row: &&Arc<Row>| {
        row.author != CORE
            && !foreign.contains(&row.path)
            && !row.get("last_resort").is_true()
            && !OTHER_TABLES.iter().any(|table| row.shape.is(table))
    };
    let rows: Vec<_> = own_rows(game).filter(is_judged).collect();
    let mut reasons = BTreeMap::new();
    for table in rows.chunk_by(|a, b| a.shape.path == b.shape.path) {
        reasons.extend(unused_of(case, table, chances));
    }
    // A row that only lends its values to others is used when they are.
    for row in rows.iter().filter(|row| !reasons.contains_key(&row.path)).collect::<Vec<_>>() {
        std::iter::successors(row.parent.as_ref(), |parent| parent.parent.as_ref())
            .for_each(|parent| drop(reasons.remove(&parent.path)));
    }
    let dead = |(path, reason): (Name, String)| Some(DeadRow { path, name: row_label(content.row(path)?), reason });
    reasons.into_iter().filter_map(dead).collect()
}

/// Of one table, each with the reason.
fn unused_of(case: &Case, rows: &[&Arc<Row>], chances: &BTreeMap<Name, Chances>) -> Vec<(Name, String)> {
    let (evidence, shape, content) = (case.evidence, &rows[0].shape, &case.game().content);
    let is_a_rule = |column: &&Name| shape.position(column).is_some() && !is_for_show(content, column);
    let reads = |row: &Row| {
        evidence.reads.get(&row.path).into_iter().flatten().filter(is_a_rule).copied().collect::<BTreeSet<_>>()
    };
    // Scripts look through a whole table to pick a row, so only what is read besides that is a use.
    let common = rows.iter().map(|row| reads(row)).reduce(|a, b| &a & &b).unwrap_or_default();
    let is_picked = |row: &Row| evidence.in_play.contains(&row.path) || reads(row) != common;
    let is_picked_from = 2 * rows.iter().filter(|row| is_picked(row)).count() >= rows.len()
        || rows.iter().any(|row| evidence.in_play.contains(&row.path));
    let is_of_a_played_row = |row: &Row| {
        !reads(row).is_empty()
            && content.referrers(row.path).iter().any(|(other, _)| evidence.in_play.contains(&other.path))
    };
    let reason = |row: &Row| match evidence.reads.get(&row.path) {
        _ if evidence.in_play.contains(&row.path) => None,
        _ if shape.is("core.actions") => Some(
            if chances.contains_key(&row.path) {
                "It is legal, but no bot takes it"
            } else {
                "No bot takes it, and it was not seen to be legal"
            }
            .into(),
        ),
        // A view takes such a row for its picture.
        Some(_) if reads(row).is_empty() && row.get("image").target().is_some() => None,
        _ if PLAYED_TABLES.iter().any(|table| shape.is(table)) => Some("It is never part of the world".into()),
        None => Some("No script reads it".into()),
        Some(_)
            if is_picked(row)
                || is_of_a_played_row(row)
                || !is_picked_from
                || shape.column_names().all(|column| is_for_show(content, &column)) =>
        {
            None
        }
        Some(_) if common.is_empty() => Some("No script reads its values".into()),
        Some(_) => Some(format!(
            "Scripts read its {}, and pass it over",
            listed(&common.iter().map(|column| format!("`{column}`")).collect::<Vec<_>>(), 3)
        )),
    };
    rows.iter().filter_map(|row| Some((row.path, reason(row)?))).collect()
}

/// A name, a picture, a colour.
fn is_for_show(content: &Content, column: &str) -> bool {
    content.table("core.things").is_some_and(|things| things.shape.position(column).is_some())
}

/// The rows that another game of the same mods leads to, such as a tutorial, and this one does not.
fn only_of_other_games(game: &Game) -> BTreeSet<Name> {
    let reached_from = |start: Vec<&Arc<Row>>| {
        let (mut reached, mut waiting) = (BTreeSet::new(), start);
        while let Some(row) = waiting.pop() {
            if reached.insert(row.path) {
                let mut links = Vec::new();
                row.values.iter().for_each(|value| value.walk(&mut |value| links.extend(game.content.follow(value))));
                waiting.extend(links.into_iter().filter(|link| !link.shape.is("core.games")));
            }
        }
        reached
    };
    &reached_from(game.content.rows_of("core.games").collect()) - &reached_from(vec![&game.row])
}
