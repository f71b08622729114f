//! What a seat needs whose views take time to arrive.

use tafl_script::ViewRequest;
use tafl_seat::{Choice, PieceStyle, Pointing, View};
use tafl_world::Seat;

use super::SeatSession;
use super::aiming::Intent;
use super::builder::Builder;
use crate::Match;

const MOST_VIEWS_UNDER_WAY: usize = 32;
const MOST_POINTINGS: usize = 128;

impl SeatSession {
    /// Its views count on from `number`, and their choices hold until the match changes.
    pub fn at_a_distance(seat: Seat, number: u64) -> Self {
        Self { number, earlier_intents: Some(Default::default()), ..Self::new(seat) }
    }

    pub(super) fn intent_of(&self, choice: Choice) -> Option<Intent> {
        let earlier = self.earlier_intents.iter().flatten().map(|(number, intents)| (*number, intents));
        let (_, intents) =
            [(self.number, &self.intents)].into_iter().chain(earlier).find(|(number, _)| *number == choice.view)?;
        intents.get(choice.index as usize).cloned()
    }

    pub(super) fn retire_intents(&mut self) {
        if let Some(earlier) = &mut self.earlier_intents {
            earlier.push_front((self.number, std::mem::take(&mut self.intents)));
            earlier.truncate(MOST_VIEWS_UNDER_WAY);
        }
    }

    /// For a view that is not sent, since it shows nothing new. A gap in the numbers would tell of a hidden move.
    pub fn take_back_view(&mut self) {
        self.number -= 1;
    }

    /// For the cells that can be picked, and those with a piece on them. `view` is the latest.
    pub fn pointings(&mut self, live: &Match, view: &View) -> Vec<Pointing> {
        let (eyes, Some(aiming)) = (self.own_eyes(live), &self.aiming) else { return Vec::new() };
        if view.controls.has_sticky_cursor || view.tick_seconds.is_some() {
            return Vec::new();
        }
        let tokens = view.scene.pieces.iter().filter(|piece| piece.style == PieceStyle::Token && !piece.is_ghost);
        let mut cells = view.controls.targets.clone();
        cells.extend(tokens.map(|piece| piece.cell).filter(|cell| !view.controls.targets.contains(cell)));
        cells.truncate(MOST_POINTINGS);
        cells.sort_unstable();
        cells.dedup();
        // Nothing in a tip can be clicked, and a script that fails here fails again when the cell is pointed at.
        let mut builder = Builder {
            eyes,
            aiming: Some(aiming),
            keys: &mut self.keys,
            number: 0,
            intents: Vec::new(),
            faults: Vec::new(),
        };
        let pointing = |cell| {
            let hover = eyes.cell(cell);
            let request = ViewRequest { viewer: Some(eyes.seat), sees_all: false, hover, aim: aiming.aim(eyes, hover) };
            let preview = request.aim.as_ref().and_then(|aim| builder.preview(aiming, aim));
            Pointing { cell, tip: builder.tip(&request, &view.scene), preview, ghost: builder.ghost(aiming, hover) }
        };
        cells.into_iter().map(pointing).collect()
    }
}
