//! `tafl replay`.

use std::path::Path;

use serde_json::json;
use tafl_play::{Archive, Playback, Workspace};

use crate::failure::{Outcome, Reported, count, note, say};

pub fn run(workspace: &Workspace, file: &Path, is_current: bool, as_json: bool) -> Outcome {
    let mut playback = Playback::new(Archive::open(file)?)?;
    if is_current { compare(workspace, &mut playback, as_json) } else { verify(&mut playback, as_json) }
}

fn verify(playback: &mut Playback, as_json: bool) -> Outcome {
    let result = playback.finish();
    let (game, world) = (playback.live.game(), playback.live.vm().world());
    let (digest, outcome) = (format!("{:016x}", world.digest()), world.outcome());
    let winners: Vec<_> = outcome.iter().flat_map(|outcome| outcome.winners.iter()).map(|seat| seat.number()).collect();
    if as_json {
        let mut facts = json!({
            "game": game.id(),
            "seed": playback.live.setup().seed,
            "actions": playback.actions,
            "verified": result.is_ok(),
            "finished": outcome.is_some(),
            "winners": winners,
            "draw": outcome.is_some_and(|outcome| outcome.draw),
            "error": playback.fault.as_ref().map(|fault| &fault.message),
            "digest": digest,
        });
        let flags: Vec<_> = playback
            .live
            .flags()
            .iter()
            .map(|flag| json!({ "after_entry": flag.position, "by": flag.by, "note": flag.note }))
            .collect();
        if !flags.is_empty() {
            facts["flags"] = json!(flags);
        }
        if !playback.fixed_since.is_empty() {
            facts["fixed_since"] = json!(playback.fixed_since);
        }
        say(facts)?;
    } else if result.is_ok() {
        let end = match (outcome, &winners[..]) {
            (None, _) => "not finished".into(),
            (Some(outcome), []) => if outcome.draw { "a draw" } else { "lost" }.into(),
            (_, seats) => format!("won by seat {}", seats.iter().map(i64::to_string).collect::<Vec<_>>().join(" and ")),
        };
        say(format_args!(
            "{}: {} verified, {end}, digest {digest}",
            game.row.name(),
            count(playback.actions, "action")
        ))?;
        for flag in playback.live.flags() {
            say(format_args!(
                "after entry {}, {} noted: {}",
                flag.position,
                flag.by.escape_debug(),
                flag.note.escape_debug()
            ))?;
        }
    }
    result?;
    for message in &playback.fixed_since {
        note(format_args!("fixed since it was recorded: it no longer fails with \"{message}\""));
    }
    playback.fault.clone().map_or(Ok(()), |fault| {
        Err(fault.note("the replay ends with this error, as it did when it was recorded").into())
    })
}

fn compare(workspace: &Workspace, playback: &mut Playback, as_json: bool) -> Outcome {
    const MOST_SHOWN: usize = 20;
    let Some(found) = playback.compare(workspace.mods())? else {
        if let Some(fault) = playback.fault.clone() {
            return Err(fault.note("the replay ends with this error, and fails there under today's mods too").into());
        }
        let words = format!("all {} go the same way under today's mods", count(playback.actions, "action"));
        return say(if as_json { json!({ "same": true, "actions": playback.actions }).to_string() } else { words });
    };
    if as_json {
        say(json!({ "same": false, "action": found.action, "move": found.words, "differences": found.differences }))?;
    } else {
        say(format_args!("action {} ({}) is the first to differ; as recorded → now:", found.action, found.words))?;
        found.differences.iter().take(MOST_SHOWN).try_for_each(|line| say(format_args!("  {line}")))?;
        (found.differences.len() > MOST_SHOWN)
            .then(|| say(format_args!("  and {} more", found.differences.len() - MOST_SHOWN)))
            .transpose()?;
    }
    Err(Reported.into())
}
