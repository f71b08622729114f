//! Which picks have done well, wherever they were made, and in reply to what. Playouts lean towards those.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use tafl_play::Picker;
use tafl_world::{Dice, Move, RowId, Seat, Target};

use super::descent::knob;
use super::rewards::{Rewards, Tally};

/// Stands for a seat's action with some picks. Codes are only compared, so their values affect no result.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Code(u64);

impl Code {
    pub fn of_action(seat: Seat, action: RowId) -> Self {
        Self::default().and((seat, action))
    }

    pub fn of_move(chosen: &Move) -> Self {
        chosen.targets.iter().fold(Self::of_action(chosen.seat, chosen.action), |code, target| code.and(target))
    }

    #[inline]
    pub fn and(self, part: impl std::hash::Hash) -> Self {
        Self(FxBuildHasher.hash_one((self.0, part)))
    }
}

#[derive(Default)]
pub(super) struct Habits {
    tallies: FxHashMap<Code, Tally>,
}

impl Habits {
    /// Before each search: what held a move ago may hold no longer.
    pub fn fade(&mut self) {
        let kept = knob(0, 0.3);
        self.tallies.retain(|_, tally| {
            *tally = Tally { count: tally.count * kept, sum: tally.sum * kept };
            tally.count > 0.2
        });
    }

    pub fn learn(&mut self, line: &[Move], rewards: &Rewards) {
        const MOST_KEPT: usize = 500_000;
        if self.tallies.len() > MOST_KEPT {
            self.fade();
        }
        let mut previous = Code::default();
        for chosen in line {
            let reward = rewards.of(chosen.seat);
            let mut code = Code::of_action(chosen.seat, chosen.action);
            let mut note = |code: Code| {
                self.tallies.entry(code).or_default().add(reward);
                self.tallies.entry(code.and(previous)).or_default().add(reward);
            };
            note(code);
            for target in &chosen.targets {
                code = code.and(target);
                note(code);
            }
            previous = code;
        }
    }

    /// The reward to expect from a pick after the move `previous`. What is untried counts as good, so it gets tried.
    pub fn promise(&self, code: Code, previous: Code) -> f32 {
        let tally = |code| self.tallies.get(&code).copied().unwrap_or_default();
        tally(code.and(previous)).mean_with(tally(code).mean_with(1.0, 1.0), knob(1, 10.0))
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
        if count == 1 {
            return 0;
        }
        let mut best = (f32::MIN, 0);
        for _ in 0..(knob(2, 3.0) as usize).min((count as f32 * knob(7, 1.0)).ceil() as usize) {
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
        let so_far = Code::of_move(partial);
        self.best_drawn(targets.len(), |index| so_far.and(targets[index]))
    }
}
