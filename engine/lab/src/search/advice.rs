//! What a search has found out about the move at hand. Several threads' findings add up.

use tafl_world::Move;

use super::rewards::{Proof, Tally};
use super::tree::{Node, Pick};

#[derive(Default)]
pub(crate) struct Advice(Vec<Tried>);

struct Tried {
    pick: Pick,
    tally: Tally,
    proof: Option<Proof>,
    /// About the move's further picks.
    rest: Advice,
}

impl From<&Node> for Advice {
    fn from(node: &Node) -> Self {
        let followed = node.candidates().map(|(_, edge)| edge).filter(|edge| edge.own.count > 0.0);
        let tried = followed.filter_map(|edge| {
            let rest = edge.next.as_deref().filter(|_| !edge.ends_move).map(Self::from).unwrap_or_default();
            let is_whole = edge.ends_move || !rest.0.is_empty();
            is_whole.then(|| Tried { pick: edge.pick, tally: edge.own, proof: edge.proof.as_deref().copied(), rest })
        });
        Self(tried.collect())
    }
}

impl Advice {
    pub fn absorb(&mut self, other: Self) {
        for theirs in other.0 {
            let Some(own) = self.0.iter_mut().find(|own| own.pick == theirs.pick) else {
                self.0.push(theirs);
                continue;
            };
            own.tally.absorb(theirs.tally);
            own.proof = own.proof.or(theirs.proof);
            own.rest.absorb(theirs.rest);
        }
    }

    /// At each pick the most visited, unless a proof knows better. Without any advice it is `fallback`.
    pub fn best(&self, fallback: Move) -> Move {
        let (seat, mut advice) = (fallback.seat, self);
        let mut chosen: Option<Move> = None;
        loop {
            let unproven = advice.0.iter().filter(|tried| tried.proof.is_none());
            let favourite = greatest(unproven, |tried| (tried.tally.count, tried.tally.mean()));
            let contenders = favourite.into_iter().chain(advice.0.iter().filter(|tried| tried.proof.is_some()));
            // An open question beats a sure loss, and a sure win beats a guess that is as high.
            let rank = |tried: &Tried| match tried.proof {
                Some(proof) => proof.rank(seat),
                None => (tried.tally.mean().clamp(f32::EPSILON, 1.0 - f32::EPSILON), 0),
            };
            let Some(best) = greatest(contenders, rank) else { return chosen.unwrap_or(fallback) };
            let bare = || Move { seat, action: best.pick.action, targets: Default::default() };
            chosen.get_or_insert_with(bare).targets.extend(best.pick.target);
            advice = &best.rest;
        }
    }
}

fn greatest<'a, R: PartialOrd>(all: impl Iterator<Item = &'a Tried>, rank: impl Fn(&Tried) -> R) -> Option<&'a Tried> {
    all.reduce(|a, b| if rank(b) > rank(a) { b } else { a })
}
