use serde_json::json;
use tafl_content::{Diagnostic, Diagnostics, Mods};
use tafl_lab::{Batch, Bot};
use tafl_play::{Game, Setup, Workspace};
use tafl_world::Seat;

use crate::failure::{Outcome, Reported, count, note, say};

pub fn run(workspace: &Workspace, play: bool, as_json: bool) -> Outcome {
    let mods = workspace.mods();
    let mut problems = tafl_play::check(mods);
    if play && !problems.has_errors() {
        for game in mods.games() {
            problems.extend(hunt(mods, &game).err().into_iter().flatten());
        }
    }
    if as_json {
        say(serde_json::to_string_pretty(&problems.iter().map(to_json).collect::<Vec<_>>())?)?;
    } else {
        problems.iter().for_each(|problem| note(format_args!("{problem}\n")));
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

/// Plays a few matches at every player count, with the game's bots and with the random one.
fn hunt(mods: &Mods, id: &str) -> Result<(), Diagnostics> {
    let game = Game::load(mods, id)?;
    for players in game.player_counts.iter().copied() {
        let own: Vec<_> = (0..players as u8).map(|seat| Bot::default_for(&game, Seat(seat))).collect();
        for (bots, matches) in [(own, 12), (vec![Bot::Random; players], 4)] {
            let names: Vec<_> = bots.iter().map(|bot| bot.id()).collect();
            let (setup, threads) = (Setup::new(&game, players, 1), crate::sim::cores());
            let report = Batch { game: game.clone(), setup, bots, matches, threads, thorough: true }.run()?;
            if let Some(failure) = report.first_failure {
                let command = format!(
                    "tafl sim {id} --players {players} --bots {} --matches {}",
                    names.join(","),
                    failure.index + 1
                );
                return Err(failure.error.note(format!("found in the last match of `{command}`")).into());
            }
        }
    }
    Ok(())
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
