//! A move as far as a player has picked it.

use tafl_content::Diagnostic;
use tafl_script::{Numbers, PickKind, Stage};
use tafl_seat::Text;
use tafl_world::{RowId, Target, end_of_pick, set_of};

use super::eyes::Eyes;

#[derive(Clone)]
pub(super) struct Draft {
    pub action: RowId,
    pub picks: Vec<Target>,
    pub next: Stage,

    /// The members so far, if `next` is a set.
    pub members: Vec<Target>,
    /// If `next` is a number: what the dial says, and whether digits have been typed into it.
    pub number: i64,
    pub is_typed: bool,
    /// The picks that were made for the player, who may change them at any time.
    pub turns: Vec<Turning>,
    /// What is shown where the move would put it.
    pub piece: Option<Target>,
}

/// A rotation or a mirror.
#[derive(Clone)]
pub(super) struct Turning {
    /// Among the picks.
    pub position: usize,
    pub kind: PickKind,
    pub options: Vec<Target>,
    pub prompt: Option<String>,
}

/// Or why its picks are not allowed.
pub(super) type Drafted = Result<Result<Draft, Text>, Diagnostic>;

impl Draft {
    /// Follows the picks from an action's `first` stage. One target in place of a set begins that set.
    pub fn of(eyes: Eyes, action: RowId, first: &Stage, picks: &[Target]) -> Drafted {
        let (mut picks, mut next, mut done) = (picks.to_vec(), first.clone(), 0);
        let (mut turns, mut piece, mut members) = (Vec::new(), None, Vec::new());
        loop {
            match &next {
                Stage::Refused(reason) => return Ok(Err(eyes.say(reason))),
                Stage::Offer(offer) => {
                    piece = offer.piece.or(piece);
                    if let kind @ (PickKind::Rotation | PickKind::Mirror) = offer.kind {
                        turns.push(Turning {
                            position: done,
                            kind,
                            options: offer.of.to_vec(),
                            prompt: offer.prompt.clone(),
                        });
                        picks.extend((done == picks.len()).then(|| offer.of[0]));
                    }
                }
                _ => {}
            }
            let Some(target) = picks.get(done) else { break };
            if matches!(next.kind(), Some(PickKind::Set { .. })) && next.targets().contains(target) {
                members.extend(picks.drain(done..).take(1));
                break;
            }
            let end = end_of_pick(&picks, done);
            let is_accepted = next.accepts(&mut picks[done..end]);
            if !is_accepted || matches!(next.kind(), Some(PickKind::Number(_))) {
                match eyes.vm.objection_to(action, &picks[..=done])? {
                    Some(reason) => return Ok(Err(eyes.say(&reason))),
                    None if is_accepted => {}
                    None => return Ok(Err(Text::plain("You cannot go there"))),
                }
            }
            (next, done) = (eyes.vm.stage(action, &picks[..end])?, end);
        }
        let number = if let Some(PickKind::Number(numbers)) = next.kind() { numbers.min } else { 0 };
        Ok(Ok(Self { action, picks, next, members, number, is_typed: false, turns, piece }))
    }

    pub fn numbers(&self) -> Option<Numbers> {
        if let PickKind::Number(numbers) = self.next.kind()? { Some(numbers) } else { None }
    }

    /// The fewest and the most members, if a set is being picked.
    pub fn set_sizes(&self) -> Option<(usize, usize)> {
        if let PickKind::Set { min, max } = self.next.kind()? { Some((min, max)) } else { None }
    }

    /// The set or the number as it stands.
    pub fn unconfirmed(&self) -> Vec<Target> {
        match (self.numbers(), self.set_sizes()) {
            (Some(numbers), _) => vec![Target::Number(numbers.nearest(self.number))],
            (_, Some(_)) => set_of(self.members.iter().copied()),
            _ => Vec::new(),
        }
    }

    /// Where each of the player's own picks begins.
    pub fn own_picks(&self) -> Vec<usize> {
        let starts = tafl_world::picks_in(&self.picks)
            .scan(0, |start, pick| Some(std::mem::replace(start, *start + pick.len())));
        starts.filter(|start| self.turns.iter().all(|turn| turn.position != *start)).collect()
    }

    pub fn turning(&self, kind: PickKind) -> Option<&Turning> {
        self.turns.iter().rfind(|turn| turn.kind == kind)
    }

    /// Its last pick was made for the player, who might want another.
    pub fn ends_in_a_turn(&self) -> bool {
        let after = self.own_picks().last().copied().unwrap_or(0);
        self.turns.iter().any(|turn| turn.position >= after && turn.options.len() > 1)
    }

    pub fn has_picked(&self, target: Target) -> bool {
        self.picks.contains(&target) || self.members.contains(&target)
    }
}
