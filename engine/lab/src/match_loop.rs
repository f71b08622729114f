//! The one loop in which bots play a match. What differs between batches, recordings and checks is their `Venue`.

use tafl_content::Diagnostic;
use tafl_play::{Probe, Vm};
use tafl_world::Move;

use crate::bot::{Bot, bot_dice};
use crate::progress::Progress;
use crate::search::Search;

pub(crate) trait Venue {
    fn vm(&self) -> &Vm;

    /// Before each move, and once at the end. `moves` have been made so far.
    fn look(&mut self, _moves: u64) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// `probe` shows the failure again.
    fn bot_failed(&mut self, _probe: Probe) {}

    /// Makes a move that has just been given as legal.
    fn play(&mut self, chosen: &Move) -> Result<(), Diagnostic>;
}

/// Plays on until the match is over, `most_moves` are made or `progress` is stopped. There is one bot for each seat.
#[inline]
pub(crate) fn play_out(
    venue: &mut impl Venue,
    bots: &[Bot],
    seed: u64,
    most_moves: u64,
    progress: &Progress,
) -> Result<(), Diagnostic> {
    let mut dice = bot_dice(seed);
    let mut searches: Vec<_> = bots.iter().map(|_| Search::default()).collect();
    let has_thinker = bots.iter().any(|bot| matches!(bot, Bot::Counted(_) | Bot::Timed(_)));
    for moves in (0..most_moves).take_while(|_| !progress.is_stopped()) {
        venue.look(moves)?;
        let Some(seat) = venue.vm().world().seat_to_move() else { break };
        let (bot, search) = (bots[seat.index()], &mut searches[seat.index()]);
        let chosen = bot.choose_until(venue.vm(), &mut dice, search, progress).map_err(|(fault, probe)| {
            venue.bot_failed(probe);
            fault
        })?;
        // A search that was cut short has not found its real answer.
        if !progress.is_stopped() {
            venue.play(&chosen)?;
        }
        if has_thinker {
            searches.iter_mut().for_each(|search| search.follow(&chosen));
        }
    }
    Ok(())
}
