use std::path::Path;

use serde_json::json;
use tafl_content::{Diagnostic, Diagnostics, Edition, Focus, Mod, Mods, Name};
use tafl_play::{Game, REPLAY_EXTENSION, Workspace};

use crate::coverage;
use crate::failure::{Outcome, Reported, count, note, say};

pub fn translate(workspace: &Workspace, id: &str, language: &str) -> Outcome {
    workspace.mods().scope(Focus::Mod(id.into()))?;
    let mut missing =
        tafl_play::untranslated(workspace.mods(), language).into_iter().filter(|(text, _)| text.author == id);
    missing.try_for_each(|(text, _)| say(tafl_content::language::message_for(&text.pattern)))
}

pub fn run(
    workspace: &Workspace,
    play: Option<Vec<String>>,
    rule_set: Option<&str>,
    lcov: Option<&Path>,
    language: Option<&str>,
    as_json: bool,
) -> Outcome {
    let mods = workspace.mods();
    if let Some(rule_set) = rule_set {
        mods.check_rule_set(rule_set)?;
    }
    let counted = lcov.map(|path| coverage::begin(mods, path)).transpose()?;
    let mut problems = tafl_play::check(mods);
    if let Some(named) = play.filter(|_| !problems.has_errors()) {
        let games: Vec<Name> =
            if named.is_empty() { mods.games().collect() } else { named.iter().map(|id| Name::from(id)).collect() };
        for edition in games.iter().flat_map(|game| editions_to_play(mods, *game, rule_set)) {
            let errors =
                playtest(workspace, counted.as_ref().map_or(mods, |counted| &counted.mods), edition, &mut problems)
                    .err();
            let is_new = |error: &Diagnostic| {
                problems.iter().all(|known| known.message != error.message || edition.is_standard())
            };
            let errors: Vec<_> = errors.into_iter().flatten().filter(is_new).collect();
            problems.extend(errors);
        }
        if let Some((counted, path)) = counted.zip(lcov) {
            let takes_part = |owner: &Mod| {
                games
                    .iter()
                    .any(|game| mods.scope(Focus::Game(game.into())).is_ok_and(|scope| scope.is_active(owner.id())))
            };
            note(coverage::finish(&counted, takes_part, path)?);
        }
    }
    problems.extend(
        language.into_iter().flat_map(|language| tafl_play::untranslated(mods, language)).map(|(_, warning)| warning),
    );
    if as_json {
        say(serde_json::to_string_pretty(&problems.iter().map(to_json).collect::<Vec<_>>())?)?;
    } else {
        if !problems.is_empty() {
            note(format_args!("{problems}\n"));
        }
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let (mod_count, games) = (count(mods.iter().count(), "mod"), count(mods.games().count(), "game"));
        note(format_args!(
            "{mod_count}, {games}: {}, {}",
            count(errors, "error"),
            count(problems.len() - errors, "warning")
        ));
    }
    if problems.has_errors() { Err(Reported.into()) } else { Ok(()) }
}

/// A game that lacks the wanted rule set is played under its standard one.
fn editions_to_play(mods: &Mods, game: Name, rule_set: Option<&str>) -> Vec<Edition> {
    let mut editions = mods.editions(game);
    editions.retain(|edition| rule_set.is_none_or(|wanted| edition.rule_set == wanted));
    if editions.is_empty() { vec![game.into()] } else { editions }
}

fn playtest(
    workspace: &Workspace,
    mods: &Mods,
    edition: Edition,
    warnings: &mut Diagnostics,
) -> Result<(), Diagnostics> {
    // What it sets aside has been reported.
    let (game, _) = Game::load_what_works(mods, edition)?;
    let Some(mut finding) = tafl_lab::playtest(&game, warnings)? else { return Ok(()) };
    let mut name = format!("check-{}", edition.game);
    if !edition.is_standard() {
        name = format!("{name}-{}", edition.rule_set);
        finding.error = finding.error.note(format!("under the rule set `{}`", edition.rule_set));
    }
    let path = workspace.sources().replays().join(format!("{name}.{REPLAY_EXTENSION}"));
    let kept = finding
        .replay
        .write(&path)
        .map_or_else(|problem| problem.summary(), |()| format!("to see it again: tafl replay {}", path.display()));
    Err(finding.error.note(kept).into())
}

fn to_json(problem: &Diagnostic) -> serde_json::Value {
    let place = problem.place.as_ref();
    json!({
        "severity": problem.severity,
        "code": problem.code,
        "message": problem.message,
        "file": place.map(|place| &place.file.shown),
        "line": place.map(|place| place.line()),
        "column": place.map(|place| place.column()),
        "hints": problem.hints,
        "notes": problem.notes,
    })
}
