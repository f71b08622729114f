//! The moves that nobody at the screen makes: the bots', a replay's, and in real time each tick's.

use std::time::Duration;

use egui::Ui;
use tafl_lab::Bot;
use tafl_screen::kit::widgets::{self, Button};
use tafl_screen::kit::words::tr;

use super::history::Mode;
use super::{Attention, HostedMatch};

impl HostedMatch {
    /// How long a bot has kept everyone waiting, once that is long enough to say so.
    pub(super) fn long_thought(&mut self) -> Option<Duration> {
        const UNNOTICED: Duration = Duration::from_millis(250);
        let time = self.bot_threads.thinking_for()?;
        self.ctx.request_repaint_after(UNNOTICED);
        (time > UNNOTICED && self.mode == Mode::Live && self.screen.is_still()).then_some(time)
    }

    pub(super) fn show_thinking(&self, ui: &mut Ui, time: Duration) {
        let bot = self.live.vm().world().seat_to_move().and_then(|seat| self.bots[seat.index()]);
        ui.horizontal(|ui| {
            ui.label(egui::RichText::new(tr("Thinking")).strong());
            ui.label(widgets::faint("•".repeat(1 + time.subsec_millis() as usize / 250)));
        });
        let can_hurry = bot.is_some_and(|bot| !matches!(bot, Bot::Script(_) | Bot::Random));
        if can_hurry && ui.add(Button::new(tr("Move now")).icon("fast-forward")).clicked() {
            self.bot_threads.hurry();
        }
    }

    pub(super) fn move_by_itself(&mut self, attention: Attention, pace: f64) {
        const BOT_PAUSE: f64 = 0.25;
        /// After a longer stall the clock starts afresh, instead of racing to catch up.
        const MAX_LAG: f64 = 0.25;
        let ctx = self.ctx.clone();
        let (now, tick, mover) = (ctx.time(), self.live.game().tick_seconds(), self.live.vm().world().seat_to_move());
        let Some(seat) = mover.filter(|_| self.mode != Mode::Held) else { return };
        let (bot, is_watched) = (self.bots[seat.index()], self.mode == Mode::Watched);
        let is_paused = match &self.friends {
            Some(friends) if self.is_a_friends_move() => !friends.gathering.is_ready(seat),
            _ => attention.is_typing || attention.in_inspector,
        };
        if tick.is_some() && !is_watched && is_paused {
            return;
        }
        if let Some(bot) = bot.filter(|_| !is_watched) {
            self.bot_threads.ask(self.live.vm(), bot, &self.bot_dice);
        }
        if tick.is_none() && ((bot.is_none() && !is_watched) || self.is_stale || !self.screen.is_still()) {
            self.next_move_at = now + BOT_PAUSE / pace;
            return;
        }
        if now >= self.next_move_at {
            let (dice, made) = (self.bot_dice.clone(), self.live.history().len());
            let chosen = match bot {
                _ if is_watched => {
                    self.watch_next();
                    None
                }
                // Its thread wakes the window when it has an answer.
                Some(_) => match self.bot_threads.answer(&mut self.bot_dice) {
                    None => return,
                    answer => answer,
                },
                None if let Some(friends) = self.friends.as_mut().filter(|friends| friends.has(seat)) => {
                    friends.gathering.tick(&self.live, seat).map(Ok)
                }
                None => self.session.tick(&self.live).map(Ok),
            };
            match chosen {
                Some(Ok(chosen)) => self.play(&chosen),
                Some(Err(fault)) => self.note_fault(fault, tafl_play::Code::Bots),
                None => {}
            }
            if bot.is_some() && !is_watched && self.live.history().len() > made {
                self.live.note_bot_dice(dice);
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
