//! The moves that nobody at the screen makes: the bots', a replay's, and in real time each tick's.

use super::history::Mode;
use super::{Attention, HostedMatch};

impl HostedMatch {
    pub(super) fn move_by_itself(&mut self, attention: Attention, pace: f64) {
        const BOT_PAUSE: f64 = 0.25;
        /// After a longer stall the clock starts afresh, instead of racing to catch up.
        const MAX_LAG: f64 = 0.25;
        let ctx = self.ctx.clone();
        let (now, tick, mover) = (ctx.time(), self.live.game().tick_seconds(), self.live.vm().world().seat_to_move());
        let Some(seat) = mover.filter(|_| self.mode != Mode::Held) else { return };
        let (bot, is_watched) = (self.bots[seat.index()], self.mode == Mode::Watched);
        if tick.is_some() && !is_watched && (attention.is_typing || attention.in_inspector) {
            return;
        }
        if let Some(bot) = bot.filter(|_| !is_watched) {
            self.thinker.ask(self.live.vm(), bot, &self.bot_dice);
        }
        if tick.is_none() && ((bot.is_none() && !is_watched) || self.is_stale || !self.screen.is_still()) {
            self.next_move_at = now + BOT_PAUSE / pace;
            return;
        }
        if now >= self.next_move_at {
            let chosen = match bot {
                _ if is_watched => {
                    self.watch_next();
                    None
                }
                // The thinker wakes the window when it has an answer.
                Some(_) => match self.thinker.answer(&mut self.bot_dice) {
                    None => return,
                    answer => answer,
                },
                None => self.session.tick(&self.live).map(Ok),
            };
            if let Some(chosen) = chosen.and_then(|chosen| self.attempt(chosen)) {
                self.play(&chosen);
            }
            // A human's real time keeps its speed.
            let pace = if bot.is_some() || is_watched { pace } else { 1.0 };
            self.next_move_at = match tick {
                Some(tick) if now - self.next_move_at < MAX_LAG => self.next_move_at + tick / pace,
                _ => now + tick.unwrap_or(BOT_PAUSE) / pace,
            };
            ctx.request_repaint();
        }
        ctx.request_repaint_after_secs((self.next_move_at - now).max(0.0) as f32);
    }
}
