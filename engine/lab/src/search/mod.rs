//! Thinker: a Monte Carlo tree search over what one seat knows. It branches pick by pick, so it never lists all moves.
//!
//! It keeps its tree from move to move, proves wins and losses, and learns across playouts which picks do well.

mod advice;
mod codes;
mod descent;
mod habits;
mod rewards;
mod tree;

use tafl_content::Diagnostic;
use tafl_play::{Probe, Vm};
use tafl_world::{Dice, Move};

pub(crate) use self::advice::Advice;
use self::descent::Descent;
use self::habits::Habits;
use self::tree::Node;
use crate::progress::Progress;

/// What one seat's search has learnt so far in a match.
#[derive(Default)]
pub struct Search {
    root: Node,
    habits: Habits,
}

impl Search {
    /// Keeps what is known of the position after a move of any seat.
    pub fn follow(&mut self, made: &Move) {
        self.root = std::mem::take(&mut self.root).after(made).unwrap_or_default();
        self.habits.repeats.count(made, 1);
    }

    /// Thinks until it has done the iterations or `progress` is stopped.
    pub fn choose(&mut self, vm: &Vm, iterations: u32, dice: &mut Dice, progress: &Progress) -> Answer<Move> {
        let any = any_move(vm, dice)?;
        Ok(self.think(vm, iterations, dice, progress)?.best(any))
    }

    pub(crate) fn think(&mut self, vm: &Vm, iterations: u32, dice: &mut Dice, progress: &Progress) -> Answer<Advice> {
        let Some(seat) = vm.world().seat_to_move().filter(|_| !progress.is_stopped()) else {
            return Ok(Advice::default());
        };
        self.habits.fade();
        let mut descent = Descent::new(vm, seat, dice, &mut self.habits, progress);
        let searched = vm.unobserved(|| {
            descent.begin_at(&mut self.root)?;
            for _ in 0..iterations {
                if progress.is_stopped() {
                    break;
                }
                descent.iterate(&mut self.root)?;
                if self.root.is_decided(seat) {
                    break;
                }
            }
            Ok(())
        });
        match searched {
            Ok(()) => Ok(Advice::from(&self.root)),
            Err(fault) => {
                self.root = Node::default();
                Err(descent.explain(fault))
            }
        }
    }
}

/// An error comes with the probe that shows it again.
pub(crate) type Answer<T> = Result<T, (Diagnostic, Probe)>;

/// What a search answers if it gets nowhere in its time.
pub(crate) fn any_move(vm: &Vm, dice: &mut Dice) -> Answer<Move> {
    let before = dice.clone();
    vm.random_move(dice).map_err(|fault| (fault, Probe::Bot { row: None, dice: before }))
}

pub(crate) fn failure_in_search(
    fault: Diagnostic,
    has_secrets: bool,
    seed: u64,
    moves: Vec<Move>,
) -> (Diagnostic, Probe) {
    let without = if has_secrets {
        ", in a world without what the bot cannot see; the rules' `redeal` can deal that anew"
    } else {
        ""
    };
    (fault.note(format!("this happened in a search{without}")), Probe::Search { seed, moves })
}
