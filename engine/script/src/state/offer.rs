//! What a stage of a move offers.

use smallvec::SmallVec;
use tafl_world::{Dice, Target};

pub(crate) type Targets = SmallVec<[Target; 8]>;

/// What comes after the picks so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Nothing: the move is whole.
    Complete,
    /// One of these, of which there is at least one.
    Pick(Targets),
    /// A pick that a script has said more about than its list.
    Offer(Box<Offer>),
    /// There is no way on, for this reason.
    Refused(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub kind: PickKind,
    /// What there is to pick from; nothing for a number.
    pub of: Targets,
    pub prompt: Option<String>,
    /// The entity or row that is shown where the move would put it.
    pub piece: Option<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PickKind {
    One,
    Set { min: usize, max: usize },
    Number(Numbers),
    Rotation,
    Mirror,
}

/// From `min` in steps up to `max`, which is one of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub min: i64,
    pub max: i64,
    pub step: i64,
}

impl Numbers {
    pub fn count(self) -> i64 {
        (self.max - self.min) / self.step + 1
    }

    pub fn contains(self, number: i64) -> bool {
        (self.min..=self.max).contains(&number) && (number - self.min) % self.step == 0
    }

    /// The greatest that is not above `number`, or else the least.
    pub fn nearest(self, number: i64) -> i64 {
        self.min + (number.clamp(self.min, self.max) - self.min) / self.step * self.step
    }

    pub fn any(self, dice: &mut Dice) -> i64 {
        self.min + self.step * dice.below(self.count() as u64) as i64
    }

    /// What a search tries: all of them, or the lowest few and others evenly spread up to the last.
    pub fn spread(self) -> Targets {
        const LOWEST: i64 = 4;
        const OTHERS: i64 = 20;
        let last = self.count() - 1;
        let others = (0..=OTHERS).map(|share| LOWEST + (last - LOWEST) * share / OTHERS);
        let mut steps: Vec<_> = (0..LOWEST).chain(others).map(|steps| steps.min(last)).collect();
        steps.sort_unstable();
        steps.dedup();
        steps.into_iter().map(|steps| Target::Number(self.min + steps * self.step)).collect()
    }
}

impl Stage {
    /// What there is to pick from, as far as it is listed.
    #[inline]
    pub fn targets(&self) -> &[Target] {
        match self {
            Self::Pick(targets) => targets,
            Self::Offer(offer) => &offer.of,
            Self::Complete | Self::Refused(_) => &[],
        }
    }

    /// `None` if nothing is to be picked.
    pub fn kind(&self) -> Option<PickKind> {
        match self {
            Self::Pick(_) => Some(PickKind::One),
            Self::Offer(offer) => Some(offer.kind),
            Self::Complete | Self::Refused(_) => None,
        }
    }

    /// Whether it offers this one pick, which it also brings into the form that a move holds.
    #[inline]
    pub fn accepts(&self, pick: &mut [Target]) -> bool {
        match (self, &*pick) {
            (Self::Pick(targets), [only]) => targets.contains(only),
            (Self::Offer(offer), _) => offer.accepts(pick),
            _ => false,
        }
    }

    /// Some pick that it offers.
    pub fn any_pick(&self, dice: &mut Dice) -> Option<Vec<Target>> {
        Some(match self.kind()? {
            PickKind::Number(numbers) => vec![Target::Number(numbers.any(dice))],
            PickKind::Set { min, max } => {
                let mut members = self.targets().to_vec();
                dice.shuffle(&mut members);
                members.truncate(min + dice.index(max - min + 1));
                tafl_world::set_of(members)
            }
            _ => vec![self.targets()[dice.index(self.targets().len())]],
        })
    }
}

impl Offer {
    fn accepts(&self, pick: &mut [Target]) -> bool {
        // A script's integer is read before anyone knows what it stands for.
        if let (PickKind::Number(_) | PickKind::Rotation, [Target::Cell(cell)]) = (self.kind, &*pick) {
            pick[0] = Target::Number(cell.number());
        }
        match (self.kind, pick) {
            (PickKind::Set { min, max }, [Target::SetStart, members @ .., Target::SetEnd]) => {
                members.sort_unstable();
                (min..=max).contains(&members.len())
                    && members.is_sorted_by(|a, b| a < b)
                    && members.iter().all(|member| self.of.binary_search(member).is_ok())
            }
            (PickKind::Number(numbers), [Target::Number(number)]) => numbers.contains(*number),
            (PickKind::One | PickKind::Rotation | PickKind::Mirror, [only]) => self.of.contains(only),
            _ => false,
        }
    }

    /// What may follow the members of a set so far. They come in order, so each set is reached in one way only.
    pub(crate) fn next_members(&self, members: &[Target], min: usize, max: usize) -> Targets {
        let later = &self.of[members.last().map_or(0, |last| self.of.partition_point(|other| other <= last))..];
        let needed_after = min.saturating_sub(members.len() + 1);
        let room = if members.len() < max { later.len().saturating_sub(needed_after) } else { 0 };
        later[..room].iter().copied().chain((members.len() >= min).then_some(Target::SetEnd)).collect()
    }
}
