//! Bots play a game to find its mistakes: script errors, state outside the world, and secrets that leak.

mod leaks;
mod stray_state;

use tafl_content::{Diagnostic, Diagnostics};
use tafl_play::{Archive, Game, Setup};
use tafl_world::Seat;

pub use self::leaks::leaks_to;
use crate::batch::Batch;
use crate::bot::Bot;
use crate::progress::Progress;

/// A mistake, and a short replay that shows it.
pub struct Finding {
    pub error: Diagnostic,
    pub replay: Archive,
}

/// Plays a few matches at every player count, with the game's bots and the random one, and a few moves by search.
pub fn playtest(game: &Game, warnings: &mut Diagnostics) -> Result<Option<Finding>, Diagnostics> {
    let own = |players| Batch { is_thorough: true, ..Batch::new(game.clone(), Setup::new(game, players, 1), 8) };
    for players in game.player_counts.iter().copied() {
        for batch in [Batch { bots: vec![Bot::Random; players], matches: 2, ..own(players) }, own(players)] {
            if let Some(finding) = first_failure(&batch, warnings)? {
                return Ok(Some(finding));
            }
        }
    }
    let bots_for = |seed: u64| -> Vec<Bot> {
        let bot = |seat| if seed.is_multiple_of(4) { Bot::Random } else { Bot::default_for(game, Seat(seat as u8)) };
        (0..game.default_players).map(bot).collect()
    };
    for seed in 1..=4 {
        if let Some((error, replay)) = stray_state::find(game, &bots_for(seed), seed)? {
            return Ok(Some(Finding { error, replay }));
        }
    }
    (2..=4).try_for_each(|seed| leaks::find(game, &bots_for(seed), seed, warnings))?;
    // A search tries the rules' `redeal` and `evaluate`. Stray state would make it fail too.
    for players in game.player_counts.iter().copied() {
        let search = Batch { bots: vec![Bot::Counted(2); players], matches: 1, max_actions: 12, ..own(players) };
        if let Some(finding) = first_failure(&search, warnings)? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

fn first_failure(batch: &Batch, warnings: &mut Diagnostics) -> Result<Option<Finding>, Diagnostics> {
    let results = batch.run(&Progress::default())?;
    warnings.extend(results.warnings);
    let failure = results.failures.into_iter().min_by_key(|failure| failure.actions);
    Ok(failure.map(|failure| Finding { error: failure.told(batch), replay: batch.record(failure.index) }))
}
