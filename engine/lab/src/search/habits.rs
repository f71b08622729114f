//! Which picks have done well, wherever they were made, and in reply to what. Playouts lean towards those.

use rustc_hash::FxHashMap;
use tafl_play::{Numbers, Picker};
use tafl_world::{Dice, Move, RowId, Seat, Target};

use super::codes::{Code, Repeats};
use super::rewards::{Rewards, Tally};

/// A pick that was made in a line of play.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub seat: Seat,
    pub code: Code,
    /// The move before.
    pub previous: Code,
}

#[derive(Default)]
pub(super) struct Habits {
    tallies: FxHashMap<Code, Tally>,
    pub repeats: Repeats,
}

impl Habits {
    /// Before each search: what held a move ago may hold no longer.
    pub fn fade(&mut self) {
        const KEPT: f32 = 0.3;
        self.tallies.retain(|_, tally| {
            *tally = Tally { count: tally.count * KEPT, sum: tally.sum * KEPT };
            tally.count > 0.2
        });
    }

    pub fn learn(&mut self, line: &[Made], rewards: &Rewards) {
        const MOST_KEPT: usize = 500_000;
        if self.tallies.len() > MOST_KEPT {
            self.fade();
        }
        for Made { seat, code, previous } in line {
            self.tallies.entry(*code).or_default().add(rewards.of(*seat));
            self.tallies.entry(code.and(previous)).or_default().add(rewards.of(*seat));
        }
    }

    /// The reward to expect from a pick after the move `previous`. What is untried counts as good, so it gets tried.
    pub fn promise(&self, code: Code, previous: Code) -> f32 {
        const UNTRIED: f32 = 0.6;
        /// How many tries in reply count as much as all that is known of the pick anywhere.
        const TRIES_TO_TRUST: f32 = 5.0;
        let tally = |code| self.tallies.get(&code).copied().unwrap_or_default();
        tally(code.and(previous)).mean_with(tally(code).mean_with(UNTRIED, 1.0), TRIES_TO_TRUST)
    }
}

/// Makes one move of a playout.
pub(super) struct Habitual<'a> {
    pub habits: &'a Habits,
    pub dice: &'a mut Dice,
    pub seat: Seat,
    pub previous: Code,
}

impl Habitual<'_> {
    /// The best of a few that are drawn by lot. That keeps playouts varied, and costs the same among any number.
    fn best_drawn(&mut self, count: usize, code_of: impl Fn(usize) -> Code) -> usize {
        const DRAWS: usize = 3;
        if count == 1 {
            return 0;
        }
        let mut best = (f32::MIN, 0);
        for _ in 0..count.min(DRAWS) {
            let index = self.dice.index(count);
            let promise = self.habits.promise(code_of(index), self.previous);
            if promise > best.0 {
                best = (promise, index);
            }
        }
        best.1
    }
}

impl Picker for Habitual<'_> {
    fn action(&mut self, actions: &[RowId]) -> usize {
        let seat = self.seat;
        self.best_drawn(actions.len(), |index| Code::of_action(seat, actions[index]))
    }

    fn target(&mut self, partial: &Move, targets: &[Target]) -> usize {
        let code_with = self.habits.repeats.extending(partial);
        self.best_drawn(targets.len(), |index| code_with(targets[index]))
    }

    fn number(&mut self, partial: &Move, numbers: Numbers) -> i64 {
        let spread = numbers.spread();
        if let Target::Number(number) = spread[self.target(partial, &spread)] { number } else { numbers.min }
    }

    fn dice(&mut self) -> &mut Dice {
        self.dice
    }
}
