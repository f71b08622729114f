//! What a seat is shown of a move: only what is meant for it, and happens where it can see.

use tafl_script::{Effect as Scripted, ViewRequest};
use tafl_seat::{BoardKey, Color, Cue, Effect, Scene};
use tafl_world::{Cell, EntityId, Target, World};

use super::builder::Builder;
use super::looks::{self, core_sound};
use crate::Match;

/// Each takes a whole scene.
const MOST_GLIMPSES: usize = 24;
const MOST_TRANSFERS: usize = 80;

impl Builder<'_> {
    /// Call it before the new scene is made, while the keys are still those of the last one.
    pub fn cues(&mut self, live: &Match, scripted: Vec<tafl_script::Cue>) -> Vec<Cue> {
        let (seat, mut glimpses) = (self.eyes.seat, 0..MOST_GLIMPSES);
        let (mut cues, mut transfers) = (Vec::new(), 0..MOST_TRANSFERS);
        for cue in scripted.into_iter().filter(|cue| cue.audience.contains(seat)) {
            cues.extend(match cue.effect {
                Scripted::Pause(seconds, moment) => {
                    let scene =
                        moment.filter(|_| glimpses.next().is_some()).map(|world| self.glimpse(live, &world).into());
                    Some(Cue { effect: Effect::Pause { seconds, scene }, sound: None })
                }
                Scripted::Transfer { .. } if transfers.next().is_none() => None,
                effect => self.cue(effect),
            });
        }
        cues
    }

    fn cue(&mut self, effect: Scripted) -> Option<Cue> {
        let (eyes, content) = (self.eyes, self.eyes.vm.content());
        let (effect, sound) = match effect {
            Scripted::Text(_) => (Effect::Log, None),
            Scripted::Banner(text) => (Effect::Banner(eyes.say(&text)), None),
            Scripted::Dice(faces) => (Effect::Dice(faces), core_sound(content, "dice")),
            Scripted::Roll(die, face) => {
                let die = eyes.sees(die).then(|| self.keys.piece(die))?;
                (Effect::Roll { die, face }, core_sound(content, "dice"))
            }
            Scripted::Sound(row) => (Effect::None, Some(looks::sound(content, row.0)?)),
            Scripted::Flash { cells, look } => {
                let (board, cells) = self.lit_part(&cells)?;
                let row = eyes.row(look)?;
                (Effect::Flash { board, cells, look: looks::look(content, row) }, looks::sound(content, row.path))
            }
            Scripted::Float { cell, text, color } => {
                let ((board, cells), color) = (self.lit_part(&[cell])?, color.map_or(Color::STRONG, looks::color));
                (Effect::Float { board, cell: cells[0], text: eyes.say(&text), color }, None)
            }
            Scripted::Walk { entity, path } => (self.walk(entity, &path)?, core_sound(content, "step")),
            Scripted::Transfer { from, to, card, seers } => {
                let [from, to] =
                    [from, to].map(|pile| eyes.is_on_table(Target::Entity(pile)).then(|| self.keys.piece(pile)));
                let (from, to) = (from?, to?);
                let card = (seers.contains(eyes.seat) && eyes.sees(card)).then(|| self.keys.piece(card));
                (Effect::Transfer { from, to, card }, core_sound(content, "card"))
            }
            Scripted::Print { .. } | Scripted::Pause(..) => return None,
        };
        Some(Cue { effect, sound })
    }

    /// Those of the cells that the seat sees, if there are any.
    fn lit_part(&mut self, cells: &[Cell]) -> Option<(BoardKey, Vec<tafl_seat::Cell>)> {
        let (id, world) = (cells.first()?.board, self.eyes.vm.world());
        if self.eyes.placing(id).is_some() {
            self.keys.board(id, world.board(id).ok()?.is_dark());
        }
        // The move may have removed the board since.
        let (key, is_dark) = self.keys.known_board(id)?;
        let lit = cells.iter().filter(|cell| cell.board == id && (!is_dark || self.eyes.sees_cell(**cell)));
        Some((key, lit.map(|cell| self.shown_cell(*cell)).collect::<Vec<_>>())).filter(|(_, cells)| !cells.is_empty())
    }

    /// A board that the move has taken off the screen was the main one.
    fn shown_cell(&self, cell: Cell) -> tafl_seat::Cell {
        self.eyes.on_screen(cell).unwrap_or(cell.index)
    }

    fn walk(&mut self, id: EntityId, path: &[Cell]) -> Option<Effect> {
        let (eyes, world) = (self.eyes, self.eyes.vm.world());
        let piece = self.keys.known_piece(id)?;
        let is_seen_on = |cell: &Cell| match world.entity(id) {
            Ok(entity) => eyes.is_among(|sight| sight.of_entity_on(entity, Some(*cell))),
            Err(_) => self.keys.known_board(cell.board).is_some_and(|(_, is_dark)| !is_dark) || eyes.sees_cell(*cell),
        };
        let path: Vec<_> = path.iter().copied().filter(is_seen_on).map(|cell| self.shown_cell(cell)).collect();
        (!path.is_empty()).then_some(Effect::Walk { piece, path })
    }

    /// In the middle of a move a view may find what it does not expect, so its failures there do not count.
    fn glimpse(&mut self, live: &Match, moment: &World) -> Scene {
        let (vm, faults) = (self.eyes.vm, self.faults.len());
        let request =
            ViewRequest { viewer: Some(self.eyes.seat), sees_all: self.eyes.sees_all, hover: None, aim: None };
        let (now, aiming) = (vm.set_world(moment.snapshot()), self.aiming.take());
        let scene = self.scene(live, &request);
        vm.set_world(now);
        self.aiming = aiming;
        self.faults.truncate(faults);
        Scene { outcome: None, ..scene }
    }
}
