//! Piles: entities that hold others in an order, and decide who sees them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::journal::Change;
use super::{Error, World, limit};
use crate::*;

pub const MAX_PILE: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pile {
    /// Who sees every card, and who the top one.
    pub seers: Seats,
    pub top_seers: Seats,
    /// From the bottom up.
    pub(super) slots: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Slot {
    pub card: EntityId,
    /// Face down, cards of one lot could be any of each other. It is named after the pile in which they were last
    /// mixed or seen by all.
    lot: EntityId,
}

impl Pile {
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = EntityId> + ExactSizeIterator {
        self.slots.iter().map(|slot| slot.card)
    }

    pub fn size(&self) -> usize {
        self.slots.len()
    }

    pub fn top(&self) -> Option<EntityId> {
        self.cards().next_back()
    }

    fn seers_at(&self, position: usize) -> Seats {
        if position + 1 == self.size() { self.seers.union(self.top_seers) } else { self.seers }
    }
}

impl World {
    #[inline]
    pub fn pile(&self, id: EntityId) -> Result<&Pile, Error> {
        self.entity(id)?;
        self.state.piles.get(&id).ok_or(Error::NoPile(id))
    }

    /// Oldest first.
    pub fn piles(&self) -> impl ExactSizeIterator<Item = (EntityId, &Pile)> {
        self.state.piles.iter().map(|(id, pile)| (*id, pile))
    }

    #[inline]
    pub fn pile_of(&self, card: EntityId) -> Option<EntityId> {
        if self.state.piles.is_empty() { None } else { self.index.pile_of.get(&card).copied() }
    }

    /// Makes a new entity an empty pile.
    pub fn open_pile(&mut self, id: EntityId, seers: Seats, top_seers: Seats) {
        self.write(Change::Pile(id, Some(Pile { seers, top_seers, slots: Vec::new() }.into())));
    }

    /// Changes who sees every card of a pile.
    pub fn show_pile_to(&mut self, id: EntityId, seers: Seats) -> Result<(), Error> {
        let pile = Pile { seers, ..self.pile(id)?.clone() };
        for (position, card) in pile.cards().enumerate() {
            self.set_seers(card, pile.seers_at(position))?;
        }
        self.write(Change::Pile(id, Some(pile.into())));
        Ok(())
    }

    /// Moves a card from wherever it is to a position in a pile, by default its top. `is_chosen` tells whether someone
    /// picked it out, so that onlookers cannot know which of its pile's cards it is.
    pub fn put(&mut self, card: EntityId, id: EntityId, position: Option<usize>, is_chosen: bool) -> Result<(), Error> {
        limit("cards in one pile", self.pile(id)?.size() + usize::from(self.pile_of(card) != Some(id)), MAX_PILE)?;
        if self.state.piles.contains_key(&card) {
            return Err(Error::PileInPile);
        }
        if self.entity(card)?.cell.is_some() {
            self.place(card, None)?;
        }
        let (source, was_secret) = (self.pile_of(card), self.entity(card)?.visible_to != Seats::ALL);
        let target = self.pile(id)?;
        let stays_secret =
            target.seers.union(if position.is_none() { target.top_seers } else { Seats::NONE }) != Seats::ALL;
        if let Some(source) = source.filter(|_| is_chosen && was_secret && stays_secret) {
            self.mix_lots(source, None)?;
        }
        let lot = self.lift_card(card)?.map(|slot| slot.lot);
        let mut pile = self.pile(id)?.clone();
        let (covered, position) = (pile.top(), position.map_or(pile.size(), |at| at.min(pile.size())));
        pile.slots.insert(position, Slot { card, lot: lot.filter(|_| stays_secret).unwrap_or(id) });
        if let Some(covered) = covered.filter(|_| pile.top() == Some(card) && pile.seers_at(position) != pile.seers) {
            self.set_seers(covered, pile.seers)?;
        }
        self.set_seers(card, pile.seers_at(position))?;
        self.write(Change::Pile(id, Some(pile.into())));
        Ok(())
    }

    /// Takes a card out of its pile, if it is in one, and turns it face up.
    #[inline]
    pub(super) fn take_out(&mut self, card: EntityId) -> Result<(), Error> {
        if self.pile_of(card).is_some() {
            self.lift_card(card)?;
            self.set_seers(card, Seats::ALL)?;
        }
        Ok(())
    }

    pub(super) fn lift_card(&mut self, card: EntityId) -> Result<Option<Slot>, Error> {
        let Some(id) = self.pile_of(card) else { return Ok(None) };
        let mut pile = self.pile(id)?.clone();
        let slot = pile.slots.iter().rposition(|slot| slot.card == card).map(|position| pile.slots.remove(position));
        if let Some(top) = pile.top() {
            self.set_seers(top, self.entity(top)?.visible_to.union(pile.top_seers))?;
        }
        self.write(Change::Pile(id, Some(pile.into())));
        Ok(slot)
    }

    /// Removes the cards of an entity that is a pile.
    pub(super) fn close_pile(&mut self, id: EntityId) -> Result<(), Error> {
        let Some(cards) = self.state.piles.get(&id).map(|pile| pile.cards().collect::<Vec<_>>()) else { return Ok(()) };
        self.write(Change::Pile(id, None));
        cards.into_iter().try_for_each(|card| self.remove(card))
    }

    /// Whoever had been shown one of its cards loses sight of it.
    pub fn shuffle(&mut self, id: EntityId) -> Result<(), Error> {
        self.mix_lots(id, Some(id))?;
        let mut pile = self.pile(id)?.clone();
        self.roll(|dice| dice.shuffle(&mut pile.slots));
        for position in 0..pile.size() {
            pile.slots[position].lot = id;
            self.set_seers(pile.slots[position].card, pile.seers_at(position))?;
        }
        self.write(Change::Pile(id, Some(pile.into())));
        Ok(())
    }

    /// Has a card seen by just those whom its pile lets, if it lies in one.
    pub fn cover(&mut self, card: EntityId) -> Result<(), Error> {
        let Some(pile) = self.pile_of(card).and_then(|id| self.state.piles.get(&id)) else { return Ok(()) };
        let seers = if pile.top() == Some(card) { pile.seers.union(pile.top_seers) } else { pile.seers };
        self.set_seers(card, seers)
    }

    /// Makes one lot of all those that a pile has cards of, wherever their other hidden cards lie.
    fn mix_lots(&mut self, id: EntityId, name: Option<EntityId>) -> Result<(), Error> {
        let lots: BTreeSet<_> = self.pile(id)?.slots.iter().map(|slot| slot.lot).collect();
        let Some(name) = name.or(lots.first().copied()) else { return Ok(()) };
        let is_hidden = |card| self.entity(card).is_ok_and(|card| card.visible_to != Seats::ALL);
        let changes = |slot: &Slot| slot.lot != name && lots.contains(&slot.lot) && is_hidden(slot.card);
        let mut mixed = Vec::new();
        for (id, pile) in self.piles().filter(|(_, pile)| pile.slots.iter().any(changes)) {
            let slots = pile.slots.iter().map(|slot| if changes(slot) { Slot { lot: name, ..*slot } } else { *slot });
            mixed.push(Change::Pile(id, Some(Pile { slots: slots.collect(), ..*pile }.into())));
        }
        mixed.into_iter().for_each(|change| self.write(change));
        Ok(())
    }

    fn set_seers(&mut self, card: EntityId, seers: Seats) -> Result<(), Error> {
        if self.entity(card)?.visible_to == seers { Ok(()) } else { self.update(card, |card| card.visible_to = seers) }
    }

    /// The cards in piles that a seat does not see, pile by pile.
    pub fn cards_hidden_from(&self, seat: Seat) -> Vec<EntityId> {
        let is_hidden = |card: &EntityId| self.entity(*card).is_ok_and(|card| !card.visible_to.contains(seat));
        self.piles().flat_map(|(_, pile)| pile.cards()).filter(is_hidden).collect()
    }

    /// Deals the cards that a seat does not see anew, among the places of those of one lot and one `kind`.
    /// The result does not depend on where they were.
    pub fn deal_anew(&mut self, seat: Seat, kind: impl Fn(RowId) -> Name, dice: &mut Dice) -> Result<(), Error> {
        let mut lots = BTreeMap::<_, Vec<_>>::new();
        for slot in self.state.piles.values().flat_map(|pile| &pile.slots) {
            let card = self.entity(slot.card)?;
            if !card.visible_to.contains(seat) {
                lots.entry((slot.lot, kind(card.row))).or_default().push(slot.card);
            }
        }
        let mut successors = BTreeMap::new();
        for cards in lots.into_values() {
            let mut dealt = cards.clone();
            dealt.sort_unstable();
            dice.shuffle(&mut dealt);
            successors.extend(cards.into_iter().zip(dealt));
        }
        self.exchange_cards(&successors)
    }

    /// Each card gives its place, its owner and its seers to its successor.
    pub fn exchange_cards(&mut self, successors: &BTreeMap<EntityId, EntityId>) -> Result<(), Error> {
        let standing = |id| self.entity(id).map(|card| (card.owner, card.visible_to));
        let mut inherited = Vec::new();
        for (old, new) in successors {
            if standing(*old)? != standing(*new)? {
                inherited.push((*new, standing(*old)?));
            }
        }
        for (card, standing) in inherited {
            self.update(card, |card| (card.owner, card.visible_to) = standing)?;
        }
        let mut changes = Vec::new();
        for (id, pile) in self.piles().filter(|(_, pile)| pile.cards().any(|card| successors.contains_key(&card))) {
            let succeed = |slot: &Slot| Slot { card: *successors.get(&slot.card).unwrap_or(&slot.card), ..*slot };
            changes
                .push(Change::Pile(id, Some(Pile { slots: pile.slots.iter().map(succeed).collect(), ..*pile }.into())));
        }
        changes.into_iter().for_each(|change| self.write(change));
        Ok(())
    }
}
