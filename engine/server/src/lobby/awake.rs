//! A room's match while it is loaded: its bots and its clock.

use std::time::{Duration, Instant};

use tafl_content::Diagnostic;
use tafl_lab::{Bot, BotThreads};
use tafl_play::{Match, MoveError};
use tafl_world::{Dice, Move};

use crate::gathering::{Gathering, Host, Situation};

/// So that people can follow.
const BOT_PAUSE: Duration = Duration::from_millis(250);
/// How often a search is asked whether it has its answer.
const POLLING: Duration = Duration::from_millis(20);

pub(super) struct Awake {
    pub live: Match,
    bot_dice: Dice,
    /// Only a search gets threads of its own.
    searches: Option<BotThreads>,
    next_move_at: Instant,
    /// Since the last good move or reload. Bots and the clock wait.
    is_stuck: bool,
    pub faults: Vec<Diagnostic>,
    pub wants_next: bool,
}

impl Awake {
    pub fn new(live: Match) -> Self {
        Self {
            live,
            bot_dice: tafl_lab::bot_dice(tafl_play::fresh_seed()),
            searches: None,
            next_move_at: Instant::now() + BOT_PAUSE,
            is_stuck: false,
            faults: Vec::new(),
            wants_next: false,
        }
    }

    /// Call it after every change, with the move if it was one.
    pub fn changed(&mut self, chosen: Option<&Move>) {
        let vm = self.live.vm();
        vm.take_cues();
        self.faults.extend(vm.take_cue_faults().into_iter().chain(vm.take_warnings()));
        if let Some(searches) = &mut self.searches {
            searches.note_change(chosen);
        }
        self.is_stuck = false;
        if self.live.game().tick_seconds().is_none() {
            self.next_move_at = Instant::now() + BOT_PAUSE;
        }
    }

    /// When a bot or the clock moves next, if either does.
    pub fn due(&self, gathering: &Gathering) -> Option<Instant> {
        let seat = self.live.vm().world().seat_to_move().filter(|_| !self.is_stuck)?;
        let is_ticking = self.live.game().tick_seconds().is_some() && gathering.is_ready(seat);
        (self.live.is_bot(seat) || is_ticking).then_some(self.next_move_at)
    }

    pub fn move_if_due(&mut self, gathering: &mut Gathering) {
        let (now, mover) = (Instant::now(), self.live.vm().world().seat_to_move());
        let Some(seat) = mover.filter(|_| self.due(gathering).is_some_and(|due| due <= now)) else { return };
        let chosen = match Bot::at(&self.live, seat) {
            Some(bot @ (Bot::Script(_) | Bot::Random)) => Some(bot.choose(self.live.vm(), &mut self.bot_dice)),
            Some(search) => self.ask_search(search),
            None => gathering.tick(&self.live, seat).map(Ok),
        };
        self.next_move_at = match self.live.game().tick_seconds().map(Duration::from_secs_f64) {
            // After a stall the clock starts afresh, instead of racing to catch up.
            Some(tick) if now < self.next_move_at + tick => self.next_move_at + tick,
            tick => now + tick.unwrap_or(POLLING),
        };
        match chosen {
            Some(Ok(chosen)) => drop(self.play(&chosen)),
            Some(Err(fault)) => self.fail(fault),
            None => {}
        }
    }

    /// `None` while it thinks.
    fn ask_search(&mut self, bot: Bot) -> Option<Result<Move, Diagnostic>> {
        let searches = match &mut self.searches {
            Some(started) => started,
            none => match BotThreads::new(|| {}) {
                Ok(started) => none.insert(started),
                Err(error) => {
                    return Some(Err(Diagnostic::no_thread(error)));
                }
            },
        };
        searches.ask(self.live.vm(), bot, &self.bot_dice);
        searches.answer(&mut self.bot_dice)
    }

    fn fail(&mut self, fault: Diagnostic) {
        self.faults.push(fault);
        self.is_stuck = true;
    }
}

impl Host for Awake {
    fn live(&mut self) -> &mut Match {
        &mut self.live
    }

    fn situation(&self) -> Situation {
        Situation { is_stuck: self.is_stuck, ..Situation::default() }
    }

    fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let result = self.live.play(chosen);
        match &result {
            Ok(()) => self.changed(Some(chosen)),
            Err(MoveError::Fault(fault)) => self.fail(fault.clone()),
            Err(MoveError::Illegal(_)) => {}
        }
        result
    }

    fn undo_to(&mut self, count: usize) {
        while self.live.history().len() > count && self.live.undo() {}
        self.changed(None);
    }

    fn play_next(&mut self) {
        self.wants_next = true;
    }
}
