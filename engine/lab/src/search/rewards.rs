//! What a line of play is worth.

use tafl_world::{MAX_SEATS, Seat, World};

/// For each seat, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Rewards([f32; MAX_SEATS]);

impl Rewards {
    pub fn of(&self, seat: Seat) -> f32 {
        self.0[seat.index()]
    }

    pub fn from_chances(chances: impl IntoIterator<Item = f64>) -> Self {
        let mut rewards = Self::default();
        rewards.0.iter_mut().zip(chances).for_each(|(reward, chance)| *reward = chance as f32);
        rewards
    }

    pub fn even(world: &World) -> Self {
        Self([1.0 / world.seats().len().max(2) as f32; MAX_SEATS])
    }

    /// `None` while the match goes on.
    pub fn at_end(world: &World) -> Option<Self> {
        let outcome = world.outcome()?;
        let wins = world.seats().map(|seat| f64::from(outcome.winners.contains(seat)));
        Some(if outcome.draw { Self::even(world) } else { Self::from_chances(wins) })
    }
}

/// The result under best play, where neither dice nor secrets have a say.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub rewards: Rewards,
    /// How many picks away the end is.
    pub distance: u32,
}

impl Proof {
    /// Greater is better: a win soon, a loss late.
    pub fn rank(&self, seat: Seat) -> (f32, i64) {
        let (reward, distance) = (self.rewards.of(seat), i64::from(self.distance));
        (reward, if reward == 1.0 { -distance } else { distance })
    }
}

/// The rewards that something has led to.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub count: f32,
    pub sum: f32,
}

impl Tally {
    pub fn add(&mut self, reward: f32) {
        self.absorb(Self { count: 1.0, sum: reward });
    }

    pub fn absorb(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
    }

    /// As if there had been `weight` more rewards of `guess`.
    pub fn mean_with(self, guess: f32, weight: f32) -> f32 {
        (self.sum + guess * weight) / (self.count + weight)
    }

    pub fn mean(self) -> f32 {
        self.sum / self.count.max(1.0)
    }
}
