//! What a click on a cell or a card means for the move that is being put together, and what can be dragged.

use tafl_script::{PickKind, Stage};
use tafl_seat::Text;
use tafl_world::{Cell, EntityId, RowId, Target};

use super::aiming::{Aiming, Result, Step};
use super::draft::Draft;
use super::eyes::Eyes;

impl Aiming {
    pub fn target_for(&self, eyes: Eyes, cell: Cell, entity: Option<EntityId>) -> Option<Target> {
        let column = |cell: Cell| Some((cell.board, eyes.vm.world().board(cell.board).ok()?.shape.xy(cell.index).0));
        let is_in_column = |target: &Target| eyes.place_of(*target).and_then(column) == column(cell);
        let snaps = self.current.as_ref().is_some_and(|current| eyes.flag(current.action, "by_column"));
        let in_column = || self.targets().iter().copied().find(is_in_column);
        on_cell(eyes, self.targets(), cell, entity).or_else(|| snaps.then(in_column)?)
    }

    pub fn click(&mut self, eyes: Eyes, cell: Cell, entity: Option<EntityId>) -> Result<Step> {
        if let Some(target) = self.target_for(eyes, cell, entity) {
            return self.pick(eyes, target);
        }
        if let Some((action, target)) = self.power_aimed_at(eyes, cell, entity) {
            return self.begin(eyes, action, &[target]);
        }
        let Some(Draft { action, picks, .. }) = self.current.clone() else { return Ok(Step::Aiming) };
        let marked = picks.iter().rev().find_map(|pick| eyes.place_of(*pick));
        if self.is_whole() && (picks.is_empty() || marked == Some(cell)) {
            return self.confirm(eyes);
        }
        let steps = if self.is_whole() { Vec::new() } else { eyes.vm.shortcut(action, &picks, cell)? };
        if !steps.is_empty() {
            return Ok(Step::Shortcut(steps));
        }
        if let Some(step) = self.pick_again(eyes, |others| on_cell(eyes, others, cell, entity))? {
            return Ok(step);
        }
        // Where only one piece can move, a click on its goal is enough.
        if let [only @ Target::Entity(_)] = *self.targets()
            && picks.is_empty()
            && self.current.as_ref().is_some_and(|current| current.next.kind() == Some(PickKind::One))
            && let Some(goal) = on_cell(eyes, eyes.vm.stage(action, &[only])?.targets(), cell, entity)
        {
            return self.begin(eyes, action, &[only, goal]);
        }
        if !self.targets().iter().any(|target| eyes.place_of(*target).is_some()) {
            return Ok(Step::Aiming);
        }
        for target in eyes.seen_at(cell).into_iter().map(Target::Entity).chain([Target::Cell(cell)]) {
            if let Some(reason) = eyes.vm.objection_to(action, &[&picks[..], &[target]].concat())? {
                return Ok(Step::Refused(eyes.say(&reason)));
            }
        }
        Ok(Step::Refused(Text::plain("Pick one of the lit cells")))
    }

    /// A click on what an earlier pick could have been makes it that, and one on the pick itself takes it back.
    fn pick_again(&mut self, eyes: Eyes, meant: impl Fn(&[Target]) -> Option<Target>) -> Result<Option<Step>> {
        let Some(draft) = self.current.clone() else { return Ok(None) };
        for start in draft.own_picks().into_iter().rev() {
            let stage = eyes.vm.stage(draft.action, &draft.picks[..start])?;
            if let Some(other) = meant(stage.targets()).filter(|_| stage.kind() == Some(PickKind::One)) {
                let instead = if other == draft.picks[start] { &[][..] } else { &[other] };
                return self.begin(eyes, draft.action, &[&draft.picks[..start], instead].concat()).map(Some);
            }
        }
        Ok(None)
    }

    /// Clicking a rival marks it for a power, which still waits to be confirmed.
    fn power_aimed_at(&self, eyes: Eyes, cell: Cell, entity: Option<EntityId>) -> Option<(RowId, Target)> {
        let mut powers = self.offers.iter().filter(|(action, _)| !self.is_under_way() && eyes.flag(*action, "confirm"));
        powers.find_map(|(action, first)| Some((*action, on_cell(eyes, first.targets(), cell, entity)?)))
    }

    /// The first action that could begin with one of these, the aimed one before the others.
    fn opening(&self, wanted: &[Target]) -> Option<(RowId, &Stage, Target)> {
        let aimed = self.current.as_ref().map(|current| current.action);
        let offers = self.offers.iter().filter(|(action, _)| Some(*action) == aimed).chain(&self.offers);
        let mut offers = offers.flat_map(|offer| wanted.iter().map(move |target| (offer.0, &offer.1, *target)));
        offers.find(|(_, first, target)| first.targets().contains(target))
    }

    /// Whether a click on a pile or a card picks just that.
    pub fn wants(&self, eyes: Eyes, id: EntityId) -> bool {
        let leads_on = |(action, first): &(RowId, Stage)| match first {
            Stage::Refused(_) => false,
            Stage::Complete => true,
            _ => !self.is_aimed(*action),
        };
        let begins = || self.opening(&[Target::Entity(id)]).is_some() || self.action_of(eyes, id).is_some_and(leads_on);
        self.targets().contains(&Target::Entity(id)) || (!self.is_under_way() && begins())
    }

    /// The offer that a pile's row names, unless the pile is another seat's.
    fn action_of(&self, eyes: Eyes, pile: EntityId) -> Option<&(RowId, Stage)> {
        let world = eyes.vm.world();
        let entity = world
            .pile(pile)
            .and(world.entity(pile))
            .ok()
            .filter(|pile| pile.owner.is_none_or(|owner| owner == eyes.seat))?;
        let action = eyes.row(entity.row)?.get("action").target()?;
        self.offers.iter().find(|(offered, _)| offered.0 == action)
    }

    /// A card that cannot be picked stands for its pile.
    pub fn touch(&mut self, eyes: Eyes, id: EntityId) -> Result<Step> {
        let wanted: Vec<_> = [id].into_iter().chain(eyes.vm.world().pile_of(id)).map(Target::Entity).collect();
        let among = |targets: &[Target]| wanted.iter().copied().find(|target| targets.contains(target));
        if let Some(target) = among(self.targets()) {
            return self.pick(eyes, target);
        } else if let Some(step) = self.pick_again(eyes, among)? {
            return Ok(step);
        } else if let Some((action, _, target)) = self.opening(&wanted).filter(|_| !self.is_under_way()) {
            return self.begin(eyes, action, &[target]);
        }
        let pile = eyes.vm.world().pile_of(id).unwrap_or(id);
        if let Some((action, _)) = self.action_of(eyes, pile).filter(|_| !self.is_under_way()) {
            return self.begin(eyes, *action, &[]);
        }
        let aimed = self.current.iter().map(|current| (current.action, &current.picks[..]));
        for (action, picks) in aimed.chain(self.offers.iter().map(|(action, _)| (*action, &[][..]))) {
            if let Some(reason) = eyes.vm.objection_to(action, &[picks, &wanted[..1]].concat())? {
                return Ok(Step::Refused(eyes.say(&reason)));
            }
        }
        // A click between a pile's cards asked for nothing.
        Ok(if eyes.is_pile(id) { Step::Aiming } else { Step::Refused(Text::plain("That cannot be picked now")) })
    }

    /// The action and first pick that taking up a piece or a card stands for.
    fn lifting(&self, eyes: Eyes, id: EntityId) -> Option<(RowId, Target)> {
        let (place, pile) = (eyes.place_of(Target::Entity(id)), eyes.vm.world().pile_of(id));
        let entities = [id].into_iter().chain(pile).map(Target::Entity);
        let (action, first, target) = self.opening(&entities.chain(place.map(Target::Cell)).collect::<Vec<_>>())?;
        // A piece that has nowhere to go is only clicked, so that a slip of the hand does not lose the click.
        let goes_on = place.is_none() || eyes.vm.has_stage(action, &[target]).unwrap_or(false);
        (first.kind() == Some(PickKind::One) && goes_on && (self.is_aimed(action) || !self.is_under_way()))
            .then_some((action, target))
    }

    /// It is what the next pick puts on a cell.
    fn is_being_placed(&self, eyes: Eyes, id: EntityId) -> bool {
        let is_it = |draft: &Draft| {
            draft.piece == Some(Target::Entity(id)) || (eyes.actor() == Some(id) && !self.is_under_way())
        };
        matches!(self.targets(), [Target::Cell(_), ..]) && self.current.as_ref().is_some_and(is_it)
    }

    pub fn can_lift(&self, eyes: Eyes, id: EntityId) -> bool {
        self.is_being_placed(eyes, id) || self.lifting(eyes, id).is_some()
    }

    /// It makes no move: that waits for the drop.
    pub fn lift(&mut self, eyes: Eyes, id: EntityId) -> Result<Step> {
        if let Some((action, target)) = self.lifting(eyes, id).filter(|_| !self.is_being_placed(eyes, id))
            && let Ok(draft) = self.draft(eyes, action, &[target])?
        {
            self.current = Some(draft);
        }
        Ok(Step::Aiming)
    }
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
