//! A human's move, put together pick by pick. Nothing reaches the match before the last pick.

use tafl_content::Diagnostic;
use tafl_script::{Aim, Stage};
use tafl_seat::Text;
use tafl_world::{Cell, EntityId, Move, RowId, Target};

use super::eyes::Eyes;

type Result<T> = std::result::Result<T, Diagnostic>;

#[derive(Default)]
pub(super) struct Aiming {
    /// Each action on offer, with its first stage.
    pub offers: Vec<(RowId, Stage)>,
    pub current: Option<Current>,
    /// The action that is aimed whenever no other is.
    direct: Option<RowId>,
}

pub(super) struct Current {
    pub action: RowId,
    pub picks: Vec<Target>,
    pub next: Stage,
    /// The target button that the keyboard is on.
    pub pointed: Option<Target>,
}

/// What a click or a key stands for.
#[derive(Clone)]
pub(super) enum Intent {
    /// An action's key or button: the first press aims it, and a further one picks or confirms.
    Choose(RowId),
    Pick(Target),
    Begin(RowId, Vec<Target>),
    /// With the entity under the pointer, if that is known.
    Click(Cell, Option<EntityId>),
    Confirm,
    Back,
}

pub(super) enum Step {
    Aiming,
    Play(Move),
    Refused(Text),
}

impl Aiming {
    pub fn new(eyes: Eyes) -> Result<Self> {
        let mut offers = Vec::new();
        for action in eyes.vm.actions()? {
            offers.push((action, eyes.vm.stage(action, &[])?));
        }
        // A question with one answer needs no button press before its pick.
        let is_direct = |(action, stage): &&(RowId, Stage)| {
            matches!(stage, Stage::Pick(_)) && (eyes.flag(*action, "direct") || offers.len() == 1)
        };
        let mut aiming = Self { direct: offers.iter().find(is_direct).map(|offer| offer.0), offers, current: None };
        aiming.reset();
        Ok(aiming)
    }

    fn reset(&mut self) {
        let offer = self.offers.iter().find(|(action, _)| Some(*action) == self.direct).cloned();
        self.current = offer.map(|(action, next)| Current { action, picks: Vec::new(), next, pointed: None });
    }

    /// Whether there is a choice or a pick to take back.
    pub fn is_under_way(&self) -> bool {
        self.current.as_ref().is_some_and(|current| Some(current.action) != self.direct || !current.picks.is_empty())
    }

    pub fn is_whole(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.next == Stage::Complete)
    }

    /// The legal next picks.
    pub fn targets(&self) -> &[Target] {
        if let Some(Current { next: Stage::Pick(targets), .. }) = &self.current { targets } else { &[] }
    }

    pub fn pointed(&self) -> Option<Target> {
        self.current.as_ref()?.pointed
    }

    pub fn aim(&self, eyes: Eyes, hover: Option<Cell>) -> Option<Aim> {
        let hovered = self.pointed().or_else(|| self.target_for(eyes, hover?, None));
        self.current.as_ref().map(|current| Aim { action: current.action, picks: current.picks.clone(), hovered })
    }

    fn target_for(&self, eyes: Eyes, cell: Cell, entity: Option<EntityId>) -> Option<Target> {
        let column = |cell: Cell| Some(eyes.vm.world().board(cell.board).ok()?.shape.xy(cell.index).0);
        let is_in_column = |target: &Target| eyes.place_of(*target).and_then(column) == column(cell);
        let snaps = self.current.as_ref().is_some_and(|current| eyes.flag(current.action, "by_column"));
        let in_column = || self.targets().iter().copied().find(is_in_column);
        on_cell(eyes, self.targets(), cell, entity).or_else(|| snaps.then(in_column)?)
    }

    pub fn take(&mut self, eyes: Eyes, intent: Intent, cursor: Option<Cell>) -> Result<Step> {
        match intent {
            Intent::Choose(action) => self.choose(eyes, action, cursor),
            Intent::Pick(target) => self.pick(eyes, target),
            Intent::Begin(action, picks) => self.begin(eyes, action, &picks),
            Intent::Click(cell, entity) => self.click(eyes, cell, entity),
            Intent::Confirm => Ok(self.confirm(eyes)),
            Intent::Back => self.back(eyes),
        }
    }

    fn choose(&mut self, eyes: Eyes, action: RowId, cursor: Option<Cell>) -> Result<Step> {
        if self.current.as_ref().is_none_or(|current| current.action != action) {
            return self.begin(eyes, action, &[]);
        }
        let only = if let [only] = self.targets() { Some(*only) } else { None };
        match cursor.and_then(|cell| self.target_for(eyes, cell, None)).or(only) {
            Some(target) => self.pick(eyes, target),
            None if self.is_whole() => Ok(self.confirm(eyes)),
            None => Ok(Step::Refused(Text::plain("Pick a target first"))),
        }
    }

    fn begin(&mut self, eyes: Eyes, action: RowId, picks: &[Target]) -> Result<Step> {
        let Some((_, first)) = self.offers.iter().find(|(offered, _)| *offered == action) else {
            return Ok(Step::Refused(Text::plain("That is not on offer now")));
        };
        let mut next = first.clone();
        for (count, pick) in picks.iter().enumerate() {
            next = match next {
                Stage::Pick(targets) if targets.contains(pick) => eyes.vm.stage(action, &picks[..=count])?,
                Stage::Refused(_) => break,
                _ => return refusal(eyes, action, &picks[..=count], Text::plain("You cannot go there")),
            };
        }
        if let Stage::Refused(reason) = next {
            return Ok(Step::Refused(eyes.say(&reason)));
        }
        self.current = Some(Current { action, picks: picks.into(), next, pointed: None });
        Ok(if eyes.flag(action, "confirm") { Step::Aiming } else { self.confirm(eyes) })
    }

    fn pick(&mut self, eyes: Eyes, target: Target) -> Result<Step> {
        let Some(current) = &self.current else { return Ok(Step::Aiming) };
        self.begin(eyes, current.action, &[&current.picks[..], &[target]].concat())
    }

    fn confirm(&self, eyes: Eyes) -> Step {
        match &self.current {
            Some(Current { action, picks, next: Stage::Complete, .. }) => {
                Step::Play(Move { seat: eyes.seat, action: *action, targets: picks[..].into() })
            }
            _ => Step::Aiming,
        }
    }

    fn back(&mut self, eyes: Eyes) -> Result<Step> {
        match &self.current {
            Some(Current { action, picks, .. }) if let [earlier @ .., _] = &picks[..] => {
                self.begin(eyes, *action, &Vec::from(earlier))
            }
            _ => {
                self.reset();
                Ok(Step::Aiming)
            }
        }
    }

    fn click(&mut self, eyes: Eyes, cell: Cell, entity: Option<EntityId>) -> Result<Step> {
        if let Some(target) = self.target_for(eyes, cell, entity) {
            return self.pick(eyes, target);
        }
        if let Some((action, target)) = self.power_aimed_at(eyes, cell, entity) {
            return self.begin(eyes, action, &[target]);
        }
        let Some(Current { action, picks, .. }) = &self.current else { return Ok(Step::Aiming) };
        let (action, picks) = (*action, picks.clone());
        let marked = picks.iter().rev().find_map(|pick| eyes.place_of(*pick));
        if self.is_whole() && (picks.is_empty() || marked == Some(cell)) {
            return Ok(self.confirm(eyes));
        }
        // A click on what an earlier pick could have been makes it that.
        for count in (0..picks.len()).rev() {
            if let Stage::Pick(others) = eyes.vm.stage(action, &picks[..count])?
                && let Some(other) = on_cell(eyes, &others, cell, entity)
            {
                let instead = if other == picks[count] { &[][..] } else { &[other] };
                return self.begin(eyes, action, &[&picks[..count], instead].concat());
            }
        }
        if !self.targets().iter().any(|target| eyes.place_of(*target).is_some()) {
            return Ok(Step::Aiming);
        }
        refusal(eyes, action, &[&picks[..], &[Target::Cell(cell)]].concat(), Text::plain("Pick one of the lit cells"))
    }

    /// Clicking a rival marks it for a power, which still waits to be confirmed.
    fn power_aimed_at(&self, eyes: Eyes, cell: Cell, entity: Option<EntityId>) -> Option<(RowId, Target)> {
        self.offers.iter().filter(|_| !self.is_under_way()).find_map(|offer| match offer {
            (action, Stage::Pick(targets)) if eyes.flag(*action, "confirm") => {
                Some((*action, on_cell(eyes, targets, cell, entity)?))
            }
            _ => None,
        })
    }
}

/// Why the last of `picks` is not allowed: a handler's reason, if there is one.
fn refusal(eyes: Eyes, action: RowId, picks: &[Target], otherwise: Text) -> Result<Step> {
    Ok(Step::Refused(eyes.vm.objection_to(action, picks)?.map_or(otherwise, |reason| eyes.say(&reason))))
}

fn on_cell(eyes: Eyes, targets: &[Target], cell: Cell, wanted: Option<EntityId>) -> Option<Target> {
    let seen = eyes.seen_at(cell);
    let is_here = |target: &Target| match target {
        Target::Entity(id) => seen.contains(id),
        other => *other == Target::Cell(cell),
    };
    let under_pointer = wanted.map(Target::Entity).filter(|target| targets.contains(target) && is_here(target));
    under_pointer.or_else(|| targets.iter().copied().find(is_here))
}
