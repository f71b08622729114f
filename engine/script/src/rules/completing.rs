//! From some picks to whole moves: all of them, or any one.

use mlua::Lua;
use tafl_world::{Dice, Move, RowId, Target, open_set, picks_in};

use super::moves::{Actions, NO_TARGET};
use crate::host::Host;
use crate::sandbox::{Result, meter};
use crate::state::offer::{Numbers, Offer, PickKind, Stage, Targets};

/// Chooses among what the rules offer, by its position. It is asked again, without that one, if that leads nowhere.
pub trait Picker {
    fn action(&mut self, actions: &[RowId]) -> usize;
    fn target(&mut self, partial: &Move, targets: &[Target]) -> usize;
    fn number(&mut self, partial: &Move, numbers: Numbers) -> i64;
    /// Sets are drawn with these.
    fn dice(&mut self) -> &mut Dice;
}

/// Dice pick evenly.
impl Picker for Dice {
    fn action(&mut self, actions: &[RowId]) -> usize {
        self.index(actions.len())
    }

    fn target(&mut self, _: &Move, targets: &[Target]) -> usize {
        self.index(targets.len())
    }

    fn number(&mut self, _: &Move, numbers: Numbers) -> i64 {
        numbers.any(self)
    }

    fn dice(&mut self) -> &mut Dice {
        self
    }
}

/// How many of the sets or numbers that a stage offers go into a list of moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    All,
    /// The same few each time.
    Sample,
}

/// Is given a move with one more pick, and tells whether to stop there.
type Visit<'a> = dyn FnMut(&mut Move) -> Result<bool> + 'a;

impl Host {
    /// Adds every whole move that begins like `partial`.
    pub fn complete_all(&self, lua: &Lua, partial: &mut Move, listing: Listing, moves: &mut Vec<Move>) -> Result<()> {
        let stage = self.stage(lua, partial.action, &partial.targets)?;
        if stage == Stage::Complete {
            meter::charge(2 * partial.targets.len().saturating_sub(2))?;
            moves.push(partial.clone());
        }
        let known = moves.len();
        let sample = if listing == Listing::Sample { sample_of(&stage) } else { Vec::new() };
        for pick in &sample {
            self.try_pick(lua, &stage, partial, pick, &mut |partial| {
                self.complete_all(lua, partial, listing, moves).map(|()| false)
            })?;
        }
        if moves.len() == known {
            self.each_pick(lua, &stage, partial, &mut |partial| {
                meter::charge(20)?;
                self.complete_all(lua, partial, listing, moves).map(|()| false)
            })?;
        }
        Ok(())
    }

    /// Tells whether `visit` has stopped, and then leaves the move as that did.
    fn each_pick(&self, lua: &Lua, stage: &Stage, partial: &mut Move, visit: &mut Visit) -> Result<bool> {
        match (stage, stage.kind()) {
            (Stage::Offer(offer), Some(PickKind::Set { .. })) => {
                self.try_pick(lua, stage, partial, &[Target::SetStart], &mut |partial| each_set(offer, partial, visit))
            }
            (_, Some(PickKind::Number(numbers))) => {
                let all = (0..numbers.count()).map(|steps| Target::Number(numbers.min + steps * numbers.step));
                any(all, |number| self.try_pick(lua, stage, partial, &[number], visit))
            }
            _ => any(stage.targets().iter(), |target| self.try_pick(lua, stage, partial, &[*target], visit)),
        }
    }

    fn try_pick(
        &self,
        lua: &Lua,
        stage: &Stage,
        partial: &mut Move,
        pick: &[Target],
        visit: &mut Visit,
    ) -> Result<bool> {
        with_pick(partial, pick, |partial| {
            Ok(self.forbidden_number(lua, partial.action, stage, &partial.targets)?.is_none() && visit(partial)?)
        })
    }

    /// Completes `partial`, at each stage with one of the picks that lead somewhere.
    pub fn complete_any(&self, lua: &Lua, partial: &mut Move, picker: &mut dyn Picker) -> Result<bool> {
        let mut targets = match self.stage(lua, partial.action, &partial.targets)? {
            Stage::Pick(targets) => targets,
            Stage::Offer(offer) if is_listed(&offer) => offer.of,
            stage @ Stage::Offer(_) => return self.complete_unlisted(lua, &stage, partial, picker),
            stage => return Ok(stage == Stage::Complete),
        };
        while !targets.is_empty() {
            meter::charge(1)?;
            partial.targets.push(targets.swap_remove(picker.target(partial, &targets)));
            if self.complete_any(lua, partial, picker)? {
                return Ok(true);
            }
            partial.targets.pop();
        }
        Ok(false)
    }

    /// Draws a set or a number. Only where draws keep leading nowhere does it go through them all.
    fn complete_unlisted(&self, lua: &Lua, stage: &Stage, partial: &mut Move, picker: &mut dyn Picker) -> Result<bool> {
        const DRAWS: usize = 16;
        for _ in 0..DRAWS {
            meter::charge(1 + stage.targets().len())?;
            let pick = match stage.kind() {
                Some(PickKind::Number(numbers)) => vec![Target::Number(picker.number(partial, numbers))],
                _ => stage.any_pick(picker.dice()).unwrap_or_default(),
            };
            if self.try_pick(lua, stage, partial, &pick, &mut |partial| self.complete_any(lua, partial, picker))? {
                return Ok(true);
            }
        }
        self.each_pick(lua, stage, partial, &mut |partial| self.complete_any(lua, partial, picker))
    }

    /// Like `stage`, without the picks that lead nowhere. A set or a number stays whole if any leads somewhere.
    pub fn live_stage(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Stage> {
        let stage = self.stage(lua, action, picks)?;
        if stage.kind().is_none() || picks_in(picks).count() + 1 >= self.action_script(lua, action)?.stages.len() {
            return Ok(stage);
        }
        let leads_on = |more: Option<Target>| {
            let mut partial = Move { targets: picks.iter().copied().chain(more).collect(), ..self.bare_move(action) };
            self.complete_any(lua, &mut partial, &mut Dice::new(0, 0))
        };
        let live = match &stage {
            Stage::Offer(offer) if !is_listed(offer) => leads_on(None)?.then_some(stage),
            _ => stage.narrowed(|target| leads_on(Some(target)))?,
        };
        Ok(live.unwrap_or_else(|| Stage::Refused(NO_TARGET.into())))
    }

    /// The single targets that a search may go on with: a set is picked member by member. Never an `Offer`.
    pub fn branches(&self, lua: &Lua, action: RowId, picks: &[Target]) -> Result<Stage> {
        let start = open_set(picks);
        let stage = self.stage(lua, action, &picks[..start.unwrap_or(picks.len())])?;
        let Stage::Offer(offer) = &stage else { return Ok(stage) };
        let mut targets = match (offer.kind, start) {
            (PickKind::Set { min, max }, Some(start)) => offer.next_members(&picks[start + 1..], min, max),
            (PickKind::Set { .. }, None) => Targets::from_slice(&[Target::SetStart]),
            (PickKind::Number(numbers), _) => numbers.spread(),
            _ => offer.of.clone(),
        };
        for target in std::mem::take(&mut targets) {
            let refusal = self.forbidden_number(lua, action, &stage, &[picks, &[target]].concat())?;
            targets.extend(refusal.is_none().then_some(target));
        }
        Ok(if targets.is_empty() { Stage::Refused(NO_TARGET.into()) } else { Stage::Pick(targets) })
    }

    pub fn picked_move(&self, lua: &Lua, picker: &mut dyn Picker) -> Result<Move> {
        let (mut actions, mut last_resorts) = (self.offered()?, Actions::new());
        while !actions.is_empty() {
            let action = actions.swap_remove(picker.action(&actions));
            if !actions.is_empty() && self.facts(action)?.is_last_resort {
                last_resorts.push(action);
                continue;
            }
            let mut partial = self.bare_move(action);
            if self.complete_any(lua, &mut partial, picker)? {
                return Ok(partial);
            }
        }
        for mut partial in last_resorts.into_iter().map(|action| self.bare_move(action)) {
            if self.complete_any(lua, &mut partial, picker)? {
                return Ok(partial);
            }
        }
        Err("the match is not over, but the seat whose move it is has no legal move".into())
    }
}

/// Whether each of its picks is one item of its list.
fn is_listed(offer: &Offer) -> bool {
    !matches!(offer.kind, PickKind::Set { .. } | PickKind::Number(_))
}

/// Nothing for a stage whose picks are listed.
fn sample_of(stage: &Stage) -> Vec<Vec<Target>> {
    const SETS: usize = 32;
    match stage.kind() {
        Some(PickKind::Number(numbers)) => numbers.spread().into_iter().map(|number| vec![number]).collect(),
        Some(PickKind::Set { .. }) => {
            let mut dice = Dice::new(0, 0);
            let sets: std::collections::BTreeSet<_> = (0..SETS).filter_map(|_| stage.any_pick(&mut dice)).collect();
            sets.into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// `partial` ends in an open set.
fn each_set(offer: &Offer, partial: &mut Move, visit: &mut Visit) -> Result<bool> {
    let (PickKind::Set { min, max }, Some(start)) = (offer.kind, open_set(&partial.targets)) else {
        return visit(partial);
    };
    meter::charge(offer.of.len())?;
    let next = offer.next_members(&partial.targets[start + 1..], min, max);
    any(next.into_iter(), |target| with_pick(partial, &[target], |partial| each_set(offer, partial, visit)))
}

/// The pick stays only if `visit` stops.
fn with_pick(partial: &mut Move, pick: &[Target], visit: impl FnOnce(&mut Move) -> Result<bool>) -> Result<bool> {
    let length = partial.targets.len();
    partial.targets.extend_from_slice(pick);
    let has_stopped = visit(partial)?;
    if !has_stopped {
        partial.targets.truncate(length);
    }
    Ok(has_stopped)
}

fn any<T>(items: impl Iterator<Item = T>, mut test: impl FnMut(T) -> Result<bool>) -> Result<bool> {
    for item in items {
        if test(item)? {
            return Ok(true);
        }
    }
    Ok(false)
}
