//! When two picks at different points of a match count as the same one.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};
use tafl_world::{Move, RowId, Seat, Target};

/// Stands for a seat's action with some picks. Codes are only compared, so their values affect no result.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Code(u64);

impl Code {
    pub fn of_action(seat: Seat, action: RowId) -> Self {
        Self::default().and((seat, action))
    }

    #[inline]
    pub fn and(self, part: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one((self.0, part)))
    }
}

/// How often any seat has begun a move with each action and target. The third card off a pile is another than the
/// second, so that count is part of a code.
#[derive(Default)]
pub(super) struct Repeats(FxHashMap<(RowId, Target), i32>);

impl Repeats {
    /// `step` is 1 when the move is made, and -1 when it is taken back.
    pub fn count(&mut self, made: &Move, step: i32) {
        if let Some(first) = made.targets.first() {
            *self.0.entry((made.action, *first)).or_default() += step;
        }
    }

    /// Of the action alone, and then with one more of the move's picks each.
    pub fn codes<'a>(&self, chosen: &'a Move) -> impl Iterator<Item = Code> + use<'a> {
        let bare = Code::of_action(chosen.seat, chosen.action);
        let first = chosen.targets.first().map(|first| self.with_first(bare, chosen.action, *first));
        let mut further = chosen.targets.iter().skip(1);
        [bare].into_iter().chain(std::iter::successors(first, move |code| Some(code.and(further.next()?))))
    }

    /// Gives the code of `partial` with one more pick.
    pub fn extending<'a>(&'a self, partial: &'a Move) -> impl Fn(Target) -> Code + 'a {
        let so_far = self.code(partial);
        move |target| match partial.targets[..] {
            [] => self.with_first(so_far, partial.action, target),
            _ => so_far.and(target),
        }
    }

    pub fn code(&self, chosen: &Move) -> Code {
        self.codes(chosen).last().unwrap_or_default()
    }

    fn with_first(&self, bare: Code, action: RowId, target: Target) -> Code {
        bare.and((target, self.0.get(&(action, target)).copied().unwrap_or(0)))
    }
}
