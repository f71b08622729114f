//! The piles beside the boards, with the cards that one seat sees face up.

use tafl_script::{Badge, Pose};
use tafl_seat::{CardFace, Face, Handle, Held, Look, Pile, Spread, Text};
use tafl_world::{EntityId, Target};

use super::aiming::Intent;
use super::builder::Builder;
use super::eyes::MOST_CARDS_SHOWN;
use super::pieces::{Poses, poses_of};
use super::scene::number;
use super::{input, looks};

const MOST_PILES: usize = 200;

impl Builder<'_> {
    pub fn piles(&mut self, poses: &Poses) -> Vec<Pile> {
        let (eyes, world) = (self.eyes, self.eyes.vm.world());
        let shown = world.piles().filter(|(id, _)| eyes.is_on_table(Target::Entity(*id))).take(MOST_PILES);
        let digits =
            self.aiming.filter(|_| world.piles().len() > 0).map_or(Vec::new(), |aiming| input::digits(eyes, aiming));
        shown.filter_map(|(id, pile)| self.pile(id, pile, poses, &digits)).collect()
    }

    fn pile(&mut self, id: EntityId, pile: &tafl_world::Pile, poses: &Poses, digits: &[(u8, Target)]) -> Option<Pile> {
        let (eyes, entity) = (self.eyes, self.eyes.vm.world().entity(id).ok()?.clone());
        let row = eyes.row(entity.row)?;
        let mut cards: Vec<_> = pile.cards().skip(pile.size().saturating_sub(MOST_CARDS_SHOWN)).collect();
        let is_wanted = |card: &EntityId| self.aiming.is_some_and(|aiming| aiming.wants(eyes, *card));
        let layout = match row.get("layout").text()? {
            "fan" => Spread::Fan,
            "row" => Spread::Row,
            // A card that can be picked must be within reach.
            _ if cards.iter().rev().skip(1).any(is_wanted) => Spread::Row,
            _ => Spread::Stack,
        };
        let has_targets = cards.iter().any(is_wanted);
        if layout == Spread::Stack {
            cards.retain(|card| Some(*card) == pile.top() || eyes.sees(*card));
        }
        let mut held = Vec::new();
        for card in cards {
            let poses = if eyes.sees(card) { poses_of(poses, card) } else { &[] };
            let handle = self.handle(card, digits);
            let is_dim = poses.iter().any(|pose| pose.dim) || (has_targets && !handle.is_target && !handle.is_picked);
            let key = eyes.sees(card).then(|| self.keys.piece(card));
            let handle = Handle { is_dim, is_draggable: handle.is_draggable && key.is_some(), ..handle };
            held.push(Held { key, face: self.face(card, poses)?, handle });
        }
        Some(Pile {
            key: self.keys.piece(id),
            title: eyes.title(id),
            owner: entity.owner.map(number),
            layout,
            size: pile.size() as u32,
            back: looks::look(eyes.vm.content(), row),
            cards: held,
            handle: Handle { is_draggable: false, ..self.handle(id, digits) },
        })
    }

    fn handle(&mut self, id: EntityId, digits: &[(u8, Target)]) -> Handle {
        let (Some(aiming), target) = (self.aiming, Target::Entity(id)) else { return Handle::default() };
        Handle {
            choice: Some(self.choice(Intent::Touch(id))),
            is_target: aiming.wants(self.eyes, id),
            is_picked: aiming.current.as_ref().is_some_and(|current| current.has_picked(target)),
            is_pointed: aiming.pointed == Some(target),
            digit: digits.iter().find(|(_, own)| *own == target).map(|(digit, _)| *digit),
            is_draggable: aiming.can_lift(self.eyes, id),
            is_dim: false,
        }
    }

    fn face(&mut self, id: EntityId, poses: &[Pose]) -> Option<Face> {
        let (eyes, content) = (self.eyes, self.eyes.vm.content());
        let row = eyes.row(eyes.vm.world().entity(id).ok()?.row)?;
        let (title, description) = match (row.shape.is("core.cards"), eyes.sees(id)) {
            (true, false) => return Some(Face::CardBack),
            (false, false) if row.shape.is("core.tiles") => return Some(Face::TileBack),
            (false, false) => return Some(Face::PieceBack),
            (_, true) => (eyes.title(id), looks::description(content, row)),
        };
        if !row.shape.is("core.cards") {
            return Some(Face::Piece { title, description, piece: self.piece(id, None, poses)?.into() });
        }
        let latest = || poses.iter().rev();
        let look = eyes.badge(latest().find_map(|pose| pose.badge.as_ref()).unwrap_or(&Badge::Entity(id)));
        let [subtitle, corner] = ["subtitle", "corner"].map(|column| row.get(column).text().map(Text::plain));
        let face = CardFace {
            title,
            subtitle,
            corner,
            cost: eyes.vm.number_of(id, "cost"),
            look: Look { color: latest().find_map(|pose| pose.color).map(looks::color).or(look.color), ..look },
            description,
            badges: self.badges(poses),
            text: latest().find_map(|pose| pose.text.as_ref()).map(|text| eyes.say(text)),
        };
        Some(Face::Card(face.into()))
    }
}
