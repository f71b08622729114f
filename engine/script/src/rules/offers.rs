//! Reading the picks that are more than a list: sets, numbers, rotations and mirrors.

use mlua::Value;
use smallvec::{Array, SmallVec};
use tafl_world::{Target, set_of};

use super::moves::refusal;
use crate::host::Host;
use crate::sandbox::stack::{Direct, Given};
use crate::sandbox::{Fault, Result, shortened};
use crate::state::offer::{Numbers, Offer, PickKind, Stage, Targets};
use crate::values::arguments::{optional, whole};

const MAX_SET: usize = 250;
const MAX_NUMBER: i64 = 1_000_000_000_000_000;
const KINDS: [&str; 5] = ["one", "set", "number", "rotation", "mirror"];

impl Stage {
    /// Without the listed targets that are not to be kept; `None` if too few are left.
    pub(super) fn narrowed(mut self, mut is_kept: impl FnMut(Target) -> Result<bool>) -> Result<Option<Self>> {
        let (targets, kind) = match &mut self {
            Self::Pick(targets) => (targets, &mut PickKind::One),
            Self::Offer(offer) => (&mut offer.of, &mut offer.kind),
            Self::Complete | Self::Refused(_) => return Ok(Some(self)),
        };
        for target in std::mem::take(targets) {
            targets.extend(is_kept(target)?.then_some(target));
        }
        let is_enough = match kind {
            PickKind::Set { min, max } => {
                *max = targets.len().min(*max);
                min <= max
            }
            PickKind::Number(_) => true,
            _ => !targets.is_empty(),
        };
        Ok(is_enough.then_some(self))
    }
}

impl Host {
    /// What a stage has returned in place of a list with items.
    #[cold]
    pub(super) fn read_offer(&self, answer: Direct, reason: Direct) -> Result<Stage> {
        let names_a_kind = |(key, value): (Direct, Direct)| key.bytes() == Some(b"pick") && value.bytes().is_some();
        if !answer.plain_table().is_some_and(|table| table.entries().any(names_a_kind)) {
            return Ok(refusal(reason));
        }
        let [kind, of, min, max, step, prompt, piece] =
            self.named(&answer.value(&self.lua), ["pick", "of", "min", "max", "step", "prompt", "piece"])?;
        let bound = |name: &str, value: &Value| {
            let number = whole(value).filter(|number| number.unsigned_abs() <= MAX_NUMBER as u64);
            number.ok_or_else(|| self.expected(&format!("`{name}` to be a whole number within ±{MAX_NUMBER}"), value))
        };
        let bound_or =
            |name, value: &Value, usual| optional(value, |value| bound(name, value)).map(|n| n.unwrap_or(usual));
        let listed = |read: &dyn Fn(&Value) -> Result<Target>| self.list(&of, "`of` to be a list", read);
        let (kind, of) = match &*self.string(&kind)? {
            "one" => (PickKind::One, listed(&|item| self.target(item))?),
            "set" => {
                let mut members = listed(&|item| self.target(item))?;
                members.sort_unstable();
                members.dedup();
                if members.len() > MAX_SET {
                    return Err(format!("a set may be picked from at most {MAX_SET} targets").into());
                }
                let (min, max) = (bound_or("min", &min, 0)?, bound_or("max", &max, MAX_NUMBER)?);
                (PickKind::Set { min: min.max(0) as usize, max: max.max(0) as usize }, members)
            }
            "number" => {
                let (min, max, step) = (bound_or("min", &min, 0)?, bound("max", &max)?, bound_or("step", &step, 1)?);
                if step < 1 {
                    return Err(format!("`step` must be at least 1, not {step}").into());
                } else if max < min {
                    return Ok(refusal(reason));
                }
                (PickKind::Number(Numbers { min, max: max - (max - min) % step, step }), Targets::new())
            }
            "rotation" if of.is_nil() => (PickKind::Rotation, self.usual_rotations()),
            "rotation" => (PickKind::Rotation, listed(&|item| Ok(Target::Number(self.degrees(item)?.into())))?),
            "mirror" if of.is_nil() => (PickKind::Mirror, [false, true].map(Target::Flag).into_iter().collect()),
            "mirror" => (PickKind::Mirror, listed(&|item| self.flag(item).map(Target::Flag))?),
            other => {
                return Err(Fault::unknown(format!("there is no kind of pick `{}`", shortened(other)), other, KINDS));
            }
        };
        let prompt = optional(&prompt, |prompt| self.brief_words(prompt))?;
        let piece = optional(&piece, |piece| match self.entity(piece) {
            Ok(entity) => Ok(Target::Entity(entity)),
            Err(_) => self.row_in("core.entities", piece).map(Target::Row).map_err(|fault| fault.within("`piece`")),
        })?;
        let stage = Stage::Offer(Offer { kind, of, prompt, piece }.into());
        Ok(stage.narrowed(|_| Ok(true))?.unwrap_or_else(|| refusal(reason)))
    }

    fn usual_rotations(&self) -> Targets {
        let world = self.world.borrow();
        let has_hexagons =
            world.main_board().is_some_and(|id| world.board(id).is_ok_and(|board| board.shape.has_hexagons()));
        (0..360).step_by(if has_hexagons { 60 } else { 90 }).map(Target::Number).collect()
    }

    /// Any whole number of degrees, as one from 0 to 359.
    pub fn degrees(&self, value: &impl Given) -> Result<u16> {
        let degrees = whole(value).filter(|degrees| degrees % 90 == 0 || degrees % 60 == 0);
        let wrong = || self.expected("degrees: a multiple of 90, or on hexagons of 60", value);
        Ok(degrees.ok_or_else(wrong)?.rem_euclid(360) as u16)
    }

    /// Adds one pick of a move that a script gives. A list is a set.
    #[inline]
    pub fn read_pick<A: Array<Item = Target>>(&self, value: &impl Given, targets: &mut SmallVec<A>) -> Result<()> {
        match (self.target(value), whole(value), value.direct().boolean()) {
            (Ok(target), ..) => targets.push(target),
            (_, Some(number), _) => targets.push(Target::Number(number)),
            (.., Some(flag)) => targets.push(Target::Flag(flag)),
            _ if self.is_collection(value) => {
                targets.extend(set_of(self.list_of_leaves(value, "a list of targets", |item| self.target(item))?))
            }
            (Err(fault), ..) => return Err(fault),
        }
        Ok(())
    }

    /// Like `read_pick`, for a list of them.
    pub fn read_picks(&self, list: &Value) -> Result<Targets> {
        let mut targets = Targets::new();
        self.list(list, "a list of targets", |pick| self.read_pick(pick, &mut targets))?;
        Ok(targets)
    }
}
