//! The tree: a node is a point at which a seat picks, and an edge is one pick.

use rustc_hash::{FxHashMap, FxHashSet};
use tafl_world::{Move, RowId, Seat, Target};

use super::codes::Code;
use super::rewards::{Proof, Tally};

/// A move's first pick is its action together with its first target, if it takes one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pick {
    pub action: RowId,
    pub target: Option<Target>,
}

#[derive(Default)]
pub(super) struct Node {
    pub edges: Vec<Edge>,
    /// Neither dice nor secrets lie before it, so its edges are all that is on offer at every visit.
    pub is_certain: bool,
}

pub(super) struct Edge {
    pub pick: Pick,
    pub code: Code,
    /// The rules offer it in the running iteration.
    pub is_open: bool,
    pub is_last_resort: bool,
    /// It ended a move when it was last followed.
    pub ends_move: bool,
    /// How often it was on offer.
    chances: f32,
    /// When it was picked here.
    pub own: Tally,
    /// When the seat picked it here or at any later point of the line, which tells less but fills far sooner.
    sooner_or_later: Tally,
    pub proof: Option<Box<Proof>>,
    pub next: Option<Box<Node>>,
}

impl Edge {
    pub fn new(pick: Pick, code: Code, is_last_resort: bool, promise: f32) -> Self {
        /// How many tries its promise counts as.
        const WEIGHT: f32 = 4.0;
        Self {
            pick,
            code,
            is_open: true,
            is_last_resort,
            ends_move: false,
            chances: 0.0,
            own: Tally::default(),
            sooner_or_later: Tally { count: WEIGHT, sum: WEIGHT * promise },
            proof: None,
            next: None,
        }
    }

    /// What it may be worth at best.
    fn bound(&self, seat: Seat, doubt: Doubt, log_chances: f32) -> f32 {
        /// The greater it is, the sooner its own tally takes over from the rough one.
        const BIAS: f32 = 0.01;
        if let Some(proof) = &self.proof {
            return proof.rewards.of(seat);
        }
        let (own, rough) = (self.own, self.sooner_or_later);
        if own.count == 0.0 && doubt.tries_all {
            return 1e3 + rough.mean();
        }
        let roughness = rough.count / (own.count + rough.count + BIAS * own.count * rough.count);
        let worth = (1.0 - roughness) * own.mean() + roughness * rough.mean();
        worth + doubt.scale * (log_chances / (own.count + 1.0)).sqrt()
    }
}

/// How readily a search tries what does not look best.
#[derive(Clone, Copy)]
pub(super) struct Doubt {
    pub scale: f32,
    /// Every edge gets one visit before any gets two.
    pub tries_all: bool,
}

impl Node {
    /// Opens just the edges of `offered`, and returns how many of those are new.
    pub fn open(&mut self, mut offered: Vec<Edge>) -> usize {
        if !self.edges.is_empty() {
            self.edges.iter_mut().for_each(|edge| edge.is_open = false);
            let known: FxHashMap<Code, usize> = self.edges.iter().map(|edge| edge.code).zip(0..).collect();
            offered.retain(|edge| known.get(&edge.code).map(|index| self.edges[*index].is_open = true).is_none());
        }
        let added = offered.len();
        self.edges.reserve_exact(added);
        self.edges.extend(offered);
        added
    }

    /// The open edges, without the last resorts if there are others.
    pub fn candidates(&self) -> impl Iterator<Item = (usize, &Edge)> {
        let has_usual = self.edges.iter().any(|edge| edge.is_open && !edge.is_last_resort);
        self.edges.iter().enumerate().filter(move |(_, edge)| edge.is_open && edge.is_last_resort != has_usual)
    }

    pub fn select(&self, seat: Seat, doubt: Doubt) -> Option<usize> {
        // The edges of a node have mostly had the same chances.
        let mut logged = (-1.0, 0.0);
        let mut best = None;
        for (index, edge) in self.candidates() {
            if edge.chances != logged.0 {
                logged = (edge.chances, libm::logf(edge.chances + 2.0));
            }
            let bound = edge.bound(seat, doubt, logged.1);
            if best.is_none_or(|(highest, _)| bound > highest) {
                best = Some((bound, index));
            }
        }
        best.map(|(_, index)| index)
    }

    /// `later` holds the picks of the line from this node on.
    pub fn learn(&mut self, followed: usize, reward: f32, later: &FxHashSet<Code>) {
        self.edges[followed].own.add(reward);
        for edge in self.edges.iter_mut().filter(|edge| edge.is_open) {
            edge.chances += 1.0;
            if later.contains(&edge.code) {
                edge.sooner_or_later.add(reward);
            }
        }
    }

    /// A node is settled once one pick wins, or all are settled.
    pub fn proof(&self, seat: Seat) -> Option<Proof> {
        let proofs = || self.candidates().map(|(_, edge)| edge.proof.as_deref());
        let best = proofs().flatten().reduce(|a, b| if b.rank(seat) > a.rank(seat) { b } else { a })?;
        let is_settled = self.is_certain && (best.rewards.of(seat) == 1.0 || proofs().all(|proof| proof.is_some()));
        is_settled.then_some(Proof { distance: best.distance + 1, ..*best })
    }

    /// Whether more thought could not change the answer.
    pub fn is_decided(&self, seat: Seat) -> bool {
        self.candidates().nth(1).is_none() && self.candidates().all(|(_, edge)| edge.ends_move)
            || self.proof(seat).is_some()
    }

    /// The subtree after a move, if no dice had a say in it.
    pub fn after(mut self, made: &Move) -> Option<Self> {
        let targets = made.targets.iter().copied().map(Some).chain(made.targets.is_empty().then_some(None));
        for target in targets {
            let pick = Pick { action: made.action, target };
            self = *self.edges.into_iter().find(|edge| edge.pick == pick)?.next?;
        }
        self.is_certain.then_some(self)
    }

    pub fn edge_count(&self) -> usize {
        self.edges.iter().map(|edge| 1 + edge.next.as_ref().map_or(0, |next| next.edge_count())).sum()
    }
}
